import pytest

from tests.support.players import Player, ok, refused
from tests.support.tournaments import at, enter, figures, make, over, read, recount, start


def a_break(host, tournament):
    view = read(host, tournament, until="round_end", wait=30)
    assert view["rounds"][-1]["status"] == "finished"
    return view


def row_of(view, entrant):
    [row] = [row for row in view["standings"] if row["entrant"] == entrant]
    return row


@pytest.fixture
def between_rounds(ann):
    tournament = make(ann, bots=5, rounds=2, manual_rounds=True, public=True)
    start(ann, tournament)
    return a_break(ann, tournament)


def test_a_late_entrant_misses_the_first_round_and_is_drawn_in_the_next(
    ann, between_rounds, stored
):
    assert between_rounds["next_draw"] == {"table_sizes": [5], "hand_counts": [1], "problem": None}
    late = enter(ann, between_rounds, bot="club", name="Late")
    view = read(ann, between_rounds)
    assert (row_of(view, 6)["round_scores"], view["next_draw"]["table_sizes"]) == ([None], [5, 5])
    ok(ann.post(at(view, "start")))
    view = over(ann, view)
    [table] = [each for each in view["rounds"][1]["tables"] if 6 in each["entrants"]]
    seat = table["entrants"].index(6)
    assert (table["names"][seat], table["player_ids"][seat]) == ("Late", late["player_id"])
    assert row_of(view, 6)["round_scores"] == [None, table["scores"][seat]]
    assert figures(view) == recount(stored.table_log, view)
    assert (view["next_draw"], view["entries_open"]) == (None, False)
    refused(ann.post(at(view, "entrants"), {"name": "Later"}), 409, "entries_closed")


def test_between_rounds_only_the_host_lets_anyone_in(ann, bob, spectator, between_rounds):
    problem = refused(bob.post(at(between_rounds, "entrants"), {}), 409, "entries_closed")
    assert "Ask the host, who can still enter you before round 2." in problem["detail"]
    for view in (read(bob, between_rounds), ok(spectator.get(at(between_rounds)))):
        assert (view["entries_open"], view["cannot_play"]) == (False, problem["detail"])
    assert (between_rounds["entries_open"], between_rounds["cannot_play"]) == (True, None)
    enter(ann, between_rounds)
    told = "You were entered after the draw for round 1. You play from round 2."
    assert read(ann, between_rounds)["cannot_play"] == told


def test_a_latecomer_in_mid_round_is_told_what_to_do(url, ann, bob):
    tournament = make(ann, bots=4, rounds=2, manual_rounds=True, public=True)
    enter(bob, tournament)
    [table] = start(ann, tournament)["rounds"][0]["tables"]
    cy = Player(url, "Cy")
    told = (
        "Entries are closed while round 1 is being played. Ask the host to enter you once it ends."
    )
    assert refused(cy.post(at(tournament, "entrants"), {}), 409, "entries_closed")["detail"] == told
    assert refused(cy.act(table, {"type": "pass"}), 403, "not_seated")["detail"] == told
    assert (read(cy, tournament)["cannot_play"], read(bob, tournament)["cannot_play"]) == (
        told,
        None,
    )
    for route, body in (("entrants", {"name": "Cy"}), ("entrants/batch", {"names": ["Cy"]})):
        problem = refused(ann.post(at(tournament, route), body), 409, "entries_closed")
        assert "Enter them once it ends" in problem["detail"]
    assert read(ann, tournament)["next_draw"] is None
    ok(ann.post(at(tournament, "end")))
    assert "in its last round" in read(cy, tournament)["cannot_play"]
    ok(bob.http.delete(at(tournament, "entrants", 5)))


@pytest.mark.parametrize("way", ["by number", "by name"])
def test_a_withdrawn_player_is_told_why_and_can_be_brought_back(ann, bob, way):
    tournament = make(ann, bots=4, rounds=2, manual_rounds=True, public=True)
    enter(bob, tournament)
    [table] = start(ann, tournament)["rounds"][0]["tables"]
    ok(ann.http.delete(at(tournament, "entrants", 5)))
    before = row_of(a_break(ann, tournament), 5)
    told = read(bob, tournament)["cannot_play"]
    assert told.startswith("The host withdrew you from this tournament. Ask the host to bring")
    assert refused(bob.act(table, {"type": "pass"}), 403, "not_seated")["detail"] == told
    assert (
        refused(bob.post(at(tournament, "entrants"), {}), 409, "entries_closed")["detail"] == told
    )
    refused(bob.post(at(tournament, "entrants", 5, "return")), 403, "not_host")
    listed = ok(ann.post(at(tournament, "entrants", "batch"), {"names": ["Bob"]}), 201)
    assert listed == {"entered": [], "skipped": ["Bob"]}

    if way == "by name":
        assert enter(ann, tournament, name="bob")["entrant"] == 5
    for _ in range(2 if way == "by number" else 0):
        ok(ann.post(at(tournament, "entrants", 5, "return")))
    view = read(bob, tournament)
    assert (len(view["standings"]), view["you"], view["cannot_play"]) == (5, 5, None)
    assert row_of(view, 5) | {"rank": 0} == before | {"rank": 0, "withdrawn": False}
    assert [each["id"] for each in ok(bob.get("/v1/me"))["tournaments"]] == [tournament["id"]]
    [table] = ok(ann.post(at(tournament, "start")))["rounds"][1]["tables"]
    bob.play_out(table)
    assert row_of(over(ann, tournament), 5)["hands_played"] == 2


def test_one_who_never_had_a_seat_is_entered_afresh(ann, between_rounds):
    enter(ann, between_rounds, name="Cy")
    assert len(ok(ann.http.delete(at(between_rounds, "entrants", 6)))["standings"]) == 5
    refused(ann.post(at(between_rounds, "entrants", 6, "return")), 404, "no_such_entrant")
    again = enter(ann, between_rounds, name="Cy")
    assert (again["entrant"], again["name"]) == (7, "Cy")
