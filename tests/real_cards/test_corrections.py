"""Corrections, and a table's totals."""

import random

import pytest

from sheepshead.table.real_cards.limits import MAX_CHANGES
from sheepshead_service.data.auditing import audit
from tests.support.real_cards import RealTable
from tests.support.stored import faults_of


def test_a_correction_is_a_new_event_that_shows_on_the_sheet(table):
    wrong = table.enter(picker=1, partner=3, picking_points=76)
    table.enter(kind="leaster", seat=2)
    row = table.correct(1, picker=1, partner=3, picking_points=56, reason="=Recounted")
    [made] = row["corrections"]
    assert (made["payments"], made["explanation"]) == (wrong["payments"], wrong["explanation"])
    assert (made["reason"], made["by_host"]) == ("=Recounted", True)
    assert table.scores == table.sheet["hands"][1]["totals"] == [0, -3, 5, -2, 0]
    assert table.view["seats"][1]["picks_won"] == 0
    events = table.host.get(f"{table.path}/events")["events"]
    assert [each["type"] for each in events[1:]] == [*["hand_entered"] * 2, "hand_corrected"]
    assert "corrected,'=Recounted," in table.host.ask("GET", f"{table.path}/hands.csv").text


def test_a_rows_entry_sent_back_changes_nothing(table):
    row = table.enter(picker=1, partner=3, picking_points=76, cracker=2, blitzes=["pick"])
    assert table.correct(1, **row["entry"]) == row
    row = table.enter(kind="leaster", seat=3)
    assert table.correct(2, **row["entry"]) == row


def test_later_hands_are_paid_again_when_their_doublers_change(host):
    table = RealTable(host, rules={"no_pick": "doubler"})
    table.win()
    table.enter(picker=2, partner=3, outcome="won")
    table.correct(1, kind="doubler")
    second = table.sheet["hands"][1]
    assert (second["dealer"], second["payments"]) == (0, [-2, -2, 4, 2, -2])
    assert second["corrections"][0]["reason"] == "The correction of hand 1 changed its doublers."
    assert (table.view["hands_played"], table.next["doublers"]) == (1, 0)
    table.correct(2, kind="void")
    assert (table.scores, table.next["doublers"]) == ([0] * 5, 1)


def test_a_correction_cannot_make_eleven_doublers_in_a_row(host):
    table = RealTable(host, rules={"no_pick": "doubler"})
    table.win()
    for _ in range(10):
        table.enter(kind="doubler")
    assert "hand 11" in table.refusal("hands/1/corrections", kind="doubler")[2]


def test_struck_hands_give_the_deal_back(table):
    for _ in range(3):
        table.win()
    assert table.correct(3, kind="void")["kind"] == "void"
    assert table.next["dealer"] == 1
    table.correct(2, kind="void")
    assert (table.next["dealer"], table.next["next_hand"]) == (0, 4)


def test_a_correction_is_judged_with_those_who_were_there(table):
    table.win()
    table.leave(1)
    table.join("Flo")
    assert table.correct(1, picker=1, outcome="won")["payments"] == [-2, 8, -2, -2, -2, 0]
    assert table.refusal("hands/1/corrections", picker=5, outcome="won")[1] == "sitting_out"
    assert table.refusal("hands/2/corrections", kind="void")[:2] == (404, "no_such_hand")


def test_a_finished_table_can_make_up_a_struck_hand_and_no_more(host):
    table = RealTable(host, hand_count=2)
    table.win()
    table.win()
    assert (table.view["status"], table.next["next_hand"]) == ("finished", None)
    assert table.refusal("hands", picker=0, outcome="won")[1] == "table_finished"
    table.correct(2, kind="void")
    table.enter(picker=3, outcome="won_schneider")
    assert (table.view["winners"], table.next["next_hand"]) == ([3], None)


def test_a_table_that_the_host_ended_takes_only_corrections(table):
    table.win()
    assert table.host.post(f"{table.path}/end")["status"] == "finished"
    assert table.refusal("hands", picker=0, outcome="won")[1] == "table_finished"
    assert table.correct(1, picker=0, outcome="lost")["payments"][0] == -8


