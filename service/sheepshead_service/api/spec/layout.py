"""YAML for people to read: what fits goes on one line, and prose is in blocks."""

import json
from typing import Any, Final

import yaml

_WIDTH: Final = 92


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def as_yaml(document: dict[str, Any]) -> str:
    node = _node(document, 0, 0)
    text: str = yaml.serialize(node, Dumper=_Dumper, allow_unicode=True, width=_WIDTH)
    return text


def _node(value: Any, indent: int, lead: int) -> yaml.Node:
    """`lead` is the width of the key or dash that comes before the value on its line."""
    fits = indent + lead + len(json.dumps(value, ensure_ascii=False)) <= _WIDTH
    if isinstance(value, dict):
        pairs = [
            (_node(key, 0, 0), _node(item, indent + 2, len(key))) for key, item in value.items()
        ]
        return yaml.MappingNode("tag:yaml.org,2002:map", pairs, flow_style=fits)
    if isinstance(value, list | tuple):
        words = not any(isinstance(item, dict | list | tuple) or " " in str(item) for item in value)
        items = [_node(item, indent + 2, 0) for item in value]
        return yaml.SequenceNode("tag:yaml.org,2002:seq", items, flow_style=fits or words)
    if isinstance(value, str):
        style = "|" if "\n" in value else ">" if not fits and value.count(" ") > 3 else None
        return yaml.ScalarNode("tag:yaml.org,2002:str", value, style=style)
    return yaml.representer.SafeRepresenter().represent_data(value)
