"""Tournaments with real cards, on a real server."""

from collections import Counter

import pytest

from tests.support.players import client, ok, path, refused, wait_for
from tests.support.tournaments import at, enter, enter_all, make, over, read, start, when


def begun(host, entrants, **terms):
    tournament = make(host, cards="real", **{"hand_count": 5, **terms})
    enter_all(host, tournament, [f"P{n}" for n in range(1, entrants + 1)])
    return start(host, tournament)


def keep_score(http, table, hands):
    """The first to speak picks and wins alone. Gives the last row of the sheet."""
    for _ in range(hands):
        real = ok(http.get(path(table)))["real_cards"]
        hand = {"number": real["next_hand"], "picker": real["playing"][0], "picking_points": 70}
        row = ok(http.post(path(table, "hands"), json=hand), 201)
    return row


def scorekeepers(url, host, tournament):
    for each in ok(host.get(at(tournament, "scorekeepers")))["tables"]:
        page, _, key = each["link"].partition("#key=")
        assert page == f"/tables/{each['table_id']}/score"
        with client(url) as http:
            http.headers["X-Scorekeeper-Key"] = key
            yield http


def from_the_sheets(viewer, view):
    """Each entrant's score and hands, from the rows of the sheets alone."""
    scores, hands = Counter(), Counter()
    for table in (table for each in view["rounds"] for table in each["tables"]):
        for row in ok(viewer.get(path(table, "hands")))["hands"]:
            scores.update(dict(zip(table["names"], row["payments"], strict=True)))
            hands.update(table["names"][seat] for seat in row["playing"] if row["kind"] != "void")
    return {name: (scores[name], hands[name]) for name in scores}


def figures(view):
    return {row["name"]: (row["score"], row["hands_played"]) for row in view["standings"]}


def test_a_night_of_23_with_a_latecomer_a_correction_and_a_penalty(url, ann):
    tournament = make(ann, cards="real", rounds=3, hand_count=5, rules={"preset": "tournament"})
    enter_all(ann, tournament, ["Mike", "Mike", *(f"P{n}" for n in range(21))])
    for number, sizes in enumerate(([6, 6, 6, 5], [6] * 4, [6] * 4), 1):
        draw = read(ann, tournament)["next_draw"]
        assert draw == {"table_sizes": sizes, "hand_counts": sizes, "problem": None}
        tables = ok(ann.post(at(tournament, "start")))["rounds"][number - 1]["tables"]
        for table, keeper in zip(tables, scorekeepers(url, ann, tournament), strict=True):
            assert read(ann, tournament)["rounds"][-1]["status"] == "playing"
            keep_score(keeper, table, table["hand_count"])
        assert read(ann, tournament, until="round_end", wait=30)["next_round_at"] is None
        if number == 1:
            enter(ann, tournament, name="Late")
            first = tables[0]
    view = over(ann, tournament)
    assert figures(view) == from_the_sheets(ann, view)
    assert Counter(row["hands_played"] for row in view["standings"]) == {15: 23, 10: 1}
    assert {each["hands_played"] for each in view["rounds"][0]["tables"]} == {5, 6}

    lost = {"picker": 0, "outcome": "lost_schwarz"}
    ok(ann.post(path(first, "hands", 1, "corrections"), lost), 201)
    ok(ann.post(path(first, "hands", 2, "corrections"), {"kind": "void"}), 201)
    corrected = read(ann, tournament)
    assert figures(view) != figures(corrected) == from_the_sheets(ann, view)
    assert corrected["rounds"][0]["tables"][0]["hands_played"] == 5
    penalty = {"units": 5, "reason": "Came late."}
    view = ok(ann.post(at(view, "entrants", 24, "penalties"), penalty), 201)
    assert (view["status"], sum(row["score"] for row in view["standings"])) == ("finished", -5)


def test_it_has_no_bots_and_says_why_it_cannot_start(ann, bob):
    tournament = make(ann, cards="real", rounds=2, manual_rounds=False)
    assert (tournament["cards"], tournament["manual_rounds"]) == ("real", True)
    assert [each["cards"] for each in ok(ann.get("/v1/me"))["tournaments"]] == ["real"]
    refused(ann.post(at(tournament, "entrants"), {"bot": "club"}), 409, "real_cards")
    enter_all(ann, tournament, ["Al", "Bo"])
    problem = "It takes 3 to start, and there are 2. Enter 1 more."
    assert refused(ann.post(at(tournament, "start")), 409, "too_few_entrants")["detail"] == problem
    draw = read(ann, tournament)["next_draw"]
    assert draw == {"table_sizes": [], "hand_counts": [], "problem": problem}
    assert ok(ann.get(at(tournament, "scorekeepers"))) == {"round": 0, "tables": []}
    refused(bob.get(at(tournament, "scorekeepers")), 403, "not_host")
    refused(ann.get(at(make(ann), "scorekeepers")), 409, "virtual_cards")


@pytest.mark.parametrize(("entrants", "sizes"), [(3, [3]), (9, [5, 4]), (13, [7, 6])])
def test_every_size_of_table_gives_each_player_the_same_hands(ann, entrants, sizes):
    view = begun(ann, entrants, rules={"preset": "called_ace"})
    for table, size in zip(view["rounds"][0]["tables"], sizes, strict=True):
        rules = ann.view(table)["real_cards"]["rules"]
        assert (rules["players"], rules["partner"]) == (size, "called_ace" if size > 4 else "none")
        keep_score(ann.http, table, max(size, 5))
    view = over(ann, view)
    assert {row["hands_played"] for row in view["standings"]} == {5}
    assert [each["hands_played"] for each in view["rounds"][0]["tables"]] == [
        max(size, 5) for size in sizes
    ]


