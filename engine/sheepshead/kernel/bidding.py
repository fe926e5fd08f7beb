"""How a player picks, calls, buries and cracks at a glance: a count of strength against a mark."""

import math

import cython as cy

from sheepshead.kernel.bits import POINTS_OF, SUIT_CARDS, SUIT_OF, UNDER, bit, count, highest
from sheepshead.kernel.position import Position
from sheepshead.kernel.terms import Terms

JACK_OF_DIAMONDS = cy.declare(cy.int, 7)

_STRENGTH = cy.declare(cy.sint[33])
_STRENGTH = [20, 18, 16, 15, 13, 12, 12, 11, 10, 10, 8, 8, 8, 8] + [3, 2, 0, 0, 0, 0] * 3 + [0]

# Marks for a lone picker at three, four and five seats, then for a picker with a partner.
_PICKS_AT = cy.declare(cy.sint[4])
_PICKS_AT = [69, 47, 61, 40]
_LESS_A_PASS = cy.declare(cy.sint[4])
_LESS_A_PASS = [2, 2, 3, 0]
_CRACKS_AT = cy.declare(cy.sint[4])
_CRACKS_AT = [68, 54, 42, 51]
_RECRACKS_AT = cy.declare(cy.sint[4])
_RECRACKS_AT = [96, 78, 76, 58]
_DUCKS_UP_TO = cy.declare(cy.sint[3])
_DUCKS_UP_TO = [56, 38, 32]
_PARTNER_RECRACKS_AT = cy.declare(cy.int, 36)
_BLITZES_WITH = cy.declare(cy.int, 5)  # to spare

# Players differ, so a mark is a slope, and no bid is ever ruled out.
_CHANCE = cy.declare(cy.double[81])  # type: ignore[misc, valid-type]
_CHANCE = [0.01 + 0.98 / (1 + math.exp(-margin / 2.5)) for margin in range(-40, 41)]

_BURY_ODDS = cy.declare(cy.double[32])  # type: ignore[misc, valid-type]
_BURY_ODDS = (
    [0.002] * 4 + [0.005] * 4 + [0.15] * 2 + [0.04, 0.02, 0.02, 0.02] + [7, 40, 4, 1, 1, 1] * 3
)
# by the suit's cards other than its ace
_SHORT_SUIT_ODDS = cy.declare(cy.double[7])  # type: ignore[misc, valid-type]
_SHORT_SUIT_ODDS = [1.0, 8.0, 2.5, 1.0, 1.0, 1.0, 1.0]


@cy.cfunc
def strength(held: cy.longlong) -> cy.int:
    total: cy.int = 0
    while held:
        total += _STRENGTH[highest(held)]
        held &= held - 1
    return total


@cy.cfunc
@cy.inline
def chance_at(margin: cy.double) -> cy.double:
    """How likely a bid is, with this much strength to spare."""
    step: cy.int = int(max(0.0, min(margin + 40.5, 80.0)))
    return _CHANCE[step]


@cy.cfunc
def can_blitz(terms: Terms, held: cy.longlong) -> cy.bint:
    place: cy.int = 0
    while terms.blitzes[place] & ~held:
        place += 1
    return terms.blitzes[place] != 0


@cy.cfunc
def leaster_margin(terms: Terms, held: cy.longlong) -> cy.int:
    """How much a hand favours a leaster over a doubler: it can duck, or take a needed trick."""
    if terms.needs_trick and terms.seats > 3:
        return strength(held) - (24 if terms.seats == 5 else 16)
    return _DUCKS_UP_TO[terms.seats - 3] - strength(held)


@cy.cfunc
def pick_mark(terms: Terms, seat: cy.int, held: cy.longlong) -> cy.int:
    partnered: cy.bint = terms.called_ace or (
        terms.jack_partner and (terms.calls_up_dealt or not held & bit(JACK_OF_DIAMONDS))
    )
    game: cy.int = 3 if partnered else terms.seats - 3
    return _PICKS_AT[game] - _LESS_A_PASS[game] * seat + 4 * terms.bump_doubles


@cy.cfunc
def doubling_mark(at: Position, seat: cy.int) -> cy.int:
    """What a defender needs to crack, or the picker or partner to recrack."""
    game: cy.int = at.seats - 3 if at.called < 0 else 3
    wary: cy.int = 6 * count(at.blitzed & ~(1 << seat))
    if seat == at.picker:
        return wary + _RECRACKS_AT[at.seats - 3 if at.partner < 0 else 3]
    if seat == at.partner:
        return wary + _PARTNER_RECRACKS_AT
    return wary + _CRACKS_AT[game] + 18 * announced_alone(at)


@cy.cfunc
def announced_alone(at: Position) -> cy.bint:
    return at.called < 0 and (at.terms.jack_partner or at.terms.called_ace)


@cy.cfunc
def blitzes(at: Position, seat: cy.int, margin: cy.int) -> cy.bint:
    fresh: cy.bint = not at.blitzed >> seat & 1
    return fresh and margin >= _BLITZES_WITH and can_blitz(at.terms, at.hands[seat])


@cy.cfunc
def ace_of(suit: cy.int) -> cy.longlong:
    return SUIT_CARDS[suit] & -SUIT_CARDS[suit]


@cy.cfunc
def call_and_bury(at: Position) -> cy.void:
    """Do both for a picker who holds the blind."""
    held: cy.longlong = at.hands[at.picker]
    called: cy.int = -1
    under: cy.int = -1
    if at.terms.jack_partner:
        called = JACK_OF_DIAMONDS
        picked_up: cy.bint = at.face_down & bit(called) != 0
        calls_up: cy.bint = at.terms.calls_up_picked if picked_up else at.terms.calls_up_dealt
        while calls_up and held & bit(called) and held & 0xF0 != 0xF0:
            called -= 1
    elif at.terms.called_ace:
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
