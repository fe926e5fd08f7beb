"""A table's rules as plain numbers, and the stake that they put on each score."""

import cython as cy

from sheepshead.hand import payment
from sheepshead.rules import Rules

# A score is the picking side's points, but for schwarz, which goes by tricks.
NO_TRICK = cy.declare(cy.int, -1)
EVERY_TRICK = cy.declare(cy.int, 121)

SAFE = cy.declare(cy.int, payment.SAFE_POINTS)
WINS = cy.declare(cy.int, payment.WINNING_POINTS)
SCHNEIDERS = cy.declare(cy.int, payment.SCHNEIDER_POINTS)


@cy.final
@cy.cclass
class Terms:
    seats: cy.int
    hand_size: cy.int
    blind_size: cy.int
    jack_partner: cy.bint
    called_ace: cy.bint
    call_up: cy.bint
    call_under: cy.bint
    forced_pick: cy.bint
    leaster: cy.bint
    moster: cy.bint
    schwanzer: cy.bint
    needs_trick: cy.bint
    blind_to_first: cy.bint
    blind_to_last: cy.bint
    cracks: cy.bint
    blitzes: cy.bint
    picker_blitzes_back: cy.bint
    stakes = cy.declare(cy.sint[3])
    solo_doubles: cy.bint
    bump_doubles: cy.bint
    spared_without_trick: cy.bint
    spared_with_trick: cy.bint
    max_multiplier: cy.int

    def __init__(self, rules: Rules, forced_pick: bool) -> None:
        self.seats = min(rules.players, 5)
        self.hand_size, self.blind_size = rules.hand_size, rules.blind_size
        self.jack_partner = rules.partner == "jack_of_diamonds"
        self.called_ace = rules.partner == "called_ace"
        self.call_up, self.call_under = rules.call_up, rules.call_under
        self.forced_pick = forced_pick
        self.leaster = rules.no_pick == "leaster"
        self.moster = rules.no_pick == "moster"
        self.schwanzer = rules.no_pick == "schwanzer"
        self.needs_trick = rules.leaster_needs_trick
        self.blind_to_first = rules.leaster_blind == "first_trick"
        self.blind_to_last = rules.leaster_blind == "last_trick"
        self.cracks, self.blitzes = rules.crack != "off", rules.blitz
        self.picker_blitzes_back = rules.blitz_recrack == "either"
        self.stakes = list(rules.stakes)
        self.solo_doubles = rules.solo_doubles and rules.partner != "none"
        self.bump_doubles = rules.double_on_the_bump
        self.spared_without_trick = payment.partner_is_spared(rules, took_a_trick=False)
        self.spared_with_trick = payment.partner_is_spared(rules, took_a_trick=True)
        self.max_multiplier = rules.max_multiplier

    @cy.cfunc
    @cy.inline
    def multiplier(self, doublings: cy.int) -> cy.int:
        return min(self.max_multiplier, 1 << min(doublings, 20))

    @cy.cfunc
    def unit(self, score: cy.int, alone: cy.bint, doublings: cy.int) -> cy.double:
        """What each defender pays."""
        grade: cy.int = 0
        if score in (NO_TRICK, EVERY_TRICK):
            grade = 2
        elif score < SAFE or score >= SCHNEIDERS:
            grade = 1
        unit: cy.double = self.stakes[grade] * self.multiplier(doublings)
        if alone and self.solo_doubles:
            unit *= 2
        if score >= WINS:
            return unit
        return -2 * unit if self.bump_doubles else -unit

    @cy.cfunc
    def spares_partner(self, score: cy.int) -> cy.bint:
        if score == NO_TRICK:
            return self.spared_without_trick
        return score < WINS and self.spared_with_trick
