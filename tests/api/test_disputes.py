import pytest

from tests.support.lesson import DEAL, PICK
from tests.support.players import ok, path, refused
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
    assert audit["holds"]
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
