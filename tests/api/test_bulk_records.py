"""A table's records as JSON Lines."""

import json

from sheepshead import read_record, referee
from sheepshead.table import session
from tests.support.packed import pack
from tests.support.players import finished, ok, path, refused
from tests.support.scribe import Scribe
from tests.support.stored import Api, rebuilt, service_on


def test_each_line_is_a_hands_record_and_the_referee_takes_it(ann, spectator):
    table = ann.open(seats=[], fill_with="club", hand_count=4, rules={"no_pick": "doubler"})
    deals = finished(ann, table)["last_hand"]["number"]
    reply = spectator.get(path(table, "records"))
    assert reply.headers["Content-Type"] == "application/x-ndjson"
    as_text = spectator.get(path(table, "records"), headers={"Accept": "text/plain"})
    assert (as_text.headers["Content-Type"], as_text.text) == (
        "text/plain; charset=utf-8",
        reply.text,
    )
    lines = reply.content.splitlines()
    each = [ok(spectator.get(path(table, "hands", n))) for n in range(1, deals + 1)]
    assert list(map(json.loads, lines)) == each
    assert all(referee(read_record(line)).legal for line in lines)
    assert ann.get(path(table, "records"), after=3).content.splitlines() == lines[3:]


def test_the_hand_in_play_is_not_there(ann, spectator):
    table = ann.open(fill_with="club")
    reply = spectator.get(path(table, "records"))
    assert (reply.status_code, reply.content) == (200, b"")
    refused(spectator.get(f"/v1/tables/{'a' * 24}/records"), 404, "not_found")


def test_a_hand_that_was_cut_short_is_left_out_and_packing_changes_nothing(redis_server):
    service = service_on(redis_server.url)
    table = Scribe([service.players.sign_up("Ann")[0]]).until(lambda now: now.number == 30)
    table.write(session.end_now(table.table)).save(service)
    rebuilt(service)
    api, address = Api.on(service), f"/v1/tables/{table.id}/records"
    before = api.ask("GET", address).data
    assert [json.loads(line)["number"] for line in before.splitlines()] == list(range(1, 30))
    pack(service)
    assert api.ask("GET", address).data == before
