"""Getting a bot's decision for a table that waits for one."""

from random import Random

from sheepshead.actions import Action
from sheepshead.bots import BOTS
from sheepshead.bots.cautious import cautiously
from sheepshead.hand.view import seat_view
from sheepshead.table.chores import Chore, decider, stands_in
from sheepshead.table.state import Table
from sheepshead_service.kinds.table_log import TableLog, needs_time_to_think


def think(table: Table, chore: Chore) -> Action | None:
    """The choice for a chore that is a move. It is the same however often it is asked."""
    if (name := decider(table, chore)) is None or table.hand is None:
        return None
    rng = Random(f"{table.bot_seed} {table.moved_seq} {chore.seat}")
    view = seat_view(table.hand, chore.seat)
    if stands_in(table, chore.seat):
        return cautiously(BOTS[name], view, rng)
    return BOTS[name](view, rng) if view.legal_actions else None


def choice_for(log: TableLog, table: Table, chore: Chore) -> Action | None:
    """A slow bot is asked early as well. Its choice is noted then, so that it moves on time."""
    if not (table.settings.pace_ms and needs_time_to_think(table, chore)):
        return think(table, chore)
    return log.noted_choice(table, chore.seat, lambda: think(table, chore))
