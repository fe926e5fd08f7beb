"""Seeking, being seated, and ceasing to seek."""

import json
from datetime import datetime, timedelta

import pytest

from sheepshead.pool import events as ev
from sheepshead_service import keys
from sheepshead_service.commands import pools
from sheepshead_service.config import Rate
from sheepshead_workers import pool_chores
from tests.support.apps import APP_KEYS
from tests.support.manual import run_shell_blocks
from tests.support.players import Player
from tests.support.pools import (
    api_with_pools,
    fall_silent,
    id_of,
    look_again,
    pool_events,
    pools_file,
    seat,
    seeks,
)
from tests.support.servers import Serve
from tests.support.stored import Api, age, drain, service_on


def code(reply):
    return reply.status_code, reply.json["code"]


def seeking(player):
    return [each["pool_id"] for each in player.get("/v1/me")["seeks"]]


def match_but_make_no_table(service, pool):
    log = service.logs.pools
    log.commit(pool, pool_chores.PoolChores(service, None)._match)
    assert log.load(pool).state.matches


def test_a_server_that_sets_nothing_has_two_pools_for_people_and_one_for_programs(redis_server):
    found = Api.on(service_on(redis_server.url)).get("/v1/pools")["pools"]
    assert [(each["id"], each["for_programs"], each["rules"]["partner"]) for each in found] == [
        ("standard", False, "jack_of_diamonds"),
        ("called_ace", False, "called_ace"),
        ("bots", True, "jack_of_diamonds"),
    ]
    terms = ("hand_count", "pace_ms", "fill_after_seconds", "waiting")
    assert [found[2][name] for name in terms] == [20, 0, 2, 0]


def test_five_seekers_are_seated_together_and_their_feeds_say_so(api, five):
    made = [each.post(seeks("people_only")) for each in five[:4]]
    drain(api.service)
    assert [each["waiting"] for each in api.get("/v1/pools")["pools"]] == [0, 4, 0]
    assert (made[0]["fills_at"], seeking(five[0])) == (None, ["people_only"])
    assert five[0].get("/v1/me")["tables"] == []

    table = api.get(seat("people_only", five[4]))
    assert {each["player_id"] for each in table["seats"]} == set(map(id_of, five))
    for player, seek in zip(five, made, strict=False):
        told = player.get(f"/v1/me/events?after={seek['feed_seq']}")["events"][0]
        assert (told["type"], told["table_id"]) == ("seated", table["id"])
        assert (told["pool_id"], seeking(player)) == ("people_only", [])
    assert api.get("/v1/pools")["pools"][1]["waiting"] == 0


def test_house_bots_fill_the_table_only_after_the_wait(redis_server, monkeypatch):
    ann = Api.on(service_on(redis_server.url)).sign_up("Ann")
    seek = ann.post(seeks("standard"))
    since, fills_at = (datetime.fromisoformat(seek[name]) for name in ("since", "fills_at"))
    assert fills_at - since == timedelta(seconds=15)
    for early, tables in ((1, 0), (0, 1)):
        at = round(fills_at.timestamp() * 1000) - early
        monkeypatch.setattr(pool_chores, "now", lambda at=at: at)
        look_again(ann.service, "standard")
        listed = ann.get("/v1/me")["tables"]
        assert len(listed) == tables
    bots = [each["bot"] for each in listed[0]["seats"] if each["player_id"] is None]
    assert len(bots) == 4
    assert set(bots) <= {"club", "expert"}


def test_seeking_again_while_waiting_changes_nothing(ann):
    assert ann.post(seeks("people_only")) == ann.post(seeks("people_only"))
    assert len(pool_events(ann.service, "people_only", ev.SeekMade)) == 1


def test_a_retry_after_being_seated_asks_for_no_second_table(ann):
    first = ann.post(seeks("quick"), key="one")
    drain(ann.service)
    assert ann.post(seeks("quick"), key="one")["since"] == first["since"]
    drain(ann.service)
    assert len(ann.get("/v1/me")["tables"]) == 1
    ann.post(seeks("quick"), key="two")
    drain(ann.service)
    assert len(ann.get("/v1/me")["tables"]) == 2


