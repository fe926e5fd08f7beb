"""The last release cannot read a packed log, but neither makes it again nor harms it."""

import subprocess
from contextlib import ExitStack

import pytest

from sheepshead_service import keys
from sheepshead_service.data.auditing import audit
from sheepshead_service.data.inventory import subjects
from tests.support import tournaments
from tests.support.packed import is_packed
from tests.support.players import Player, ok, path, refused
from tests.support.servers import Api, Workers, environment, eventually
from tests.support.stored import contents, cut_to, faults_of, service_on

pytestmark = pytest.mark.slow

TERMS = {"fill_with": "club", "hand_count": 3, "pace_ms": 0}


def test_its_tables_are_packed_unasked_and_it_leaves_them_alone(tmp_path, redis_server, release):
    url, service = redis_server.url, service_on(redis_server.url)
    warm, cold, new = (Api(tmp_path, url, rate_limit="off") for _ in range(3))
    old_workers = Workers(tmp_path, url)
    for server in (warm, cold, old_workers):
        server.command[:3] = [str(release / "sheepshead")]

    with ExitStack() as stack:
        for api in (warm, cold, new):
            stack.enter_context(api)
        with old_workers:
            ann = Player(warm.url)
            stack.callback(ann.http.close)  # or the APIs would wait for it as they stop
            table = ann.play_out(ok(ann.post("/v1/tables", TERMS, "once"), 201))
            tournament = tournaments.make(ann, bots=5)
            tournaments.start(ann, tournament)
            tournaments.over(ann, tournament)
            eventually(lambda: not service.redis.keys("*:due:*") + service.redis.keys("*:leased:*"))
        paths = [path(table, *part) for part in ([], ["events"], ["hands"], ["hands/2/frames"])]
        paths += [tournaments.at(tournament), "/v1/me/tables?status=finished"]
        then = {each: ok(ann.http.get(each)) for each in paths}

        logs = list(map(str, subjects(service.redis)))
        assert len(logs) == 3
        with Workers(tmp_path, url, pack_after_seconds=1):
            eventually(lambda: all(is_packed(service, subject) for subject in logs))
        packed = contents(service.redis)

        ann.http.base_url = cold.url
        for reply in (
            ann.get(path(table)),
            ann.get(tournaments.at(tournament)),
            ann.post("/v1/tables", TERMS, "once"),
            ann.post(path(table, "rematch")),
        ):
            refused(reply, 500, "corrupt_log")
        assert ok(ann.get("/v1/me/tables", status="finished"))["tables"] == []
        ann.http.base_url = warm.url
        assert ok(ann.post("/v1/tables", TERMS, "once"), 201)["id"] == table["id"]
        refused(ann.post(path(table, "hands/1/disputes"), {"reason": "Hm"}), 500, "corrupt_log")
        for words in (["rebuild"], ["export", tmp_path / "partial.jsonl"]):
            command = [release / "sheepshead", *words]
            done = subprocess.run(command, env=environment(redis_url=url), capture_output=True)
            assert done.returncode == 1, done.stderr
        with old_workers:
            for subject in logs:
                service.outbox.mark(subject, "people", 0)
                failures = keys.failures(keys.partition(subject))
                eventually(lambda at=failures, subject=subject: service.redis.hget(at, subject))
        assert contents(service.redis) == packed

        ann.http.base_url = new.url
        for each, reply in then.items():
            assert cut_to(reply, ok(ann.http.get(each))) == reply, each

        # With the table still in its cache, it can add to the log, and that is kept.
        ann.http.base_url = warm.url
        rematch = ok(ann.post(path(table, "rematch")), 201)
        with Workers(tmp_path, url, pack_after_seconds=1):
            eventually(lambda: is_packed(service, f"table:{table['id']}"))
        ann.http.base_url = new.url
        assert ann.view(table)["rematch_id"] == rematch["id"]
        assert faults_of(audit, service) == []
