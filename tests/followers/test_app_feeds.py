"""An app's feed has its own players' news, each piece once, whatever befalls the store."""

import math

import msgspec
import pytest
from redis import ConnectionError

from sheepshead_service import keys
from sheepshead_service.commands import tables
from sheepshead_service.followers import feeds
from sheepshead_service.followers.app_feeds import AppFeeds
from tests.followers.test_failing import by_follower, feed_of, news, retried
from tests.followers.test_turn_notices import Game
from tests.support.club import Club, app_news
from tests.support.lesson import DEAL
from tests.support.scribe import Scribe
from tests.support.stored import Api, age, drain, exported, imported, rebuilt, service_on

FEED, TOLD = keys.of_app("club", "feed"), keys.of_app("club", "told")


@pytest.fixture
def ann(service):
    return Club(service).sign_up("Ann")


def types(service, app="club"):
    return [event.type for event in app_news(service, app)]


def open_and_end(host):
    id = host.post("/v1/tables")["id"]
    host.post(f"/v1/tables/{id}/end")
    return id


def moved(service):
    """The same data after an export and an import, in processes that remember nothing."""
    export = exported(service)
    service.redis.flushall()
    imported(target := service_on(service.config.redis_url), export)
    drain(target)
    return target


def test_it_has_what_each_of_its_players_is_told_and_nothing_of_anyone_else(service, ann):
    bob, cy = Club(service).sign_up("Bob"), Club(service, "café").sign_up("Cy")
    guests = [bob, cy, Api.on(service).sign_up("Di")]
    seats = [{"kind": "me"}, *[{"kind": "open"}] * 3]
    made = ann.post("/v1/tables", seats=seats, fill_with="club", hand_count=1, pace_ms=0)
    for guest in guests:
        guest.post(f"/v1/tables/{made['id']}/seats", join_code=made["join_code"])
    while ann.get(f"/v1/tables/{made['id']}")["status"] != "finished":
        for each in (ann, *guests):
            each.play_on()
    ann.post(f"/v1/tables/{made['id']}/hands/1/disputes", reason="Hm.")
    drain(service)

    def plain(event):
        return {name: value for name, value in event.items() if name not in ("seq", "at")}

    for app, players in {"club": [ann, bob], "café": [cy]}.items():
        events = msgspec.to_builtins(app_news(service, app))
        assert [each["seq"] for each in events] == list(range(1, len(events) + 1))
        assert {each["player_id"] for each in events} == {each.id for each in players}
        for player in players:
            own = [plain(each) | {"player_id": player.id} for each in feed_of(player)]
            assert [plain(each) for each in events if each["player_id"] == player.id] == own
            assert {each["type"] for each in own} >= {"seated", "your_turn", "finished", "disputed"}
    assert app_news(moved(service), "café") == app_news(service, "café") != []


def test_players_with_no_app_cost_it_no_key_and_no_work(service, monkeypatch):
    ann = Api.on(service).sign_up("Ann")
    service = ann.service  # any other process would have to look each player up, once
    game = Game(service, ann)
    monkeypatch.setattr(tables, "QUIET_SECONDS", math.inf)
    game.move("pass")
    assert (service.survey().behind["feeds"], service.survey().behind["app_feeds"]) == (1, 0)
    monkeypatch.setattr(AppFeeds, "apply", lambda *_: 1 / 0)
    drain(service)
    assert not any(service.survey().behind.values())
    assert service.app_feeds.apps() == []


def test_a_request_tells_the_app_itself_except_in_the_crack_window(service, ann, monkeypatch):
    monkeypatch.setattr(tables, "QUIET_SECONDS", 0)
    monkeypatch.setattr(ann, "sign_up", Club(service).sign_up)
    game = Game(service, ann)
    game.move("pass")
    assert app_news(service)[-1].version == game.version
    while not game.hand.window:
        game.move("pick")
    assert app_news(service)[-1].version < game.version
    drain(service)
    assert app_news(service)[-1].version == game.version


@pytest.mark.parametrize("key", [FEED, TOLD])
def test_a_damaged_one_costs_nobody_else_and_a_rebuild_gives_it_what_it_missed(service, ann, key):
    bob = Club(service, "other").sign_up("Bob")
    service.redis.set(key, "oops")
    made = ann.post("/v1/tables")
    bob.post(f"/v1/tables/{made['id']}/seats", join_code=made["join_code"])
    ann.post(f"/v1/tables/{made['id']}/end")
    drain(service)
    assert news(ann) == types(service, "other") == ["seated", "finished"]
    assert by_follower(ann, "behind") == {"app_feeds": 1}
    rebuilt(service)
    assert types(service) == types(service, "other") == ["seated", "finished"]