def test_totals_must_sum_to_zero_and_then_replace_the_hands(host):
    table = RealTable(host, 6, hand_count=24)
    table.win()
    status, _, detail = table.refusal("totals", scores=[5, -1, -1, -1, 0, 0])
    assert (status, "these sum to +2" in detail) == (422, True)
    assert "each of the 6" in table.refusal("totals", scores=[1, -1, 0])[2]
    view = host.post(f"{table.path}/totals", scores=[-3, 3, 3, -1, -1, -1], picks_won=[0, 1, 2] * 2)
    assert (view["status"], view["winners"], table.scores[0]) == ("finished", [2], -3)
    assert [each["hands_played"] for each in table.sheet["players"]] == [20] * 6
    assert table.refusal("hands/1/corrections", kind="void")[1] == "totals_entered"
    host.post(f"{table.path}/totals", scores=[3, -3, 0, 0, 0, 0], reason="Misread.")
    assert [each["reason"] for each in table.next["totals"]] == [None, "Misread."]
    heading, *_, last = host.ask("GET", f"{table.path}/hands.csv").text.splitlines()
    assert (
        dict(zip(heading.split(","), last.split(","), strict=True))["Total: Bob (seat 1)"] == "-3"
    )


def test_changes_are_limited_and_new_hands_are_not_held_up(table):
    for _ in range(MAX_CHANGES):
        table.host.post(f"{table.path}/scorekeeper-key")
    table.win()
    assert table.refusal("hands/1/corrections", kind="void")[1] == "too_many_changes"


def test_a_corrected_sheet_is_the_one_that_was_right_from_the_start(host):
    rng = random.Random(3)

    def any_hand():
        picker, partner = rng.sample(range(5), 2)
        picked = {"picker": picker, "partner": partner, "picking_points": rng.randrange(121)}
        leaster = {"kind": "leaster", "seat": rng.choice([picker, None])}
        return rng.choice([picked, leaster, {"kind": "doubler"}])

    for doublers in ("multiply", "queue"):
        rules = {"no_pick": "dealers_choice", "doublers": doublers}
        mended, right = RealTable(host, rules=rules), RealTable(host, rules=rules)
        hands = [any_hand() for _ in range(25)]
        for hand in hands:
            mended.enter(**any_hand())
            right.enter(**hand)
        for index in rng.sample(range(25), 25):
            mended.correct(index + 1, **hands[index])
        sheets = [[row["totals"] for row in each.sheet["hands"]] for each in (mended, right)]
        assert sheets[0] == sheets[1]
        assert mended.sheet["players"] == right.sheet["players"]
        assert mended.view["doublers_due"] == right.view["doublers_due"]


def test_a_hand_is_paid_among_those_who_were_present_for_it(table):
    table.leave(4)
    row = table.enter(picker=0, outcome="won", present=[4, 3, 2, 1, 0])
    assert (row["present"], row["dealer"]) == ([0, 1, 2, 3, 4], 4)
    assert (row["payments"], table.next["present"]) == ([8, -2, -2, -2, -2], [0, 1, 2, 3])
    row = table.enter(picker=1, outcome="won")
    assert (row["present"], row["payments"]) == ([0, 1, 2, 3], [-1, 3, -1, -1, 0])

    row = table.correct(2, picker=1, partner=4, outcome="won", present=[0, 1, 2, 3, 4])
    assert row["payments"] == [-1, 2, -1, -1, 1]
    assert table.correct(2, picker=1, partner=4, outcome="lost")["present"] == [0, 1, 2, 3, 4]
    assert faults_of(audit, table.host.service) == []


@pytest.mark.parametrize(
    ("present", "code"),
    [
        ([0, 1], "invalid_request"),
        ([0, 1, 1], "invalid_request"),
        ([0, 1, 9], "no_such_seat"),
        ([1, 2, 3], "sitting_out"),
    ],
)
def test_those_present_must_be_a_table_with_the_picker_at_it(table, present, code):
    table.win()
    for part in ("hands", "hands/1/corrections"):
        assert table.refusal(part, picker=0, outcome="won", present=present)[1] == code


def test_a_hand_that_paid_nothing_gets_no_note_of_other_doublers(host):
    table = RealTable(host, rules={"no_pick": "doubler"})
    table.win()
    table.enter(kind="doubler")
    table.win()
    table.correct(1, kind="doubler")
    assert [len(row["corrections"]) for row in table.sheet["hands"]] == [1, 0, 1]


def test_totals_can_be_held_to_the_sheet_that_the_host_saw(table):
    seen, scores = table.view["version"], [4, -1, -1, -1, -1]
    table.win()
    assert table.refusal(f"totals?version={seen}", scores=scores)[1] == "stale_version"
    table.host.post(f"{table.path}/totals?version={seen + 1}", scores=scores)
    assert table.scores == scores


def test_other_players_for_an_old_hand_sit_as_they_did_then(host):
    table = RealTable(host, 7)
    table.enter(picker=0, outcome="won")
    table.leave(3)
    table.join(table.view["seats"][3]["name"], left_of=6)
    for present in ([0, 1, 2, 3, 4, 6], [0, 1, 2, 3, 4, 5, 6]):
        assert table.correct(1, picker=0, outcome="won", present=present)["present"] == present
    assert faults_of(audit, host.service) == []
