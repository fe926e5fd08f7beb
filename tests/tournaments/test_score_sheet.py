import codecs
import csv
import io
from collections import Counter
from math import prod

import pytest

from sheepshead_service.api.spreadsheet import csv_reply
from tests.support.lesson import BURY, DEAL, DECLINE, PASS, play_first_choices
from tests.support.players import Player, finished, full_table, ok, path
from tests.support.tournaments import at, enter, make, over, start


def cells(response):
    assert response.headers["Content-Type"] == "text/csv; charset=utf-8"
    assert response.headers["Content-Disposition"].endswith('.csv"')
    assert response.content.startswith(codecs.BOM_UTF8)
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"), newline="")))


def sheet(viewer, table, **query):
    return ok(viewer.get(path(table, "hands"), **query))


def test_the_factors_of_a_multiplier_are_named_in_order(url):
    rules = {"no_pick": "doubler", "max_multiplier": 8, "name_recracker": True}
    table, people = full_table(url, rules=rules, deals=[DEAL, DEAL])
    for person in people:
        ok(person.act(table, PASS))
    people[0].turn(table)
    ok(people[0].act(table, {"type": "pick", "blitz": ["QC", "QS"]}))
    ok(people[0].act(table, BURY))
    ok(people[1].act(table, DECLINE))
    ok(people[2].act(table, {"type": "crack"}))
    while (turn := people[0].view(table)["hand"]["turn"]) != 0:
        ok(people[turn].act(table, DECLINE))
    ok(people[0].act(table, {"type": "recrack"}))
    play_first_choices(table, people)
    finished(people[0], table)

    thrown_in, played = sheet(people[0], table)["hands"]
    assert (thrown_in["kind"], thrown_in["factors"]) == ("doubler", [])
    named = [(each["name"], each["times"], each["seat"]) for each in played["factors"]]
    assert named == [("doubler", 2, None), ("blitz", 2, 0), ("crack", 2, 2), ("recrack", 2, 0)]
    assert played["multiplier"] == 8
    row = cells(people[0].get(path(table, "hands.csv")))[1]
    assert row["Factors"] == "doubler ×2, blitz ×2, crack ×2, recrack ×2"
    assert (row["Dealer"], row["Picker"], row["Partner"]) == ("Seat 4", "Seat 0", "Seat 1")


@pytest.mark.slow
@pytest.mark.parametrize("rules", [{"players": 6}, {"no_pick": "doubler", "crack": "window"}])
def test_the_figures_equal_a_count_from_the_records(ann, rules):
    seats = [{"kind": "bot", "bot": "random"}] if "crack" in rules else []
    table = ann.open(seats=seats, fill_with="club", hand_count=30, rules=rules)
    view, counts = finished(ann, table), Counter()
    whole = sheet(ann, table)
    for row in whole["hands"]:
        record = ok(ann.get(path(table, "hands", row["number"])))
        result, told = record["result"], record["result"]["explanation"][0]
        assert prod(each["times"] for each in row["factors"]) == result["multiplier"]
        assert row["grade"] == next(
            (g for g in ("schneider", "schwarz") if f"with {g}" in told), None
        )
        assert sum(row["payments"]) == sum(row["totals"]) == 0
        crackers = [action["seat"] for action in record["actions"] if action["type"] == "crack"]
        for seat, paid in enumerate(result["payments"]):
            played = bool(record["hands"][seat]) and result["kind"] != "doubler"
            counts[seat, "hands_played"] += played
            counts[seat, "times_partner"] += result["partner"] == seat
            for name, so in [
                ("picks", result["picker"] == seat),
                ("cracks", seat in crackers),
                ("leasters", played and result["kind"] == "leaster"),
            ]:
                counts[seat, name] += so
                counts[seat, f"{name}_won"] += so and paid > 0
    assert {(seat, name): whole["players"][seat][name] for seat, name in counts} == counts
    assert [each["score"] for each in whole["players"]] == [each["score"] for each in view["seats"]]
    assert sheet(ann, table, after=5, limit=1)["players"] == whole["players"]


def test_a_hand_belongs_to_whoever_was_dealt_it(ann, bob):
    table = ann.open(fill_with="club", hand_count=3)
    while (view := ann.turn(table))["hands_played"] < 1:
        ok(ann.act(table, view["legal_actions"][0]))
    ok(ann.http.delete(path(table, "seats", 0)))
    score = finished(bob, table)["seats"][0]["score"]
    hers, heirs, *_ = sheet(bob, table)["players"]
    assert [(each["name"], each["hands_played"]) for each in (hers, heirs)] == [
        ("Ann", 2),
        ("Club bot 0", 1),
    ]
    assert hers["score"] + heirs["score"] == score


def test_the_csv_has_rulings_running_totals_and_names_that_stay_text(url):
    sly = Player(url, "=1+1")
    table = sly.open(fill_with="club", hand_count=2)
    sly.play_out(table)
    ok(sly.post(path(table, "hands", 1, "disputes"), {"reason": "Talk."}), 201)
    ruling = {"ruling": "adjust", "payments": [-4, 1, 1, 1, 1], "reason": '@Zoë said "go",\nloudly'}
    ok(sly.post(path(table, "disputes", 1, "rulings"), ruling), 201)

    first, second = cells(sly.get(path(table, "hands.csv")))
    assert (first["'=1+1 (seat 0)"], first["Ruling"]) == ("-4", "adjust")
    assert first["Reason"] == "'" + ruling["reason"]
    assert second["Replay"] == f"{url}/tables/{table['id']}/hands/2"
    totals = [int(value) for name, value in second.items() if name.startswith("Total")]
    assert totals == [seat["score"] for seat in sly.view(table)["seats"]]
    own = cells(sly.get(path(table, "players.csv")))[0]
    assert (own["Name"], int(own["Score"]), own["Hands played"]) == ("'=1+1", totals[0], "2")


def test_the_standings_come_as_csv(ann):
    tournament = make(ann, bots=4, rounds=2)
    enter(ann, tournament, bot="club", name="-Müller, Jo")
    start(ann, tournament)
    rows = over(ann, tournament)["standings"]
    columns = ("Rank", "Score", "Picks won", "Hands played", "Round 1", "Round 2")
    read = cells(ann.get(at(tournament, "standings.csv")))
    assert [[int(line[name]) for name in columns] for line in read] == [
        [row["rank"], row["score"], row["picks_won"], 2, *row["round_scores"]] for row in rows
    ]
    assert "'-Müller, Jo" in [line["Name"] for line in read]


@pytest.mark.parametrize(
    ("cell", "written"),
    [
        (-3, "-3"),
        ("-3", "'-3"),
        ("+SUM(A1)", "'+SUM(A1)"),
        (" =1", "' =1"),
        ("\uff1d1", "'\uff1d1"),
        ("a;=1+1", "a;'=1+1"),
        ("Mary-Jo", "Mary-Jo"),
    ],
)
def test_no_cell_is_taken_for_a_formula(cell, written):
    assert csv_reply("x.csv", [[cell]]).data.decode("utf-8-sig") == f"{written}\r\n"
