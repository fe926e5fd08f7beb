"""A hand entered as its outcome."""

import json

import msgspec
import pytest

from sheepshead.records.reading import read_record
from sheepshead.records.referee import referee
from tests.support.conformance import cases, needs_cases
from tests.support.real_cards import RealTable, guests, outcome_of
from tests.support.records import records_of_every_kind


def test_a_hand_is_paid_and_explained_by_name(table):
    row = table.enter(picker=1, partner=3, picking_points=76, cracker=4, blitzes=["crack"])
    assert row["payments"] == row["totals"] == table.scores == [-4, 8, -4, 4, -4]
    assert row["explanation"] == [
        "Bob picked, with Di as partner.",
        "The picking side took 76 points, and wins: the stake is 1.",
        "Ed cracked with a blitz: ×4.",
        "Each defender pays 4, and the picker collects 8 and the partner 4.",
    ]
    assert (row["number"], row["dealer"], row["replay_url"]) == (1, 4, "")
    assert table.sheet["hands"] == [row]


@pytest.mark.parametrize(
    ("said", "picker_gets"),
    [
        ({"picking_points": 120}, 4),
        ({"picking_points": 91}, 4),
        ({"picking_points": 90}, 2),
        ({"picking_points": 61}, 2),
        ({"picking_points": 60}, -2),
        ({"picking_points": 31}, -2),
        ({"picking_points": 30}, -4),
        ({"picking_points": 0}, -4),
        ({"outcome": "won_schwarz"}, 6),
        ({"outcome": "lost_schwarz", "picking_points": 22}, -6),
        ({"outcome": "lost_schneider"}, -4),
    ],
)
def test_points_alone_never_mean_schwarz(table, said, picker_gets):
    assert table.enter(picker=0, partner=1, **said)["payments"][0] == picker_gets


@pytest.mark.parametrize(
    ("no_pick", "said", "paid", "words"),
    [
        ("leaster", {"seat": 2}, [-1, -1, 4, -1, -1], "Cy wins the leaster."),
        ("leaster", {"seat": None}, [0] * 5, "The leaster is tied, so nobody pays."),
        ("moster", {"seat": 2}, [1, 1, -4, 1, 1], "Cy loses the moster."),
        ("moster", {"seat": 2, "outcome": "won"}, [-1, -1, 4, -1, -1], "Cy took every trick"),
        ("schwanzer", {"seat": 0}, [-4, 1, 1, 1, 1], "Ann loses the schwanzer."),
        ("doubler", {}, [0] * 5, "All passed"),
    ],
)
def test_when_all_pass(host, no_pick, said, paid, words):
    row = RealTable(host, rules={"no_pick": no_pick}).enter(kind=no_pick, **said)
    assert (row["kind"], row["payments"]) == (no_pick, paid)
    assert row["explanation"][0].startswith(words)


WON = {"picker": 1, "partner": 3, "outcome": "won"}


@pytest.mark.parametrize(
    ("rules", "said", "code", "words"),
    [
        ({}, WON | {"cracker": 0}, "cannot_crack", "Ann passed"),
        ({}, WON | {"cracker": 3}, "cannot_crack", "Di is the partner"),
        ({}, WON | {"cracker": 1}, "cannot_crack", "not the picker"),
        ({"crack": "off"}, WON | {"cracker": 2}, "cannot_crack", "without cracks"),
        ({}, WON | {"recracker": 1}, "cannot_recrack", "Nobody has cracked"),
        ({}, WON | {"cracker": 2, "recracker": 4}, "cannot_recrack", "picker or the partner"),
        ({}, WON | {"partner": 0, "cracker": 2, "recracker": 0}, "cannot_recrack", "Ann passed"),
        ({}, WON | {"blitzes": ["crack"]}, "cannot_blitz", "Nobody cracked"),
        ({"blitz": False}, WON | {"blitzes": ["pick"]}, "cannot_blitz", "without blitzes"),
        (
            {},
            WON | {"cracker": 2, "recracker": 1, "blitzes": ["pick", "recrack"]},
            "cannot_blitz",
            "one blitz",
        ),
        (
            {"blitz_recrack": "partner_only"},
            WON | {"cracker": 2, "recracker": 1, "blitzes": ["recrack"]},
            "cannot_blitz",
            "only the partner",
        ),
        (
            {"blitz_cards": ["three_jacks", "red_jacks"]},
            WON | {"cracker": 2, "blitzes": ["pick", "crack"]},
            "cannot_blitz",
            "One deck",
        ),
        ({}, WON | {"partner": 1}, "cannot_call", "alone"),
        ({"partner": "none"}, WON, "cannot_call", "no partner"),
        ({}, {"kind": "doubler"}, "not_in_rules", "plays a leaster"),
        ({}, {"kind": "misdeal"}, "not_in_rules", "no misdeal"),
        ({"no_pick": "schwanzer"}, {"kind": "schwanzer", "seat": None}, "not_in_rules", "no ties"),
        ({"no_pick": "forced_pick"}, {"kind": "leaster", "seat": 0}, "must_pick", "must pick"),
    ],
)
def test_what_the_rules_forbid_is_refused_with_the_reason(host, rules, said, code, words):
    status, given, detail = RealTable(host, rules=rules).refusal("hands", **said)
    assert (status, given) == (409, code)
    assert words in detail


