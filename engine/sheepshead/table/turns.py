"""Taking a turn at a table: the hand's rules, with the clock and the crack window around them."""

from typing import Final

from msgspec.structs import replace

from sheepshead.actions import Action, Actor
from sheepshead.errors import Refusal
from sheepshead.hand import decide as rules
from sheepshead.hand.cracking import window_in_use
from sheepshead.hand.state import Hand
from sheepshead.table import events as ev
from sheepshead.table.fold import after
from sheepshead.table.permissions import require_seat
from sheepshead.table.state import Table

AWAY_AFTER: Final = 3
"""A player who times out this many times running is taken to be away."""

AWAY_CLOCK_SECONDS: Final = 5
"""A tournament or a pool cannot pause, so there a player who is away gets only this long."""

AWAY_PROGRAM_SECONDS: Final = 1
"""Or one that has crashed would hold up its opponents for a quarter of an hour a table."""


def legal_actions(table: Table, seat: int | None) -> list[Action]:
    if seat is None or table.hand is None or table.status != "playing":
        return []
    return rules.legal_actions(table.hand, seat)


def act(table: Table, seat: int, action: Action, by: Actor = "person") -> list[ev.TableEvent]:
    hand = _hand_to_act_in(table)
    if table.lead_held and action.type == "play":
        wait = table.settings.crack_window_ms
        detail = f"The first lead waits {wait} ms at this table, so that others can crack."
        raise Refusal("not_your_turn", detail)
    move, *consequences = rules.decide(hand, seat, action)
    events: list[ev.TableEvent] = [move if by == "person" else replace(move, by=by), *consequences]
    if table.settings.crack_window_ms:
        events += _time_the_window(after(table, events))
    if by == "clock" and everyone_is_away(after(table, events)):
        events.append(ev.TablePaused())
    return events


def deadline(table: Table) -> int | None:
    """When the clock moves for the player on turn."""
    seconds, turn = table.settings.clock_seconds, table.hand and table.hand.turn
    if table.status != "playing" or turn is None or turn not in table.people:
        return None
    if table.playing_out:
        return table.moved_at + table.settings.pace_ms
    if not seconds:
        return None
    if table.settings.seated_by_server and table.seats[turn].timeouts >= AWAY_AFTER:
        away = AWAY_PROGRAM_SECONDS if table.settings.for_programs else AWAY_CLOCK_SECONDS
        seconds = min(seconds, away)
    return table.moved_at + seconds * 1000


def lead_held_until(table: Table) -> int | None:
    return table.moved_at + table.settings.crack_window_ms if table.lead_held else None


def everyone_is_away(table: Table) -> bool:
    if table.settings.seated_by_server or table.playing_out or not table.people:
        return False
    return all(table.seats[seat].timeouts >= AWAY_AFTER for seat in table.people)


def resume(table: Table, player_id: str) -> list[ev.TableEvent]:
    require_seat(table, player_id)
    if table.status != "paused":
        raise Refusal("table_not_paused", f"This table is {table.status}, not paused.")
    return [ev.TableResumed()]


def has_coach(table: Table) -> bool:
    if table.settings.coach is not None:
        return table.settings.coach
    return sum(seat.holder.kind != "bot" for seat in table.seats) == 1


def ask_coach(table: Table, player_id: str) -> list[ev.TableEvent]:
    seat = require_seat(table, player_id)
    if not has_coach(table):
        raise Refusal("coach_off", "This table plays without the coach.")
    if _hand_to_act_in(table).turn != seat:
        raise Refusal("not_your_turn", "The coach advises only on your turn.")
    return [] if table.coach_asked else [ev.CoachAsked(seat)]


def _hand_to_act_in(table: Table) -> Hand:
    if table.status == "paused":
        raise Refusal("table_paused", "This table is paused. Any of its players can resume it.")
    if table.status == "finished":
        raise Refusal("wrong_phase", "This table has finished.")
    if table.hand is None:
        raise Refusal("wrong_phase", "Play starts when every seat is filled.")
    return table.hand


def _time_the_window(table: Table) -> list[ev.TableEvent]:
    """A person on lead is held back after the bury, and again after a crack."""
    assert table.hand is not None
    if window_in_use(table.hand) and table.hand.order[0] in table.people:
        return [ev.LeadHeld()]
    return [ev.LeadReleased()] if table.lead_held else []
