"""Stopping a round in play."""

import pytest
from playwright.sync_api import expect

from sheepshead.tournament.events import CutShort, format_of
from tests.support.pages import confirm
from tests.support.players import ok, refused, wait_for
from tests.support.tournaments import (
    at,
    enter,
    figures,
    make,
    over,
    recount,
    start,
    tables_of,
    when,
)


def test_a_round_cut_short_ends_the_tournament_with_true_standings(ann, bob, stored):
    tournament = make(ann, bots=11, hand_count=250, pace_ms=2)
    start(ann, tournament)
    when(ann, tournament, lambda view: all(each["hands_played"] for each in tables_of(view)))
    refused(bob.post(at(tournament, "end"), {"cut_short": True}), 403, "not_host")
    assert not ok(ann.post(at(tournament, "end")))["cut_short"]
    assert ok(ann.post(at(tournament, "end"), {"cut_short": True}))["cut_short"]

    view = over(ann, tournament)
    assert view["finish_reason"] == "host_ended"
    assert figures(view) == recount(stored.table_log, view)
    for table in tables_of(view):
        played = ann.view(table)
        assert played["status"] == "finished"
        assert played["last_hand"]["result"]
        assert played["hands_played"] == table["hands_played"] < table["hand_count"]
    assert format_of(CutShort()) == 2


def test_a_persons_hand_in_play_is_played_out(ann):
    tournament = make(ann, bots=4, rounds=2, hand_count=250)
    enter(ann, tournament)
    [table] = tables_of(start(ann, tournament))
    ok(ann.post(at(tournament, "end"), {"cut_short": True}))
    while not (view := ann.view(table))["ending"]:
        ann.view(table, after=view["version"], wait=30)
    assert ann.play_out(table)["hands_played"] == 1
    assert len(over(ann, tournament)["rounds"]) == 1


def test_a_table_whose_entrants_have_all_withdrawn_stops_and_the_others_play_on(ann):
    tournament = make(ann, bots=10, hand_count=250, pace_ms=60_000)
    left, other = tables_of(view := start(ann, tournament))
    seated = {seat["player_id"] for seat in ann.view(left)["seats"]}
    for row in view["standings"]:
        if row["player_id"] in seated:
            assert not ann.view(left)["ending"]
            assert ann.http.delete(at(tournament, "entrants", row["entrant"])).is_success
    wait_for(ann, left, lambda view: view["ending"])
    assert not ann.view(other)["ending"]


@pytest.mark.slow
def test_the_host_stops_a_round_from_the_standings_page(ann, visit):
    tournament = make(ann, bots=4, hand_count=250)
    enter(ann, tournament)
    [table] = tables_of(start(ann, tournament))
    desk = visit(f"/tournaments/{tournament['id']}", ann)
    confirm(desk, "End the tournament now")
    expect(desk.locator("#host")).to_contain_text("The hands in play are the last.")
    ann.play_out(table)
    expect(desk.locator("#progress")).to_have_text("Ended by the host")
