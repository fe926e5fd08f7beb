"""An edit to a stored hand is caught, however legal it leaves the hand."""

import json
from collections import Counter
from functools import partial
from itertools import cycle
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from sheepshead.deal import random_deal
from sheepshead.errors import Refusal
from sheepshead.hand.events import Declined, Passed
from sheepshead.options import make_rules
from sheepshead.records.notation import write_notation
from sheepshead.table import disputes, session
from sheepshead.table import events as ev
from sheepshead_service.commands.players import Player
from sheepshead_service.data.auditing import Signatures, audit
from sheepshead_service.data.rebuilding import rebuild
from sheepshead_service.data.watcher import Watcher
from tests.support import stranger
from tests.support.evidence import KEY, KEYS, key_file, keys_file
from tests.support.forgeries import EDITS
from tests.support.records import as_json
from tests.support.scribe import Scribe
from tests.support.stored import Api, command, drain, faults_of, rebuilt, service_on

PEOPLE = [Player(name.lower().ljust(24, "a"), name, "salt", "") for name in ("Ann", "Bob")]
RULES = [make_rules(), make_rules("called_ace", players=6), make_rules("four_handed")]

strict_audit = partial(audit, signatures=Signatures(KEYS, ["altered", "unknown_key", "none"]))


def honest_table(seed):
    """Two hands, each disputed and ruled on twice. Every other table has fixed deals."""
    rng, rules = Random(seed), RULES[seed % 3]
    deals = tuple(random_deal(rules, dealer, rng) for dealer in (0, 1)) if seed % 2 else None
    table = Scribe(PEOPLE, seed, rules=rules, hand_count=2, deals=deals, key=KEY).finish()
    host, paid = PEOPLE[0], [1 - rules.players, *[1] * (rules.players - 1)]
    for hand in map(table.closed, (1, 2)):
        table.write(disputes.raise_dispute(table.table, host.id, host.name, hand, "Hm."))
        for terms in (("void",), ("adjust", paid)):
            table.write(disputes.rule(table.table, host.id, table.table.disputes[-1], hand, *terms))
    return table


def forgeries(count):
    """Each of a table of its own, with the number of the hand that was edited."""
    rng, edits, made = Random(15), cycle(EDITS), []
    while len(made) < count:
        edit = next(edits)
        for _ in range(100):
            honest, number = honest_table(rng.randrange(10**6)), rng.randint(1, 2)
            if forged := edit(honest, number, rng):
                made.append((edit.__name__, honest, forged, number))
                break
        else:
            raise AssertionError(f"No table offered {edit.__name__}.")
    return made


def verdicts(files, folder):
    done = command("verify", "--json", "--keys", keys_file(folder), *files, cwd=folder)
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]


def records_in(service, made, folder):
    """Each edited hand as the server now exports it, half in JSON and half in the notation."""
    log, records = service.table_log, {}
    for place, (_, _, forged, number) in enumerate(made):
        log.uncache(forged.id)
        record = records[f"{place}"] = log.record(log.load(forged.id).state, number)
        text = write_notation(record).encode() if place % 2 else msgspec.json.encode(record)
        (folder / f"{place}").write_bytes(text)
    return records


@pytest.mark.slow
@pytest.mark.parametrize("count", [55, pytest.param(1000, marks=pytest.mark.slow)])
def test_every_edit_is_caught_by_audit_and_by_verify(service, target, tmp_path, count):
    made = forgeries(count)
    assert min(Counter(name for name, *_ in made).values()) == count // len(EDITS)
    for _, honest, forged, _ in made:
        honest.save(target)
        forged.save(service)
    for store in (target, service):
        rebuild(store, Watcher())

    assert faults_of(strict_audit, target) == []
    status, found = verdicts(true := records_in(target, made, tmp_path), tmp_path)
    assert (status, {each["signature"]["status"] for each in found}) == (0, {"valid"})

    assert faults_of(audit, service) == [], "with no keys, nothing gives these edits away"
    caught = {fault.partition(": ")[0] for fault in faults_of(strict_audit, service)}
    status, found = verdicts(false := records_in(service, made, tmp_path), tmp_path)
    assert status == 1
    for (name, _, forged, number), verdict in zip(made, found, strict=True):
        assert f"Hand {number} of table:{forged.id}" in caught, name
        assert verdict["legal"], name
        assert verdict["signature"]["status"] != "valid", name

    keys = msgspec.to_builtins(KEYS.key_set)
    assert [stranger.status(as_json(each), keys) for each in true.values()] == ["valid"] * count
    agreed = [stranger.status(as_json(each), keys) for each in false.values()]
    assert agreed == [verdict["signature"]["status"] for verdict in found]


