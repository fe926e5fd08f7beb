"""A hand as it stands, with every secret in it."""

from typing import Annotated, Final, Literal

from msgspec import Struct

from sheepshead.cards import Card, Cards, Suit, in_order
from sheepshead.deal import Deal, speaking_order
from sheepshead.errors import Malformed, quoted
from sheepshead.hand.misdeal import misdealt_seats
from sheepshead.rules import MAX_DOUBLERS, WHEN_ALL_PASS, NoPick, Rules

Phase = Literal["pick", "bury", "crack", "recrack", "play", "done", "choose"]
ResultKind = Literal["picked", "leaster", "moster", "schwanzer", "doubler", "misdeal"]

THROWN_IN: Final[tuple[ResultKind, ...]] = ("doubler", "misdeal")
"""After these the same dealer deals again, and the session is no nearer its end."""


class Played(Struct, frozen=True):
    seat: int
    card: Card


class Trick(Struct, frozen=True):
    cards: tuple[Played, ...]
    led: Suit
    winner: int
    points: int


class Blitz(Struct, frozen=True):
    seat: int
    cards: Cards
    on: Literal["pick", "crack", "recrack"]


class SealedAnswer(Struct, frozen=True):
    seat: int
    recrack: bool
    blitz: Cards


class Result(Struct, frozen=True):
    """How a hand came out."""

    kind: Annotated[ResultKind, "`picked`, `misdeal`, or the rule that applied when all passed."]
    picker: int | None
    partner: Annotated[int | None, "Null when the picker was alone."]
    trick_winners: tuple[int, ...]
    points: Annotated[
        tuple[int, ...], "Each seat's trick points: without the bury, with a leaster's blind."
    ]
    picking_points: Annotated[int | None, "The picking side's points, with the bury."]
    multiplier: Annotated[int, "Doublers × blitz × crack × recrack, capped."]
    payments: Annotated[tuple[int, ...], "By seat. They sum to zero."]
    explanation: Annotated[tuple[str, ...], "One sentence for each factor of the payment."]


class Hand(Struct, frozen=True):
    rules: Rules
    deal: Deal
    doublers: int
    order: tuple[int, ...]  # speaking order
    cards: tuple[Cards, ...]  # what each seat still holds, the under card included
    turn: int | None
    phase: Phase = "pick"

    passed: tuple[int, ...] = ()
    no_pick: NoPick | None = None  # the rule in force once all have passed
    picker: int | None = None
    called: Card | None = None
    under: Card | None = None
    went_alone: bool = False
    bury: Cards = ()
    partner: int | None = None
    partner_shown: bool = False  # the table has been told who the partner is, or that none is
    duties: bool = False  # the called-ace duties still hold

    asking: tuple[int, ...] = ()  # who is still to answer in this crack or recrack round
    sealed: bool = False
    sealed_answers: tuple[SealedAnswer, ...] = ()
    window: bool = False
    cracker: int | None = None
    recracker: int | None = None
    recracker_named: bool = False
    blitzes: tuple[Blitz, ...] = ()

    led: Suit | None = None
    trick: tuple[Played, ...] = ()
    tricks: tuple[Trick, ...] = ()

    @property
    def non_passing(self) -> tuple[int, ...]:
        """The seats that the picker spoke before."""
        return self.order[len(self.passed) + 1 :]

    @property
    def known_alone(self) -> bool:
        """Whether the whole table knows, before play, that there is no partner."""
        return self.went_alone or self.rules.partner == "none"

    @property
    def forced_pick(self) -> bool:
        kinds = WHEN_ALL_PASS[self.rules.no_pick]
        return not kinds or ("doubler" in kinds and self.doublers >= MAX_DOUBLERS)

    @property
    def misdealt(self) -> bool:
        """Whether the hand was over before anyone spoke."""
        return self.phase == "done" and bool(misdealt_seats(self.rules, self.deal))

    @property
    def thrown_in(self) -> bool:
        return self.no_pick in THROWN_IN or self.misdealt

    def left_of(self, seat: int) -> int:
        return self.order[self.order.index(seat) + 1 - len(self.order)]


def new_hand(rules: Rules, deal: Deal, doublers: int = 0) -> Hand:
    """A hand waiting for its first pass or pick, worth 2 to the power of `doublers`.

    A misdeal is over at once.
    """
    order, cards = speaking_order(rules.players, deal.dealer), tuple(map(in_order, deal.hands))
    if misdealt_seats(rules, deal):
        return Hand(rules, deal, doublers, order, cards, None, "done")
    return Hand(rules, deal, doublers, order, cards, order[0])


def check_is_hand(given: object) -> None:
    """For the library, where a view is easily passed by mistake."""
    if not isinstance(given, Hand):
        raise Malformed(
            f"Expected a hand from new_hand, act or sample_hands, not {quoted(given)}. "
            "A view lacks the hidden cards."
        )
