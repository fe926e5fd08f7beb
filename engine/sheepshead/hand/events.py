"""What can happen in a hand. These hold secrets: players get them through `visibility`."""

from typing import Annotated

from sheepshead.actions import Actor
from sheepshead.cards import Card, Cards
from sheepshead.event import Event
from sheepshead.rules import AllPass, NoPick


class Move(Event, frozen=True, kw_only=True):
    """The one event that stands for an action. Any others are its consequences."""

    by: Actor = "person"


class Passed(Move, frozen=True):
    """A seat passed."""

    seat: int


class Picked(Move, frozen=True):
    seat: int
    blitz: Cards
    blind: Cards


class ChoiceOffered(Event, frozen=True):
    """All have passed at dealer's choice, and the last seat is to choose."""

    seat: int


class Chose(Move, frozen=True):
    """The last seat chose a leaster or a doubler."""

    seat: int
    no_pick: AllPass


class AllPassed(Event, frozen=True):
    """Nobody picked. At dealer's choice this follows the choice."""

    rule: NoPick


class Called(Move, frozen=True):
    seat: int
    card: Card
    under: Card | None


class WentAlone(Move, frozen=True):
    """The picker will play without a partner."""

    seat: int


class Buried(Move, frozen=True):
    seat: int
    cards: Cards
    called: Card | None
    partner: int | None


class CrackOffered(Event, frozen=True):
    """A crack round began."""

    seats: Annotated[tuple[int, ...], "Who is asked, in order."]


class Cracked(Move, frozen=True):
    """A defender cracked."""

    seat: int
    blitz: Cards


class RecrackOffered(Event, frozen=True):
    """A recrack round began."""

    seats: Annotated[tuple[int, ...], "Who is asked, in order."]
    sealed: Annotated[bool, "Whether they answer in secret."]


class Recracked(Move, frozen=True):
    """The picker or the partner recracked openly."""

    seat: int
    blitz: Cards


class Declined(Move, frozen=True):
    """A seat openly declined to crack or recrack."""

    seat: int


class AnsweredInSecret(Move, frozen=True):
    seat: int
    recrack: bool
    blitz: Cards


class SealsBroken(Event, frozen=True):
    recracker: int | None
    blitz: Cards
    named: bool


class PlayBegan(Event, frozen=True):
    """The first card may be led."""

    leader: int
    window: Annotated[bool, "Whether cracks are taken until it is."]


class CardPlayed(Move, frozen=True):
    seat: int
    card: Card
    under: bool = False


class TrickWon(Event, frozen=True):
    seat: int
    points: int
    under: Card | None = None
    picker: int | None = None  # given with `under`, whose face the picker knows


HandEvent = (
    Passed
    | Picked
    | ChoiceOffered
    | Chose
    | AllPassed
    | Called
    | WentAlone
    | Buried
    | CrackOffered
    | Cracked
    | RecrackOffered
    | Recracked
    | Declined
    | AnsweredInSecret
    | SealsBroken
    | PlayBegan
    | CardPlayed
    | TrickWon
)
