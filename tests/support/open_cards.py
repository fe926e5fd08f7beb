"""What is so after an action, judged with the cards open.

What is sure is checked on the real deal and on others that fit the view. What is possible needs a
deal in which it is so.
"""

from functools import cached_property
from itertools import islice
from random import Random

from sheepshead.bots.club import club_bot
from sheepshead.bots.random import random_bot
from sheepshead.cards import (
    SUIT,
    TRUMP,
    points_of,
    without,
)
from sheepshead.hand.decide import act, legal_actions
from sheepshead.hand.settle import settle
from sheepshead.hand.tricks import playable, winning_card
from sheepshead.selfplay import play_out
from tests.support.hidden_cards import deals_like

SURE, WITNESS = 6, 3000


class Case:
    """An action of the seat on turn, with all the cards known."""

    def __init__(self, hand, action):
        self.hand, self.action, self.me, self.card = hand, action, hand.turn, action.card
        self.held = without(hand.cards[self.me], (hand.under, action.under))
        self.bury = action.cards
        self.cards = [each.card for each in legal_actions(hand, self.me) if each.type == "play"]

    @cached_property
    def after(self):
        return act(self.hand, self.me, self.action)

    @property
    def later(self):
        order = self.hand.order * 2
        first = order.index(self.me) + 1
        return order[first : first + len(self.hand.order) - len(self.hand.trick) - 1]

    @property
    def pot(self):
        seen = [each.card for each in self.hand.trick if each.card != self.hand.under]
        mine = self.hand.under and self.me == self.hand.picker
        return points_of(
            [self.card, *(each.card for each in self.hand.trick)] if mine else [self.card, *seen]
        )

    def holder(self, *more):
        hand = self.hand
        seats = {each.card: each.seat for each in hand.trick} | {card: seat for seat, card in more}
        led = hand.led or SUIT[hand.called if self.card == hand.under else self.card]
        return seats[
            winning_card(list(seats), led, hand.under, hand.called if hand.duties else None)
        ]

    @property
    def takes(self):
        return self.holder((self.me, self.card)) == self.me

    def friend(self, seat):
        side = (self.hand.picker, self.hand.partner)
        return (seat in side) == (self.me in side)

    def beaters(self, *, friend=None):
        """The later seats with a legal card that would take the trick."""
        return [
            seat
            for seat in self.later
            if friend in (None, self.friend(seat))
            for card in playable(self.after, seat)
            if card != self.hand.under and self.holder((self.me, self.card), (seat, card)) == seat
            if SUIT[card] in (self.after.led, TRUMP)
        ]

    def others_hold(self, cards):
        hand = self.hand
        return any({*hand.cards[s]} - {hand.under} & {*cards} for s in hand.order if s != self.me)

    def wins_anyhow(self):
        rng = Random(0)
        bots = [club_bot if seat == self.me else random_bot for seat in range(7)]
        ends = (play_out(self.after, bots, rng) for _ in range(4))
        return all(
            settle(end).payments[self.hand.picker] * (self.friend(self.hand.picker) - 0.5) > 0
            for end in ends
        )

    def deals(self):
        yield self
        yield from (Case(other, self.action) for other in deals_like(self.hand, self.me))

    def surely(self, fact):
        return all(map(fact, islice(self.deals(), SURE)))

    def maybe(self, fact):
        return any(map(fact, islice(self.deals(), WITNESS)))
