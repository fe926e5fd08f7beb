"""An app acts for its own players, and reaches nobody else's."""

import pytest

from tests.support import tournaments
from tests.support.apps import App
from tests.support.players import client, ok, path, refused
from tests.support.servers import Serve, eventually
from tests.support.stored import rebuilt, service_on


@pytest.fixture
def app(url):
    return App(url)


@pytest.fixture
def other(url):
    return App(url, "other")


def test_an_app_plays_a_hand_for_its_player_with_no_token(app):
    ann = app.sign_up()
    body = {"fill_with": "club", "hand_count": 1, "pace_ms": 0}
    table, again = (ok(ann.post("/v1/tables", body, key="once"), 201) for _ in range(2))
    assert (table["id"], table["you"]) == (again["id"], 0)
    assert ok(ann.post(path(table, "stream-tickets")), 201)["ticket"].startswith(ann.id)
    ann.play_out(table)
    eventually(lambda: ok(ann.get(f"/v1/players/{ann.id}"))["stats"]["hands"] == 1)
    assert ok(app.http.get(path(table)))["you"] is None  # its key alone makes it a spectator


def test_it_can_do_what_otherwise_derives_from_the_token(app, url):
    ann = app.sign_up()
    token = ok(ann.post("/v1/me/token"))["token"]
    assert ok(client(url, token).get("/v1/me"))["id"] == ann.id
    tournament = tournaments.make(ann)
    guest = tournaments.enter(ann, tournament, name="Gus")
    assert ok(ann.post(tournaments.at(tournament, "entrants", 1, "link"))) == guest


def test_it_reaches_no_other_player(app, other, ann):
    for id in (ann.id, other.sign_up().id, "a" * 24):
        for target in ("/v1/me", "/v1/tables"):
            refused(app.acting_for(id).get(target), 403, "not_your_player")
        for method, end in (("DELETE", ""), ("PUT", "/suspension"), ("DELETE", "/suspension")):
            refused(app.http.request(method, f"/v1/players/{id}{end}"), 404, "not_found")
        assert id not in app.players()
    for odd in ("", "}:x", "a" * 4000):
        refused(app.acting_for(odd).get("/v1/me"), 403, "not_your_player")
    assert ok(ann.get("/v1/me"))["name"] == "Ann"


def test_the_key_must_be_there_and_be_right(app, url):
    id = app.sign_up().id
    for key in ({}, {"X-App-Key": ""}, {"X-App-Key": app.key + "x"}):
        refused(client(url).get("/v1/me", headers={"X-Player-Id": id, **key}), 401, "bad_app_key")
        refused(client(url).get("/v1/app/players", headers=key), 401, "bad_app_key")
    refused(app.http.get("/v1/me"), 401, "token_needed")


def test_a_token_still_works_beside_the_key_unless_another_player_is_named(app, ann):
    assert ok(ann.http.get("/v1/me", headers={"X-App-Key": app.key}))["id"] == ann.id
    both = {"X-App-Key": app.key, "X-Player-Id": app.sign_up().id}
    refused(ann.http.get("/v1/me", headers=both), 403, "not_your_player")


def test_it_lists_its_players_in_pages(app):
    hal = app.sign_up("Hal", bot=True)
    ids = {hal.id, *(app.sign_up().id for _ in range(4))}
    listed = app.players(limit=2)
    assert ids <= listed.keys()
    assert listed[hal.id] == {
        "id": hal.id,
        "name": "Hal",
        "bot": True,
        "suspended": False,
        "suspended_by": [],
    }


@pytest.mark.parametrize("mend", [rebuilt, lambda service: list(service.upkeep.walk())])
def test_players_from_before_there_was_a_list_are_added_to_it(service, mend):
    players = service_on(service.config.redis_url, app_keys=(("club", "k" * 24),)).players
    ann, _ = players.sign_up("Ann", players.app("k" * 24))
    service.redis.delete(*service.redis.keys("*:app:*"))
    mend(service)
    assert [each.id for each in service.accounts.of_app("club", None, 9)[0]] == [ann.id]


def test_a_suspended_player_can_do_nothing_until_it_is_lifted(app, url):
    ann = app.sign_up()
    table, own = ann.open(fill_with="club"), client(url, ann.token)
    stream = ok(ann.post(path(table, "stream-tickets")), 201)["url"]
    with client(url).stream("GET", stream) as open_stream:
        for _ in range(2):
            assert ok(app.http.put(f"/v1/players/{ann.id}/suspension"))["suspended"]
        assert "event: end" not in open_stream.read().decode()  # it was closed, at a heartbeat
    for http in (ann.http, own):
        refused(http.get("/v1/me"), 403, "suspended")
        refused(http.post(path(table, "actions"), json={"type": "pass"}), 403, "suspended")
    refused(client(url).get(stream), 401, "bad_token")
    assert app.players()[ann.id]["suspended_by"] == ["app"]

    assert not ok(app.http.delete(f"/v1/players/{ann.id}/suspension"))["suspended"]
    assert ok(own.get(path(table)))["you"] == 0


def test_an_erased_player_cannot_be_brought_back(app, url):
    def sign_up():
        return app.http.post("/v1/players", json={"name": "Zed"}, headers={"Idempotency-Key": "z"})

    made = ok(sign_up(), 201)
    address = f"/v1/players/{made['id']}"
    assert [app.http.delete(address).status_code for _ in range(2)] == [204, 204]
    refused(client(url, made["token"]).get("/v1/me"), 401, "bad_token")
    refused(app.acting_for(made["id"]).get("/v1/me"), 403, "not_your_player")
    refused(sign_up(), 422, "idempotency_key_reused")
    for method, end in (("GET", ""), ("POST", "/token"), ("PUT", "/suspension")):
        refused(app.http.request(method, address + end), 404, "not_found")
    assert made["id"] not in app.players()


@pytest.mark.slow
def test_the_operator_is_warned_of_two_apps_with_one_key(tmp_path):
    key = "k" * 24
    with Serve(tmp_path, processes=1, app_keys=f"a:{key},b:{key},c:{key}2") as server:
        assert "Apps a and b have the same key, so both act as a." in server.output
        assert " and c " not in server.output
        assert key not in server.output
