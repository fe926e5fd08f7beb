"""JSON Schemas for requests, from the marshmallow schemas. Unknown fields are refused."""

from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import Schema, fields

from sheepshead.cards import DECK
from sheepshead.options import OPTIONS, Option
from sheepshead.rules import PRESETS
from sheepshead_service.api.schemas.fields import OneOf
from sheepshead_service.api.spec.replies import Json, about, ref


class Requests:
    def __init__(self) -> None:
        plugin: Any = MarshmallowPlugin(schema_name_resolver=self._name)
        self._spec = APISpec("", "", "3.1.0", plugins=[plugin])
        self._converter: Any = plugin.converter
        self._converter.add_attribute_function(
            lambda converter, field, ret, **_: self._own_field(field, ret)
        )
        self._descriptions: dict[str, str] = {}
        self._own: dict[str, Json] = {"Card": _card(), "RulesRequest": _rules()}

    @property
    def components(self) -> dict[str, Json]:
        made = self._spec.to_dict()["components"]["schemas"]
        return self._own | {
            name: {"description": self._descriptions[name], **schema}
            for name, schema in made.items()
        }

    def body(self, schema: Schema | OneOf) -> Json:
        if isinstance(schema, Schema):
            return dict(self._converter.resolve_nested_schema(schema))
        choices = {value: self.body(each) for value, each in schema.schemas.items()}
        mapping = {value: choice["$ref"] for value, choice in choices.items()}
        self._own[schema.component] = {
            "description": schema.about,
            "oneOf": list(choices.values()),
            "discriminator": {"propertyName": schema.by, "mapping": mapping},
        }
        return ref(schema.component)

    def parameters(self, schema: Schema) -> list[Json]:
        return list(self._converter.schema2parameters(schema, location="query"))

    def _name(self, schema: Any) -> str:
        kind = schema if isinstance(schema, type) else type(schema)
        self._descriptions[kind.__name__] = about(kind)
        return kind.__name__

    def _own_field(self, field: fields.Field[Any], made: Json) -> Json:
        if isinstance(field, OneOf):
            return self.body(field)
        if component := getattr(field, "component", None):
            return ref(component)
        if field.allow_none and "enum" in made:
            return {"enum": [*made["enum"], None]}
        return {"const": field.metadata["const"]} if "const" in field.metadata else {}


def _card() -> Json:
    return {"type": "string", "description": "Rank, then suit. T is the ten.", "enum": list(DECK)}


def _rules() -> Json:
    preset = {"type": "string", "enum": list(PRESETS), "description": "By default, `standard`."}
    return {
        "type": "object",
        "description": "A preset, and any options that differ from it.",
        "properties": {"preset": preset, **{option.name: _option(option) for option in OPTIONS}},
        "additionalProperties": False,
    }


def _option(option: Option) -> Json:
    number = {"type": "integer", "minimum": option.minimum, "maximum": option.maximum}
    schema: Json
    match option.kind:
        case "boolean":
            schema = {"type": "boolean"}
        case "choice":
            schema = {"type": "string", "enum": [choice.value for choice in option.choices]}
        case "integer":
            schema = number
        case "integers":
            size = len(option.default)
            schema = {"type": "array", "items": number, "minItems": size, "maxItems": size}
    return schema | {"description": option.description}
