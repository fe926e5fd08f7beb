"""Tournaments run to the end by the real workers."""

import pytest

from tests.support.players import Player, ok
from tests.support.tournaments import (
    enter,
    figures,
    make,
    over,
    recount,
    start,
    tables_of,
)


def run(host, stored, entrants, **terms):
    tournament = make(host, bots=entrants, **terms)
    start(host, tournament)
    view = over(host, tournament)
    rows = view["standings"]
    assert (view["finish_reason"], len(rows)) == ("rounds_played", entrants)
    assert figures(view) == recount(stored.table_log, view)
    assert {row["hands_played"] for row in rows} == {terms["rounds"] * terms["hand_count"]}
    for row in rows:
        ahead = [r for r in rows if (r["score"], r["picks_won"]) > (row["score"], row["picks_won"])]
        assert row["rank"] == len(ahead) + 1
        assert sum(row["round_scores"]) == row["score"]
    assert [row["rank"] for row in rows] == sorted(row["rank"] for row in rows)
    assert [each["status"] for each in view["rounds"]] == ["finished"] * terms["rounds"]
    for each in view["rounds"]:
        seated = [id for table in each["tables"] for id in table["player_ids"] if id]
        assert sorted(seated) == sorted(row["player_id"] for row in rows)
    return view


def shape(view):
    """The seats and the filler bots at each table of the first round."""
    tables = view["rounds"][0]["tables"]
    return [(len(table["player_ids"]), table["player_ids"].count(None)) for table in tables]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("entrants", "tables"),
    [
        (5, [(5, 0)]),
        (13, [(5, 0), (5, 1), (5, 1)]),
        (23, [(6, 0), (6, 0), (6, 0), (5, 0)]),
        (200, [(5, 0)] * 40),
    ],
)
def test_a_tournament_runs_to_the_end_and_equals_a_recount(ann, stored, entrants, tables):
    assert shape(run(ann, stored, entrants, rounds=2, hand_count=5)) == tables


@pytest.mark.slow
def test_two_hundred_play_three_rounds_of_twenty(ann, stored):
    run(ann, stored, 200, rounds=3, hand_count=20, rules={"preset": "tournament"})


def test_a_table_of_six_plays_24_hands_for_20_each(ann, stored):
    (table,) = tables_of(run(ann, stored, 6, rounds=1, hand_count=20))
    assert (table["hand_count"], table["hands_played"]) == (24, 24)


def test_hands_that_do_not_divide_are_played_at_tables_of_five(ann, stored):
    assert shape(run(ann, stored, 6, rounds=1, hand_count=3)) == [(5, 2), (5, 2)]


@pytest.mark.parametrize(
    ("players", "entrants", "tables"),
    [(3, 4, [(3, 1), (3, 1)]), (4, 7, [(4, 0), (4, 1)]), (7, 13, [(7, 0), (6, 0)])],
)
def test_other_table_sizes_come_out_even_too(ann, stored, players, entrants, tables):
    view = run(ann, stored, entrants, rounds=1, hand_count=5, rules={"players": players})
    assert shape(view) == tables


@pytest.mark.slow
def test_thrown_in_deals_are_not_counted_as_hands(ann, stored):
    view = run(ann, stored, 6, rounds=2, hand_count=25, rules={"no_pick": "doubler"})
    deals = sum(stored.table_log.load(table["id"]).state.number for table in tables_of(view))
    assert deals > 60  # club bots all pass about one deal in six


def test_people_find_each_rounds_table_with_the_token_they_have(url, ann, stored):
    tournament = make(ann, bots=6, rounds=2, hand_count=2)
    cy = Player(url, "Cy")
    enter(cy, tournament, join_code=tournament["join_code"])
    start(ann, tournament)
    played, after = [], 0
    while len(played) < 2:
        feed = ok(cy.get("/v1/me/events", after=after, wait=30))
        after = feed["last_seq"]
        for event in feed["events"]:
            if event["type"] == "seated":
                (table,) = ok(cy.get("/v1/me"))["tables"]
                assert (table["id"], table["tournament_id"]) == (
                    event["table_id"],
                    tournament["id"],
                )
                played.append(cy.play_out(table)["id"])
    view = over(cy, tournament)
    assert played == [table["id"] for table in tables_of(view) if cy.id in table["player_ids"]]
    assert figures(view) == recount(stored.table_log, view)
    assert (view["you"], figures(view)[cy.id][2]) == (7, 4)
