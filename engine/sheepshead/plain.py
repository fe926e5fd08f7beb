"""Views and actions as authors have them, in plain JSON values, and back again."""

from collections.abc import Iterator, KeysView, Mapping
from functools import cached_property, lru_cache
from operator import index
from typing import Any, Final
from zlib import crc32

import msgspec
from msgspec.structs import astuple

from sheepshead.actions import Action
from sheepshead.errors import Malformed
from sheepshead.hand.view import SeatView
from sheepshead.hand.view_checks import check_view
from sheepshead.options import read_rules
from sheepshead.records.fields import action_in
from sheepshead.records.recorded_rules import spelled_out
from sheepshead.records.values import Fields, expected
from sheepshead.rules import Rules

Json = dict[str, Any]

_SEEDS: Final = 2**31

# A seat or a card that an author drew with NumPy is only like an int or a str.
_encode: Final = msgspec.json.Encoder(
    enc_hook=lambda value: str(value) if isinstance(value, str) else index(value)
).encode


class ListedAction(Action, frozen=True, eq=False):
    """An `Action` that also reads as its dict, and equals it. The engine's own stay fast."""

    def _json(self) -> Json:
        return plain_action(self) or {}

    def keys(self) -> KeysView[str]:
        return self._json().keys()

    def get(self, name: str, default: Any = None) -> Any:
        return self._json().get(name, default)

    def __getitem__(self, name: str) -> Any:
        return self._json()[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._json())

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Action):
            return astuple(self) == astuple(other)
        return self._json() == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(Action(*astuple(self)))

    def __repr__(self) -> str:
        return repr(Action(*astuple(self)))


@lru_cache(maxsize=4096)
def listed(action: Action) -> ListedAction:
    return ListedAction(*astuple(action))


class View(SeatView, frozen=True, eq=False, dict=True):
    """A seat's view that also reads as the dict that the arena gives a bot.

    It is no dict itself, because programs written for release 1.0.0 use it as a struct.
    """

    @cached_property
    def _json(self) -> Json:
        text = _encode(self)
        return {**msgspec.json.decode(text), "seed": _seed_from(text)}

    def __getattr__(self, name: str) -> Any:
        if name not in ("get", "keys", "values", "items", "copy", "pop", "setdefault", "update"):
            raise AttributeError(f"A view has no attribute {name!r}.")
        return getattr(self._json, name)

    def __getitem__(self, name: str) -> Any:
        return self._json[name]

    def __setitem__(self, name: str, value: Any) -> None:
        self._json[name] = value

    def __iter__(self) -> Iterator[str]:
        return iter(self._json)

    def __len__(self) -> int:
        return len(self._json)

    def __or__(self, other: Json) -> Json:
        return self._json | other

    def __eq__(self, other: object) -> bool:
        return self._json == (other._json if isinstance(other, View) else other)

    def __ne__(self, other: object) -> bool:
        return not self == other


Mapping.register(View)


def plain_action(action: Action | None) -> Json | None:
    json: Json | None = msgspec.json.decode(_encode(action))
    return json


def plain_view(view: SeatView) -> View:
    return View(spelled_out(view.rules), view.you, view.hand, [*map(listed, view.legal_actions)])


def read_view(given: object) -> SeatView:
    """Fields that a seat's view lacks, such as a table's, are ignored. Raises `Malformed`."""
    if not isinstance(given, Mapping):
        raise expected("a view, from seat_view, the arena or a table", given)
    if given.get("you", 0) is None:
        raise Malformed("This is an onlooker's view. Fetch it with a seated player's token.", "you")
    if given.get("hand", {}) is None:
        raise Malformed("This view has no hand: play at its table has not started.", "hand")
    try:
        view = msgspec.convert(dict(given), SeatView)
    except msgspec.ValidationError as error:
        raise Malformed(f"This is not a view: {str(error)[:200]}.") from None
    _check_rules(view.rules)
    check_view(view)
    return view


def seed_of(given: Mapping[str, Any], view: SeatView) -> int:
    """A table's view has no `seed`, so it gets the one that `plain_view` would give."""
    seed = given.get("seed")
    return seed if isinstance(seed, int) else _seed_from(_encode(view))


def read_action(given: object) -> Action:
    """Raises `Malformed` with the cause."""
    if isinstance(given, Action):
        return given
    return action_in(Fields(given, "an action", Action.__struct_fields__))


def _seed_from(text: bytes) -> int:
    """From the view alone, so that it tells nothing of the hidden cards."""
    return crc32(text) % _SEEDS


@lru_cache(maxsize=64)
def _check_rules(rules: Rules) -> None:
    try:
        read_rules(msgspec.structs.asdict(rules))
    except Malformed as error:
        raise error.within("rules") from None
