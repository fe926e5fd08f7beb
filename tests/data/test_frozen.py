"""What each release stored must open the same in every later one. Never edit a fixture to pass."""

import base64
import gzip
import json
from functools import partial

import msgspec
import pytest

from sheepshead.records.reading import read_record
from sheepshead.records.referee import referee
from sheepshead.table.events import HandSettled, TableOpened
from sheepshead.table.fold import fold
from sheepshead.table.visibility import visible
from sheepshead_service import keys
from sheepshead_service.data.auditing import Signatures, audit
from sheepshead_service.data.inventory import subjects
from sheepshead_workers import retention
from sheepshead_workers.housekeeping import Housekeeping
from tests.data.freeze import FROZEN, freeze
from tests.data.shapes import stored_shapes
from tests.support.club import app_news
from tests.support.evidence import KEYS
from tests.support.packed import is_packed, put_keys
from tests.support.scribe import DAY_MS
from tests.support.servers import eventually
from tests.support.stored import Api, age, cut_to, drain, faults_of, imported, rebuilt, service_on

RELEASES = sorted(FROZEN.iterdir(), key=lambda folder: [*map(int, folder.name.split("."))])

every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def stated(release, name):
    return json.loads((release / f"{name}.json").read_text())


def lines_of(release):
    return map(json.loads, gzip.decompress((release / "export.jsonl.gz").read_bytes()).splitlines())


def events_of(release):
    """Each stored event, with the kind of log that it is in."""
    for line in lines_of(release):
        if line["type"] == "log":
            kind = line["kind"]
        elif line["type"] == "event":
            yield kind, line["event"]


def opened(service, release):
    imported(service, (release / "export.jsonl.gz").read_bytes())
    return Api(Api.on(service).app, stated(release, "views")["token"])


@every_release
def test_a_frozen_export_opens_with_the_same_scores_and_views(service, release):
    ann = opened(service, release)
    for id, scores in stated(release, "scores")["tables"].items():
        assert [seat.score for seat in service.table_log.load(id).state.seats] == scores
    for path, then in stated(release, "views").items():
        if path != "token":
            assert cut_to(then, ann.get(path)) == then, path
    assert faults_of(audit, service) == []


def test_the_first_releases_tables_are_packed_unasked_and_read_the_same(service, monkeypatch):
    first, url = RELEASES[0], service.config.redis_url
    ann = opened(service_on(url, pack_after_seconds=10**9), first)
    service.redis.delete(*service.redis.keys("*:due:*"))  # that release owed them no job
    logs = {str(each): service.logs.holding(str(each)) for each in subjects(service.redis)}
    states = {subject: log.load(id).state for subject, (log, id) in logs.items()}
    over = {subject for subject, state in states.items() if state.status == "finished"}
    assert len(over) > 10
    assert not any(is_packed(service, subject) for subject in logs)
    # This machine's clock may be behind the fixtures'.
    last_at = max(log.load(id).at for log, id in logs.values())
    monkeypatch.setattr(retention, "now", lambda: last_at + DAY_MS)
    walker = Housekeeping(service)

    def all_packed():
        walker.step()
        drain(service)
        return all(is_packed(service, subject) for subject in over)

    eventually(all_packed)
    ann, checked = Api(Api.on(service).app, ann.token), set()
    for path, then in stated(first, "views").items():
        if named := {subject for subject in over if logs[subject][1] in path}:
            assert cut_to(then, ann.get(path)) == then, path
            checked |= named
    assert {subject.partition(":")[0] for subject in checked} == {"table", "tournament"}
    assert faults_of(audit, service) == []


@every_release
def test_frozen_tables_and_tournaments_play_on(service, release):
    ann = opened(service, release)
    [running] = ann.get("/v1/me")["tournaments"]
    live = list(stated(release, "scores")["tables"])[-1]
    # Nothing would be due on a machine whose clock is behind the fixtures'.
    age(service.table_log, live, 3650)
    age(service.tournament_log, running["id"], 3650)
    for table in service.tournament_log.load(running["id"]).state.rounds[0].tables:
        age(service.table_log, table.id, 3650)
    rebuilt(service)
    ann = Api(Api.on(service).app, ann.token)
    ann.play_on()
    assert ann.get(f"/v1/tournaments/{running['id']}")["status"] == "finished"
    assert ann.get(f"/v1/tables/{live}")["status"] == "finished"
    assert faults_of(audit, service) == []


