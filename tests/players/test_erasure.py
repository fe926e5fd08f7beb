"""After an erasure the name and the reasons are nowhere, and all else is as it was."""

import json
from functools import partial
from types import SimpleNamespace
from typing import get_args

import msgspec
import pytest

from sheepshead.erasure import ERASED_NAME, ERASED_REASON, PlayerErased
from sheepshead.records.reading import read_record
from sheepshead.records.referee import referee
from sheepshead.table import disputes, seating
from sheepshead.table.erasure import named_in
from sheepshead.table.events import TableEvent
from sheepshead.table.settings import player
from sheepshead.tournament.events import TournamentEvent
from sheepshead_service import keys
from sheepshead_service.data.auditing import Signatures, audit
from sheepshead_service.data.inventory import player_ids
from sheepshead_service.log import event_log, outbox, scrubbing
from sheepshead_workers import erasing
from tests.data.freeze import FROZEN
from tests.support.evidence import KEY, KEYS
from tests.support.packed import is_packed, pack, tend
from tests.support.players import Player, full_table, ok, path, refused
from tests.support.scribe import Scribe
from tests.support.servers import eventually
from tests.support.stored import Api, drain, exported, faults_of, imported, rebuilt, service_on
from tests.support.traces import keys_with

NAME, OTHER_NAME, COMPLAINT, RULING = WORDS = ("Zébulon", "Zeb Q", "a signal", "I saw none")


def erase(service, person):
    service.erasures.begin(person.id)
    drain(service)


def gone(service):
    return keys_with(service.redis, *WORDS) == []


def dispute_and_rule(table, by, host, reason, ruling):
    hand = table.table.last_hand
    table.write(disputes.raise_dispute(table.table, by.id, by.name, hand, reason))
    dispute = table.table.disputes[-1]
    return table.write(disputes.rule(table.table, host.id, dispute, hand, "void", (), ruling))


@pytest.fixture
def club(service):
    """Zeb has hosted, played, disputed, ruled, left, claimed, been invited and entered."""
    (zeb, token), (ann, anns) = map(service.players.sign_up, (NAME, "Ann"))
    hosted = Scribe([zeb, ann], 1, hand_count=12, key=KEY).until(lambda now: now.last_closed)
    dispute_and_rule(hosted, ann, zeb, "Ann's complaint", RULING).finish()
    played = Scribe([ann, zeb], 2, hand_count=1, key=KEY).finish()
    dispute_and_rule(played, zeb, ann, COMPLAINT, "Ann's ruling")
    left = Scribe([ann, zeb], 3, hand_count=9, key=KEY).until(lambda now: now.number == 2)
    left.write(seating.leave(left.table, zeb.id, 1)).until(lambda now: now.hand.turn == 0)
    claimed = Scribe([ann], 4, hand_count=9, public=True).until(lambda now: now.hand.turn == 0)
    claimed.write(seating.sit(claimed.table, player(zeb.id, OTHER_NAME), 3, next_hand=True))
    claimed.write(seating.leave(claimed.table, zeb.id, 3))
    live = Scribe([ann, zeb], 5, hand_count=2, key=KEY).until(lambda now: now.hand.turn == 1)
    tables = [each.save(service) for each in (hosted, played, left, claimed, live)]
    rebuilt(service)

    api = Api(Api.on(service).app, anns)
    zebs = Api(api.app, token)
    invited = api.post("/v1/tables", seats=[{"kind": "me"}, {"kind": "open", "player_id": zeb.id}])
    made = api.post("/v1/tournaments", rounds=1, hand_count=1, pace_ms=0, public=True)
    zebs.post(f"/v1/tournaments/{made['id']}/entrants")
    for _ in range(4):
        api.post(f"/v1/tournaments/{made['id']}/entrants", bot="club")
    api.start(made["id"])
    api.ask("GET", f"/v1/tables/{played.id}/hands/1/review?wait=0")
    service.redis.delete(*service.redis.keys("*:due:analysis"))  # only its question matters here
    drain(service)
    ids = [*(each.id for each in tables), invited["id"]]
    ids.append(service.tournament_log.load(made["id"]).state.rounds[0].tables[0].id)
    return SimpleNamespace(
        zeb=zeb, zebs=zebs, ann=ann, api=api, ids=ids, tournament=made["id"],
        hosted=hosted, played=played, live=live, invited=invited,
    )  # fmt: skip


