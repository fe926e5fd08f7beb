"""Workers that die, and data that a failover loses. Each test has a Redis of its own."""

from itertools import product

import msgspec
import pytest

from sheepshead import Refusal
from sheepshead.tournament import entries, rounds
from sheepshead.tournament.terms import Terms
from sheepshead.tournament.view import spectators_view
from sheepshead_service import keys
from sheepshead_service.data.inventory import subjects
from sheepshead_service.followers.standings import Standings
from sheepshead_service.ids import derived_id, new_id
from sheepshead_service.log.outbox import Lease
from sheepshead_workers import retention, tournament_chores
from sheepshead_workers.retention import DAY_MS
from sheepshead_workers.work import work_on
from tests.support.servers import Workers, eventually
from tests.support.stored import (
    drain_despite_deaths,
    exported,
    imported,
    lease_due,
    rebuilt,
    service_on,
)
from tests.support.topologies import cluster
from tests.support.tournaments import figures, recount, tables_of


@pytest.fixture
def service(redis_server, monkeypatch):
    monkeypatch.setattr(tournament_chores, "SLICE_MS", 60_000)  # one job, however busy the machine
    return service_on(redis_server.url)


def opened(service, bots, **terms):
    host, _ = service.players.sign_up("Ann")
    id = service.tournaments.open(host, Terms(hand_count=1, pace_ms=0, **terms), None).id
    for _ in range(bots):
        service.tournament_log.commit(id, lambda t: entries.enter_bot(t, host.id, new_id(), "club"))
    return id


def started(service, bots, **terms):
    id = opened(service, bots, **terms)
    service.tournament_log.commit(id, lambda t: rounds.start(t, t.host_id, derived_id))
    return id


def state(service, id):
    return service.tournament_log.load(id).state


def tend(service, id, kind="tournament"):
    lease = Lease("people" if kind == "tournament" else "bots", f"{kind}:{id}", 0)
    next_at = run_job(service, lease)
    service.outbox.release(lease, next_at, {})
    return next_at


def run_job(service, lease):
    return work_on(service, lease)


def drain(service, run=run_job):
    """Do all that the outbox asks for, and only that."""
    places = list(product(range(keys.PARTITIONS), ("people", "bots")))
    while leases := [each for place in places for each in lease_due(service.outbox, *place)]:
        for lease in leases:
            service.outbox.release(lease, run(service, lease), {})


def assert_whole(service, id, table_count):
    view = msgspec.to_builtins(spectators_view(state(service, id)))
    assert view["finish_reason"] == "rounds_played"
    listed = [table["id"] for table in tables_of(view)]
    assert len(listed) == table_count
    assert sorted(listed) == [each.id for each in subjects(service.redis) if each.kind == "table"]
    assert figures(view) == recount(service.table_log, view)
    assert {row["hands_played"] for row in view["standings"]} == {view["round_count"]}


