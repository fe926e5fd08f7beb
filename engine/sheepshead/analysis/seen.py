"""What a seat has seen of the play, before any deduction or guess."""

from functools import cached_property

from sheepshead.cards import DECK, Cards
from sheepshead.hand.view import SeatView, plays_in


class Seen:
    """For the seat on turn."""

    def __init__(self, view: SeatView) -> None:
        hand = self.hand = view.hand
        self.view, self.rules, self.me = view, view.rules, view.you
        self.picking = self.me in (hand.picker, hand.partner)
        self.called = hand.called if hand.duties else None  # until its suit has been led
        self.others = [seat for seat in hand.order if seat != self.me]
        turn = hand.order.index(self.me) + 1
        self.later = (hand.order * 2)[turn : turn + len(self.others) - len(hand.trick)]
        seen = {*hand.cards, *(hand.bury or ()), *[each.card for each in plays_in(hand)]}
        self.unseen = [card for card in DECK if card not in seen and card != hand.under_card]

    @cached_property
    def playable(self) -> Cards:
        return tuple(each.card for each in self.view.legal_actions if each.type == "play")

    @cached_property
    def needs_a_trick(self) -> bool:
        """To be able to win a leaster."""
        is_needed = self.hand.no_pick == "leaster" and self.rules.leaster_needs_trick
        return is_needed and all(trick.winner != self.me for trick in self.hand.tricks)