def test_a_withdrawn_seek_brings_no_table_and_withdrawing_twice_is_no_error(ann):
    assert ann.ask("DELETE", seeks("quick")).status_code == 204
    ann.post(seeks("quick"))
    assert [ann.ask("DELETE", seeks("quick")).status_code for _ in range(2)] == [204, 204]
    drain(ann.service)
    assert (ann.get("/v1/me")["tables"], seeking(ann)) == ([], [])


def test_between_the_match_and_the_table_a_seek_stands_and_cannot_be_withdrawn(ann):
    first = ann.post(seeks("quick"))
    match_but_make_no_table(ann.service, "quick")
    assert code(ann.ask("DELETE", seeks("quick"))) == (409, "already_seated")
    assert (seeking(ann), ann.post(seeks("quick"))) == (["quick"], first)
    drain(ann.service)
    assert (len(ann.get("/v1/me")["tables"]), seeking(ann)) == (1, [])


def test_programs_and_people_keep_to_their_own_pools(api, ann):
    program = Api(api.app, api.post("/v1/players", name="Otto", bot=True)["token"])
    assert code(ann.ask("POST", seeks("ladder"))) == (403, "wrong_pool")
    assert code(program.ask("POST", seeks("quick"))) == (403, "wrong_pool")
    assert api.get(seat("ladder", program))["pool_id"] == "ladder"


@pytest.mark.parametrize("asked", ["POST seeks", "DELETE seeks", "GET leaderboard"])
def test_an_unknown_pool_is_refused_with_the_nearest(ann, asked):
    method, part = asked.split()
    reply = ann.ask(method, f"/v1/pools/quack/{part}")
    assert code(reply) == (404, "not_found")
    assert "Did you mean 'quick'?" in reply.json["detail"]


@pytest.mark.parametrize("path", ["/v1/me", "/v1/me/events"])
def test_a_silent_seeker_is_passed_over_until_they_are_heard_from(ann, path):
    ann.post(seeks("quick"))
    fall_silent(ann, 11)
    drain(ann.service)
    assert pool_events(ann.service, "quick", ev.Matched) == []
    ann.get(path)
    look_again(ann.service, "quick")
    assert len(ann.get("/v1/me")["tables"]) == 1


def test_a_seek_that_nobody_attends_lapses_and_spoils_no_table(api, five):
    for each in five:
        each.post(seeks("people_only"))
    fall_silent(five[0], 60)
    drain(api.service)
    assert pool_events(api.service, "people_only", ev.SeekEnded) == [
        ev.SeekEnded(id_of(five[0]), "lapsed")
    ]
    assert [seeking(each) for each in five] == [[], *[["people_only"]] * 4]


def test_an_erased_seeker_lapses_and_one_erased_after_the_match_is_never_named(api, five):
    ann, bob = five[:2]
    ann.post(seeks("people_only"))
    bob.post(seeks("quick"))
    match_but_make_no_table(api.service, "quick")
    for each in (ann, bob):
        api.service.erasures.begin(id_of(each))
    drain(api.service)
    look_again(api.service, "people_only")
    assert api.get("/v1/pools")["pools"][1]["waiting"] == 0
    [counted] = pool_events(api.service, "quick", ev.TableCounted)
    seats = api.get(f"/v1/tables/{counted.table_id}/events")["events"][0]["seats"]
    assert [each["name"] for each in seats if each["player_id"]] == ["Former player"]


def test_a_suspended_seeker_lapses_at_once(ann):
    ann.post(seeks("quick"))
    ann.service.accounts.suspend(id_of(ann), "operator")
    drain(ann.service)
    assert pool_events(ann.service, "quick", ev.SeekEnded) == [ev.SeekEnded(id_of(ann), "lapsed")]


