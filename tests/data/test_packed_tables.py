"""Nobody can tell that a table or a tournament has been packed."""

import json
import re
from itertools import product, repeat

import pytest

from sheepshead.hand.events import TrickWon
from sheepshead.table.events import HandDealt
from sheepshead_service import keys
from sheepshead_service.data.auditing import audit
from sheepshead_service.data.inventory import subjects
from sheepshead_service.log.event_log import KEY_SECONDS
from sheepshead_service.log.pack_format import BLOCK, CHUNK
from tests.data.freeze import lively_table
from tests.support.packed import finished_tournament, is_packed, long_table, pack, tend, whole
from tests.support.scribe import DAY_MS, Scribe
from tests.support.spec import filled_in, operations
from tests.support.stored import (
    Api,
    contents,
    drain,
    exported,
    faults_of,
    imported,
    rebuilt,
    service_on,
)

QUERIES = {
    "list_events": [f"after={CHUNK - 3}&limit=9", f"after={CHUNK}", "after=40&limit=1"],
    "stream_events": [f"after={CHUNK - 1}&views=true"],
    "get_score_sheet": [f"after={BLOCK - 2}&limit=3"],
    "list_my_tables": ["status=finished"],
    "get_trick_taker": ["cards=KD,QH"],
}
# The first four have tests of their own below. A ticket changes on the hour.
APART = {"create_rematch", "create_dispute", "create_ruling", "get_review", "create_stream_ticket"}
APART |= {"get_player", "list_app_players", "list_app_events"}  # these read no log
APART |= {"get_leaderboard", "get_rating_chart"}  # and nor do these
APART |= {"list_scorekeepers"}  # it needs real cards, which test_club_night.py packs
BODIES = {"take_action": {"type": "pass"}, "add_entropy": {"entropy": "dice"}}


def requests(table_ids, tournament_id):
    """Every route in the spec that reads stored logs. A finished log refuses most changes."""
    assert {*QUERIES, *APART, *BODIES} <= {each.id for each in operations()}
    for operation in operations():
        method, path = operation.method, operation.path
        on_a_log = path.startswith(("/v1/tables/", "/v1/tournaments/"))
        if operation.id in APART or not (on_a_log or (method == "GET" and "/v1/" in path)):
            continue
        ids = [tournament_id] if "tournaments" in path else table_ids
        for id, hand, query in product(ids, (1, BLOCK + 1), ["", *QUERIES.get(operation.id, ())]):
            yield operation.id, method, f"{filled_in(path, id, hand)}?{query}"


def replies(apps, token, asked):
    found = {}
    for (name, method, path), who in product(asked, (token, None)):
        body = BODIES.get(name, {}) if method == "POST" else None
        with Api(next(apps), who).ask(method, path, body) as reply:
            text = re.sub(rb'"request_id":"\w+"', b"", reply.data)
            found[name, path, who] = reply.status_code, reply.content_type, text
    return found


def cold(app):
    """The app, with its caches emptied before each use."""
    service = app.extensions["service"]
    known = [service.logs.holding(str(subject)) for subject in subjects(service.redis)]
    while True:
        for log, id in known:
            log.uncache(id)
        yield app


def test_every_route_gives_the_same_bytes(service):
    long, ann = long_table(service)
    people = [service.players.authenticate(ann.token)]
    people += [service.players.sign_up(name)[0] for name in ("Bob", "Çy 🐑")]
    lively = lively_table(people).save(service)
    fixed = Scribe(people, deals=(lively.first(HandDealt).event.deal,)).finish().save(service)
    rebuilt(service)
    tournament = finished_tournament(ann)
    ids = [long.id, lively.id, fixed.id, tournament.rounds[0].tables[0].id]
    asked = list(dict.fromkeys(requests(ids, tournament.id)))
    before = replies(repeat(ann.app), ann.token, asked)
    answered = {name for (name, _, _), (status, _, _) in before.items() if status == 200}
    assert answered >= {name for name, method, _ in asked if method == "GET"}
    assert max(status for status, _, _ in before.values()) < 500
    assert any(b"not_your_turn" in text and status == 200 for status, _, text in before.values())

    pack(service)
    assert [is_packed(service, str(each)) for each in subjects(service.redis)] == [True] * 5
    assert replies(repeat(ann.app), ann.token, asked) == before
    assert replies(cold(ann.app), ann.token, asked) == before


