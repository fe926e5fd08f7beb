"""A hand with all its cards in place: what may be played, and what the end pays.

This restates the rules of play for speed. The tests hold it to the engine's answers.
"""

from __future__ import annotations

import cython as cy

from sheepshead.kernel.bits import (
    CALLED_POWER,
    POINTS_OF,
    POWER_WHEN_LED,
    SUIT_CARDS,
    SUIT_OF,
    UNDER,
    bit,
    count,
    highest,
    points_in,
)
from sheepshead.kernel.terms import EVERY_TRICK, NO_TRICK, Terms


@cy.final
@cy.cclass
class Position:
    terms: Terms
    seats: cy.int
    hands = cy.declare(cy.slonglong[5])
    face_down: cy.longlong  # the blind, or the bury
    under_points: cy.int

    picker: cy.int
    partner: cy.int
    called: cy.int
    under: cy.bint
    duties: cy.bint
    sides_shown: cy.bint  # the whole table knows who the partner is, or that there is none
    cracker: cy.int
    recracked: cy.bint
    blitzed: cy.int
    pick_blitzed: cy.bint
    doublings: cy.int

    turn: cy.int
    played: cy.int  # cards in this trick
    led: cy.int
    holder: cy.int  # who has the trick so far, with `best`
    best: cy.int
    power: cy.int
    pot: cy.int

    gone: cy.longlong
    suits_led: cy.int
    out_of_trump: cy.int  # the seats that have shown it
    suspect: cy.int  # a seat other than the picker that led trump, as a partner would
    cleared: cy.int  # the seats that have played as only a defender would
    first_taker: cy.int
    under_taker: cy.int
    points = cy.declare(cy.sint[5])  # without the under card's
    tricks = cy.declare(cy.sint[5])

    def __init__(self, terms: Terms) -> None:
        self.terms, self.seats = terms, terms.seats
        if not cy.compiled:
            self.hands, self.points, self.tricks = [0] * 5, [0] * 5, [0] * 5
        self.picker = self.partner = self.called = self.cracker = -1
        self.out_of_trump = self.cleared = 0
        self.suspect = self.led = self.first_taker = self.under_taker = -1
        self.under = self.duties = self.sides_shown = self.recracked = self.pick_blitzed = False
        self.face_down = self.gone = 0
        self.under_points = self.blitzed = self.doublings = self.suits_led = 0
        self.turn = self.played = self.holder = self.best = self.power = self.pot = 0

    @cy.cfunc
    def become(self, other: Position) -> cy.void:
        seat: cy.int
        for seat in range(5):
            self.hands[seat] = other.hands[seat]
            self.points[seat] = other.points[seat]
            self.tricks[seat] = other.tricks[seat]
        self.face_down, self.under_points = other.face_down, other.under_points
        self.picker, self.partner, self.called = other.picker, other.partner, other.called
        self.under, self.duties, self.sides_shown = other.under, other.duties, other.sides_shown
        self.cracker, self.recracked = other.cracker, other.recracked
        self.blitzed, self.doublings = other.blitzed, other.doublings
        self.pick_blitzed = other.pick_blitzed
        self.turn, self.played, self.led, self.pot = other.turn, other.played, other.led, other.pot
        self.holder, self.best, self.power = other.holder, other.best, other.power
        self.gone, self.suits_led = other.gone, other.suits_led
        self.out_of_trump = other.out_of_trump
        self.suspect, self.cleared = other.suspect, other.cleared
        self.first_taker, self.under_taker = other.first_taker, other.under_taker

    @cy.cfunc
    @cy.inline
    def left_of(self, seat: cy.int) -> cy.int:
        return seat + 1 if seat + 1 < self.seats else 0

    @cy.cfunc
    @cy.inline
    def picks(self, seat: cy.int) -> cy.bint:
        """Whether the seat is on the picking side."""
        return seat in (self.picker, self.partner)

    @cy.cfunc
    def find_partner(self) -> cy.void:
        seat: cy.int
        self.partner = -1
        for seat in range(self.seats):
            if self.called >= 0 and seat != self.picker and self.hands[seat] & bit(self.called):
                self.partner = seat

    @cy.cfunc
    @cy.inline
    def suit_of(self, card: cy.int) -> cy.int:
        return SUIT_OF[self.called if card == UNDER else card]

    @cy.cfunc
    @cy.inline
    def power_of(self, card: cy.int, led: cy.int) -> cy.int:
        power: cy.int = POWER_WHEN_LED[led * 33 + card]
        return CALLED_POWER if self.duties and card == self.called and power else power

    @cy.cfunc
    @cy.inline
    def playable(self, seat: cy.int, led: cy.int) -> cy.longlong:
        held: cy.longlong = self.hands[seat]
        following: cy.longlong = held & SUIT_CARDS[led] if led >= 0 else 0
        cards: cy.longlong = following if following else held
        if self.duties and held & (held - 1) and self.picks(seat):
            return cards & ~self._barred_by_duty(seat, led)
        return cards

    @cy.cfunc
    def _barred_by_duty(self, seat: cy.int, led: cy.int) -> cy.longlong:
        suit: cy.int = SUIT_OF[self.called]
        of_suit: cy.longlong = self.hands[seat] & SUIT_CARDS[suit]
        kept: cy.longlong
        if seat == self.partner:
            kept = bit(self.called)
        elif self.under:
            kept = bit(UNDER)
        elif POINTS_OF[self.called] == 10:
            kept = bit(self.called - 1)  # the ace
        elif led < 0 or led == suit or count(of_suit) != 1:
            return 0
        else:
            kept = of_suit
        if led < 0:
            return of_suit & ~kept
        return ~kept if led == suit else kept

    @cy.cfunc
    def play(self, card: cy.int) -> cy.void:
        if not self.played:
            self.led, self.power, self.pot = self.suit_of(card), -1, 0
        power: cy.int = self.power_of(card, self.led)
        if power > self.power:
            self.holder, self.best, self.power = self.turn, card, power
        self._note_tells(card)
        self.hands[self.turn] &= ~bit(card)
        self.gone |= bit(card)
        self.pot += POINTS_OF[card]
        self.played += 1
        self.turn = self.left_of(self.turn)
        if self.played == self.seats:
            self._take_trick()

    @cy.cfunc
    @cy.inline
    def _note_tells(self, card: cy.int) -> cy.void:
        """What the table makes of the card."""
        seat: cy.int = self.turn
        if not self.led and SUIT_OF[card]:
            self.out_of_trump |= 1 << seat
        if card == self.called:
            self.sides_shown = True
        if self.sides_shown or seat == self.picker:
            return
        if self.led == SUIT_OF[self.called] and (self.duties or SUIT_OF[card]):
            self.cleared |= 1 << seat
            if seat == self.suspect:
                self.suspect = -1
        elif not self.played and self.led:
            self.cleared |= (seat != self.suspect) << seat
        elif not self.played and seat != self.cracker:
            self.suspect = seat

    @cy.cfunc
    def _take_trick(self) -> cy.void:
        self.points[self.holder] += self.pot
        self.tricks[self.holder] += 1
        if self.first_taker < 0:
            self.first_taker = self.holder
        if self.under_taker < 0 and self.gone & bit(UNDER):
            self.under_taker = self.holder
        if self.duties and self.led == SUIT_OF[self.called]:
            self.duties = False
        self.suits_led |= 1 << self.led
        self.turn, self.played, self.led = self.holder, 0, -1

    @cy.cfunc
    def picking_points(self) -> cy.int:
        total: cy.int = points_in(self.face_down) + self.points[self.picker]
        if self.partner >= 0:
            total += self.points[self.partner]
        if self.under_taker >= 0 and self.picks(self.under_taker):
            total += self.under_points
        return total

    @cy.cfunc
    def tricks_of(self, picking: cy.bint) -> cy.int:
        seat: cy.int
        total: cy.int = 0
        for seat in range(self.seats):
            if self.picks(seat) == picking:
                total += self.tricks[seat]
        return total

    @cy.cfunc
    def score(self) -> cy.int:
        """How the picking side ended: its points, `NO_TRICK` or `EVERY_TRICK`."""
        if not self.tricks_of(True):
            return NO_TRICK
        return self.picking_points() if self.tricks_of(False) else EVERY_TRICK

    @cy.cfunc
    def payment_at(self, seat: cy.int, score: cy.int) -> cy.double:
        """What the seat collects if the picking side ends on `score`."""
        unit: cy.double = self.terms.unit(score, self.partner < 0, self.doublings)
        if not self.picks(seat):
            return -unit
        if self.partner < 0:
            return unit * (self.seats - 1)
        share: cy.double = 0.0 if self.terms.spares_partner(score) else unit
        return share if seat == self.partner else unit * (self.seats - 2) - share

    @cy.cfunc
    def payment_unpicked(self, seat: cy.int) -> cy.double:
        """What the seat collects at the end of a hand in which all passed."""
        terms: Terms = self.terms
        other: cy.int
        mark: cy.int
        top: cy.int = -1000
        alone: cy.int = -1
        sign: cy.int = 1 if terms.leaster else -1
        if not (terms.leaster or terms.moster or terms.schwanzer):
            return 0.0
        for other in range(self.seats):
            if terms.moster and self.tricks[other] == terms.hand_size:
                alone, sign = other, 1
                break
            mark = self._mark(other)
            if mark >= top:
                alone, top = other if mark > top else -1, mark
        if alone < 0:
            return 0.0
        stake: cy.double = sign * terms.stakes[0] * terms.multiplier(self.doublings)
        return stake * (self.seats - 1) if seat == alone else -stake

    @cy.cfunc
    def _mark(self, seat: cy.int) -> cy.int:
        """The one seat with the highest mark wins a leaster, or loses a moster or schwanzer."""
        terms: Terms = self.terms
        held: cy.longlong = self.hands[seat]
        if terms.schwanzer:
            worth: cy.int = count(held & 0xF) + count(held & 0xFF) + count(held & SUIT_CARDS[0])
            return 32 * worth + 31 - highest(held)
        points: cy.int = self.points[seat]
        if (terms.blind_to_first and seat == self.first_taker) or (
            terms.blind_to_last and seat == self.holder
        ):
            points += points_in(self.face_down)
        if terms.moster:
            return points
        return -points if self.tricks[seat] or not terms.needs_trick else -999
