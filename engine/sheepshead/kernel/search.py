"""Trying plans on sampled deals, with habit playing each hand out."""

import cython as cy

from sheepshead.kernel.bidding import (
    BLITZ,
    BLITZ_DOUBLE,
    GO_ALONE,
    LEASTER,
    PICK,
    Hunch,
    can_blitz,
    doubling_of,
    may_blitz_double,
)
from sheepshead.kernel.bits import Dice, bit, points_in
from sheepshead.kernel.burying import JACK_OF_DIAMONDS, call_and_bury, declare
from sheepshead.kernel.cardplay import Glance
from sheepshead.kernel.cues import PLAIN, Styles
from sheepshead.kernel.position import Position
from sheepshead.kernel.sampler import BIDS, CARDS, Sampler
from sheepshead.kernel.situation import STAGES, Plan, Situation
from sheepshead.kernel.solver import UNSOLVED, Solver
from sheepshead.kernel.terms import NO_TRICK, Terms

_BIDS = ("", "pass", "pick", "bury", "double", "decline", "leaster", "doubler")
_PASS = cy.declare(cy.int, 1)
_PICK = cy.declare(cy.int, 2)
_BURY = cy.declare(cy.int, 3)
_DOUBLE = cy.declare(cy.int, 4)
_DECLINE = cy.declare(cy.int, 5)
_DOUBLER = cy.declare(cy.int, 7)

_PICKING_STAGE = cy.declare(cy.int, STAGES.index("pick"))

_WARM_UP = cy.declare(cy.int, 150)  # swaps after a restart
_SWAPS = cy.declare(cy.int, 12)  # between deals
_DEALS_A_CHAIN = cy.declare(cy.int, 64)
A_POINT = cy.declare(cy.double, 0.00002)  # breaks ties between plans that pay the same

