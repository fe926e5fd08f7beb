import random

import pytest

from tests.support.lesson import DEAL, PASS
from tests.support.players import full_table, ok, path
from tests.support.servers import eventually


def everything(person, target, **query):
    ids, cursor = [], {}
    while True:
        page = ok(person.get(target, **query, **cursor))
        assert len(page["tables"]) <= query.get("limit", 50)
        ids += [table["id"] for table in page["tables"]]
        if page["next"] is None:
            return ids
        cursor = {"cursor": page["next"]}


def test_the_lobby_pages_through_public_tables_and_filters_them(ann, bob):
    sevens = {"players": 7, "partner": "none"}
    waiting = [ann.open(public=True, rules=sevens)["id"] for _ in range(5)]
    playing = ann.open(public=True, rules=sevens, fill_with="club", pace_ms=60_000)["id"]
    private, other = ann.open(rules=sevens)["id"], ann.open(public=True)["id"]
    ours = {*waiting, playing, private, other}

    def listed(**query):
        return sorted(id for id in everything(bob, "/v1/tables", **query) if id in ours)

    assert listed(**sevens, limit=2) == sorted([*waiting, playing])
    assert listed(**sevens, status="playing") == [playing]
    assert listed(status="waiting") == sorted([*waiting, other])
    ok(ann.post(f"/v1/tables/{other}/end"))
    assert listed() == sorted([*waiting, playing])
    assert "join_code" not in bob.get("/v1/tables").text


def test_a_player_finds_their_live_and_finished_tables(ann):
    on_turn, hosted, done = ann.open(deals=[DEAL], fill_with="club"), ann.open(seats=[]), ann.open()
    ok(ann.post(path(done, "end")))
    me = ok(ann.get("/v1/me"))
    assert (me["id"], me["name"], me["waiting_for_you"]) == (ann.id, "Ann", [on_turn["id"]])
    assert {table["id"] for table in me["tables"]} == {on_turn["id"], hosted["id"]}
    assert everything(ann, "/v1/me/tables", limit=1) == [table["id"] for table in me["tables"]]
    assert everything(ann, "/v1/me/tables", status="finished") == [done["id"]]


def test_the_feed_tells_a_player_when_they_are_seated_and_on_turn(url):
    table, people = full_table(url, deals=[DEAL])
    seated = ok(people[1].get("/v1/me/events"))
    assert [(each["seq"], each["type"]) for each in seated["events"]] == [(1, "seated")]
    ok(people[0].act(table, PASS))
    (turn,) = ok(people[1].get("/v1/me/events", after=seated["last_seq"], wait=30))["events"]
    assert (turn["type"], turn["table_id"], turn["seat"]) == ("your_turn", table["id"], 1)
    assert ok(people[1].get("/v1/me/events", after=2)) == {
        "events": [],
        "last_seq": 2,
        "missed": False,
    }


def test_a_cursor_past_the_end_of_the_feed_is_told_to_start_again(ann):
    ann.open()
    feed = ok(ann.get("/v1/me/events", after=99, wait=30))
    assert feed == {"events": [], "last_seq": 1, "missed": True}


@pytest.mark.slow
def test_one_bot_plays_fifty_tables_from_its_feed_alone(ann):
    live = {ann.open(fill_with="club", hand_count=1)["id"] for _ in range(50)}
    after, rng = 0, random.Random(50)
    while live:
        feed = ok(ann.get("/v1/me/events", after=after, wait=30))
        assert feed["events"], f"nothing was heard of {live}"
        after = feed["last_seq"]
        for event in feed["events"]:
            table = {"id": event["table_id"]}
            if event["type"] == "finished":
                live.remove(table["id"])
            elif event["type"] == "your_turn" and (legal := ann.view(table)["legal_actions"]):
                ok(ann.act(table, rng.choice(legal)))
    eventually(lambda: len(everything(ann, "/v1/me/tables", status="finished")) == 50)
