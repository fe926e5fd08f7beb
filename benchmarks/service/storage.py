"""What finished tables cost in Redis, by `used_memory`, and what it costs to read one.

The large store is filled with copies. A few hundred tables are really played and packed by the
workers' code. Each copy has a new id, and its parts are sealed again by the packing code.
"""

import shutil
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
from sheepshead_cli.running.own_redis import DURABLE
from sheepshead_service import keys
from sheepshead_service.data.rebuilding import _reindex
from sheepshead_service.followers.table_lists import listing
from sheepshead_service.ids import new_id
from sheepshead_service.log.pack_format import Chunk, checked, seal, unseal
from sheepshead_service.request_keys import RequestKey
from sheepshead_service.service import Service
from tests.support.packed import is_packed
from tests.support.scribe import Scribe
from tests.support.servers import RedisServer, eventually
from tests.support.stored import Api, drain, rebuilt, service_on

HANDS = 20
PLAYED = 300
TABLES_EACH = 50  # how many tables each five people play together
REPLAYS = 300


def of_finished_tables(stack: ExitStack, folder: Path, hands: int) -> Iterator[str]:
    # As `serve` sets it up, except that filling it waits for no disk.
    settings = DURABLE | {"appendfsync": "no", "latency-tracking": "no", "slowlog-max-len": "0"}
    flags = chain.from_iterable((f"--{name}", value) for name, value in settings.items())
    server = stack.enter_context(RedisServer(folder, *flags))
    played = min(PLAYED, hands // HANDS)

    for size, name in ((1, "a one-hand table"), (HANDS, f"a hand of a {HANDS}-hand table")):
        server.client().flushall()
        service = service_on(server.url)
        tables, unpacked = _play_and_pack(server, service, size, played)
        _restart(server)
        yield f"{name}, {played} of them played by five people:"
        yield f"  unpacked {unpacked / played / size:,.0f} B"
        patterns = ("*:log", "*:pack", "*:notes"), ("*:finished", "*:told")
        own, listed = (_weight(server, each) / played / size for each in patterns)
        yield f"  packed {own:,.0f} B, or {own + listed:,.0f} B with its players' lists and `told`"

    ids = _fill(service_on(server.url), tables, hands // HANDS - played)
    ids += [each.id for each in tables]
    yield f"{len(ids) * HANDS:,} hands, in those {played} tables and copies of them under new ids:"
    yield f"  {_used(server) / 1e6:,.1f} MB, with their players' lists and `told`"
    seconds, on_disk = _restart(server)
    yield f"  restart from {on_disk / 1e6:,.1f} MB of append-only file: {seconds:.1f} s"
    yield f"  {_used(server) / 1e6:,.1f} MB after it"
    yield from _replays(service_on(server.url), ids, min(played, 30))


def _scribed(people: Sequence[Any], seed: int, hands: int, **terms: Any) -> Scribe:
    """People take seconds over a move, and such times compress worse than a bot's."""
    table, rng = Scribe(people, seed, hand_count=hands, **terms), Random(seed)
    table.until(lambda now: now.status == "finished" or (hands > HANDS and now.number > HANDS))
    times = {at: 0 for _, at, _ in table.entries}
    moment = table.entries[0].at
    for at in times:
        times[at] = moment = moment + rng.randint(700, 9000)
    table.entries = [Entry(seq, times[at], event) for seq, at, event in table.entries]
    return table


def _five(service: Service) -> list[Any]:
    return [service.players.sign_up(f"Player {uuid4().hex[:6]}")[0] for _ in range(5)]


def _play_and_pack(
    server: RedisServer, service: Service, hands: int, count: int
) -> tuple[list[Scribe], int]:
    """Also gives the bytes that they took before packing."""
    tables: list[Scribe] = []
    for seed in range(count):
        if seed % TABLES_EACH == 0:
            people = _five(service)
        tables.append(table := _scribed(people, seed, hands, days_ago=2).save(service))
        key = RequestKey.of(people[0].id, "/v1/tables", table.id, b"")
        service.redis.hset(service.table_log.key(table.id, "notes"), key.name, f"{key.request}3")
    rebuilt(service)
    unpacked = _weight(server, ("*:log", "*:index", "*:notes"))
    drain(service)
    assert all(is_packed(service, f"table:{each.id}") for each in tables)
    own = {key.rpartition(b":")[2] for key in service.redis.keys("*:table:*")}
    assert own == {b"log", b"pack", b"notes"}, own
    return tables, unpacked


def _used(server: RedisServer) -> int:
    with server.client() as redis:
        eventually(lambda: not redis.info("memory")["lazyfree_pending_objects"])
        memory = redis.info("memory")
    buffers = "mem_aof_buffer", "mem_clients_normal"
    return memory["used_memory"] - sum(memory[name] for name in buffers)


def _weight(server: RedisServer, patterns: Sequence[str]) -> int:
    """How far `used_memory` falls without those keys. It is asked of a copy of the server."""
    with server.client() as redis:
        eventually(lambda: not redis.info("persistence")["aof_rewrite_in_progress"], 600)
        redis.config_set("auto-aof-rewrite-percentage", 0)
        spare = RedisServer(server.log.parent, *server.command[7:])
        shutil.copytree(server.log.parent / "appendonlydir", spare.log.parent / "appendonlydir")
        redis.config_set("auto-aof-rewrite-percentage", 100)
    with spare, spare.client() as redis:
        found = [key for pattern in patterns for key in redis.keys(pattern)]
        before = _used(spare)
        for key in found:
            redis.delete(key)
        return before - _used(spare)


def _restart(server: RedisServer) -> tuple[float, int]:
    """From a file that Redis has just rewritten, as it does whenever the file has doubled."""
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
    return time.perf_counter() - began, size


def _fill(service: Service, tables: Sequence[Scribe], count: int) -> list[str]:
    redis, log, ids = service.redis, service.table_log, []
    originals = [
        (
            log.load(each.id),
            redis.xrange(log.key(each.id, "log"))[0],
            *(redis.hgetall(log.key(each.id, part)) for part in ("notes", "pack")),
        )
        for each in tables
    ]
    writes = redis.pipeline(transaction=False)
    for number, (latest, (seq, stub), notes, pack) in enumerate(islice(cycle(originals), count)):
        old, id = latest.state.id, new_id()
        table, subject = replace(latest.state, id=id), log.subject(id)
        # A check takes four bytes. Only the first chunk and the checkpoint have the id inside.
        parts = {name: checked(subject, name.decode(), part[4:]) for name, part in pack.items()}
        chunk = unseal(log.subject(old), "events:0", pack[b"events:0"], Chunk)
        chunk.events[0] = chunk.events[0].replace(old.encode(), id.encode())
        parts[b"events:0"] = seal(subject, "events:0", chunk)
        checkpoint = log.packed_checkpoint(id, latest._replace(state=table))
        writes.hset(log.key(id, "pack"), mapping=parts)
        writes.hset(log.key(id, "notes"), mapping=notes | {b"checkpoint": checkpoint})
        draft = keys.draft(log.key(id, "log"))
        writes.xadd(draft, stub, id=seq).copy(draft, log.key(id, "log")).unlink(draft)
        if number % TABLES_EACH == 0:
            writes.execute()
            people = _five(service)
        for person in people:
            writes.zadd(keys.of_player(person.id, "finished"), {listing(table): 0})
            writes.hset(keys.of_player(person.id, "told"), id, table.version)
        ids.append(id)
    writes.execute()
    return ids


def _replays(service: Service, packed: Sequence[str], count: int) -> Iterator[str]:
    """In turns, through the API in this process, with nothing cached."""
    people = _five(service)
    live = [_scribed(people, seed, 2 * HANDS).save(service).id for seed in range(count)]
    for id in live:
        _reindex(service.table_log, id)
    api, rng = Api.on(service), Random(1)
    for route in ("replay", "frames"):
        times: dict[str, list[float]] = {"live": [], "packed": []}
        for _ in range(REPLAYS):
            hand = rng.randint(1, HANDS)
            for name, ids in (("live", live), ("packed", packed)):
                api.service.table_log._cache.drop(id := rng.choice(ids))
                began = time.perf_counter()
                reply = api.ask("GET", f"/v1/tables/{id}/hands/{hand}/{route}")
                times[name].append(time.perf_counter() - began)
                assert reply.status_code == 200, reply.text
        quick, slow = (1000 * median(each) for each in times.values())
        yield (
            f"  a hand's /{route}, cold: {slow:.2f} ms, which is {slow / quick:.2f} times"
            f" that of a live table's ({quick:.2f} ms)"
        )
