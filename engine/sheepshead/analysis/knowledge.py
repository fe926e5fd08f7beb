"""A seat's view, put into the kernel's numbers, with all that follows from it for certain."""

from collections.abc import Iterable
from typing import Final

from sheepshead.cards import CARDS_OF, DECK, JACKS, SUIT, Card, Cards
from sheepshead.hand.calling import FAIL_ACES, FAIL_TENS
from sheepshead.hand.view import HandView, PlayedCard, SeatView, plays_in
from sheepshead.kernel.situation import PILES, Situation

NUMBER: Final = {card: number for number, card in enumerate(DECK)}
UNDER: Final = len(DECK)
"""The number that stands in the picker's hand for the under card."""

FACE_DOWN: Final = 5
_UNDER_PILE: Final = 6


def bits(cards: Iterable[Card]) -> int:
    return sum([1 << NUMBER[card] for card in cards])


def cards_in(pile: int) -> Cards:
    return tuple([card for number, card in enumerate(DECK) if pile >> number & 1])


_SUIT_BITS: Final = {suit: bits(cards) for suit, cards in CARDS_OF.items()}


def situation_of(view: SeatView) -> Situation:
    """A call whose bury is still to come is left to the plan."""
    hand = view.hand
    buried = hand.picker is not None and hand.phase != "bury"
    called = hand.called if buried else None
    under = buried and hand.called_under
    plays = plays_in(hand)
    you = [view.you] if view.you in hand.order else []  # a seat that sits out only watches
    sizes = [view.rules.hand_size * (place < len(hand.order)) for place in range(FACE_DOWN)]
    sizes += [view.rules.blind_size, int(under)]
    if hand.phase == "bury":
        sizes[len(hand.passed)] += sizes[FACE_DOWN]
        sizes[FACE_DOWN] = 0
    return Situation(
        rules=view.rules,
        you=_place(hand, view.you if you else None),
        forced_pick=hand.forced_pick,
        doublings=hand.doublers + len(hand.blitzes) + (hand.cracker is not None) + hand.recracked,
        passed=len(hand.passed),
        no_pick=hand.no_pick,
        picker=_place(hand, hand.picker),
        buried=buried,
        called=NUMBER[called] if called else -1,
        under=under,
        cracker=_place(hand, hand.cracker),
        recracked=hand.recracked,
        recracker=_place(hand, hand.recracker),
        partner_named=hand.recracker not in (None, hand.picker) and not hand.sealed,
        declined=_places(hand, _declined(hand)),
        asking=_places(hand, _yet_to_answer(hand)) & ~_places(hand, you),
        blitzed=_places(hand, [blitz.seat for blitz in hand.blitzes if blitz.seat is not None]),
        pick_blitzed=any(blitz.on == "pick" for blitz in hand.blitzes),
        plays=tuple(map(_number, plays)),
        sizes=tuple(sizes),
        known=_known(view, plays, under),
        barred=_barred(hand, called),
        partner_shows=sum(bits(blitz.cards) for blitz in hand.blitzes if blitz.seat is None),
        picker_keeps=_picker_keeps(hand) if called else 0,
    )


def _number(played: PlayedCard) -> int:
    return UNDER if played.under or played.card is None else NUMBER[played.card]


def _place(hand: HandView, seat: int | None) -> int:
    return -1 if seat is None else hand.order.index(seat)


def _places(hand: HandView, seats: Iterable[int]) -> int:
    return sum({1 << hand.order.index(seat) for seat in seats})


def _declined(hand: HandView) -> list[int]:
    non_passing = hand.order[len(hand.passed) + 1 :]
    if hand.cracker is not None:
        return list(non_passing[: non_passing.index(hand.cracker)])
    if hand.window or hand.phase == "bury":
        return []
    return [seat for seat in non_passing if seat not in hand.asking]


def _yet_to_answer(hand: HandView) -> tuple[int, ...]:
    """An answer already given in secret is as open as one to come."""
    if hand.window or (hand.sealed and hand.asking):
        return hand.order[len(hand.passed) :]
    return hand.asking


def _known(view: SeatView, plays: list[PlayedCard], under: bool) -> tuple[int, ...]:
    hand = view.hand
    piles = [0] * PILES
    for seat, cards in enumerate(hand.hands) if hand.hands else [(view.you, hand.cards)]:
        if cards:
            piles[hand.order.index(seat)] = bits(cards)
    for played in plays:
        piles[hand.order.index(played.seat)] |= 1 << _number(played)
    piles[FACE_DOWN] = bits((hand.blind if hand.picker is None else hand.bury) or ())
    if under:
        picker = len(hand.passed)
        piles[_UNDER_PILE] = bits([hand.under_card] if hand.under_card else [])
        piles[picker] = piles[picker] & ~piles[_UNDER_PILE] | 1 << UNDER
    return tuple(piles)


def _barred(hand: HandView, called: Card | None) -> tuple[int, ...]:
    """For each pile, the cards that cannot have been in it when play began."""
    barred = [0] * PILES
    picker = len(hand.passed)
    pickers_piles = (picker, FACE_DOWN, _UNDER_PILE)

    def bar(cards: Iterable[Card], piles: Iterable[int]) -> None:
        for pile in piles:
            barred[pile] |= bits(cards)

    def confine(cards: Iterable[Card], *piles: int) -> None:
        bar(cards, set(range(PILES)).difference(piles))

    for blitz in hand.blitzes:
        if blitz.seat is not None:
            confine(
                blitz.cards, *pickers_piles if blitz.on == "pick" else [_place(hand, blitz.seat)]
            )
    if called:
        if called != "JD":
            bar([called], pickers_piles)
        if called in JACKS[:-1]:
            confine(JACKS[JACKS.index(called) + 1 :], *pickers_piles)
        if called in FAIL_TENS:
            confine(FAIL_ACES, *pickers_piles)
            confine(["A" + called[1]], picker)
        if hand.called_under:  # so the picker has no fail suit without its ace
            others = [each.card for each in plays_in(hand) if each.seat != hand.picker]
            is_picker = hand.blind is not None
            elsewhere = {called, *others, *(() if is_picker else hand.cards)}
            lacked = [SUIT[ace] for ace in FAIL_ACES if ace in elsewhere]
            bar([card for suit in lacked for card in CARDS_OF[suit]], pickers_piles)
        if hand.cracker is not None:
            bar([called], [_place(hand, hand.cracker)])
        if hand.recracked and hand.recracker is None:
            confine([called], *range(picker + 1, len(hand.order)))
        elif hand.recracker not in (None, hand.picker):
            confine([called], _place(hand, hand.recracker))

    gone = 0
    for cards, led in [
        *[(trick.cards, trick.led) for trick in hand.tricks],
        (hand.trick, hand.led),
    ]:
        for played in cards:
            place, card = _place(hand, played.seat), 1 << _number(played)
            gone |= card
            if led and not played.under and not card & _SUIT_BITS[led]:
                barred[place] |= _SUIT_BITS[led] & ~gone
            if called and called not in JACKS and SUIT[called] == led:
                barred[place] |= bits([called]) & ~gone  # the partner would have played it
    return tuple(barred)


def _picker_keeps(hand: HandView) -> int:
    """After an ordinary call, the suit of the hold card, for as long as it must be held."""
    if not hand.duties or hand.called_under or hand.called is None or hand.picker is None:
        return 0
    suit = SUIT[hand.called]
    has_played = hand.led == suit and any(played.seat == hand.picker for played in hand.trick)
    return 0 if has_played or not hand.card_counts[hand.picker] else _SUIT_BITS[suit]
