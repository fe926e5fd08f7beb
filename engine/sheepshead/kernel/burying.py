"""How a picker calls and buries at a glance."""

import cython as cy

from sheepshead.kernel.bits import POINTS_OF, SUIT_CARDS, SUIT_OF, UNDER, bit, count, highest
from sheepshead.kernel.position import Position

JACK_OF_DIAMONDS = cy.declare(cy.int, 7)

_STRENGTH = cy.declare(cy.sint[33])
_STRENGTH = [20, 18, 16, 15, 13, 12, 12, 11, 10, 10, 8, 8, 8, 8] + [3, 2, 0, 0, 0, 0] * 3 + [0]

_BURY_ODDS = cy.declare(cy.double[32])  # type: ignore[misc, valid-type]
_BURY_ODDS = (
    [0.002] * 4 + [0.005] * 4 + [0.15] * 2 + [0.04, 0.02, 0.02, 0.02] + [7, 40, 4, 1, 1, 1] * 3
)
# by the suit's cards other than its ace
_SHORT_SUIT_ODDS = cy.declare(cy.double[7])  # type: ignore[misc, valid-type]
_SHORT_SUIT_ODDS = [1.0, 8.0, 2.5, 1.0, 1.0, 1.0, 1.0]


@cy.cfunc
def ace_of(suit: cy.int) -> cy.longlong:
    return SUIT_CARDS[suit] & -SUIT_CARDS[suit]


@cy.cfunc
def call_and_bury(at: Position, alone: cy.bint) -> cy.void:
    """Do both for a picker who holds the blind, and may want to go `alone`."""
    held: cy.longlong = at.hands[at.picker]
    called: cy.int = -1
    under: cy.int = -1
    if at.terms.jack_partner and not alone:
        called = JACK_OF_DIAMONDS
        picked_up: cy.bint = at.face_down & bit(called) != 0
        calls_up: cy.bint = at.terms.calls_up_picked if picked_up else at.terms.calls_up_dealt
        while calls_up and held & bit(called) and held & 0xF0 != 0xF0:
            called -= 1
    elif at.terms.called_ace and not alone:
        called = _fail_card_to_call(held)
        if called >= 0 and not held & SUIT_CARDS[SUIT_OF[called]]:
            if at.terms.call_under:
                under = _weakest(held)
            else:
                called = -1
    kept: cy.longlong = held & ~bit(under) if under >= 0 else held
    bury: cy.longlong = 0
    _: cy.int
    for _ in range(at.terms.blind_size):
        bury |= _best_to_bury(kept & ~bury, called if at.terms.called_ace else -1)
    declare(at, called, under, bury)


@cy.cfunc
def declare(at: Position, called: cy.int, under: cy.int, bury: cy.longlong) -> cy.void:
    """Make a call, or none, and bury."""
    at.hands[at.picker] &= ~bury
    at.face_down, at.called, at.sides_shown = bury, called, called < 0
    at.duties = at.terms.called_ace and called >= 0
    if under >= 0:
        at.hands[at.picker] ^= bit(under) | bit(UNDER)
        at.under, at.under_points = True, POINTS_OF[under]
    at.find_partner()


@cy.cfunc
def _fail_card_to_call(held: cy.longlong) -> cy.int:
    """The ace of the shortest suit held, or else any ace lacked, or else a ten."""
    called: cy.int = -1
    least: cy.int = 1000
    suit: cy.int
    for suit in range(1, 4):
        card: cy.int = highest(ace_of(suit))
        length: cy.int = count(held & SUIT_CARDS[suit])
        cost: cy.int = 2 * length + (held >> card >> 1 & 1) if length else 100
        if held & bit(card):
            card, cost = card + 1, 200 + length
        if cost < least and not held & bit(card):
            called, least = card, cost
    return called


@cy.cfunc
def _weakest(held: cy.longlong) -> cy.int:
    weakest: cy.int = highest(held)
    while held:
        card: cy.int = highest(held)
        held &= held - 1
        if 2 * _STRENGTH[card] + POINTS_OF[card] <= 2 * _STRENGTH[weakest] + POINTS_OF[weakest]:
            weakest = card
    return weakest


@cy.cfunc
def _bury_odds(card: cy.int, held: cy.longlong, called: cy.int) -> cy.double:
    """Bank points, keep trump, and get out of fail suits. `called` is a called fail card."""
    suit: cy.int = SUIT_OF[card]
    if not suit:
        return _BURY_ODDS[card]
    if called >= 0 and suit == SUIT_OF[called]:
        is_hold: cy.bint = card == called - 1 or held & SUIT_CARDS[suit] == bit(card)
        return 0.0 if is_hold else 2 * _BURY_ODDS[card]
    if bit(card) == ace_of(suit):
        return _BURY_ODDS[card]
    return _BURY_ODDS[card] * _SHORT_SUIT_ODDS[count(held & SUIT_CARDS[suit] & ~ace_of(suit))]


@cy.cfunc
def _best_to_bury(held: cy.longlong, called: cy.int) -> cy.longlong:
    best: cy.int = 0
    most: cy.double = 0.0
    rest: cy.longlong = held
    while rest:
        card: cy.int = highest(rest)
        rest &= rest - 1
        odds: cy.double = _bury_odds(card, held, called)
        if odds >= most:
            best, most = card, odds
    return bit(best)


@cy.cfunc
def bury_chance(held: cy.longlong, bury: cy.longlong, called: cy.int) -> cy.double:
    """How likely this bury of two or four cards is, from a hand with the blind in it."""
    its: cy.double = 1.0
    # The sums of the odds' products over every one, two, three and four cards.
    ones: cy.double = 0.0
    twos: cy.double = 0.0
    threes: cy.double = 0.0
    fours: cy.double = 0.0
    rest: cy.longlong = held
    while rest:
        card: cy.int = highest(rest)
        rest &= rest - 1
        odds: cy.double = _bury_odds(card, held, called)
        fours += threes * odds
        threes += twos * odds
        twos += ones * odds
        ones += odds
        if bury & bit(card):
            its *= odds
    return its / (twos if count(bury) == 2 else fours)
