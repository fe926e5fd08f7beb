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

# The styles. The first two have odds, and a careless player takes any card.
PLAIN = cy.declare(cy.int, 0)
SHARP = cy.declare(cy.int, 1)
CARELESS = cy.declare(cy.int, 2)

CUES = cy.declare(cy.int, 9)  # for each card, one cue from each of nine families
FAMILY = cy.declare(cy.int, 1024)  # room for a family's cues
STYLE = cy.declare(cy.int, 18432)  # room for the families of leading, then of following

# Queen, jack, ace or ten of trump, small trump, fail ace, fail ten, fail king, small fail.
_KIND = cy.declare(cy.sint[33])
_KIND = [0] * 4 + [1] * 4 + [2] * 2 + [3] * 4 + [4, 5, 6, 7, 7, 7] * 3 + [7]
_RANK = cy.declare(cy.sint[33])  # fail suits are alike
_RANK = [*range(14), *range(14, 20), *range(14, 20), *range(14, 20), 20]


@cy.final
@cy.cclass
class Styles:
    odds = cy.declare(cy.double[36864])  # type: ignore[misc, valid-type]

    def __init__(self) -> None:
        self.odds = [1.0 for _ in range(2 * STYLE)]

    def set_odds(self, style: int, cue: int, odds: float) -> None:
        if not (0 <= style < CARELESS and 0 <= cue < STYLE):
            raise IndexError(f"Style {style} has no cue {cue}.")
        self.odds[style * STYLE + cue] = odds


