"""JSON Schemas for requests, from the marshmallow schemas. Unknown fields are refused."""

from collections.abc import Mapping
from typing import Any, Final, get_args

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import Schema, fields

from sheepshead.bots import BOTS
from sheepshead.hand.scorekeeping import BlitzOn, OutcomeName
from sheepshead.hand.state import ResultKind
from sheepshead.options import OPTIONS, Option
from sheepshead.rules import PRESETS, BlitzKind, Partner
from sheepshead_service.api.schemas.actions import ACTION
from sheepshead_service.api.schemas.fields import OneOf
from sheepshead_service.api.spec.parts import Json, about, catch_all, filled, nullable, ref, union
from sheepshead_service.api.spec.typed import or_as_received

_CARD: Final = {
    "type": "string",
    "description": "Rank, then suit, such as `QC`. `T` is the ten.",
    "pattern": "^[789TJQKA][CSHD]$",
    "maxLength": 2,
}

_ENUMS: Final = {
    "BotName": ("A house bot, weakest first.", list(BOTS)),
    "PartnerRule": ("How the picker's partner is found.", list(get_args(Partner))),
    "Preset": ("A named set of options. `GET /v1/rules` spells each out.", list(PRESETS)),
    "BlitzKind": ("Cards that may be shown as a blitz.", list(get_args(BlitzKind))),
    "BlitzOn": ("What a blitz was shown with.", list(get_args(BlitzOn))),
    "HandOutcome": ("How the picking side did.", list(get_args(OutcomeName))),
    "ResultKind": ("What became of a deal.", list(get_args(ResultKind))),
    "CorrectedKind": ("What became of a deal, or `void`.", [*get_args(ResultKind), "void"]),
}
"""Values that several fields take, so that a generated client has one type for them."""

_ACROSS_FIELDS: Final[dict[str, Json]] = {
    "SitRequest": {
        "if": {"required": ["bot"], "properties": {"bot": {"type": "string"}}},
        "then": {"properties": {"player_id": {"type": "null"}, "entropy": {"type": "null"}}},
        "else": {
            "if": {"required": ["player_id"], "properties": {"player_id": {"type": "string"}}},
            "then": {"properties": {"entropy": {"type": "null"}}},
        },
    },
    "EntryRequest": {
        "if": {"required": ["name"], "not": {"required": ["bot"]}},
        "then": {"properties": {"join_code": {"type": "null"}}},
    },
    "NewRuling": {
        "if": {"properties": {"ruling": {"const": "adjust"}}},
        "then": {"required": ["payments"]},
        "else": {"not": {"required": ["payments"]}},
    },
}
"""What each schema's `validates_schema` asks, where JSON Schema can say it."""

_RULES: Final = (
    "A preset (by default `standard`), and any options that differ from it. Three or four "
    "`players` need `partner` to be `none`, and none of the `stakes` may be below the one before."
)
_ANY_RULES: Final = or_as_received(
    "Rules that you choose, or those of a view, a record or a preset.", "RulesRequest", "Rules"
)


class Requests:
    def __init__(self) -> None:
        plugin: Any = MarshmallowPlugin(schema_name_resolver=self._name)
        self._spec = APISpec("", "", "3.1.0", plugins=[plugin])
        self._converter: Any = plugin.converter
        self._converter.add_attribute_function(
            lambda converter, field, ret, **_: self._own_field(field, ret)
        )
        self._descriptions: dict[str, str] = {}
        self._own: dict[str, Json] = {
            "Card": _CARD,
            "RulesRequest": _rules(),
            "AnyRules": _ANY_RULES,
        }
        for name, (description, values) in _ENUMS.items():
            self._own[name] = {"type": "string", "description": description, "enum": values}

    @property
    def components(self) -> dict[str, Json]:
        made = self._spec.to_dict()["components"]["schemas"]
        return _with_open_actions(
            self._own
            | {
                name: {"type": "object", "description": self._descriptions[name]}
                | schema
                | _ACROSS_FIELDS.get(name, {})
                for name, schema in made.items()
            }
        )

    def body(self, schema: Schema | OneOf, examples: Mapping[str, Any]) -> Json:
        required = isinstance(schema, OneOf) or any(f.required for f in schema.fields.values())
        shown = {name.replace(" ", "_"): {"value": value} for name, value in examples.items()}
        content = filled(schema=self._schema(schema), examples=shown)
        return {"required": required, "content": {"application/json": content}}

    def parameters(self, schema: Schema) -> list[Json]:
        made = self._converter.schema2parameters(schema, location="query")
        return [filled(name=each["name"]) | filled(**each) for each in made]

    def _schema(self, schema: Schema | OneOf) -> Json:
        if isinstance(schema, Schema):
            return dict(self._converter.resolve_nested_schema(schema))
        for each in schema.schemas.values():
            self._schema(each)
        self._own[schema.component] = union(schema.about, schema.by, _members(schema))
        return ref(schema.component)

    def _name(self, schema: Any) -> str:
        kind = schema if isinstance(schema, type) else type(schema)
        self._descriptions[kind.__name__] = about(kind)
        return kind.__name__

    def _own_field(self, field: fields.Field[Any], made: Json) -> Json:
        if isinstance(field, OneOf):
            return self._schema(field)
        if component := getattr(field, "component", None):
            return ref(component)
        if "enum" in made:
            made.pop("type")
            schema = _enum(made.pop("enum"))
            return nullable(schema) if field.allow_none else schema
        if tag := field.metadata.get("const"):
            return {"const": tag, "default": tag}  # so a generated model fills it in
        return {}


def _members(schema: OneOf) -> dict[str, str]:
    return {value: type(each).__name__ for value, each in schema.schemas.items()}


def _with_open_actions(schemas: dict[str, Json]) -> dict[str, Json]:
    """Replies and requests share the actions' schemas, so that a generated client has one type
    for an entry of `legal_actions` and for the body. They are open, and the request closes them.
    """
    members = _members(ACTION)
    for name in members.values():
        del schemas[name]["additionalProperties"]
        for field in schemas[name]["properties"].values():
            if values := field.pop("enum", None):
                field["pattern"] = f"^({'|'.join(values)})$"
    later = "An action of a type added after this spec. Send it back as it came, or skip it."
    return schemas | {
        "OtherAction": catch_all(later, members),
        "Action": union("One move.", "type", members, "OtherAction"),
        ACTION.component: union(ACTION.about, "type", members, "OtherAction")
        # With an `enum` of the known types in place of `not`, TypeScript would refuse an `Action`.
        | {"not": ref("OtherAction"), "unevaluatedProperties": False},
    }


def _enum(values: list[str]) -> Json:
    shared = [name for name, (_, known) in _ENUMS.items() if known == values]
    return ref(shared[0]) if shared else {"type": "string", "enum": values}


def _rules() -> Json:
    options = {option.name: _option(option) for option in OPTIONS}
    return {
        "type": "object",
        "description": _RULES,
        "properties": {"preset": ref("Preset"), **options},
        "additionalProperties": False,
    }


def _option(option: Option) -> Json:
    number = {"type": "integer", "minimum": option.minimum, "maximum": option.maximum}
    schema: Json
    match option.kind:
        case "boolean":
            schema = {"type": "boolean"}
        case "choice":
            schema = _enum([choice.value for choice in option.choices])
        case "choices":
            each = _enum([choice.value for choice in option.choices])
            schema = {"type": "array", "items": each, "minItems": 1}
        case "integer":
            schema = number
        case "integers":
            size = len(option.default)
            schema = {"type": "array", "items": number, "minItems": size, "maxItems": size}
    return schema | {"description": option.description}
