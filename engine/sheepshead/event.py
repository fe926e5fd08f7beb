"""What every event has in common."""

import re

from msgspec import Struct


def _stored_name(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


class Event(Struct, frozen=True, tag_field="type", tag=_stored_name):
    """A fact. `CardPlayed` is stored and sent as `card_played`, so classes keep their names."""