@cy.final
@cy.cclass
class Glance:
    """The cards open to the seat on turn, and their cues."""

    styles: Styles
    size: cy.int
    cards = cy.declare(cy.sint[10])
    cues = cy.declare(cy.sint[90])

    def __init__(self, styles: Styles) -> None:
        self.styles, self.size = styles, 0
        if not cy.compiled:
            self.cards, self.cues = [0] * 10, [0] * 90

    @cy.cfunc
    def choose(self, at: Position, style: cy.int, dice: Dice) -> cy.int:
        """The style's favourite card."""
        legal: cy.longlong = at.playable(at.turn, at.led)
        place: cy.int
        if style == CARELESS:
            for place in range(dice.below(count(legal))):  # noqa: B007
                legal &= legal - 1
        if style == CARELESS or not legal & (legal - 1):
            return highest(legal)
        self.look(at, legal)
        favourite: cy.int = 0
        most: cy.double = 0.0
        for place in range(self.size):
            odds: cy.double = self.odds(place, style)
            if odds >= most:
                favourite, most = place, odds
        return self.cards[favourite]

    @cy.cfunc
    def chance(self, card: cy.int, style: cy.int) -> cy.double:
        """How likely the style is to choose the card, of those last looked at."""
        place: cy.int
        total: cy.double = 0.0
        its: cy.double = 0.0
        for place in range(self.size):
            odds: cy.double = self.odds(place, style)
            total += odds
            if self.cards[place] == card:
                its = odds
        return its / total

    @cy.cfunc
    @cy.inline
    def odds(self, place: cy.int, style: cy.int) -> cy.double:
        cue: cy.int
        odds: cy.double = 1.0
        for cue in range(9):
            odds *= self.styles.odds[style * STYLE + self.cues[place * 9 + cue]]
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
        self.size = 0
        if at.played:
            self._look_at_following(at, legal, role, unseen)
        else:
            self._look_at_leads(at, legal, role, unseen)

    @cy.cfunc
    @cy.inline
    def _note(self, family: cy.int, cue: cy.int) -> cy.void:
        self.cues[self.size * 9 + family % 9] = family * FAMILY + cue

    @cy.cfunc
    def _look_at_leads(
        self, at: Position, legal: cy.longlong, role: cy.int, unseen: cy.longlong
    ) -> cy.void:
        held: cy.longlong = at.hands[at.turn]
        trump_held: cy.int = min(count(held & TRUMPS), 5)
        trump_out: cy.int = min((count(unseen & TRUMPS) + 1) >> 1, 5)
        stage: cy.int = min(count(held), 6) - 2
        top_trump: cy.int = min(count(held & TRUMPS & ((unseen & -unseen) - 1)), 2)
        control: cy.int = max(0, min(2 * trump_held - count(unseen & TRUMPS) + 5, 7))
        trumpers: cy.int = foes_with_trump(at) if unseen & TRUMPS else 0
        setting: cy.int
        if at.picker < 0:
            setting = standing(at)
        elif at.turn == at.picker:
            setting = 2 if at.partner < 0 else int(at.sides_shown)
        else:  # whether the picker plays next, in the middle or last
            setting = 0 if at.left_of(at.turn) == at.picker else 1
            setting += at.left_of(at.picker) == at.turn
        while legal:
            card: cy.int = highest(legal)
            legal &= legal - 1
            suit: cy.int = at.suit_of(card)
            mine: cy.longlong = held & SUIT_CARDS[suit]
            kind: cy.int = role * 8 + _KIND[card]
            higher: cy.int = 3 if card == UNDER else min(count(unseen & above(card)), 3)
            # 0 is trump. A fail suit is fresh, led before, or called and not yet led.
            state: cy.int = 0 if not suit else 1 + (at.suits_led >> suit & 1)
            if at.duties and suit == SUIT_OF[at.called]:
                state = 3
            self._note(0, role * 21 + _RANK[card])
            self._note(1, (kind * 4 + higher) * 3 + setting)
            self._note(2, ((role * 2 + (suit == 0)) * 6 + trump_held) * 6 + trump_out)
            self._note(3, (kind * 4 + state) * 4 + min(count(mine), 3))
            self._note(4, (kind * 2 + (higher == 0)) * 5 + stage)
            self._note(5, (role * 4 + state) * 6 + min(count(unseen & SUIT_CARDS[suit]), 5))
            self._note(6, ((role * 2 + (suit == 0)) * 4 + higher) * 3 + _place_among(card, mine))
            self._note(7, (kind * 3 + top_trump) * 8 + control)
            self._note(8, ((kind * 4 + trumpers) * 2 + (higher == 0)) * 2 + (state == 2))
            self.cards[self.size] = card
            self.size += 1

    @cy.cfunc
    def _look_at_following(
        self, at: Position, legal: cy.longlong, role: cy.int, unseen: cy.longlong
    ) -> cy.void:
        held: cy.longlong = at.hands[at.turn]
        holder: cy.int = standing(at) if at.picker < 0 else relation(at, at.holder)
        behind: cy.int = danger_behind(at)
        scene: cy.int = holder * 3 + behind
        game: cy.int = (role >= 2) + (role >= 3)  # picking, defending, or ducking
        pot: cy.int = (at.pot >= 4) + (at.pot >= 11) + (at.pot >= 20)
        stage: cy.int = min(count(held), 5) - 2
        as_it_stands: cy.int = risk_to(at, at.best, unseen)
        control: cy.int = min(count(held & TRUMPS), 3) * 3 + min(count(unseen & TRUMPS) // 3, 2)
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
        rest = legal
        while rest:
            card = highest(rest)
            rest &= rest - 1
            takes: cy.int = winners >> card & 1
            kind: cy.int = (role * 8 + _KIND[card]) * 2 + takes
            fat: cy.int = (POINTS_OF[card] > 0) + (POINTS_OF[card] >= 10)
            risk: cy.int = risk_to(at, card, unseen) if takes else as_it_stands
            mine: cy.longlong = held & SUIT_CARDS[SUIT_OF[card]]
            higher: cy.int = min(count(unseen & above(card)), 2)
            like: cy.longlong = mine & (winners if takes else legal & ~winners)
            self._note(9, kind * 9 + scene)
            self._note(10, (((game * 9 + scene) * 2 + takes) * 6 + risk) * 3 + fat)
            self._note(11, (kind * 4 + pot) * 2 + (at.led == 0))
            self._note(12, ((role * 9 + scene) * 2 + takes) * 3 + _place_among(card, like))
            self._note(13, (kind * 3 + higher) * 4 + min(count(mine), 3))
            self._note(14, kind * 4 + stage)
            self._note(15, ((role * 3 + holder) * 6 + as_it_stands) * 7 + takes * (1 + risk))
            self._note(16, kind * 12 + control)
            stake: cy.int = at.pot + POINTS_OF[card]
            crosses: cy.int = crossing(picking, stake) * 3 + crossing(defending + 1, stake)
            safety: cy.int = 0 if not risk or not behind else 1 + (risk not in (1, 4))
            self._note(17, ((role * 9 + crosses) * 4 + (3 if takes else holder)) * 3 + safety)
            self.cards[self.size] = card
            self.size += 1


@cy.cfunc
@cy.inline
def _place_among(card: cy.int, cards: cy.longlong) -> cy.int:
    """0 for the lowest of the cards, 2 for the highest of several, and 1 in between."""
    if not cards >> card >> 1:
        return 0
    return 1 if cards & (bit(card) - 1) else 2
