"""The draw: how many tables a round has, and who sits at which."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import permutations
from math import ceil
from random import Random
from typing import Final

from sheepshead.tournament.events import Seats
from sheepshead.tournament.terms import Terms

SWAPS_TRIED: Final = 4000
"""For a round, and one more for each seat. The search stops sooner if no pair meets again."""

_Meetings = defaultdict[int | None, Counter[int | None]]


def table_sizes(entrants: int, terms: Terms) -> list[int]:
    """The sizes that need the fewest filler bots, and then are nearest to the rules' own."""

    def sizes(tables: int) -> list[int]:
        size, larger = divmod(max(entrants, tables * terms.full_table), tables)
        return [size + (table < larger) for table in range(tables)]

    counts = range(ceil(entrants / terms.largest_table), ceil(entrants / terms.full_table) + 1)
    return min(
        map(sizes, counts),
        key=lambda each: (sum(each), abs(sum(each) / len(each) - terms.rules.players)),
    )


def draw(
    entrants: Sequence[int], terms: Terms, earlier: Iterable[Seats], seed: str
) -> tuple[Seats, ...]:
    """Seat the entrants so that few meet again, given the tables of the `earlier` rounds."""
    rng = Random(seed)
    sizes = table_sizes(len(entrants), terms)
    waiting: list[int | None] = list(rng.sample(entrants, len(entrants)))
    tables: list[list[int | None]] = [[] for _ in sizes]
    # Seat by seat across the room, so that any filler bots are spread over the tables.
    for seat in range(sizes[0]):
        for table, size in zip(tables, sizes, strict=True):
            if seat < size:
                table.append(waiting.pop() if waiting else None)
    if len(tables) > 1:
        _part_old_company(tables, _meetings(earlier), rng)
    return tuple(tuple(rng.sample(table, len(table))) for table in tables)


def _meetings(earlier: Iterable[Seats]) -> _Meetings:
    """The filler bots count as one more entrant, so that sitting with them goes round too."""
    met: _Meetings = defaultdict(Counter)
    for seats in earlier:
        for one, other in permutations(set(seats), 2):
            met[one][other] += 1
    return met


def _part_old_company(tables: list[list[int | None]], met: _Meetings, rng: Random) -> None:
    """Swap pairs of entrants, keeping each swap that makes things no worse."""

    def cost(entrant: int | None, table: list[int | None], seat: int) -> int:
        # Squared, so that two second meetings are better than one third.
        counts = met[entrant]
        return sum(counts.get(other, 0) ** 2 for n, other in enumerate(table) if n != seat)

    places = [(table, seat) for table in tables for seat, who in enumerate(table) if who]
    tries = SWAPS_TRIED + len(places)
    while tries > 0:
        clashes = [(table, seat) for table, seat in places if cost(table[seat], table, seat)]
        if not clashes:
            return
        tries -= len(clashes)
        for here, seat in clashes:
            there, other = rng.choice(places)
            one, two = here[seat], there[other]
            before = cost(one, here, seat) + cost(two, there, other)
            if there is not here and cost(two, here, seat) + cost(one, there, other) <= before:
                here[seat], there[other] = two, one
