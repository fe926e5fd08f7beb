import msgspec
import pytest

from sheepshead.hand.events import CardPlayed
from sheepshead_service import keys
from sheepshead_service.data import rebuilding
from sheepshead_service.data.rebuilding import rebuild
from sheepshead_service.log.outbox import Lease
from sheepshead_workers.work import work_on
from tests.support.scribe import Scribe
from tests.support.stored import contents, faults_of, rebuilt, service_on


def due(service, table, lane):
    subject = f"table:{table.id}"
    return service.redis.zscore(keys.due(keys.partition(subject), lane), subject) is not None


def test_a_rebuild_of_sound_data_changes_nothing_and_tells_nobody_twice(service, club):
    before = contents(service.redis)
    rebuilt(service)
    assert contents(service.redis) == before


@pytest.mark.parametrize("lost", ["*:index", "*:lobby:*", "*:player:*:live", "*:finished"])
def test_derived_keys_that_are_lost_come_back(service, club, lost):
    before = contents(service.redis)
    assert service.redis.delete(*service.redis.keys(lost))
    rebuilt(service)
    assert contents(service.redis) == before


@pytest.mark.parametrize("spoilt", ["*:index", "*:lobby:*", "*:player:*:live"])
def test_derived_keys_of_the_wrong_type_are_replaced(service, club, spoilt):
    before = contents(service.redis)
    for key in service.redis.keys(spoilt):
        service.redis.set(key, "oops")
    rebuilt(service)
    assert contents(service.redis) == before


def test_the_index_is_what_the_commits_made(service, club):
    table = service.tables.open(
        club.ann, club.done.table.settings, [club.live.table.seats[1].holder] * 5, None
    )
    while service.table_log.load(table.id).state.status != "finished":
        work_on(service, Lease("bots", f"table:{table.id}", 0))
    before = contents(service.redis)
    assert len(before[service.table_log.key(table.id, "index")]) == 2
    service.redis.lset(service.table_log.key(table.id, "index"), 0, "garbled")
    rebuilt(service)
    assert contents(service.redis) == before


def test_a_checkpoint_that_lies_is_replaced(service, club):
    log, url = service.table_log, service.config.redis_url
    true = log.load(club.done.id)
    false = true._replace(state=msgspec.structs.replace(true.state, hands_played=99))
    service.redis.hset(log.key(club.done.id, "notes"), "checkpoint", log.checkpoint(false))
    misled = service_on(url)
    assert misled.table_log.load(club.done.id).state.hands_played == 99
    rebuilt(misled)
    assert service_on(url).table_log.load(club.done.id).state == club.done.table


def test_entries_for_a_table_that_has_gone_are_dropped(service, club):
    service.redis.delete(*service.redis.keys(f"*{club.live.id}*"))
    rebuilt(service)
    lists = {key: value for key, value in contents(service.redis).items() if "feed" not in key}
    assert club.live.id not in str(lists)
    assert len(service.table_lists.page(club.bob.id, "live", None, 9)) == 1


def test_a_lost_outbox_is_marked_again_and_old_tables_keep_out_of_the_peoples_lane(service, club):
    service.redis.delete(*service.redis.keys("*:due:*"))
    rebuilt(service)
    assert due(service, club.live, "people")
    assert due(service, club.waiting, "people")
    assert due(service, club.done, "bots")
    assert not due(service, club.done, "people")


def test_a_table_that_was_set_aside_is_tended_again(service, club):
    subject = f"table:{club.live.id}"
    service.redis.delete(*service.redis.keys("*:due:*"))
    service.outbox.fail(Lease("people", subject, 0), for_good=True)
    assert not due(service, club.live, "people")
    rebuilt(service)
    assert due(service, club.live, "people")
    assert not service.redis.hexists(keys.failures(keys.partition(subject)), subject)


def test_a_corrupt_log_is_named_and_skipped_and_stops_no_other(service, club):
    broken = Scribe([club.ann], 7, hand_count=1).finish()
    played = broken.first(CardPlayed)
    broken.forge(played, seat=9).save(service)
    mistyped = service.table_log.key("mistyped", "log")
    service.redis.set(mistyped, "oops")
    before = contents(service.redis)
    service.redis.delete(*service.redis.keys("*:index"))
    assert sorted(faults_of(rebuild, service)) == [
        f"Event {played.seq} of table:{broken.id} does not follow from those before it. "
        "It is skipped.",
        f"The Redis key {mistyped} is damaged. It is skipped.",
    ]
    assert contents(service.redis) == before


def test_a_hand_that_settles_during_the_rebuild_is_in_the_index_once(service, club, monkeypatch):
    racing = Scribe([club.ann], 8, hand_count=2).until(lambda table: table.number == 2)
    racing.save(service)
    rebuilt(service)
    saved, real = len(racing.entries), rebuilding._folded
    rest = [entry.event for entry in racing.finish().entries[saved:]]

    def overtaken(log, id, snapshot):
        yield from real(log, id, snapshot)
        if id == racing.id and snapshot is None:
            service.table_log.commit(id, lambda table: rest)

    monkeypatch.setattr(rebuilding, "_folded", overtaken)
    rebuilt(service)
    assert service.redis.llen(service.table_log.key(racing.id, "index")) == 2
    assert [hand.number for hand in service.table_log.closed_hands(racing.table)] == [1, 2]
