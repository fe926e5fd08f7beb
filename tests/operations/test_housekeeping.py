"""The walk over the whole store."""

import json
import time
from itertools import pairwise

import pytest

from sheepshead_service import keys
from sheepshead_service.clock import now
from sheepshead_service.ids import new_id
from sheepshead_workers import housekeeping
from sheepshead_workers.housekeeping import IDLE_SECONDS, MOST_WAITING, Housekeeping
from tests.support.feeds import age_feed
from tests.support.packed import is_packed
from tests.support.scribe import DAY_MS, Scribe
from tests.support.servers import Workers, eventually
from tests.support.stored import Api, lease_due, service_on
from tests.support.topologies import cluster


@pytest.fixture
def service(redis_server):
    return service_on(redis_server.url)


def stored_log(service, seqs=(1, 2)):
    """The walk reads no event, so these need not be real."""
    subject = f"table:{new_id()}"
    for seq in seqs:
        service.redis.xadd(keys.of_subject(subject, "log"), {"event": ""}, id=seq)
    return subject


def absent_player(service):
    api = Api.on(service).sign_up("Ann")
    id = api.post("/v1/tables")["host_id"]
    age_feed(service.redis, id, 8)
    return id


def waiting(service):
    parts = range(keys.PARTITIONS)
    return {each.subject for part in parts for each in service.outbox.peek(part, "bots")[0]}


def walk(service):
    return set(filter(None, service.upkeep.walk()))


def test_it_asks_for_a_job_only_where_a_log_lies_unpacked_and_at_rest(service):
    redis, outbox, later = service.redis, service.outbox, now() + DAY_MS
    idle, kept, due, leased, live, aside, damaged = (stored_log(service) for _ in range(7))
    just_opened = stored_log(service, seqs=[1])
    stored_log(service, seqs=[2])  # the stub of a packed log
    outbox.mark(leased, "people", now())
    lease_due(outbox, keys.partition(leased), "people")
    for subject, at in ((due, now()), (kept, later), (live, later)):
        outbox.mark(subject, "people", at)
    redis.hset(keys.owners(keys.partition(live)), live, "ann")
    redis.sadd(keys.set_aside(keys.partition(aside)), aside)
    redis.set(keys.of_subject(damaged, "log"), "oops")
    redis.set(keys.of_player(absent_player(service), "feed"), "oops")
    no_zone = {"type": "seated", "at": "2020-01-01T00:00:00", "table_id": "", "seat": 0}
    feed = keys.of_player(service.players.sign_up("Bob")[0].id, "feed")
    redis.xadd(feed, {"notice": json.dumps(no_zone | {"version": 1})}, id=1)

    redis.set(keys.IMPORT, "under way")
    assert walk(service) == set()
    redis.delete(keys.IMPORT)
    assert walk(service) == waiting(service) == {idle, kept, just_opened}


def test_no_step_grows_with_a_players_past(service):
    redis, id = service.redis, absent_player(service)
    told = keys.of_player(id, "told")
    redis.hset(told, mapping={new_id(): 1 for _ in range(1000)})
    sizes = [1001, *(redis.hlen(told) for _ in service.upkeep.walk())]
    assert {before - after for before, after in pairwise(sizes)} == {0, 1}
    assert sizes[-1] == 1


def test_few_jobs_wait_at_once_and_every_log_gets_one(service):
    left, walker = {stored_log(service) for _ in range(3 * MOST_WAITING)}, Housekeeping(service)
    while left:
        eventually(lambda: walker.step() >= 0 and len(waiting(service)) >= MOST_WAITING)
        for _ in range(5):
            time.sleep(walker.step())
        assert len(waiting(service)) == MOST_WAITING
        for part in range(keys.PARTITIONS):
            for lease in lease_due(service.outbox, part, "bots"):
                left.remove(lease.subject)
                service.outbox.release(lease, None)  # or it would lapse, and be waiting again


@pytest.mark.slow
def test_it_outlasts_an_outage_and_comes_again_the_next_day(service, redis_server, monkeypatch):
    def is_trimmed(player_id):
        walker.step()
        return not service.feeds.read(player_id, 0, 1)

    first, walker = absent_player(service), Housekeeping(service)
    redis_server.stop()
    assert walker.step() > 0
    redis_server.start()
    eventually(lambda: is_trimmed(first))
    eventually(lambda: walker.step() > IDLE_SECONDS / 2)

    second = absent_player(service)
    time.sleep(walker.step())
    assert not is_trimmed(second)
    monkeypatch.setattr(housekeeping, "now", lambda: now() + DAY_MS)
    eventually(lambda: is_trimmed(second))


def see_the_workers_tidy(folder, url, **settings):
    service = service_on(url)
    absent = [absent_player(service) for _ in range(8)]
    host = service.players.sign_up("Bob")[0]
    expired, kept = (
        [Scribe([host], days_ago=days, hand_count=1).finish().save(service).id for _ in range(8)]
        for days in (9, 2)
    )
    with Workers(folder, url, retention_days=3, **settings):
        eventually(lambda: not any(service.feeds.read(id, 0, 1) for id in absent))
        eventually(lambda: not any(service.table_log.find(id) for id in expired))
        eventually(lambda: all(is_packed(service, f"table:{id}") for id in kept))
    assert not walk(service) & {f"table:{id}" for id in kept}


@pytest.mark.slow
def test_workers_start_by_trimming_feeds_and_putting_old_tables_away(tmp_path, redis_server):
    see_the_workers_tidy(tmp_path, redis_server.url)


@pytest.mark.slow
def test_they_do_on_a_cluster_too(tmp_path, redis_server):
    with cluster(tmp_path, replicas=False) as servers:
        see_the_workers_tidy(tmp_path, servers.url, queue_url=redis_server.url)
