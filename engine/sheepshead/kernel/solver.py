"""The exact result of a picked hand when all cards are open and both sides play their best.

Each search asks one question, "can the picking side take this much more?", and answers with a
bound, which a table keeps at every trick boundary. The questions come down from everything until
one is answered yes. That beats bisection, since a no is the cheaper proof: the picking side is the
smaller, so it has fewer ways to try.
"""

import cython as cy

from sheepshead import cards as names
from sheepshead.kernel.bits import (
    CALLED_POWER,
    POINTS_OF,
    POWER_WHEN_LED,
    SUIT_CARDS,
    SUIT_OF,
    TRUMPS,
    UNDER,
    bit,
    count,
    highest,
)
from sheepshead.kernel.position import Position
from sheepshead.kernel.terms import EVERY_TRICK, NO_TRICK

UNSOLVED = cy.declare(cy.int, -2)

_SLOTS = cy.declare(cy.int, 131072)
_NO_CARD = cy.declare(cy.int, 63)

# For each card, the higher ones of its suit that count the same, as with queens, or 9, 8 and 7.
_PEERS_ABOVE = cy.declare(cy.slonglong[33])
_PEERS_ABOVE = [
    sum(
        2**place
        for place, peer in enumerate(names.DECK[: names.DECK.index(card)])
        if (names.SUIT[peer], names.POINTS[peer]) == (names.SUIT[card], names.POINTS[card])
    )
    for card in names.DECK
] + [0]


