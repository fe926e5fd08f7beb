"""A hand entered with all its cards."""

import json

import msgspec

from sheepshead.records.referee import referee
from sheepshead_service.api.spec.samples import BEGUN, NOTATION
from tests.support.real_cards import RealTable
from tests.support.records import records_of_every_kind

RULES = {"preset": "called_ace", "crack": "off"}


def test_a_typed_hand_is_scored_and_has_a_replay(host):
    table = RealTable(host, rules=RULES)
    row = table.enter(notation=NOTATION)
    assert (
        row["payments"]
        == host.app.test_client().post("/v1/replays", data=NOTATION).json["result"]["payments"]
    )
    assert row["replay_url"] == f"/tables/{table.id}/hands/1"
    replay = host.get(f"{table.path}/hands/1/frames")
    assert (replay["verdict"]["legal"], replay["record"]["names"][1]) == (True, "Bob")
    assert replay["record"]["result"]["payments"] == row["payments"]


def test_only_whole_hands_have_records(host):
    table = RealTable(host, rules=RULES)
    table.win()
    assert table.refusal("hands/1", "GET")[:2] == (404, "no_record")
    table.correct(1, notation=NOTATION)
    table.win()
    lines = host.ask("GET", f"{table.path}/records").text.splitlines()
    assert [json.loads(line)["number"] for line in lines] == [1]
    assert table.correct(1, picker=0, outcome="won")["replay_url"] == ""


def test_a_record_of_the_five_who_played_fits_a_table_of_six(host):
    table = RealTable(host, rules=RULES)
    table.join("Flo", left_of=2)
    table.leave(4)
    table.join("Ed", left_of=3)
    assert "the order is Ann, Bob, Cy, Flo, Di" in table.refusal("hands", notation=NOTATION)[2]
    table.leave(5)
    table.join("Flo", left_of=4)
    row = table.enter(notation=NOTATION, dealer=5)
    assert (row["picker"], row["payments"][5], sum(map(abs, row["payments"])) > 0) == (1, 0, True)
    assert host.get(f"{table.path}/hands/1/frames")["verdict"]["legal"]


def test_a_record_that_does_not_hold_here_says_why(host):
    table = RealTable(host, rules=RULES)
    assert "stops before the end" in table.refusal("hands", record=BEGUN)[2]
    assert "that 5 played, and here 4" in RealTable(host, 4).refusal("hands", notation=NOTATION)[2]
    _, code, detail = RealTable(host).refusal("hands", notation=NOTATION)
    assert (code, "Bob" in detail) == ("illegal_record", True)
    assert "the record's dealer is Ed" in table.refusal("hands", record=BEGUN, dealer=0)[2]
    assert table.refusal("hands", notation="Ann picks QX")[0] == 422
    assert "entered whole has no picker" in table.refusal("hands", record=BEGUN, picker=1)[2]


def test_any_record_pays_as_the_referee_says(host):
    records = [each for each in records_of_every_kind(60) if not each.doublers]
    assert len(records) > 20
    for record in records:
        told = json.loads(msgspec.json.encode(record))
        table = RealTable(host, record.rules.players, rules=told["rules"], dealer=record.dealer)
        paid = list(referee(record).result.payments)
        assert table.enter(record=told | {"names": None})["payments"] == paid
        assert host.get(f"{table.path}/hands/1/frames")["verdict"]["result"]["payments"] == paid