def replies(club):
    """All that Ann can read, as text."""
    parts = ["", "/events", "/hands", "/hands.csv", "/players.csv", "/disputes", "/hands/1"]
    parts += ["/hands/1?format=text", "/hands/1/frames", "/hands/1/replay"]
    paths = [f"/v1/tables/{id}{part}" for id in club.ids for part in parts]
    for id in club.ids:  # the last few events come from each process's cache
        version = club.api.get(f"/v1/tables/{id}")["version"]
        paths += [f"/v1/tables/{id}/events?after={max(0, version - n)}" for n in range(1, 13)]
    paths += [f"/v1/tournaments/{club.tournament}{part}" for part in ("", "/standings.csv")]
    paths += ["/v1/me", "/v1/tables", "/v1/me/tables?status=finished", f"/v1/players/{club.zeb.id}"]
    return "\n".join(club.api.ask("GET", each).text for each in paths)


@pytest.mark.slow
@pytest.mark.parametrize("packed", [False, True])
def test_the_words_are_gone_from_every_reply_key_and_new_export(service, target, club, packed):
    if packed:
        pack(service)
    before = replies(club)  # which also fills the API's caches
    assert all(word in before and keys_with(service.redis, word) for word in WORDS)

    assert club.zebs.ask("DELETE", "/v1/me").status_code == 204
    assert club.zebs.ask("GET", "/v1/me").status_code == 401
    drain(service)

    after, export = replies(club), exported(service)
    assert [word for word in WORDS if word in after or word.encode() in export] == []
    assert keys_with(service.redis, *WORDS) == []
    assert all(kept in after for kept in ("Ann's complaint", "Ann's ruling", ERASED_REASON))
    assert service.redis.hkeys(keys.of_player(club.zeb.id, "account")) == [b"app", b"erased"]
    imported(target, export)
    assert Api(Api.on(target).app, club.zebs.token).ask("GET", "/v1/me").status_code == 401


@pytest.mark.parametrize("packed", [False, True])
def test_scores_replays_and_signatures_still_hold(service, club, packed):
    def kept():
        found = [club.api.get(f"/v1/players/{club.ann.id}")]
        for table in (club.hosted, club.played):
            found.append(club.api.get(f"/v1/tables/{table.id}/hands"))
            found.append(club.api.get(f"/v1/tables/{table.id}/hands/1"))
        return json.dumps(found, ensure_ascii=False)

    if packed:
        pack(service)
    before = kept()
    erase(service, club.zeb)
    expected = before.replace(NAME, ERASED_NAME).replace(RULING, ERASED_REASON)
    assert kept() == expected.replace(COMPLAINT, ERASED_REASON)
    for form in ("json", "text"):
        record = club.api.ask("GET", f"/v1/tables/{club.hosted.id}/hands/1?format={form}").data
        assert referee(read_record(record), KEYS).signature.status == "valid"
    strict = Signatures(KEYS, ["altered", "unknown_key"])
    assert faults_of(partial(audit, signatures=strict), service) == []

    versions = [service.table_log.load(id).version for id in club.ids]
    rebuilt(service)
    drain(service)
    pack(service)
    assert is_packed(service, f"table:{club.hosted.id}")
    assert [service.table_log.load(id).version for id in club.ids] == versions
    assert kept() == expected.replace(COMPLAINT, ERASED_REASON)


def test_nobody_is_left_waiting_for_the_erased(service, club):
    own = club.zebs.post("/v1/tables", public=True)
    hosting = club.zebs.post("/v1/tournaments", rounds=1, hand_count=5)
    erase(service, club.zeb)
    seats = club.api.get(f"/v1/tables/{club.invited['id']}")["seats"]
    assert (seats[1]["kind"], seats[1]["player_id"]) == ("open", None)
    assert club.api.get(f"/v1/tables/{club.live.id}")["seats"][1]["kind"] == "bot"
    assert club.api.get(f"/v1/tables/{own['id']}")["status"] == "finished"
    for id in (hosting["id"], club.tournament):
        assert club.api.get(f"/v1/tournaments/{id}")["status"] == "finished"
    rematch = club.api.post(f"/v1/tables/{club.played.id}/rematch")
    assert (rematch["seats"][1]["kind"], rematch["seats"][1]["name"]) == ("open", None)


