import json

import pytest

from sheepshead import read_record, referee
from sheepshead.rules import PRESETS
from tests.support.conformance import answers, cases, expected, needs_cases
from tests.support.lesson import BURY, DEAL, DECLINE, PICK, play, play_first_choices
from tests.support.players import Player, finished, full_table, ok, path, refused, wait_for

OPENING = [
    (0, PICK),
    (0, BURY),
    (1, DECLINE),
    (2, {"type": "crack"}),
    *[(3, DECLINE), (4, DECLINE), (0, DECLINE), (1, {"type": "recrack"})],
    (0, play("QC")),
]


@pytest.fixture(scope="module")
def hand(url):
    """A hand with a sealed recrack by the partner and a refused play, and every view of it."""
    table, people = full_table(url, deals=[DEAL])
    views = [[person.view(table) for person in people]]
    for seat, action in OPENING:
        ok(people[seat].act(table, action))
        views.append([person.view(table) for person in people])
    refused(people[1].act(table, play("TC")), 409, "must_follow_suit")
    assert [person.view(table) for person in people] == views[-1]
    for route in ("1", "2", "1/replay", "1/frames", "1/review"):
        refused(people[0].get(path(table, "hands", route)), 409, "hand_not_settled")
    play_first_choices(table, people)
    finished(people[0], table)
    return table, views


def replay(viewer, table, **query):
    return ok(viewer.get(path(table, "hands", 1, "replay"), **query))


def test_a_replay_is_exactly_what_each_seat_saw(hand, ann):
    table, views = hand
    for step, seen in enumerate(views):
        for seat, view in enumerate(seen):
            frame = replay(ann, table, step=step, seat=seat)
            assert (frame["hand"], frame["legal_actions"]) == (view["hand"], view["legal_actions"])


def test_a_seats_replay_holds_no_card_or_answer_that_it_had_not_seen(hand, ann):
    for step in range(len(OPENING)):
        frame = replay(ann, hand[0], step=step, seat=4)
        seen = {card for cards in [*DEAL["hands"], DEAL["blind"]] for card in cards}
        seen = {card for card in seen if f'"{card}"' in json.dumps(frame)}
        assert seen - {"JD"} == set(DEAL["hands"][4])
        assert frame["result"] is None
    assert frame["last_action"] == frame["last_action"] | {"seat": 1, "action": None}
    assert (frame["hand"]["recracked"], frame["hand"]["recracker"]) == (True, None)


def test_with_all_cards_open_the_sealed_recracker_is_named(hand, ann):
    frame = replay(ann, hand[0], step=8)
    assert (frame["hand"]["recracker"], frame["hand"]["bury"]) == (1, ["KH", "7H"])
    assert frame["last_action"]["by"] == "person"
    assert set(frame["hand"]["hands"][3]) == set(DEAL["hands"][3])
    assert "The partner recracked: ×2." in frame["result"]["explanation"]
    assert replay(ann, hand[0], seat=4)["hand"]["recracker"] == 1


def test_a_refused_attempt_is_shown_at_its_step(hand, ann):
    (attempt,) = replay(ann, hand[0], step=len(OPENING))["refused"]
    assert (attempt["seat"], attempt["action"]) == (1, play("TC"))
    assert "TC does not follow suit" in attempt["detail"]
    assert replay(ann, hand[0], step=len(OPENING), seat=2)["refused"] == []


def test_refused_attempts_are_capped_for_each_seat(ann):
    table = ann.open(deals=[DEAL], fill_with="club")
    for _ in range(25):
        refused(ann.act(table, play("QC")), 409, "wrong_phase")
    ann.play_out(table)
    assert len(replay(ann, table, step=0)["refused"]) == 20


def test_what_is_not_in_a_hand_is_404(hand, ann):
    refused(ann.get(path(hand[0], "hands", 2)), 404, "no_such_hand")
    refused(ann.get(path(hand[0], "hands", 1, "replay"), step=99), 404, "no_such_step")
    refused(ann.get(path(hand[0], "hands", 1, "replay"), seat=5), 404, "no_such_seat")


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules", [*({"preset": preset} for preset in PRESETS), {"no_pick": "doubler"}], ids=str
)
def test_every_hand_of_a_session_exports_and_verifies_in_both_forms(ann, rules):
    table = finished(ann, ann.open(rules=rules, seats=[], fill_with="club", hand_count=8))
    for row in ok(ann.get(path(table, "hands")))["hands"]:
        as_json, as_text = (
            ann.get(path(table, "hands", row["number"]), format=form) for form in ("json", "text")
        )
        record = read_record(as_json.content)
        assert read_record(as_text.content) == record
        verdict = referee(record)
        assert (verdict.legal, verdict.proof.status) == (True, "holds")
        assert list(verdict.result.payments) == row["payments"]
        assert {action.by for action in record.actions} == {"bot"}
    assert ok(ann.http.post("/v1/replays", content=as_text.text.encode("utf-16")))["legal"]
    assert ok(ann.post("/v1/replays", as_text.text))["legal"]  # as one JSON string
    refused(ann.post("/v1/replays", "No record."), 422, "invalid_request")


def test_the_referee_locates_a_fault_and_refuses_what_is_no_record(hand, ann, spectator):
    record = ok(ann.get(path(hand[0], "hands", 1)))
    record["actions"][len(OPENING)]["card"] = "TC"
    fault = ok(spectator.post("/v1/replays", json=record))["fault"]
    assert (fault["step"], fault["seat"], fault["code"]) == (len(OPENING), 1, "must_follow_suit")
    frames = ok(spectator.post("/v1/replays/frames", json=record))["frames"]
    assert len(frames) == len(OPENING) + 1
    refused(spectator.post("/v1/replays/review", json=record), 409, "illegal_record")

    record["blind"][0] = "QC"
    twice = refused(spectator.post("/v1/replays", json=record), 422, "invalid_request")
    assert "QC is dealt twice" in twice["detail"]
    refused(spectator.post("/v1/replays", content=b'{"dealer": 4,'), 400, "not_json")
    refused(spectator.post("/v1/replays", content=b" " * 200_000), 413, "body_too_large")


@needs_cases
@pytest.mark.slow
def test_every_hand_with_a_known_answer_gets_its_verdict(spectator):
    for case in cases():
        verdict = ok(spectator.post("/v1/replays", json=case["record"]))
        assert answers(verdict, case["expect"]) == expected(case), case["name"]


@needs_cases
@pytest.mark.slow
def test_hands_with_known_answers_come_out_the_same_at_live_tables(url):
    people = [Player(url) for _ in range(7)]
    whole = [
        case for case in cases() if "choices" in case["expect"] or case["source"] != "reference"
    ]
    for case in [case for case in whole if not case["record"].get("doublers")][::20]:
        record = case["record"]
        deal = {key: record[key] for key in ("dealer", "hands", "blind")}
        table = people[0].open(rules=record["rules"], deals=[deal])
        for person in people[1 : len(record["hands"])]:
            ok(person.sit(table), 201)
        for written in record["actions"]:
            action = {key: value for key, value in written.items() if key != "seat"}
            ok(people[written["seat"]].act(table, action))
        result = wait_for(people[0], table, lambda view: view["last_hand"])["last_hand"]["result"]
        assert result == result | case["expect"]["result"], case["name"]
