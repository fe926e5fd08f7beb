from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from time import sleep

import pytest

from tests.support.lesson import DEAL, PASS, PICK, play
from tests.support.players import Player, finished, full_table, ok, path, refused, wait_for
from tests.support.servers import eventually

WINDOW = {"preset": "called_ace", "crack": "window"}
CALL_AND_BURY = [PICK, {"type": "call", "card": "AH"}, {"type": "bury", "cards": ["7S", "7H"]}]


def when(text):
    return datetime.fromisoformat(text)


def test_at_the_deadline_a_bot_makes_that_one_move(url):
    table, people = full_table(url, deals=[DEAL], clock_seconds=1)
    wait_for(people[0], table, lambda view: view["hand"]["passed"])
    events = people[0].events(table)
    dealt, move = next((a, b) for a, b in pairwise(events) if a["type"] == "hand_dealt")
    assert (move["type"], move["seat"], move["by"]) == ("passed", 0, "clock")
    assert when(move["at"]) >= when(dealt["at"]) + timedelta(seconds=1)
    assert people[0].view(table)["seats"][0]["kind"] == "player"


def test_the_view_shows_the_deadline(ann):
    table = ann.open(deals=[DEAL], fill_with="club", clock_seconds=600)
    assert when(table["hand"]["deadline"]) == when(ann.events(table)[-1]["at"]) + timedelta(
        minutes=10
    )


def test_a_move_racing_its_time_out_gives_one_event(url):
    def race(lead_ms):
        ann = Player(url)
        table = ann.open(deals=[DEAL], fill_with="club", clock_seconds=1, pace_ms=60_000)
        left = when(table["hand"]["deadline"]) - datetime.now(UTC)
        sleep(max(0, left.total_seconds() - lead_ms / 1000))
        reply = ann.act(table, PASS)
        wait_for(ann, table, lambda view: view["version"] > table["version"])
        moves = [
            e for e in ann.events(table, table["version"]) if e["type"] in ("passed", "picked")
        ]
        assert [move["by"] for move in moves] == ["person" if reply.is_success else "clock"]

    with ThreadPoolExecutor(10) as pool:
        list(pool.map(race, range(-20, 20, 4)))


@pytest.mark.slow
def test_a_table_whose_players_are_all_away_pauses_until_one_resumes_it(ann, bob):
    table = ann.open(deals=[DEAL], fill_with="club", clock_seconds=1)
    paused = wait_for(ann, table, lambda view: view["status"] == "paused")
    assert [event.get("by") for event in ann.events(table)].count("clock") == 3
    assert ann.view(table, until="turn", wait=30) == paused
    assert (paused["legal_actions"], paused["hand"]["deadline"]) == ([], None)
    refused(ann.act(table, PASS), 409, "table_paused")
    refused(bob.post(path(table, "resume")), 403, "not_seated")
    eventually(lambda: ok(ann.get("/v1/me/events"))["events"][-1]["type"] == "paused")

    assert ok(ann.post(path(table, "resume")))["status"] == "playing"
    refused(ann.post(path(table, "resume")), 409, "table_not_paused")


@pytest.mark.slow
def test_a_paused_hand_can_be_cut_short_and_still_replayed(ann, bob):
    seats, rules = [{"kind": "open"}], {"preset": "three_handed"}
    table = ann.open(seats=seats, fill_with="club", clock_seconds=1, rules=rules)
    ok(bob.sit(table), 201)
    wait_for(ann, table, lambda view: view["status"] == "paused")
    view = ok(ann.post(path(table, "end"), {"cut_short": True}))
    assert (view["status"], [seat["score"] for seat in view["seats"]]) == ("finished", [0, 0, 0])

    record = ok(ann.get(path(table, "hands", 1)))
    verdict = ok(ann.post("/v1/replays", record))
    assert (record["result"], verdict["legal"], verdict["finished"]) == (None, True, False)
    assert (verdict["proof"]["status"], verdict["signature"]["status"]) == ("holds", "valid")
    assert ok(ann.get(path(table, "hands")))["hands"][0]["kind"] == "void"
    assert ok(ann.get(path(table, "hands", 1, "replay")))["step"] == len(record["actions"])


@pytest.mark.slow
def test_a_host_alone_with_bots_cannot_erase_a_hand_by_timing_out(ann):
    table = ann.open(deals=[DEAL] * 2, fill_with="club", clock_seconds=1)
    wait_for(ann, table, lambda view: view["status"] == "paused")
    assert ok(ann.post(path(table, "end"), {"cut_short": True}))["ending"]
    view = finished(ann, table)
    [row] = ok(ann.get(path(table, "hands")))["hands"]
    assert (row["kind"], view["you"], view["hands_played"]) == ("picked", 0, 1)
    assert row["payments"][0] == view["seats"][0]["score"] != 0


def test_a_bot_on_lead_leaves_the_window_open_for_a_person_to_crack(ann, bob):
    seats = [{"kind": "bot"}, {"kind": "bot"}, {"kind": "bot"}, {"kind": "bot"}, {"kind": "me"}]
    table = ann.open(rules=WINDOW, deals=[DEAL], seats=seats, pace_ms=0, crack_window_ms=60_000)
    view = ann.view(table, until="action", wait=30)
    assert (view["hand"]["window"], view["hand"]["turn"]) == (True, 0)
    assert ok(ann.act(table, {"type": "crack"}))["hand"]["cracker"] == 4


def test_a_person_on_lead_may_shut_the_window_at_once(url):
    table, people = full_table(url, rules=WINDOW, deals=[DEAL])
    for action in [*CALL_AND_BURY, play("QC")]:
        ok(people[0].act(table, action))
    refused(people[2].act(table, {"type": "crack"}), 409, "wrong_phase")


def test_a_least_time_for_the_window_holds_the_lead_back(url):
    table, people = full_table(url, rules=WINDOW, deals=[DEAL], crack_window_ms=300)
    held = [ok(people[0].act(table, action)) for action in CALL_AND_BURY][-1]
    assert (held["hand"]["turn"], held["legal_actions"]) == (None, [])
    assert play("QC") in people[0].turn(table)["legal_actions"]
    assert when(people[0].events(table)[-1]["at"]) >= when(held["lead_held_until"])
