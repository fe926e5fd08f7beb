"""The long fault test. Run: python -m tests.operations.faults"""

import sys
import tempfile
import time
from statistics import median, quantiles

import click

from tests.operations.faults import timings
from tests.operations.faults.experiment import experiment
from tests.operations.faults.rig import OUTAGES, Rig
from tests.support.players import Player


@click.command()
@click.option("--faults", default=1000, show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--clubs", default=12, show_default=True, help="How many tables are in play at once.")
@click.option("--plant", is_flag=True, help="Lose some writes on purpose. The run must then fail.")
def main(faults, seed, clubs, plant):
    """Play through faults, check the logs, and time the recoveries."""
    with tempfile.TemporaryDirectory() as folder, Rig(folder, own_clock=True, packing=True) as rig:
        began = time.monotonic()
        report = experiment(rig, faults=faults, seed=seed, clubs=clubs, plant=plant, tell=_progress)
        print(f"{report.faults.total()} faults in {time.monotonic() - began:.0f} s")
        print(f"tables: {len(report.histories):,}, of which {report.packed:,} were packed")
        print(f"actions: {dict(report.outcomes)}")
        print(f"events streamed: {sum(len(table.events) for table in report.histories):,}")
        print(f"requests that failed: {report.retries:,}")
        print(f"replies from Redis dropped: {rig.relay.dropped}")
        print(f"broken promises: {len(report.broken)}", *report.broken[:20], sep="\n  ")
        if report.broken:
            sys.exit(1)
        _time(rig)


def _progress(line):
    print(line, file=sys.stderr)


def _time(rig):
    rig.await_ready()
    ann = Player(rig.urls[0])
    redone = [timings.redo_of_a_killed_turn(rig, ann) for _ in range(10)]
    print(f"a killed turn is redone in: median {median(redone):.2f} s, worst {max(redone):.2f} s")
    for name, outage in OUTAGES.items():
        with outage(rig.redis):
            first, *later = timings.refusals(ann, 21)
        print(f"503 with Redis {name}: first {first * 1000:.0f} ms, then {_spread(later)}")
        rig.await_ready()
    rig.await_idle_workers("people")
    print(f"the turn comes back, idle: {_spread(timings.returns_of_the_turn(ann, 30))}")
    timings.flood(Player(rig.urls[1]), tables=150, reviews=60)
    print(f"the turn comes back, flooded: {_spread(timings.returns_of_the_turn(ann, 30))}")
    sys.exit(max(redone) > 5)


def _spread(times):
    return f"median {median(times) * 1000:.0f} ms, 95% {quantiles(times, n=20)[-1] * 1000:.0f} ms"


if __name__ == "__main__":
    main()