@cy.final
@cy.cclass
class Solver:
    """Keeps what it learns for as long as it is given positions from one deal and one contract."""

    nodes = cy.declare(cy.longlong, visibility="readonly")
    budget: cy.longlong
    at: Position
    contract: cy.int
    owned = cy.declare(cy.slonglong[5])

    live: cy.longlong  # the cards still held
    side = cy.declare(cy.sint[5])  # whether each seat is on the picking side
    worth = cy.declare(cy.sint[33])  # each card's points, or nothing when counting tricks
    per_trick: cy.int
    chosen: cy.int  # the card that settled the last search
    moves = cy.declare(cy.sint[352])  # for each depth, up to ten cards with their promise
    table = cy.declare(cy.slonglong[131072])  # key, best lead, upper bound, lower bound

    def __init__(self, budget: int) -> None:
        """It gives up, for good, once it has visited `budget` nodes."""
        self.nodes, self.budget, self.contract = 0, budget, -1
        if not cy.compiled:
            self.owned, self.side, self.worth = [0] * 5, [False] * 5, [0] * 33
            self.moves, self.table = [0] * 352, [0] * _SLOTS

    @cy.cfunc
    def score(self, position: Position) -> cy.int:
        """The picking side's final score, or `UNSOLVED`."""
        if not position.hands[position.turn]:
            return position.score()
        self._adopt(position)
        banked: cy.int = position.picking_points()
        points: cy.int = banked + self._solve(False)
        if points == 120 and not position.tricks_of(False):
            if self._solve(True) == count(position.hands[position.turn]):
                points = EVERY_TRICK
        elif points == banked and not position.tricks_of(True) and not self._solve(True):
            points = NO_TRICK
        return points if self.nodes < self.budget else UNSOLVED

    @cy.cfunc
    def _adopt(self, position: Position) -> cy.void:
        seat: cy.int
        slot: cy.int
        contract: cy.int = position.picker + 8 * (position.partner + 1) + 64 * position.under_points
        contract += 1024 * (position.called + 1) + 65536 * position.under
        seen: cy.longlong = 0
        moved: cy.longlong = 0
        self.at, self.live = position, 0
        for seat in range(position.seats):
            seen |= self.owned[seat]
        for seat in range(position.seats):
            moved |= position.hands[seat] & seen & ~self.owned[seat]
        stale: cy.bint = self.contract >= 0 and (moved != 0 or contract != self.contract)
        if stale:
            for slot in range(_SLOTS):
                self.table[slot] = 0
        self.contract = contract
        for seat in range(position.seats):
            self.owned[seat] = position.hands[seat] | (0 if stale else self.owned[seat])
            self.side[seat] = position.picks(seat)
            self.live |= position.hands[seat]

    @cy.cfunc
    def _solve(self, tricks: cy.bint) -> cy.int:
        """The points, or the tricks, that the picking side has yet to take."""
        at: Position = self.at
        card: cy.int
        pot: cy.int = at.pot if at.played and not tricks else 0
        if not tricks and at.under_taker < 0 and at.gone & bit(UNDER):
            pot += at.under_points
        self.per_trick = int(tricks)
        left: cy.int = count(at.hands[at.turn]) if tricks else pot
        for card in range(33):
            self.worth[card] = 0 if tricks else POINTS_OF[card] + (card == UNDER) * at.under_points
            if self.live & bit(card):
                left += self.worth[card]
        high: cy.int = left
        while high and self.nodes < self.budget:
            bound: cy.int
            if at.played:
                bound = self._play(
                    at.turn, at.played, at.led, at.holder, at.best, at.power, pot, high, left
                )
            else:
                bound = self._lead(at.turn, high, left)
            if bound >= high:
                break
            high = bound
        return high

    @cy.cfunc
    def _lead(self, seat: cy.int, need: cy.int, left: cy.int) -> cy.int:
        """What the picking side takes of `left`: at least this if it meets `need`, else at most."""
        if need <= 0:
            return 0
        if need > left or self.nodes >= self.budget:
            return left
        held: cy.longlong = self.at.hands[seat]
        if not held & (held - 1):
            return left if self.side[self._last_trick(seat)] else 0

        key: cy.longlong = ((self.live * 8 + seat) * 2 + self.at.duties) * 2 + self.per_trick
        slot: cy.int = self._slot_for(key)
        entry: cy.longlong = self.table[slot]
        low: cy.int
        high: cy.int
        hint: cy.int = _NO_CARD
        if entry >> 20 == key:
            low, high, hint = entry & 127, entry >> 7 & 127, entry >> 14 & 63
        else:
            sure: cy.int = self._sure_points()
            low, high = max(sure, 0), left + min(sure, 0)
        if low >= need:
            return low
        if high < need:
            return high

        bound: cy.int = self._play(seat, 0, -1, seat, hint, -1, 0, need, left)
        if bound >= need:
            low = bound
        else:
            high = bound
        if (bound >= need) == self.side[seat]:
            hint = self.chosen
        self.table[slot] = key << 20 | hint << 14 | high << 7 | low
        return bound

    @cy.cfunc
    @cy.inline
    def _slot_for(self, key: cy.longlong) -> cy.int:
        """Slots come in pairs. The first is kept for the position with more cards to play."""
        slot: cy.int = ((key * 10368889) >> 21 ^ key >> 19) & (_SLOTS - 2)
        first: cy.longlong = self.table[slot] >> 20
        if first == key:
            return slot
        return slot + (self.table[slot + 1] >> 20 == key or count(first >> 5) > count(self.live))

    @cy.cfunc
    def _last_trick(self, seat: cy.int) -> cy.int:
        led: cy.int = self.at.suit_of(highest(self.at.hands[seat]))
        most: cy.int = -1
        holder: cy.int = seat
        power: cy.int
        _: cy.int
        for _ in range(self.at.seats):
            power = self.at.power_of(highest(self.at.hands[seat]), led)
            if power > most:
                holder, most = seat, power
            seat = self.at.left_of(seat)
        return holder

    @cy.cfunc
    def _sure_points(self) -> cy.int:
        """The side with the top run of trump takes those cards. Negative for the defenders."""
        picking: cy.longlong = self.at.hands[self.at.picker]
        if self.at.partner >= 0:
            picking |= self.at.hands[self.at.partner]
        trump: cy.longlong = self.live & TRUMPS
        theirs: cy.bint = not trump & -trump & picking
        run: cy.longlong = ~picking if theirs else picking
        total: cy.int = self.per_trick if trump else 0
        while trump & -trump & run:
            total += self.worth[highest(trump)]
            trump &= trump - 1
        return -total if theirs else total

    @cy.cfunc
    def _play(
        self,
        seat: cy.int,
        played: cy.int,
        led: cy.int,
        holder: cy.int,
        best: cy.int,
        power: cy.int,
        pot: cy.int,
        need: cy.int,
        left: cy.int,
    ) -> cy.int:
        """The same bound with `seat` to play. On a lead, `best` is the card to try first."""
        if played:  # a trick that is safe already may settle the question
            settled: cy.int = pot + self.per_trick
            if not self.side[holder]:
                settled = left - settled
            if (settled >= need) == self.side[holder] and (
                self._reach(seat, played, led, not self.side[holder]) <= power
            ):
                return settled
        picking: cy.bint = self.side[seat]
        first: cy.int = 10 * count(self.live)
        last: cy.int = self._order(first, seat, played, led, holder, best, power, pot)
        held: cy.longlong = self.at.hands[seat]
        result: cy.int = -1 if picking else 127
        following: cy.int = self.at.left_of(seat)
        move: cy.int
        for move in range(first, last):
            card: cy.int = self.moves[move] & 63
            suit: cy.int = led if played else self.at.suit_of(card)
            force: cy.int = self.at.power_of(card, suit)
            takes: cy.bint = force > power
            taker: cy.int = seat if takes else holder
            stake: cy.int = pot + self.worth[card]
            bound: cy.int
            self.nodes += 1
            self.at.hands[seat] = held ^ bit(card)
            self.live ^= bit(card)
            if played + 1 == self.at.seats:
                bound = self._take(taker, suit, stake + self.per_trick, need, left)
            else:
                bound = self._play(
                    following, played + 1, suit, taker, card if takes else best,
                    max(force, power), stake, need, left,
                )  # fmt: skip
            self.at.hands[seat] = held
            self.live ^= bit(card)
            if (bound >= need) == picking:
                self.chosen = card
                return bound
            result = max(result, bound) if picking else min(result, bound)
        return result

    @cy.cfunc
    @cy.inline
    def _take(self, seat: cy.int, led: cy.int, pot: cy.int, need: cy.int, left: cy.int) -> cy.int:
        duties: cy.bint = self.at.duties
        if duties and SUIT_CARDS[led] & bit(self.at.called):
            self.at.duties = False
        won: cy.int = pot if self.side[seat] else 0
        won += self._lead(seat, need - won, left - pot)
        self.at.duties = duties
        return won

    @cy.cfunc
    @cy.inline
    def _order(
        self,
        first: cy.int,
        seat: cy.int,
        played: cy.int,
        led: cy.int,
        holder: cy.int,
        best: cy.int,
        power: cy.int,
        pot: cy.int,
    ) -> cy.int:
        """List the cards worth trying in `moves`, the most promising first. Returns the end."""
        legal: cy.longlong = self.at.playable(seat, led)
        if not legal & (legal - 1):
            self.moves[first] = highest(legal)
            return first + 1
        between: cy.longlong = (self.live | (bit(best) if played else 0)) & ~legal
        rest: cy.longlong = legal
        last: cy.int = first
        judged: cy.int = -1
        friends: cy.int = 0
        foes: cy.int = 0
        replies: cy.int = 0
        following: cy.int = self.at.left_of(seat)
        while rest:
            card: cy.int = highest(rest)
            rest &= rest - 1
            if (legal & _PEERS_ABOVE[card]) > (between & _PEERS_ABOVE[card]):
                continue  # the next card up is the seat's own, and just as good
            suit: cy.int = led if played else self.at.suit_of(card)
            if suit != judged:
                judged = suit
                friends = self._reach(following, played + 1, suit, self.side[seat])
                foes = self._reach(following, played + 1, suit, not self.side[seat])
                replies = 0 if played else self._replies(seat, suit)
            force: cy.int = self.at.power_of(card, suit)
            top: cy.int = max(force, power)
            ours: cy.bint = force > power or self.side[holder] == self.side[seat]
            promise: cy.int = 500 - 12 * replies
            if not played and card == best:
                promise = 1000
            elif (ours and top > foes) or friends > max(top, foes):
                spent: cy.int = POWER_WHEN_LED[SUIT_OF[card] * 33 + card] if played else -force
                promise += 200 + 2 * self.worth[card] - spent
            else:
                promise += 16 * (force > power) - 2 * self.worth[card] - force
            place: cy.int = last
            while place > first and self.moves[place - 1] < promise << 6:
                self.moves[place] = self.moves[place - 1]
                place -= 1
            self.moves[place] = promise << 6 | card
            last += 1
        return last

    @cy.cfunc
    @cy.inline
    def _reach(self, seat: cy.int, played: cy.int, led: cy.int, picking: cy.bint) -> cy.int:
        """The most power that one side can still bring to this trick, from `seat` on."""
        most: cy.int = 0
        _: cy.int
        for _ in range(played, self.at.seats):
            if self.side[seat] == picking:
                held: cy.longlong = self.at.hands[seat]
                following: cy.longlong = held & SUIT_CARDS[led]
                if self.at.duties and following & bit(self.at.called):
                    most = max(most, CALLED_POWER)
                else:
                    most = max(most, self.at.power_of(highest(following or held), led))
            seat = self.at.left_of(seat)
        return most

    @cy.cfunc
    @cy.inline
    def _replies(self, leader: cy.int, led: cy.int) -> cy.int:
        """How many cards the other side may answer a lead with. Few make a short proof."""
        seat: cy.int
        total: cy.int = 0
        for seat in range(self.at.seats):
            if self.side[seat] != self.side[leader]:
                total += count(self.at.playable(seat, led))
        return total
