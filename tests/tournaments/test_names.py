"""Lists of names, and telling namesakes apart."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from sheepshead.erasure import PlayerErased
from sheepshead.records.reading import read_record
from sheepshead.tournament.events import EntrantAdded, EntrantWithdrawn, TournamentOpened
from sheepshead.tournament.fold import after
from sheepshead.tournament.names import shown_names
from sheepshead.tournament.terms import Terms
from tests.support.players import Player, client, ok, path, refused
from tests.support.tournaments import at, enter, enter_all, make, over, read, start

LONG = "Maximiliane Oberhuber-Schimmelpfennig II"


def shown(names, *later):
    opened = TournamentOpened(1, "id", "host", Terms(1, 1), "CODE", "secret")
    added = [EntrantAdded(n, f"p{n}", name) for n, name in enumerate(names, 1)]
    return list(shown_names(after(None, [opened, *added, *later], 0)).values())


@pytest.mark.parametrize(
    ("given", "told_apart"),
    [
        (["Al", "Bo", "al", "Al"], ["Al", "Bo", "al #3", "Al #4"]),
        (["Zo\u00eb B", "Zoe\u0308  b"], ["Zo\u00eb B", "Zoe\u0308  b #2"]),
        (["Al", "Al #3", "Al"], ["Al", "Al #3", "Al #3.2"]),
        (["Al", "Al", "Al #2"], ["Al", "Al #2", "Al #2 #3"]),
        ([LONG, LONG], [LONG, "Maximiliane Oberhuber-Schimmelpfennig #2"]),
    ],
)
def test_the_first_of_a_name_keeps_it_and_the_rest_get_their_numbers(given, told_apart):
    assert shown(given) == told_apart
    assert max(map(len, told_apart)) <= 40


def test_the_erased_are_told_apart_and_one_who_was_never_in_it_takes_no_name():
    erased = shown(["Al", "Al", "Bo"], PlayerErased("p2"), PlayerErased("p3"))
    assert erased == ["Al", "Former player", "Former player #3"]
    assert shown(["Al", "Al", "Al"], EntrantWithdrawn(1, by_host=True)) == ["Al", "Al #3"]


def test_namesakes_differ_wherever_they_are_named(url, ann):
    tournament, mikes = make(ann, public=True), [Player(url, "Mike") for _ in "12"]
    assert [enter(mike, tournament)["name"] for mike in mikes] == ["Mike", "Mike #2"]
    for name in ("Mike", "mike #2"):
        refused(ann.post(at(tournament, "entrants"), {"name": name}), 409, "already_entered")
    assert enter(ann, tournament, name="Mike", namesake=True)["name"] == "Mike #3"
    for _ in "12":
        enter(ann, tournament, bot="club", name="Mike", namesake=True)
    [table] = start(ann, tournament)["rounds"][0]["tables"]
    names = table["names"]
    assert sorted(names) == ["Mike", "Mike #2", "Mike #3", "Mike #4", "Mike #5"]
    assert [seat["name"] for seat in ann.view(table)["seats"]] == names
    for entrant in (1, 2, 3):
        ok(ann.http.delete(at(tournament, "entrants", entrant)))
    assert sorted(row["name"] for row in over(ann, tournament)["standings"]) == sorted(names)
    assert all(f",{name}," in ann.get(at(tournament, "standings.csv")).text for name in names)
    assert {row["name"] for row in ok(ann.get(path(table, "hands")))["players"]} >= set(names)
    assert list(read_record(ann.get(path(table, "hands", 1), format="text").text).names) == names
    raised = mikes[1].post(path(table, "hands", 1, "disputes"), {"reason": "Hm."})
    assert ok(raised, 201)["name"] == "Mike #2"


def test_a_list_enters_only_those_who_are_not_in_yet(url, ann, bob):
    tournament = make(ann)
    first = enter_all(ann, tournament, ["Al", "Mike", " Mike "], key="k")
    assert [each["name"] for each in first["entered"]] == ["Al", "Mike", "Mike #3"]
    assert enter_all(ann, tournament, ["Al", "Mike", " Mike "], key="k") == first
    for names in (["AL", "Mike", "Mike"], ["Al", "Mike", "Mike #3"]):
        assert enter_all(ann, tournament, names) == {"entered": [], "skipped": names}
    more = enter_all(ann, tournament, ["Mike", "Bo", "Mike", "Mike"])
    assert [each["name"] for each in more["entered"]] == ["Bo", "Mike #5"]
    assert more["skipped"] == ["Mike", "Mike"]
    last = more["entered"][-1]
    with client(url, last["token"]) as guest:
        assert ok(guest.get(at(tournament)))["you"] == 5
    assert ok(ann.post(at(tournament, "entrants", 5, "link"))) == last
    refused(bob.post(at(tournament, "entrants", "batch"), {"names": ["Bob"]}), 403, "not_host")


def test_a_list_with_a_bad_name_or_too_many_enters_nobody(ann):
    tournament = make(ann, rounds=20, hand_count=250)
    batch = at(tournament, "entrants", "batch")
    bad = refused(ann.post(batch, {"names": ["Al", "x" * 41]}), 422, "invalid_request")
    assert bad["errors"][0]["pointer"] == "/names/1"
    full = refused(ann.post(batch, {"names": ["Al"] * 101}), 409, "tournament_full")
    assert "takes 100 entrants. It has 0, and these are 101 more." in full["detail"]
    assert read(ann, tournament)["standings"] == []


def test_a_list_sent_four_times_at_once_is_entered_once(ann):
    tournament, names = make(ann), ["Al", "Bo", "Bo"]
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: enter_all(ann, tournament, names), range(4)))
    assert sorted(len(reply["entered"]) for reply in replies) == [0, 0, 0, 3]


def test_the_longest_list_is_one_commit(ann, stored):
    tournament = make(ann, cards="real")
    entered = enter_all(ann, tournament, ["🐑" * 40] * 1000)["entered"]
    assert len({each["name"] for each in entered}) == 1000
    assert len({stamp.commit for _, stamp in stored.tournament_log.scan(tournament["id"], 2)}) == 1
    assert read(ann, tournament)["next_draw"]["table_sizes"] == [5] * 200
