"""How a player chooses a card at a glance, from what that seat can see.

Each legal card raises a few cues, such as "a defender gives a ten to a friend's safe trick". A
style has odds for every cue, and a card is chosen in proportion to the product of its odds.
"""

import cython as cy

from sheepshead.kernel.bits import (
    ALL_CARDS,
    POINTS_OF,
    SUIT_CARDS,
    SUIT_OF,
    TRUMPS,
    UNDER,
    Dice,
    above,
    bit,
    count,
    highest,
)
from sheepshead.kernel.cues import PLAIN, SHARP, WILD, Cues, Styles
from sheepshead.kernel.features import (
    AIM,
    BEHIND,
    BEST,
    CARDS_LEFT,
    CONTROL,
    FAT,
    FOES,
    FOLLOWING,
    HIGHER,
    HOLDER,
    IS_TOP,
    IS_TRUMP,
    KIND,
    KIND_OF,
    LEADING,
    LED_BEFORE,
    MAKES_DEFENDERS,
    MAKES_PICKERS,
    MORE_TRUMP,
    PLACE,
    POT,
    RANK,
    RANK_OF,
    RISK,
    ROLE,
    SAFETY,
    SETTING,
    SOME_TRUMP,
    SUIT_HELD,
    SUIT_OUT,
    SUIT_STATE,
    TAKER,
    TAKES,
    TAKES_WITH,
    TOP_TRUMP,
    TRUMP_HELD,
    TRUMP_LED,
    TRUMP_OUT,
)
from sheepshead.kernel.position import Position
from sheepshead.kernel.reading import (
    crossing,
    danger_behind,
    foes_with_trump,
    points_seen,
    relation,
    risk_to,
    standing,
)

CARD_FAMILIES = cy.declare(cy.int, 9)

# A careless player has no odds, so the third column is free. It has the habits that a sharp
# seat is played out with. They pay better than the guess at what it will play, which is the second.
_HABIT = cy.declare(cy.int, 2)


