"""The house bots join the ladder as outside programs, on a Cluster: python -m benchmarks.ladder"""

import sys
import time
from contextlib import ExitStack
from tempfile import TemporaryDirectory

from tests.support.ladder import Author
from tests.support.players import client, ok
from tests.support.servers import Api, RedisServer, Workers
from tests.support.topologies import cluster

TABLES = 100
BEST_FIRST = ["expert", "club", "random"]
PROGRAM = """
import json, sys, sheepshead
choose = sheepshead.house_bot(sys.argv[1])
for line in sys.stdin:
    print(json.dumps(choose(json.loads(line))), flush=True)
"""


def main() -> int:
    with ExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory())
        queue = stack.enter_context(RedisServer(folder))
        url = stack.enter_context(cluster(folder, replicas=False)).url
        stack.enter_context(Workers(folder, url, queue_url=queue.url))
        api = stack.enter_context(Api(folder, url))
        author, began = Author(folder, api.url), time.monotonic()
        author.write(PROGRAM, "outside.py")
        run = f"run:{sys.executable} {folder}/outside.py"
        bots = [
            stack.enter_context(author.start(f"{run} {name}", "--name", name, "--tables", TABLES))
            for name in BEST_FIRST
        ]
        for bot in bots:
            bot.results(seconds=3600)
        late = sum(bot.output.count("too late") for bot in bots)
        rows = ok(client(api.url).get("/v1/pools/bots/leaderboard"))["ratings"]
    print(f"{TABLES} tables each in {time.monotonic() - began:.0f} s, {late} with a move too late")
    for row in rows:
        name = row["name"] + (" (house)" if row["bot"] else "")
        print(f"{name:16}{row['rating']:+.2f} ± {row['interval']:.2f} in {row['hands']:,} hands")
    return 0 if [row["name"] for row in rows if row["player_id"]] == BEST_FIRST else 1


if __name__ == "__main__":
    sys.exit(main())
