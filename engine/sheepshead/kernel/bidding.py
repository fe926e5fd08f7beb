"""How likely each style of player is to pick, blitz, go alone, crack or recrack with a hand."""

import cython as cy

from sheepshead.kernel.bits import SUIT_CARDS, SUIT_OF, TRUMPS, bit, count, highest, points_in
from sheepshead.kernel.burying import JACK_OF_DIAMONDS
from sheepshead.kernel.cues import Cues, Styles
from sheepshead.kernel.features import (
    BID,
    BIDDING,
    BUMP_DOUBLES,
    BURIED,
    CALLED_HELD,
    CRACK_BLITZED,
    FAIL_SUITS_HELD,
    FAMILIES,
    GAME,
    IF_ALL_PASS,
    NEEDS_TRICK,
    PICK_BLITZED,
    PICKERS_SEAT,
    QUEENS_HELD,
    RANK_OF,
    SEAT,
    SOLO_DOUBLES,
    TRUMP_HELD,
    WITH_CRACKS,
)
from sheepshead.kernel.position import Position
from sheepshead.kernel.terms import Terms

# The values of the feature "bid".
PICK = cy.declare(cy.int, 0)
PICK_SEEN = cy.declare(cy.int, 1)
BLITZ = cy.declare(cy.int, 2)
BLITZ_SEEN = cy.declare(cy.int, 3)
LEASTER = cy.declare(cy.int, 4)
GO_ALONE = cy.declare(cy.int, 5)
CRACK = cy.declare(cy.int, 6)
RECRACK = cy.declare(cy.int, 7)
PARTNERS_RECRACK = cy.declare(cy.int, 8)
BLITZ_DOUBLE = cy.declare(cy.int, 9)

# Of the feature "game", after those with no partner for three, four and five.
_JACK = cy.declare(cy.int, 3)
_CALLED_ACE = cy.declare(cy.int, 4)
_SECRET_SOLO = cy.declare(cy.int, 5)
_ANNOUNCED_SOLO = cy.declare(cy.int, 6)

_BID_FAMILIES = cy.declare(cy.int, len(FAMILIES["bidding"]))


@cy.final
@cy.cclass
class Hunch:
    """One bid that a seat could make, and its cues."""

    styles: Styles
    cues: Cues
    held: cy.longlong

    def __init__(self, styles: Styles) -> None:
        self.styles, self.cues, self.held = styles, Cues(), 0

    @cy.cfunc
    def chance(self, style: cy.int) -> cy.double:
        """How likely the style is to make the bid last looked at."""
        odds: cy.double = 1.0
        family: cy.int
        for family in range(1, _BID_FAMILIES):
            odds *= self.styles.odds_of(self.cues.cue(0, family), style)
        first_card: cy.int = self.cues.cue(0, 0)
        rest: cy.longlong = self.held
        while rest:
            odds *= self.styles.odds_of(first_card + RANK_OF[highest(rest)], style)
            rest &= rest - 1
        return odds / (1 + odds)

    @cy.cfunc
    def look(self, at: Position, seat: cy.int, bid: cy.int, held: cy.longlong) -> cy.void:
        """It notes only what the seat knew when it bid, so `at` may be later in the hand."""
        cues: Cues = self.cues
        terms: Terms = at.terms
        self.held = held
        cues.begin(BIDDING)
        cues.note(BID, bid)
        cues.note(GAME, _game(at, seat, bid, held))
        cues.note(SEAT, 4 if seat == at.seats - 1 else seat)
        cues.note(TRUMP_HELD, min(count(held & TRUMPS), 7))
        cues.note(QUEENS_HELD, count(held & 0xF))
        fail_suits: cy.int = 0
        suit: cy.int
        for suit in range(1, 4):
            fail_suits += held & SUIT_CARDS[suit] != 0
        cues.note(FAIL_SUITS_HELD, fail_suits)
        cues.note(WITH_CRACKS, terms.cracks)
        cues.note(SOLO_DOUBLES, terms.solo_doubles)
        cues.note(BUMP_DOUBLES, terms.bump_doubles)
        if bid <= PICK_SEEN:
            cues.note(IF_ALL_PASS, _if_all_pass(terms))
        elif bid == LEASTER:
            cues.note(NEEDS_TRICK, terms.needs_trick)
        elif bid >= CRACK:
            cues.note(PICKERS_SEAT, 4 if at.picker == at.seats - 1 else at.picker)
            cues.note(PICK_BLITZED, at.pick_blitzed)
            if terms.called_ace and at.called >= 0:
                cues.note(CALLED_HELD, min(count(held & SUIT_CARDS[SUIT_OF[at.called]]), 2))
            if at.picks(seat):
                cues.note(CRACK_BLITZED, at.blitzed >> at.cracker & 1)
            if seat == at.picker:
                cues.note(BURIED, min(points_in(at.face_down) // 10, 2))
        cues.keep()

    @cy.cfunc
    def all_cues(self) -> list[int]:
        cues = [self.cues.cue(0, family) for family in range(_BID_FAMILIES)]
        return cues[1:] + [cues[0] + RANK_OF[card] for card in range(33) if self.held & bit(card)]


@cy.cfunc
@cy.inline
def doubling_of(at: Position, seat: cy.int) -> cy.int:
    """The bid by which the seat would double the stakes."""
    return RECRACK if seat == at.picker else PARTNERS_RECRACK if seat == at.partner else CRACK


@cy.cfunc
def can_blitz(terms: Terms, held: cy.longlong) -> cy.bint:
    place: cy.int = 0
    while terms.blitzes[place] & ~held:
        place += 1
    return terms.blitzes[place] != 0


@cy.cfunc
def may_blitz_double(at: Position, seat: cy.int, held: cy.longlong) -> cy.bint:
    if seat == at.picker and (at.pick_blitzed or not at.terms.picker_blitzes_back):
        return False
    return can_blitz(at.terms, held)


@cy.cfunc
@cy.inline
def _game(at: Position, seat: cy.int, bid: cy.int, held: cy.longlong) -> cy.int:
    terms: Terms = at.terms
    if not (terms.jack_partner or terms.called_ace):
        return at.seats - 3
    if bid >= CRACK and at.called < 0:
        return _ANNOUNCED_SOLO
    if terms.called_ace:
        return _CALLED_ACE
    if bid >= CRACK:
        return _SECRET_SOLO if seat == at.picker and at.partner < 0 else _JACK
    return _SECRET_SOLO if held & bit(JACK_OF_DIAMONDS) and not terms.calls_up_dealt else _JACK


@cy.cfunc
@cy.inline
def _if_all_pass(terms: Terms) -> cy.int:
    if terms.forced_pick:
        return 2
    return 0 if terms.leaster else 3 if terms.moster else 4 if terms.schwanzer else 1
