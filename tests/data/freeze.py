"""Freeze this release's stored formats as fixtures: `python -m tests.data.freeze`.

It writes tests/data/frozen/VERSION/. Once that version is released, its folder never changes.
"""

import base64
import gzip
import json
import sys
import tempfile
from functools import partial
from importlib.metadata import version
from pathlib import Path

import msgspec

from sheepshead.options import make_rules
from sheepshead.pool.results import write_off
from sheepshead.pool.terms import PoolTerms
from sheepshead.records.notation import write_notation
from sheepshead.records.reading import read_record
from sheepshead.table import disputes, seating, session, turns
from sheepshead.table.events import ClockSetBack, HandDealt
from sheepshead.table.settings import player
from sheepshead.tournament import events as tournament
from sheepshead_service.commands.webhooks import Progress, Try
from tests.data.shapes import stored_shapes
from tests.support.club import Club
from tests.support.deals import TENS_ONLY
from tests.support.evidence import KEY
from tests.support.game import dealt
from tests.support.packed import finished_tournament, pack, raw_keys, refuse, tend
from tests.support.pools import seat, seeks
from tests.support.real_cards import eventful_table
from tests.support.scribe import Scribe
from tests.support.servers import RedisServer
from tests.support.stored import Api, drain, exported, rebuilt, service_on

FROZEN = Path(__file__).with_name("frozen")
TYPED = """Players: Ann, Bob, Cy, Di, Ed
Ed dealt
Ann: QC QS QH QD AC TC
Bob: JC JS KC AS TS 7H
Cy: JH JD 9C KS 9S 8H
Di: AD TD KD 8C 8S 9H
Blind: AH TH
Ann picked and buried AH TH
QC JC JH AD 9D (Ann wins)
Ann takes the rest
Score: +6 -3 +3 -3 -3
"""
"""It has a lay-down, a remark and an assumption."""

ALL_PASS = ("leaster", "doubler", "moster", "schwanzer")
CALLING_UP = {"call_up": True, "call_up_from_blind_only": True}
MISDEAL, WIDER = dealt(f"//{TENS_ONLY}").hand.deal, "no_ace_face_or_trump"


def lively_table(people):
    """People come and go, ask the coach, and dispute a hand."""
    ann, bob, cy = people[:3]
    table = Scribe([ann], 1, waiting=True, public=True, coach=True, key=KEY)
    table.write(seating.change_join_code(table.table, ann.id, "WXYZ6789"))
    table.write(seating.sit(table.table, player(bob.id, bob.name), entropy="dice: 4 ♦ 2"))
    for _ in range(3):
        table.write(seating.seat_bot(table.table, ann.id, "club", None))
    table.write(seating.sit(table.table, player(cy.id, cy.name), 4, next_hand=True))
    table.until(lambda now: now.hand.turn == 0).write(turns.ask_coach(table.table, ann.id))
    table.until(lambda now: now.number == 2).write(seating.leave(table.table, bob.id, 1))
    hand = table.table.last_hand
    table.write(disputes.raise_dispute(table.table, cy.id, cy.name, hand, "Seat 2 showed a card."))
    dispute, payments = table.table.disputes[0], (1, 1, -4, 1, 1)
    table.write(disputes.rule(table.table, ann.id, dispute, hand, "adjust", payments, "Agreed."))
    return table.write(session.end(table.table, ann.id, table.at, cut_short=False)).finish()


def abandoned_table(ann, *others):
    """Cut short, or played out by the clock if Ann is alone."""
    table = Scribe([ann, *others], 2, clock_seconds=5, key=KEY)
    table.until(lambda now: now.status == "paused", away=True)
    table.write([*turns.resume(table.table, ann.id), ClockSetBack()])
    table.until(lambda now: now.status == "paused", away=True)
    table.write(session.end(table.table, ann.id, table.at, cut_short=True))
    return table.until(lambda now: now.status == "finished", away=True)


def left_table(ann):
    table = Scribe([ann], 3)
    return table.write(seating.leave(table.table, ann.id, 0)).finish()


