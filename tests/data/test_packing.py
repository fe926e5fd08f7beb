"""When a log is packed, and that nothing which happens meanwhile can harm it."""

from itertools import count

import pytest

from sheepshead.table import disputes
from sheepshead_service import keys
from sheepshead_service.clock import now
from sheepshead_service.config import BadSetting, Config
from sheepshead_service.data.shrinking import shrink_stubs
from sheepshead_service.log import batches
from sheepshead_service.log.outbox import LEASE_MS
from sheepshead_workers import retention
from sheepshead_workers.work import work_on
from tests.support import topologies
from tests.support.packed import is_packed, long_table, pack, tend, whole
from tests.support.scribe import DAY_MS, Scribe
from tests.support.stored import (
    contents,
    drain,
    exported,
    imported,
    lease_due,
    rebuilt,
    service_on,
)


class Killed(BaseException):
    pass


@pytest.fixture
def host(service):
    return service.players.sign_up("Ann")[0]


def old_table(service, host, **terms):
    table = Scribe([host], **{"hand_count": 1, "days_ago": 2, **terms}).finish().save(service)
    rebuilt(service)
    return table, f"table:{table.id}"


def test_the_wait_is_a_day_unless_it_is_set():
    assert Config.from_env({}).pack_after_seconds == 24 * 60 * 60
    assert Config.from_env({"SHEEPSHEAD_PACK_AFTER_SECONDS": "1"}).pack_after_seconds == 1


@pytest.mark.parametrize(("text", "cause"), [("0", "1 at least"), ("1d", "a whole number")])
def test_a_bad_wait_is_named(text, cause):
    with pytest.raises(BadSetting, match=f"SHEEPSHEAD_PACK_AFTER_SECONDS is not valid.*{cause}"):
        Config.from_env({"SHEEPSHEAD_PACK_AFTER_SECONDS": text})


def test_a_table_is_packed_once_it_has_lain_still_that_long(service, host):
    table, subject = old_table(service, host, days_ago=0.9)
    assert tend(service, subject) == table.at + DAY_MS
    assert not is_packed(service, subject)
    assert tend(service, subject, pack_after_seconds=3600) is None
    assert is_packed(service, subject)
    left = {key.rpartition(b":")[2] for key in service.redis.keys(f"*{table.id}*")}
    assert left == {b"log", b"pack", b"notes"}


def test_the_peoples_workers_leave_it_to_the_others(service, host):
    table, subject = old_table(service, host)
    service.redis.delete(*service.redis.keys("*:due:*"))
    tend(service, subject, "people")
    assert not is_packed(service, subject)
    drain(service)
    assert is_packed(service, subject)
    assert not service.table_log.cached(table.id)


def test_a_table_in_play_is_not_packed(service, host):
    table = Scribe([host], days_ago=9).until(lambda table: table.hand.turn == 0).save(service)
    assert not service.table_log.packer.pack(table.id, table.table.version)
    assert not service.redis.keys("*:pack")


def test_packing_waits_for_a_follower_that_is_behind(service, host):
    table = Scribe([host], hand_count=1, days_ago=2).finish().save(service)
    subject, listed = f"table:{table.id}", keys.of_player(host.id, "finished")
    service.redis.set(listed, "junk")
    tend(service, subject)
    assert not is_packed(service, subject)
    service.redis.delete(listed)
    tend(service, subject)
    assert is_packed(service, subject)


def test_a_long_packing_keeps_its_lease(service, host, monkeypatch):
    _, subject = old_table(service, host)
    [lease] = lease_due(service.outbox, keys.partition(subject), "bots")
    leased, began = keys.leased(keys.partition(subject), "bots"), now()
    service.redis.zadd(leased, {subject: 1})
    monkeypatch.setattr(retention, "RENEW_SECONDS", 0)
    work_on(service, lease)
    assert service.redis.zscore(leased, subject) >= began + LEASE_MS["bots"]


class Trial:
    """A long table, put back as it was for each turn, and two processes to work on it."""

    def __init__(self, service, after_each, *, grown=False):
        self.table, _ = long_table(service)
        self.id, self.subject = self.table.id, f"table:{self.table.id}"
        self.service, self.other = service, service_on(service.config.redis_url)
        self.after_each = after_each
        if grown:
            pack(service)
            self.dispute(1)
        self.before = whole(service, self.id)
        self._dumps = {key: service.redis.dump(key) for key in self._keys()}

    def _keys(self):
        return list(self.service.redis.scan_iter(f"*{self.id}*"))

    def dispute(self, number):
        log, host_id = self.other.table_log, self.table.table.host_id
        hand = log.closed_hand(self.table.table, number)
        log.commit(self.id, lambda now: disputes.raise_dispute(now, host_id, "Ann", hand, "Hm"))

    def pack(self, service):
        return service.table_log.packer.pack(self.id, service.table_log.load(self.id).version)

    def turns(self, job, interruption):
        """Interrupt the job after its first command, then its second, and so on to its end."""
        for place in count(1):
            for key in self._keys():
                self.service.redis.delete(key)
            for key, dump in self._dumps.items():
                self.service.redis.restore(key, 0, dump)
            self.service.table_log.uncache(self.id)
            sent = count(1)
            self.after_each(lambda _, sent=sent, at=place: next(sent) == at and interruption())
            try:
                outcome = job()
            except Killed:
                outcome = None
            self.after_each(None)
            if next(sent) <= place:
                assert place > 4
                return
            yield outcome


