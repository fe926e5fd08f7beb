"""A table's rules as plain numbers, and the stake that they put on each score."""

from collections.abc import Iterable

import cython as cy

from sheepshead import cards
from sheepshead.hand import payment
from sheepshead.hand.blitz import allowed_blitzes
from sheepshead.hand.calling import may_call_up
from sheepshead.hand.misdeal import MISDEALS
from sheepshead.rules import WHEN_ALL_PASS, Rules

# A score is the picking side's points, but for schwarz, which goes by tricks.
NO_TRICK = cy.declare(cy.int, -1)
EVERY_TRICK = cy.declare(cy.int, 121)

SAFE = cy.declare(cy.int, payment.SAFE_POINTS)
WINS = cy.declare(cy.int, payment.WINNING_POINTS)
SCHNEIDERS = cy.declare(cy.int, payment.SCHNEIDER_POINTS)

_BIT_OF = {card: 2 ** cards.DECK.index(card) for card in cards.DECK}


def _set_of(held: Iterable[str]) -> int:
    return sum([_BIT_OF[card] for card in held])


@cy.final
@cy.cclass
class Terms:
    seats: cy.int
    hand_size: cy.int
    blind_size: cy.int
    jack_partner: cy.bint
    called_ace: cy.bint
    calls_up_dealt: cy.bint  # by where the jack of diamonds came from
    calls_up_picked: cy.bint
    call_under: cy.bint
    saving: cy.longlong  # a hand without any of these would have been a misdeal
    forced_pick: cy.bint
    chooses: cy.bint  # the last seat, between the leaster and a doubler
    leaster: cy.bint
    moster: cy.bint
    schwanzer: cy.bint
    needs_trick: cy.bint
    blind_to_first: cy.bint
    blind_to_last: cy.bint
    cracks: cy.bint
    blitzes = cy.declare(cy.slonglong[16])  # the sets that may be shown, and then zeros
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
        self.calls_up_dealt = may_call_up(rules, from_blind=False)
        self.calls_up_picked = may_call_up(rules, from_blind=True)
        self.call_under = rules.call_under
        self.saving = _set_of(MISDEALS[rules.misdeal].saving)
        self.forced_pick = forced_pick
        kinds = WHEN_ALL_PASS[rules.no_pick]
        self.chooses, self.leaster = len(kinds) > 1, "leaster" in kinds
        self.moster, self.schwanzer = "moster" in kinds, "schwanzer" in kinds
        self.needs_trick = rules.leaster_needs_trick
        self.blind_to_first = rules.leaster_blind == "first_trick"
        self.blind_to_last = rules.leaster_blind == "last_trick"
        self.cracks = rules.crack != "off"
        shows = [_set_of(shown) for shown in allowed_blitzes(rules)]
        self.blitzes = shows + [0] * (16 - len(shows))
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
