"""One run: clubs play while faults come one after another, and then the checker reads the logs."""

import threading
import time
from collections import Counter
from dataclasses import dataclass
from random import Random

from tests.operations.faults import nemesis
from tests.operations.faults.checker import check, figure_faults
from tests.operations.faults.clients import Club
from tests.support.packed import is_packed
from tests.support.servers import eventually

FINISH_SECONDS = 90


@dataclass
class Report:
    faults: Counter
    histories: list
    retries: int
    broken: list
    packed: int  # how many of the tables the checker read from their packs
    people: list

    @property
    def outcomes(self):
        return Counter(each.outcome for table in self.histories for each in table.attempts)


def experiment(
    rig, *, faults, seed, clubs, kinds=nemesis.FAULTS, longest=4.0, plant=False, tell=None
):
    """The seed fixes the faults and their lengths. What each one hits is down to timing."""
    rng, done = Random(seed), Counter()
    clubs = [Club(rig.urls, f"{seed} {number}") for number in range(clubs)]
    threads = [threading.Thread(target=club.play, daemon=True) for club in clubs]

    def histories():
        return [history for club in clubs for history in club.histories]

    def acknowledged():
        return sum(bool(each.by) for history in histories() for each in history.attempts)

    try:
        for thread in threads:
            thread.start()
        eventually(acknowledged, 60)
        for number, fault in enumerate(_schedule(rng, kinds, faults), 1):
            if tell:
                tell(f"{number} of {faults}: {fault.__name__}, after {acknowledged():,} actions")
            fault(rig, rng, rng.random() ** 2 * longest)
            done[fault.__name__] += 1
            # Some faults come before the last has been got over, and the rest hit live play.
            wanted = acknowledged() + rng.choice([0, 1, 3]) * len(clubs)
            eventually(lambda wanted=wanted: acknowledged() >= wanted, 60, "play to go on")
        if plant:
            nemesis.lose_writes(rig, acknowledged)
        _finish(clubs, threads, await_streams=not plant)
    finally:
        rig.relay.heal()
        for club in clubs:
            club.stopped.set()
    retries = sum(club.retries for club in clubs)
    packed = sum(is_packed(rig.service, f"table:{each.id}") for each in histories())
    broken = check(rig.service.redis, histories())
    people = [person for club in clubs for person in club.people]
    return Report(done, histories(), retries, broken or _miscounted(rig, people), packed, people)


def _miscounted(rig, people):
    """With no rebuild. A follower that a fault has stopped may take a while to be tried again."""
    end = time.monotonic() + FINISH_SECONDS
    while (faults := figure_faults(rig.service, people)) and time.monotonic() < end:
        time.sleep(1)
    return faults


def _schedule(rng, kinds, count):
    """Every kind of fault comes once before any comes again."""
    rounds = [rng.sample(kinds, len(kinds)) for _ in range(0, count, len(kinds))]
    return [fault for faults in rounds for fault in faults][:count]


def _finish(clubs, threads, await_streams):
    end = time.monotonic() + FINISH_SECONDS
    for club in clubs:
        club.last_table.set()
    for thread in threads:
        thread.join(max(0, end - time.monotonic()))
    for history in [history for club in clubs for history in club.histories if await_streams]:
        while time.monotonic() < end and not _heard_the_end(history):
            time.sleep(0.05)


def _heard_the_end(history):
    return history.events and history.events[-1]["type"] == "table_finished"
