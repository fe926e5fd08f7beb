"""The faults. Each is done to the rig, lasts a moment, and is over when its function returns."""

import os
import signal
import time

from tests.operations.faults.rig import children, full, killed, paused, send
from tests.support.servers import eventually


def kill_api_process(rig, rng, seconds):
    send(children(rng.choice(rig.apis)), signal.SIGKILL)


def kill_whole_api(rig, rng, seconds):
    with killed(rng.choice(rig.apis)):
        pass


def pause_api(rig, rng, seconds):
    with paused(*children(rng.choice(rig.apis))):
        time.sleep(seconds)


def kill_worker(rig, rng, seconds):
    send(
        children(rng.choice(rig.workers), rng.choice(["people", "people", "bots"])), signal.SIGKILL
    )


def kill_dispatcher(rig, rng, seconds):
    send(children(rng.choice(rig.workers), "dispatcher"), signal.SIGKILL)


def kill_whole_worker(rig, rng, seconds):
    with killed(rng.choice(rig.workers)):
        pass


def pause_workers(rig, rng, seconds):
    with paused(*children(rng.choice(rig.workers))):
        time.sleep(seconds)


def kill_redis(rig, rng, seconds):
    with killed(rig.redis):
        time.sleep(seconds / 4)


def pause_redis(rig, rng, seconds):
    with paused(rig.redis.popen.pid):
        time.sleep(seconds)


def fill_redis(rig, rng, seconds):
    with full(rig.redis):
        time.sleep(seconds / 2)


def flush_scripts(rig, rng, seconds):
    rig.service.redis.script_flush()


def drop_replies(rig, rng, seconds):
    """To actions, to any commit, to the taking and ending of leases, and to RQ."""
    for text in 2 * [b'"receipt"'] + [b'"parent"', b":holders:", b":tally", b"rq:job:"]:
        rig.relay.drop_reply_to(text)


FAULTS = [
    kill_api_process,
    kill_whole_api,
    pause_api,
    kill_worker,
    kill_dispatcher,
    kill_whole_worker,
    pause_workers,
    kill_redis,
    pause_redis,
    fill_redis,
    flush_scripts,
    drop_replies,
]


def lose_writes(rig, acknowledged):
    """What must never happen, to show that the checker would see it: the disk forgets."""
    file = max(rig.redis.log.parent.glob("appendonlydir/*.incr.aof"), key=os.path.getmtime)
    size, before = file.stat().st_size, acknowledged()
    eventually(lambda: acknowledged() >= before + 20)
    with killed(rig.redis):
        os.truncate(file, size)
