"""What is played in a pool."""

from typing import Annotated, Final

from msgspec import Struct

from sheepshead.options import make_rules
from sheepshead.rules import Rules
from sheepshead.table.settings import DEFAULT_PACE_MS, Settings


class PoolTerms(Struct, frozen=True):
    name: str
    for_programs: Annotated[bool, "Whether it is for players who signed up as programs."] = False
    rules: Rules = Rules()
    hand_count: int = 10
    clock_seconds: int = 30
    pace_ms: int = DEFAULT_PACE_MS
    crack_window_ms: int = 0
    fill_after_seconds: Annotated[
        int | None, "How long a seeker waits before house bots fill the table. Null is for ever."
    ] = 15
    fill_with: Annotated[tuple[str, ...], "Each empty seat gets one of these, by lot."] = (
        "club",
        "expert",
    )


DEFAULT_POOLS: Final = {
    "standard": PoolTerms("Jack of diamonds"),
    "called_ace": PoolTerms("Called ace", rules=make_rules("called_ace")),
    "bots": PoolTerms(
        "Bot ladder",
        for_programs=True,
        hand_count=20,
        clock_seconds=10,
        pace_ms=0,
        fill_after_seconds=2,
    ),
}


def table_settings(pool_id: str, terms: PoolTerms) -> Settings:
    return Settings(
        rules=terms.rules,
        hand_count=terms.hand_count,
        clock_seconds=terms.clock_seconds,
        pace_ms=terms.pace_ms,
        crack_window_ms=terms.crack_window_ms,
        coach=False,
        pool_id=pool_id,
        for_programs=terms.for_programs,
    )