def test_later_news_of_their_tables_gives_them_no_feed_or_list_again(service, club):
    def kept():
        return [key.decode() for key in service.redis.keys(f"*player:{{{club.zeb.id}}}*")]

    erase(service, club.zeb)
    assert kept() == [keys.of_player(club.zeb.id, "account")]
    club.api.post(f"/v1/tables/{club.hosted.id}/hands/2/disputes", reason="And this one.")
    club.api.post(f"/v1/tables/{club.live.id}/end")
    while club.api.get(f"/v1/tables/{club.live.id}")["status"] != "finished":
        club.api.play_on()
    drain(service)
    assert kept() == [keys.of_player(club.zeb.id, "account")]


def test_a_request_that_was_under_way_cannot_bring_the_name_back(service, club):
    erase(service, club.zeb)
    late = player(club.zeb.id, NAME)
    join = partial(seating.sit, person=late, join_code=club.invited["join_code"])
    service.tables.change(club.invited["id"], join, None)
    assert not gone(service)
    with pytest.raises(Exception, match="no player"):
        service.accounts.change(club.zeb.id, name=NAME)
    drain(service)
    assert gone(service)
    assert service.table_log.load(club.invited["id"]).state.people == [0]


def test_a_guest_who_erases_themself_is_not_signed_up_again_by_their_link(service):
    host = Api.on(service).sign_up("Ann")
    made = host.post("/v1/tournaments", rounds=1, hand_count=5)
    entrants = f"/v1/tournaments/{made['id']}/entrants"
    Api(host.app, host.post(entrants, name=NAME)["token"]).ask("DELETE", "/v1/me")
    assert host.ask("POST", f"{entrants}/1/link").json["code"] == "no_link"
    drain(service)
    assert gone(service)


def test_an_export_made_before_the_logs_were_scrubbed_is_scrubbed_on_import(service, target, club):
    service.erasures.begin(club.zeb.id)
    imported(target, exported(service))
    assert not gone(target)
    drain(target)
    assert gone(target)


def test_everyone_in_the_first_releases_logs_can_be_erased_before_any_index_is_made(service):
    imported(service, (FROZEN / "1.0.0/export.jsonl.gz").read_bytes())
    service.redis.delete(*service.redis.keys("*:named_in"), *service.redis.keys("*:due:*"))
    accounts = [service.accounts.get(id) for id in player_ids(service.redis)]
    names = [f'"{each.name}"' for each in accounts if each.name != "Guest"]
    assert all(keys_with(service.redis, name) for name in names)
    for account in accounts:
        erase(service, account)
    assert keys_with(service.redis, *names) == []
    assert faults_of(audit, service) == []


class Killed(BaseException):
    pass


def fresh_table(service):
    """Of several pages, with Zeb's name at both ends."""
    service.redis.flushall()
    zeb, ann = (service.players.sign_up(name)[0] for name in (NAME, "Ann"))
    table = Scribe([zeb, ann], 1, hand_count=5).finish()
    dispute_and_rule(table, zeb, zeb, COMPLAINT, RULING).save(service)
    rebuilt(service)
    drain(service)
    assert table.table.version > 2 * scrubbing.PAGE
    return table, zeb, ann


def at_each_step(service, after_each, meddle):
    """Erase Zeb again and again, each time with `meddle` after one more of its scripts."""
    for step in range(1, 100):
        table, zeb, ann = fresh_table(service)
        service.erasures.begin(zeb.id)
        scripts = []

        def watch(command, step=step, scripts=scripts, table=table, ann=ann):
            if (
                command[0].startswith("EVAL")
                and not scripts.append(command)
                and len(scripts) == step
            ):
                meddle(table, ann)

        after_each(watch)
        try:
            assert list(service.erasures.scrub(zeb.id, lambda: None)) == [None]
        except Killed:
            assert list(
                service_on(service.config.redis_url).erasures.scrub(zeb.id, lambda: None)
            ) in ([], [None])
        after_each(None)
        if len(scripts) < step:
            assert step > 6
            return
        yield table, [each.event for each, _ in service.table_log.scan(table.id)]


def test_a_worker_that_dies_at_any_step_loses_nothing_and_the_next_finishes(service, after_each):
    def die(*_):
        raise Killed

    for table, events in at_each_step(service, after_each, die):
        assert gone(service)
        assert len(events) > table.table.version
        assert faults_of(audit, service) == []


