"""Who may keep the score, and that no hand is lost or doubled."""

from concurrent.futures import ThreadPoolExecutor

from sheepshead.table.real_cards.keys import KEY_LASTS_MS
from sheepshead_service.api import call
from sheepshead_service.clock import now
from tests.support.players import client, ok, path, refused
from tests.support.real_cards import RealTable, guests
from tests.support.streams import messages

WON = {"picker": 1, "partner": 3, "outcome": "won"}


def by_key(table, key, part="", method="POST", body=None):
    http = table.host.app.test_client()
    return http.open(
        table.path + part, method=method, json=body, headers={"X-Scorekeeper-Key": key}
    )


def test_the_key_keeps_the_score_and_does_nothing_else(table):
    key = table.next["scorekeeper_key"]
    assert by_key(table, key, "/hands", body=WON).status_code == 201
    row = by_key(table, key, "/hands/1/corrections", body={"kind": "void"}).json
    assert row["corrections"][0]["by_host"] is False
    assert by_key(table, key, "/seats", body={"name": "Flo"}).json["real_cards"]["may_score"]
    assert by_key(table, key, "/seats/5", "PATCH", {"name": "Fay"}).status_code == 200
    assert by_key(table, key, "/seats/5", "DELETE").status_code == 200
    assert by_key(table, key, method="GET").json["real_cards"]["scorekeeper_key"] is None
    for part in ("/totals", "/end", "/scorekeeper-key", "/seats"):
        assert by_key(table, key, part, body={}).json["code"] == "token_needed"


def test_nobody_else_can_write_on_the_sheet_or_learn_the_key(site, host, table):
    table.win()
    old, other = table.next["scorekeeper_key"], RealTable(host).next["scorekeeper_key"]
    key = host.post(f"{table.path}/scorekeeper-key")["real_cards"]["scorekeeper_key"]
    stranger, version = site.sign_up("Eve"), table.view["version"]
    for method, part, body in (
        ("POST", "/hands", WON),
        ("POST", "/hands/1/corrections", WON),
        ("POST", "/seats", {"name": "Eve"}),
        ("PATCH", "/seats/0", {"name": "Eve"}),
        ("DELETE", "/seats/0", None),
    ):
        assert site.ask(method, table.path + part, body).status_code == 401
        assert stranger.ask(method, table.path + part, body).json["code"] == "not_scorekeeper"
        for wrong in (old, other, "é"):
            assert by_key(table, wrong, part, method, body).json["code"] == "not_scorekeeper"
    assert stranger.ask("POST", f"{table.path}/totals", {"scores": [0] * 5}).status_code == 403
    assert stranger.ask("POST", f"{table.path}/scorekeeper-key").status_code == 403
    assert table.view["version"] == version
    for part in ("", "/events", "/hands", "/hands.csv"):
        assert key not in stranger.ask("GET", table.path + part).text
    assert not by_key(table, old, method="GET").json["real_cards"]["may_score"]


def test_the_key_outlasts_the_last_hand_only_briefly(host, monkeypatch):
    table = RealTable(host, hand_count=1)
    key = table.next["scorekeeper_key"]
    table.win()
    assert by_key(table, key, "/hands/1/corrections", body=WON).status_code == 201
    monkeypatch.setattr(call, "now", lambda: now() + KEY_LASTS_MS + 1000)
    assert "Ask the host" in by_key(table, key, "/hands/1/corrections", body=WON).json["detail"]
    assert table.correct(1, kind="void")["kind"] == "void"


def test_a_late_retry_gets_its_own_row(host):
    table = RealTable(host, hand_count=2)
    first = table.enter(key="a", number=1, **WON)
    last = table.enter(key="b", number=2, kind="leaster", seat=0)
    assert table.enter(key="a", number=1, **WON) == first
    assert table.enter(key="b", number=2, kind="leaster", seat=0) == last
    assert table.refusal("hands", number=2, **WON)[2] == "Hand 2 is on the sheet already."


def test_taps_that_race_on_two_servers_enter_one_hand(stack, ann, spectator):
    table = ann.open(cards="real", seats=guests())
    key = {"X-Scorekeeper-Key": table["real_cards"]["scorekeeper_key"]}

    def tap(place, body, **headers):
        with client((stack.api, stack.other_api)[place % 2].url) as http:
            return http.post(path(table, "hands"), json=body, headers=key | headers)

    with ThreadPoolExecutor(8) as pool:
        retries = pool.map(lambda n: tap(n, WON, **{"Idempotency-Key": "one"}), range(8))
        assert {ok(each, 201)["number"] for each in retries} == {1}
        phones = list(pool.map(lambda n: tap(n, WON | {"number": 2}), range(8)))
    assert sorted(each.status_code for each in phones) == [201, *[409] * 7]
    refused(tap(0, WON | {"number": 4}), 409, "wrong_hand_number")
    ok(ann.post(path(table, "end")))
    with spectator.stream("GET", path(table, "stream")) as stream:
        assert sum("hand_entered" in each.get("data", "") for each in messages(stream)) == 2
