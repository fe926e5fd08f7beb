"""Between a pool and its tables: who sits at each, and counting its result once.

A table that the operator ends counts as far as it got, and one whose log is damaged or lost counts
for nobody. A table is played out unrated if its match was lost, by a Cluster's failover or by
coming after an export had copied its pool.
"""

from collections.abc import Callable, Sequence

from sheepshead.pool import events as ev
from sheepshead.pool.state import Match, Pool
from sheepshead.table.counting import hands_by_seat
from sheepshead.table.scores import settled_payments
from sheepshead.table.settings import Holder, house_bot, player
from sheepshead.table.state import ClosedHand, Table


def holders_of(match: Match, name_of: Callable[[str], str]) -> list[Holder]:
    return [
        house_bot(bot, seat) if (bot := ev.house_bot_in(who)) else player(who, name_of(who))
        for seat, who in enumerate(match.seats)
    ]


def seated(pool: Pool, table_ids: Sequence[str]) -> list[ev.PoolEvent]:
    """Without any that is counted already, which would otherwise be counted again."""
    made = tuple(id for id in table_ids if id in pool.matches)
    return [ev.Seated(made)] if made else []


def count(pool: Pool, table: Table, hands: Sequence[ClosedHand]) -> list[ev.PoolEvent]:
    """A seat's whole score goes to whoever was given it. Doing it twice changes nothing."""
    if table.status != "finished" or not pool.awaits(table.id):
        return []
    seats = tuple(each.player_id or f"{ev.HOUSE}{each.bot}" for each in table.holders_at(1))
    scores = tuple(seat.score for seat in table.seats)
    squares = sum(paid**2 for hand in hands for paid in settled_payments(table, hand))
    return [ev.TableCounted(table.id, seats, scores, hands_by_seat(table), squares)]


def write_off(pool: Pool, table_id: str) -> list[ev.PoolEvent]:
    return [ev.TableLost(table_id)] if pool.awaits(table_id) else []
