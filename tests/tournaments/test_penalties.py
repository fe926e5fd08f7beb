import csv
import io

import pytest

from tests.support.players import ok, refused
from tests.support.tournaments import at, make, over, read, start


def penalise(host, tournament, entrant, units=5, reason="Revoked", **more):
    body = {"units": units, "reason": reason}
    return host.post(at(tournament, "entrants", entrant, "penalties"), body, **more)


def scores(view):
    return {row["entrant"]: row["score"] for row in view["standings"]}


def sheet(viewer, tournament):
    text = viewer.get(at(tournament, "standings.csv")).content.decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def test_a_penalty_after_the_finish_costs_the_winner_alone_until_it_is_lifted(ann):
    tournament = make(ann, bots=5)
    start(ann, tournament)
    before, plain_sheet = over(ann, tournament), sheet(ann, tournament)
    won = before["standings"][0]
    for _ in range(2):
        view = ok(penalise(ann, tournament, won["entrant"], 9000, "=Talk", key="once"), 201)
    assert scores(view) == scores(before) | {won["entrant"]: won["score"] - 9000}
    last = view["standings"][-1]
    given = {"number": 1, "units": 9000, "reason": "=Talk", "round": 1, "lifted": False}
    assert (last["rank"], last["penalties"], last["round_scores"]) == (5, [given], [won["score"]])
    assert view["rounds"] == before["rounds"]
    *others, row = sheet(ann, tournament)
    assert (row["Penalties"], row["Reasons"]) == ("-9000", "'=Talk (9000)")
    assert {(each["Penalties"], each["Reasons"]) for each in others} == {("0", "")}

    for _ in range(2):
        view = ok(ann.http.delete(at(tournament, "entrants", won["entrant"], "penalties", 1)))
    assert view["version"] == before["version"] + 2
    assert view["standings"][0] == won | {"penalties": [given | {"lifted": True}]}
    assert sheet(ann, tournament) == plain_sheet


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({"units": 5}, "/reason"),
        ({"units": 5, "reason": " "}, "/reason"),
        ({"units": 5, "reason": "x" * 201}, "/reason"),
        ({"units": 0, "reason": "x"}, "/units"),
        ({"units": -5, "reason": "x"}, "/units"),
        ({"units": 100_001, "reason": "x"}, "/units"),
    ],
)
def test_a_penalty_needs_a_size_and_a_reason(ann, body, pointer):
    asked = ann.post(at(make(ann, bots=1), "entrants", 1, "penalties"), body)
    assert refused(asked, 422, "invalid_request")["errors"][0]["pointer"] == pointer


def test_only_the_host_gives_and_lifts_them_and_only_so_many(ann, bob):
    tournament = make(ann, bots=2)
    refused(penalise(bob, tournament, 1), 403, "not_host")
    ok(ann.http.delete(at(tournament, "entrants", 2)))
    for entrant in (2, 3):
        refused(penalise(ann, tournament, entrant), 404, "no_such_entrant")
    for _ in range(20):
        ok(penalise(ann, tournament, 1), 201)
    refused(penalise(ann, tournament, 1), 409, "too_many_changes")
    refused(bob.http.delete(at(tournament, "entrants", 1, "penalties", 1)), 403, "not_host")
    for number in (0, 21):
        asked = ann.http.delete(at(tournament, "entrants", 1, "penalties", number))
        refused(asked, 404, "no_such_penalty")
    assert scores(read(ann, tournament)) == {1: -100}
