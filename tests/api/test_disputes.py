import pytest

from sheepshead.records.reading import read_record
from tests.support.lesson import DEAL, PASS, PICK
from tests.support.players import Player, ok, path, refused, wait_for
from tests.support.servers import eventually


@pytest.fixture
def table(ann):
    """A finished table at which Ann, the host, picked and won the only hand."""
    strong = [["QC", "QS", "QH", "QD", "JC", "JS"], *DEAL["hands"][1:]]
    strong[2] = ["AD", "AC", *DEAL["hands"][2][2:]]
    strong[3] = ["7H", *DEAL["hands"][3][1:]]
    table = ann.open(deals=[{**DEAL, "hands": strong}], fill_with="club", rules={"crack": "off"})
    view = ok(ann.act(table, PICK))
    view = ok(ann.act(table, {"type": "bury", "cards": ["KH", "7S"]}))
    view = ann.play_out(view)
    assert (view["seats"][0]["score"], view["seats"][0]["picks_won"], view["winners"]) == (
        6,
        1,
        [0],
    )
    return view


def dispute(person, table, key=None):
    return person.post(path(table, "hands", 1, "disputes"), {"reason": "Table talk."}, key)


def rule(person, table, **ruling):
    return person.post(path(table, "disputes", 1, "rulings"), ruling)


def standing(viewer, table):
    view, (row,) = viewer.view(table), ok(viewer.get(path(table, "hands")))["hands"]
    assert row["payments"] == row["totals"] == [seat["score"] for seat in view["seats"]]
    return row["payments"], view["seats"][0]["picks_won"], view["winners"]


def test_a_worker_audits_a_disputed_hand(ann, bob, table):
    raised = ok(dispute(ann, table), 201)
    assert (raised["number"], raised["hand"], raised["name"]) == (1, 1, "Ann")
    audit = eventually(lambda: ok(bob.get(path(table, "disputes")))["disputes"][0]["audit"])
    assert (audit["holds"], audit["signature"]) == (True, "valid")
    assert "All 32 actions are legal" in audit["finding"]


def test_scores_and_picks_won_follow_each_ruling_after_the_table_has_finished(ann, bob, table):
    ok(dispute(ann, table), 201)
    played = standing(bob, table)
    ok(rule(ann, table, ruling="void", reason="A card was shown."), 201)
    assert standing(bob, table) == ([0] * 5, 0, [0, 1, 2, 3, 4])
    ok(rule(ann, table, ruling="adjust", payments=[-4, 1, 1, 2, 0]), 201)
    assert standing(bob, table) == ([-4, 1, 1, 2, 0], 0, [3])
    assert ok(bob.get(path(table, "hands", 1, "replay")))["ruling"]["ruling"] == "adjust"
    assert ok(bob.get(path(table, "hands", 1)))["result"]["payments"] == played[0]
    ok(rule(ann, table, ruling="stand"), 201)
    assert standing(bob, table) == played
    rulings = [event["ruling"] for event in bob.events(table) if event["type"] == "dispute_ruled"]
    assert rulings == ["void", "adjust", "stand"]


def test_only_players_dispute_and_only_the_host_rules(ann, bob, table):
    refused(dispute(bob, table), 403, "not_seated")
    refused(rule(ann, table, ruling="void"), 404, "no_such_dispute")
    ok(dispute(ann, table), 201)
    refused(rule(bob, table, ruling="void"), 403, "not_host")


@pytest.mark.parametrize(
    "ruling",
    [
        {"ruling": "adjust", "payments": [1, 0, 0, 0, 0]},
        {"ruling": "adjust", "payments": [1, -1, 0]},
        {"ruling": "adjust"},
        {"ruling": "void", "payments": [0] * 5},
    ],
)
def test_payments_must_fit_the_seats_and_sum_to_zero(ann, table, ruling):
    ok(dispute(ann, table), 201)
    assert (
        refused(rule(ann, table, **ruling), 422, "invalid_request")["errors"][0]["pointer"]
        == "/payments"
    )


def test_a_retried_dispute_is_the_same_dispute_and_their_number_is_capped(ann, table):
    assert [ok(dispute(ann, table, "k"), 201)["number"] for _ in range(2)] == [1, 1]
    refused(dispute(ann, table), 409, "already_disputed")
    for number in range(1, 10):
        ok(ann.post(path(table, "disputes", number, "rulings"), {"ruling": "stand"}), 201)
        ok(dispute(ann, table), 201)
    ok(ann.post(path(table, "disputes", 10, "rulings"), {"ruling": "stand"}), 201)
    refused(dispute(ann, table), 409, "too_many_disputes")
    assert ok(dispute(ann, table, "k"), 201)["number"] == 1


