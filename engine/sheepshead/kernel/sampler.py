"""Dealing the hidden cards so that they fit what everyone has done.

A Metropolis chain swaps two hidden cards at a time. It never breaks a certainty, such as a suit
that a seat has shown out of. Beyond that it favours deals in which each seat's bids and cards
make sense for some style of player. One style is careless, so odd play rules nothing out.
"""

import cython as cy

from sheepshead.kernel.bidding import (
    BLITZ_DOUBLE,
    BLITZ_SEEN,
    GO_ALONE,
    LEASTER,
    PICK,
    PICK_SEEN,
    Hunch,
    can_blitz,
    doubling_of,
    may_blitz_double,
)
from sheepshead.kernel.bits import (
    ALL_CARDS,
    SUIT_CARDS,
    UNDER,
    Dice,
    bit,
    count,
    highest,
    points_in,
)
from sheepshead.kernel.burying import JACK_OF_DIAMONDS, ace_of, bury_chance
from sheepshead.kernel.cardplay import Glance
from sheepshead.kernel.cues import PLAIN, SHARP, WILD
from sheepshead.kernel.position import Position
from sheepshead.kernel.situation import Situation

_FACE_DOWN = cy.declare(cy.int, 5)
_UNDER_PILE = cy.declare(cy.int, 6)

# Where each kind of style starts, in a row of `fit`.
BIDS = cy.declare(cy.int, 0)
CARDS = cy.declare(cy.int, 3)

_SLIP = cy.declare(cy.double, 0.03)  # how often anyone plays or buries a card for no reason
_WHIM = cy.declare(cy.double, 0.001)  # and bids for none
_PATIENCE = cy.declare(cy.int, 1000000)


