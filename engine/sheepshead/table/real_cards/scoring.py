"""Entering a hand, correcting one, and entering a table's totals."""

from collections.abc import Sequence

from msgspec.structs import replace

from sheepshead.errors import Malformed, Refusal
from sheepshead.hand.scorekeeping import HandEntry, settle_entry, under_doublers
from sheepshead.records.record import Record
from sheepshead.table import session
from sheepshead.table.counting import hands_by_seat, hands_each
from sheepshead.table.events import TableEvent
from sheepshead.table.fold import after
from sheepshead.table.permissions import (
    require_host,
    require_real_cards,
    require_such_seat,
    require_version,
)
from sheepshead.table.real_cards import events as ev
from sheepshead.table.real_cards import whole_hands
from sheepshead.table.real_cards.dealing import (
    FEWEST,
    Carried,
    carried_after,
    next_dealer,
    rules_for,
)
from sheepshead.table.real_cards.keys import Asker, require_scorekeeper
from sheepshead.table.real_cards.limits import MAX_LINES, require_room
from sheepshead.table.real_cards.state import EnteredHand, Line, RealCards
from sheepshead.table.settings import MAX_HANDS
from sheepshead.table.state import Table

Told = HandEntry | Record | None
"""A hand's outcome, or all of its cards. None strikes it out."""


def enter(
    table: Table,
    asker: Asker,
    told: Told,
    number: int | None = None,
    dealer: int | None = None,
    present: Sequence[int] = (),
) -> list[TableEvent]:
    """`number` is the hand that the scorekeeper means, so that none is entered twice.

    `present` is who was at the table for it, since someone may have come or gone by now.
    """
    require_scorekeeper(table, asker)
    real = require_real_cards(table)
    due = len(real.lines) + 1
    if number is not None and number < due:
        raise Refusal("wrong_hand_number", f"Hand {number} is on the sheet already.")
    if refusal := why_closed(table):
        raise refusal
    if number not in (None, due):
        raise Refusal("wrong_hand_number", f"The next hand is {due}, not {number}.")
    real = _with_present(table, present or real.present)
    if len(real.present) < FEWEST:
        detail = f"It takes {FEWEST} to play, and the table has {len(real.present)}."
        raise Refusal("too_few_players", detail)
    seat = next_dealer(real) if dealer is None else dealer
    carried = carried_after(real.lines)
    hand, cards = _judged(table, real.present, seat or 0, carried, told)
    return _and_finish(table, ev.HandEntered(due, hand, cards, carried.after(hand).due))


def correct(
    table: Table,
    asker: Asker,
    number: int,
    told: Told,
    dealer: int | None = None,
    reason: str | None = None,
    present: Sequence[int] = (),
) -> list[TableEvent]:
    """Later hands keep their dealers, who really did deal. Their doublers follow."""
    require_scorekeeper(table, asker)
    real, old = require_real_cards(table), line_of(table, number).hand
    if real.totals:
        raise _totals_stand()
    seat = old.present[old.dealer] if dealer is None else dealer
    carried = carried_after(real.lines[: number - 1])
    seated = _seated_as_before(old.present, _with_present(table, present or old.present).present)
    hand, cards = _judged(table, seated, seat, carried, told)
    if hand == old and not cards:
        return []
    later, carried = _repriced(table, number, carried.after(hand))
    require_room(real, 1 + len(later))
    host = asker.player_id if asker.player_id == table.host_id else None
    corrected = ev.HandCorrected(number, hand, cards, tuple(later), carried.due, host, reason)
    return _and_finish(table, corrected)


def enter_totals(
    table: Table,
    player_id: str,
    scores: Sequence[int],
    picks_won: Sequence[int] = (),
    reason: str | None = None,
    version: int | None = None,
) -> list[TableEvent]:
    real, seats = require_real_cards(table), len(table.seats)
    require_host(table, player_id, "enter a table's totals")
    require_version(table, version)
    picks_won = picks_won or (0,) * seats
    for name, figures in (("scores", scores), ("picks_won", picks_won)):
        if len(figures) != seats:
            raise Malformed(f"Give one figure for each of the {seats} players.", name)
    if sum(scores):
        raise Malformed(f"The scores must sum to zero, and these sum to {sum(scores):+}.", "scores")
    if sum(picks_won) > (most := table.settings.hand_count or MAX_HANDS):
        raise Malformed(f"That is {sum(picks_won)} picks won, in {most} hands.", "picks_won")
    require_room(real)
    entered = ev.TotalsEntered(tuple(scores), tuple(picks_won), player_id, reason)
    if table.status == "finished":
        return [entered]
    return [entered, session.finish(after(table, [entered]), "hands_played")]


