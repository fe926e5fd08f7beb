"""Which card to lead, which to follow with, and how to duck when all have passed.

The weights are in card points, and were set by duplicate matches against their neighbours.
"""

from typing import Final

from sheepshead.bots.club.reading import Reading
from sheepshead.cards import POINTS, POWER, SUIT, TRUMP, Card, Suit, of_suit
from sheepshead.hand.tricks import winning_card

_A_CARD_TO_COME: Final = 4.5
_THE_BLIND: Final = 7.5
_A_FIRST_TRICK: Final = 14
"""What a seat will pay for the trick that it needs in a leaster. It rises as tricks go by."""


def lead(table: Reading, cards: list[Card]) -> Card:
    """The picking side pulls trump. Defenders lead fail, the called suit first."""
    hand = table.hand
    trump = [card for card in of_suit(cards, TRUMP) if card != hand.under_card]
    fail = [card for card in cards if card not in trump]
    if trump and (not fail or _should_lead_trump(table, trump)):
        if table.higher(trump[0]) <= (table.me == hand.partner):
            return trump[0]
        return min(trump, key=lambda card: (POINTS[card] >= 10, POWER[card]))
    called_suit = [card for card in fail if table.is_called_suit(SUIT[card])]
    choices = called_suit if called_suit and not table.picking else fail
    return max(choices, key=lambda card: _worth_of_fail_lead(table, card))


def follow(table: Reading, cards: list[Card]) -> Card:
    """Weigh the trick, and the chance that the side takes it, against keeping each card."""
    best, holder, points = _trick_so_far(table)
    led = table.hand.led
    assert led is not None
    as_it_stands = _chance_for_side(table, best, led, table.friend[holder]) if best else 0.5

    def worth(card: Card) -> float:
        takes = _beats(table, card, best, led)
        chance = _chance_for_side(table, card, led, 1) if takes else as_it_stands
        return (2 * chance - 1) * (points + POINTS[card]) - _worth_keeping(table, card)

    return max(reversed(cards), key=worth)


def duck(table: Reading, cards: list[Card]) -> Card:
    """Shed points and winners on others' tricks, but take one cheap trick if a leaster needs it."""
    hand, rules = table.hand, table.rules
    best, _, points = _trick_so_far(table)
    if rules.leaster_blind == "first_trick" and not hand.tricks:
        points += _THE_BLIND
    if table.needs_a_trick:
        points -= _A_FIRST_TRICK - 2 + 2 * len(hand.tricks)

    def cost(card: Card) -> float:
        led = hand.led or SUIT[card]
        takes = float(_beats(table, card, best, led))
        for threat in table.threats(card, led) if takes else ():
            takes *= 1 - 0.3 * threat  # whoever can duck, will
        danger = 0.25 * POINTS[card] + (0.1 if table.needs_a_trick else 0.4) * POWER[card]
        return takes * (points + POINTS[card]) - danger - 2 * _is_singleton(table, card)

    return min(cards, key=cost)


def _should_lead_trump(table: Reading, trump: list[Card]) -> bool:
    is_boss = not table.higher(trump[0])
    if not table.picking:
        return is_boss and len(table.hand.cards) == 2
    foes = [seat for seat in table.others if table.friend[seat] < 1]
    if not table.left(TRUMP) or all((seat, TRUMP) in table.shown_out for seat in foes):
        return False
    # A picker keeps a last, beatable trump to take a fail trick with.
    last_one = table.me == table.hand.picker and len(trump) == 1
    return is_boss or not (last_one or table.left(TRUMP) == 1)


def _worth_of_fail_lead(table: Reading, card: Card) -> float:
    hand = table.hand
    if card == hand.under_card:
        return 0
    chance = _chance_for_side(table, card, SUIT[card], 1)
    worth = (2 * chance - 1) * (POINTS[card] + 3 * len(table.later)) + 2 * (card[0] == "A")
    if hand.picker in table.later and not table.picking:
        # A long suit through the picker, and a short one when the picker plays last.
        behind_picker = len(table.later) - 1 - table.later.index(hand.picker)
        worth += 1.5 * (behind_picker - 1) * len(of_suit(hand.cards, SUIT[card]))
    return worth


def _trick_so_far(table: Reading) -> tuple[Card, int, float]:
    """The card that holds the trick ("" if none does), its seat, and the points to expect."""
    hand = table.hand
    points = sum([POINTS[played.card] for played in hand.trick if played.card])
    seats = {
        played.card: played.seat
        for played in hand.trick
        if played.card and not played.under and SUIT[played.card] in (hand.led, TRUMP)
    }
    best = winning_card(list(seats), hand.led, None, table.called) if seats and hand.led else ""
    return best, seats.get(best, table.me), points + _A_CARD_TO_COME * len(table.later)


def _beats(table: Reading, card: Card, best: Card, led: Suit) -> bool:
    if card == table.hand.under_card or SUIT[card] not in (led, TRUMP):
        return False
    return not best or winning_card((best, card), led, None, table.called) == card


def _chance_for_side(table: Reading, best: Card, led: Suit, ours: float) -> float:
    """The chance that the side takes the trick, when `ours` is the chance that `best` is its."""
    for seat, threat in zip(table.later, table.threats(best, led), strict=True):
        friend = table.friend[seat]
        ours += 0.87 * min(threat, 1) * (friend * (1 - ours) - (1 - friend) * ours)
    return ours


def _worth_keeping(table: Reading, card: Card) -> float:
    """What the card may earn later."""
    suit, hand = SUIT[card], table.hand
    if suit == TRUMP:
        control = 1.2 if table.me == hand.picker else 1
        tricks_to_come = min(1, 0.55 + 0.075 * len(hand.cards))
        return (5.5 + 23 * 0.58 ** table.higher(card)) * control * tricks_to_come
    may_walk = not table.higher(card) and table.left(suit) >= 3
    frees_a_trump = _is_singleton(table, card) and SUIT[hand.cards[0]] == TRUMP
    return 4 * may_walk - 2 * frees_a_trump


def _is_singleton(table: Reading, card: Card) -> bool:
    return len(of_suit(table.hand.cards, SUIT[card])) == 1