def test_an_apps_word_keeps_its_player_present_past_the_wait_for_bots(redis_server):
    api = Api.on(service_on(redis_server.url, app_keys=tuple(APP_KEYS.items())))
    http, app = api.app.test_client(), {"X-App-Key": APP_KEYS["club"]}
    id = http.post("/v1/players", json={"name": "Kit"}, headers=app).json["id"]
    assert http.post(seeks("standard"), headers=app | {"X-Player-Id": id}).status_code == 201
    assert api.service.redis.pttl(keys.of_player(id, "attending")) > 60_000


def test_a_seek_counts_against_the_limits_on_tables(redis_server, tmp_path):
    limits = {"quota_tables": 2, "limit_new_tables": Rate(3, 3600)}
    api = api_with_pools(redis_server.url, tmp_path, rate_limit=True, **limits)
    ann, bob = api.sign_up("Ann"), api.sign_up("Bob")
    for _ in range(2):
        seat("quick", ann)
    assert ann.ask("POST", seeks("quick")).json["limit"] == "tables"
    for _ in range(3):
        bob.post(seeks("people_only"))
        bob.post(seeks("people_only"))  # a repeat is free
        bob.ask("DELETE", seeks("people_only"))
    assert bob.ask("POST", seeks("people_only")).json["limit"] == "new_tables"


def test_a_pool_takes_only_so_many_seekers(redis_server, tmp_path, monkeypatch):
    api = api_with_pools(redis_server.url, tmp_path, rate_limit=True)
    three = [api.sign_up(name) for name in ("Ann", "Bob", "Cy")]
    monkeypatch.setattr(pools, "MAX_SEEKERS", 2)
    replies = [each.ask("POST", seeks("people_only")) for each in (*three, three[0])]
    assert [each.status_code for each in replies] == [201, 201, 429, 201]
    assert replies[2].json["limit"] == "seekers"


def test_workers_take_a_pools_terms_from_its_log_as_the_last_seek_found_them(ann, tmp_path):
    url = ann.service.config.redis_url
    ann.post(seeks("quick"))
    drain(service_on(url))
    changed = pools_file(tmp_path, "[quick]\nrules = 'three_handed'\nfill_after_seconds = 0")
    Api(Api.on(service_on(url, pools_file=str(changed))).app, ann.token).post(seeks("quick"))
    drain(service_on(url))
    assert sorted(len(each["seats"]) for each in ann.get("/v1/me")["tables"]) == [3, 5]


@pytest.mark.slow
def test_the_manuals_commands_wait_for_a_table(tmp_path):
    path = pools_file(tmp_path, "[standard]\nfill_after_seconds = 0")
    with Serve(tmp_path, processes=1, pools_file=path) as server:
        me = {"ME": f"Authorization: Bearer {Player(server.url).token}"}
        printed = run_shell_blocks("docs/pools.md", server.url, tmp_path, "## Seeking", **me)
    assert json.loads(printed)["events"][0]["type"] == "seated"


def test_a_damaged_pool_hides_neither_the_others_nor_a_players_tables(ann):
    seat("quick", ann)
    log = ann.service.logs.pools
    log.redis.xadd(log.key("quick", "log"), {"event": "?"}, id="99-0")
    assert len(ann.get("/v1/pools")["pools"]) == 3
    assert len(ann.get("/v1/me")["tables"]) == 1
    assert code(ann.ask("POST", seeks("quick"))) == (500, "corrupt_log")


def test_a_busy_pool_drops_the_receipts_that_are_over_a_day_old(five):
    service = five[0].service
    log = service.logs.pools
    for each in five[:3]:
        each.post(seeks("people_only"), key="old")
    age(log, "people_only", 2)
    log.uncache("people_only")
    five[3].post(seeks("people_only"), key="new")
    receipts = log.key("people_only", "keys")
    list(service.upkeep.walk())
    assert sorted(int(each[8:]) for each in service.redis.hvals(receipts)) == [4, 5]
