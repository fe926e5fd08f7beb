"""The deal, who sits out and the doublers follow by themselves, as people come and go."""

from sheepshead.table.real_cards.limits import MAX_GUESTS
from tests.support.real_cards import RealTable


def test_the_deal_goes_round_and_the_dealer_of_six_sits_out(host):
    table = RealTable(host, 6, dealer=4)
    assert table.next["playing"] == [5, 0, 1, 2, 3]
    refusal = table.refusal("hands", picker=4, outcome="won")
    assert refusal == (409, "sitting_out", "Ed dealt, so Ed sat this hand out.")
    rows = [table.win() for _ in range(3)]
    assert [row["dealer"] for row in rows] == [4, 5, 0]
    assert [row["payments"][row["dealer"]] for row in rows] == [0, 0, 0]
    assert [each["hands_played"] for each in table.sheet["players"]] == [2, 3, 3, 3, 2, 2]


def test_someone_else_may_deal_and_it_goes_on_from_them(table):
    assert table.enter(picker=0, outcome="won", dealer=1)["dealer"] == 1
    assert table.next["dealer"] == 2


def test_doublers_are_dealt_again_and_fall_on_the_next_picked_hands(host):
    for doublers, multipliers in (("multiply", [4, 1, 1]), ("queue", [2, 2, 1])):
        table = RealTable(host, rules={"no_pick": "doubler", "doublers": doublers})
        table.enter(kind="doubler")
        table.enter(kind="doubler")
        assert (table.next["dealer"], table.view["hands_played"]) == (4, 0)
        assert [table.win()["multiplier"] for _ in range(3)] == multipliers


def test_after_ten_doublers_somebody_must_pick_and_a_misdeal_changes_nothing(host):
    table = RealTable(host, rules={"no_pick": "doubler", "misdeal": "no_points_or_trump"})
    for kind in ["doubler"] * 9 + ["misdeal", "doubler", "misdeal"]:
        table.enter(kind=kind)
    assert (table.next["all_pass"], table.next["doublers"], table.next["dealer"]) == ([], 10, 4)
    assert table.refusal("hands", kind="doubler")[1] == "must_pick"
    assert table.win()["multiplier"] == 1024


def test_at_dealers_choice_a_leaster_uses_the_doublers_up(host):
    table = RealTable(host, rules={"no_pick": "dealers_choice"})
    assert table.next["all_pass"] == ["leaster", "doubler"]
    table.enter(kind="doubler")
    assert table.enter(kind="leaster", seat=0)["payments"] == [8, -2, -2, -2, -2]
    assert table.next["doublers"] == 0


def test_a_tied_leaster_uses_up_a_doubler_that_a_correction_puts_before_it(host):
    table = RealTable(host, rules={"no_pick": "dealers_choice"})
    table.enter(kind="doubler")
    table.enter(kind="leaster", seat=None)
    assert table.next["doublers"] == 0
    table.win()
    table.enter(kind="leaster", seat=None)
    table.correct(3, kind="doubler")
    assert table.next["doublers"] == 0


def test_a_newcomer_gets_a_column_and_the_deal_in_their_turn(table):
    table.win()
    table.join("Flo", left_of=4)
    assert (table.next["dealer"], table.next["playing"]) == (5, [0, 1, 2, 3, 4])
    table.join("Gus", left_of=1)
    assert (table.next["present"], table.next["playing"]) == (
        [0, 1, 6, 2, 3, 4, 5],
        [0, 1, 6, 2, 3],
    )
    row = table.enter(picker=6, partner=0, outcome="won", cracker=2)
    assert (row["payments"], row["cracker"]) == ([2, -2, -2, -2, 0, 0, 4], 2)
    assert row["factors"] == [{"name": "crack", "times": 2, "seat": 2}]
    assert table.sheet["hands"][0]["payments"] == [8, -2, -2, -2, -2, 0, 0]
    assert table.refusal("seats", name="Hy")[1] == "table_full"


def test_one_who_leaves_keeps_their_score_and_comes_back_to_it(table):
    table.win()
    table.leave(0)
    assert (table.next["dealer"], table.view["rules"]["partner"]) == (1, "none")
    assert table.refusal("hands", picker=0, outcome="won")[2].startswith("Ann was not at the table")
    assert table.win()["payments"] == [0, -1, 3, -1, -1]
    table.join("ann")
    assert (table.next["present"], table.scores) == ([0, 1, 2, 3, 4], [8, -3, 1, -3, -3])
    assert table.refusal("seats", name="Ann")[1] == "already_seated"


def test_three_who_grow_to_five_get_a_partner(host):
    for rules in ({}, {"preset": "three_handed"}):
        table = RealTable(host, 3, rules=rules)
        assert (table.view["rules"]["players"], table.view["rules"]["partner"]) == (3, "none")
        table.join("Di")
        assert table.join("Ed")["rules"]["partner"] == "jack_of_diamonds"


def test_two_cannot_play_and_an_empty_table_can_fill_again(host):
    table = RealTable(host, 3)
    table.leave(0)
    assert table.refusal("hands", picker=1, outcome="won")[1] == "too_few_players"
    table.leave(1)
    table.leave(2)
    assert (table.next["dealer"], table.next["playing"]) == (None, [])
    for name in ("Di", "Ed", "Flo"):
        table.join(name)
    assert table.win()["payments"] == [0, 0, 0, -1, 2, -1]


def test_a_sheet_has_only_so_many_columns(table):
    for seat in range(5, MAX_GUESTS):
        table.join(f"Guest {seat}")
        table.leave(seat)
    assert "room for 24" in table.refusal("seats", name="Zed")[2]


def test_a_mended_name_shows_on_earlier_hands(table):
    table.win()
    assert table.host.ask("PATCH", f"{table.path}/seats/0", {"name": "Anne"}).status_code == 200
    assert table.sheet["hands"][0]["explanation"][0] == "Anne picked, alone."
    assert table.refusal("seats/0", "PATCH", name="BOB")[1] == "already_seated"
