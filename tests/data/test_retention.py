import pytest

from sheepshead.actions import PASS
from sheepshead.errors import Refusal
from sheepshead.table import disputes, seating
from sheepshead_service.log.outbox import Lease
from sheepshead_workers.work import work_on
from tests.support.scribe import DAY_MS, Scribe
from tests.support.servers import Workers, eventually
from tests.support.stored import contents, rebuilt, service_on


@pytest.fixture
def host(service):
    return service.players.sign_up("Ann")[0]


def tend(service, table, **settings):
    """What a worker with these settings does, in a process of its own. Gives its next visit."""
    worker = service_on(service.config.redis_url, **settings)
    return work_on(worker, Lease("people", f"table:{table.id}", 0))


def saved(service, table):
    table.save(service)
    rebuilt(service)
    return table


def traces(service, table):
    """A feed keeps its old notices, so that its cursors hold."""
    stored = contents(service.redis).items()
    return [key for key, value in stored if table.id in f"{key}{value}" and "feed" not in key]


def dispute(service, table, host):
    hand = table.table.last_hand
    service.table_log.commit(
        table.id, lambda now: disputes.raise_dispute(now, host.id, "Ann", hand, "Hm")
    )


def test_a_table_waits_a_day_for_its_players(service, host):
    table = saved(service, Scribe([host], waiting=True, days_ago=0.9))
    assert tend(service, table) == table.table.opened_at + DAY_MS
    assert service.table_log.load(table.id).state.status == "waiting"


def test_a_table_that_never_starts_expires_and_is_kept_one_more_day(service, host):
    table = saved(service, Scribe([host], waiting=True, public=True, days_ago=1.1))
    assert service.lobby.page("waiting", None, 9)
    again_at = tend(service, table)
    [expired] = service.table_log.between(table.id, 2, 2)
    assert (expired.event.reason, again_at) == ("expired", expired.at + DAY_MS)
    assert not service.lobby.page("waiting", None, 9)
    assert len(service.table_lists.page(host.id, "live", None, 9)) == 0


@pytest.mark.parametrize("days", [0, 30])
def test_an_expired_table_is_then_deleted_whatever_the_retention(service, host, days):
    table = saved(service, Scribe([host], waiting=True, public=True, days_ago=1.1).finish())
    assert tend(service, table, retention_days=days) is None
    assert traces(service, table) == []


def test_a_finished_table_is_kept_for_ever_unless_retention_is_set(service, host):
    table = saved(service, Scribe([host], hand_count=1, days_ago=9000).finish())
    assert tend(service, table) is None
    assert service.table_log.load(table.id).state == table.table


def test_a_finished_table_is_kept_for_the_retention_time(service, host):
    table = saved(service, Scribe([host], hand_count=1, days_ago=29).finish())
    assert tend(service, table, retention_days=30) == table.at + 30 * DAY_MS
    assert service.table_log.find(table.id)


def test_then_nothing_of_it_is_left_even_for_a_player_who_left_it(service, host, monkeypatch):
    monkeypatch.setattr("sheepshead_service.followers.feeds.FEED_MS", 99 * DAY_MS)  # to be told
    bob = service.players.sign_up("Bob")[0]
    table = Scribe([host, bob], hand_count=1, public=True, days_ago=31)
    saved(service, table.write(seating.leave(table.table, bob.id, 1)).finish())
    assert len(traces(service, table)) >= 6
    assert tend(service, table, retention_days=30) is None
    assert traces(service, table) == []
    assert service.players.find(bob.id)


def test_a_table_in_play_is_never_deleted(service, host):
    table = saved(service, Scribe([host], days_ago=400).until(lambda table: table.hand.turn == 0))
    tend(service, table, retention_days=1)
    assert service.table_log.load(table.id).state == table.table


def test_a_late_dispute_starts_the_time_again(service, host):
    table = saved(service, Scribe([host], hand_count=1, days_ago=31).finish())
    dispute(service, table, host)
    delete_at = tend(service, table, retention_days=30)
    audited = service.table_log.load(table.id)
    assert audited.state.disputes[0].audit
    assert delete_at == audited.at + 30 * DAY_MS


def test_a_dispute_that_races_the_deletion_is_not_lost(service, host):
    table = saved(service, Scribe([host], hand_count=1, days_ago=31).finish())
    worker = service_on(service.config.redis_url, retention_days=30)
    delete = worker.table_log.delete
    worker.table_log.delete = lambda *old: dispute(service, table, host) or delete(*old)
    assert work_on(worker, Lease("people", f"table:{table.id}", 0))
    assert len(service.table_log.load(table.id).state.disputes) == 1
    assert len(service.table_lists.page(host.id, "finished", None, 9)) == 1


@pytest.mark.parametrize("request_", ["read", "act", "entropy", "rematch"])
def test_a_process_that_still_has_a_deleted_table_cached_cannot_bring_it_back(
    service, host, request_
):
    table = Scribe([host], hand_count=1, days_ago=31).until(lambda table: table.moves == 9)
    table.save(service)
    assert service.table_log.load(table.id).state.hand_in_play
    service.redis.delete(service.table_log.key(table.id, "log"))
    table.finish().save(service)
    tend(service, table, retention_days=30)
    assert service.table_log.cached(table.id)
    requests = {
        "read": lambda: service.table_log.load(table.id),
        "act": lambda: service.tables.act(table.id, host, PASS, None, None),
        "entropy": lambda: service.tables.change(
            table.id, lambda old: seating.add_entropy(old, host.id, "dice"), None
        ),
        "rematch": lambda: service.tables.rematch(table.id, host),
    }
    with pytest.raises(Refusal) as caught:
        requests[request_]()
    assert caught.value.code == "not_found"
    assert traces(service, table) == []


@pytest.mark.slow
def test_retention_that_is_set_later_takes_effect_after_a_rebuild(redis_server, tmp_path):
    service = service_on(redis_server.url)
    host = service.players.sign_up("Ann")[0]
    old, new = (Scribe([host], hand_count=1, days_ago=n).finish().save(service) for n in (31, 29))
    rebuilt(service)
    with Workers(tmp_path, redis_server.url):
        eventually(lambda: not service.redis.keys("*:due:*") + service.redis.keys("*:leased:*"))
    with Workers(tmp_path, redis_server.url, retention_days=30):
        assert service.table_log.find(old.id)
        rebuilt(service)
        eventually(lambda: not service.table_log.find(old.id))
    assert traces(service, old) == []
    assert service.table_log.find(new.id)