def tables(people):
    def hand(sign, seated=5, preset="standard", window=0, **options):
        """The first table of one hand whose log has this text in it."""
        terms = {"rules": make_rules(preset, **options), "crack_window_ms": window}
        tries = (Scribe(people[:seated], n, hand_count=1, **terms).finish() for n in range(2000))
        return next(each for each in tries if sign.encode() in msgspec.json.encode(each.entries))

    lively = lively_table(people)
    deals = (lively.first(HandDealt).event.deal,)
    return [
        lively,
        abandoned_table(*people[:2]),
        abandoned_table(people[0]),
        left_table(people[0]),
        hand('"recrack":true'),
        hand('"recracked"', preset="called_ace"),
        hand('"under":true', preset="called_ace"),
        hand('"went_alone"', preset="called_ace"),
        hand('"lead_released"', window=500, crack="window", players=6),
        hand('"buried"', 3, "three_handed"),
        *(hand(f'"kind":"{kind}"', 1, no_pick=kind) for kind in ALL_PASS),
        hand('"chose"', 1, no_pick="dealers_choice", blitz_cards=["red_jacks"], **CALLING_UP),
        Scribe(people[:1], 9, deals=(MISDEAL,), rules=make_rules(misdeal=WIDER)).finish(),
        Scribe(people[:1], 7, deals=deals).finish(),
        Scribe(people[:1], 8, hand_count=2).until(
            lambda now: now.number == 2 and now.hand.turn == 0
        ),
    ]


def tournaments(ann):
    """One that is over, one that is cut short, and one that waits for its host's move."""
    paths = []
    for rounds in (3, 4, 2):
        made = ann.post("/v1/tournaments", key=f"t{rounds}", rounds=rounds, hand_count=1, pace_ms=0)
        paths.append(path := f"/v1/tournaments/{made['id']}")
        ann.post(f"{path}/entrants", name="Guest")
        assert ann.ask("DELETE", f"{path}/entrants/1").status_code < 300
        ann.post(f"{path}/join-code")
        for entry in ({}, *[{"bot": "club"}] * 4):
            ann.post(f"{path}/entrants", **entry)
        ann.start(made["id"])
        if rounds == 4:
            ann.service.tournament_log.commit(made["id"], lambda _: [tournament.ClockSetBack()])
        if rounds > 2:
            ann.post(f"{path}/end", cut_short=rounds == 4)
            ann.play_on()
    drain(ann.service)
    return paths


def club_night(ann):
    """Real cards, with a return and penalties, until nobody finishes the second round."""
    made = ann.post("/v1/tournaments", cards="real", rounds=2, hand_count=1)
    path = f"/v1/tournaments/{made['id']}"
    ann.post(f"{path}/entrants/batch", names=["Al", "Al", "Bea"])
    ann.start(made["id"])
    drain(ann.service)
    [table] = ann.get(path)["rounds"][0]["tables"]
    ann.post(f"/v1/tables/{table['id']}/hands", picker=0, outcome="won")
    drain(ann.service)
    ann.ask("DELETE", f"{path}/entrants/3")
    ann.post(f"{path}/entrants/3/return")
    for entrant in (1, 2):
        ann.post(f"{path}/entrants/{entrant}/penalties", units=3, reason="Came late.")
    ann.ask("DELETE", f"{path}/entrants/1/penalties/1")
    ann.start(made["id"])
    drain(ann.service)
    ann.service.tournament_log.commit(made["id"], lambda _: [tournament.RoundExpired()])
    drain(ann.service)
    sheet = eventful_table(ann).path
    return [path, sheet, f"{sheet}/hands", f"{sheet}/hands/1", f"{sheet}/events"]


def erased_player(ann):
    """Of a tournament, a table that the operator ended, and one that has since been deleted."""
    service, zed = ann.service, ann.sign_up("Zed")
    zed.post("/v1/tournaments", rounds=1, hand_count=5)
    ended = zed.post("/v1/tables", fill_with="club")
    service.tables.end_as_operator(ended["id"], after_hand=False)
    zed.ask("DELETE", "/v1/me")
    host = service.players.find(ann.get("/v1/me")["id"])
    old = Scribe([host], 4, hand_count=1, days_ago=9).finish().save(service)
    tend(service, f"table:{old.id}", retention_days=1)


def a_pool(ann):
    """It has had a result, a lost table, a change of terms and a withdrawn seek."""
    service, pat = ann.service, ann.sign_up("Pat")
    for hands in (1, 2):
        terms = PoolTerms("Quick", hand_count=hands, pace_ms=0, fill_after_seconds=0)
        service.pools.offered = {"standard": terms}
        table = seat("standard", pat).rpartition("/")[2]
        if hands == 2:
            service.logs.pools.commit("standard", partial(write_off, table_id=table))
        pat.play_on()
    pat.post(seeks("standard"))
    pat.ask("DELETE", seeks("standard"))


def an_app(service):
    """Its webhook owes a retry, and its feed has yet to hear of an invitation."""
    service.webhooks.begin("club")
    kit, lou = map(Club(service).sign_up, ("Kit", "Lou"))
    table = kit.post("/v1/tables", fill_with="club")
    drain(service)
    failed = Progress(again=[(0, Try(1, 2).member)])
    service.webhooks.exchange("club", "a sender", failed, saved=0, place=1, after=1, new=0, due=0)
    service.table_log.commit(table["id"], lambda now: seating.invite(now, kit.id, lou.id, "Lou", 1))


