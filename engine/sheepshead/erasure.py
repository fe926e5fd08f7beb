"""Taking an erased player's name out of events and states. Their id stays, and so do signatures."""

from typing import Any, Final, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from sheepshead.event import Event

ERASED_NAME: Final = "Former player"
ERASED_REASON: Final = "(erased)"

T = TypeVar("T")


class PlayerErased(Event, frozen=True):
    """The player's name and written reasons are gone from all earlier events. Drop your copies."""

    player_id: str


def without_words_of(player_id: str, value: T) -> T:
    """At any depth, whatever has that `player_id` loses its `name` and its `reason`."""
    made: Any = value
    if isinstance(value, tuple):
        made = tuple(without_words_of(player_id, each) for each in value)
    elif isinstance(value, Struct):
        fields = {name: without_words_of(player_id, each) for name, each in asdict(value).items()}
        if fields.get("player_id") == player_id:
            blanks = {"name": ERASED_NAME, "reason": ERASED_REASON}
            fields |= {name: blank for name, blank in blanks.items() if fields.get(name)}
        made = replace(value, **fields)
    result: T = made
    return result
