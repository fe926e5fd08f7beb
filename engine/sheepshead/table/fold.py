"""Applying an event to a table. Nothing is judged here, so a stored game never changes."""

from collections.abc import Iterable
from operator import add
from typing import Any, assert_never

from msgspec.structs import replace

from sheepshead.erasure import ERASED_REASON, PlayerErased, without_words_of
from sheepshead.event import moment
from sheepshead.hand.doublers import doublers_in_a_row, with_forced_pick
from sheepshead.hand.events import HandEvent, Move, Passed
from sheepshead.hand.fold import fold as fold_hand
from sheepshead.hand.outcome import Settlement
from sheepshead.hand.payment import picks_won
from sheepshead.hand.state import THROWN_IN, new_hand
from sheepshead.rules import Rules
from sheepshead.table import events as ev
from sheepshead.table.counting import with_hand, with_ruling
from sheepshead.table.real_cards.events import RealCardsEvent
from sheepshead.table.real_cards.fold import fold as fold_real_cards
from sheepshead.table.real_cards.state import RealCards
from sheepshead.table.settings import Holder
from sheepshead.table.state import (
    SUBTOTAL_EVERY,
    Audit,
    ClosedHand,
    Dispute,
    Removal,
    Reservation,
    Ruling,
    Seat,
    Seating,
    Status,
    Table,
)


def fold(table: Table | None, event: ev.TableEvent, at: int) -> Table:
    """The table after an event that happened at `at`, in milliseconds since 1970."""
    if isinstance(event, ev.TableOpened):
        return _opened(event, at)
    if table is None:
        raise ValueError("A table's log must begin with table_opened.")
    table = replace(table, version=table.version + 1)
    if isinstance(event, HandEvent):
        return _played(table, event, at)
    if isinstance(event, ev.SeatingEvent):
        return _seating(replace(table, asides=(*table.asides, _author(table, event))), event, at)
    if isinstance(event, ev.DisputeEvent):
        return _dispute(table, event, at)
    if isinstance(event, PlayerErased):
        return _erased(table, event.player_id)
    if isinstance(event, RealCardsEvent):
        return fold_real_cards(table, event, at)
    return _session(table, event, at)


def after(table: Table, events: Iterable[ev.TableEvent]) -> Table:
    """A look ahead, for a command whose later events depend on its earlier ones."""
    for event in events:
        table = fold(table, event, table.moved_at)
    return table


def rules_of(table: Table, dealt: ev.HandDealt) -> Rules:
    """The rules that one deal is played under."""
    return with_forced_pick(table.settings.rules, dealt.forced_pick)


def _opened(event: ev.TableOpened, at: int) -> Table:
    deals = event.settings.deals or ()
    table = Table(
        id=event.table_id,
        host_id=event.host_id,
        settings=replace(event.settings, deals=None),
        join_code=event.join_code,
        secret=event.secret,
        commitment=event.commitment,
        bot_seed=event.bot_seed,
        opened_at=at,
        moved_at=at,
        seats=tuple(map(Seat, event.seats)),
        seatings=tuple(Seating(1, seat, holder) for seat, holder in enumerate(event.seats)),
        deal_count=len(deals),
        first_deal=deals[0] if deals else None,
    )
    if event.settings.cards == "real":
        chairs, dealer = tuple(range(len(event.seats))), event.settings.dealer
        real = RealCards(chairs, chairs[-1] if dealer is None else dealer)
        return replace(table, status="playing", real_cards=real)
    for seat, holder in enumerate(event.seats):
        if holder.kind == "open":
            table = _reserved(table, seat, holder, at)
    return table


def _played(table: Table, event: HandEvent, at: int) -> Table:
    assert table.hand is not None
    hand, moves = fold_hand(table.hand, event), table.moves
    if isinstance(event, Move):
        moves += 1
        seat = table.seats[event.seat]
        if event.by == "clock":
            table = _seat(table, event.seat, timeouts=seat.timeouts + 1)
            table = replace(table, clock_passed=table.clock_passed or isinstance(event, Passed))
        elif event.by == "person" and (seat.timeouts or not seat.has_moved):
            table = _seat(table, event.seat, timeouts=0, has_moved=True)
    return _moved(table, at, hand=hand, moves=moves)


def _author(table: Table, event: ev.SeatingEvent) -> str | None:
    """The player whose allowance a change comes out of. Leaving comes out of nobody's."""
    if isinstance(event, ev.SeatReserved):
        return None  # invitations have limits of their own
    if isinstance(event, ev.JoinCodeChanged):
        return table.host_id
    if isinstance(event, ev.EntropyAdded):
        seat = table.seats[event.seat]
        return (seat.claimant or seat.holder).player_id
    return event.holder.player_id if event.holder else None


