"""What packing, export, import, rebuild and audit cost for each stored hand.

Run from the root as `python -m benchmarks.upkeep [TABLES]`. Each table has ten hands, and is old
enough to be packed.
"""

import gzip
import sys
import tempfile
import time

from sheepshead_service.data.auditing import audit
from sheepshead_service.data.watcher import Watcher
from tests.support.scribe import Scribe
from tests.support.servers import RedisServer
from tests.support.stored import drain, exported, imported, rebuilt, service_on


def main(tables=200):
    hands = 10 * tables
    durable = ("--appendfsync", "always")
    with (
        tempfile.TemporaryDirectory() as folder,
        RedisServer(folder, *durable) as first,
        RedisServer(folder, *durable) as second,
    ):
        source, target = service_on(first.url), service_on(second.url)
        for seed in range(tables):
            host = source.players.sign_up("Ann")[0]
            Scribe([host], seed, hand_count=10, days_ago=2).finish().save(source)
        rebuilt(source)
        files = []
        for name, job in {
            "packing": lambda: drain(source),
            "export": lambda: files.append(exported(source)),
            "import": lambda: imported(target, files[0]),
            "rebuild": lambda: rebuilt(target),
            "audit": lambda: audit(target, Watcher()),
        }.items():
            wall, cpu = time.perf_counter(), time.process_time()
            job()
            wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
            print(f"{name:8} {1000 * wall / hands:.2f} ms a hand, {1000 * cpu / hands:.2f} of CPU")
        plain, gzipped = len(files[0]) / hands, len(gzip.compress(files[0], 6)) / hands
        print(f"{plain:,.0f} bytes a hand, {gzipped:,.0f} gzipped")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
