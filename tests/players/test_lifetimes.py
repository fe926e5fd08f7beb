"""A profile's figures equal a recount from the logs, whatever has happened since."""

import pytest

from sheepshead.options import make_rules
from sheepshead.table import disputes, seating, session
from sheepshead.table.events import HandDealt
from sheepshead.table.settings import player
from sheepshead_service import keys
from sheepshead_service.data.inventory import player_ids
from sheepshead_service.followers import lifetimes
from tests.data.freeze import FROZEN
from tests.support.lifetimes import STATS, recount
from tests.support.packed import pack, tend
from tests.support.scribe import DAY_MS, Scribe
from tests.support.stored import Api, drain, exported, imported, rebuilt

NOTHING = dict.fromkeys(STATS, 0)


@pytest.fixture
def people(service):
    return [service.players.sign_up(name)[0] for name in ("Ann", "Bob", "Cy", "Di", "Ed")]


def stats(service, person):
    return Api.on(service).get(f"/v1/players/{person.id}")["stats"]


def as_recounted(service):
    """Gives the figures, all added up."""
    api, expected = Api.on(service), recount(service)
    shown = {id: api.get(f"/v1/players/{id}")["stats"] for id in player_ids(service.redis)}
    assert shown == {id: expected[id] for id in shown}
    return {name: sum(abs(each[name]) for each in shown.values()) for name in STATS}


def saved(service, *tables):
    for table in tables:
        table.save(service)
    rebuilt(service)
    return tables[0]


def test_a_new_player_has_a_profile_that_anyone_can_read(service):
    api = Api.on(service)
    made = [api.post("/v1/players", name="Ann"), api.post("/v1/players", name="Hal", bot=True)]
    assert [api.get(f"/v1/players/{each['id']}") for each in made] == [
        {"id": made[0]["id"], "name": "Ann", "bot": False, "stats": NOTHING, "ratings": []},
        {"id": made[1]["id"], "name": "Hal", "bot": True, "stats": NOTHING, "ratings": []},
    ]
    assert api.ask("GET", f"/v1/players/{'a' * 24}").status_code == 404


@pytest.mark.slow
def test_figures_span_tables_under_every_kind_of_rules(service, people):
    rules = [make_rules(), make_rules("called_ace"), make_rules(players=6, no_pick="doubler")]
    mixed = [
        Scribe(people[: 1 + seed % 3], seed, rules=rules[seed % 3], hand_count=12).finish()
        for seed in range(9)
    ]
    leasters = (Scribe(people[:1], seed, hand_count=1).finish() for seed in range(2000))
    won = (each for each in leasters if each.table.dealt_in[0].counts.leasters_won)
    saved(service, *mixed, next(won))
    assert all(as_recounted(service).values())
    pack(service)
    rebuilt(service)
    assert all(as_recounted(service).values())


def test_the_workers_count_each_hand_as_it_is_played(service):
    ann = Api.on(service).sign_up("Ann")
    for _ in range(2):
        ann.post("/v1/tables", fill_with="club", hand_count=2, pace_ms=0)
    ann.play_on()
    assert as_recounted(service)["hands"] == 4


def test_a_host_cannot_rule_herself_a_million_or_deal_herself_the_queens(service, people):
    ann = people[0]
    table = Scribe([ann], 1, hand_count=1).finish()
    hand, played = table.table.last_hand, table.table.seats[0].score
    table.write(disputes.raise_dispute(table.table, ann.id, "Ann", hand, "Mine."))
    million = (10**6, -(10**6), 0, 0, 0)
    table.write(disputes.rule(table.table, ann.id, *table.table.disputes, hand, "adjust", million))
    fixed = Scribe([ann], 2, deals=(table.first(HandDealt).event.deal,)).finish()
    saved(service, table, fixed)
    assert played
    assert (stats(service, ann)["hands"], stats(service, ann)["units"]) == (1, played)


@pytest.mark.parametrize(("by_host", "hands"), [(True, 1), (False, 2)])
def test_to_leave_a_hand_escapes_nothing_but_to_be_removed_does(service, people, by_host, hands):
    ann, bob = people[:2]
    table = Scribe([ann, bob], 1, hand_count=3).until(lambda now: now.number == 2 and now.moves)
    table.write(seating.leave(table.table, ann.id if by_host else bob.id, 1)).finish()
    saved(service, table)
    paid = [table.closed(number).result.payments[1] for number in range(1, hands + 1)]
    assert (stats(service, bob)["hands"], stats(service, bob)["units"]) == (hands, sum(paid))
    assert stats(service, ann)["hands"] == 3
    as_recounted(service)