@pytest.mark.parametrize(
    ("said", "words"),
    [
        ({}, "who picked"),
        ({"picker": 1}, "points, or the outcome"),
        (WON | {"picking_points": 45}, "With 45 points the picking side cannot have won"),
        ({"picker": 1, "outcome": "won_schwarz", "picking_points": 116}, "won with schwarz"),
        ({"picker": 1, "outcome": "lost_schwarz", "picking_points": 23}, "lost with schwarz"),
        (WON | {"seat": 2}, "A picked hand has no seat"),
        (WON | {"blitzes": ["pick", "pick"]}, "once"),
        ({"kind": "leaster"}, "null for a tie"),
        ({"kind": "leaster", "seat": 1, "cracker": 2}, "has no cracker"),
        ({"kind": "leaster", "seat": 1, "outcome": "lost"}, "has won"),
        ({"kind": "doubler", "seat": 0}, "has no seat"),
        ({"kind": "void"}, "not allowed"),
    ],
)
def test_an_entry_that_makes_no_sense_names_the_cause(table, said, words):
    status, _, detail = table.refusal("hands", **said)
    assert status == 422
    assert words in detail


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"seats": guests(2)}, "3 to 7"),
        ({"seats": [*guests(4), {"kind": "bot"}]}, "3 to 7"),
        ({"seats": [*guests(4), {"kind": "guest", "name": " aNN"}]}, "Two players are called"),
        ({"seats": guests(5), "rules": {"players": 6}}, "the rules have 6"),
        ({"seats": guests(5), "rules": {"preset": "four_handed"}}, "the rules have 4"),
        ({"seats": guests(5), "dealer": 5}, "0 to 4"),
        ({"seats": guests(5), "public": True}, "not for a table with real cards"),
        ({"seats": guests(5), "cards": "virtual"}, '"cards": "real"'),
    ],
)
def test_a_table_that_cannot_be_made_says_why(host, settings, words):
    reply = host.ask("POST", "/v1/tables", {"cards": "real"} | settings)
    assert reply.status_code == 422
    assert words in reply.json["detail"]


def test_neither_kind_of_table_takes_the_others_moves(host, table):
    table.win()
    for part, body in {
        "actions": {"type": "pass"},
        "seats": {},
        "entropy": {"entropy": "dice"},
        "hints": {},
        "join-code": {},
        "rematch": {},
        "hands/1/disputes": {"reason": "Hm."},
    }.items():
        assert table.refusal(part, **body)[:2] == (409, "real_cards"), part
    virtual = f"/v1/tables/{host.post('/v1/tables')['id']}"
    for part, body in {"hands": WON, "seats": {"name": "Flo"}, "scorekeeper-key": {}}.items():
        assert host.ask("POST", f"{virtual}/{part}", body).json["code"] == "virtual_cards"


def entered_as_outcome(host, record):
    """What the hand pays at a table that has had its doublers, and what its record pays."""
    told, result = msgspec.to_builtins(record), msgspec.to_builtins(referee(record).result)
    table = RealTable(host, record.rules.players, rules=told["rules"], dealer=record.dealer)
    for _ in range(record.doublers):
        table.enter(kind="doubler")
    row = table.enter(**outcome_of(told, result))
    return (row["payments"], row["multiplier"]), (list(result["payments"]), result["multiplier"])


def is_picked(record):
    result = referee(record).result
    return result is not None and result.kind == "picked"


def test_an_outcome_pays_what_its_record_does(host):
    records = [each for each in records_of_every_kind(150) if is_picked(each) and not each.doublers]
    assert len(records) > 30
    for record in records:
        entered, played = entered_as_outcome(host, record)
        assert entered == played, record


@needs_cases
@pytest.mark.slow
def test_every_picked_hand_with_a_known_answer_pays_the_same_as_an_outcome(host):
    legal = (case for case in cases() if case["expect"].get("legal"))
    records = filter(is_picked, (read_record(json.dumps(case["record"])) for case in legal))
    pairs = [entered_as_outcome(host, record) for record in records]
    print(f"{len(pairs)} picked hands")
    assert pairs
    assert [pair for pair in pairs if pair[0] != pair[1]] == []
