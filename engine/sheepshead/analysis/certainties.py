"""What a seat can be sure of in the play, whichever way the hidden cards lie."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import product
from typing import TypeAlias

from sheepshead.analysis.knowledge import FACE_DOWN, NUMBER, UNDER, cards_in, situation_of
from sheepshead.analysis.seen import Seen
from sheepshead.analysis.styles import even_styles
from sheepshead.cards import CARDS_OF, POINTS, SUIT, TRUMP, Card, Suit, of_suit, points_of
from sheepshead.hand.calling import FAIL_ACES
from sheepshead.hand.payment import ALL_POINTS, WINNING_POINTS
from sheepshead.hand.tricks import winning_card
from sheepshead.kernel import Ending, Search
from sheepshead.kernel.situation import Situation

_Confined: TypeAlias = tuple[Iterable[Card], int]
"""Some cards, and the only piles that they can be in, as bits."""


class Certainties(Seen):
    """Much hangs on who the partner is, so that is often a parameter."""

    @cached_property
    def partners(self) -> list[int | None]:
        """All who may be the partner. None is a picker who is alone."""
        hand = self.hand
        if hand.partner_status != "unknown":
            return [hand.partner]
        seats = [seat for seat in self.others if seat != hand.picker]
        return [seat for seat in (*seats, None) if self._fits(seat)]

    def is_friend(self, seat: int, partner: int | None) -> bool:
        side = (self.hand.picker, partner)
        return seat == self.me or (self.hand.picker is not None and (seat in side) == self.picking)

    def friendship(self, seat: int) -> bool | None:
        """None if it could be either."""
        answers = {self.is_friend(seat, partner) for partner in self.partners}
        return answers.pop() if len(answers) == 1 else None

    def may_hold(self, seat: int, cards: Iterable[Card], partner: int | None) -> bool:
        """Whether the seat may have any of them."""
        return any(self._fits(partner, seat, card) for card in cards if card in self.unseen)

    def foe_may_hold(self, cards: Iterable[Card]) -> bool:
        cards = tuple(cards)
        return any(
            self.may_hold(seat, cards, partner)
            for partner in self.partners
            for seat in self.others
            if not self.is_friend(seat, partner)
        )

    def led(self, card: Card) -> Suit:
        hand = self.hand
        return hand.led or SUIT[hand.called if card == hand.under_card and hand.called else card]

    def pot_with(self, card: Card) -> int:
        return points_of([card, *[each.card for each in self.hand.trick if each.card]])

    def best_after(self, card: Card) -> tuple[int, Card]:
        """Who has the trick once the card is played, and with what: "" for an under card."""
        hand, led = self.hand, self.led(card)
        seats = {each.card: each.seat for each in hand.trick if each.card and not each.under}
        seats |= {card: self.me} if card and card != hand.under_card else {}
        cards = [each for each in seats if SUIT[each] in (led, TRUMP)]
        best = winning_card(cards, led, None, self.called) if cards else ""
        return seats.get(best, hand.trick[0].seat if hand.trick else self.me), best

    def beaters(self, card: Card, partner: int | None) -> Iterator[int]:
        """The seats still to play that may be able to take the trick, after this card."""
        led, (_, best) = self.led(card), self.best_after(card)
        better = [
            each
            for each in self.unseen
            if SUIT[each] in (led, TRUMP)
            and (not best or winning_card((best, each), led, None, self.called) == each)
        ]
        for seat in self.later:
            if any(self._may_play(seat, each, led, partner) for each in better):
                yield seat

    def may_be_beaten(self, card: Card, *, by_friend: bool | None = None) -> bool:
        return any(
            by_friend in (None, self.is_friend(seat, partner))
            for partner in self.partners
            for seat in self.beaters(card, partner)
        )

    def may_be_trumped(self, card: Card, *, by_friend: bool) -> bool:
        """For a trick that is led in a fail suit."""
        return any(
            self._may_play(seat, trump, self.led(card), partner)
            for partner in self.partners
            for seat in self.later
            if self.is_friend(seat, partner) == by_friend
            for trump in of_suit(self.unseen, TRUMP)
        )

    def is_safe(self, card: Card, partner: int | None) -> bool:
        """Whether the seat's side takes the trick after this card, whatever the rest play."""
        holder, _ = self.best_after(card)
        return self.is_friend(holder, partner) and all(
            self.is_friend(seat, partner) for seat in self.beaters(card, partner)
        )

    def draws_the_pickers_last_trump(self, card: Card) -> bool:
        """Whether a partner's lead would, if the picker has the one trump that is out."""
        hand, out = self.hand, of_suit(self.unseen, TRUMP)
        if self.me != hand.partner or hand.picker is None or hand.trick or SUIT[card] != TRUMP:
            return False
        return len(out) == 1 and self.may_hold(hand.picker, out, hand.partner)

    def wins(self, card: Card) -> bool:
        """Whether the side is then sure of the hand, whatever the others hold and play."""
        if self.wins_by_count(card):
            return True
        if len(self.hand.cards) == 2 and card not in self._counted_out:
            number = UNDER if card == self.hand.under_card else NUMBER[card]
            self._counted_out[card] = self._ending.is_won_by(number)
        return self._counted_out.get(card, False)

    def wins_by_count(self, card: Card) -> bool:
        """By this trick, and the seat's own winners."""
        hand, out = self.hand, of_suit(self.unseen, TRUMP)
        held = [each for each in hand.cards if each not in (card, hand.under_card)]
        tops = [each for each in of_suit(held, TRUMP) if not self._unseen_above(each)]
        # With the lead, and no trump left against them, the best fail cards win too.
        run = [each for each in held if SUIT[each] == TRUMP or not self._unseen_above(each)]
        run = run if len(out) <= len(tops) else tops
        pot = self.pot_with(card)
        need = WINNING_POINTS if self.picking else ALL_POINTS + 1 - WINNING_POINTS
        at_best = pot + self._least_with(run, len(self.later))
        if sum(hand.points) + at_best < need:  # as it often is, so spare the deductions
            return False
        for partner in self.partners:
            short = need - sum([hand.points[s] for s in hand.order if self.is_friend(s, partner)])
            if self._least_with(tops, 0) >= short:
                continue
            if at_best < short or not self.is_safe(card, partner):
                return False
            leads = self.best_after(card)[0] == self.me and not [*self.beaters(card, partner)]
            if not leads and pot + self._least_with(tops, len(self.later)) < short:
                return False
        return True

    def _least_with(self, winners: list[Card], cards_to_come: int) -> int:
        """The fewest points that these bring the side, with any bury and some more unseen cards."""
        cards_to_come += len(winners) * len(self.others)
        cards_to_come += self.rules.blind_size * (self.picking and not self.hand.bury)
        cheapest = sorted(map(POINTS.__getitem__, self.unseen))[:cards_to_come]
        return points_of([*winners, *(self.hand.bury or ())]) + sum(cheapest)

    def _unseen_above(self, card: Card) -> list[Card]:
        suit = of_suit(self.unseen, SUIT[card])
        return [each for each in suit if NUMBER[each] < NUMBER[card] or each == self.called]

    def _may_play(self, seat: int, card: Card, led: Suit, partner: int | None) -> bool:
        if self.called and led == SUIT[self.called]:
            if seat == partner:
                return card == self.called
            if seat == self.hand.picker and (self.hand.called_under or SUIT[card] != led):
                return False
            if seat == self.hand.picker and self.called[0] == "T":
                return card[0] == "A"
        return self._fits(partner, seat, card, None if SUIT[card] == led else led)

    def _fits(
        self, partner: int | None, seat: int = -1, card: Card = "", out_of: Suit | None = None
    ) -> bool:
        """Whether the hidden cards can lie so, with the seat holding the card and out of a suit."""
        hand, situation = self.hand, self._situation
        facts: list[_Confined] = []
        if hand.called and partner is None:
            facts.append(([hand.called], 1 << situation.picker | 1 << FACE_DOWN))
        elif hand.called and partner is not None:
            place = hand.order.index(partner)
            if situation.partner_shows & (sum(situation.known) - situation.known[place]):
                return False  # another seat has played a card of the unnamed partner's blitz
            facts.append(([hand.called, *cards_in(situation.partner_shows)], 1 << place))
        if card:
            facts.append(([card], 1 << hand.order.index(seat)))
        if out_of:
            facts.append((CARDS_OF[out_of], ~(1 << hand.order.index(seat))))
        for choices in product(*self._what_the_call_proves):
            homes = dict(self._homes)
            for cards, piles in (*facts, *choices):
                homes |= {each: homes[each] & piles for each in homes.keys() & cards}
            if _can_be_dealt(homes.values(), self._room):
                return True
        return False

    @cached_property
    def _what_the_call_proves(self) -> list[list[_Confined]]:
        """One of each list is so."""
        situation = self._situation
        proved: list[list[_Confined]] = []
        if situation.picker < 0 or self.me == self.hand.picker:
            return []
        in_hand = 1 << situation.picker
        if holds := self._homes.keys() & cards_in(situation.picker_keeps):
            proved.append([((each,), in_hand) for each in holds])
        anywhere = in_hand | -1 << FACE_DOWN  # the bury and the under card too
        for ace in self._homes.keys() & FAIL_ACES if situation.under else ():
            proved.append([((ace,), anywhere), (CARDS_OF[SUIT[ace]], ~anywhere)])
        return proved

    @cached_property
    def _situation(self) -> Situation:
        return situation_of(self.view)

    @cached_property
    def _counted_out(self) -> dict[Card, bool]:
        """Kept, since it can take a tenth of a second, and the coach asks for every option."""
        return {}

    @cached_property
    def _ending(self) -> Ending:
        return Ending(Search(self._situation, even_styles(), 0))

    @cached_property
    def _room(self) -> list[int]:
        """How many hidden cards each pile has."""
        sizes = zip(self._situation.sizes, self._situation.known, strict=True)
        return [size - known.bit_count() for size, known in sizes]

    @cached_property
    def _homes(self) -> dict[Card, int]:
        """The piles in which each hidden card may be, as bits."""
        barred, piles = self._situation.barred, [n for n, room in enumerate(self._room) if room]
        return {
            card: sum([1 << pile for pile in piles if not barred[pile] >> NUMBER[card] & 1])
            for card in self.unseen
        }


def _can_be_dealt(homes: Iterable[int], room: list[int]) -> bool:
    """By Hall's theorem they can, unless some piles are the only homes of more than they hold."""
    counts, unions = Counter(homes), {0}
    for each in counts:
        unions |= {union | each for union in unions}
    return all(
        sum([count for each, count in counts.items() if not each & ~union])
        <= sum([size for pile, size in enumerate(room) if union >> pile & 1])
        for union in unions
    )