def why_closed(table: Table) -> Refusal | None:
    """A table that has played its hands can still make up for one that is struck out."""
    real = require_real_cards(table)
    if real.totals:
        return _totals_stand()
    if table.status == "finished" and (_has_played_all(table) or not real.played_out):
        return Refusal("table_finished", "This table has finished. Its hands can be corrected.")
    if len(real.lines) >= MAX_LINES:
        return Refusal("too_many_changes", f"A sheet takes {MAX_LINES:,} deals. Start a new table.")
    return None


def line_of(table: Table, number: int) -> Line:
    lines = require_real_cards(table).lines
    if not 1 <= number <= len(lines):
        raise Refusal("no_such_hand", f"The sheet has {len(lines)} hands.")
    return lines[number - 1]


def _with_present(table: Table, present: Sequence[int]) -> RealCards:
    for seat in present:
        require_such_seat(table, seat)
    real = require_real_cards(table)
    return replace(real, gone=tuple(seat for seat in real.chairs if seat not in present))


def _seated_as_before(before: Sequence[int], now: Sequence[int]) -> tuple[int, ...]:
    """People may have changed chairs since. So only those who are added go by today's."""
    seated = [seat for seat in before if seat in now]
    for place, seat in enumerate(now):
        if seat not in seated:
            seated.insert(seated.index(now[place - 1]) + 1 if place else 0, seat)
    return tuple(seated)


def _judged(
    table: Table, present: tuple[int, ...], dealer: int, carried: Carried, told: Told
) -> tuple[EnteredHand, ev.HandAsPlayed | None]:
    rules = carried.rules(rules_for(table.settings.rules, len(present)))
    hand = EnteredHand(present, _place(table, present, dealer), carried.doublers(rules), None)
    names = [table.names[seat] for seat in present]
    if isinstance(told, Record):
        result, cards = whole_hands.judge(told, rules, hand, names)
        return replace(hand, result=result), cards
    if told:
        named = (told.picker, told.partner, told.seat, told.cracker, told.recracker)
        places = {seat: _place(table, present, seat) for seat in named if seat is not None}
        result = settle_entry(told.reseated(places), rules, hand.dealer, hand.doublers, names)
        hand = replace(hand, result=result)
    return hand, None


def _repriced(
    table: Table, after_hand: int, carried: Carried
) -> tuple[list[tuple[int, EnteredHand]], Carried]:
    """The later hands on which other doublers now fall, and what is left after the last."""
    changed = []
    for number, line in enumerate(require_real_cards(table).lines[after_hand:], after_hand + 1):
        hand, rules = line.hand, rules_for(table.settings.rules, len(line.hand.present))
        if hand.result and hand.result.outcome.kind == "doubler" and carried.rules(rules) != rules:
            detail = f"Then hand {number} would be one doubler too many in a row."
            raise Refusal("must_pick", detail)
        if hand.result and (doublers := carried.doublers(rules)) != hand.doublers:
            result = under_doublers(hand.result, rules, hand.dealer, doublers)
            changed.append((number, hand := replace(hand, doublers=doublers, result=result)))
        carried = carried.after(hand)
    return changed, carried


def _place(table: Table, present: tuple[int, ...], seat: int) -> int:
    require_such_seat(table, seat)
    if seat not in present:
        raise Refusal("sitting_out", f"{table.names[seat]} was not at the table for this hand.")
    return present.index(seat)


def _and_finish(table: Table, event: TableEvent) -> list[TableEvent]:
    table = after(table, [event])
    over = table.status != "finished" and _has_played_all(table)
    return [event, session.finish(table, "hands_played")] if over else [event]


def _has_played_all(table: Table) -> bool:
    """A tournament's table of six has extra hands for sitting out, which five do not need."""
    real = require_real_cards(table)
    if table.settings.tournament_id and real.gone and real.present:
        played = hands_by_seat(table)
        if min(played[seat] for seat in real.present) >= hands_each(table):
            return True
    return table.hands_played >= (table.settings.hand_count or MAX_HANDS)


def _totals_stand() -> Refusal:
    detail = "This table's totals were entered in place of its hands. The host can correct those."
    return Refusal("totals_entered", detail)
