import pytest

from sheepshead_service import keys
from tests.support.stored import Api, age, contents, drain, exported, imported, rebuilt, service_on


@pytest.fixture
def ann(service):
    return Api.on(service).sign_up("Ann")


@pytest.fixture
def tournament(service, ann):
    """Its first round has been played, and the second waits for the host."""
    made = ann.post("/v1/tournaments", rounds=2, hand_count=1, pace_ms=0, manual_rounds=True)
    for _ in range(5):
        ann.post(f"/v1/tournaments/{made['id']}/entrants", bot="club")
    ann.start(made["id"])
    drain(service)
    return service.tournament_log.load(made["id"]).state


def kept(service, table_id):
    """Whether the table outlasts a visit from a worker that keeps tables for a week."""
    worker = service_on(service.config.redis_url, retention_days=7)
    rebuilt(worker)
    drain(worker)
    return bool(worker.table_log.find(table_id))


def test_a_table_is_kept_while_its_tournament_runs_and_then_as_long_as_it_is(
    service, ann, tournament
):
    table_id = tournament.rounds[0].tables[0].id
    age(service.table_log, table_id, 20)
    age(service.tournament_log, tournament.id, 20)
    assert kept(service, table_id)
    ann.post(f"/v1/tournaments/{tournament.id}/end")
    assert kept(service, table_id)
    age(service.tournament_log, tournament.id, 8)
    assert not kept(service, table_id)
    assert not service.tournament_log.find(tournament.id)


def test_an_import_holds_every_key_of_a_tournament(service, target, tournament):
    imported(target, exported(service))
    assert keys.of_player(tournament.host_id, "tournaments") in contents(target.redis)
    assert contents(target.redis) == contents(service.redis)


def test_a_rebuild_mends_a_players_list_of_tournaments(service, tournament):
    before, roster = contents(service.redis), keys.of_player(tournament.host_id, "tournaments")
    service.redis.delete(roster)
    service.redis.zadd(roster, {"gone": 1})
    rebuilt(service)
    assert contents(service.redis) == before


def test_a_tournament_copied_before_its_table_finished_catches_up(service, target, ann, tournament):
    log = service.tournament_log.key(tournament.id, "log")
    stored = service.redis.xrange(log)
    made = next(n for n, (_, fields) in enumerate(stored) if b"tables_made" in fields[b"event"])
    service.redis.xdel(log, *[id for id, _ in stored[made + 1 :]])
    imported(target, exported(service))
    assert not target.tournament_log.load(tournament.id).state.rounds[0].ended
    drain(target)
    assert target.tournament_log.load(tournament.id).state.rounds == tournament.rounds
