"""Damage to a pack is named, and damage to a log is never packed."""

import io

import pytest

from sheepshead_service.data.auditing import audit
from sheepshead_service.data.exporting import export
from sheepshead_service.data.rebuilding import rebuild
from sheepshead_service.data.watcher import DataError
from sheepshead_service.errors import CorruptLog, LaterFormat
from sheepshead_service.log.pack_format import VERSION, checked
from tests.support.packed import is_packed, long_table, pack, tend, whole
from tests.support.stored import contents, exported, faults_of

PART = "events:1"


def missing(redis, key, _):
    redis.hdel(key, PART)


def cut(redis, key, _):
    redis.hset(key, PART, redis.hget(key, PART)[:-1])


def flipped(redis, key, _):
    part = bytearray(redis.hget(key, PART))
    part[len(part) // 2] ^= 1
    redis.hset(key, PART, bytes(part))


def swapped(redis, key, _):
    redis.hset(key, PART, redis.hget(key, "events:0"))


def foreign(redis, key, other):
    redis.hset(key, PART, redis.hget(other, PART))


def gone(redis, key, _):
    redis.delete(key)


def of_the_wrong_type(redis, key, _):
    redis.set(key, "junk")


@pytest.mark.slow
@pytest.mark.parametrize("harm", [missing, cut, flipped, swapped, foreign, gone, of_the_wrong_type])
def test_a_damaged_pack_is_named_and_spoils_no_other(service, harm):
    (table, ann), (twin, _) = long_table(service), long_table(service)
    sound, key = whole(service, twin.id), service.table_log.key
    pack(service)
    harm(service.redis, key(table.id, "pack"), key(twin.id, "pack"))
    named = f"The pack of table:{table.id} is damaged"

    for route in ("events", "stream"):
        reply = ann.ask("GET", f"/v1/tables/{table.id}/{route}?after=600")
        assert (reply.status_code, reply.json["code"]) == (500, "corrupt_log")
        assert f"{named}, in its part {PART}" in reply.json["detail"]
    for job in ((audit, service), (rebuild, service), (export, service, io.BytesIO())):
        faults = faults_of(*job)
        assert faults
        assert all(named in fault for fault in faults)
    assert whole(service, twin.id) == sound


def test_an_export_keeps_all_that_is_left(service):
    table, _ = long_table(service)
    pack(service)
    cut(service.redis, service.table_log.key(table.id, "pack"), None)
    file = io.BytesIO()
    assert len(faults_of(export, service, file)) == 1
    assert file.getvalue().count(b'{"type":"event"') == len(table.entries) - 500
    assert file.getvalue().count(b'{"type":"broken_entry"') == 1


def test_a_part_from_an_earlier_packing_is_damage(service):
    table, ann = long_table(service)
    key, path = service.table_log.key(table.id, "pack"), f"/v1/tables/{table.id}"
    pack(service)
    earlier = service.redis.hgetall(key)
    for hand in (1, 2):
        ann.post(f"{path}/hands/{hand}/disputes", reason="Hm")
    pack(service)
    service.redis.hset(key, mapping=earlier)
    with pytest.raises(CorruptLog, match="damaged, in its part events:2"):
        whole(service, table.id)


def test_lost_refusals_are_not_taken_for_none(service):
    table, ann = long_table(service)
    pack(service)
    service.redis.hdel(service.table_log.key(table.id, "pack"), "refusals:0")
    assert "refusals:0" in ann.ask("GET", f"/v1/tables/{table.id}/hands/1/replay").json["detail"]
    for job in ((audit, service), (rebuild, service), (export, service, io.BytesIO())):
        assert "refusals:0" in faults_of(*job)[0]


def test_a_damaged_checkpoint_is_ignored(service):
    table, _ = long_table(service)
    before, notes = whole(service, table.id), service.table_log.key(table.id, "notes")
    pack(service)
    service.redis.hset(notes, "checkpoint", service.redis.hget(notes, "checkpoint")[:-1])
    assert whole(service, table.id) == before


def test_a_later_releases_pack_is_not_taken_for_damage(service):
    table, ann = long_table(service)
    pack(service)
    later = checked(f"table:{table.id}", PART, bytes([VERSION + 1]) + b"anything")
    service.redis.hset(service.table_log.key(table.id, "pack"), PART, later)
    reply = ann.ask("GET", f"/v1/tables/{table.id}/events?after=600")
    assert (reply.status_code, reply.json["code"]) == (503, "later_format")
    with pytest.raises(DataError, match="Export with the later release"):
        exported(service)


def rewrite_entry(service, id, seq, fields):
    key = service.table_log.key(id, "log")
    entries = service.redis.xrange(key)
    service.redis.delete(key)
    for place, (stream_id, stored) in enumerate(entries, 1):
        if place != seq or fields:
            service.redis.xadd(key, stored | fields if place == seq else stored, id=stream_id)


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        (None, CorruptLog),
        ({b"event": b"{"}, CorruptLog),
        ({b"unknown": b"a pack would drop this"}, CorruptLog),
        ({b"format": b"99"}, LaterFormat),
    ],
    ids=["missing", "unreadable", "strange", "later"],
)
def test_a_log_with_a_bad_event_before_its_checkpoint_is_left_as_it_is(service, fields, error):
    table, _ = long_table(service, days_ago=2)
    rewrite_entry(service, table.id, 700, fields)
    before = contents(service.redis)
    with pytest.raises(error):
        tend(service, f"table:{table.id}")
    assert contents(service.redis) == before


def test_a_damaged_pack_is_not_packed_over(service):
    table, ann = long_table(service)
    pack(service)
    ann.post(f"/v1/tables/{table.id}/hands/1/disputes", reason="Hm")
    cut(service.redis, service.table_log.key(table.id, "pack"), None)
    before = contents(service.redis)
    with pytest.raises(CorruptLog, match=PART):
        pack(service)
    assert contents(service.redis) == before


def test_junk_in_the_place_of_a_pack_or_an_index_does_not_stop_the_first_packing(service):
    table, _ = long_table(service)
    before = whole(service, table.id)
    for part in ("pack", "index"):
        service.redis.set(service.table_log.key(table.id, part), "junk")
    pack(service)
    assert is_packed(service, f"table:{table.id}")
    assert whole(service, table.id) == before
