"""Counting out the end of a hand: every way that the hidden cards can lie, and every play."""

import cython as cy

from sheepshead.kernel.bits import bit, highest
from sheepshead.kernel.position import Position
from sheepshead.kernel.sampler import Sampler
from sheepshead.kernel.search import Search
from sheepshead.kernel.terms import WINS

_MOST_DEALS = cy.declare(cy.int, 2_000_000 if cy.compiled else 300)
"""More than two tricks can have. Uncompiled, a win that survives this many passes for certain."""


@cy.final
@cy.cclass
class Ending:
    """For the seat on turn, with two cards left. It uses up the search."""

    sampler: Sampler
    tables: list[Position]  # one for each card that is to come
    card: cy.int
    picking: cy.bint
    deals: cy.int
    room = cy.declare(cy.sint[7])

    def __init__(self, search: Search) -> None:
        self.sampler, self.room = search.sampler, [0] * 7
        self.tables = [Position(search.at.terms) for _ in range(11)]
        for place in range(self.sampler.hidden):
            self.room[self.sampler.homes[place]] += 1
            self.sampler.piles[self.sampler.homes[place]] ^= bit(self.sampler.loose[place])

    def is_won_by(self, card: int) -> bool:
        self.card, self.deals = card, 0
        return bool(self._wins_every_deal(0))

    @cy.cfunc
    def _wins_every_deal(self, placed: cy.int) -> cy.bint:
        sampler: Sampler = self.sampler
        if placed == sampler.hidden:
            self.deals += 1
            if sampler.all_faults():
                return True
            table: Position = self.tables[0]
            sampler.lay_out(table)
            self.picking = table.picks(table.turn)
            table.play(self.card)
            return self._wins_every_play(0)
        card: cy.longlong = bit(sampler.loose[placed])
        wins: cy.bint = True
        pile: cy.int
        for pile in range(7):
            if (
                wins
                and self.deals < _MOST_DEALS
                and self.room[pile]
                and not sampler.barred[pile] & card
            ):
                self.room[pile] -= 1
                sampler.piles[pile] ^= card
                wins = self._wins_every_deal(placed + 1)
                sampler.piles[pile] ^= card
                self.room[pile] += 1
        return wins

    @cy.cfunc
    def _wins_every_play(self, depth: cy.int) -> cy.bint:
        table: Position = self.tables[depth]
        if not table.hands[table.turn]:
            return (table.score() >= WINS) == self.picking
        after: Position = self.tables[depth + 1]
        legal: cy.longlong = table.playable(table.turn, table.led)
        while legal:
            after.become(table)
            after.play(highest(legal))
            if not self._wins_every_play(depth + 1):
                return False
            legal &= legal - 1
        return True
