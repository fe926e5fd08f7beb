"""A record as a request body. The engine reads these itself, so no marshmallow schema exists."""

from typing import Final, get_args

from sheepshead.actions import Actor, RecordedType
from sheepshead.records import limits
from sheepshead.records.fields import ID_PATTERN, REMARKED_PATTERN, SIGNATURE_PATTERN
from sheepshead.records.record import RECORD_FORMAT, RemarkKind, RulingKind
from sheepshead.rules import MAX_DOUBLERS, WHEN_ALL_PASS
from sheepshead.shuffle import CHAIN_LENGTH
from sheepshead_service.api.schemas.tables import MAX_SEATS
from sheepshead_service.api.spec import samples
from sheepshead_service.api.spec.parts import Json, filled, nullable, ref
from sheepshead_service.api.spec.typed import or_as_received

_ABOUT: Final = """\
One hand, whole. An exported `Record` is one as it stands. The hands and the blind must be one \
deck, dealt as the rules say, and every seat must be at the table. Null means left out.

The actions may stop early, any `decline` may be left out, and a `bury` may come before its call. \
The last may be a `claim`, in which its seat takes the rest. \
Capitals do not matter in names and values."""

_FILE: Final = f"""\
JSON, or a file just as it was saved: the short notation or JSON, in any usual encoding. The \
`Content-Type` is not looked at, so `text/plain` does as well. \
At most {limits.MAX_RECORD_BYTES // 1024} KiB."""


def _whole(low: int = -limits.MAX_NUMBER, high: int = limits.MAX_NUMBER) -> Json:
    return {"type": "integer", "minimum": low, "maximum": high}


def _text(most: int = limits.MAX_TEXT) -> Json:
    return {"type": "string", "maxLength": most}


def _choice(kind: object) -> Json:
    return {"type": "string", "enum": list(get_args(kind))}


def _list(item: Json, most: int = limits.MAX_LIST, least: int = 0) -> Json:
    return filled(type="array", items=item, minItems=least, maxItems=most)


def _object(description: str, required: Json, **optional: Json) -> Json:
    return {
        "type": "object",
        "description": description,
        "properties": required | {name: nullable(schema) for name, schema in optional.items()},
        **filled(required=list(required)),
        "additionalProperties": False,
    }


_SEAT: Final = _whole(0, MAX_SEATS - 1)
_TIME: Final = {"type": "string", "format": "date-time"}
_FLAG: Final = {"type": "boolean"}
_DIGEST: Final = {"type": "string", "pattern": "^[0-9a-fA-F]{64}$"}
_ID: Final = {"type": "string", "pattern": f"^{ID_PATTERN}$"}
_SIGNED: Final = {"pattern": f"^{SIGNATURE_PATTERN}$"}
_CARD: Final = ref("WrittenCard")
_CARDS: Final = ref("WrittenCards")

SCHEMAS: Final = {
    "WrittenCard": _text() | {"description": "Such as `TH`, `th`, `10h` or `10♥`."},
    "WrittenCards": {
        "description": "A list, or one string such as `QC JD 10♥`.",
        "anyOf": [_list(_CARD), _text()],
    },
    "ActionType": _choice(RecordedType),
    "Actor": _choice(Actor),
    "DealersChoice": {"type": "string", "enum": list(WHEN_ALL_PASS["dealers_choice"])},
    "AnyRecord": or_as_received(
        "A record that you wrote, or one that the server gave you in either form.",
        "WrittenRecord",
        "Record",
        {"type": "string", "description": "The short notation."},
    ),
    "WrittenRecord": _object(
        _ABOUT,
        {
            "dealer": _SEAT,
            "hands": _list(nullable(_CARDS), MAX_SEATS, 3),
            "blind": _CARDS,
            "actions": _list(ref("WrittenAction"), limits.MAX_ACTIONS),
        },
        rules={"anyOf": [ref("AnyRules"), ref("Preset")]},
        doublers=_whole(0, MAX_DOUBLERS),
        blind_assumed=_FLAG,
        format=_whole(1, RECORD_FORMAT),
        title=_text(),
        table_id=_text(),
        number=_whole(1),
        names=_list(_text(limits.MAX_NAME), MAX_SEATS, 3),
        dealt_at=_TIME,
        ended_at=_TIME,
        proof=ref("WrittenProof"),
        result=ref("WrittenResult"),
        remarks=_list(ref("WrittenRemark"), limits.MAX_REMARKS),
        assumed=_list(_text()),
        player_ids=_list(nullable(_ID), MAX_SEATS),
        signature=_text(limits.MAX_SIGNATURE) | _SIGNED,
        rulings=_list(ref("WrittenRuling"), limits.MAX_RULINGS),
    ),
    "WrittenRemark": _object(
        "Something said in passing, such as who took a trick, to be checked.",
        {
            "of": {"type": "string", "pattern": f"^{REMARKED_PATTERN}$"},
            "about": _choice(RemarkKind),
            "value": _whole(),
        },
    ),
    "WrittenRuling": _object(
        "A host's ruling, as a table exported it.",
        {
            "number": _whole(1),
            "dispute": _whole(1),
            "ruling": _choice(RulingKind),
            "payments": _list(_whole()),
            "host_id": _ID,
            "host_played": _FLAG,
            "at": _TIME,
        },
        reason=_text(),
        signature=_text(limits.MAX_RULING_SIGNATURE) | _SIGNED,
    ),
    "WrittenAction": _object(
        "An action, with its seat. It has the cards that its type has in `Action`, and no others.",
        {"seat": _SEAT, "type": ref("ActionType")},
        card=_CARD,
        under=_CARD,
        cards=_CARDS,
        blitz=_CARDS,
        no_pick=ref("DealersChoice"),
        at=_TIME,
        by=ref("Actor"),
        coached=_FLAG,
    ),
    "WrittenProof": _object(
        "The proof of the shuffle, to be checked.",
        {"commitment": _DIGEST, "link": _whole(1, CHAIN_LENGTH), "seed": _DIGEST},
        entropy=_list(ref("WrittenEntropy")),
    ),
    "WrittenEntropy": _object(
        "What one seat added to the shuffle.", {"seat": _SEAT, "text": _text(limits.MAX_ENTROPY)}
    ),
    "WrittenResult": _object(
        "Each field given is checked, except the explanation. Here null claims that there was no "
        "picker, partner or picking side.",
        {},
        kind=ref("ResultKind"),
        picker=_SEAT,
        partner=_SEAT,
        trick_winners=_list(_SEAT),
        points=_list(_whole()),
        picking_points=_whole(),
        multiplier=_whole(),
        payments=_list(_whole()),
        explanation=_list(_text()),
    ),
}


def body() -> Json:
    # The notation is not declared as a second media type: with two, openapi-python-client writes
    # a module that does not import, and schemathesis cannot follow a link here.
    return {
        "description": _FILE,
        "required": True,
        "content": {
            "application/json": {"schema": ref("AnyRecord"), "example": samples.BEGUN},
        },
    }