def test_a_commit_at_any_step_is_kept(service, after_each):
    other = service_on(service.config.redis_url)

    def commit(table, ann):
        other.tables.dispute(table.id, ann, 1, "In between.", None)

    for _, events in at_each_step(service, after_each, commit):
        assert [getattr(each, "reason", None) for each in events].count("In between.") == 1
        assert gone(service)


def test_a_packing_at_any_step_keeps_no_name(service, after_each):
    for _ in at_each_step(service, after_each, lambda *_: pack(service)):
        assert gone(service)
        assert faults_of(audit, service) == []


def test_a_packing_that_read_the_name_earlier_is_not_stored(service):
    table, zeb, _ = fresh_table(service)
    version, other = service.table_log.load(table.id).version, service_on(service.config.redis_url)
    assert not other.table_log.packer.pack(table.id, version, lambda: erase(service, zeb))
    assert gone(service)


def test_another_erasure_at_any_step_brings_neither_name_back(service, after_each):
    other = service_on(service.config.redis_url)

    def erase_ann(_, ann):
        other.erasures.begin(ann.id)
        assert list(other.erasures.scrub(ann.id, lambda: None)) == [None]

    for _ in at_each_step(service, after_each, erase_ann):
        assert keys_with(service.redis, *WORDS, '"Ann"') == []


def test_a_damaged_log_holds_up_no_other_and_is_tried_again(service, club, monkeypatch):
    key = service.table_log.key(club.played.id, "log")
    whole = service.redis.dump(key)
    service.redis.xadd(key, {"event": "oops", "at": 1, "commit": "c"}, id="9999-0")
    erase(service, club.zeb)
    assert all(club.played.id in each for each in keys_with(service.redis, *WORDS))
    service.redis.restore(key, 0, whole, replace=True)
    later = outbox.now() + erasing.DAMAGED_MS
    monkeypatch.setattr(outbox, "now", lambda: later)
    subject = f"erasure:{club.zeb.id}"
    assert subject in [
        each.subject for each in service.outbox.peek(keys.partition(subject), "bots")[0]
    ]
    assert tend(service, subject) is None
    assert gone(service)


def test_a_large_state_gets_a_new_checkpoint_all_the_same(service, club, monkeypatch):
    monkeypatch.setattr(event_log, "CHECKPOINT_BYTES", 1)
    erase(service, club.zeb)
    assert gone(service)


def test_an_erasure_does_not_put_off_a_tables_deletion(service):
    zeb, _ = service.players.sign_up(NAME)
    table = Scribe([zeb], hand_count=1, days_ago=31).finish().save(service)
    rebuilt(service)
    erase(service, zeb)
    assert list(service.table_log.scan(table.id))[-1][0].event == PlayerErased(zeb.id)
    tend(service, f"table:{table.id}", retention_days=30)
    assert service.table_log.find(table.id) is None


def test_no_new_event_stores_a_name_or_a_reason_that_erasure_overlooks():
    def with_words(events):
        def text(event):
            return json.dumps(msgspec.json.schema(event))

        marks = '"name": {', '"reason": {"type": "string"', '"reason": {"anyOf"'
        return {each for each in get_args(events) if any(mark in text(each) for mark in marks)}

    by_holder = {each for each in get_args(TableEvent) if "holder" in each.__struct_fields__}
    rest = with_words(TableEvent) - by_holder | with_words(TournamentEvent)
    assert named_in(SimpleNamespace(holder=player("id", NAME)), None) == ["id"]
    assert sorted(each.__name__ for each in rest) == [
        *("DisputeRaised", "DisputeRuled", "EntrantAdded", "HandCorrected", "PenaltyGiven"),
        *("TableOpened", "TotalsEntered"),
        "TournamentOpened",  # its title, which stays
    ]


def test_on_a_real_server_the_name_goes_from_every_process_while_play_goes_on(stack, url):
    table, people = full_table(url, hand_count=1)
    zeb = people.pop(2)
    elsewhere = Player(stack.other_api.url)
    assert "Seat 2" in json.dumps(elsewhere.events(table))
    assert zeb.http.delete("/v1/me").status_code == 204
    refused(zeb.get("/v1/me"), 401, "bad_token")
    while people[0].view(table)["status"] != "finished":
        for person in people:
            for action in person.view(table)["legal_actions"][:1]:
                person.act(table, action)
    eventually(lambda: ok(elsewhere.get(path(table, "hands", 1)))["names"][2] == ERASED_NAME)
    assert elsewhere.events(table)[2]["holder"]["name"] == ERASED_NAME
