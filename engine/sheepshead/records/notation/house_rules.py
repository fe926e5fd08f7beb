"""The `Rules:` line: a preset and the options that differ from it."""

import re
from typing import Final

from msgspec.structs import asdict

from sheepshead.errors import Malformed, quoted, unknown
from sheepshead.options import OPTIONS, Option
from sheepshead.records.spelling import keyword
from sheepshead.rules import PRESETS, Rules

_LONGEST_FIRST: Final = sorted(OPTIONS, key=lambda option: -len(option.name))
_YES_OR_NO: Final = dict.fromkeys(("", "yes", "on", "true"), True) | dict.fromkeys(
    ("no", "off", "false"), False
)
_PHRASES: Final[dict[str, tuple[str, object]]] = {
    **{f"no_{o.name}": (o.name, False) for o in OPTIONS if o.kind == "boolean"},
    **{
        choice.value: (option.name, choice.value)
        for option in OPTIONS
        if option.name in ("partner", "no_pick")
        for choice in option.choices
        if choice.value != "none"
    },
    "no_partner": ("partner", "none"),
    "no_crack": ("crack", "off"),
    "no_cracks": ("crack", "off"),
    **{preset: ("preset", preset) for preset in PRESETS},
}


def read_house_rules(text: str) -> dict[str, object]:
    """The JSON rules object that the line stands for."""
    given: dict[str, object] = {}
    for item in re.split(r"[;,](?!\s*+[0-9])", text.rstrip(" .")):
        if phrase := keyword(re.sub("[=:,/_-]", " ", item)):
            name, value = _PHRASES.get(phrase) or _option(phrase)
            if given.setdefault(name, value) != value:
                both = f"{quoted(given[name])} and {quoted(value)}"
                raise Malformed(f"The rules give {name} twice: {both}.", "rules", name)
    return given


def write_house_rules(rules: Rules) -> str:
    def differences(preset: str) -> list[str]:
        base = asdict(Rules(**PRESETS[preset]))
        return [_written(name, v) for name, v in asdict(rules).items() if v != base[name]]

    preset = min(PRESETS, key=lambda preset: len(differences(preset)))
    return ", ".join([preset, *differences(preset)]).replace("_", " ")


def _written(name: str, value: object) -> str:
    if isinstance(value, bool):
        return name if value else f"no {name}"
    if isinstance(value, tuple):
        return " ".join([name, *map(str, value)])
    return str(value) if name == "no_pick" else f"{name} {value}"


def _option(phrase: str) -> tuple[str, object]:
    if phrase.startswith("preset_"):
        return "preset", phrase.removeprefix("preset_")
    for option in _LONGEST_FIRST:
        if f"{phrase}_".startswith(f"{option.name}_"):
            return option.name, _value(option, phrase[len(option.name) + 1 :])
    known = dict.fromkeys([*PRESETS, *(option.name for option in OPTIONS), *_PHRASES])
    raise Malformed(unknown("a preset or an option", phrase, known).replace("_", " "), "rules")


def _value(option: Option, text: str) -> object:
    """What cannot be read is passed on as it is, for `read_rules` to refuse with its reason."""
    if option.kind == "boolean":
        return _YES_OR_NO.get(text, text)
    if option.kind == "choice" or not re.fullmatch(r"[0-9]{1,9}(_[0-9]{1,9})*", text):
        return text
    numbers = [int(number) for number in text.split("_")]
    return numbers[0] if option.kind == "integer" and len(numbers) == 1 else numbers
