"""The record of a hand."""

from datetime import datetime
from typing import Annotated, Final, Literal

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from sheepshead.actions import Action, Actor, RecordedType
from sheepshead.cards import Card, Cards
from sheepshead.deal import Deal
from sheepshead.hand.state import ResultKind
from sheepshead.records.recorded_rules import as_recorded
from sheepshead.rules import Rules, lowest_format
from sheepshead.shuffle import Proof

RECORD_FORMAT: Final = 2
"""The latest that this release reads and writes."""

RulingKind = Literal["stand", "void", "adjust"]
RemarkKind = Literal[
    "winner",
    "holder",
    "points",
    "payment",
    "points_or_payment",
    "tricks",
    "won",
    "schneider",
    "schwarz",
    "made_schneider",
]


class RecordedAction(Struct, frozen=True, omit_defaults=True):
    """An action, with the seat that took it."""

    seat: int
    type: RecordedType
    card: Card = ""
    under: Card = ""
    cards: Cards = ()
    blitz: Cards = ()
    at: datetime | None = None
    by: Annotated[Actor | None, "`clock` is a bot's move made when the player's time ran out."] = (
        None
    )
    coached: Annotated[bool, "Whether the player asked the coach first."] = False
    no_pick: Annotated[str, "What a `choose` chose."] = ""

    @property
    def action(self) -> Action:
        return Action(self.type, self.card, self.under, self.cards, self.blitz, self.no_pick)


def recorded(seat: int, action: Action) -> RecordedAction:
    cards = action.card, action.under, action.cards, action.blitz
    return RecordedAction(seat, action.type, *cards, no_pick=action.no_pick)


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


class Remark(Struct, frozen=True):
    """Something that a typed hand says in passing, such as who took a trick. It is checked."""

    of: Annotated[
        str,
        "A card, `trick 1`, `seat 0`, `picker`, `partner`, `picking side`, `defenders` or `hand`.",
    ]
    about: RemarkKind
    value: Annotated[int, "A seat, a count, or 1 for yes and 0 for no."]


class RecordedRuling(Struct, frozen=True, kw_only=True):
    """A host's ruling on the hand."""

    number: Annotated[int, "Which of the hand's rulings this was, from 1."]
    dispute: int
    ruling: RulingKind
    payments: Annotated[tuple[int, ...], "What the hand pays under this ruling, by seat."]
    host_id: str
    host_played: Annotated[bool, "Whether the host had a seat when the hand was dealt."]
    at: datetime
    reason: Annotated[str | None, "Cut to 200 characters. Its dispute has the whole."] = None
    signature: Annotated[str | None, "A compact JWS. Null if the server had no key."] = None


class Record(Struct, frozen=True, kw_only=True):
    """One hand, whole."""

    format: Annotated[int, "The lowest version of the record format that holds it."] = 1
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
    remarks: tuple[Remark, ...] | UnsetType = UNSET
    assumed: Annotated[
        tuple[str, ...] | UnsetType, "What was filled in when this was read from a typed hand."
    ] = UNSET
    player_ids: Annotated[
        tuple[str | None, ...] | UnsetType,
        "In a signed hand, who held each seat at the deal. Null for a bot.",
    ] = UNSET
    signature: Annotated[
        str | UnsetType,
        "A compact JWS over the hand's facts. Left out if the hand was settled with no key.",
    ] = UNSET
    rulings: Annotated[
        tuple[RecordedRuling, ...] | UnsetType,
        "The latest 20, oldest first. The last is in force. `result` stays as it was played.",
    ] = UNSET

    @property
    def deal(self) -> Deal:
        return Deal(self.dealer, self.hands, self.blind)


def in_lowest_format(record: Record) -> Record:
    """So that earlier releases can read all the records that they would understand."""
    evidence = record.player_ids or record.signature or record.rulings
    actions = any(action.type in ("claim", "choose") for action in record.actions)
    misdeal = record.result and record.result.kind == "misdeal"
    later = evidence or actions or misdeal or record.remarks or record.assumed
    format = 2 if later else lowest_format(record.rules)
    return replace(record, format=format, rules=as_recorded(record.rules))
