"""What the fitting of the styles needs from the kernel. No bot or coach uses it."""

import cython as cy

from sheepshead.kernel.bits import count, highest
from sheepshead.kernel.cardplay import CARD_FAMILIES, Glance
from sheepshead.kernel.cues import WILD
from sheepshead.kernel.position import Position
from sheepshead.kernel.search import A_POINT, Move, Search
from sheepshead.kernel.situation import Choices, Plan


def cues_of_bid(search: Search, seat: int, bid: int, held: int) -> list[int]:
    search.deal()
    search.hunch.look(search.dealt, seat, bid, held)
    return search.hunch.all_cues()


def watch(search: Search, script: list[int], choices: Choices) -> None:
    """With every card known, note each choice in a hand that was played by the script."""
    search.deal()
    for card in script:
        _note_choice(search, card, choices)
        search.dealt.play(card)


def rehearse(search: Search, deals: int, choices: Choices) -> None:
    """Play fresh deals out in mixed styles, noting what each legal card would have paid."""
    at: Position = search.dealt
    seat: cy.int
    for _ in range(deals):
        search.deal()
        for seat in range(at.seats):
            search.card_styles[seat] = search.dice.below(3) > 0
        while at.hands[at.turn]:
            style: cy.int = search.card_styles[at.turn] if search.dice.below(20) else WILD
            card: cy.int = search.glance.choose(at, style, search.dice)
            rest: cy.longlong = _note_choice(search, card, choices)
            while rest:
                search.at.become(at)
                search.at.play(highest(rest))
                search.play_out()
                choices.payments.append(search.paid(at.turn, A_POINT, 0))
                rest &= rest - 1
            at.play(card)


def forecast(search: Search, plan: Plan, deals: int) -> tuple[float, list[float]]:
    """The plan's payment with no edge, and what a point of edge adds in each kind of game."""
    move: Move = Move(plan)
    payment, slopes = 0.0, [0.0] * 3
    for _ in range(deals):
        search.deal()
        search.start(move)
        search.play_out()
        payment += search.paid(search.you, 0.0, 0)
        gain = search.paid(search.you, 0.0, 4) - search.paid(search.you, 0.0, -4)
        slopes[search.kind_of_game()] += gain / 8 / deals
    return payment / deals, slopes


@cy.cfunc
def _note_choice(search: Search, card: cy.int, choices: Choices) -> cy.longlong:
    """Gives the cards that were open, or none if there was no choice."""
    at: Position = search.dealt
    glance: Glance = search.glance
    legal: cy.longlong = at.playable(at.turn, at.led)
    if count(legal) < 2:
        return 0
    glance.look(at, legal)
    choices.seats.append(at.turn)
    choices.played.append(card)
    choices.sizes.append(count(legal))
    place: cy.int
    family: cy.int
    for place in range(count(legal)):
        choices.cards.append(glance.cards[place])
        for family in range(CARD_FAMILIES):
            choices.cues.append(glance.cues.cue(place, family))
    return legal