def fill(service):
    """Gives the first player's API, the tables that she played, and her other views."""
    signed_up = [service.players.sign_up(name) for name in ("Ann", "Bob", "Çy 🐑", "Dee", "Eve")]
    ann = Api(Api.on(service).app, signed_up[0][1])
    paths = tournaments(ann) + club_night(ann)
    scribes = [each.save(service) for each in tables([person for person, _ in signed_up])]
    rebuilt(service)
    erased_player(ann)
    a_pool(ann)
    ann.post(f"/v1/tables/{scribes[0].id}/rematch")
    live = f"/v1/tables/{scribes[-1].id}"
    assert ann.ask("POST", f"{live}/actions", {"type": "recrack"}).status_code == 409
    drain(service)
    an_app(service)
    return ann, scribes, paths


def views(ann, scribes, more):
    paths = ["/v1/me", "/v1/me/events?after=0", "/v1/me/tables", "/v1/me/tables?status=finished"]
    paths += ["/v1/me/tournaments", f"/v1/players/{ann.get('/v1/me')['id']}"]
    paths += ["/v1/tables", "/v1/pools/standard/leaderboard", *more]
    for each in scribes:
        paths += [f"/v1/tables/{each.id}{part}" for part in ("", "/hands")]
    paths += [f"/v1/tables/{scribes[0].id}/{part}" for part in ("events", "disputes")]
    return {path: ann.get(path) for path in paths}


def write_records(service, scribes, folder):
    """Gives what each record's hand paid."""
    payments, records = {}, []
    for number, each in enumerate(scribes[:-1], 1):
        hand = each.table.number if number == 2 else 1  # the one that was cut short
        records.append(service.table_log.record(each.table, hand))
    for number, record in enumerate([*records, read_record(TYPED)], 1):
        name = f"{number:02}"
        (folder / f"{name}.json").write_bytes(msgspec.json.encode(record) + b"\n")
        (folder / f"{name}.txt").write_text(write_notation(record), "utf-8")
        payments[name] = record.result and record.result.payments
    return payments


def packed(service):
    """A table of several chunks and a tournament, as the keys that hold them packed."""
    signed_up = [service.players.sign_up(name) for name in ("Ann", "Bob", "Çy 🐑")]
    people, ann = [person for person, _ in signed_up], Api(Api.on(service).app, signed_up[0][1])
    tournament = finished_tournament(ann)
    table = Scribe(people, 9, hand_count=27, key=KEY).finish().save(service)
    rebuilt(service)
    refuse(service, table.table, 26)
    path, spectator = f"/v1/tables/{table.id}", Api(ann.app)
    ann.post(f"{path}/hands/3/disputes", reason="Seat 2 showed a card.")
    drain(service)
    paths = [path, *(f"{path}/{part}" for part in ("hands", "disputes", "hands/26/replay"))]
    paths += [f"{path}/events?after=490&limit=20", f"/v1/tournaments/{tournament.id}"]
    paths += [f"/v1/tables/{tournament.rounds[0].tables[0].id}/hands/1"]
    replies = {each: spectator.get(each) for each in paths}
    pack(service)
    stored = raw_keys(service.redis, lambda value: base64.b64encode(value).decode())
    return stored | replies


def write_json(path, items):
    """An item a line, so that a difference is easy to find."""
    lines = [f"{json.dumps(name)}: {json.dumps(value)}" for name, value in items.items()]
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def freeze(folder):
    (folder / "records").mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch, RedisServer(scratch) as redis:
        service = service_on(redis.url)
        ann, scribes, paths = fill(service)
        (folder / "export.jsonl.gz").write_bytes(gzip.compress(exported(service), mtime=0))
        write_json(folder / "views.json", {"token": ann.token, **views(ann, scribes, paths)})
        scores = {each.id: [seat.score for seat in each.table.seats] for each in scribes}
        payments = write_records(service, scribes, folder / "records")
        write_json(folder / "scores.json", {"tables": scores, "records": payments})
        service.redis.flushall()
        write_json(folder / "packed.json", packed(service_on(redis.url)))
    write_json(folder / "shapes.json", stored_shapes())


if __name__ == "__main__":
    folder = FROZEN / version("sheepshead")
    if folder.exists():
        sys.exit(f"{folder} exists. If this version is not yet released, delete it and run again.")
    freeze(folder)
