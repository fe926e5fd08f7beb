"""JSON Schemas for replies, read off the types that the handlers return.

Replies may gain fields, enum values and event types, so objects and strings are left open and each
union has a catch-all.
"""

from collections.abc import Callable
from datetime import datetime
from types import NoneType, UnionType
from typing import Annotated, Any, Final, Literal, Union, get_args, get_origin, get_type_hints

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import fields

from sheepshead.actions import Action
from sheepshead.records.replay import RefusedAttempt, ReplayedAction
from sheepshead.rules import FIRST_OPTIONS, Rules
from sheepshead.table.visibility import VisibleEvent
from sheepshead_service.api.codes import CODES
from sheepshead_service.api.problems import ProblemCode
from sheepshead_service.api.routes.events import TableEvent
from sheepshead_service.api.spec.parts import (
    Json,
    about,
    catch_all,
    filled,
    nullable,
    open_string,
    ref,
    union,
)

_PLAIN: Final[dict[Any, Json]] = {
    str: {"type": "string"},
    int: {"type": "integer"},
    float: {"type": "number", "format": "double"},
    bool: {"type": "boolean"},
    datetime: {"type": "string", "format": "date-time"},
    Any: {},
}

_NAMES: Final = {
    "Action": "PartialAction",
    "Audit": "DisputeAudit",
    "Choice": "RuleChoice",
    "Correction": "HandCorrection",
    "Decision": "ReviewedDecision",
    "Disputes": "DisputeList",
    "Entropy": "SeatEntropy",
    "Fault": "RecordFault",
    "Frame": "ReplayFrame",
    "Holder": "SeatHolder",
    "KeySet": "SigningKeys",
    "Option": "RuleOption",
    "Proof": "ShuffleProof",
    "PublicKey": "SigningKey",
    "Result": "HandResult",
    "Step": "VerdictStep",
    "Swing": "ReviewSwing",
}
"""A generated client has one flat package of models, where these would be unclear."""

_CARDS_MAY_LACK: Final = (ReplayedAction, RefusedAttempt)
_PARTIAL: Final = "An action that may lack its cards: they were hidden, or it was refused."


def name_of(struct: Any) -> str:
    name: str = struct.__name__
    return _NAMES.get(name, name)


class Replies:
    def __init__(self) -> None:
        self.components: dict[str, Json] = {}
        self._owners: dict[str, Any] = {}

    def schema(self, kind: Any, within: Any = None) -> Json:
        origin, args = get_origin(kind), get_args(kind)
        if origin is Annotated:
            inner = self.schema(args[0], within)
            return inner | {"description": f"{args[1]} {inner.get('description', '')}".strip()}
        if origin in (Union, UnionType):
            return self._union([arg for arg in args if arg is not UnsetType], within)
        if origin is Literal:
            return open_string(args)
        if origin in (list, tuple):
            return {"type": "array", "items": self.schema(args[0])}
        if origin is dict:
            return {"type": "object", "additionalProperties": self.schema(args[1]) or True}
        return dict(_PLAIN[kind]) if kind in _PLAIN else self._named(kind, within)

    def _named(self, kind: Any, within: Any) -> Json:
        if kind is TableEvent:
            return self._component("TableEvent", kind, self._events)
        if kind is ProblemCode:
            return self._component("ProblemCode", kind, _codes)
        if kind is Action and within not in _CARDS_MAY_LACK:
            return ref("Action")  # the very schemas of the request
        if hasattr(kind, "__supertype__"):
            return self.schema(kind.__supertype__)
        return self._component(name_of(kind), kind, lambda: self._object(kind))

    def _component(self, name: str, owner: Any, make: Callable[[], Json]) -> Json:
        if name not in self._owners:
            self._owners[name] = owner
            self.components[name] = make()
        if self._owners[name] is not owner:
            raise ValueError(f"Two reply types are called {name}.")
        return ref(name)

    def _object(self, struct: type[Struct], **first: Json) -> Json:
        hints = get_type_hints(struct, include_extras=True)
        sparse = struct.__struct_config__.omit_defaults
        own = {
            field.encode_name: self.schema(hints[field.name], struct) for field in fields(struct)
        }
        required = [
            field.encode_name
            for field in fields(struct)
            if field.required or not (sparse or field.default is UNSET)
        ]
        if struct is Rules:  # a record has a later option only if it is set
            required = list(FIRST_OPTIONS)
        return filled(
            type="object",
            description=_PARTIAL if struct is Action else about(struct),
            properties=first | own,
            required=[*first, *required],
        )

    def _union(self, kinds: list[Any], within: Any) -> Json:
        if NoneType in kinds:
            return nullable(self._union([kind for kind in kinds if kind is not NoneType], within))
        if all(get_origin(kind) is Literal for kind in kinds):
            return open_string(value for kind in kinds for value in get_args(kind))
        choices = [self.schema(kind, within) for kind in kinds]
        return choices[0] if len(choices) == 1 else {"anyOf": choices}

    def _events(self) -> Json:
        place = {"seq": self.schema(int), "at": self.schema(datetime)}
        names = {}
        for event in get_args(VisibleEvent):
            tag, name = event.__struct_config__.tag, f"{event.__name__}Event"
            names[tag] = name
            self.components[name] = self._object(
                event, type={"type": "string", "const": tag}, **place
            )
        later = "An event of a type added after this spec. It is safe to skip."
        self.components["OtherEvent"] = catch_all(later, names, **place)
        description = "Something that happened at a table, as the caller may see it."
        return union(description, "type", names, "OtherEvent")


def _codes() -> Json:
    rows = [f"| `{code}` | {status} | {meaning} |" for code, (status, meaning) in CODES.items()]
    table = "\n".join(["| Code | Status | Meaning |", "|---|---|---|", *rows])
    return open_string(CODES) | {"description": f"Stable. More may be added.\n\n{table}"}
