"""What client generators need of the schemas, beyond their being true."""

import json
from typing import Final

from sheepshead_service.api.spec.parts import Json, ref

_UNITS: Final = {"payments", "score", "scores", "totals", "units", "value"}
"""A field with one of these words in its name counts units. Rulings can take those past 2**31."""


def for_generators(schema: Json) -> Json:
    if "properties" not in schema:
        return schema
    properties = {}
    for name, field in schema["properties"].items():
        if name not in schema.get("required", ()):
            field = _default_in_words(field)
        properties[name] = _wide(field) if _UNITS & set(name.split("_")) else field
    return schema | {"properties": properties}


def or_as_received(description: str, request: str, reply: str, *others: Json) -> Json:
    """A request's schema, under which a typed client can also send back a reply.

    A reply's strings are open and a request's are enums, so the one type does not fit the other.
    Generators read the `anyOf`. The `then`, which they skip, holds both to the request's terms.
    """
    return {
        "description": description,
        "anyOf": [ref(request), ref(reply), *others],
        "if": ref(reply),
        "then": ref(request),
    }


def _default_in_words(field: Json) -> Json:
    """openapi-typescript takes a field with a `default` for a required one."""
    if "default" not in field:
        return field
    rest = dict(field)
    value = rest.pop("default")
    said = f"By default, `{value if isinstance(value, str) else json.dumps(value)}`."
    return rest | {"description": f"{rest.get('description', '')} {said}".strip()}


def _wide(field: Json) -> Json:
    """Without a format, Java and Go get 32 bits, and cannot read a reply that needs more."""
    if "items" in field:
        return field | {"items": _wide(field["items"])}
    return field | {"format": "int64"} if "integer" in field.get("type", ()) else field
