"""Old notices leave a feed, and its numbering and its readers' cursors outlast them."""

import pytest

from sheepshead_service import keys
from tests.support.feeds import age_feed
from tests.support.servers import RedisServer
from tests.support.stored import Api, age, contents, exported, imported, rebuilt, service_on


@pytest.fixture
def store(redis_server):
    return service_on(redis_server.url)


@pytest.fixture
def cy(store):
    """A player with six notices."""
    cy = Api.on(store).sign_up("Cy")
    cy.id = cy.get("/v1/me")["id"]
    cy.tables = [cy.post("/v1/tables")["id"] for _ in range(6)]
    return cy


def heard(api, after, wait=0):
    feed = api.get(f"/v1/me/events?after={after}&wait={wait}")
    return [event["seq"] for event in feed["events"]], feed["last_seq"], feed["missed"]


def emptied(store, player):
    age_feed(store.redis, player.id, 8)
    store.feeds.trim(player.id)


@pytest.mark.parametrize("old", range(7))
def test_just_those_past_seven_days_go(store, cy, old):
    age_feed(store.redis, cy.id, 6.9)
    age_feed(store.redis, cy.id, 0.2, first=old)
    store.feeds.trim(cy.id)
    kept = list(range(old + 1, 7))
    assert heard(cy, 0) == (kept, 6, old > 0)
    assert heard(cy, old) == (kept, 6, False)


def test_an_emptied_feed_keeps_its_numbering_through_a_restart(store, cy, redis_server):
    emptied(store, cy)
    redis_server.stop()
    redis_server.start()
    cy = Api(Api.on(store).app, cy.token)
    assert cy.get("/v1/me")["feed_seq"] == 6
    assert heard(cy, 6, wait=0.05) == ([], 6, False)
    assert heard(cy, 4, wait=30) == heard(cy, 99, wait=30) == ([], 6, True)
    cy.post("/v1/tables")
    assert heard(cy, 6) == ([7], 7, False)
    assert heard(cy, 4) == ([7], 7, True)


def test_an_emptied_feed_keeps_its_numbering_through_an_export(store, cy, tmp_path):
    emptied(store, cy)
    with RedisServer(tmp_path) as other:
        imported(target := service_on(other.url), exported(store))
        rebuilt(target)
        assert contents(target.redis) == contents(store.redis)
        cy = Api(Api.on(target).app, cy.token)
        assert heard(cy, 6) == ([], 6, False)
        cy.post("/v1/tables")
        assert heard(cy, 0) == ([7], 7, True)


@pytest.mark.parametrize("told_is_lost", [False, True])
def test_a_rebuild_does_not_fill_an_emptied_feed_again(store, cy, told_is_lost):
    for id in cy.tables:
        age(store.table_log, id, 8)
    rebuilt(store)
    emptied(store, cy)
    if told_is_lost:
        store.redis.delete(keys.of_player(cy.id, "told"))
    rebuilt(service_on(store.config.redis_url))
    assert heard(cy, 6) == ([], 6, False)


def told(store, player):
    return {id.decode() for id in store.redis.hkeys(keys.of_player(player.id, "told"))}


def test_tables_that_have_long_lain_still_leave_told_and_are_not_told_again(store, cy):
    log, (packed, waiting, gone, damaged, *recent) = store.table_log, cy.tables
    cy.post(f"/v1/tables/{packed}/end")
    for id, days in ((packed, 15), (waiting, 15), (recent[0], 13)):
        age(log, id, days)
    assert log.packer.pack(packed, log.load(packed).version)
    store.redis.delete(log.key(gone, "log"))
    store.redis.set(log.key(damaged, "log"), "oops")
    list(store.upkeep.walk())
    assert told(store, cy) == {damaged, *recent}

    store.redis.delete(log.key(damaged, "log"))
    rebuilt(service_on(store.config.redis_url))
    assert heard(cy, 7) == ([], 7, False)
    cy.post(f"/v1/tables/{waiting}/end")
    assert [event["type"] for event in cy.get("/v1/me/events?after=7")["events"]] == ["finished"]


def test_a_table_that_stirs_as_it_is_dropped_stays_in_told(store, cy, monkeypatch):
    id, read = cy.tables[0], store.redis.xrevrange
    age(store.table_log, id, 15)

    def overtaken(key, **terms):
        last = read(key, **terms)
        if id in key:
            cy.post(f"/v1/tables/{id}/end")
        return last

    monkeypatch.setattr(store.redis, "xrevrange", overtaken)
    list(store.feeds.trim_told(cy.id))
    assert heard(cy, 6) == ([7], 7, False)
    assert told(store, cy) == set(cy.tables)


def test_an_emptied_feed_gives_its_memory_back(store, cy):
    feed = keys.of_player(cy.id, "feed")
    [(_, notice)] = store.redis.xrange(feed, count=1)
    for seq in range(7, 1000):
        store.redis.xadd(feed, notice, id=seq)
    emptied(store, cy)
    assert store.redis.memory_usage(feed, 0) < 1000