def test_a_review_is_the_one_that_was_made_before(service):
    table, ann = short_table(service)
    path = f"/v1/tables/{table.id}/hands/1/review?wait=0"
    assert ann.ask("GET", path).status_code == 202
    drain(service)
    review = ann.get(path)
    pack(service)
    assert ann.get(path) == review


def short_table(service, **terms):
    host, token = service.players.sign_up("Ann")
    table = Scribe([host], **{"hand_count": 1, **terms}).finish().save(service)
    rebuilt(service)
    return table, Api(Api.on(service).app, token)


def anew(api):
    return Api(Api.on(api.service).app, api.token)


def test_a_process_that_last_saw_it_in_play_catches_up(service):
    host = service.players.sign_up("Ann")[0]
    table = Scribe([host], hand_count=1).until(lambda table: table.moves == 9).save(service)
    stale, saved = service_on(service.config.redis_url).table_log, len(table.entries)
    assert stale.load(table.id).state.hand_in_play
    rest = [entry.event for entry in table.finish().entries[saved:]]
    finished = service.table_log.commit(table.id, lambda _: rest).state
    pack(service)
    assert stale.load(table.id).state == finished


def test_retries_are_known_for_their_day(service):
    ann = Api.on(service).sign_up("Ann")
    terms = {"fill_with": "club", "hand_count": 1, "pace_ms": 0}
    id = ann.post("/v1/tables", key="open", **terms)["id"]
    path, receipts = f"/v1/tables/{id}", service.table_log.key(id, "keys")
    drain(service)
    move = ann.get(path)["legal_actions"][0]
    ann.post(f"{path}/actions", key="move", **move)
    ann.play_on()
    ann.post(f"{path}/hands/1/disputes", key="dispute", reason="Hm")
    drain(service)

    def retries(api):
        return [
            api.post("/v1/tables", key="open", **terms),
            api.post(f"{path}/actions", key="move", **move),
            api.post(f"{path}/hands/1/disputes", key="dispute", reason="Hm"),
            api.ask("POST", f"{path}/hands/1/disputes", {"reason": "No"}, "dispute").json["code"],
        ]

    before = retries(ann)
    pack(service)
    assert retries(ann) == retries(anew(ann)) == before
    assert before[-1] == "idempotency_key_reused"
    assert KEY_SECONDS - 600 < service.redis.ttl(receipts) <= KEY_SECONDS
    assert is_packed(service, f"table:{id}")


@pytest.mark.parametrize("make", [short_table, long_table])
def test_a_dispute_is_audited_and_ruled_on_and_the_log_is_packed_again(service, make):
    table, ann = make(service)
    path, subject = f"/v1/tables/{table.id}", f"table:{table.id}"
    pack(service)
    ann.post(f"{path}/hands/1/disputes", reason="Seat 2 showed a card.")
    drain(service)
    [dispute] = anew(ann).get(f"{path}/disputes")["disputes"]
    assert dispute["audit"]["holds"]
    pack(service)
    ann.post(f"{path}/disputes/1/rulings", ruling="void")
    paid = service.table_log.closed_hand(table.table, 1).result.payments
    scores = [seat.score - each for seat, each in zip(table.table.seats, paid, strict=True)]
    assert [seat["score"] for seat in anew(ann).get(path)["seats"]] == scores
    assert not is_packed(service, subject)
    grown = whole(service, table.id)
    assert grown[1][: len(table.entries)] == table.entries
    assert tend(service, subject) == grown[1][-1].at + DAY_MS
    pack(service)
    assert is_packed(service, subject)
    assert whole(service, table.id) == grown
    assert faults_of(audit, service) == []


def test_a_ruling_at_a_packed_table_reaches_its_packed_tournament(service):
    ann = Api.on(service).sign_up("Ann")
    path = f"/v1/tournaments/{ann.post('/v1/tournaments', rounds=1, hand_count=1, pace_ms=0)['id']}"
    for entry in ({}, *[{"bot": "club"}] * 4):
        ann.post(f"{path}/entrants", **entry)
    ann.start(id := path.rpartition("/")[2])
    ann.play_on()
    table = f"/v1/tables/{service.tournament_log.load(id).state.rounds[0].tables[0].id}"
    pack(service)
    assert is_packed(service, f"tournament:{id}")
    ann = anew(ann)
    ann.post(f"{table}/hands/1/disputes", reason="Hm")
    ann.post(f"{table}/disputes/1/rulings", ruling="adjust", payments=[400, -100, -100, -100, -100])
    drain(service)
    ruled = anew(ann).get(path)
    assert [row["score"] for row in ruled["standings"]] == [400, -100, -100, -100, -100]
    pack(service)
    assert is_packed(service, f"tournament:{id}")
    assert anew(ann).get(path) == ruled


