"""The faults. Each is done to the rig, lasts a moment, and is over when its function returns."""

import json
import os
import secrets
import signal
import socket
import time

from tests.operations.faults.rig import children, full, killed, paused, send
from tests.support.players import Player, ok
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


def hang_worker(rig, rng, seconds):
    """Nothing here wakes it again. Its supervisor must replace it."""
    send(children(rng.choice(rig.workers), rng.choice(["people", "bots"])), signal.SIGSTOP)


def hang_dispatcher(rig, rng, seconds):
    send(children(rng.choice(rig.workers), "dispatcher"), signal.SIGSTOP)


def cut_requests(rig, rng, seconds):
    """Each is cut where the rest would still parse. Sent again whole, it must be done once."""
    rig.await_ready()
    api, body = rng.choice(rig.apis), {"hand_count": 7}
    ann, text = Player(api.url), json.dumps(body)
    framings = [
        f"Content-Length: {len(text)}\r\n\r\n",
        f"Content-Length: {len(text)}\r\n\r\n{text[: rng.randrange(len(text))]}",
        "Content-Length: 9\r\n\r\n{}",
        "Transfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n",
    ]
    for framing in framings:
        head = f"POST /v1/tables HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {ann.token}\r\n"
        key = secrets.token_hex(8)
        with socket.create_connection(("127.0.0.1", api.port), 60) as line:
            line.sendall(f"{head}Idempotency-Key: {key}\r\n{framing}".encode())
            line.shutdown(socket.SHUT_WR)
            line.recv(1)
        made = eventually(lambda key=key: _unless_busy(ann.post("/v1/tables", body, key)))
        assert ok(made, 201)["hand_count"] == 7
    assert len(eventually(lambda: _unless_busy(ann.get("/v1/me/tables"))).json()["tables"]) <= 4


def _unless_busy(reply):
    return reply.status_code != 503 and reply


def set_clock_back(rig, rng, seconds):
    rig.clock.step(-rng.choice([3600, 3600, 86_400, 60]))


def set_clock_forward(rig, rng, seconds):
    """By less than it goes back, or this would thaw any table that had frozen."""
    rig.clock.step(rng.choice([10, 300]))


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
    hang_worker,
    hang_dispatcher,
    cut_requests,
    set_clock_back,
    set_clock_forward,
]


def lose_writes(rig, acknowledged):
    """What must never happen, to show that the checker would see it: the disk forgets."""
    file = max(rig.redis.log.parent.glob("appendonlydir/*.incr.aof"), key=os.path.getmtime)
    size, before = file.stat().st_size, acknowledged()
    eventually(lambda: acknowledged() >= before + 20)
    with killed(rig.redis):
        os.truncate(file, size)