# By seat × 10 + bid. Each turns a deal's one random number into another, for that bid.
_NERVES = cy.declare(cy.slonglong[50])
_NERVES = [pow(48271, 7 + place, 2**31 - 1) | 1 for place in range(50)]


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
    hunch: Hunch
    dice: Dice
    dealt: Position
    at: Position
    you: cy.int
    asking: cy.int
    deals: cy.int
    stage: cy.int  # of `STAGES`
    edge_counts: cy.double
    nerve: cy.longlong  # below 0, each seat makes its likelier bid
    thrown_in: cy.bint  # by the last seat's choice. The next deal is worth nothing to anyone
    card_styles = cy.declare(cy.sint[5])
    bid_styles = cy.declare(cy.sint[5])

    def __init__(self, situation: Situation, styles: Styles, seed: int) -> None:
        terms: Terms = Terms(situation.rules, situation.forced_pick)
        start: Position = Position(terms)
        start.picker, start.called = situation.picker, situation.called
        start.under, start.duties = situation.under, terms.called_ace and start.called >= 0
        start.sides_shown = start.called < 0 or situation.partner_named
        start.cracker, start.recracked = situation.cracker, situation.recracked
        start.blitzed, start.doublings = situation.blitzed, situation.doublings
        start.pick_blitzed = situation.pick_blitzed
        self.glance, self.hunch, self.dice = Glance(styles), Hunch(styles), Dice(seed)
        self.sampler = Sampler(situation, start, self.glance, self.dice)
        self.dealt, self.at = Position(terms), Position(terms)
        self.you, self.asking, self.deals = situation.you, situation.asking, 0
        self.thrown_in, self.nerve = False, 0
        self.card_styles, self.bid_styles = [PLAIN] * 5, [PLAIN] * 5
        self.stage = STAGES.index(situation.stage)
        # Late in the hand there is little left to search for.
        tricks_left = terms.hand_size - len(situation.plays) // terms.seats
        self.edge_counts = max(0, tricks_left - 3) / (terms.hand_size - 3)

    def payments(self, plans: list[Plan], deals: cy.int) -> list[float]:
        """Each plan's mean payment to the seat, all on the same fresh deals."""
        moves: list[Move] = [Move(plan) for plan in plans]
        move: Move
        _: cy.int
        for _ in range(deals):
            self.deal()
            luck: cy.longlong = self.dice.state
            for move in moves:
                self.dice.state = luck
                self.start(move)
                self.play_out()
                move.total += self.paid(self.you, A_POINT, self._edge(move))
        return [move.total / deals for move in moves]

    def all_payments(self, plan: Plan, deals: int) -> list[float]:
        """One plan's mean payment to each seat."""
        move: Move = Move(plan)
        totals = [0.0] * self.at.seats
        for _ in range(deals):
            self.deal()
            self.start(move)
            self.play_out()
            for seat in range(self.at.seats):
                totals[seat] += self.paid(seat, 0.0, 0)
        return [total / deals for total in totals]

    def sample(self) -> list[int]:
        """A fresh deal: the cards in each pile."""
        self.deal()
        return [self.sampler.piles[pile] for pile in range(7)]

    def solve(self, plan: Plan, solver: Solver) -> tuple[int, list[float]] | None:
        """With every card known: the picking side's points and each payment, under best play.

        None if nobody picks, or if the solver's budget is spent.
        """
        self.deal()
        self.bid_styles, self.nerve = [PLAIN] * 5, -1
        self.start(Move(plan))
        score: cy.int = solver.score(self.at) if self.at.picker >= 0 else UNSOLVED
        if score == UNSOLVED:
            return None
        payments = [self.at.payment_at(seat, score) for seat in range(self.at.seats)]
        return points_in(self.at.face_down) if score == NO_TRICK else min(score, 120), payments

    @cy.cfunc
    @cy.exceptval(-1)
    def deal(self) -> cy.int:
        seat: cy.int
        if not self.deals % _DEALS_A_CHAIN:
            if not self.sampler.restart():
                raise ValueError("No deal of the cards fits this view of the hand.")
            self.sampler.stir(_WARM_UP)
        self.deals += 1
        self.sampler.stir(_SWAPS)
        self.sampler.lay_out(self.dealt)
        for seat in range(self.dealt.seats):
            self.card_styles[seat] = self.sampler.style_of(seat, CARDS)
            self.bid_styles[seat] = self.sampler.style_of(seat, BIDS)
        self.nerve = self.dice.below(1 << 30)
        return 0

    @cy.cfunc
    def start(self, move: Move) -> cy.void:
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
    def _bids(self, seat: cy.int, bid: cy.int) -> cy.bint:
        """Whether the seat makes the bid. On one deal its nerve is the same under every plan."""
        self.hunch.look(self.at, seat, bid, self.at.hands[seat])
        chance: cy.double = self.hunch.chance(self.bid_styles[seat])
        if self.nerve < 0:
            return chance > 0.5
        return chance * 65536 > (self.nerve * _NERVES[seat * 10 + bid] >> 24 & 0xFFFF)

    @cy.cfunc
    def _offer_blind(self, first: cy.int) -> cy.void:
        at: Position = self.at
        seat: cy.int
        for seat in range(first, at.seats):
            if (at.terms.forced_pick and seat == at.seats - 1) or self._bids(seat, PICK):
                self._pick(seat, can_blitz(at.terms, at.hands[seat]) and self._bids(seat, BLITZ))
                return
        if at.terms.chooses:
            self.thrown_in = not self._bids(at.seats - 1, LEASTER)

    @cy.cfunc
    def _pick(self, seat: cy.int, blitz: cy.bint) -> cy.void:
        at: Position = self.at
        at.picker, at.pick_blitzed = seat, blitz
        at.hands[seat] |= at.face_down
        at.doublings += blitz
        at.blitzed |= blitz << seat
        has_partner: cy.bint = at.terms.jack_partner or at.terms.called_ace
        call_and_bury(at, has_partner and self._bids(seat, GO_ALONE))
        self._offer_cracks(-1)

    @cy.cfunc
    def _offer_cracks(self, asking: cy.int) -> cy.void:
        """Ask a set of seats to crack, or to recrack if there has been a crack."""
        at: Position = self.at
        seat: cy.int
        if not at.terms.cracks or at.recracked:
            return
        for seat in range(at.picker, at.seats):
            may: cy.bint = asking & bit(seat) != 0 and at.picks(seat) == (at.cracker >= 0)
            if may and self._bids(seat, doubling_of(at, seat)):
                may = may_blitz_double(at, seat, at.hands[seat])
                self._double(seat, may and self._bids(seat, BLITZ_DOUBLE))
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
    def play_out(self) -> cy.void:
        at: Position = self.at
        if at.picker >= 0 or ((at.terms.leaster or at.terms.moster) and not self.thrown_in):
            while at.hands[at.turn]:
                at.play(self.glance.choose(at, self.card_styles[at.turn], self.dice))

    @cy.cfunc
    def kind_of_game(self) -> cy.int:
        """0 with a partner, 1 alone against four, and 2 with three or four players."""
        return 2 if self.at.seats < 5 else 1 if self.at.partner < 0 else 0

    @cy.cfunc
    def _edge(self, move: Move) -> cy.int:
        """The points by which a side that goes on searching does better than these play-outs."""
        if not self.edge_counts:
            return 0
        stage: cy.int = _PICKING_STAGE if move.bid == _PICK else self.stage
        edge: cy.double = self.glance.styles.edges[stage * 3 + self.kind_of_game()]
        # It is rounded by lot, so that a fraction counts. `int` rounds down only above 0.
        lot: cy.double = (self.nerve & 255) / 256.0
        return int(edge * self.edge_counts + 64 + lot) - 64

    @cy.cfunc
    def paid(self, seat: cy.int, a_point: cy.double, edge: cy.int) -> cy.double:
        """What the finished hand pays the seat, and `a_point` for each point in its favour.

        Its side is credited with `edge` points more than it took.
        """
        at: Position = self.at
        if self.thrown_in:
            return 0.0
        if at.picker < 0:
            return at.payment_unpicked(seat) - a_point * at.points[seat]
        score: cy.int = at.score()
        if NO_TRICK < score < 120:
            score = max(0, min(score + edge if at.picks(seat) else score - edge, 120))
        return at.payment_at(seat, score) + a_point * (score - 60 if at.picks(seat) else 60 - score)