def test_the_hosts_totals_finish_a_table_and_can_be_mended_afterwards(ann):
    view = begun(ann, 6)
    [table] = view["rounds"][0]["tables"]
    for scores in ([9, -9, 0, 0, 0, 0], [4, 4, -8, 0, 0, 0]):
        ok(ann.post(path(table, "totals"), {"scores": scores, "picks_won": [1, 2, 0, 0, 0, 0]}))
        view = over(ann, view)
        [scored] = view["rounds"][0]["tables"]
        assert (scored["scores"], scored["hands_played"]) == (scores, 6)
    top = [(row["name"], row["score"], row["hands_played"]) for row in view["standings"][:2]]
    assert top == [(table["names"][1], 4, 5), (table["names"][0], 4, 5)]


def test_a_withdrawal_leaves_no_bot_and_a_table_of_two_ends(ann):
    view = begun(ann, 5, rounds=2)
    [table] = view["rounds"][0]["tables"]

    def withdraw(seat):
        ok(ann.http.delete(at(view, "entrants", table["entrants"][seat])))
        return wait_for(ann, table, lambda now: seat not in now["real_cards"]["present"])

    keep_score(ann.http, table, 1)
    assert {seat["kind"] for seat in withdraw(0)["seats"]} == {"guest"}
    keep_score(ann.http, table, 1)
    withdraw(1)
    assert keep_score(ann.http, table, 1)["payments"][:2] == [0, 0]
    withdraw(2)
    view = when(ann, view, lambda now: now["next_draw"])
    assert figures(view) == from_the_sheets(ann, view)
    assert view["rounds"][0]["tables"][0]["hands_played"] == 3
    assert view["next_draw"]["problem"].endswith("Enter 1 more, or end the tournament.")
    enter(ann, view, name=table["names"][0])
    assert read(ann, view)["next_draw"]["table_sizes"] == [3]
    assert ok(ann.post(at(view, "end")))["status"] == "finished"


def test_a_table_of_six_that_loses_one_plays_no_extra_hands_and_totals_keep_the_count(ann):
    view = begun(ann, 6, hand_count=10)
    [table] = view["rounds"][0]["tables"]
    keep_score(ann.http, table, 1)
    ok(ann.http.delete(at(view, "entrants", table["entrants"][0])))
    wait_for(ann, table, lambda now: 0 not in now["real_cards"]["present"])
    keep_score(ann.http, table, 10)
    hands = [figures(over(ann, view))[name][1] for name in table["names"]]
    assert hands == [1, 11, 11, 11, 11, 10]
    ok(ann.post(path(table, "totals"), {"scores": [0] * 6}))
    assert [figures(over(ann, view))[name] for name in table["names"]] == [(0, n) for n in hands]


@pytest.mark.parametrize("left_first", [False, True])
def test_a_withdrawal_by_mistake_can_be_undone_in_mid_round(ann, left_first):
    view = begun(ann, 5)
    [table] = view["rounds"][0]["tables"]
    if left_first:
        ok(ann.http.delete(path(table, "seats", 0)))
    before = ann.view(table)["version"]
    ok(ann.http.delete(at(view, "entrants", table["entrants"][0])))
    without = wait_for(ann, table, lambda now: now["version"] > before)
    assert without["real_cards"]["present"] == [1, 2, 3, 4]
    refused(ann.post(path(table, "seats"), {"name": table["names"][0]}), 409, "tournament_table")
    ok(ann.post(at(view, "entrants", table["entrants"][0], "return")))
    wait_for(ann, table, lambda now: now["real_cards"]["present"] == [0, 1, 2, 3, 4])
    keep_score(ann.http, table, 5)
    rows = over(ann, view)["standings"]
    assert {(row["withdrawn"], row["hands_played"]) for row in rows} == {(False, 5)}


def test_one_who_only_left_the_table_is_not_seated_by_anothers_return(ann):
    view = begun(ann, 5)
    [table] = view["rounds"][0]["tables"]
    ok(ann.http.delete(path(table, "seats", 0)))
    ok(ann.http.delete(at(view, "entrants", table["entrants"][1])))
    wait_for(ann, table, lambda now: 1 not in now["real_cards"]["present"])
    ok(ann.post(at(view, "entrants", table["entrants"][1], "return")))
    back = wait_for(ann, table, lambda now: 1 in now["real_cards"]["present"])
    assert back["real_cards"]["present"] == [1, 2, 3, 4]


@pytest.mark.parametrize(("cut_short", "hands"), [(False, 5), (True, 2)])
def test_the_host_can_end_it_after_the_round_or_at_once(ann, cut_short, hands):
    view = begun(ann, 4, rounds=3)
    [table] = view["rounds"][0]["tables"]
    keep_score(ann.http, table, 2)
    ok(ann.post(at(view, "end"), {"cut_short": cut_short}))
    if not cut_short:
        keep_score(ann.http, table, 3)
    view = over(ann, view)
    assert (view["finish_reason"], len(view["rounds"])) == ("host_ended", 1)
    assert {row["hands_played"] for row in view["standings"]} == {hands}


def test_an_entrant_with_an_account_hears_of_their_table(ann, bob):
    tournament = make(ann, cards="real", public=True)
    enter(bob, tournament)
    enter_all(ann, tournament, ["Al", "Cy"])
    [table] = start(ann, tournament)["rounds"][0]["tables"]
    [notice] = ok(bob.get("/v1/me/events", after=0, wait=30))["events"]
    assert (notice["type"], notice["table_id"]) == ("seated", table["id"])
