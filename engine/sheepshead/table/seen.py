"""The public faces of the events that are not shown as stored. Each has its event's name."""

from typing import Annotated

from sheepshead.cards import Card, Cards
from sheepshead.event import Event
from sheepshead.hand.events import Move
from sheepshead.hand.state import Result
from sheepshead.rules import Rules
from sheepshead.table import events as ev
from sheepshead.table.settings import Holder


class TableOpened(Event, frozen=True):
    """The table was made."""

    host_id: Annotated[str, "Empty at a pool's table, which has no host."]
    rules: Rules
    seats: tuple[Holder, ...]
    fixed_deals: bool
    commitment: str | None


class JoinCodeChanged(Event, frozen=True):
    """The host changed the join code. Those at the table find the new one in the view."""


class HandDealt(Event, frozen=True):
    """A hand was dealt."""

    number: int
    dealer: int
    order: Annotated[tuple[int, ...], "The playing seats, in speaking order."]
    doublers: int
    cards: Annotated[Cards, "The viewer's cards."]


class Picked(Move, frozen=True):
    """A seat picked up the blind."""

    seat: int
    blitz: Cards
    blind: Annotated[Cards | None, "Shown to the picker."]


class Called(Move, frozen=True):
    """The picker called a card. Its holder is the partner."""

    seat: int
    card: Card
    under: bool
    under_card: Annotated[Card | None, "Shown to the picker."]


class Buried(Move, frozen=True):
    """The picker buried."""

    seat: int
    cards: Annotated[Cards | None, "Shown to the picker."]
    called: Annotated[Card | None, "The card whose holder is the partner."]


class AnsweredInSecret(Move, frozen=True):
    """A seat answered in a sealed recrack round."""

    seat: int
    recrack: Annotated[bool | None, "Shown to that seat."]
    blitz: Annotated[Cards | None, "Shown to that seat."]


class SealsBroken(Event, frozen=True):
    """The sealed round ended."""

    recracked: bool
    recracker: Annotated[int | None, "Shown if it was the picker, and to the recracker."]
    blitz: Cards


class CardPlayed(Move, frozen=True):
    """A card was played."""

    seat: int
    card: Annotated[Card | None, "Null for another seat's under card."]
    under: bool


class TrickWon(Event, frozen=True):
    """A trick was taken."""

    seat: int
    points: Annotated[int, "Without an under card that the viewer may not see."]
    under_card: Annotated[Card | None, "Shown to the picker and to the trick's winner."]


class HandSettled(Event, frozen=True):
    """The hand was paid, and its secrets are out."""

    number: int
    result: Result
    blind: Cards
    bury: Cards
    under_card: Card | None
    recracker: int | None
    seed: Annotated[str | None, "The seed of the shuffle. Null for a fixed deal."]
    doublers_due: Annotated[int, "How many doublers are waiting for later hands."]


class DisputeRuled(ev.DisputeRuled, frozen=True, kw_only=True):
    """The host ruled on a dispute."""

    host_played: Annotated[bool, "Whether the host had a seat when the hand was dealt."]


class HandEntered(Event, frozen=True):
    """At real cards, a hand was entered. The score sheet has its row."""

    number: int
    payments: Annotated[tuple[int, ...], "By seat."]


class HandCorrected(Event, frozen=True):
    """At real cards, a hand was corrected or struck out. Later rows may have changed too."""

    number: int
    payments: Annotated[tuple[int, ...], "What it now pays, by seat."]
    reason: str | None


SeenEvent = (
    HandEntered
    | HandCorrected
    | TableOpened
    | JoinCodeChanged
    | HandDealt
    | Picked
    | Called
    | Buried
    | AnsweredInSecret
    | SealsBroken
    | CardPlayed
    | TrickWon
    | HandSettled
    | DisputeRuled
)
