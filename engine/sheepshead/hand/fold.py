"""Applying an event to a hand. Nothing is judged here, so a stored game never changes."""

from typing import Literal, assert_never

from msgspec.structs import replace

from sheepshead.cards import SUIT, Card, Cards, in_order, without
from sheepshead.hand import events as ev
from sheepshead.hand.state import Blitz, Hand, Played, SealedAnswer, Trick


def fold(hand: Hand, event: ev.HandEvent) -> Hand:
    match event:
        case ev.CardPlayed():
            return _card_played(hand, event)
        case ev.TrickWon():
            return _trick_won(hand, event)
        case ev.Passed():
            return replace(hand, passed=(*hand.passed, event.seat), turn=hand.left_of(event.seat))
        case ev.Picked():
            hand = _holding(hand, event.seat, in_order(hand.cards[event.seat] + event.blind))
            hand = _showing(hand, event.seat, event.blitz, "pick")
            return replace(hand, phase="bury", picker=event.seat)
        case ev.ChoiceOffered():
            return replace(hand, phase="choose", turn=event.seat)
        case ev.Chose():
            return replace(hand, no_pick=event.no_pick)
        case ev.AllPassed():
            return replace(hand, phase="done", turn=None, no_pick=event.rule)
        case ev.Called():
            partner = partner_holding(hand, event.card)
            duties = hand.rules.partner == "called_ace"
            return replace(
                hand, called=event.card, under=event.under, partner=partner, duties=duties
            )
        case ev.WentAlone():
            return replace(hand, went_alone=True)
        case ev.Buried():
            hand = _holding(hand, event.seat, without(hand.cards[event.seat], event.cards))
            return replace(hand, bury=event.cards, called=event.called, partner=event.partner)
        case ev.CrackOffered():
            return _asking(replace(hand, phase="crack"), event.seats)
        case ev.Cracked():
            return replace(_showing(hand, event.seat, event.blitz, "crack"), cracker=event.seat)
        case ev.RecrackOffered():
            return _asking(replace(hand, phase="recrack", sealed=event.sealed), event.seats)
        case ev.Recracked():
            return _recracked(hand, event.seat, event.blitz, named=True)
        case ev.Declined():
            return _asking(hand, hand.asking[1:])
        case ev.AnsweredInSecret():
            answers = (*hand.sealed_answers, SealedAnswer(event.seat, event.recrack, event.blitz))
            return _asking(replace(hand, sealed_answers=answers), hand.asking[1:])
        case ev.SealsBroken():
            if event.recracker is None:
                return hand
            return _recracked(hand, event.recracker, event.blitz, named=event.named)
        case ev.PlayBegan():
            return replace(hand, phase="play", turn=event.leader, asking=(), window=event.window)
        case _:
            assert_never(event)


def partner_holding(hand: Hand, card: Card | None) -> int | None:
    """The seat, other than the picker's, that holds the card."""
    return next((s for s in hand.order if s != hand.picker and card in hand.cards[s]), None)


def _card_played(hand: Hand, event: ev.CardPlayed) -> Hand:
    seat, card = event.seat, event.card
    cards = list(hand.cards)
    place = cards[seat].index(card)
    cards[seat] = cards[seat][:place] + cards[seat][place + 1 :]
    return replace(
        hand,
        cards=tuple(cards),
        trick=(*hand.trick, Played(seat, card)),
        led=hand.led or SUIT[hand.called if event.under and hand.called else card],
        turn=hand.left_of(seat),
        window=False,
        partner_shown=hand.partner_shown or card == hand.called,
    )


def _trick_won(hand: Hand, event: ev.TrickWon) -> Hand:
    assert hand.led is not None
    more = bool(hand.cards[event.seat])
    return replace(
        hand,
        tricks=(*hand.tricks, Trick(hand.trick, hand.led, event.seat, event.points)),
        trick=(),
        led=None,
        duties=hand.duties and hand.led != SUIT.get(hand.called or ""),
        turn=event.seat if more else None,
        phase="play" if more else "done",
    )


def _recracked(hand: Hand, seat: int, blitz: Cards, *, named: bool) -> Hand:
    return replace(
        _showing(hand, seat, blitz, "recrack"),
        recracker=seat,
        recracker_named=named,
        partner_shown=named and seat != hand.picker,
    )


def _holding(hand: Hand, seat: int, cards: Cards) -> Hand:
    return replace(hand, cards=(*hand.cards[:seat], cards, *hand.cards[seat + 1 :]))


def _showing(hand: Hand, seat: int, cards: Cards, on: Literal["pick", "crack", "recrack"]) -> Hand:
    return replace(hand, blitzes=(*hand.blitzes, Blitz(seat, cards, on))) if cards else hand


def _asking(hand: Hand, seats: tuple[int, ...]) -> Hand:
    return replace(hand, asking=seats, turn=seats[0] if seats else None)
