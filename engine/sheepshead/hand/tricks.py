"""Playing a card: following suit, the called-ace duties, and who takes the trick."""

from collections.abc import Sequence

from sheepshead.actions import Action
from sheepshead.cards import POINTS, POWER, SUIT, TRUMP, Card, Cards, Suit, spelled, without
from sheepshead.errors import Refusal
from sheepshead.hand import events as ev
from sheepshead.hand.calling import FAIL_TENS, hold_cards
from sheepshead.hand.state import Hand, Played


def playable(hand: Hand, seat: int) -> Cards:
    held = hand.cards[seat]
    cards = _of_suit_led(hand, held) or held
    if hand.duties and len(held) > 1:
        return without(cards, _duty(hand, seat)[0])
    return cards


def check(hand: Hand, seat: int, action: Action) -> Refusal | None:
    card = action.card
    if card in playable(hand, seat):
        return None
    following = _of_suit_led(hand, hand.cards[seat])
    if following and card not in following:
        aside = " Queens and jacks are trump." if card[0] in "QJ" else ""
        detail = (
            f"{card} does not follow suit: {hand.led} was led, "
            f"and seat {seat} holds {spelled(following)}.{aside}"
        )
        return Refusal("must_follow_suit", detail)
    code = "called_card_duty" if seat == hand.partner else "hold_card_duty"
    return Refusal(code, f"{card} may not be played: {_duty(hand, seat)[1]}.")


def events(hand: Hand, seat: int, action: Action) -> list[ev.HandEvent]:
    card = action.card
    played = ev.CardPlayed(seat, card, card == hand.under)
    if len(hand.trick) + 1 < len(hand.order):
        return [played]
    assert hand.led is not None
    trick = (*hand.trick, Played(seat, card))
    cards = [each.card for each in trick]
    best = winning_card(cards, hand.led, hand.under, hand.called if hand.duties else None)
    points = sum([POINTS[each] for each in cards])
    winner = trick[cards.index(best)].seat
    if hand.under in cards:
        return [played, ev.TrickWon(winner, points, hand.under, hand.picker)]
    return [played, ev.TrickWon(winner, points)]


def winning_card(
    cards: Sequence[Card], led: Suit, under: Card | None = None, called: Card | None = None
) -> Card:
    """The best of a trick's cards. Pass `called` only while the called-ace duties hold."""
    best, most = cards[0], 0.0
    for card in cards:
        if card != under and SUIT[card] in (led, TRUMP):
            # A called ten beats its ace, and still loses to any trump.
            power = POWER["7D"] - 0.5 if card == called else POWER[card]
            if power > most:
                best, most = card, power
    return best


def taking_card(cards: Sequence[Card], called: Card | None, under: Card | None) -> Card:
    """The best of a trick's cards, where the hands are not known and earlier play was legal."""
    led = SUIT[called if called and cards[0] == under else cards[0]]
    # A called ten can meet its ace, with their suit led, only while the duties hold.
    return winning_card(cards, led, under, called if called in FAIL_TENS else None)


def _of_suit_led(hand: Hand, held: Cards) -> Cards:
    led, under = hand.led, hand.under
    return tuple([card for card in held if SUIT[card] == led and card != under]) if led else ()


def _duty(hand: Hand, seat: int) -> tuple[Cards, str]:
    """The cards that the seat's called-ace duty bars just now, and the duty in words."""
    assert hand.called is not None
    held, suit = hand.cards[seat], SUIT[hand.called]
    if seat == hand.partner:
        kept, name = hand.called, "the called card"
    elif seat != hand.picker:
        return (), ""
    elif hand.under:
        kept, name = hand.under, "the under card"
    else:
        holds = hold_cards(hand.called, held)
        ordinary = hand.called not in FAIL_TENS
        if len(holds) != 1 or (ordinary and hand.led in (None, suit)):
            return (), ""
        kept, name = holds[0], "the hold card"

    if hand.led is None:
        lower = tuple(card for card in held if SUIT[card] == suit and card != kept)
        return lower, f"{suit} may be led only with {name}, {kept}"
    if hand.led == suit:
        return without(held, (kept,)), f"{suit} was led, so {name}, {kept}, must be played"
    return (kept,), f"it is {name}, and must be kept until {suit} is led"
