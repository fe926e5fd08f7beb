"""What finished tables cost in Redis, by `used_memory`, and what it costs to read one.

A few hundred tables are really played, and packed by the workers' code. The large store is filled
up with copies of their keys under new ids, which weigh and load the same. Only the originals are
replayed from it, since a pack is valid only under its own id.
"""

import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import chain, cycle, islice
from pathlib import Path
from random import Random
from statistics import median
from typing import Any
from uuid import uuid4

from msgspec.structs import replace

from sheepshead.event import Entry
from sheepshead_cli.running.own_redis import DURABLE, shrink_after_loading
from sheepshead_service import keys
from sheepshead_service.followers.table_lists import listing
from sheepshead_service.ids import new_id
from sheepshead_service.request_keys import RequestKey
from sheepshead_service.service import Service
from tests.support.evidence import KEY
from tests.support.packed import is_packed
from tests.support.scribe import Scribe
from tests.support.servers import RedisServer, eventually
from tests.support.stored import Api, drain, rebuilt, service_on

HANDS = 20
PLAYED = 200
TABLES_EACH = 50  # how many tables each five people play together
LIVE = 30
REPLAYS = 300
PARTS: tuple[keys.LogPart, ...] = ("log", "pack", "notes")


def of_finished_tables(stack: ExitStack, folder: Path, hands: int) -> Iterator[str]:
    # As `serve` sets it up, except that filling it waits for no disk.
    settings = DURABLE | {"appendfsync": "no", "latency-tracking": "no", "slowlog-max-len": "0"}
    flags = chain.from_iterable((f"--{name}", value) for name, value in settings.items())
    server = stack.enter_context(RedisServer(folder, *flags))
    played = min(PLAYED, hands // HANDS)

    for size, name in ((1, "a one-hand table"), (HANDS, f"a hand of a {HANDS}-hand table")):
        server.client().flushall()
        service = service_on(server.url)
        tables = _play(service, size, played)
        unpacked = _weight(server, "*:table:*") / played / size
        drain(service)
        assert all(is_packed(service, f"table:{each.id}") for each in tables)
        _restart(server)
        own = _weight(server, "*:table:*") / played / size
        listed = _weight(server, "*:finished", "*:told", "*:figures", "*:named_in") / played / size
        yield f"{name}, of {played} played by five people:"
        yield f"  unpacked {unpacked:,.0f} B"
        yield f"  packed {own:,.0f} B, or {own + listed:,.0f} B with its players' own keys"

    _fill(service_on(server.url), tables, hands // HANDS - played)
    yield f"{hands // HANDS * HANDS:,} hands, in those {played} tables and copies of them:"
    yield f"  {_used(server) / 1e6:,.1f} MB, with their players' accounts, lists and `told`"
    seconds, on_disk, loaded = _restart(server)
    yield f"  restart from {on_disk / 1e6:,.1f} MB of append-only file: {seconds:.1f} s"
    yield f"  {_used(server) / 1e6:,.1f} MB after it, and {loaded / 1e6:,.1f} MB during it"
    yield from _replays(service_on(server.url), [each.id for each in tables])


def _five(service: Service) -> list[Any]:
    return [service.players.sign_up(f"Player {uuid4().hex[:6]}")[0] for _ in range(5)]


def _play(service: Service, hands: int, count: int) -> list[Scribe]:
    tables: list[Scribe] = []
    for seed in range(count):
        if seed % TABLES_EACH == 0:
            people = _five(service)
        table = Scribe(people, seed, hand_count=hands, days_ago=2, key=KEY).finish()
        tables.append(_at_a_human_pace(table).save(service))
        key = RequestKey.of(people[0].id, "/v1/tables", table.id, b"")
        service.redis.hset(service.table_log.key(table.id, "notes"), key.name, f"{key.request}3")
    rebuilt(service)
    return tables


def _at_a_human_pace(table: Scribe) -> Scribe:
    """People take seconds over a move, and such times compress worse than a bot's."""
    times = dict.fromkeys((at for _, at, _ in table.entries), 0)
    moment = table.entries[0].at
    for at in times:
        times[at] = moment = moment + table.rng.randint(700, 9000)
    table.entries = [Entry(seq, times[at], event) for seq, at, event in table.entries]
    return table


def _used(server: RedisServer) -> int:
    with server.client() as redis:
        eventually(lambda: not redis.info("memory")["lazyfree_pending_objects"])
        memory = redis.info("memory")
    buffers = "mem_aof_buffer", "mem_clients_normal"
    return memory["used_memory"] - sum(memory[name] for name in buffers)


def _weight(server: RedisServer, *patterns: str) -> int:
    """How far `used_memory` falls without those keys. They are then put back."""
    with server.client() as redis:
        dumps = {key: redis.dump(key) for pattern in patterns for key in redis.keys(pattern)}
        before = _used(server)
        for key in dumps:
            redis.delete(key)
        weight = before - _used(server)
        for key, dump in dumps.items():
            redis.restore(key, 0, dump)
    return weight


def _restart(server: RedisServer) -> tuple[float, int, int]:
    """As `serve` starts it, from a file just rewritten, as it is whenever it has doubled.

    Gives the time, the size of the file, and the memory in use when it had been loaded.
    """
    with server.client() as redis:

        def at_rest() -> bool:
            state = redis.info("persistence")
            return not state["aof_rewrite_in_progress"] and not state["aof_rewrite_scheduled"]

        eventually(at_rest, 600)
        redis.bgrewriteaof()
        eventually(at_rest, 600)
        size = redis.info("persistence")["aof_current_size"]
    server.stop()
    began = time.perf_counter()
    server.start()
    loaded = _used(server)
    shrink_after_loading(server.url)
    return time.perf_counter() - began, size, loaded


def _fill(service: Service, tables: Sequence[Scribe], count: int) -> None:
    log, writes = service.table_log, service.redis.pipeline(transaction=False)
    for number, original in enumerate(islice(cycle(tables), count)):
        if number % TABLES_EACH == 0:
            writes.execute()
            people = _five(service)
        table = replace(original.table, id=new_id())
        for part in PARTS:
            writes.copy(log.key(original.id, part), log.key(table.id, part))
        for person in people:
            writes.zadd(keys.of_player(person.id, "finished"), {listing(table): 0})
            writes.hset(keys.of_player(person.id, "told"), table.id, table.version)
    writes.execute()


def _live_table(service: Service, people: Sequence[Any], seed: int) -> str:
    table = Scribe(people, seed, hand_count=2 * HANDS).until(lambda now: now.number > HANDS)
    service.table_log.create(table.id, lambda: [entry.event for entry in table.entries])
    return table.id


def _replays(service: Service, packed: Sequence[str]) -> Iterator[str]:
    """In turns, through the API in this process, with nothing cached."""
    people = _five(service)
    live = [_live_table(service, people, seed) for seed in range(LIVE)]
    api, rng = Api.on(service), Random(1)
    for route in ("replay", "frames"):
        times: dict[str, list[float]] = {"live": [], "packed": []}
        for _ in range(REPLAYS):
            hand = rng.randint(1, HANDS)
            for name, ids in (("live", live), ("packed", packed)):
                api.service.table_log.uncache(id := rng.choice(ids))
                began = time.perf_counter()
                reply = api.ask("GET", f"/v1/tables/{id}/hands/{hand}/{route}")
                times[name].append(time.perf_counter() - began)
                assert reply.status_code == 200, reply.text
        quick, slow = (1000 * median(each) for each in times.values())
        yield (
            f"  a hand's /{route}, cold: {slow:.2f} ms, which is {slow / quick:.2f} times"
            f" that of a live table's ({quick:.2f} ms)"
        )