def _seating(table: Table, event: ev.SeatingEvent, at: int) -> Table:
    match event:
        case ev.SeatTaken() | ev.SeatLeft():
            removed = isinstance(event, ev.SeatLeft) and event.removed
            if removed:
                table = _kept_out(table, table.seats[event.seat].holder)
            return _seated(_let_in(table, event.holder), event.seat, event.holder, removed=removed)
        case ev.SeatClaimed():
            if event.removed:
                table = _kept_out(table, table.seats[event.seat].claimant)
            return _seat(table, event.seat, claimant=event.holder, invitee=None, entropy=None)
        case ev.SeatReserved():
            if event.holder and table.seats[event.seat].holder.kind == "open":
                table = _seated(table, event.seat, event.holder, removed=False)
            return _reserved(table, event.seat, event.holder, at)
        case ev.EntropyAdded():
            return _seat(table, event.seat, entropy=event.text)
        case ev.JoinCodeChanged():
            return replace(table, join_code=event.join_code)
        case _:
            assert_never(event)


def _seated(table: Table, seat: int, holder: Holder, *, removed: bool) -> Table:
    afresh = {"entropy": None, "timeouts": 0, "has_moved": False, "claimant": None, "invitee": None}
    table = _seat(table, seat, holder=holder, **afresh)
    seating = Seating(table.version, seat, holder, table.number, removed)
    abandoned = table.abandoned and not table.people
    return replace(table, seatings=(*table.seatings, seating), abandoned=abandoned)


def _reserved(table: Table, seat: int, invitee: Holder | None, at: int) -> Table:
    if not (invitee and invitee.player_id):
        return _seat(table, seat, invitee=None)
    made = Reservation(table.version, at, seat, invitee.player_id)
    table = replace(_let_in(table, invitee), reservations=(*table.reservations, made))
    return _seat(table, seat, invitee=invitee)


def _kept_out(table: Table, holder: Holder | None) -> Table:
    """Only a person is removed. The host can clear a seat of a bot or a reservation too."""
    if not (holder and holder.person_id):
        return table
    return replace(table, removals=(*table.removals, Removal(table.version, holder)))


def _let_in(table: Table, holder: Holder) -> Table:
    """By an invitation, or by sitting down again, which release 1.0.0 allowed."""
    others = tuple(each for each in table.removals if each.holder.player_id != holder.player_id)
    return replace(table, removals=others)


def _session(table: Table, event: ev.SessionEvent, at: int) -> Table:
    match event:
        case ev.DealerDrawn():
            return table
        case ev.HandDealt():
            return _dealt(table, event, at)
        case ev.LeadHeld() | ev.LeadReleased():
            assert table.hand is not None
            held = isinstance(event, ev.LeadHeld)
            hand = replace(table.hand, turn=None if held else table.hand.order[0])
            return _moved(table, at, hand=hand, lead_held=held)
        case ev.CoachAsked():
            return replace(table, coach_asked=True)
        case ev.HandSettled():
            return _settled(table, event, at)
        case ev.HandVoided():
            return _closed(table, None, at)
        case ev.TablePaused():
            return _status(table, "paused", at)
        case ev.TableResumed():
            seats = tuple(replace(seat, timeouts=0) for seat in table.seats)
            return _status(replace(table, seats=seats), "playing", at)
        case ev.ClockSetBack():
            return replace(table, moved_at=at)
        case ev.EndCalled():
            return replace(table, ending=True)
        case ev.PlayOutCalled():
            return _status(replace(table, ending=True, playing_out=True), "playing", at)
        case ev.TableAbandoned():
            return replace(table, abandoned=True)
        case ev.TableFinished():
            seats = tuple(replace(seat, claimant=None, invitee=None) for seat in table.seats)
            played_out = event.reason == "hands_played"
            real = table.real_cards and replace(table.real_cards, played_out=played_out)
            return _status(replace(table, seats=seats, real_cards=real), "finished", at)
        case ev.RematchMade():
            return replace(table, rematch_id=event.table_id)
        case _:
            assert_never(event)


def _dealt(table: Table, event: ev.HandDealt, at: int) -> Table:
    if table.status == "waiting":
        table = _status(replace(table, began_with_people=bool(table.people)), "playing", at)
    hand = new_hand(rules_of(table, event), event.deal, event.doublers)
    return _moved(
        replace(table, number=event.number, dealt_seq=table.version, seed=event.seed),
        at,
        hand=hand,
        moves=0,
        clock_passed=False,
        asides=(),
        first_deal=None,
    )


