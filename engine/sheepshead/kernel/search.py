"""Trying plans on sampled deals, with habit playing each hand out."""

import cython as cy

from sheepshead.kernel.bidding import (
    JACK_OF_DIAMONDS,
    blitzes,
    call_and_bury,
    declare,
    doubling_mark,
    leaster_margin,
    pick_mark,
    strength,
)
from sheepshead.kernel.bits import Dice, bit, highest, points_in
from sheepshead.kernel.cardplay import CARELESS, CUES, PLAIN, SHARP, Glance, Styles
from sheepshead.kernel.position import Position
from sheepshead.kernel.sampler import Sampler
from sheepshead.kernel.situation import Choice, Plan, Situation, Tried
from sheepshead.kernel.solver import UNSOLVED, Solver
from sheepshead.kernel.terms import NO_TRICK, Terms

_BIDS = ("", "pass", "pick", "bury", "double", "decline", "leaster", "doubler")
_PASS = cy.declare(cy.int, 1)
_PICK = cy.declare(cy.int, 2)
_BURY = cy.declare(cy.int, 3)
_DOUBLE = cy.declare(cy.int, 4)
_DECLINE = cy.declare(cy.int, 5)
_DOUBLER = cy.declare(cy.int, 7)

_WARM_UP = cy.declare(cy.int, 200)  # swaps after a restart
_SWAPS = cy.declare(cy.int, 16)  # between deals
_DEALS_A_CHAIN = cy.declare(cy.int, 64)
_A_POINT = cy.declare(cy.double, 0.00002)  # breaks ties between plans that pay the same


@cy.final
@cy.cclass
class Move:
    """A plan, unpacked."""

    bid: cy.int
    blitz: cy.bint
    called: cy.int
    under: cy.int
    alone: cy.bint
    bury: cy.longlong
    card: cy.int
    total: cy.double

    def __init__(self, plan: Plan) -> None:
        self.bid, self.blitz, self.card = _BIDS.index(plan.bid), plan.blitz, plan.card
        self.called, self.under, self.alone = plan.called, plan.under, plan.alone
        self.bury, self.total = plan.bury, 0.0


