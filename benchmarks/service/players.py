"""What a player's long history costs: nothing for their profile, and time for their erasure."""

import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from benchmarks.service.bounds import best_ms, compared
from sheepshead_service.service import Service
from tests.support.packed import pack
from tests.support.scribe import Scribe
from tests.support.servers import RedisServer
from tests.support.stored import Api, rebuilt, service_on


def profile_by_tables(stack: ExitStack, folder: Path, rounds: int) -> Iterator[str]:
    """Every table is really played and counted. The API runs in this process."""
    service = service_on(stack.enter_context(RedisServer(folder)).url)
    paths = [f"/v1/players/{_player_of(service, tables)}" for tables in (10, 10_000)]
    rebuilt(service)
    api = Api.on(service)
    assert [api.get(path)["stats"]["hands"] for path in paths] == [10, 10_000]
    times = [(1000 * best_ms(api, paths[0]), 1000 * best_ms(api, paths[1])) for _ in range(rounds)]
    yield compared("µs for a profile", "after 10 tables", "after 10,000", times)


def erasure_by_tables(stack: ExitStack, folder: Path, rounds: int) -> Iterator[str]:
    service = service_on(stack.enter_context(RedisServer(folder)).url)
    for tables, hands, packed in ((200, 10, True), (1, 1000, False)):
        service.redis.flushall()
        player_id = _player_of(service, tables, hands)
        rebuilt(service)
        if packed:
            pack(service)
        began = time.perf_counter()
        service.erasures.begin(player_id)
        assert list(service.erasures.scrub(player_id, lambda: None)) == [None] * tables
        each = 1000 * (time.perf_counter() - began) / tables
        kind = "a packed" if packed else "an unpacked"
        yield f"{each:,.0f} ms for {kind} table of {hands:,} hands"


def _player_of(service: Service, tables: int, hands: int = 1) -> str:
    player, _ = service.players.sign_up("Ann")
    for seed in range(tables):
        Scribe([player], seed, hand_count=hands).finish().save(service)
    return player.id
