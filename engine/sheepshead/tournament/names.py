"""Telling namesakes apart. Names are stored as they were given, and marked as they are read."""

from collections.abc import Iterator
from itertools import count

from sheepshead.records.limits import MAX_NAME
from sheepshead.text import plain_name
from sheepshead.tournament.state import Tournament


def shown_names(tournament: Tournament) -> dict[int, str]:
    """By entrant, for all in the standings.

    The first of a name keeps it, so a late entry changes nothing that has been printed. The others
    get their own number, so no mark ever passes from one person to another.
    """
    shown, taken = {}, set()
    for entrant in tournament.listed:
        for name in _forms(entrant.name, entrant.number):
            if (key := plain_name(name)) not in taken:
                shown[entrant.number] = name
                taken.add(key)
                break
    return shown


def filler_name(seat: int) -> str:
    return f"Filler bot {seat}"


def _forms(name: str, number: int) -> Iterator[str]:
    yield name
    for tries in count(1):  # someone may have typed the marked name as their own
        mark = f" #{number}" + (f".{tries}" if tries > 1 else "")
        yield name[: MAX_NAME - len(mark)].rstrip() + mark