@cy.final
@cy.cclass
class Sampler:
    now: Position
    before: list[Position]  # the table before each card, which the chain fills with one hand
    glance: Glance
    hunch: Hunch
    dice: Dice

    you: cy.int
    passed: cy.int
    chose_leaster: cy.bint
    picked_up: cy.longlong  # what the picker is known to have found in the blind
    buried: cy.bint
    declined: cy.int
    asking: cy.int
    recracker: cy.int
    partner_shows: cy.longlong
    picker_keeps: cy.longlong
    barred = cy.declare(cy.slonglong[7])
    plays = cy.declare(cy.sint[50])  # by seat × 10: which of `before` were its turns
    cards_played = cy.declare(cy.sint[32])
    turns = cy.declare(cy.sint[5])

    piles = cy.declare(cy.slonglong[7])  # as they lay before the first lead
    hidden: cy.int
    loose = cy.declare(cy.sint[32])  # the hidden cards
    homes = cy.declare(cy.sint[32])  # and the pile that each is in
    # by seat × 6 + `BIDS` or `CARDS` + style; the last two rows are for trials
    fit = cy.declare(cy.double[42])  # type: ignore[misc, valid-type]

    def __init__(self, situation: Situation, start: Position, glance: Glance, dice: Dice) -> None:
        self.glance, self.hunch, self.dice = glance, Hunch(glance.styles), dice
        self.you, self.passed, self.buried = situation.you, situation.passed, situation.buried
        self.chose_leaster = start.terms.chooses and situation.no_pick == "leaster"
        called_up: cy.bint = 0 <= start.called < JACK_OF_DIAMONDS
        self.picked_up = 0
        if called_up and not start.terms.calls_up_dealt:
            self.picked_up = bit(JACK_OF_DIAMONDS)
        self.declined, self.asking = situation.declined, situation.asking
        self.recracker = situation.recracker
        self.partner_shows, self.picker_keeps = situation.partner_shows, situation.picker_keeps
        self.barred, self.piles = list(situation.barred), list(situation.known)
        if not cy.compiled:
            self.plays, self.cards_played, self.turns = [0] * 50, [0] * 32, [0] * 5
            self.loose, self.homes, self.fit = [0] * 32, [0] * 32, [0.0] * 42

        self.now, self.before = start, []
        for step, card in enumerate(situation.plays):
            table: Position = Position(start.terms)
            table.become(start)
            self.before.append(table)
            self.plays[start.turn * 10 + self.turns[start.turn]] = step
            self.turns[start.turn] += 1
            self.cards_played[step] = card
            start.play(card)

        unseen: cy.longlong = ALL_CARDS & ~sum(situation.known)
        self.hidden = 0
        for pile, size in enumerate(situation.sizes):
            for _ in range(size - count(self.piles[pile])):
                self.loose[self.hidden], self.homes[self.hidden] = highest(unseen), pile
                self.piles[pile] |= unseen & -unseen
                unseen &= unseen - 1
                self.hidden += 1

    @cy.cfunc
    def restart(self) -> cy.bint:
        """Shuffle, then mend what breaks a certainty. False if no deal fits."""
        one: cy.int
        other: cy.int
        for one in range(1, self.hidden):
            self._swap(one, self.dice.below(one + 1))
        faults: cy.int = self.all_faults()
        tries: cy.int = 0
        while faults:
            tries += 1
            if tries > _PATIENCE or not self.hidden:
                return False
            one, other = self.dice.below(self.hidden), self.dice.below(self.hidden)
            self._swap(one, other)
            after: cy.int = self.all_faults()
            if after <= faults or not self.dice.below(200):
                faults = after
            else:
                self._swap(one, other)
        for one in range(self.now.seats):
            self._judge(one, one)
        return True

    @cy.cfunc
    def stir(self, swaps: cy.int) -> cy.void:
        _: cy.int
        for _ in range(swaps if self.hidden else 0):
            one: cy.int = self.dice.below(self.hidden)
            other: cy.int = self.dice.below(self.hidden)
            here: cy.int = self.homes[one]
            there: cy.int = self.homes[other]
            if (
                here != there
                and not self.barred[there] & bit(self.loose[one])
                and not self.barred[here] & bit(self.loose[other])
            ):
                self._swap(one, other)
                if not self._accepts(self._owner(here), self._owner(there)):
                    self._swap(one, other)

    @cy.cfunc
    def lay_out(self, at: Position) -> cy.void:
        """Make `at` the table as it is now, under the chain's present deal."""
        seat: cy.int
        at.become(self.now)
        for seat in range(at.seats):
            at.hands[seat] = self.piles[seat]
        at.find_partner()
        for seat in range(at.seats):
            at.hands[seat] &= ~at.gone
        at.face_down = self.piles[_FACE_DOWN]
        at.under_points = points_in(self.piles[_UNDER_PILE])

    @cy.cfunc
    def style_of(self, seat: cy.int, of: cy.int) -> cy.int:
        """Draw a style for the seat's `BIDS` or `CARDS`, by how well each explains them."""
        if seat == self.you:
            return SHARP
        first: cy.int = seat * 6 + of
        draw: cy.double = self.dice.fraction() * self._sum_from(first) - self.fit[first + PLAIN]
        return PLAIN if draw < 0 else SHARP if draw < self.fit[first + SHARP] else WILD

    @cy.cfunc
    @cy.inline
    def _swap(self, one: cy.int, other: cy.int) -> cy.void:
        both: cy.longlong = bit(self.loose[one]) ^ bit(self.loose[other])
        self.piles[self.homes[one]] ^= both
        self.piles[self.homes[other]] ^= both
        self.homes[one], self.homes[other] = self.homes[other], self.homes[one]

    @cy.cfunc
    @cy.inline
    def _owner(self, pile: cy.int) -> cy.int:
        return pile if pile < _FACE_DOWN else self.now.picker

    @cy.cfunc
    @cy.inline
    def _fit_of(self, row: cy.int) -> cy.double:
        return self._sum_from(row * 6 + BIDS) * self._sum_from(row * 6 + CARDS)

    @cy.cfunc
    @cy.inline
    def _sum_from(self, first: cy.int) -> cy.double:
        return self.fit[first] + self.fit[first + 1] + self.fit[first + 2]

    @cy.cfunc
    def _accepts(self, one: cy.int, other: cy.int) -> cy.bint:
        """Whether to keep a swap between two seats. What a seat does depends on its cards alone."""
        style: cy.int
        if one < other:
            one, other = other, one
        if one == other:
            other = -1
        if self._faults(one) or (other >= 0 and self._faults(other)):
            return False
        self._judge(one, 5)
        gain: cy.double = self._fit_of(5) / self._fit_of(one)
        if other >= 0:
            self._judge(other, 6)
            gain *= self._fit_of(6) / self._fit_of(other)
        if gain < 1 and self.dice.fraction() >= gain:
            return False
        for style in range(6):
            self.fit[one * 6 + style] = self.fit[30 + style]
            if other >= 0:
                self.fit[other * 6 + style] = self.fit[36 + style]
        return True

    @cy.cfunc
    def all_faults(self) -> cy.int:
        pile: cy.int
        total: cy.int = 0
        for pile in range(7):
            total += count(self.piles[pile] & self.barred[pile])
            if pile < self.now.seats:
                total += self._faults(pile)
        return total

    @cy.cfunc
    def _faults(self, seat: cy.int) -> cy.int:
        """How many certainties about several cards at once the seat's hand breaks."""
        held: cy.longlong = self.piles[seat]
        faults: cy.int
        if seat != self.now.picker:
            faults = count(self.partner_shows & ~held) if self._is_partner(seat) else 0
            return faults + (held & self.now.terms.saving == 0)
        faults = self.picker_keeps != 0 and not held & ~self.now.gone & self.picker_keeps
        held |= self.piles[_FACE_DOWN] | self.piles[_UNDER_PILE]
        faults += held & ~self.picked_up & self.now.terms.saving == 0
        suit: cy.int
        if self.now.under:  # so there was no ordinary call
            for suit in range(1, 4):
                if not held & ace_of(suit):
                    faults += count(held & SUIT_CARDS[suit])
        return faults

    @cy.cfunc
    @cy.inline
    def _is_partner(self, seat: cy.int) -> cy.bint:
        return self.now.called >= 0 and self.piles[seat] & bit(self.now.called) != 0

    @cy.cfunc
    def _judge(self, seat: cy.int, row: cy.int) -> cy.void:
        """Set a row of `fit` to how likely each style is to have done all that the seat did."""
        now: Position = self.now
        other: cy.int
        for other in range(6):
            self.fit[row * 6 + other] = self.glance.styles.shares[other]
        if seat == self.you or not self.hidden:
            return
        now.partner, now.face_down = -1, self.piles[_FACE_DOWN]
        for other in range(now.seats):
            if other != now.picker and self._is_partner(other):
                now.partner = other
        if seat < self.passed:
            self._weigh_bid(row, seat, PICK, self.piles[seat], False)
            if self.chose_leaster and seat == self.passed - 1:
                self._weigh_bid(row, seat, LEASTER, self.piles[seat], True)
        elif seat == now.picker:
            self._judge_picker(row)
        if seat >= self.passed and self.buried and now.terms.cracks:
            self._judge_doubling(seat, row)
        self._judge_cards(seat, row)

    @cy.cfunc
    def _weigh_bid(
        self, row: cy.int, seat: cy.int, bid: cy.int, held: cy.longlong, made: cy.bint
    ) -> cy.void:
        style: cy.int
        self.hunch.look(self.now, seat, bid, held)
        for style in range(3):
            chance: cy.double = self.hunch.chance(style)
            self.fit[row * 6 + BIDS + style] *= _WHIM + (chance if made else 1 - chance)

    @cy.cfunc
    def _judge_picker(self, row: cy.int) -> cy.void:
        now: Position = self.now
        picker: cy.int = now.picker
        bury: cy.longlong = self.piles[_FACE_DOWN]
        held: cy.longlong = (self.piles[picker] & ~bit(UNDER)) | bury
        whole: cy.longlong = held | self.piles[_UNDER_PILE]
        if not (now.terms.forced_pick and picker == now.seats - 1):
            self._weigh_bid(row, picker, PICK_SEEN, whole, True)
        if can_blitz(now.terms, whole):
            self._weigh_bid(row, picker, BLITZ_SEEN, whole, now.pick_blitzed)
        if not self.buried:
            return
        if now.terms.jack_partner or now.terms.called_ace:
            self._weigh_bid(row, picker, GO_ALONE, whole, now.called < 0)
        anyhow: cy.double = 1 / 330.0 if now.seats == 4 else 2.0 / count(held) / (count(held) - 1)
        usual: cy.double = bury_chance(held, bury, now.called if now.duties else -1)
        self.fit[row * 6 + CARDS + PLAIN] *= usual + _SLIP * (anyhow - usual)
        self.fit[row * 6 + CARDS + SHARP] *= usual + _SLIP * (anyhow - usual)
        self.fit[row * 6 + CARDS + WILD] *= anyhow

    @cy.cfunc
    def _judge_doubling(self, seat: cy.int, row: cy.int) -> cy.void:
        now: Position = self.now
        held: cy.longlong = self.piles[seat]
        doubled: cy.bint
        if not now.picks(seat):
            doubled = seat == now.cracker
            if not doubled and not self.declined >> seat & 1:
                return
        elif now.recracked:
            doubled = seat == self.recracker or (self.recracker < 0 and seat == now.partner)
            if not doubled:
                return
        elif now.cracker >= 0 and not self.asking >> seat & 1:
            doubled = False
        else:
            return
        self._weigh_bid(row, seat, doubling_of(now, seat), held, doubled)
        if doubled and may_blitz_double(now, seat, held):
            unnamed: cy.bint = seat == now.partner and self.partner_shows != 0
            self._weigh_bid(row, seat, BLITZ_DOUBLE, held, unnamed or now.blitzed >> seat & 1)

    @cy.cfunc
    def _judge_cards(self, seat: cy.int, row: cy.int) -> cy.void:
        turn: cy.int
        for turn in range(self.turns[seat]):
            step: cy.int = self.plays[seat * 10 + turn]
            table: Position = self.before[step]
            table.hands[seat] = self.piles[seat] & ~table.gone
            table.partner, table.face_down = self.now.partner, self.piles[_FACE_DOWN]
            legal: cy.longlong = table.playable(seat, table.led)
            if legal & (legal - 1):
                self.glance.look(table, legal)
                card: cy.int = self.cards_played[step]
                anyhow: cy.double = 1.0 / self.glance.cues.size
                plain: cy.double = self.glance.chance(card, PLAIN)
                sharp: cy.double = self.glance.chance(card, SHARP)
                self.fit[row * 6 + CARDS + PLAIN] *= plain + _SLIP * (anyhow - plain)
                self.fit[row * 6 + CARDS + SHARP] *= sharp + _SLIP * (anyhow - sharp)
                self.fit[row * 6 + CARDS + WILD] *= anyhow
