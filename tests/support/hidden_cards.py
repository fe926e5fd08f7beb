"""Dealing again the cards that one seat cannot see."""

from msgspec.structs import replace

from sheepshead.analysis.knowledge import cards_in, situation_of
from sheepshead.analysis.styles import even_styles
from sheepshead.cards import (
    points_of,
    without,
)
from sheepshead.hand.view import seat_view
from sheepshead.kernel import Search


def deals_like(hand, seat):
    """Endless: other hands in play that the seat cannot tell from this one, however unlikely."""
    view = seat_view(hand, seat)
    search = Search(situation_of(view), even_styles(), 0)
    gone = [each.card for trick in hand.tricks for each in trick.cards]
    under_is_gone = hand.under in (*gone, *(each.card for each in hand.trick))
    gone += [each.card for each in hand.trick]
    while True:
        *piles, face_down, under = map(cards_in, search.sample())
        swap = {hand.under: under[0]} if under else {}
        cards = list(hand.cards)
        for each, pile in zip(hand.order, piles, strict=False):
            cards[each] = without(pile, [card for card in gone if card != hand.under])
            cards[each] += under * (each == hand.picker and not under_is_gone)
        holders = [s for s, pile in zip(hand.order, piles, strict=False) if hand.called in pile]

        def swapped(trick, swap=swap):
            return tuple(replace(each, card=swap.get(each.card, each.card)) for each in trick)

        yield replace(
            hand,
            cards=tuple(cards),
            partner=next((s for s in holders if s != hand.picker), None),
            bury=face_down if hand.bury else (),
            under=swap.get(hand.under),
            trick=swapped(hand.trick),
            tricks=tuple(
                replace(
                    t,
                    cards=swapped(t.cards),
                    points=points_of([c.card for c in swapped(t.cards)]),
                )
                for t in hand.tricks
            ),
        )
