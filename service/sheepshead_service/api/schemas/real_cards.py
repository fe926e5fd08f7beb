"""The bodies that a scorekeeper sends."""

from typing import Any, Final, NamedTuple, get_args

from marshmallow import Schema, ValidationError, fields, post_load, validates_schema

from sheepshead.errors import Malformed
from sheepshead.hand.payment import ALL_POINTS
from sheepshead.hand.scorekeeping import BlitzOn, HandEntry, OutcomeName
from sheepshead.hand.state import THROWN_IN, ResultKind
from sheepshead.records.fields import record_from
from sheepshead.records.limits import MAX_NAME
from sheepshead.records.reading import MAX_RECORD_BYTES, read_record
from sheepshead.records.record import Record
from sheepshead.table.real_cards.dealing import FEWEST, MOST
from sheepshead.table.real_cards.limits import MAX_GUESTS, MAX_LINES, MAX_REASON
from sheepshead.table.real_cards.scoring import Told
from sheepshead.table.settings import MAX_HANDS
from sheepshead_service.api.schemas.fields import (
    MAX_VERSION,
    Choice,
    QueryWhole,
    Several,
    Text,
    Whole,
    nested,
)

MAX_SCORE: Final = 10**9

_WHOLE: Final[tuple[str, ...]] = ("record", "notation")
_OF_A_PICK: Final = ("picker", "partner", "picking_points", "cracker", "recracker", "blitzes")


class Entered(NamedTuple):
    told: Told
    terms: dict[str, Any]  # the fields that are not about the hand itself


class _RecordField(fields.Field[Record]):
    component = "AnyRecord"

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Record:
        try:
            return read_record(value) if isinstance(value, str) else record_from(value)
        except Malformed as error:
            raise ValidationError(nested(error)) from None


class _NotationField(fields.String):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        return _RecordField().deserialize(super()._deserialize(value, *args, **kwargs))


def _seat(description: str) -> Whole:
    return Whole(0, MAX_GUESTS - 1, description, allow_none=True)


class _Hand(Schema):
    picker = _seat("Who picked. Those who spoke before them passed.")
    partner = _seat("Null if the picker was alone.")
    picking_points = Whole(
        0, ALL_POINTS, "With the bury. They never mean schwarz.", allow_none=True
    )
    outcome = Choice(
        get_args(OutcomeName),
        "For the picking side, with or without its points. `won` for a moster's every trick.",
        allow_none=True,
    )
    cracker = _seat("Who cracked.")
    recracker = _seat("Who recracked.")
    blitzes = Several(Choice(get_args(BlitzOn)), 0, 3, "Where one was shown.", allow_none=True)
    seat = _seat("When all passed: who collects or pays, or null for a tie.")
    record = _RecordField(allow_none=True)
    notation = _NotationField(
        allow_none=True,
        metadata={"description": "A whole hand as it was typed.", "maxLength": MAX_RECORD_BYTES},
    )
    dealer = _seat("Who dealt, if it was not the one whose turn it was.")
    present = Several(
        Whole(0, MAX_GUESTS - 1),
        FEWEST,
        MOST,
        "The seats that were at the table for it, if someone has come or gone since.",
        allow_none=True,
    )

    @validates_schema
    def _one_way_of_telling(self, given: dict[str, Any], **_: Any) -> None:
        said = [name for name, value in given.items() if value not in (None, ())]
        kind = given.get("kind") or "picked"
        if whole := next((name for name in _WHOLE if name in said), None):
            allowed, what = {whole}, "A hand that is entered whole"
        elif kind == "picked":
            allowed, what = {"kind", "outcome", *_OF_A_PICK}, "A picked hand"
            _check_picked(given, said)
        elif kind in (*THROWN_IN, "void"):
            allowed, what = {"kind"}, f"A {kind}"
        else:
            allowed, what = {"kind", "seat", *["outcome"] * ("seat" in said)}, f"This {kind}"
            if "seat" not in given:
                raise ValidationError("Say who collects or pays, or give null for a tie.", "seat")
        for name in said:
            if name not in {*allowed, "dealer", "number", "reason", "present"}:
                raise ValidationError(f"{what} has no {name}.", name)
        if len(set(present := given.get("present") or ())) < len(present):
            raise ValidationError("Name each seat once.", "present")

    @post_load
    def _as_entered(self, given: dict[str, Any], **_: Any) -> Entered:
        said = {name: value for name, value in given.items() if value is not None}
        entry = {name: said.pop(name) for name in HandEntry.__struct_fields__ if name in said}
        told: Told = said.pop("record", None) or said.pop("notation", None)
        if told is None and entry.get("kind") != "void":
            told = HandEntry(**entry)
        return Entered(told, said)


def _check_picked(given: dict[str, Any], said: list[str]) -> None:
    if "picker" not in said:
        raise ValidationError("Say who picked, or give the kind of hand if all passed.", "picker")
    if "picking_points" not in said and "outcome" not in said:
        raise ValidationError("Give the picking side's points, or the outcome.", "picking_points")
    if len(set(blitzes := given.get("blitzes") or ())) < len(blitzes):
        raise ValidationError("Name each place once: a player gets one blitz a hand.", "blitzes")


class HandRequest(_Hand):
    """One hand of real cards: its outcome, or else a `record` or `notation` of all its cards."""

    kind = Choice(get_args(ResultKind), "By default, `picked`.", allow_none=True)
    number = Whole(
        1, MAX_LINES + 1, "Refuse it unless this is the next hand's number.", allow_none=True
    )


class CorrectionRequest(_Hand):
    """The hand as it should have been entered, in full."""

    kind = Choice(
        (*get_args(ResultKind), "void"),
        "By default, `picked`. `void` strikes the hand out.",
        allow_none=True,
    )
    reason = Text(MAX_REASON, "Shown on the sheet.", allow_none=True)


class TotalsRequest(Schema):
    """A table's scores, from a card that was kept on paper."""

    scores = Several(
        Whole(-MAX_SCORE, MAX_SCORE), FEWEST, MAX_GUESTS, "By seat, summing to zero.", required=True
    )
    picks_won = Several(Whole(0, MAX_HANDS), 0, MAX_GUESTS, "By seat. They break ties.")
    reason = Text(MAX_REASON, "Shown on the sheet.", allow_none=True)


class TotalsQuery(Schema):
    version = QueryWhole(
        0, MAX_VERSION, "Refuse them unless the table is at this version: a hand may have come in."
    )


class GuestName(Schema):
    """A name, as it should have been written."""

    name = Text(MAX_NAME, "Unlike any other on the sheet.", required=True)