@pytest.mark.slow
@pytest.mark.parametrize(("bots", "kills"), [(40, 1), pytest.param(200, 3, marks=pytest.mark.slow)])
def test_killing_the_workers_as_a_round_ends_makes_no_table_twice_and_loses_none(
    tmp_path, redis_server, service, bots, kills
):
    id = started(service, bots, rounds=kills + 1)
    with service.redis.pubsub() as news, Workers(tmp_path, redis_server.url) as workers:
        news.subscribe(keys.channel(f"tournament:{id}"))
        for ended in range(1, kills + 1):
            for _ in range(20_000):
                drawn = state(service, id).rounds[ended:]
                if drawn and service.table_log.find(drawn[0].tables[0].id):
                    break
                news.get_message(timeout=0.005)
            workers.kill()
            assert state(service, id).status == "playing"
            workers.start()
        eventually(lambda: state(service, id).status == "finished", 90)
    assert_whole(service, id, bots // 5 * (kills + 1))


def test_a_job_can_die_after_any_write(redis_server, service, monkeypatch):
    id = started(service, 13, rounds=2)
    deaths = drain_despite_deaths(service_on(redis_server.url), monkeypatch)
    assert deaths["tournament"] > 10 < deaths["table"]
    assert_whole(service, id, 6)


def test_a_big_round_is_made_over_several_jobs_and_shown_when_whole(service, monkeypatch):
    monkeypatch.setattr(tournament_chores, "SLICE_MS", 0)
    id = started(service, 15, rounds=1)
    shown = []
    for _ in range(3):
        tend(service, id)
        shown.append(len(spectators_view(state(service, id)).rounds))
    assert shown == [0, 0, 1]


def test_a_table_or_a_last_score_that_a_failover_lost_is_made_good(service, monkeypatch):
    id = started(service, 10, rounds=1)
    while not state(service, id).rounds[0].seated:
        tend(service, id)
    lost, unheard = state(service, id).rounds[0].tables
    assert service.table_log.delete(lost.id, service.table_log.load(lost.id).version)
    with monkeypatch.context() as patch:
        patch.setattr(Standings, "apply", lambda *_: None)
        while service.table_log.load(unheard.id).state.status != "finished":
            tend(service, unheard.id, "table")
    tend(service, id)
    assert state(service, id).rounds[0].tables[1].tally.finished
    drain(service)
    assert_whole(service, id, 2)


def test_a_damaged_tournament_does_not_stop_its_tables(service):
    id = started(service, 5, rounds=1)
    tend(service, id)
    (table,) = state(service, id).rounds[0].tables
    log = service.tournament_log
    service.redis.xadd(log.key(id, "log"), {"event": "{"}, f"{log.load(id).version + 1}-0")
    while tend(service, table.id, "table"):
        pass
    assert service.table_log.load(table.id).state.status == "finished"


def test_a_damaged_table_does_not_stop_its_tournament(service):
    id = started(service, 10, rounds=1)
    tend(service, id)
    damaged, whole = state(service, id).rounds[0].tables
    service.redis.xadd(service.table_log.key(damaged.id, "log"), {"event": "junk"})
    while service.table_log.load(whole.id).state.status != "finished":
        tend(service, whole.id, "table")
    tend(service, id)
    tend(service, id)
    assert state(service, id).status == "finished"
    assert [sum(table.tally.hands) for table in state(service, id).rounds[0].tables] == [0, 5]


def test_a_long_tournament_takes_fewer_entrants(service):
    host, _ = service.players.sign_up("Ann")
    id = service.tournaments.open(host, Terms(rounds=20, hand_count=250), None).id

    def enter():
        service.tournament_log.commit(id, lambda t: entries.enter_bot(t, host.id, new_id(), "club"))

    for _ in range(100):
        enter()
    with pytest.raises(Refusal, match="takes 100 entrants"):
        enter()


def test_a_tournament_goes_on_from_an_export(service):
    id = started(service, 10, rounds=2)
    tend(service, id)
    host_id, copy = state(service, id).host_id, exported(service)
    service.redis.flushall()
    restored = service_on(service.config.redis_url)
    imported(restored, copy)
    rebuilt(restored)
    tend(restored, id)
    assert [each.id for each in restored.tournaments.live(host_id)] == [id]
    drain(restored)
    assert_whole(restored, id, 4)


@pytest.mark.slow
def test_a_tournament_runs_on_a_redis_cluster(tmp_path):
    with cluster(tmp_path, replicas=False) as nodes:
        service = service_on(nodes.url)
        id, guest_id = started(service, 23, rounds=2), new_id()
        token = service.players.sign_up_guest(guest_id, "Cy", b"s" * 32)
        assert service.players.authenticate(token).id == guest_id
        assert len(service.tournaments.live(state(service, id).host_id)) == 1
        drain(service)
        assert_whole(service, id, 10)


def tend_later(service, id, days, monkeypatch):
    time = service.tournament_log.load(id).at + int(days * DAY_MS)
    with monkeypatch.context() as patch:
        patch.setattr(tournament_chores, "now", lambda: time)
        patch.setattr(retention, "now", lambda: time)
        patch.setattr("sheepshead_service.log.event_log.now", lambda: time)
        return tend(service, id)


def test_a_tournament_that_never_starts_expires_and_is_deleted_a_day_later(service, monkeypatch):
    id = opened(service, 0, rounds=1)
    made = state(service, id)
    assert tend_later(service, id, 29.9, monkeypatch) == made.opened_at + 30 * DAY_MS
    assert tend_later(service, id, 30, monkeypatch) == made.opened_at + 31 * DAY_MS
    assert state(service, id).finish_reason == "expired"
    assert tend_later(service, id, 1, monkeypatch) is None
    assert service.redis.keys("*tournament*") == []


def test_one_left_between_rounds_expires_with_its_standings(service, monkeypatch):
    id = started(service, 5, rounds=2, manual_rounds=True)
    drain(service)
    assert tend_later(service, id, 30, monkeypatch) is None
    view = spectators_view(state(service, id))
    assert (view.finish_reason, view.standings[0].hands_played) == ("expired", 1)


def test_a_finished_tournament_is_kept_for_the_retention_days(redis_server, service, monkeypatch):
    id = started(service, 5, rounds=1)
    drain(service)
    assert tend_later(service, id, 9999, monkeypatch) is None
    keeper, ended = service_on(redis_server.url, retention_days=7), state(service, id)
    assert tend_later(keeper, id, 6.9, monkeypatch) == ended.moved_at + 7 * DAY_MS
    assert tend_later(keeper, id, 7, monkeypatch) is None
    assert service.tournament_log.find(id) is None
    table_id = ended.rounds[0].tables[0].id
    assert not service.following.replay(
        service.table_log, table_id, service.table_log.load(table_id)
    )
    assert service.tournament_log.find(id) is None
