"""What sets a pool's table apart."""

from random import Random

import pytest

from sheepshead.pool import events as ev
from sheepshead.pool.terms import PoolTerms, table_settings
from sheepshead.table import chores, seating, session, turns
from sheepshead.table.fold import after, fold
from sheepshead.table.settings import NO_HOST, house_bot, player
from sheepshead_service.config import Rate
from sheepshead_service.data.auditing import audit
from sheepshead_workers.thinking import think
from tests.support.pools import api_with_pools, id_of, pool_events, seat, seeks
from tests.support.stored import Api, drain, faults_of


def test_it_has_a_clock_and_no_host_coach_join_code_or_fixed_deals(api, ann):
    view = ann.get(seat("quick", ann))
    assert {name: view[name] for name in ("pool_id", "host_id", "clock_seconds", "join_code")} == {
        "pool_id": "quick",
        "host_id": "",
        "clock_seconds": 30,
        "join_code": None,
    }
    assert not any(view[name] for name in ("coach", "fixed_deals", "public", "may_end"))
    assert (view["hand"]["deadline"] and view["commitment"]) is not None
    assert api.get("/v1/tables")["tables"] == []
    assert ann.get("/v1/me")["tables"][0]["pool_id"] == "quick"


def test_nobody_can_take_over_invite_end_or_ask_the_coach(api, ann):
    table, bob = seat("quick", ann), api.sign_up("Bob")
    bots_seat = (ann.get(table)["you"] + 1) % 5
    tries = [
        (bob, "POST", "seats", {"seat": bots_seat, "next_hand": True}, "pool_table"),
        (ann, "POST", "seats", {"player_id": id_of(bob), "seat": bots_seat}, "not_host"),
        (ann, "POST", "seats", {"bot": "expert"}, "not_host"),
        (bob, "DELETE", f"seats/{ann.get(table)['you']}", None, "not_host"),
        (ann, "POST", "join-code", None, "not_host"),
        (ann, "POST", "end", {}, "pool_table"),
        (bob, "POST", "end", {"cut_short": True}, "pool_table"),
        (ann, "POST", "hints", None, "coach_off"),
    ]
    before = api.get(table)["version"]
    for who, method, part, body, code in tries:
        assert who.ask(method, f"{table}/{part}", body).json["code"] == code, part
    assert api.get(table)["version"] == before
    ann.play_on()
    assert ann.ask("POST", f"{table}/rematch").json["code"] == "pool_table"


def test_a_dispute_is_audited_but_nobody_rules(api, ann):
    table = seat("quick", ann)
    ann.play_on()
    ann.post(f"{table}/hands/1/disputes", reason="Hm.")
    drain(api.service)
    assert api.get(f"{table}/disputes")["disputes"][0]["audit"]["holds"]
    refusal = ann.ask("POST", f"{table}/disputes/1/rulings", {"ruling": "void"}).json
    assert (refusal["code"], "has no host" in refusal["detail"]) == ("not_host", True)
    assert faults_of(audit, api.service) == []
    assert api.service.redis.keys("*{}*") == []  # nothing is kept for the missing host


def test_leaving_does_not_escape_the_score_or_stop_the_table(redis_server, tmp_path):
    # With no allowance for bots' hands, a host's table would be abandoned.
    limits = {"rate_limit": True, "limit_bot_hands": Rate(1, 3600)}
    ann = api_with_pools(redis_server.url, tmp_path, **limits).sign_up("Ann")
    table = seat("quick", ann)
    you = ann.get(table)["you"]
    assert ann.ask("DELETE", f"{table}/seats/{you}").status_code == 200
    assert ann.ask("POST", f"{table}/seats", {"seat": you}).json["code"] == "pool_table"
    drain(ann.service)
    view, [counted] = ann.get(table), pool_events(ann.service, "quick", ev.TableCounted)
    assert (view["status"], view["hands_played"]) == ("finished", 2)
    assert (counted.seats[you], counted.scores[you]) == (id_of(ann), view["seats"][you]["score"])
    assert ann.get(f"/v1/players/{id_of(ann)}")["ratings"][0]["hands"] == 2
    [listed] = ann.get("/v1/me/tables?status=finished")["tables"]
    assert (view["you"], view["rated_seat"], listed["your_score"]) == (
        None,
        you,
        counted.scores[you],
    )
    assert Api(ann.app).get(table)["rated_seat"] is None


def test_a_table_that_was_left_takes_up_the_quota_until_it_finishes(redis_server, tmp_path):
    ann = api_with_pools(redis_server.url, tmp_path, rate_limit=True, quota_tables=1).sign_up("Ann")
    table = seat("quick", ann)
    ann.ask("DELETE", f"{table}/seats/{ann.get(table)['you']}")
    assert ann.ask("POST", seeks("quick")).json["limit"] == "tables"
    drain(ann.service)
    assert ann.ask("POST", seeks("quick")).status_code == 201


def opened(seed, **terms):
    seats = [player("ann", "Ann"), *(house_bot("club", seat) for seat in range(1, 5))]
    secrets = {"join_code": "", "secret": Random(seed).randbytes(32).hex(), "bot_seed": ""}
    settings = table_settings("p", PoolTerms("P", **terms))
    first, *rest = session.open_table("t", NO_HOST, settings, seats, **secrets)
    return after(fold(None, first, 0), rest)


def by_the_clock(table):
    """Each state to the end, with nobody making a move of their own."""
    while table.status != "finished":
        yield table
        chore = chores.chores(table)[0]
        table = after(table, chores.perform(table, chore, think(table, chore)))
    yield table


def test_the_seat_of_one_who_left_is_played_with_caution_to_the_end():
    table = opened(1, hand_count=40)
    *_, end = by_the_clock(after(table, seating.leave(table, "ann", 0)))
    picks = [sum(each.counts.picks for each in end.dealt_in if each.seat == n) for n in range(5)]
    assert picks[0] == 0
    assert min(picks[1:]) > 0


@pytest.mark.parametrize(("for_programs", "short"), [(False, 5000), (True, 1000)])
def test_it_never_pauses_and_one_who_is_away_gets_a_short_clock(for_programs, short):
    states = list(by_the_clock(opened(2, hand_count=2, for_programs=for_programs)))
    assert {each.status for each in states} == {"playing", "finished"}
    waits = [turns.deadline(each) for each in states if turns.deadline(each)]
    assert waits[:5] == [30_000] * 3 + [short] * 2


@pytest.mark.parametrize(
    ("pool", "bot", "lane"), [("quick", False, "people"), ("ladder", True, "bots")]
)
def test_programs_tables_stay_out_of_the_peoples_lane(api, pool, bot, lane):
    me = Api(api.app, api.post("/v1/players", name="Otto", bot=bot)["token"])
    log = api.service.table_log
    found = log.load(seat(pool, me).rpartition("/")[2])
    assert log.kind.lane(found.state) == lane
    assert found.format == 2


def test_seats_are_drawn_by_lot(api, ann):
    for _ in range(12):
        ann.post(seeks("quick"))
        drain(api.service)
    assert len({each["you"] for each in ann.get("/v1/me")["tables"]}) > 1