@cy.final
@cy.cclass
class Search:
    sampler: Sampler
    glance: Glance
    dice: Dice
    dealt: Position
    at: Position
    you: cy.int
    asking: cy.int
    deals: cy.int
    edge: cy.int
    thrown_in: cy.bint  # by the last seat's choice. The next deal is worth nothing to anyone
    styles = cy.declare(cy.sint[5])
    daring = cy.declare(cy.sint[5])  # strength that each seat adds to its hand when it bids

    def __init__(self, situation: Situation, styles: Styles, seed: int) -> None:
        terms: Terms = Terms(situation.rules, situation.forced_pick)
        start: Position = Position(terms)
        start.picker, start.called = situation.picker, situation.called
        start.under, start.duties = situation.under, terms.called_ace and start.called >= 0
        start.sides_shown = start.called < 0 or situation.partner_named
        start.cracker, start.recracked = situation.cracker, situation.recracked
        start.blitzed, start.doublings = situation.blitzed, situation.doublings
        self.glance, self.dice = Glance(styles), Dice(seed)
        self.sampler = Sampler(situation, start, self.glance, self.dice)
        self.dealt, self.at = Position(terms), Position(terms)
        self.you, self.asking, self.deals = situation.you, situation.asking, 0
        self.thrown_in = False
        self.styles, self.daring = [PLAIN] * 5, [0] * 5
        # A picker who goes on searching takes about a point more than habit for each real choice.
        tricks_left = terms.hand_size - len(situation.plays) // terms.seats
        self.edge = max(0, min(tricks_left - 3, 4)) + (situation.picker < 0)

    def payments(self, plans: list[Plan], deals: cy.int) -> list[float]:
        """Each plan's mean payment to the seat, all on the same fresh deals."""
        moves: list[Move] = [Move(plan) for plan in plans]
        move: Move
        _: cy.int
        for _ in range(deals):
            self._deal()
            luck: cy.longlong = self.dice.state
            for move in moves:
                self.dice.state = luck
                self._start(move)
                self._play_out()
                move.total += self._paid(self.you, _A_POINT, self.edge)
        return [move.total / deals for move in moves]

    def all_payments(self, plan: Plan, deals: int) -> list[float]:
        """One plan's mean payment to each seat."""
        move: Move = Move(plan)
        totals = [0.0] * self.at.seats
        for _ in range(deals):
            self._deal()
            self._start(move)
            self._play_out()
            for seat in range(self.at.seats):
                totals[seat] += self._paid(seat, 0.0, 0)
        return [total / deals for total in totals]

    def sample(self) -> list[int]:
        """A fresh deal: the cards in each pile."""
        self._deal()
        return [self.sampler.piles[pile] for pile in range(7)]

    def solve(self, plan: Plan, solver: Solver) -> tuple[int, list[float]] | None:
        """With every card known: the picking side's points and each payment, under best play.

        None if nobody picks, or if the solver's budget is spent.
        """
        self._deal()
        self.styles, self.daring = [PLAIN] * 5, [0] * 5
        self._start(Move(plan))
        score: cy.int = solver.score(self.at) if self.at.picker >= 0 else UNSOLVED
        if score == UNSOLVED:
            return None
        payments = [self.at.payment_at(seat, score) for seat in range(self.at.seats)]
        return points_in(self.at.face_down) if score == NO_TRICK else min(score, 120), payments

    def rehearse(self, styles: list[int], script: list[int]) -> list[Choice]:
        """Play a deal out, by the script while it lasts, and list the choices met on the way."""
        self._deal()
        self.styles = styles
        at: Position = self.dealt
        choices = []
        cards = iter(script)
        while at.hands[at.turn]:
            legal: cy.longlong = at.playable(at.turn, at.led)
            style: cy.int = self.styles[at.turn] if self.dice.below(20) else CARELESS
            card: cy.int = next(cards, self.glance.choose(at, style, self.dice))
            if legal & (legal - 1):
                choices.append(Choice(at.turn, card, self._try_each(legal)))
            at.play(card)
        return choices

    @cy.cfunc
    def _try_each(self, legal: cy.longlong) -> list[Tried]:
        self.glance.look(self.dealt, legal)
        cues = [self.glance.cues[place] for place in range(self.glance.size * CUES)]
        tried: list[Tried] = []
        while legal:
            self.at.become(self.dealt)
            self.at.play(highest(legal))
            first: cy.int = len(tried) * CUES
            self._play_out()
            paid: cy.double = self._paid(self.dealt.turn, _A_POINT, 0)
            tried.append(Tried(highest(legal), cues[first : first + CUES], paid))
            legal &= legal - 1
        return tried

    @cy.cfunc
    @cy.exceptval(-1)
    def _deal(self) -> cy.int:
        seat: cy.int
        if not self.deals % _DEALS_A_CHAIN:
            if not self.sampler.restart():
                raise ValueError("No deal of the cards fits this view of the hand.")
            self.sampler.stir(_WARM_UP)
        self.deals += 1
        self.sampler.stir(_SWAPS)
        self.sampler.lay_out(self.dealt)
        for seat in range(self.dealt.seats):
            self.styles[seat] = self.sampler.style_of(seat)
            self.daring[seat] = self.dice.below(7) - self.dice.below(7)
            if self.styles[seat] == SHARP and seat != self.you:
                self.daring[seat] *= 3
            elif self.styles[seat] == CARELESS:
                self.daring[seat] = 100 if self.dice.below(2) else -100
        return 0

    @cy.cfunc
    def _start(self, move: Move) -> cy.void:
        """Make the move on a copy of the deal, and finish the bidding."""
        at: Position = self.at
        at.become(self.dealt)
        self.thrown_in = move.bid == _DOUBLER
        if move.bid == _PASS:
            self._offer_blind(self.you + 1)
        elif move.bid == _PICK:
            self._pick(self.you, move.blitz)
        elif move.bid == _BURY:
            by_default: cy.bint = move.called < 0 and at.terms.jack_partner and not move.alone
            declare(at, JACK_OF_DIAMONDS if by_default else move.called, move.under, move.bury)
            self._offer_cracks(-1)
        elif move.bid == _DOUBLE:
            self._double(self.you, move.blitz)
            self._offer_cracks(-1)
        elif move.bid == _DECLINE:
            self._offer_cracks(self.asking)
        if move.card >= 0:
            at.play(move.card)

    @cy.cfunc
    def _offer_blind(self, first: cy.int) -> cy.void:
        at: Position = self.at
        seat: cy.int
        for seat in range(first, at.seats):
            held: cy.longlong = at.hands[seat]
            margin: cy.int = strength(held) + self.daring[seat] - pick_mark(at.terms, seat, held)
            if margin >= 0 or (at.terms.forced_pick and seat == at.seats - 1):
                self._pick(seat, blitzes(at, seat, margin))
                return
        if at.terms.chooses:
            self.thrown_in = leaster_margin(at.terms, at.hands[at.seats - 1]) < 0

    @cy.cfunc
    def _pick(self, seat: cy.int, blitz: cy.bint) -> cy.void:
        at: Position = self.at
        at.picker = seat
        at.hands[seat] |= at.face_down
        at.doublings += blitz
        at.blitzed |= blitz << seat
        call_and_bury(at)
        self._offer_cracks(-1)

    @cy.cfunc
    def _offer_cracks(self, asking: cy.int) -> cy.void:
        """Ask a set of seats to crack, or to recrack if there has been a crack."""
        at: Position = self.at
        seat: cy.int
        if not at.terms.cracks or at.recracked:
            return
        for seat in range(at.picker, at.seats):
            if asking & bit(seat) and at.picks(seat) == (at.cracker >= 0):
                margin: cy.int = strength(at.hands[seat]) - doubling_mark(at, seat)
                margin += self.daring[seat]
                if margin >= 0:
                    allowed: cy.bint = seat != at.picker or at.terms.picker_blitzes_back
                    self._double(seat, allowed and blitzes(at, seat, margin))
                    self._offer_cracks(-1)
                    return

    @cy.cfunc
    def _double(self, seat: cy.int, blitz: cy.bint) -> cy.void:
        at: Position = self.at
        if at.cracker < 0:
            at.cracker = seat
        else:
            at.recracked = True
        at.doublings += 1 + blitz
        at.blitzed |= blitz << seat

    @cy.cfunc
    def _play_out(self) -> cy.void:
        at: Position = self.at
        if at.picker >= 0 or ((at.terms.leaster or at.terms.moster) and not self.thrown_in):
            while at.hands[at.turn]:
                at.play(self.glance.choose(at, self.styles[at.turn], self.dice))

    @cy.cfunc
    def _paid(self, seat: cy.int, a_point: cy.double, edge: cy.int) -> cy.double:
        """What the finished hand pays the seat, and `a_point` for each point in its favour.

        As the picker, it is credited with `edge` points more than it took.
        """
        at: Position = self.at
        if self.thrown_in:
            return 0.0
        if at.picker < 0:
            return at.payment_unpicked(seat) - a_point * at.points[seat]
        score: cy.int = at.score()
        if seat == at.picker and NO_TRICK < score < 120:
            score = min(score + edge, 120)
        return at.payment_at(seat, score) + a_point * (score - 60 if at.picks(seat) else 60 - score)