def test_a_damaged_account_silences_nobody_else(service, ann):
    bob = Club(service).sign_up("Bob")
    made = ann.post("/v1/tables")
    bob.post(f"/v1/tables/{made['id']}/seats", join_code=made["join_code"])
    service.redis.set(keys.of_player(bob.id, "account"), "oops")
    Api(Api.on(service).app, ann.token).post(f"/v1/tables/{made['id']}/end")
    assert (app_news(service)[-1].type, app_news(service)[-1].player_id) == ("finished", ann.id)


def test_a_run_that_dies_before_it_stores_its_cursor_tells_nothing_twice(service, ann, monkeypatch):
    def lost(*_):
        raise ConnectionError

    with monkeypatch.context() as outage:
        outage.setattr(ann.service.following._cursors, "write", lost)
        open_and_end(ann)
    assert service.survey().behind["app_feeds"] == 1
    drain(service)
    assert service.survey().behind["app_feeds"] == 0
    assert types(service) == ["seated", "finished"]


def test_it_keeps_the_latest_and_its_numbers_outlast_them(service, ann, monkeypatch):
    monkeypatch.setattr(AppFeeds, "length", 2)
    service.redis.config_set("stream-node-max-entries", 1)
    for _ in range(3):
        open_and_end(ann)
    events, last_seq, missed = service.app_feeds.page("club", 1, 9)
    assert ([each.seq for each in events], last_seq, missed) == ([5, 6], 6, True)
    service.redis.xtrim(FEED, 0, approximate=False)
    assert moved(service).app_feeds.page("club", 6, 9) == ([], 6, False)
    ann.post("/v1/tables")
    assert [each.seq for each in app_news(service)] == [7]


@pytest.mark.parametrize("again", [rebuilt, moved])
def test_nothing_is_told_again_even_with_no_record_of_what_was_told(service, ann, again):
    open_and_end(ann)
    ann.post("/v1/tables", fill_with="club", deals=[DEAL])
    before = app_news(service)
    service.redis.delete(TOLD)
    again(service)
    drain(service)
    assert app_news(service) == before


@pytest.mark.parametrize("again", [rebuilt, moved])
def test_what_it_was_still_owed_is_not_lost(service, ann, again, monkeypatch):
    id = ann.post("/v1/tables")["id"]
    with monkeypatch.context() as patch:
        patch.setattr(AppFeeds, "apply", lambda *_: 1 / 0)
        ann.post(f"/v1/tables/{id}/end")
    service.redis.delete(TOLD)
    again(service)
    retried(service, monkeypatch)
    assert types(service) == ["seated", "finished"]


def test_what_release_1_0_0_announced_is_not_news(service, ann):
    old = Scribe([service.players.find(ann.id)], hand_count=1).finish().save(service)
    notes, version = service.table_log.key(old.id, "notes"), service.table_log.load(old.id).version
    service.redis.delete(FEED, TOLD, notes)
    service.redis.hset(notes, "announced", version)
    rebuilt(service)
    drain(moved(service))
    assert app_news(service) == []
    ann.post(f"/v1/tables/{old.id}/hands/1/disputes", reason="Hm.")
    assert types(service) == ["disputed"]


def test_after_a_table_goes_back_a_rebuild_tells_whose_turn_it_is_again(service, ann):
    id = ann.post("/v1/tables", fill_with="club", deals=[DEAL])["id"]
    service.redis.hset(TOLD, id, 999)  # as if the log had lost its end in a failover
    rebuilt(service)
    assert types(service) == ["seated", "your_turn", "your_turn"]


def test_the_guard_against_repeats_lets_go_of_tables_that_lie_still(service, ann):
    old, new = open_and_end(ann), open_and_end(ann)
    age(service.table_log, old, feeds.TOLD_MS // 86_400_000 + 1)
    list(service.upkeep.walk())
    assert service.redis.hkeys(TOLD) == [new.encode()]
    service.following.forget(service.table_log, service.table_log.load(new).state)
    assert not service.redis.exists(TOLD)
