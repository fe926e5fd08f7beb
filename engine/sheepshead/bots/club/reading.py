"""What a club player keeps in mind: the cards gone, who has shown out, and who seems a friend."""

from typing import Final

from sheepshead.analysis.seen import Seen
from sheepshead.cards import ABOVE, CARDS_OF, POINTS, SUIT, TRUMP, Card, Suit
from sheepshead.hand.view import PlayedCard, SeatView

_IN_SUIT: Final = {suit: frozenset(cards) for suit, cards in CARDS_OF.items()}


class Reading(Seen):
    """One seat's reading of the table. Chances are rough, as a player's are."""

    def __init__(self, view: SeatView) -> None:
        super().__init__(view)
        hand = self.hand
        self.shown_out = {
            (played.seat, led)
            for cards, led in [*[(t.cards, t.led) for t in hand.tricks], (hand.trick, hand.led)]
            for played in cards
            if played.card and SUIT[played.card] != led and not played.under
        }
        self.out = frozenset(self.unseen)
        self._picks = dict.fromkeys(hand.order, 0.0) | self._picking_chances()
        self.friend = self._picks if self.picking else {s: 1 - p for s, p in self._picks.items()}
        self._shares: dict[Suit, dict[int, float]] = {}

    def higher(self, card: Card) -> int:
        """How many unseen cards of its own suit beat the card."""
        return len(self.out.intersection(ABOVE[card]))

    def left(self, suit: Suit) -> int:
        return len(self.out & _IN_SUIT[suit])

    def holds(self, seat: int, suit: Suit, among: int) -> float:
        """The chance that the seat holds at least one of `among` unseen cards of the suit."""
        if suit not in self._shares:
            self._shares[suit] = self._share_out(suit)
        return 1 - (1 - self._shares[suit][seat]) ** among

    def threats(self, best: Card, led: Suit) -> list[float]:
        """For each seat still to play, the chance that it can beat `best`."""
        higher = self.higher(best)
        if led == TRUMP:
            return [self.holds(seat, TRUMP, higher) for seat in self.later]
        trumped, in_suit = SUIT[best] == TRUMP, self.left(led)
        trump = higher if trumped else self.left(TRUMP)
        return [
            (1 - self._follows(seat, led, in_suit)) * self.holds(seat, TRUMP, trump)
            + (0 if trumped else self._overtakes(seat, led, higher))
            for seat in self.later
        ]

    def _follows(self, seat: int, led: Suit, in_suit: int) -> float:
        if not self.is_called_suit(led):
            return self.holds(seat, led, in_suit)
        bound = self._picks[seat]  # the picker and the partner each kept a card for this trick
        return bound + (1 - bound) * self.holds(seat, led, max(in_suit - 2, 0))

    def _overtakes(self, seat: int, led: Suit, higher: int) -> float:
        if self.is_called_suit(led) and self.called in self.out:
            return 0 if seat == self.hand.picker else self._picks[seat]
        return self.holds(seat, led, higher)

    def is_called_suit(self, suit: Suit) -> bool:
        return self.called is not None and SUIT[self.called] == suit

    def _share_out(self, suit: Suit) -> dict[int, float]:
        """The chance that a given unseen card of the suit lies with each seat."""
        hand, trump = self.hand, suit == TRUMP
        weights = {}
        for seat in self.others:
            if (seat, suit) in self.shown_out:
                lean = 0.0
            elif seat == hand.picker:
                lean = 3.0 if trump else 0.35
            else:
                lean = 1.8 if trump and seat == hand.cracker else 1.0
            weights[seat] = lean * hand.card_counts[seat]
        face_down = 0 if hand.bury else self.rules.blind_size
        total = sum(weights.values()) + face_down * (0.1 if trump and not hand.no_pick else 1)
        return {seat: weight / (total or 1) for seat, weight in weights.items()}

    def _picking_chances(self) -> dict[int, float]:
        """For each seat that may be on the picking side, the chance that it is."""
        hand = self.hand
        if hand.picker is None or hand.called is None or hand.partner_status != "unknown":
            return {seat: 1.0 for seat in (hand.picker, hand.partner) if seat is not None}
        odds = {
            seat: 1.0
            for seat in self.others
            if seat not in (hand.picker, hand.cracker)
            and (seat, SUIT[hand.called]) not in self.shown_out
            and not (hand.recracked and hand.recracker is None and seat in hand.passed)
        }
        # A partner leads trump, and gives points to the picker's tricks.
        for cards in [*[trick.cards for trick in hand.tricks], hand.trick]:
            if cards and cards[0].seat in odds:
                odds[cards[0].seat] *= 12 if SUIT.get(cards[0].card or "") == TRUMP else 0.25
        for trick in hand.tricks:
            if trick.winner == hand.picker:
                for played in _after(hand.picker, trick.cards):
                    if played.seat in odds and POINTS.get(played.card or "", 0) >= 10:
                        odds[played.seat] *= 2
        secret_solo = 0.6 * (hand.called == "JD" and not self.picking)
        total = sum(odds.values()) + secret_solo
        return {hand.picker: 1.0} | {seat: chance / total for seat, chance in odds.items()}


def _after(seat: int, cards: tuple[PlayedCard, ...]) -> tuple[PlayedCard, ...]:
    return cards[[played.seat for played in cards].index(seat) + 1 :]
