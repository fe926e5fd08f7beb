"""The names, fields and types of all that is stored, in a form that can be frozen."""

import json
from typing import get_args

import msgspec

from sheepshead.records.record import Record
from sheepshead_service.data.lines import Line
from sheepshead_service.kinds import KINDS


def stored_shapes():
    unions = {log.kind.name: log.kind.event_type for log in KINDS} | {"export": Line}
    shapes = {
        f"{family} {kind.__struct_config__.tag}": _shape_of(kind)
        for family, union in unions.items()
        for kind in get_args(union)
    }
    return json.loads(msgspec.json.encode(shapes | {"record": _shape_of(Record)}))


def _shape_of(kind):
    """Its JSON Schema, without class names and descriptions, which are free to change."""
    schema = msgspec.json.schema(kind)

    def plain(part):
        if isinstance(part, list):
            return [plain(each) for each in part]
        if not isinstance(part, dict):
            return part
        if "$ref" in part:
            return plain(schema["$defs"][part["$ref"].rpartition("/")[2]])
        return {
            name: plain(value)
            for name, value in part.items()
            if not (name in ("title", "description") and isinstance(value, str))
        }

    return plain(schema)
