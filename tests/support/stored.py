"""Looking at what Redis holds, and running the commands on it."""

import io
import re
import subprocess
from collections import Counter

from sheepshead.tournament import rounds
from sheepshead_service.api.app import create_app
from sheepshead_service.config import Config
from sheepshead_service.data.exporting import export
from sheepshead_service.data.importing import import_
from sheepshead_service.data.rebuilding import rebuild
from sheepshead_service.data.watcher import Watcher
from sheepshead_service.ids import derived_id
from sheepshead_service.service import Service
from sheepshead_workers.work import work_on
from tests.support.scribe import DAY_MS
from tests.support.servers import SHEEPSHEAD, environment

_PASSING = re.compile(
    rb"^rq:|:limit:|:metrics|:(due|leased|holders|behind):"
    rb"|:(analysis|failures|tally|set_aside|owners|clock|attending)$"
)
_WORKING_NOTES = re.compile(rb"checkpoint|announced|cursor:\w+|choice:\d")


def service_on(url, **settings):
    return Service(Config(redis_url=url, **{"rate_limit": False, **settings}))


class Api:
    """The API in this process, as one player or as a spectator."""

    def __init__(self, app, token=None):
        self.app, self.token = app, token
        self.service = app.extensions["service"]

    @classmethod
    def on(cls, service):
        return cls(create_app(service.config))

    def sign_up(self, name):
        return Api(self.app, self.post("/v1/players", name=name)["token"])

    def ask(self, method, path, body=None, key=None):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        headers |= {"Idempotency-Key": key} if key else {}
        return self.app.test_client().open(path, method=method, json=body, headers=headers)

    def get(self, path):
        return self._ok(self.ask("GET", path))

    def post(self, path, key=None, **body):
        return self._ok(self.ask("POST", path, body, key))

    def start(self, id):
        """As its route does, but without waiting for a worker to make the tables."""
        host_id = self.get("/v1/me")["id"]
        self.service.tournaments.change(id, lambda t: rounds.start(t, host_id, derived_id), None)

    def play_on(self):
        """Make the first legal move at each live table, until none of them is waiting for one."""
        while True:
            drain(self.service)
            paths = {f"/v1/tables/{each['id']}" for each in self.get("/v1/me/tables")["tables"]}
            moves = [(path, move) for path in paths for move in self.get(path)["legal_actions"][:1]]
            if not moves:
                return
            for path, move in moves:
                self.post(f"{path}/actions", **move)

    def _ok(self, response):
        assert response.status_code < 300, response.text
        return response.json


def lease_due(outbox, part, lane):
    """Lease all that is waiting there."""
    return outbox.lease(part, lane, [each.subject for each in outbox.peek(part, lane)[0]])


def drain(service, work=work_on):
    """Do in this process all that the workers have due."""
    while leases := [
        lease
        for key in service.redis.scan_iter("*:due:*", 10_000)
        for part, lane in re.findall(r"{(\d+)}:due:(\w+)", key.decode())
        for lease in lease_due(service.outbox, int(part), lane)
    ]:
        for lease in leases:
            service.outbox.release(lease, work(service, lease))


class Killed(BaseException):
    pass


def drain_despite_deaths(worker, monkeypatch):
    """Each job dies after its first write, then its second, and so on. Counts them by kind."""
    send, writes_left, deaths = worker.redis.execute_command, [-1], Counter()

    def send_then_die(*command, **options):
        reply = send(*command, **options)
        writes_left[0] -= command[0] in ("EVAL", "EVALSHA", "HSET", "SADD", "UNLINK")
        if writes_left[0] == 0:
            raise Killed
        return reply

    def work_until_it_lives(_, lease):
        # Several tries at each count, because work that is done drops out of the next try.
        for attempt in range(300):
            writes_left[0] = 1 + attempt // 3
            try:
                return work_on(worker, lease)
            except Killed:
                deaths[lease.subject.partition(":")[0]] += 1
            finally:
                writes_left[0] = -1
        raise AssertionError(f"The job for {lease.subject} never ends.")

    monkeypatch.setattr(worker.redis, "execute_command", send_then_die)
    drain(worker, work_until_it_lives)
    return deaths


def contents(redis):
    """Every key that matters once the workers are idle, with its value."""
    readers = {
        b"stream": redis.xrange,
        b"list": lambda key: redis.lrange(key, 0, -1),
        b"zset": lambda key: redis.zrange(key, 0, -1),
        b"set": redis.smembers,
        b"string": redis.get,
        b"hash": lambda key: {
            name: value
            for name, value in redis.hgetall(key).items()
            if not _WORKING_NOTES.fullmatch(name)
        },
    }
    found = [key for key in redis.scan_iter(count=1000) if not _PASSING.search(key)]
    return {key.decode(): value for key in found if (value := readers[redis.type(key)](key))}


def cut_to(then, now):
    """`now`, without the fields that have been added since `then`."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {name: cut_to(then[name], now[name]) for name in now if name in then}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(cut_to, then, now))
    return now


def age(log, id, days):
    """Move a stored log into the past. Rebuild afterwards, since its checkpoint has times too."""
    key = log.key(id, "log")
    entries = log.redis.xrange(key)
    log.redis.delete(key)
    for seq, fields in entries:
        log.redis.xadd(key, fields | {b"at": int(fields[b"at"]) - days * DAY_MS}, id=seq)


def faults_of(job, service, *arguments):
    watcher = Watcher()
    job(service, *arguments, watcher)
    return watcher.faults


def rebuilt(service):
    assert faults_of(rebuild, service) == []


def exported(service):
    file = io.BytesIO()
    assert faults_of(export, service, file) == []
    return file.getvalue()


def imported(service, data):
    assert faults_of(import_, service, io.BytesIO(data)) == []


def command(*words, stdin=b"", cwd=None, **settings):
    """The exit code, the standard output, and the last line of standard error."""
    done = subprocess.run(
        [*SHEEPSHEAD, *map(str, words)],
        input=stdin,
        capture_output=True,
        cwd=cwd,
        env=environment(**settings),
        timeout=120,
    )
    assert b"Traceback" not in done.stderr, done.stderr.decode()
    done.complaint = done.stderr.decode().rstrip().rpartition("\n")[2]
    return done
