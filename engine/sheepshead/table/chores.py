"""A table's chores: what has to happen there with no person asking for it, and when."""

from typing import Final, Literal, assert_never

from msgspec import Struct

from sheepshead.actions import Action
from sheepshead.hand.cracking import window_in_use
from sheepshead.hand.state import Hand
from sheepshead.table import events as ev
from sheepshead.table import session, turns
from sheepshead.table.real_cards.limits import IDLE_MS
from sheepshead.table.settings import STAND_IN
from sheepshead.table.state import Table

PACES_BETWEEN_HANDS: Final = 5
PACES_FOR_THE_WINDOW: Final = 5
WAITING_MS: Final = 24 * 60 * 60 * 1000
"""A table that has not filled in this time expires."""


class Chore(Struct, frozen=True):
    at: int
    kind: Literal["bot_move", "time_out", "release_lead", "settle", "deal", "expire"]
    seat: int = 0


def chores(table: Table) -> list[Chore]:
    """Earliest first. Nothing in it depends on anyone's cards, because time is a tell."""
    hand, since = table.hand_in_play, table.moved_at
    if table.status == "waiting":
        return [Chore(table.opened_at + WAITING_MS, "expire")]
    if table.real_cards:
        return [Chore(since + IDLE_MS, "expire")] if table.status == "playing" else []
    if hand is not None and hand.phase == "done":
        return [Chore(since, "settle")]
    if table.status != "playing":
        return []
    if hand is None:
        return [Chore(since + PACES_BETWEEN_HANDS * table.settings.pace_ms, "deal")]

    due = _bot_moves(table, hand)
    if (release := turns.lead_held_until(table)) is not None:
        due.append(Chore(release, "release_lead"))
    if (deadline := turns.deadline(table)) is not None and hand.turn is not None:
        due.append(Chore(deadline, "time_out", hand.turn))
    # A stable sort by time alone: at pace 0, cracks must still come before the lead.
    return sorted(due, key=lambda chore: chore.at)


def decider(table: Table, chore: Chore) -> str | None:
    """The name of the bot whose decision the chore waits for, if it is a move."""
    if chore.kind not in ("bot_move", "time_out"):
        return None
    return STAND_IN if stands_in(table, chore.seat) else table.seats[chore.seat].holder.bot


def stands_in(table: Table, seat: int) -> bool:
    """Whether the hand was dealt to a person, who is out of time or has left since."""
    if (
        table.settings.pool_id
    ):  # its score stays theirs, so the seat is never played for them at its best
        return table.seatings[seat].holder.kind == "player"
    if table.seatings[-1].seq < table.dealt_seq:
        return not _is_bot(table, seat)
    return table.holders_at(table.dealt_seq)[seat].kind == "player"


def perform(
    table: Table, chore: Chore, choice: Action | None, fixed: session.FixedDeals | None = None
) -> list[ev.TableEvent]:
    """`choice` is the decider's. A bot that keeps quiet in the window causes no event."""
    match chore.kind:
        case "bot_move":
            return turns.act(table, chore.seat, choice, "bot") if choice else []
        case "time_out":
            return turns.act(table, chore.seat, choice, "clock") if choice else []
        case "release_lead":
            return [ev.LeadReleased()]
        case "settle":
            assert table.hand is not None
            return session.settle(table, table.hand)
        case "deal":
            return session.deal(table, fixed)
        case "expire":
            return [session.finish(table, "expired")]
        case _:
            assert_never(chore.kind)


def _bot_moves(table: Table, hand: Hand) -> list[Chore]:
    settings, wait = table.settings, table.settings.pace_ms
    due = []
    if window_in_use(hand):
        # Even a bot with nothing to say is asked, or a count of jobs would show who the partner is.
        due = [
            Chore(table.moved_at + wait, "bot_move", seat)
            for seat in hand.order
            if seat != hand.turn and seat not in hand.passed and _is_bot(table, seat)
        ]
        wait = max(PACES_FOR_THE_WINDOW * wait, settings.crack_window_ms)
    if hand.turn is not None and _is_bot(table, hand.turn):
        due.append(Chore(table.moved_at + wait, "bot_move", hand.turn))
    return due


def _is_bot(table: Table, seat: int) -> bool:
    return table.seats[seat].holder.kind == "bot"