@pytest.fixture(params=[False, True], ids=["first", "again"])
def trial(request, service, after_each, monkeypatch):
    monkeypatch.setattr(batches, "MAX_WORDS", 4)  # two parts to a command
    return Trial(service, after_each, grown=request.param)


def kill_at_each_point(trial):
    def die():
        raise Killed

    service, packed = trial.service, set()
    for _ in trial.turns(lambda: trial.pack(service), die):
        packed.add(is_packed(service, trial.subject))
        assert whole(service, trial.id) == trial.before
        assert trial.pack(trial.other)
        assert whole(service, trial.id) == trial.before
    assert packed == {False, True}


@pytest.mark.slow
def test_a_kill_at_any_point_loses_nothing(trial):
    kill_at_each_point(trial)


@pytest.mark.slow
@pytest.mark.parametrize("grown", [False, True])
def test_nor_does_it_on_a_cluster(tmp_path, after_each, monkeypatch, grown):
    monkeypatch.setattr(batches, "MAX_WORDS", 4)
    with topologies.cluster(tmp_path, replicas=False) as nodes:
        kill_at_each_point(Trial(service_on(nodes.url), after_each, grown=grown))


@pytest.mark.slow
def test_two_packers_at_once_leave_one_sound_pack(trial):
    for _ in trial.turns(lambda: trial.pack(trial.service), lambda: trial.pack(trial.other)):
        assert is_packed(trial.service, trial.subject)
        assert whole(trial.service, trial.id) == trial.before


@pytest.mark.slow
def test_a_commit_at_any_point_is_kept(trial):
    service, (table, entries, *rest), outcomes = trial.service, trial.before, set()
    for packed in trial.turns(lambda: trial.pack(service), lambda: trial.dispute(2)):
        outcomes.add(packed)
        after = whole(service, trial.id)
        assert len(after[0].disputes) == len(table.disputes) + 1
        assert [after[1][:-1], *after[2:]] == [entries, *rest]
        assert trial.pack(service)
        assert whole(service, trial.id) == after
    assert outcomes == {False, True}


def test_a_part_that_a_failover_lost_stops_the_swap(trial):
    service, key = trial.service, trial.service.table_log.key(trial.id, "pack")
    written = []

    def lose(command):
        if "index:1" in command:
            written.append(service.redis.hdel(key, "index:1"))

    trial.after_each(lose)
    assert not trial.pack(service)
    trial.after_each(None)
    assert written == [1]
    assert not is_packed(service, trial.subject)
    assert trial.pack(service)
    assert whole(service, trial.id) == trial.before


@pytest.mark.slow
def test_a_reader_sees_the_same_whenever_the_swap_comes(trial):
    for read in trial.turns(
        lambda: whole(trial.service, trial.id), lambda: trial.pack(trial.other)
    ):
        assert read == trial.before


@pytest.mark.slow
def test_so_does_an_export(trial, target):
    for data in trial.turns(lambda: exported(trial.service), lambda: trial.pack(trial.other)):
        target.redis.flushall()
        imported(target, data)
        assert whole(target, trial.id) == trial.before


@pytest.mark.slow
def test_a_rebuild_that_meets_the_swap_leaves_it_packed_and_sound(trial):
    index = trial.service.table_log.key(trial.id, "index")
    for _ in trial.turns(lambda: rebuilt(trial.service), lambda: trial.pack(trial.other)):
        assert is_packed(trial.service, trial.subject)
        assert not trial.service.redis.exists(index)
        assert whole(trial.service, trial.id) == trial.before


def test_a_table_that_is_deleted_as_its_pack_is_read_is_gone(service, host, after_each):
    table, _ = old_table(service, host)
    pack(service)
    log = service_on(service.config.redis_url).table_log

    def delete(command):
        if "events:0" in command:
            service.table_log.delete(table.id, table.table.version)

    after_each(delete)
    assert log.find(table.id) is None
    assert log.find(table.id) is None


def test_shrinking_changes_nothing_and_works_on_a_full_redis(redis_server):
    service = service_on(redis_server.url)
    table, ann = long_table(service)
    old_table(service, service.players.sign_up("Bob")[0])
    pack(service)
    ann.post(f"/v1/tables/{table.id}/rematch")
    service.redis.set(keys.of_subject("table:damaged", "log"), "junk")
    before = contents(service.redis)
    service.redis.config_set("maxmemory", 1)
    shrink_stubs(service.redis)
    assert contents(service.redis) == before
