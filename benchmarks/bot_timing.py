"""Whether `sheepshead bot` hides a slow bot's choices. Run: python -m benchmarks.bot_timing

A bot that thinks only over real choices plays 8 tables at once, and a spectator times its answers.
If the real choice is the slower in 50% of pairs, the time tells nothing.
"""

from bisect import bisect_left, bisect_right
from datetime import datetime, timedelta
from itertools import pairwise
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

from tests.support.ladder import Author
from tests.support.players import Player
from tests.support.servers import Serve

TABLES = 16
POOLS = '[bots]\nfill_with = "club"\nfill_after_seconds = 0'
CLOCK = timedelta(seconds=10)
SLOW_BOT = """
import random, time
def choose(view):
    hand, actions = view["hand"], view["legal_actions"]
    if hand["phase"] in ("crack", "recrack"):
        print("asked", hand["deadline"], len(actions) > 1)
        if len(actions) > 1:
            time.sleep(random.uniform(0.2, 0.3))
    return actions[0]
"""


def answer_times(folder: Path) -> dict[bool, list[float]]:
    """In ms, as a spectator sees them, by whether the bot had a real choice."""
    times: dict[bool, list[float]] = {False: [], True: []}
    (folder / "pools.toml").write_text(POOLS)
    with Serve(folder, processes=1, pools_file=folder / "pools.toml") as server:
        author, spectator = Author(folder, server.url), Player(server.url)
        with author.start(author.write(SLOW_BOT), "--tables", TABLES) as bot:
            tables = [{"id": id} for *_, id in bot.results(seconds=1800)]
        lines = [line.split() for line in bot.output.splitlines() if line.startswith("asked 2")]
        real = {datetime.fromisoformat(due) - CLOCK: was == "True" for _, due, was in lines}
        for table in tables:
            seat = [each["player_id"] for each in spectator.view(table)["seats"]].index(bot.id)
            for before, event in pairwise(spectator.events(table)):
                if event["type"] in ("declined", "answered_in_secret") and event["seat"] == seat:
                    asked, answered = (datetime.fromisoformat(e["at"]) for e in (before, event))
                    times[real[asked]].append((answered - asked).total_seconds() * 1000)
    return times


def main() -> None:
    with TemporaryDirectory() as folder:
        times = answer_times(Path(folder))
    lone, real = sorted(times[False]), times[True]
    for name, each in (("a lone decline", lone), ("a real choice", real)):
        quartiles = ", ".join(f"{ms:.0f}" for ms in quantiles(each))
        print(f"{name}: {len(each)} answers, with quartiles of {quartiles} ms")
    slower = sum(bisect_left(lone, ms) + bisect_right(lone, ms) for ms in real) / 2
    print(f"The real choice is the slower in {slower / len(lone) / len(real):.0%} of pairs.")


if __name__ == "__main__":
    main()
