"""No command grows with a log, and a log that is written in parts is never seen in part."""

import io
from itertools import count

import pytest

from sheepshead import Refusal
from sheepshead_service.data.importing import import_
from sheepshead_service.data.inventory import player_ids, subjects
from sheepshead_service.data.watcher import DataError, Watcher
from sheepshead_service.log import batches
from tests.support import topologies
from tests.support.scribe import Scribe
from tests.support.stored import contents, exported, imported, rebuilt, service_on


class Killed(BaseException):
    pass


def is_script(command):
    return command[0] in ("EVAL", "EVALSHA")


def is_batch(command):
    return is_script(command) and any(str(word).endswith(":draft") for word in command)


def long_table(service, hands):
    ann = service.players.sign_up("Ann")[0]
    table = Scribe([ann], hand_count=hands).finish().save(service)
    rebuilt(service)
    return table


@pytest.mark.parametrize("hands", [20, pytest.param(1000, marks=pytest.mark.slow)])
def test_every_command_suits_a_hosted_redis(service, target, after_each, hands):
    long_table(service, hands)
    sent = []
    after_each(sent.append)
    imported(target, exported(service))
    after_each(None)
    assert max(map(len, sent)) < 4000
    assert max(sum(len(str(word)) for word in command) for command in sent) < 300_000
    assert contents(target.redis) == contents(service.redis)


def test_one_item_over_the_limit_goes_alone():
    big = b"x" * (batches.MAX_BYTES + 1)
    found = list(batches.batches([(big,), ("a", 1), ("b",), (big,)]))
    assert found == [([big], False), (["a", 1, "b"], False), ([big], True)]


def kill_after_each_batch_in_turn(service, target, after_each):
    data, whole, deaths = exported(service), contents(service.redis), 0
    for limit in count(1):
        sent = count(1)

        def die(command, sent=sent, limit=limit):
            if is_batch(command) and next(sent) == limit:
                raise Killed

        after_each(die)
        try:
            import_(target, io.BytesIO(data), Watcher())
        except Killed:
            deaths += 1
        else:
            break
        for key, value in contents(target.redis).items():
            if not key.endswith((":draft", ":bookmark", ":import")):
                assert value == whole[key]
        there = {*map(str, subjects(target.redis)), *player_ids(target.redis)}
        beside = {key for key in whole if key.endswith((":notes", ":keys", ":refusals", ":told"))}
        for key in beside:
            assert target.redis.exists(key) == any(name in key for name in there)
    after_each(None)
    assert deaths > 3 + 2, "some of the three logs and two players took several batches"
    assert contents(target.redis) == whole


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(batches, "MAX_WORDS", 150)


@pytest.mark.usefixtures("club", "small_batches")
def test_a_killed_import_leaves_only_whole_logs_and_is_finished_later(service, target, after_each):
    kill_after_each_batch_in_turn(service, target, after_each)
    assert all(target.redis.ttl(key) > 0 for key in target.redis.keys("*:keys"))


@pytest.mark.slow
@pytest.mark.usefixtures("club", "small_batches")
def test_the_same_holds_on_a_cluster(service, after_each, tmp_path):
    with topologies.cluster(tmp_path, replicas=False) as nodes:
        kill_after_each_batch_in_turn(service, service_on(nodes.url), after_each)


@pytest.mark.usefixtures("small_batches")
def test_an_import_whose_drafts_another_restarted_stops(service, target, after_each):
    table, batch = long_table(service, 1), count(1)
    data = exported(service)

    class Dying(Watcher):
        """A second import, which dies after its own first batch."""

        def track(self, items, doing, total=None):
            if doing == "Writing":
                after_each(die)
            return items

    def die(command):
        if is_batch(command):
            raise Killed

    def interfere(command):
        if is_batch(command) and next(batch) == 2:
            with pytest.raises(Killed):
                import_(target, io.BytesIO(data), Dying())

    after_each(interfere)
    with pytest.raises(DataError, match="Another import is writing"):
        imported(target, data)
    after_each(None)
    with pytest.raises(Refusal, match="There is no table"):
        target.table_log.load(table.id)
    imported(target, data)
    assert contents(target.redis) == contents(service.redis)


@pytest.mark.parametrize("rows", [[], ["junk"], ["junk"] * 9], ids=["lost", "short", "long"])
def test_an_index_is_mended_in_batches_while_hands_settle(service, after_each, monkeypatch, rows):
    ann, log = service.players.sign_up("Ann")[0], service.table_log
    table = Scribe([ann], hand_count=5).until(lambda table: table.number == 4).save(service)
    saved, index = len(table.entries), log.key(table.id, "index")
    rest = [entry.event for entry in table.finish().entries[saved:]]
    for row in rows:
        service.redis.rpush(index, row)

    def play_on(command):
        if is_script(command) and index in command and rest:
            log.commit(table.id, lambda _: rest)
            rest.clear()

    monkeypatch.setattr(batches, "MAX_WORDS", 2)
    after_each(play_on)
    rebuilt(service)
    assert not rest
    assert service.redis.llen(index) == 5
    assert [hand.number for hand in log.closed_hands(table.table)] == [1, 2, 3, 4, 5]
