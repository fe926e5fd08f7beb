"""JSON Schemas for replies, read off the types that the handlers return.

Replies may gain fields, enum values and event types, so objects and strings are left open and each
union has a catch-all.
"""

import inspect
from datetime import datetime
from types import NoneType, UnionType
from typing import Annotated, Any, Final, Literal, Union, get_args, get_origin, get_type_hints

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import fields

from sheepshead.actions import Action
from sheepshead.table.visibility import VisibleEvent
from sheepshead_service.api.codes import CODES
from sheepshead_service.api.problems import ProblemCode
from sheepshead_service.api.routes.events import TableEvent
from sheepshead_service.api.schemas.actions import ACTION

Json = dict[str, Any]

_PLAIN: Final[dict[Any, Json]] = {
    str: {"type": "string"},
    int: {"type": "integer"},
    float: {"type": "number"},
    bool: {"type": "boolean"},
    datetime: {"type": "string", "format": "date-time"},
    Any: {},
}


def ref(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


def about(thing: Any) -> str:
    return inspect.cleandoc(thing.__doc__ or "")


class Replies:
    def __init__(self) -> None:
        self.components: dict[str, Json] = {}
        self._owners: dict[str, Any] = {}

    def schema(self, kind: Any) -> Json:
        origin, args = get_origin(kind), get_args(kind)
        if origin is Annotated:
            inner = self.schema(args[0])
            return inner | {"description": f"{args[1]} {inner.get('description', '')}".strip()}
        if origin in (Union, UnionType):
            return self._union([arg for arg in args if arg is not UnsetType])
        if origin is Literal:
            return _open_string(args)
        if origin in (list, tuple):
            return {"type": "array", "items": self.schema(args[0])}
        if origin is dict:
            return {"type": "object", "additionalProperties": self.schema(args[1]) or True}
        if kind in _PLAIN:
            return dict(_PLAIN[kind])
        if kind is TableEvent:
            return self._component("Event", kind, self._events)
        if kind is Action:
            return self._component("ListedAction", kind, self._actions)
        if kind is ProblemCode:
            return self._component("ProblemCode", kind, _codes)
        if hasattr(kind, "__supertype__"):
            return self.schema(kind.__supertype__)
        return self._component(kind.__name__, kind, lambda: self._object(kind))

    def _component(self, name: str, owner: Any, make: Any) -> Json:
        if name not in self._owners:
            self._owners[name] = owner
            self.components[name] = make()
        if self._owners[name] is not owner:
            raise ValueError(f"Two reply types are called {name}.")
        return ref(name)

    def _object(self, struct: type[Struct]) -> Json:
        hints = get_type_hints(struct, include_extras=True)
        sparse = struct.__struct_config__.omit_defaults
        return {
            "type": "object",
            "description": about(struct),
            "properties": {field.name: self.schema(hints[field.name]) for field in fields(struct)},
            "required": [
                field.name
                for field in fields(struct)
                if field.required or not (sparse or field.default is UNSET)
            ],
        }

    def _union(self, kinds: list[Any]) -> Json:
        if NoneType in kinds:
            inner = self._union([kind for kind in kinds if kind is not NoneType])
            if "type" in inner:
                return inner | {"type": [inner["type"], "null"]}
            return {"anyOf": [inner, {"type": "null"}]}
        if all(get_origin(kind) is Literal for kind in kinds):
            return _open_string([value for kind in kinds for value in get_args(kind)])
        choices = [self.schema(kind) for kind in kinds]
        return choices[0] if len(choices) == 1 else {"anyOf": choices}

    def _events(self) -> Json:
        place = {"seq": self.schema(int), "at": self.schema(datetime)}
        mapping = {}
        for event in get_args(VisibleEvent):
            tag, name = event.__struct_config__.tag, f"{event.__name__}Event"
            schema = self.components[name] = self._object(event)
            schema["properties"] = {
                "type": {"type": "string", "const": tag},
                **place,
                **schema["properties"],
            }
            schema["required"] = ["type", *place, *schema["required"]]
            mapping[tag] = ref(name)["$ref"]
        self.components["OtherEvent"] = {
            "type": "object",
            "description": "An event of a type added after this spec. It is safe to skip.",
            "properties": {"type": {"type": "string", "not": {"enum": list(mapping)}}, **place},
            "required": ["type", *place],
        }
        return {
            "description": "Something that happened at a table, as the caller may see it.",
            "oneOf": [*({"$ref": target} for target in mapping.values()), ref("OtherEvent")],
            "discriminator": {"propertyName": "type", "mapping": mapping},
        }

    def _actions(self) -> Json:
        self.components["OtherAction"] = self._object(Action) | {
            "description": "An action of a later type, or one with cards hidden from the viewer."
        }
        known = [ref(type(schema).__name__) for schema in ACTION.schemas.values()]
        return {"description": "An action in a reply.", "anyOf": [*known, ref("OtherAction")]}


def _open_string(values: Any) -> Json:
    listed = ", ".join(f"`{value}`" for value in values)
    return {
        "type": "string",
        "description": f"Now one of {listed}.",
        "x-extensible-enum": list(values),
    }


def _codes() -> Json:
    rows = [f"| `{code}` | {status} | {meaning} |" for code, (status, meaning) in CODES.items()]
    table = "\n".join(["| Code | Status | Meaning |", "|---|---|---|", *rows])
    return _open_string(CODES) | {"description": f"Stable. More may be added.\n\n{table}"}
