"""Looking at what Redis holds, and running the commands on it."""

import io
import re
import subprocess

from sheepshead_service.config import Config
from sheepshead_service.data.exporting import export
from sheepshead_service.data.importing import import_
from sheepshead_service.data.rebuilding import rebuild
from sheepshead_service.data.watcher import Watcher
from sheepshead_service.service import Service
from tests.support.servers import SHEEPSHEAD, environment

_PASSING = re.compile(rb"^rq:|:limit:|:metrics|:(due|leased|holders):|:(analysis|failures|tally)$")
_WORKING_NOTES = re.compile(rb"checkpoint|announced|choice:\d")


def service_on(url, **settings):
    return Service(Config(redis_url=url, rate_limit=False, **settings))


def contents(redis):
    """Every key that matters once the workers are idle, with its value."""
    readers = {
        b"stream": redis.xrange,
        b"list": lambda key: redis.lrange(key, 0, -1),
        b"zset": lambda key: redis.zrange(key, 0, -1),
        b"string": redis.get,
        b"hash": lambda key: {
            name: value
            for name, value in redis.hgetall(key).items()
            if not _WORKING_NOTES.fullmatch(name)
        },
    }
    found = [key for key in redis.scan_iter(count=1000) if not _PASSING.search(key)]
    return {key.decode(): value for key in found if (value := readers[redis.type(key)](key))}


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
