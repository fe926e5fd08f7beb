"""A pool as it stands. It has no ratings, so its size goes by who is playing now."""

from collections.abc import Iterable, Mapping
from typing import TypeVar, assert_never

from msgspec import Struct
from msgspec.structs import replace

from sheepshead.pool import events as ev
from sheepshead.pool.terms import PoolTerms

T = TypeVar("T")


class Match(Struct, frozen=True):
    """A table that is yet to be made."""

    seats: tuple[str, ...]
    terms: PoolTerms
    seekers: Mapping[str, int]  # as in `Pool`


class Pool(Struct, frozen=True):
    id: str
    terms: PoolTerms
    seekers: Mapping[str, int] = {}  # since when each has waited, longest first
    matches: Mapping[str, Match] = {}  # by table, oldest first
    in_play: Mapping[str, int] = {}  # when each table was made

    def seeking_since(self, player_id: str) -> int | None:
        """A seek lasts until its table is made, so that its player always has one or the other."""
        lists = (self.seekers, *(match.seekers for match in self.matches.values()))
        return next((each[player_id] for each in lists if player_id in each), None)

    def awaits(self, table_id: str) -> bool:
        """Whether the table's result is still to be counted."""
        return table_id in self.in_play or table_id in self.matches


def fold(pool: Pool | None, event: ev.PoolEvent, at: int) -> Pool:
    if isinstance(event, ev.PoolOpened):
        return Pool(event.pool_id, event.terms)
    if pool is None:
        raise ValueError("A pool's log must begin with pool_opened.")
    match event:
        case ev.TermsChanged():
            return replace(pool, terms=event.terms)
        case ev.SeekMade():
            return replace(pool, seekers={**pool.seekers, event.player_id: at})
        case ev.SeekEnded():
            return replace(pool, seekers=_without(pool.seekers, [event.player_id]))
        case ev.Matched():
            seekers = {who: pool.seekers[who] for who in event.seats if not ev.house_bot_in(who)}
            matches = {**pool.matches, event.table_id: Match(event.seats, pool.terms, seekers)}
            return replace(pool, seekers=_without(pool.seekers, seekers), matches=matches)
        case ev.Seated():
            in_play = {**pool.in_play, **dict.fromkeys(event.table_ids, at)}
            return replace(pool, matches=_without(pool.matches, event.table_ids), in_play=in_play)
        case ev.TableCounted() | ev.TableLost():
            over = [event.table_id]
            return replace(
                pool, matches=_without(pool.matches, over), in_play=_without(pool.in_play, over)
            )
        case _:
            assert_never(event)


def _without(items: Mapping[str, T], names: Iterable[str]) -> dict[str, T]:
    left = dict(items)
    for name in names:
        left.pop(name, None)
    return left
