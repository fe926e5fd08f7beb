"""Costs that must not grow: with a table's fixed deals, or with the length of its score sheet."""

import gc
import time
import tracemalloc
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import median

import msgspec

from sheepshead import make_rules, random_deal
from tests.support.servers import RedisServer
from tests.support.stored import Api, drain, service_on

BOTS = {"seats": [], "fill_with": "club", "pace_ms": 0}
HANDS = 50


def with_fixed_deals(stack: ExitStack, folder: Path, rounds: int) -> Iterator[str]:
    """The API and the jobs run in this process, so its CPU time is theirs."""
    server = stack.enter_context(RedisServer(folder, "--auto-aof-rewrite-percentage", "0"))
    service, rng = service_on(server.url), Random(1)
    host = Api.on(service).sign_up("Ann")
    fixed = msgspec.to_builtins([random_deal(make_rules(), n % 5, rng) for n in range(1000)])

    def totals(id: str) -> list[float]:
        info = service.redis.info()
        cpu = time.process_time() + info["used_cpu_user"] + info["used_cpu_sys"]
        names = service.redis.keys(f"*:{id}:*")
        memory = sum(service.redis.memory_usage(name, 0) for name in names)
        return [info["aof_current_size"], memory, 1000 * cpu]

    def costs(deals: object) -> dict[str, float]:
        id = host.post("/v1/tables", deals=deals, hand_count=HANDS, **BOTS)["id"]
        path, before = f"/v1/tables/{id}", totals(id)
        drain(service)
        file, memory, cpu = ((b - a) / HANDS for a, b in zip(before, totals(id), strict=True))
        return {
            "bytes of append-only file a hand": file,
            "bytes of Redis memory a hand": memory,
            "ms of CPU a hand of bots": cpu,
            "ms for a view": best_ms(host, path),
            "ms for a replay": best_ms(host, f"{path}/hands/1/frames"),
        }

    pairs = [(costs(None), costs(fixed)) for _ in range(min(rounds, 9))]
    for name in pairs[0][0]:
        yield compared(name, "shuffled", "with 1,000 deals", [(a[name], b[name]) for a, b in pairs])

    pages = []
    for hands in (20, 1000):
        id = host.post("/v1/tables", hand_count=hands, **BOTS)["id"]
        pages.append(f"/v1/tables/{id}/hands?after={hands - 20}&limit=20")
    drain(service)
    times = [(best_ms(host, pages[0]), best_ms(host, pages[1])) for _ in range(rounds)]
    yield compared("ms for a score sheet's last 20 rows", "of 20", "of 1,000", times)
    sizes = [(_cached(host, None), _cached(host, fixed))]
    yield compared("bytes in a cache, for a new table", "shuffled", "with 1,000 deals", sizes)


def compared(name: str, usual: str, other: str, pairs: list[tuple[float, float]]) -> str:
    first, second = map(median, zip(*pairs, strict=True))
    ratio = median(b / a for a, b in pairs)
    return f"{name}: {first:,.1f} {usual}, {second:,.1f} {other} ({ratio:.2f} times)"


def best_ms(api: Api, path: str) -> float:
    times = []
    for _ in range(30):
        began = time.perf_counter()
        api.get(path)
        times.append(time.perf_counter() - began)
    return 1000 * min(times)


def _cached(host: Api, deals: object) -> float:
    ids = [host.post("/v1/tables", deals=deals, fill_with="club")["id"] for _ in range(4)]
    log = service_on(host.service.config.redis_url).table_log
    log.load(ids.pop())  # to connect
    tracemalloc.start()
    for id in ids:
        log.load(id)
    gc.collect()
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return size / len(ids)
