"""Costs that must not grow: with a table's fixed deals, or with the length of its score sheet."""

import gc
import time
import tracemalloc
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from random import Random

import msgspec

from sheepshead import make_rules, random_deal
from tests.support.servers import RedisServer
from tests.support.stored import Api, drain, service_on

BOTS = {"seats": [], "fill_with": "club", "pace_ms": 0}
HANDS = 200


def with_fixed_deals(stack: ExitStack, folder: Path, rounds: int) -> Iterator[str]:
    """The API and the jobs run in this process, so its CPU time is theirs."""
    server = stack.enter_context(RedisServer(folder, "--auto-aof-rewrite-percentage", "0"))
    service, rng = service_on(server.url), Random(1)
    host = Api.on(service).sign_up("Ann")
    fixed = msgspec.to_builtins([random_deal(make_rules(), n % 5, rng) for n in range(1000)])

    def totals() -> list[float]:
        info = service.redis.info()
        cpu = time.process_time() + info["used_cpu_user"] + info["used_cpu_sys"]
        return [info["aof_current_size"], info["used_memory"], 1000 * cpu]

    def costs(deals: object) -> dict[str, float]:
        path = f"/v1/tables/{host.post('/v1/tables', deals=deals, hand_count=HANDS, **BOTS)['id']}"
        before = totals()
        drain(service)
        file, memory, cpu = ((b - a) / HANDS for a, b in zip(before, totals(), strict=True))
        return {
            "bytes of append-only file a hand": file,
            "bytes of Redis memory a hand": memory,
            "ms of CPU a hand of bots": cpu,
            "ms for a view": _ms(host, path, rounds),
            "ms for a replay": _ms(host, f"{path}/hands/1/frames", rounds),
            "bytes in a cache, just after the first deal": _cached(host, deals),
        }

    host.post("/v1/tables", hand_count=20, **BOTS)  # to warm up
    drain(service)
    for (name, usual), cost in zip(costs(None).items(), costs(fixed).values(), strict=True):
        yield f"{name}: {usual:,.1f} shuffled, {cost:,.1f} with 1,000 deals ({cost / usual:.2f})"

    pages = []
    for hands in (20, 1000):
        id = host.post("/v1/tables", hand_count=hands, **BOTS)["id"]
        drain(service)
        pages.append(_ms(host, f"/v1/tables/{id}/hands?after={hands - 20}&limit=20", rounds))
    short, long = pages
    yield f"ms for the last 20 rows: {short:.1f} of 20, {long:.1f} of 1,000 ({long / short:.2f})"


def _ms(api: Api, path: str, rounds: int) -> float:
    times = []
    for _ in range(rounds):
        began = time.perf_counter()
        api.get(path)
        times.append(time.perf_counter() - began)
    return 1000 * min(times)


def _cached(host: Api, deals: object) -> float:
    ids = [host.post("/v1/tables", deals=deals, fill_with="club")["id"] for _ in range(11)]
    log = service_on(host.service.config.redis_url).table_log
    log.load(ids.pop())  # to connect
    tracemalloc.start()
    for id in ids:
        log.load(id)
    gc.collect()
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return size / len(ids)