@pytest.mark.parametrize("fixed", [False, True])
def test_a_packed_table_has_one_rematch(service, fixed):
    deal = short_table(service)[0].first(HandDealt).event.deal
    table, ann = short_table(service, deals=(deal,) if fixed else None, seed=5)
    pack(service)
    rematch = ann.post(f"/v1/tables/{table.id}/rematch")["id"]
    drain(service)
    assert (service.table_log.load(rematch).state.hand.deal == deal) == fixed
    pack(service)
    assert is_packed(service, f"table:{table.id}")
    assert anew(ann).post(f"/v1/tables/{table.id}/rematch")["id"] == rematch


def lines_of(export):
    """Without the header's time, the checks, and the commit ids that a pack leaves out."""
    lines = map(json.loads, export.splitlines()[1:])
    return [line | {"check": "", "commit": ""} for line in lines]


@pytest.mark.parametrize("grown", [False, True])
def test_an_export_has_ordinary_lines_and_imports_unpacked_too(service, target, grown):
    table, ann = long_table(service)
    finished_tournament(ann)
    before = lines_of(exported(service))
    pack(service)
    assert lines_of(exported(service)) == before
    if grown:
        ann.post(f"/v1/tables/{table.id}/hands/1/disputes", reason="Hm")
    imported(target, exported(service))
    assert not is_packed(target, f"table:{table.id}")
    assert whole(target, table.id) == whole(service, table.id)
    pack(target)
    assert whole(target, table.id) == whole(service, table.id)


def test_an_import_packs_each_old_log_before_it_writes_the_next(service, target, after_each):
    host = service.players.sign_up("Ann")[0]
    tables = [Scribe([host], n, hand_count=2, days_ago=2).finish().save(service) for n in range(4)]
    rebuilt(service)
    drain(service)
    data, unpacked = exported(service), set()
    logs = [target.table_log.key(table.id, "log") for table in tables]
    after_each(lambda _: unpacked.add(sum(target.redis.xlen(log) > 1 for log in logs)))
    imported(target, data)
    after_each(None)
    assert unpacked == {0, 1}
    assert contents(target.redis) == contents(service.redis)


@pytest.mark.parametrize("grown", [False, True])
def test_a_rebuild_mends_all_that_is_derived_and_leaves_it_packed(service, grown):
    table, ann = long_table(service)
    pack(service)
    if grown:
        ann.post(f"/v1/tables/{table.id}/hands/1/disputes", reason="Hm")
    redis, log, before = service.redis, service.table_log, contents(service.redis)
    redis.hset(log.key(table.id, "pack"), "index:0", "junk")
    redis.hdel(log.key(table.id, "pack"), "index:1")
    redis.delete(log.key(table.id, "notes"), keys.of_player(table.table.host_id, "finished"))
    assert "needs a rebuild" in ann.ask("GET", f"/v1/tables/{table.id}/hands").json["detail"]
    assert "needs a rebuild" in faults_of(audit, service)[0]
    rebuilt(service)
    assert contents(redis) == before
    assert redis.hexists(log.key(table.id, "notes"), "checkpoint")


def test_an_audit_finds_a_forgery_inside_a_pack(service):
    host = service.players.sign_up("Ann")[0]
    table = Scribe([host], hand_count=2).finish()
    table.forge(table.first(TrickWon, 2), points=119).save(service)
    rebuilt(service)
    [found] = faults_of(audit, service)
    pack(service)
    assert faults_of(audit, service) == [found]


def test_retention_leaves_nothing_of_a_packed_table(service):
    table, ann = long_table(service, days_ago=31)
    subject = f"table:{table.id}"
    assert tend(service, subject, retention_days=40) == table.at + 40 * DAY_MS
    assert is_packed(service, subject)
    assert tend(service, subject, retention_days=30) is None
    assert service.redis.keys(f"*{table.id}*") == []
    assert ann.ask("GET", f"/v1/tables/{table.id}").status_code == 404
