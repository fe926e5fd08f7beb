from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.listeners import await_listeners
from tests.support.players import finished, ok, path, refused, wait_for
from tests.support.tournaments import (
    at,
    enter,
    figures,
    make,
    over,
    read,
    recount,
    start,
    tables_of,
    when,
)


def in_the_break(viewer, tournament):
    view = read(viewer, tournament, until="round_end", wait=30)
    assert view["rounds"][-1]["status"] == "finished"
    return view


def table_of(player, view):
    return next(t for t in view["rounds"][-1]["tables"] if player.id in t["player_ids"])


def always_pick(player, table, hands):
    """So that every hand has a picker."""
    while (view := player.turn(table))["hands_played"] < hands:
        picks = [action for action in view["legal_actions"] if action["type"] == "pick"]
        ok(player.act(table, (picks or view["legal_actions"])[0]))


def adjust(host, player, table, hand, payments):
    raised = ok(player.post(path(table, "hands", hand, "disputes"), {"reason": "Talk."}), 201)
    by_seat = [payments.get(seat, 0) for seat in range(5)]
    ruling = {"ruling": "adjust", "payments": by_seat}
    ok(host.post(path(table, "disputes", raised["number"], "rulings"), ruling), 201)


def test_the_host_may_start_each_round_by_hand(ann):
    tournament = make(ann, bots=5, rounds=2, manual_rounds=True)
    start(ann, tournament)
    paused = in_the_break(ann, tournament)
    assert (paused["status"], paused["next_round_at"]) == ("playing", None)
    assert read(ann, tournament, after=paused["version"], wait=0.3) == paused
    ok(ann.post(at(tournament, "start")))
    assert len(over(ann, tournament)["rounds"]) == 2


def test_a_break_ends_by_itself(ann, stored):
    tournament = make(ann, bots=5, rounds=2, break_seconds=1)
    start(ann, tournament)
    over(ann, tournament)
    times = {
        (type(entry.event).__name__, getattr(entry.event, "round", 0)): entry.at
        for entry, _ in stored.tournament_log.scan(tournament["id"])
    }
    assert times["RoundDrawn", 2] - times["RoundEnded", 1] >= 1000


def test_the_host_may_cut_a_break_short(ann):
    tournament = make(ann, bots=5, rounds=2, break_seconds=3600)
    start(ann, tournament)
    assert in_the_break(ann, tournament)["next_round_at"]
    ok(ann.post(at(tournament, "start")))
    assert over(ann, tournament)["finish_reason"] == "rounds_played"


def test_a_round_ends_when_its_last_table_does_and_standings_are_live(ann, bob, stored):
    tournament = make(ann, bots=9, rounds=3, hand_count=2, public=True)
    enter(bob, tournament)
    table = table_of(bob, start(ann, tournament))
    always_pick(bob, table, 1)
    view = when(
        ann, tournament, lambda v: sorted(t["hands_played"] for t in tables_of(v)) == [1, 2]
    )
    assert [each["status"] for each in view["rounds"]] == ["playing"]
    assert figures(view) == recount(stored.table_log, view)

    refused(bob.post(at(tournament, "end")), 403, "not_host")
    assert ok(ann.post(at(tournament, "end")))["ending"]
    bob.play_out(table)
    view = over(ann, tournament)
    assert (view["finish_reason"], len(view["rounds"])) == ("host_ended", 1)
    assert {row["hands_played"] for row in view["standings"]} == {2}
    assert ok(bob.get("/v1/me"))["tournaments"] == []


def test_a_long_poll_returns_with_the_next_change(stack, ann, bob):
    tournament = make(ann)
    bob.http.base_url = stack.other_api.url
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(read, bob, tournament, after=tournament["version"], wait=30)
        await_listeners(stack.redis, f"tournament:{tournament['id']}", 1)
        enter(ann, tournament)
        assert [row["name"] for row in waiting.result()["standings"]] == ["Ann"]


def test_a_tournaments_table_has_a_clock_no_coach_and_no_way_in_or_out(ann, bob):
    tournament = make(ann, bots=6, public=True, fill_with="random")
    entry = enter(bob, tournament)
    table = bob.view(table_of(bob, start(ann, tournament)))
    assert (table["clock_seconds"], table["coach"], table["join_code"]) == (60, False, None)
    filler = next(seat for seat in table["seats"] if seat["player_id"] is None)
    assert filler["bot"] == "random"
    taking = {"seat": filler["seat"], "next_hand": True}
    refused(ann.post(path(table, "seats"), taking), 409, "tournament_table")
    refused(bob.http.delete(path(table, "seats", table["you"])), 409, "tournament_table")
    refused(ann.post(path(table, "end")), 409, "tournament_table")
    ok(bob.http.delete(at(tournament, "entrants", entry["entrant"])))


