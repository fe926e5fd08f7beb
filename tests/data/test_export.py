import io
import json

import pytest

from sheepshead.table import seating, turns
from sheepshead_service import keys
from sheepshead_service.data import exporting
from sheepshead_service.data.exporting import export
from sheepshead_service.data.importing import import_
from sheepshead_service.data.watcher import DataError, Watcher
from sheepshead_service.log.event_log import KEY_SECONDS
from sheepshead_service.request_keys import RequestKey
from tests.support.scribe import Scribe
from tests.support.stored import contents, exported, faults_of, imported, rebuilt


def test_an_import_holds_every_key_that_the_source_did(service, target, club):
    imported(target, exported(service))
    kinds = {key.rpartition(":")[2] for key in contents(service.redis)}
    assert kinds >= {"log", "notes", "index", "keys", "refusals", "account", "feed", "told"}
    assert contents(target.redis) == contents(service.redis)


def test_an_export_is_json_lines_and_holds_no_token(service, club):
    data = exported(service)
    lines = [json.loads(line) for line in data.split(b"\n")[:-1]]
    assert (lines[0]["type"], lines[0]["format"]) == ("sheepshead_export", 2)
    assert (lines[-1]["type"], lines[-1]["logs"], lines[-1]["players"]) == ("end", 3, 2)
    assert club.token.partition(".")[2].encode() not in data


def test_a_request_made_before_the_export_is_not_made_again_after_the_import(service, target, club):
    imported(target, exported(service))
    again = target.table_log.commit(
        club.live.id, lambda table: seating.add_entropy(table, club.ann.id, "dice"), club.key
    )
    assert again.repeated
    assert 0 < target.redis.ttl(target.table_log.key(club.live.id, "keys")) <= KEY_SECONDS


def test_a_token_that_is_being_replaced_still_works_after_an_import(service, target, club):
    new = service.players.replace_token(club.ann, club.token, None)
    imported(target, exported(service))
    assert target.players.authenticate(club.token).id == club.ann.id
    assert target.players.authenticate(new).id == club.ann.id


def test_a_log_longer_than_a_page_is_copied_whole(service, target, club):
    long = Scribe([club.ann], 4, hand_count=12).finish().save(service)
    assert len(long.entries) > 2 * exporting.PAGE
    imported(target, exported(service))
    assert target.table_log.load(long.id).state == long.table


def test_a_commit_just_after_its_log_was_copied_leaves_no_receipt_and_hides_no_news(
    service, target, club, monkeypatch
):
    late = RequestKey.of(club.ann.id, "/actions", "late", b"{}")
    real = exporting._stream

    def move(table):
        return turns.act(table, 0, turns.legal_actions(table, 0)[0])

    def overtaken(redis, key):
        stored = real(redis, key)
        if key == service.table_log.key(club.live.id, "log"):
            service.tables.change(club.live.id, move, late)
            service.tables.change(club.live.id, lambda t: seating.leave(t, club.ann.id, 0), None)
        return stored

    copied = service.table_log.load(club.live.id).version
    monkeypatch.setattr(exporting, "_stream", overtaken)
    imported(target, exported(service))
    assert target.table_log.load(club.live.id).version == copied
    news = target.feeds.read(club.ann.id, 0, 99)
    assert [each.type for each in news[-2:]] == ["unseated", "your_turn"]
    assert not target.table_log.commit(club.live.id, move, late).repeated


def test_a_rematch_made_during_an_export_is_in_it(service, target, club):
    class Busy(Watcher):
        def track(self, items, doing, total=None):
            service.tables.rematch(club.done.id, club.ann)
            return items

    file = io.BytesIO()
    export(service, file, Busy())
    imported(target, file.getvalue())
    assert target.table_log.find(target.table_log.load(club.done.id).state.rematch_id)


@pytest.mark.parametrize("damage", [b"\xff not JSON", b'{"type":"juggled"}', None])
def test_a_damaged_log_is_reported_and_carried_over_as_it_is(service, target, club, damage):
    broken = Scribe([club.ann], 5, hand_count=1).finish()
    broken.entries[6:7] = [broken.entries[6]._replace(event=damage)] if damage else []
    broken.save(service)
    file, place = io.BytesIO(), f"Event 7 of table:{broken.id} is missing or damaged."
    assert faults_of(export, service, file) == [f"{place} The log is copied as it is."]
    assert faults_of(import_, target, file) == [f"{place} It is skipped."]
    assert contents(target.redis) == contents(service.redis)


@pytest.mark.parametrize("part", ["refusals", "keys", "log"])
def test_a_key_of_the_wrong_type_costs_only_what_it_held(service, target, club, part):
    service.redis.set(service.table_log.key(club.live.id, part), "oops")
    file = io.BytesIO()
    [fault] = faults_of(export, service, file)
    assert service.table_log.key(club.live.id, part) in fault
    imported(target, file.getvalue())
    assert target.table_log.load(club.done.id).state == club.done.table
    assert bool(target.table_log.find(club.live.id)) == (part != "log")


def test_a_damaged_feed_does_not_cost_the_account(service, target, club):
    service.redis.xadd(keys.of_player(club.ann.id, "feed"), {"notice": "{"}, id="99-0")
    file = io.BytesIO()
    [fault] = faults_of(export, service, file)
    assert fault == f"The feed of player:{club.ann.id} is damaged. Their feed is left out."
    imported(target, file.getvalue())
    assert target.players.authenticate(club.token).name == "Ann"


def test_an_empty_redis_is_not_exported(service):
    rebuilt(service)
    with pytest.raises(DataError, match="holds no players and no tables"):
        exported(service)