def _settled(table: Table, event: ev.HandSettled, at: int) -> Table:
    result = event.result
    kind = result.outcome.kind
    table = replace(
        _scored(table, result.payments, picks_won(result.outcome.picker, result.payments)),
        hands_played=table.hands_played + (kind not in THROWN_IN),
        thrown_in=doublers_in_a_row(table.thrown_in, kind),
        doublers_due=event.doublers_due,
    )
    return _closed(table, result, at)


def _closed(table: Table, result: Settlement | None, at: int) -> Table:
    hand = table.hand
    assert hand is not None
    past = ClosedHand(
        number=table.number,
        dealer=hand.deal.dealer,
        first_seq=table.dealt_seq,
        last_seq=table.version,
        blind=hand.deal.blind,
        bury=hand.bury,
        cracker=hand.cracker,
        recracker=hand.recracker,
        doublers=hand.doublers,
        blitzes=hand.blitzes,
        result=result,
    )
    hand = replace(hand, phase="done", turn=None, asking=(), window=False)
    if table.number % SUBTOTAL_EVERY == 0:
        scores = tuple(seat.score for seat in table.seats)
        table = replace(table, subtotals=(*table.subtotals, scores))
    dealt_in = with_hand(table, past)
    return _moved(table, at, hand=hand, last_hand=past, dealt_in=dealt_in, lead_held=False)


def _dispute(table: Table, event: ev.DisputeEvent, at: int) -> Table:
    disputes, index = list(table.disputes), event.dispute - 1
    match event:
        case ev.DisputeRaised():
            who = event.player_id, event.name
            disputes.append(
                Dispute(event.dispute, event.hand, *who, event.reason, moment(at), None, ())
            )
        case ev.DisputeAudited():
            audit = Audit(event.holds, event.finding, event.signature)
            disputes[index] = replace(disputes[index], audit=audit)
        case ev.DisputeRuled():
            terms = table.version, moment(at), event.ruling, event.reason, event.payments
            host_played = table.host_played(event.hand)
            ruling = Ruling(*terms, host_played, replaced=False, signature=event.signature)
            disputes = [_overruled(each) if each.hand == event.hand else each for each in disputes]
            disputes[index] = replace(disputes[index], rulings=(*disputes[index].rulings, ruling))
            table = _scored(table, event.score_changes, event.picks_won_changes)
            table = replace(
                table, subtotals=_subtotals_after(table, event), dealt_in=with_ruling(table, event)
            )
        case _:
            assert_never(event)
    return replace(table, disputes=tuple(disputes))


def _erased(table: Table, player_id: str) -> Table:
    """The same whether or not the earlier events had been scrubbed when they were folded."""
    table = without_words_of(player_id, table)
    if player_id == table.host_id:
        table = replace(table, disputes=tuple(map(_without_hosts_reasons, table.disputes)))
    return replace(table, erasures=(*table.erasures, (player_id, table.version)))


def _without_hosts_reasons(dispute: Dispute) -> Dispute:
    rulings = (replace(each, reason=each.reason and ERASED_REASON) for each in dispute.rulings)
    return replace(dispute, rulings=tuple(rulings))


def _overruled(dispute: Dispute) -> Dispute:
    return replace(dispute, rulings=tuple(replace(each, replaced=True) for each in dispute.rulings))


def _subtotals_after(table: Table, ruled: ev.DisputeRuled) -> tuple[tuple[int, ...], ...]:
    first = (ruled.hand - 1) // SUBTOTAL_EVERY
    changed = (tuple(map(add, scores, ruled.score_changes)) for scores in table.subtotals[first:])
    return (*table.subtotals[:first], *changed)


def _scored(table: Table, scores: tuple[int, ...], picks: tuple[int, ...]) -> Table:
    seats = tuple(
        replace(seat, score=seat.score + score, picks_won=seat.picks_won + pick)
        for seat, score, pick in zip(table.seats, scores, picks, strict=True)
    )
    return replace(table, seats=seats)


def _seat(table: Table, number: int, **changes: Any) -> Table:
    seats = list(table.seats)
    seats[number] = replace(seats[number], **changes)
    return replace(table, seats=tuple(seats))


def _status(table: Table, status: Status, at: int) -> Table:
    return _moved(table, at, status=status)


def _moved(table: Table, at: int, **changes: Any) -> Table:
    return replace(table, moved_at=at, moved_seq=table.version, coach_asked=False, **changes)
