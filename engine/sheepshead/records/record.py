"""The record of a hand."""

from datetime import datetime
from typing import Annotated, Final

from msgspec import UNSET, Struct, UnsetType

from sheepshead.actions import Action, ActionType, Actor
from sheepshead.cards import Card, Cards
from sheepshead.deal import Deal
from sheepshead.hand.state import ResultKind
from sheepshead.rules import Rules
from sheepshead.shuffle import Proof

RECORD_FORMAT: Final = 1


class RecordedAction(Struct, frozen=True, omit_defaults=True):
    """An action, with the seat that took it."""

    seat: int
    type: ActionType
    card: Card = ""
    under: Card = ""
    cards: Cards = ()
    blitz: Cards = ()
    at: datetime | None = None
    by: Annotated[Actor | None, "`clock` is a bot's move made when the player's time ran out."] = (
        None
    )
    coached: Annotated[bool, "Whether the player asked the coach first."] = False

    @property
    def action(self) -> Action:
        return Action(self.type, self.card, self.under, self.cards, self.blitz)


def recorded(seat: int, action: Action) -> RecordedAction:
    return RecordedAction(seat, action.type, action.card, action.under, action.cards, action.blitz)


class StatedResult(Struct, frozen=True):
    """What a record says of its result. Each field given is checked, except the explanation."""

    kind: ResultKind | UnsetType = UNSET
    picker: int | UnsetType | None = UNSET
    partner: int | UnsetType | None = UNSET
    trick_winners: tuple[int, ...] | UnsetType = UNSET
    points: tuple[int, ...] | UnsetType = UNSET
    picking_points: int | UnsetType | None = UNSET
    multiplier: int | UnsetType = UNSET
    payments: tuple[int, ...] | UnsetType = UNSET
    explanation: tuple[str, ...] | UnsetType = UNSET


class Record(Struct, frozen=True, kw_only=True):
    """One hand, whole."""

    format: Annotated[int, "The version of the record format."] = RECORD_FORMAT
    title: str | None = None
    table_id: str | None = None
    number: Annotated[int | None, "Which of its table's deals this was."] = None
    names: Annotated[tuple[str, ...] | None, "Who held each seat at the deal."] = None
    dealt_at: datetime | None = None
    ended_at: datetime | None = None
    rules: Rules
    dealer: int
    doublers: Annotated[int, "How many doublings the hand was played under."] = 0
    hands: Annotated[tuple[Cards, ...], "By seat. A seat that sits out has an empty list."]
    blind: Cards
    blind_assumed: Annotated[
        bool | UnsetType,
        "True where nobody noted which of the picker's cards were the blind, so that `blind` "
        "is a stand-in.",
    ] = UNSET
    actions: tuple[RecordedAction, ...]
    proof: Annotated[Proof | None, "Null where the deal was fixed or made elsewhere."] = None
    result: Annotated[StatedResult | None, "Null where the hand was cut short."] = None

    @property
    def deal(self) -> Deal:
        return Deal(self.dealer, self.hands, self.blind)
