"""The draw: how many tables a round has, and who sits at which."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import permutations, product
from math import ceil
from operator import mul
from random import Random
from typing import Final

from sheepshead.tournament.events import Seats
from sheepshead.tournament.terms import IN_A_HAND, Terms

SWAPS_TRIED: Final = 4000
"""For a round, and one more for each seat. The search stops sooner if no pair meets again."""

_NEXT_BEST: Final = {3: (4, 5), 4: (5, 3), 5: (6, 7, 4, 3), 6: (5, 7, 4, 3), 7: (6, 5, 4, 3)}
"""At real cards, by the rules' own size. Six and seven still play the five-handed game."""

_Meetings = defaultdict[int | None, Counter[int | None]]


def table_sizes(entrants: int, terms: Terms) -> list[int]:
    """The sizes that need the fewest filler bots, and then are nearest to the rules' own."""
    if terms.real_cards:
        return _sizes_without_bots(entrants, terms)

    def sizes(tables: int) -> list[int]:
        size, larger = divmod(max(entrants, tables * terms.full_table), tables)
        return [size + (table < larger) for table in range(tables)]

    counts = range(ceil(entrants / terms.largest_table), ceil(entrants / terms.full_table) + 1)
    return min(
        map(sizes, counts),
        key=lambda each: (sum(each), abs(sum(each) / len(each) - terms.rules.players)),
    )


def _sizes_without_bots(entrants: int, terms: Terms) -> list[int]:
    """The fewest tables of the worst size, then of the next worst, and so on. Largest first."""
    own = terms.rules.players
    # Where sitting out would not come out even, smaller tables give everyone the same hands.
    sits_out = terms.hand_count % IN_A_HAND == 0
    others = [size for size in reversed(_NEXT_BEST[own]) if sits_out or size <= IN_A_HAND]
    # As many as `own` tables of another size could be made into tables of that size.
    for counts in product(range(own), repeat=len(others)):
        rest = entrants - sum(map(mul, counts, others))
        if rest >= 0 and rest % own == 0:
            tables = Counter({own: rest // own, **dict(zip(others, counts, strict=True))})
            return sorted(tables.elements(), reverse=True)
    raise ValueError(f"{entrants} cannot fill a table.")


def draw(
    entrants: Sequence[int], terms: Terms, earlier: Iterable[Seats], seed: str
) -> tuple[Seats, ...]:
    """Seat the entrants so that few meet again, given the tables of the `earlier` rounds.

    The seed comes from a secret that is made with the tournament. Scores play no part.
    """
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
