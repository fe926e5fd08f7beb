"""Tables that the last release's `serve` left behind, opened by this one with no other step."""

from itertools import chain, repeat
from random import Random

import msgspec
import pytest

from sheepshead import make_rules, random_deal
from sheepshead.table.state import SUBTOTAL_EVERY
from sheepshead_service.commands.fixed_deals import BATCH
from sheepshead_service.data.auditing import audit
from tests.support import tournaments
from tests.support.apps import APP_KEYS_SETTING, App
from tests.support.lifetimes import recount
from tests.support.packed import is_packed
from tests.support.players import Player, finished, ok, path
from tests.support.servers import Serve, eventually, free_port
from tests.support.stored import cut_to, faults_of, service_on
from tests.support.traces import keys_with

pytestmark = pytest.mark.slow

DEALS = [random_deal(make_rules(), n % 5, Random(n)) for n in range(BATCH + 2)]
FIXED = msgspec.json.decode(msgspec.json.encode(DEALS))
PAGES = ("limit=1000", "limit=7", f"after={SUBTOTAL_EVERY - 2}&limit=4", "after=53", "after=999")


def play_to(ann, table, hand):
    while (view := ann.turn(table))["legal_actions"] and view["hand"]["number"] < hand:
        ok(ann.act(table, view["legal_actions"][0]))


def ruled_on(ann):
    """A long table that Ann has left to a bot, with rulings on both sides of a subtotal."""
    table = ann.open(fill_with="club", hand_count=SUBTOTAL_EVERY + 8)
    play_to(ann, table, 2)
    ok(ann.http.delete(path(table, "seats", 0)))
    finished(ann, table)
    rulings = {1: {"ruling": "void"}, 52: {"ruling": "adjust", "payments": [4, -1, -1, -1, -1]}}
    for hand, ruling in rulings.items():
        dispute = ok(ann.post(path(table, "hands", hand, "disputes"), {"reason": "Talk."}), 201)
        ok(ann.post(path(table, "disputes", dispute["number"], "rulings"), ruling), 201)
    disputes = path(table, "disputes")
    eventually(lambda: all(each["audit"] for each in ok(ann.get(disputes))["disputes"]))
    return table


def test_they_are_packed_read_the_same_and_keep_their_deals(tmp_path, redis_server, release):
    service, port = service_on(redis_server.url), free_port()
    settings = {"redis_url": redis_server.url, "rate_limit": "off", "pack_after_seconds": 1}
    old, new = (Serve(tmp_path, port=port, processes=1, **settings) for _ in range(2))
    old.command[:3] = [str(release / "sheepshead")]
    with old:
        ann = Player(old.url)
        fixed = ann.open(fill_with="club", deals=FIXED, hand_count=len(FIXED))
        long = ruled_on(ann)
        play_to(ann, fixed, 3)
        tournament = tournaments.make(ann, bots=5, rounds=2, hand_count=2)
        tournaments.start(ann, tournament)
        view = tournaments.over(ann, tournament)
        done = [long, *tournaments.tables_of(view)]
        sheets = [f"{path(table, 'hands')}?{page}" for table in done for page in PAGES]
        files = [path(table, name) for table in done for name in ("hands.csv", "players.csv")]
        files.append(f"/v1/tournaments/{view['id']}/standings.csv")
        then = {target: ann.http.get(target).raise_for_status() for target in sheets + files}
        parts = [f"*:{name}:*" for name in ("due", "leased")]
        eventually(lambda: not any(map(service.redis.keys, parts)))
    notes = service.table_log.key(fixed["id"], "notes")
    assert b'"deals":[' in service.redis.hget(notes, "checkpoint")

    with new:
        subjects = [f"tournament:{view['id']}", *(f"table:{table['id']}" for table in done)]
        eventually(lambda: all(is_packed(service, subject) for subject in subjects))
        eventually(lambda: b'"deals":[' not in service.redis.hget(notes, "checkpoint"))
        expected = {target: then[target].content for target in files}
        # Ann ruled on two hands, and played the first. That gains the sheet a last column.
        lines = expected[path(long, "hands.csv")].splitlines()
        marks = chain([b"Ruled by a player", b"yes"], repeat(b""))
        expected[path(long, "hands.csv")] = b"".join(
            b"%b,%b\r\n" % pair for pair in zip(lines, marks, strict=False)
        )
        for target in files:
            assert ann.http.get(target).content == expected[target], target
        for target in sheets:
            known = cut_to(then[target].json(), ok(ann.http.get(target)))
            assert msgspec.json.encode(known) == then[target].content.rstrip(), target

        ok(ann.http.delete(path(fixed, "seats", 0)))
        finished(ann, fixed)
        records = [ok(ann.get(path(fixed, "hands", n + 1))) for n in range(len(FIXED))]
        assert cut_to(FIXED, records) == FIXED
        assert faults_of(audit, service) == []


def test_their_players_have_figures_an_app_and_the_right_to_be_erased(
    tmp_path, redis_server, release
):
    service, port = service_on(redis_server.url), free_port()
    settings = {"redis_url": redis_server.url, "rate_limit": "off", "app_keys": APP_KEYS_SETTING}
    old, new = (Serve(tmp_path, port=port, processes=1, **settings) for _ in range(2))
    old.command[:3] = [str(release / "sheepshead")]
    with old:
        ann, zeb, app = Player(old.url), Player(old.url, "Zebulon"), App(old.url)
        of_the_app = app.sign_up("Bob")
        for person in (ann, zeb):
            person.play_out(table := person.open(fill_with="club", hand_count=2))
        ok(zeb.post(path(table, "hands", 1, "disputes"), {"reason": "Zebulon saw it."}), 201)
        ann.open(seats=[{"kind": "me"}, {"kind": "open", "player_id": zeb.id}])
        ok(zeb.sit(left := ann.open()), 201)
        ok(zeb.http.delete(path(left, "seats", 1)))
        tournament = tournaments.make(ann, public=True)
        tournaments.enter(zeb, tournament)
        ok(ann.post(tournaments.at(tournament, "end")))

    with new:
        assert zeb.http.delete("/v1/me").status_code == 204
        eventually(lambda: not keys_with(service.redis, "Zebulon"))
        expected = recount(service)[ann.id]
        assert expected["hands"] == 2
        eventually(lambda: ok(ann.get(f"/v1/players/{ann.id}"))["stats"] == expected)
        eventually(lambda: list(app.players()) == [of_the_app.id])
        eventually(lambda: ok(ann.get("/v1/me/tournaments"))["tournaments"])
        assert faults_of(audit, service) == []
