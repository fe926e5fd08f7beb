"""What a pool costs as it ages. Run: python -m benchmarks.pools"""

import tempfile
import time
from random import Random
from timeit import repeat

from sheepshead.pool import events as ev
from sheepshead_service import keys
from sheepshead_service.ids import new_id
from tests.support.pools import leaderboard, seeks
from tests.support.servers import RedisServer
from tests.support.stored import Api, drain, rebuilt, service_on

PLAYERS, TABLES = 2000, 20_000


def fill(api: Api, pool: str, ids: list[str], tables: int) -> None:
    """The events of tables of five people, without the tables themselves."""
    rng, log = Random(0), api.service.logs.pools
    for _ in range(tables):
        id, seats = new_id(), tuple(rng.sample(ids, 5))
        scores = [rng.randint(-30, 30) for _ in range(4)]
        events = [*map(ev.SeekMade, seats), ev.Matched(id, seats), ev.Seated((id,))]
        events.append(ev.TableCounted(id, seats, (*scores, -sum(scores)), (10,) * 5, 1800))
        log.commit(pool, lambda _, events=events: events)
    drain(api.service)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, RedisServer(folder) as server:
        ann = Api.on(service_on(server.url)).sign_up("Ann")
        service, redis = ann.service, ann.service.redis
        ids = [service.players.sign_up(f"Player {n}")[0].id for n in range(PLAYERS)]

        def seek_and_withdraw(pool: str) -> None:
            ann.post(seeks(pool))
            ann.ask("DELETE", seeks(pool))

        for pool, players, tables in (("called_ace", 50, 100), ("standard", PLAYERS, TABLES)):
            seek_and_withdraw(pool)
            fill(ann, pool, ids[:players], tables)
        log = redis.memory_usage(service.logs.pools.key("standard", "log"), samples=0)
        parts = [keys.of_pool("standard", part) for part in ("ratings", "board", "charts")]
        derived = sum(redis.memory_usage(key, samples=0) for key in parts)
        print(f"{TABLES:,} tables among {PLAYERS:,} players, against 100 among 50")
        print(
            f"The log: {log / TABLES:,.0f} B a table. Ratings: {derived / PLAYERS:,.0f} B a player"
        )
        tasks = {"A seek": seek_and_withdraw, "A page": lambda pool: leaderboard(ann, pool)}
        for name, task in tasks.items():
            old, young = (
                min(repeat(lambda task=task, pool=pool: task(pool), number=50, repeat=10))
                for pool in ("standard", "called_ace")
            )
            print(f"{name} costs {old / young:.2f} times as much")
        began = time.perf_counter()
        rebuilt(service)
        print(f"A rebuild: {(time.perf_counter() - began) / TABLES * 1000:.2f} ms a table")


if __name__ == "__main__":
    main()
