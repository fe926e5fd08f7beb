"""The small pieces that every part of the spec is built from."""

import inspect
from collections.abc import Iterable, Mapping
from typing import Any

Json = dict[str, Any]


def ref(name: str, section: str = "schemas") -> Json:
    return {"$ref": f"#/components/{section}/{name}"}


def about(thing: Any) -> str:
    """A docstring, with each paragraph on one line."""
    paragraphs = inspect.cleandoc(thing.__doc__ or "").split("\n\n")
    return "\n\n".join(paragraph.replace("\n", " ") for paragraph in paragraphs)


def pascal(words: str) -> str:
    return "".join(word.title() for word in words.replace("_", " ").split())


def filled(**parts: Any) -> Json:
    """Only the parts that have something in them."""
    return {name: part for name, part in parts.items() if part}


def nullable(schema: Json) -> Json:
    if "type" in schema and "enum" not in schema:
        return schema | {"type": [schema["type"], "null"]}
    return {"anyOf": [*schema.get("anyOf", [schema]), {"type": "null"}]}


def open_string(values: Iterable[str]) -> Json:
    """Not an `enum`: generated clients would reject a value that is added later."""
    listed = list(values)
    return {
        "type": "string",
        "description": f"Now one of {', '.join(f'`{value}`' for value in listed)}.",
        "x-extensible-enum": listed,
    }


def union(description: str, by: str, names: Mapping[str, str], *others: str) -> Json:
    """`names` gives the schema for each value of the field `by`."""
    mapping = {value: ref(name)["$ref"] for value, name in names.items()}
    return {
        "description": description,
        "oneOf": [ref(name) for name in (*names.values(), *others)],
        "discriminator": {"propertyName": by, "mapping": mapping},
    }


def catch_all(description: str, known: Iterable[str], **shared: Json) -> Json:
    """The member of a union that stands for every `type` to come."""
    return {
        "type": "object",
        "description": description,
        "properties": {"type": {"type": "string", "not": {"enum": list(known)}}, **shared},
        "required": ["type", *shared],
        "additionalProperties": True,  # Java drops the other fields unless this is said outright
    }