@every_release
def test_every_frozen_event_keeps_all_that_it_said(service, release):
    for kind, then in events_of(release):
        event = service.logs.by_kind[kind].kind.read_event(json.dumps(then).encode())
        if isinstance(event, TableOpened):
            table = fold(None, event, 0)
        elif isinstance(event, HandSettled) and "explanation" in then["result"]:
            event = visible(event, None, table)  # format 1 stored it as players see it
        now = json.loads(msgspec.json.encode(event))
        assert cut_to(then, now) == then


@every_release
def test_frozen_records_pay_the_same_in_json_and_in_text(release):
    for name, payments in stated(release, "scores")["records"].items():
        files = [release / "records" / f"{name}.{form}" for form in ("json", "txt")]
        record, from_text = (read_record(file.read_bytes()) for file in files)
        verdict = referee(record)
        assert from_text == record
        assert verdict.legal
        assert verdict.proof.status == ("holds" if record.proof else "absent")
        assert (verdict.result and list(verdict.result.payments)) == payments


@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda folder: folder.name)  # not 1.0.0
def test_frozen_packs_open_with_the_same_replies(service, release):
    frozen = stated(release, "packed")
    replies = {path: frozen.pop(path) for path in list(frozen) if path.startswith("/")}
    put_keys(service.redis, frozen, base64.b64decode)
    found = list(map(str, subjects(service.redis)))
    assert [is_packed(service, subject) for subject in found] == [True] * 3
    for path, then in replies.items():
        assert cut_to(then, Api.on(service).get(path)) == then, path
    assert faults_of(audit, service) == []
    rebuilt(service)


@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda folder: folder.name)
def test_a_frozen_app_is_still_owed_what_it_was(service, release):
    assert {"behind", "past_figures"} <= {line["type"] for line in lines_of(release)}
    opened(service, release)
    drain(service)
    assert (service.webhooks.place("club"), service.webhooks.retries("club")) == (1, [(1, 2)])
    told = [each.type for each in app_news(service)]
    assert told.count("seated") == told.count("reserved") == 1


def test_what_a_release_signed_stays_valid_and_the_first_releases_hands_read_as_unsigned(service):
    seen = {}
    for release in RELEASES:
        service.redis.flushall()
        opened(store := service_on(service.config.redis_url), release)
        signatures = Signatures(KEYS, ["altered", "unknown_key"])
        assert faults_of(partial(audit, signatures=signatures), store) == []
        records = [read_record(file.read_bytes()) for file in (release / "records").iterdir()]
        statuses = {referee(record, KEYS).signature.status for record in records}
        seen[release.name] = statuses, set(signatures.seen)
    assert seen.pop("1.0.0") == ({"none"}, {"none"})
    assert list(seen.values()) == [({"none", "valid"}, {"none", "valid"})] * (len(RELEASES) - 1)


def test_every_stored_event_type_is_in_the_latest_fixtures():
    frozen = {f"{kind} {event['type']}" for kind, event in events_of(RELEASES[-1])}
    assert frozen == {name for name in stored_shapes() if not name.startswith(("export", "record"))}


def test_no_stored_name_or_field_changes_unless_a_new_set_is_frozen():
    assert stored_shapes() == stated(RELEASES[-1], "shapes"), "See Changing a format, docs/data.md"


def test_keys_stay_where_the_first_release_put_them():
    assert keys.of_subject("table:abc", "log") == "sheepshead:{23}:table:abc:log"
    assert keys.of_player("abc", "account") == "sheepshead:player:{abc}:account"


@pytest.mark.slow
def test_the_script_that_freezes_still_covers_every_event_type(tmp_path):
    freeze(tmp_path)
    assert {(kind, event["type"]) for kind, event in events_of(tmp_path)} == {
        (kind, event["type"]) for kind, event in events_of(RELEASES[-1])
    }