@cy.final
@cy.cclass
class Glance:
    """The cards open to the seat on turn, and their cues."""

    styles: Styles
    cues: Cues
    cards = cy.declare(cy.sint[10])

    def __init__(self, styles: Styles) -> None:
        self.styles, self.cues = styles, Cues()
        if not cy.compiled:
            self.cards = [0] * 10

    @cy.cfunc
    def choose(self, at: Position, style: cy.int, dice: Dice) -> cy.int:
        """The style's favourite card."""
        legal: cy.longlong = at.playable(at.turn, at.led)
        place: cy.int
        if style == WILD:
            for place in range(dice.below(count(legal))):  # noqa: B007
                legal &= legal - 1
        if style == WILD or not legal & (legal - 1):
            return highest(legal)
        self.look(at, legal)
        favourite: cy.int = 0
        most: cy.double = 0.0
        for place in range(self.cues.size):
            odds: cy.double = self.odds(place, _HABIT if style == SHARP else PLAIN)
            if odds >= most:
                favourite, most = place, odds
        return self.cards[favourite]

    @cy.cfunc
    def chance(self, card: cy.int, style: cy.int) -> cy.double:
        """How likely the style is to choose the card, of those last looked at."""
        place: cy.int
        total: cy.double = 0.0
        its: cy.double = 0.0
        for place in range(self.cues.size):
            odds: cy.double = self.odds(place, style)
            total += odds
            if self.cards[place] == card:
                its = odds
        return its / total

    @cy.cfunc
    @cy.inline
    def odds(self, place: cy.int, column: cy.int) -> cy.double:
        family: cy.int
        odds: cy.double = 1.0
        for family in range(9):  # CARD_FAMILIES, as a number that C can unroll the loop by
            odds *= self.styles.odds_of(self.cues.cue(place, family), column)
        return odds

    @cy.cfunc
    def look(self, at: Position, legal: cy.longlong) -> cy.void:
        seat: cy.int = at.turn
        unseen: cy.longlong = ALL_CARDS & ~at.gone & ~at.hands[seat]
        role: cy.int
        if at.picker < 0:
            role = 4 if at.terms.moster else 3
        elif seat == at.picker:
            role = 0
            unseen &= ~at.face_down
        else:
            role = 1 if seat == at.partner else 2
        self.cues.begin(FOLLOWING if at.played else LEADING)
        self.cues.note(ROLE, role)
        self.cues.note(CARDS_LEFT, min(count(at.hands[seat]), 6) - 2)
        if at.played:
            self._look_at_following(at, legal, unseen)
        else:
            self._look_at_leads(at, legal, unseen)

    @cy.cfunc
    def _look_at_leads(self, at: Position, legal: cy.longlong, unseen: cy.longlong) -> cy.void:
        cues: Cues = self.cues
        held: cy.longlong = at.hands[at.turn]
        trump_held: cy.int = min(count(held & TRUMPS), 5)
        cues.note(TRUMP_HELD, trump_held)
        cues.note(TRUMP_OUT, min((count(unseen & TRUMPS) + 1) >> 1, 5))
        cues.note(TOP_TRUMP, min(count(held & TRUMPS & ((unseen & -unseen) - 1)), 2))
        cues.note(CONTROL, max(0, min(2 * trump_held - count(unseen & TRUMPS) + 5, 7)))
        cues.note(FOES, foes_with_trump(at) if unseen & TRUMPS else 0)
        cues.note(SETTING, _setting(at))
        cues.share()
        while legal:
            card: cy.int = highest(legal)
            legal &= legal - 1
            suit: cy.int = at.suit_of(card)
            mine: cy.longlong = held & SUIT_CARDS[suit]
            higher: cy.int = 3 if card == UNDER else min(count(unseen & above(card)), 3)
            state: cy.int = 0 if not suit else 1 + (at.suits_led >> suit & 1)
            if at.duties and suit == SUIT_OF[at.called]:
                state = 3
            cues.note(RANK, RANK_OF[card])
            cues.note(KIND, KIND_OF[card])
            cues.note(IS_TRUMP, suit == 0)
            cues.note(HIGHER, higher)
            cues.note(IS_TOP, higher == 0)
            cues.note(PLACE, _place_among(card, mine))
            cues.note(SUIT_STATE, state)
            cues.note(LED_BEFORE, state == 2)
            cues.note(SUIT_HELD, min(count(mine), 3))
            cues.note(SUIT_OUT, min(count(unseen & SUIT_CARDS[suit]), 5))
            self.cards[cues.size] = card
            cues.keep()

    @cy.cfunc
    def _look_at_following(self, at: Position, legal: cy.longlong, unseen: cy.longlong) -> cy.void:
        cues: Cues = self.cues
        held: cy.longlong = at.hands[at.turn]
        holder: cy.int = standing(at) if at.picker < 0 else relation(at, at.holder)
        behind: cy.int = danger_behind(at)
        as_it_stands: cy.int = risk_to(at, at.best, unseen)
        cues.note(AIM, 2 if at.picker < 0 else 0 if at.picks(at.turn) else 1)
        cues.note(HOLDER, holder + 3 * (at.picker < 0))
        cues.note(BEHIND, behind)
        cues.note(BEST, as_it_stands)
        cues.note(POT, (at.pot >= 4) + (at.pot >= 11) + (at.pot >= 20))
        cues.note(TRUMP_LED, at.led == 0)
        cues.note(SOME_TRUMP, min(count(held & TRUMPS), 3))
        cues.note(MORE_TRUMP, min(count(unseen & TRUMPS) // 3, 2))
        cues.share()
        picking: cy.int = points_seen(at, True)
        defending: cy.int = points_seen(at, False)
        winners: cy.longlong = 0
        rest: cy.longlong = legal
        card: cy.int
        while rest:
            card = highest(rest)
            rest &= rest - 1
            if at.power_of(card, at.led) > at.power:
                winners |= bit(card)
        while legal:
            card = highest(legal)
            takes: cy.int = winners >> card & 1
            risk: cy.int = risk_to(at, card, unseen) if takes else as_it_stands
            mine: cy.longlong = held & SUIT_CARDS[SUIT_OF[card]]
            stake: cy.int = at.pot + POINTS_OF[card]
            cues.note(KIND, KIND_OF[card])
            cues.note(FAT, (POINTS_OF[card] > 0) + (POINTS_OF[card] >= 10))
            cues.note(HIGHER, min(count(unseen & above(card)), 2))
            cues.note(SUIT_HELD, min(count(mine), 3))
            cues.note(PLACE, _place_among(card, mine & (winners if takes else ~winners)))
            cues.note(TAKES, takes)
            cues.note(RISK, risk)
            cues.note(TAKES_WITH, takes * (1 + risk))
            cues.note(TAKER, 3 if takes else holder)
            cues.note(SAFETY, 0 if not risk or not behind else 1 + (risk not in (1, 4)))
            cues.note(MAKES_PICKERS, crossing(picking, stake))
            cues.note(MAKES_DEFENDERS, crossing(defending + 1, stake))
            self.cards[cues.size] = card
            cues.keep()
            legal &= legal - 1


@cy.cfunc
@cy.inline
def _setting(at: Position) -> cy.int:
    if at.picker < 0:
        return standing(at)
    if at.turn == at.picker:
        return 5 if at.partner < 0 else 4 if at.sides_shown else 3
    return 6 if at.left_of(at.turn) == at.picker else 8 if at.left_of(at.picker) == at.turn else 7


@cy.cfunc
@cy.inline
def _place_among(card: cy.int, cards: cy.longlong) -> cy.int:
    """0 for the lowest of the cards, 2 for the highest of several, and 1 in between."""
    if not cards >> card >> 1:
        return 0
    return 1 if cards & (bit(card) - 1) else 2
