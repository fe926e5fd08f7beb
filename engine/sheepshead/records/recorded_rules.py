"""Rules as a record has them: a later option is left out of the JSON unless it is set."""

from typing import Any

from msgspec import defstruct
from msgspec.structs import astuple, fields

from sheepshead.rules import FIRST_OPTIONS, Rules, stated_options


class _LikeRules(Rules, frozen=True, eq=False, omit_defaults=True):
    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and astuple(self) == astuple(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(spelled_out(self))

    def __repr__(self) -> str:
        return repr(spelled_out(self))


# The first options are declared again with no default, so that they are never left out.
RecordedRules: Any = defstruct(
    "RecordedRules",
    [(field.name, field.type) for field in fields(Rules) if field.name in FIRST_OPTIONS],
    bases=(_LikeRules,),
    module=__name__,
)


def as_recorded(rules: Rules) -> Rules:
    recorded: Rules = RecordedRules(**stated_options(rules))
    return recorded


def spelled_out(rules: Rules) -> Rules:
    return rules if type(rules) is Rules else Rules(*astuple(rules))
