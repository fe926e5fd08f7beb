"""The committed openapi.yaml, read as a client would read it."""

import json
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

import jsonschema_rs
import yaml

ROOT = Path(__file__).parents[2]
SPEC_FILE = ROOT / "openapi.yaml"


class Operation(NamedTuple):
    id: str
    method: str
    path: str
    terms: dict


@cache
def spec():
    return yaml.load(SPEC_FILE.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def operations():
    return [
        Operation(terms["operationId"], method.upper(), path, terms)
        for path, methods in spec()["paths"].items()
        for method, terms in methods.items()
    ]


def filled_in(path, id="a" * 24, n=1):
    """An operation's path as an address. Any other parameter is 1."""
    return re.sub(r"{\w+}", "1", path.replace("{id}", id).replace("{n}", str(n)))


def resolved(part):
    if "$ref" not in part:
        return part
    _, _, section, name = part["$ref"].split("/")
    return spec()["components"][section][name]


def mismatches(value, schema):
    """How a JSON value breaks a schema, which is given whole or by its name."""
    if isinstance(schema, str):
        schema = {"$ref": f"#/components/schemas/{schema}"}
    return [error.message for error in _validator(json.dumps(schema)).iter_errors(value)]


@cache
def _validator(schema):
    whole = {**json.loads(schema), "components": {"schemas": spec()["components"]["schemas"]}}
    return jsonschema_rs.Draft202012Validator(whole, validate_formats=True)


def objects_in(value):
    """Every object in a JSON value, however deep."""
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from objects_in(item)