@pytest.mark.parametrize(("by_host", "hands"), [(True, 0), (False, 1)])
def test_the_same_holds_for_a_withdrawal_from_a_tournament(service, by_host, hands):
    host = Api.on(service).sign_up("Ann")
    bob = host.sign_up("Bob")
    made = host.post("/v1/tournaments", rounds=1, hand_count=2, pace_ms=0, public=True)
    entrants = f"/v1/tournaments/{made['id']}/entrants"
    entry = bob.post(entrants)
    for _ in range(4):
        host.post(entrants, bot="club")
    host.start(made["id"])
    drain(service)
    assert (host if by_host else bob).ask("DELETE", f"{entrants}/1").status_code == 200
    drain(service)
    assert host.get(f"/v1/tournaments/{made['id']}")["status"] == "finished"
    assert bob.get(f"/v1/players/{entry['player_id']}")["stats"]["hands"] == hands


def test_a_hand_cut_short_counts_for_nobody(service, people):
    table = Scribe(people, 1).until(lambda now: now.number == 2 and now.moves)
    saved(service, table.write(session.end_now(table.table)))
    assert as_recounted(service)["hands"] == 5


def test_one_who_comes_back_under_a_new_name_is_still_one_player(service, people):
    ann, bob = people[:2]
    table = Scribe([ann, bob], 1, hand_count=3, public=True).until(lambda now: now.last_closed)
    table.write(seating.leave(table.table, bob.id, 1))
    saved(service, table.write(seating.sit(table.table, player(bob.id, "Rob"), 2)).finish())
    assert stats(service, bob)["hands"] == 3
    rows = Api.on(service).get(f"/v1/tables/{table.id}/hands")["players"]
    assert [(r["name"], r["hands_played"]) for r in rows if r["player_id"] == bob.id] == [
        ("Rob", 3)
    ]


def test_hands_that_the_first_release_stored_are_counted(service):
    imported(service, (FROZEN / "1.0.0/export.jsonl.gz").read_bytes())
    assert as_recounted(service)["hands"] > 20


@pytest.mark.parametrize(
    "damage",
    [
        lambda redis, key, id: redis.delete(key),
        lambda redis, key, id: redis.set(key, "oops"),
        lambda redis, key, id: redis.hset(key, "total", "9 9 9 9 9 9 9 9 9"),
        lambda redis, key, id: redis.hset(key, "total", "oops"),
        lambda redis, key, id: redis.hset(key, id, "oops"),
        lambda redis, key, id: redis.hset(key, id, "5:9 9 9 9 9 9 9 9 9"),
        lambda redis, key, id: redis.hset(key, id, "99999:9 9 9 9 9 9 9 9 9"),
    ],
)
def test_a_rebuild_mends_damaged_figures(service, people, damage):
    table = saved(service, *(Scribe(people, seed, hand_count=2).finish() for seed in (1, 2)))
    damage(service.redis, keys.of_player(people[0].id, "figures"), table.id)
    rebuilt(service)
    assert as_recounted(service)["hands"] == 20


def test_a_slow_run_with_an_older_state_takes_nothing_back(service, people):
    table = Scribe(people, 1, hand_count=3).until(lambda now: now.last_closed)
    older = table.entries[-1:], table.table
    saved(service, table.finish())
    service.lifetimes.apply(*older)
    assert as_recounted(service)["hands"] == 15


def delete(service, table):
    tend(service, f"table:{table.id}", retention_days=1)
    assert service.table_log.find(table.id) is None


@pytest.fixture
def old_and_new(service, people):
    tables = [Scribe(people, days, hand_count=2, days_ago=days).finish() for days in (9, 0)]
    return saved(service, *tables)


def test_a_deleted_table_leaves_its_totals_through_rebuilds_and_exports(
    service, target, people, old_and_new, monkeypatch
):
    ann, before = people[0], stats(service, people[0])
    delete(service, old_and_new)
    service.lifetimes.apply(old_and_new.entries[-2:-1], old_and_new.table)  # a rebuild's late run
    for days in (0, 2):
        later = lifetimes.now() + days * DAY_MS
        monkeypatch.setattr(lifetimes, "now", lambda later=later: later)
        list(service.upkeep.walk())
        rebuilt(service)
        target.redis.flushall()
        imported(target, exported(service))
        assert stats(service, ann) == stats(target, ann) == before
        assert service.redis.hexists(keys.of_player(ann.id, "figures"), "left") == bool(days)
    assert before["hands"] == 4


def test_a_table_that_is_deleted_during_an_export_is_counted_once(
    service, target, people, old_and_new, after_each
):
    before = [stats(service, each) for each in people]

    def once_the_logs_are_copied(command):
        if command[0] == "HGETALL" and service.table_log.find(old_and_new.id):
            delete(service, old_and_new)

    after_each(once_the_logs_are_copied)
    data = exported(service)
    after_each(None)
    imported(target, data)
    assert service.table_log.find(old_and_new.id) is None
    assert target.table_log.find(old_and_new.id)
    assert [stats(target, each) for each in people] == before


def test_a_profile_takes_the_same_reads_however_much_was_played(service, people, after_each):
    saved(service, *(Scribe(people[:1], seed, hand_count=1).finish() for seed in range(5)))
    api, sent = Api.on(service), []
    after_each(lambda command: sent.append(command[0]))
    assert api.get(f"/v1/players/{people[0].id}")["stats"]["hands"] == 5
    assert sent == ["HMGET", "HGET", "SMEMBERS"]
