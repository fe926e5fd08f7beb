"""Which card to lead, which to follow with, and how to duck when all have passed."""

from typing import Final

from sheepshead.bots.club.reading import Reading
from sheepshead.cards import POINTS, POWER, SUIT, TRUMP, Card, Suit, of_suit
from sheepshead.hand.tricks import winning_card

P = dict(
    later=5.0,
    boss=16.0,
    decay=0.7,
    trump=6.0,
    ace=4.0,
    pts=0.0,
    void=2.0,
    help=0.6,
    foe=0.9,
    need=25.0,
    shed=0.6,
    shedp=0.5,
    lowlead=1,
    ptsk=0.0,
    pk=1.0,
)

_THE_BLIND: Final = 7.5


def lead(table: Reading, cards: list[Card]) -> Card:
    """The picking side pulls trump. Defenders make the picker spend it."""
    hand = table.hand
    trump = [card for card in of_suit(cards, TRUMP) if card != hand.under_card]
    fail = [card for card in cards if card not in trump]
    foes_have_trump = table.left(TRUMP) and any(
        table.friend[seat] < 1 and (seat, TRUMP) not in table.shown_out for seat in table.others
    )
    if trump and (not fail or (table.picking and foes_have_trump)):
        return _trump_lead(table, trump)
    if not table.picking and hand.duties:
        called_suit = of_suit(fail, SUIT[hand.called or ""])
        if called_suit:
            return called_suit[-1]
    return max(fail, key=lambda card: _worth_of_fail_lead(table, card))


def follow(table: Reading, cards: list[Card]) -> Card:
    """Weigh the trick, and the chance that the side takes it, against keeping each card."""
    best, holder, points = _trick_so_far(table)
    led = table.hand.led
    assert led is not None
    points += P["later"] * len(table.later)
    as_it_stands = _chance_for_side(table, best, led, table.friend[holder])

    def worth(card: Card) -> float:
        takes = _beats(table, card, best, led)
        chance = _chance_for_side(table, card, led, 1) if takes else as_it_stands
        return (2 * chance - 1) * (points + POINTS[card]) - _worth_keeping(table, card)

    return max(reversed(cards), key=worth)


def duck(table: Reading, cards: list[Card]) -> Card:
    """Shed points and winners on others' tricks, but take one cheap trick if a leaster needs it."""
    hand, rules = table.hand, table.rules
    best, _, points = _trick_so_far(table)
    points += 4 * len(table.later)
    if rules.leaster_blind == "first_trick" and not hand.tricks:
        points += _THE_BLIND
    needs_trick = (
        hand.no_pick == "leaster"
        and rules.leaster_needs_trick
        and all(trick.winner != table.me for trick in hand.tricks)
    )
    if needs_trick:
        points -= P["need"]

    def cost(card: Card) -> float:
        led = hand.led or SUIT[card]
        takes = 0.0
        if not best or _beats(table, card, best, led):
            takes = 1.0
            for threat in table.threats(card, led):
                takes *= 1 - threat / 2  # whoever can duck, will
        danger = P["shed"] * POINTS[card] + P["shedp"] * POWER[card] * (not needs_trick)
        return takes * (points + POINTS[card]) - danger

    return min(cards, key=cost)


def _trump_lead(table: Reading, trump: list[Card]) -> Card:
    top = trump[0]
    if table.higher(top) <= P["lowlead"] * (top[0] == "Q") * (table.me != table.hand.picker):
        return top
    return min(trump, key=lambda card: (POINTS[card] >= 10, POWER[card]))


def _worth_of_fail_lead(table: Reading, card: Card) -> float:
    if card == table.hand.under_card:
        return 0
    chance = _chance_for_side(table, card, SUIT[card], 1)
    return (2 * chance - 1) * (POINTS[card] + P["later"] * len(table.later)) + 0.01 * POWER[card]


def _trick_so_far(table: Reading) -> tuple[Card, int, float]:
    """The best card, its seat, and the points seen. An under card alone is no card."""
    hand = table.hand
    seats = {played.card: played.seat for played in hand.trick if played.card and not played.under}
    points = sum([POINTS[played.card] for played in hand.trick if played.card])
    if not seats or hand.led is None:
        return "", table.me if hand.picker is None else hand.picker, points
    best = winning_card(list(seats), hand.led, None, hand.called if hand.duties else None)
    return (best if SUIT[best] in (hand.led, TRUMP) else ""), seats[best], points


def _beats(table: Reading, card: Card, best: Card, led: Suit) -> bool:
    hand = table.hand
    if card == hand.under_card or SUIT[card] not in (led, TRUMP):
        return False
    called = hand.called if hand.duties else None
    return not best or winning_card((best, card), led, None, called) == card


def _chance_for_side(table: Reading, best: Card, led: Suit, ours: float) -> float:
    """The chance that the side takes the trick, when `ours` is the chance that `best` is its."""
    if not best:
        return 0.5
    for seat, threat in zip(table.later, table.threats(best, led), strict=True):
        friend, threat = table.friend[seat], min(threat, 1)
        ours += threat * (P["help"] * friend * (1 - ours) - P["foe"] * (1 - friend) * ours)
    return ours


def _worth_keeping(table: Reading, card: Card) -> float:
    """What the card may earn later, in points."""
    suit = SUIT[card]
    if suit == TRUMP:
        power: float = P["trump"] + P["boss"] * P["decay"] ** table.higher(card)
        return power * (P["pk"] if table.me == table.hand.picker else 1) + P["ptsk"] * POINTS[card]
    walks = not table.higher(card) and table.left(suit) >= 3
    makes_void = len(of_suit(table.hand.cards, suit)) == 1 and SUIT[table.hand.cards[0]] == TRUMP
    return P["ace"] * walks - P["void"] * makes_void + P["pts"] * POINTS[card]
