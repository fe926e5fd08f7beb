"""Names for seats: reading them, and choosing how to write them."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from typing import Final

from sheepshead.errors import Malformed, quoted
from sheepshead.records import values
from sheepshead.records.limits import MAX_NAME
from sheepshead.records.notation.format_words import HEADINGS, RESERVED
from sheepshead.records.notation.vocabulary import ME
from sheepshead.records.notation.words import Word, Words, in_quotes
from sheepshead.records.spelling import folded

_PLAIN: Final = re.compile(r"[^\W\d_][\w'\u2019.-]*(?: \w[\w'\u2019.-]*)*")


def read_players(words: Words) -> list[Word]:
    """The names on a `Players:` line. Where it has no commas, each word is a name."""
    commas = "," in words.keys or ";" in words.keys
    names = []
    while words.more():
        first = last = words.pop("a name")
        while commas and words.next and not _ends_a_name(words):
            last = words.pop("a name")
        text = first.text if first is last else words.line[first.start : last.end]
        bare = first is not last or not first.in_quotes
        names.append(Word(values.text(text, MAX_NAME), folded(text), not bare, 0, 0))
    if not 3 <= len(names) <= 7:
        raise Malformed(f"Name 3 to 7 players, with commas between them, not {len(names)}.")
    return names


def _ends_a_name(words: Words) -> bool:
    """`and` comes before the last name. Earlier, it is part of one."""
    return bool(words.sees(",", ";") or (words.sees("and") and "," not in words.keys[words.at :]))


class Seats:
    """Finds the seat that a line names."""

    def __init__(self, names: Sequence[Word], players: int, me: int | None = None) -> None:
        self.names = names
        self.me = me
        self.players = players
        # A name that needed its quotes on the `Players:` line needs them everywhere.
        self._bare = {
            seat: keys
            for seat, name in enumerate(names)
            if (not name.in_quotes or _is_plain(name.text)) and (keys := Words(name.text).keys)
        }

    def name(self, seat: int) -> str:
        return quoted(self.names[seat].text) if self.names else f"seat {seat}"

    def called(self, seat: int) -> str:
        """The name without quotes, for a sentence."""
        if not self.names:
            return f"seat {seat}"
        return "I" if self.names[seat].key in ME else self.names[seat].text

    def sees(self, words: Words) -> bool:
        return bool(self.length(words))

    def length(self, words: Words) -> int:
        """How many of the next words name a seat."""
        seats, length = self._matches(words)
        return length if seats else 2 * words.sees("seat")

    def take(self, words: Words) -> int:
        seats, length = self._matches(words)
        if len(seats) > 1:
            which = " or ".join(f"`seat {seat}`" for seat in seats)
            name = " ".join(word.text for word in words.words[words.at : words.at + length])
            raise Malformed(f"{quoted(name)} is more than one player's name. Write {which}.")
        if seats:
            words.at += length
            return seats[0]
        if words.take("seat"):
            return values.seat(read_number(words), self.players)
        raise self.stranger(words)

    def _matches(self, words: Words) -> tuple[list[int], int]:
        word = words.next
        if word and word.in_quotes:
            return [seat for seat, name in enumerate(self.names) if name.key == word.key], 1
        lengths = {
            seat: len(keys)
            for seat, keys in self._bare.items()
            if words.keys[words.at : words.at + len(keys)] == keys
        }
        if word and not lengths:
            # A first name is enough.
            firsts = [seat for seat, keys in self._bare.items() if keys[0] == word.key]
            if firsts and _is_plain(word.text.rstrip("!")):
                return firsts, 1
            return [self.me] if self.me is not None and word.key in ME else [], 1
        longest = max(lengths.values(), default=0)
        return [seat for seat, length in lengths.items() if length == longest], longest

    def stranger(self, words: Words) -> Malformed:
        if words.next is None:
            return words.lacks("a player")
        if words.next.key in (*ME, "we", "us"):
            return Malformed(
                f"Who is {quoted(words.next.text)}? Use the name, or mark yourself on the "
                "`Players:` line, as in `Bob (me)`."
            )
        known = {name.key: name for name in self.names}
        advice = f"The players are {', '.join(map(self.name, range(self.players)))}."
        if not known:
            advice = "Name the players on a `Players:` line, or write `seat 0`."
        elif words.next.key in known:
            advice = "Its name is in quotes on the `Players:` line, so it needs them here."
        elif close := get_close_matches(words.next.key[:MAX_NAME], known, n=1, cutoff=0.67):
            advice = f"Did you mean {quoted(known[close[0]].text)}?"
        return Malformed(f"{quoted(words.next.text)} is not a player. {advice}")


def read_number(words: Words) -> int:
    found = words.next and re.fullmatch(r"[x×]?([+-]?[0-9]{1,15})(?:\.0+)?", words.next.key)
    if not found:
        raise words.lacks("a whole number")
    words.at += 1
    return int(found[1])


def written_names(names: Sequence[str]) -> list[str]:
    """Each name as the `Players:` line has it: bare where nothing else could be read in it."""
    runs = [Words(name).keys if _is_plain(name) else None for name in names]

    def overlaps(run: list[str | None]) -> bool:
        return any(o and o != run and o[: len(run)] == run[: len(o)] for o in runs)

    return [
        name if run and not overlaps(run) else in_quotes(name)
        for name, run in zip(names, runs, strict=True)
    ]


def labels(names: Sequence[str] | None, players: int) -> list[str]:
    """What each seat is called below the `Players:` line: its name, unless that is shared."""
    called = [f"seat {seat}" for seat in range(players)]
    keys = [folded(name).replace(".", "") for name in names or ()]
    for seat, name in enumerate(written_names(names or ())):
        if keys.count(keys[seat]) == 1 and len(name) <= MAX_NAME + 2:
            called[seat] = name
    return called


def _is_plain(name: str) -> bool:
    if not _PLAIN.fullmatch(name) or not name.isprintable() or folded(name) in HEADINGS:
        return False
    words = Words(name).words
    return not any(word.key in RESERVED or " " in word.key or word.cards for word in words)