@pytest.mark.slow
def test_the_clock_plays_for_an_absent_player_and_the_table_does_not_pause(ann, bob):
    tournament = make(ann, bots=4, public=True, clock_seconds=1, rules={"no_pick": "forced_pick"})
    entry = enter(bob, tournament)
    table = table_of(bob, start(ann, tournament))

    def past_the_pause(view):
        assert view["status"] == "playing"
        return sum(event.get("by") == "clock" for event in ann.events(table)) > 3

    wait_for(ann, table, past_the_pause)
    ok(ann.http.delete(at(tournament, "entrants", entry["entrant"])))
    assert over(ann, tournament)["finish_reason"] == "rounds_played"


def test_a_bot_plays_out_the_round_of_someone_withdrawn_who_then_ranks_last(ann, bob, stored):
    tournament = make(ann, bots=4, rounds=2, hand_count=2, public=True)
    entry = enter(bob, tournament)
    table = table_of(bob, start(ann, tournament))
    seat = bob.turn(table)["you"]
    ok(ann.http.delete(at(tournament, "entrants", entry["entrant"])))
    assert finished(bob, table)["seats"][seat]["kind"] == "bot"
    over(ann, tournament)
    adjust(ann, bob, table, 1, {seat: 10_000, (seat + 1) % 5: -10_000})

    view = read(bob, tournament)
    *stayed, last = view["standings"]
    assert (last["name"], last["rank"], last["withdrawn"]) == ("Bob", 5, True)
    assert (last["hands_played"], last["round_scores"][1]) == (2, None)
    assert last["score"] > stayed[0]["score"]
    assert {row["hands_played"] for row in stayed} == {4}
    assert view["rounds"][1]["tables"][0]["player_ids"].count(None) == 1
    assert figures(view) == recount(stored.table_log, view)
    refused(ann.http.delete(at(tournament, "entrants", 1)), 409, "tournament_finished")


def test_a_tournament_that_everyone_has_left_finishes(ann):
    tournament = make(ann, bots=5, rounds=2, manual_rounds=True)
    start(ann, tournament)
    in_the_break(ann, tournament)
    for entrant in range(1, 6):
        ok(ann.http.delete(at(tournament, "entrants", entrant)))
    assert over(ann, tournament)["finish_reason"] == "all_withdrawn"


def test_a_tournament_can_be_called_off(ann):
    tournament = make(ann)
    assert ok(ann.post(at(tournament, "end")))["status"] == "finished"
    refused(ann.post(at(tournament, "entrants"), {}), 409, "entries_closed")


def test_standings_follow_rulings_after_the_end_and_picks_won_break_a_tie(ann, bob, stored):
    tournament = make(ann, bots=4, hand_count=2, public=True)
    enter(bob, tournament)
    table = table_of(bob, start(ann, tournament))
    always_pick(bob, table, 2)
    over(ann, tournament)
    first, second = (row["picker"] for row in ok(ann.get(path(table, "hands")))["hands"])
    other = next(seat for seat in range(5) if seat not in (first, second))
    adjust(ann, bob, table, 1, {first: 3, other: -3})
    adjust(ann, bob, table, 2, {first: -3, other: 3})

    view = read(ann, tournament)
    rows = [(row["rank"], row["score"], row["picks_won"]) for row in view["standings"]]
    assert rows == [(1, 0, 1)] + [(2, 0, 0)] * 4
    assert view["standings"][0]["player_id"] == table["player_ids"][first]
    assert figures(view) == recount(stored.table_log, view)


def test_the_host_sees_which_table_of_an_earlier_round_awaits_a_ruling(ann, bob, stored):
    tournament = make(ann, bots=4, rounds=2, public=True)
    enter(bob, tournament)
    table = table_of(bob, start(ann, tournament))
    bob.play_out(table)
    later = table_of(bob, when(ann, tournament, lambda view: len(view["rounds"]) == 2))
    ok(bob.post(path(table, "hands", 1, "disputes"), {"reason": "Talk."}), 201)
    when(ann, tournament, lambda view: tables_of(view)[0]["open_disputes"] == 1)
    refused(bob.post(path(table, "disputes", 1, "rulings"), {"ruling": "void"}), 403, "not_host")
    ok(ann.post(path(table, "disputes", 1, "rulings"), {"ruling": "void"}), 201)
    view = read(ann, tournament)
    assert tables_of(view)[0]["open_disputes"] == 0
    assert {row["round_scores"][0] for row in view["standings"]} == {0}
    bob.play_out(later)
