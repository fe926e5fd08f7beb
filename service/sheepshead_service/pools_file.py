"""The operator's pools: a TOML file with a table for each.

A change applies from the pool's next seek. A pool that is taken out of the file is hidden, and
comes back with its ratings.
"""

import re
import tomllib
from collections.abc import Mapping
from typing import Any, Final

from msgspec.structs import replace

from sheepshead.bots import BOTS
from sheepshead.errors import Malformed, quoted, unknown
from sheepshead.options import read_rules
from sheepshead.pool.terms import DEFAULT_POOLS, PoolTerms
from sheepshead.records.limits import MAX_NAME
from sheepshead.text import encoding_of
from sheepshead_service.config import Config
from sheepshead_service.ids import POOL_ID_PATTERN
from sheepshead_service.settings_files import read_file

MAX_BYTES: Final = 64_000
MAX_POOLS: Final = 20

_NAME: Final = re.compile(rf"[^\x00-\x1f\x7f-\x9f]{{1,{MAX_NAME}}}")
_RANGES: Final = {
    "hand_count": (1, 200),
    "clock_seconds": (1, 3600),
    "pace_ms": (0, 60_000),
    "crack_window_ms": (0, 60_000),
    "fill_after_seconds": (0, 3600),
}


def load_pools(config: Config) -> Mapping[str, PoolTerms]:
    """Raises `BadSetting`."""
    pools = read_file("POOLS_FILE", config.pools_file, MAX_BYTES, read_pools)
    return DEFAULT_POOLS if pools is None else pools


def read_pools(data: bytes) -> dict[str, PoolTerms]:
    if len(data) > MAX_BYTES:
        raise Malformed(f"It is over {MAX_BYTES:,} bytes.")
    try:
        given = tomllib.loads(data.decode(encoding_of(data)))
    except (ValueError, RecursionError) as error:
        raise Malformed(f"It is not TOML: {error}.") from None
    if len(given) > MAX_POOLS:
        raise Malformed(f"It has {len(given)} pools, and {MAX_POOLS} is the most.")
    return {id: _pool(id, settings) for id, settings in given.items()}


def _pool(id: str, given: object) -> PoolTerms:
    if not isinstance(given, dict):
        raise Malformed(f"{quoted(id)} is in no pool. Begin each with its id, such as [standard].")
    if not re.fullmatch(POOL_ID_PATTERN, id):
        raise Malformed(f"{quoted(id)} is no id for a pool: use 1 to 40 of a-z, 0-9, _ and -.")
    if id in ("pool", "pools") and any(isinstance(given[k], dict) for k in given if k != "rules"):
        raise Malformed(f"Head each pool with its id alone, such as [standard], with no '{id}.'")
    try:
        changes = {name: _setting(name, value) for name, value in given.items()}
    except Malformed as error:
        raise Malformed(f"In [{id}], {error.detail}") from None
    # A program is as good at one pace as at another, so such a pool starts from the ladder's.
    usual = replace(DEFAULT_POOLS["bots"], name=id) if given.get("for_programs") else PoolTerms(id)
    terms = replace(DEFAULT_POOLS.get(id, usual), **changes)
    return terms if terms.fill_with else replace(terms, fill_after_seconds=None)


def _setting(name: str, value: Any) -> object:
    if name in _RANGES:
        low, high = _RANGES[name]
        fits = type(value) is int and low <= value <= high
        wanted = f"a whole number from {low} to {high:,}"
    elif name == "name":
        fits = isinstance(value, str) and bool(_NAME.fullmatch(value.strip()))
        wanted = f"one line of 1 to {MAX_NAME} characters"
    elif name == "for_programs":
        fits, wanted = isinstance(value, bool), "true or false"
    elif name == "fill_with":
        return _house_bots(value)
    elif name == "rules":
        return read_rules({"preset": value} if isinstance(value, str) else value)
    else:
        raise Malformed(unknown("a setting of a pool", name, PoolTerms.__struct_fields__))
    if not fits:
        raise Malformed(f"{name} is {wanted}, not {quoted(value)}.")
    return value


def _house_bots(value: object) -> tuple[str, ...]:
    names: list[Any] = value if isinstance(value, list) else [value]
    for name in names:
        if not isinstance(name, str) or name not in BOTS:
            raise Malformed(f"fill_with: {unknown('a house bot', name, BOTS)}")
    return tuple(names)
