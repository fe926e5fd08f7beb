"""What each viewer may see of each event. Every viewer gets every event."""

from collections.abc import Iterable
from typing import Any, assert_never

from msgspec import to_builtins
from msgspec.structs import asdict

from sheepshead.cards import POINTS, in_order
from sheepshead.deal import speaking_order
from sheepshead.erasure import PlayerErased
from sheepshead.event import Entry, moment
from sheepshead.hand import events as hand
from sheepshead.hand.explanation import result_of
from sheepshead.table import events as ev
from sheepshead.table import seen
from sheepshead.table.real_cards import events as real
from sheepshead.table.state import Table

PublicEvent = (
    ev.SeatTaken
    | ev.SeatLeft
    | ev.SeatClaimed
    | ev.SeatReserved
    | ev.EntropyAdded
    | ev.DealerDrawn
    | hand.Passed
    | hand.ChoiceOffered
    | hand.Chose
    | hand.AllPassed
    | hand.WentAlone
    | hand.CrackOffered
    | hand.Cracked
    | hand.RecrackOffered
    | hand.Recracked
    | hand.Declined
    | hand.PlayBegan
    | ev.LeadHeld
    | ev.LeadReleased
    | ev.CoachAsked
    | ev.HandVoided
    | ev.TablePaused
    | ev.TableResumed
    | ev.ClockSetBack
    | ev.EndCalled
    | ev.PlayOutCalled
    | ev.TableAbandoned
    | ev.TableFinished
    | ev.RematchMade
    | ev.DisputeRaised
    | ev.DisputeAudited
    | real.TotalsEntered
    | real.GuestSeated
    | real.GuestLeft
    | real.GuestRenamed
    | real.ScorekeeperKeyChanged
    | PlayerErased
)
"""Events with no secret in them. Any other needs a rule in `visible`."""

VisibleEvent = PublicEvent | seen.SeenEvent


def visible_entries(
    table: Table, entries: Iterable[Entry[ev.TableEvent]], player_id: str | None
) -> list[dict[str, Any]]:
    """Entries of the table's log as JSON objects, each seen from the seat then held."""
    return [
        {
            "seq": seq,
            **to_builtins(visible(event, _seat_at(table, player_id, seq), table)),
            "at": moment(at),
        }
        for seq, at, event in entries
    ]


def visible(event: ev.TableEvent, viewer: int | None, table: Table) -> VisibleEvent:
    """The event as the holder of seat `viewer` may see it. A spectator is None."""
    if isinstance(event, PublicEvent):
        return event
    if isinstance(event, hand.Move):
        return _visible_move(event, own=viewer == event.seat)
    rules = table.settings.rules
    match event:
        case hand.TrickWon():
            if event.under is None or viewer in (event.seat, event.picker):
                return seen.TrickWon(event.seat, event.points, event.under)
            return seen.TrickWon(event.seat, event.points - POINTS[event.under], None)
        case hand.SealsBroken():
            recracker = event.recracker if event.named or viewer == event.recracker else None
            return seen.SealsBroken(event.recracker is not None, recracker, event.blitz)
        case ev.HandDealt():
            dealer, hands = event.deal.dealer, event.deal.hands
            cards = () if viewer is None else in_order(hands[viewer])
            order = speaking_order(len(hands), dealer)
            return seen.HandDealt(event.number, dealer, order, event.doublers, cards)
        case ev.TableOpened():
            fixed = bool(event.settings.deals)
            return seen.TableOpened(event.host_id, rules, event.seats, fixed, event.commitment)
        case ev.HandSettled():
            secrets = event.blind, event.bury, event.under_card, event.recracker, event.seed
            result = result_of(event.result, rules)
            return seen.HandSettled(event.number, result, *secrets, event.doublers_due)
        case ev.DisputeRuled():
            return seen.DisputeRuled(**asdict(event), host_played=table.host_played(event.hand))
        case ev.JoinCodeChanged():
            return seen.JoinCodeChanged()
        case real.HandEntered():
            return seen.HandEntered(event.number, event.hand.payments(len(table.seats)))
        case real.HandCorrected():
            paid = event.hand.payments(len(table.seats))
            return seen.HandCorrected(event.number, paid, event.reason)
        case _:
            assert_never(event)


def _visible_move(
    event: hand.Picked | hand.Called | hand.Buried | hand.AnsweredInSecret | hand.CardPlayed,
    own: bool,
) -> seen.SeenEvent:
    seat, by = event.seat, event.by
    match event:
        case hand.CardPlayed():
            card = event.card if own or not event.under else None
            return seen.CardPlayed(seat, card, event.under, by=by)
        case hand.Picked():
            return seen.Picked(seat, event.blitz, event.blind if own else None, by=by)
        case hand.Called():
            under = event.under is not None
            return seen.Called(seat, event.card, under, event.under if own else None, by=by)
        case hand.Buried():
            return seen.Buried(seat, event.cards if own else None, event.called, by=by)
        case hand.AnsweredInSecret():
            if own:
                return seen.AnsweredInSecret(seat, event.recrack, event.blitz, by=by)
            return seen.AnsweredInSecret(seat, None, None, by=by)
        case _:
            assert_never(event)


def _seat_at(table: Table, player_id: str | None, seq: int) -> int | None:
    seat = None
    for seating in table.seatings:
        if seating.seq > seq:
            break
        if seating.holder.kind == "player" and seating.holder.player_id == player_id:
            seat = seating.seat
        elif seating.seat == seat:
            seat = None
    return seat