def test_a_hand_in_play_cannot_be_disputed(ann):
    refused(dispute(ann, ann.open(deals=[DEAL], fill_with="club")), 409, "hand_not_settled")


def news(person, table):
    events = ok(person.get("/v1/me/events"))["events"]
    return [
        (each["type"], each["seat"], each["hand"], each.get("ruling"), each.get("host_played"))
        for each in events
        if each["table_id"] == table["id"] and "dispute" in each
    ]


def listed(person):
    return [
        (each["table_id"], [ruling["ruling"] for ruling in each["dispute"]["rulings"]])
        for each in ok(person.get("/v1/me"))["disputes"]
    ]


@pytest.mark.parametrize("hands", [1, 2], ids=["finished", "live"])
def test_a_host_with_no_seat_can_dispute_and_every_player_hears(url, ann, hands):
    rules = {"players": 3, "no_pick": "schwanzer"}
    table = ann.open(seats=[], rules=rules, hand_count=hands)
    people = [Player(url) for _ in range(3)]
    for person in people:
        ok(person.sit(table), 201)
    for _ in people:
        ok(people[ann.view(table)["hand"]["turn"]].act(table, PASS))
    wait_for(ann, table, lambda view: view["last_hand"])
    if hands == 2:  # to be removed is not to be kept in the dark
        ok(ann.http.delete(path(table, "seats", 2)))

    assert ok(dispute(ann, table), 201)["name"] == "Ann"
    assert [listed(each) for each in (ann, *people)] == [[(table["id"], [])]] * 4
    assert not ok(rule(ann, table, ruling="void"), 201)["rulings"][0]["host_played"]
    for person, seat in zip((ann, *people), (None, 0, 1, 2), strict=True):
        heard = [("disputed", seat, 1, None, None), ("ruled", seat, 1, "void", False)]
        assert news(person, table) == heard
        assert listed(person) == [(table["id"], ["void"])]


def test_a_ruling_by_a_host_who_played_is_marked_wherever_it_shows(ann, bob, table):
    ok(dispute(ann, table), 201)
    shown = [
        ok(rule(ann, table, ruling="void"), 201)["rulings"][0],
        ok(bob.get(path(table, "disputes")))["disputes"][0]["rulings"][0],
        ok(bob.get(path(table, "hands")))["hands"][0]["ruling"],
        ok(bob.get(path(table, "hands", 1)))["rulings"][0],
        ok(bob.get(path(table, "hands", 1, "replay")))["ruling"],
        next(each for each in bob.events(table) if each["type"] == "dispute_ruled"),
        ok(ann.get("/v1/me/events"))["events"][-1],
        ok(ann.get("/v1/me"))["disputes"][0]["dispute"]["rulings"][0],
    ]
    assert [each["host_played"] for each in shown] == [True] * 8
    assert bob.get(path(table, "hands.csv")).text.strip().endswith(",yes")
    assert f"host {ann.id} (played)" in bob.get(path(table, "hands", 1), format="text").text


def test_a_host_who_sat_down_after_the_hand_did_not_play_it(ann, bob):
    table = ann.open(seats=[{"kind": "open"}], fill_with="club", hand_count=2)
    ok(bob.sit(table), 201)
    ok(ann.sit(table, seat=1, next_hand=True), 201)
    while (view := bob.view(table))["hand"]["number"] == 1:
        for action in view["legal_actions"][:1]:
            ok(bob.act(table, action))
    ok(dispute(bob, table), 201)
    assert ann.view(table)["you"] == 1
    assert not ok(rule(ann, table, ruling="void"), 201)["rulings"][0]["host_played"]


def test_a_ruling_on_a_second_dispute_replaces_the_first_and_the_record_has_both(ann, table):
    ok(dispute(ann, table), 201)
    ok(rule(ann, table, ruling="void", reason="x" * 1000), 201)
    ok(dispute(ann, table), 201)
    ok(ann.post(path(table, "disputes", 2, "rulings"), {"ruling": "stand"}), 201)
    disputes = ok(ann.get(path(table, "disputes")))["disputes"]
    assert [each["rulings"][0]["replaced"] for each in disputes] == [True, False]
    for form in ("json", "text"):
        record = ann.get(path(table, "hands", 1), format=form).content
        signature = ok(ann.http.post("/v1/replays", content=record))["signature"]
        assert signature["detail"] == "The hand and its 2 rulings are as the server signed them."
        rulings = read_record(record).rulings
        assert [(each.number, each.dispute, each.ruling, each.reason) for each in rulings] == [
            (1, 1, "void", "x" * 199 + "…"),
            (2, 2, "stand", None),
        ]
