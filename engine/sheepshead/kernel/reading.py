"""What the seat on turn makes of the table. Nothing here looks at a card hidden from it."""

import cython as cy

from sheepshead.kernel.bits import SUIT_CARDS, TRUMPS, UNDER, above, bit, count, points_in
from sheepshead.kernel.position import Position
from sheepshead.kernel.terms import SAFE, SCHNEIDERS, WINS

_FRIEND = cy.declare(cy.int, 0)
_STRANGER = cy.declare(cy.int, 1)
_FOE = cy.declare(cy.int, 2)


@cy.cfunc
@cy.inline
def _knows_sides(at: Position) -> cy.bint:
    return at.sides_shown or at.turn == at.partner or (at.turn == at.picker and at.partner < 0)


@cy.cfunc
@cy.inline
def relation(at: Position, other: cy.int) -> cy.int:
    """What the seat on turn knows, or believes, of another seat's side."""
    seat: cy.int = at.turn
    if _knows_sides(at) or other in (at.picker, at.cracker):
        return _FRIEND if at.picks(seat) == at.picks(other) else _FOE
    if other == at.suspect:
        return _FRIEND if seat == at.picker else _FOE
    if at.cleared >> other & 1 or at.suspect not in (-1, seat):
        return _FOE if seat == at.picker else _FRIEND
    return _STRANGER


@cy.cfunc
@cy.inline
def danger_behind(at: Position) -> cy.int:
    """Of the seats still to play that may hold trump: 0 all friends, 2 the picker, 1 others."""
    seat: cy.int = at.turn
    danger: cy.int = 0
    _: cy.int
    if at.picker < 0:
        return min(at.seats - at.played - 1, 2)
    for _ in range(at.played + 1, at.seats):
        seat = at.left_of(seat)
        if at.out_of_trump >> seat & 1:
            continue
        if seat == at.picker:
            return 2
        if relation(at, seat) != _FRIEND:
            danger = 1
    return danger


@cy.cfunc
def foes_with_trump(at: Position) -> cy.int:
    seat: cy.int
    foes: cy.int = 0
    for seat in range(at.seats):
        if seat != at.turn and not at.out_of_trump >> seat & 1:
            foes += at.picker < 0 or relation(at, seat) != _FRIEND
    return min(foes, 3)


@cy.cfunc
@cy.inline
def points_seen(at: Position, picking: cy.bint) -> cy.int:
    """A side's points, as the seat on turn would count them. Only the picker knows the bury."""
    if at.picker < 0:
        return 0
    seat: cy.int
    partner: cy.int = at.partner if _knows_sides(at) else at.suspect
    total: cy.int = 0
    if picking:
        total = points_in(at.face_down) if at.turn == at.picker else 6 * at.terms.blind_size
    for seat in range(at.seats):
        total += at.points[seat] if (seat in (at.picker, partner)) == picking else 0
    return total


@cy.cfunc
@cy.inline
def crossing(points: cy.int, more: cy.int) -> cy.int:
    """2 if more points would bring the picking side's 61, 1 if its 31 or 91, and else 0."""
    if points < WINS <= points + more:
        return 2
    return points < SAFE <= points + more or points < SCHNEIDERS <= points + more


@cy.cfunc
def standing(at: Position) -> cy.int:
    """With no picker: 0 if the seat on turn wants a trick, 1 if it is doing well, else 2."""
    seat: cy.int = at.turn
    other: cy.int
    if at.terms.moster:
        return 1 if at.points[seat] < 25 else 2
    if at.terms.needs_trick and not at.tricks[seat]:
        return 0
    for other in range(at.seats):
        if at.points[other] < at.points[seat] and (at.tricks[other] or not at.terms.needs_trick):
            return 2
    return 1


@cy.cfunc
@cy.inline
def risk_to(at: Position, card: cy.int, unseen: cy.longlong) -> cy.int:
    """How open a trick's best card is. Trump: 0 to 3. Top of a fresh fail suit: 4. Other: 5."""
    higher: cy.int = count(unseen & above(card))
    if bit(card) & TRUMPS:
        return (higher > 0) + (higher > 1) + (higher > 3)
    worn: cy.bint = at.suits_led >> at.led & 1 or count(unseen & SUIT_CARDS[at.led]) < 2
    return 5 if higher or worn or card == UNDER else 4