@pytest.fixture
def signing(service, tmp_path):
    return service_on(service.config.redis_url, signing_key_file=key_file(tmp_path))


def disputed(service, table):
    """The audit that a worker makes when the host disputes the first hand."""
    table.save(service)
    rebuilt(service)
    service.tables.dispute(table.id, PEOPLE[0], 1, "Hm.", None)
    drain(service)
    return service.table_log.load(table.id).state.disputes[0].audit


def test_a_disputes_audit_and_the_replay_catch_an_edit(signing):
    table = Scribe(PEOPLE, 1, hand_count=1, key=KEY).finish()
    entry = next(each for each in table.entries if isinstance(each.event, Passed | Declined))
    found = disputed(signing, table.forge(entry, by="clock"))
    assert (found.holds, found.signature) == (False, "altered")
    assert found.finding.startswith("The hand does not match its signature")
    verdict = Api.on(signing).get(f"/v1/tables/{table.id}/hands/1/frames")["verdict"]
    assert (verdict["legal"], verdict["signature"]["status"]) == (True, "altered")


def test_an_unsigned_hand_holds_and_is_called_unsigned_even_under_a_signed_ruling(signing):
    found = disputed(signing, table := Scribe(PEOPLE, 1, hand_count=1).finish())
    assert (found.holds, found.signature) == (True, "none")
    spectator, path = Api.on(signing), f"/v1/tables/{table.id}/hands/1"
    record = spectator.get(path)
    assert (record["format"], {"signature", "player_ids", "rulings"} & record.keys()) == (1, set())
    signing.tables.rule(table.id, PEOPLE[0], 1, None, "void")
    assert spectator.get(path)["rulings"][0]["signature"]
    assert spectator.get(f"{path}/replay")["signature"]["status"] == "none"


@pytest.mark.parametrize("key", [KEY, None], ids=["signed", "unsigned"])
def test_entropy_for_a_bots_seat_vouches_for_nothing(signing, key):
    table = Scribe(PEOPLE, 1, hand_count=1, key=key)
    opened, table.entries, table.table = table.entries[0].event, [], None
    table.write([opened, ev.EntropyAdded(0, "mine"), ev.EntropyAdded(3, "try 24683")])
    found = disputed(signing, table.write(session.deal(table.table)).finish())
    assert not found.holds
    assert "seat 3 vouches for nothing, since no person had that seat" in found.finding
    assert "vouches for nothing" in faults_of(audit, signing)[0]
    proof = Api.on(signing).get(f"/v1/tables/{table.id}/hands/1/replay")["proof"]
    assert (proof["entropy_seats"], proof["bot_entropy_seats"]) == ([0], [3] if key else [])
    assert "seat 3 vouches for nothing" in proof["detail"]


def test_an_api_with_no_key_does_not_rule_on_a_signed_hand(service):
    table = honest_table(0).save(service)
    rebuilt(service)
    with pytest.raises(Refusal, match="no key to sign"):
        service.tables.rule(table.id, PEOPLE[0], 1, None, "stand")


def test_a_log_copied_from_another_table_is_caught(signing):
    table = honest_table(0)
    table.id = "b" * 24
    table.save(signing)
    assert "has the log of another table" in faults_of(audit, signing)[0]


def test_a_score_changed_in_the_checkpoint_alone_is_caught(signing):
    table, log = honest_table(0).save(signing), signing.table_log
    rebuilt(signing)
    latest = log.load(table.id)
    seats = tuple(replace(seat, score=0) for seat in latest.state.seats)
    forged = log.checkpoint(latest._replace(state=replace(latest.state, seats=seats)))
    signing.redis.hset(log.key(table.id, "notes"), "checkpoint", forged)
    assert "The checkpoint differs from the log" in faults_of(audit, signing)[0]


@pytest.mark.slow
def test_the_audit_command_fails_an_unsigned_hand_unless_told_not_to(service, tmp_path):
    honest_table(0).save(service)
    old = Scribe(PEOPLE, 1, hand_count=1).finish().save(service)
    rebuilt(service)
    words = "audit", "--redis-url", service.config.redis_url, "--keys", keys_file(tmp_path)
    strict, lenient = command(*words), command(*words, "--allow-unsigned")
    assert (strict.returncode, lenient.returncode) == (1, 0)
    assert f"Hand 1 of table:{old.id}: The hand is unsigned" in strict.stderr.decode()
    assert b"Signatures of hands and rulings: 6 valid; 1 missing." in lenient.stdout
    assert "6 not checked" in command(*words[:3]).complaint
    assert "6 valid" in command(*words[:3], signing_key_file=key_file(tmp_path)).complaint
