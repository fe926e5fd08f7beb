"""A lay-down: whether one seat takes every remaining trick, however the others play."""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from typing import Final

from sheepshead.actions import PLAY, Action
from sheepshead.cards import DECK, POWER, SUIT, TRUMP, Card, Cards, Suit
from sheepshead.errors import Refusal
from sheepshead.hand.decide import act
from sheepshead.hand.state import Hand
from sheepshead.hand.tricks import playable, winning_card

CLAIM: Final = Action("claim")

MAX_POSITIONS: Final = 5000
"""The search's work for one claim. It runs in the process that answers requests."""


class Unsound(Refusal):
    """A claim that cannot be granted. Only a record can meet one, so it is never a reply's code."""


def lay_down(hand: Hand, seat: int) -> Hand:
    """The hand played out, with every remaining trick taken by the seat. Raises `Refusal`."""
    if hand.phase != "play":
        reason = "the hand is over" if hand.phase == "done" else "the play has not begun"
        raise Refusal("wrong_phase", f"Cannot take the rest now: {reason}.")
    if seat not in hand.order:
        raise Refusal("not_your_turn", f"Seat {seat} is sitting this hand out.")
    first = len(hand.tricks)
    if (found := _played_out(hand, seat, MAX_POSITIONS)) is None:
        raise Unsound(
            "undecided_claim",
            f"The claim is not settled after {MAX_POSITIONS:,} positions, which is the most that "
            "the referee tries. Write out the next trick, and then the claim.",
        )
    hand = found
    if hand.tricks[-1].winner == seat:
        return hand
    line = "; then ".join(
        f"seat {trick.cards[0].seat} leads {' '.join(play.card for play in trick.cards)}"
        for trick in hand.tricks[first:]
    )
    raise Unsound(
        "bad_claim",
        f"Seat {seat} cannot be sure of the rest. This play beats the claim: {line}, "
        f"and seat {hand.tricks[-1].winner} takes that trick.",
    )


@lru_cache(maxsize=32)  # one request may walk a record several times
def _played_out(hand: Hand, seat: int, most: int) -> Hand | None:
    """Best play to the end, or to the first trick that the seat loses. None if it is too long."""
    search, first = _Search(seat, most), len(hand.tricks)
    try:
        holds = search.holds(hand)
        while hand.turn is not None and all(each.winner == seat for each in hand.tricks[first:]):
            hand = next(
                after for after in search.next_hands(hand) if search.holds(after, hand) == holds
            )
    except _TooLong:
        return None
    return hand


class _TooLong(Exception):
    pass


class _Search:
    def __init__(self, seat: int, most: int) -> None:
        self.seat, self.most = seat, most
        self.known: dict[Hashable, bool] = {}
        self.work = 0

    def holds(self, hand: Hand, before: Hand | None = None) -> bool:
        """Whether the seat takes the trick that was open `before`, and all after it."""
        if before and not hand.trick and hand.tricks[-1].winner != self.seat:
            return False
        if hand.turn is None:
            return True
        cards, own = tuple(play.card for play in hand.trick), self._own_card(hand)
        if hand.led and own:
            called = hand.called if hand.duties else None
            if own == hand.under or winning_card(cards, hand.led, hand.under, called) != own:
                return False
        kinds = self._kinds(hand)
        others = (sorted(kinds[card] for card in hand.cards[s]) for s in hand.order)
        key = (hand.turn, hand.led, hand.duties, len(cards), own or cards, hand.cards[self.seat])
        if (position := (*key, *map(tuple, others))) not in self.known:
            outcomes = (self.holds(after, hand) for after in self._counted(hand))
            self.known[position] = any(outcomes) if hand.turn == self.seat else all(outcomes)
        return self.known[position]

    def next_hands(self, hand: Hand) -> Iterator[Hand]:
        """After each card that differs from the rest in what it can do, likeliest first."""
        assert hand.turn is not None
        cards = playable(hand, hand.turn)
        if hand.turn == self.seat:
            rivals = [card for s in hand.order if s != self.seat for card in hand.cards[s]]
            rivals += [play.card for play in hand.trick]
            kinds = _kinds(tuple(rivals), _marked(hand), frozenset(SUIT.values()))
        else:
            kinds = self._kinds(hand)
            best = POWER.get(self._own_card(hand), 0)
            # A card that wins comes first, and otherwise the one that is least worth keeping.
            cards = tuple(
                sorted(
                    cards,
                    key=lambda card: (
                        not (SUIT[card] in (hand.led, TRUMP) and POWER[card] > best),
                        kinds[card] != "",
                        POWER[card],
                    ),
                )
            )
        tried = set()
        for card in cards:
            if kinds[card] not in tried:
                tried.add(kinds[card])
                yield act(hand, hand.turn, PLAY[card])

    def _counted(self, hand: Hand) -> Iterator[Hand]:
        for after in self.next_hands(hand):
            self.work += 1
            if self.work > self.most:
                raise _TooLong
            yield after

    def _own_card(self, hand: Hand) -> Card:
        return next((play.card for play in hand.trick if play.seat == self.seat), "")

    def _kinds(self, hand: Hand) -> dict[Card, str]:
        own = hand.cards[self.seat] + tuple(filter(None, [self._own_card(hand)]))
        suits = {TRUMP, hand.led or TRUMP, *(SUIT[card] for card in own + _marked(hand))}
        another_leads = not hand.trick and hand.turn != self.seat
        return _kinds(own, _marked(hand), frozenset(SUIT.values() if another_leads else suits))


def _marked(hand: Hand) -> Cards:
    """The cards that the called-ace rules single out."""
    called = (hand.called, "A" + hand.called[1]) if hand.duties and hand.called else ()
    return (*called, hand.under) if hand.under else called


@lru_cache(maxsize=1024)
def _kinds(rivals: Cards, marked: Cards, suits: frozenset[Suit]) -> dict[Card, str]:
    """Cards are of one kind if no rival lies between them, or if their suits will not be led."""

    def kind(card: Card) -> str:
        above = sum(SUIT[each] == SUIT[card] and POWER[each] > POWER[card] for each in rivals)
        return f"{SUIT[card]} {above}" if SUIT[card] in suits else ""

    return {card: card if card in marked else kind(card) for card in DECK}
