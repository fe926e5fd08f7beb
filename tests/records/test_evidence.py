"""Checking signatures and receipts with no server, starting from the manual's test vector."""

import json
import re
from random import Random

import jwt
import msgspec
import pytest
from msgspec.structs import replace

from sheepshead import Malformed, read_keys, read_record, referee, write_notation
from sheepshead.records.evidence import facts
from sheepshead.records.evidence.keys import TrustedKeys
from sheepshead.records.evidence.receipts import check_receipts, read_receipt
from sheepshead.records.limits import MAX_RULINGS
from sheepshead.rules import Rules
from tests.support import stranger
from tests.support.evidence import KEY, KEYS, OTHER_KEY, keys_file, payload
from tests.support.manual import ROOT
from tests.support.records import any_rules, as_json, played_record, refusal
from tests.support.stored import command

VECTOR = dict(re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs/evidence.md").read_text(), re.DOTALL))
RECORD = read_record(VECTOR["signed"])
JWKS = json.loads(VECTOR["keys"])
ENTROPY, MOVE = VECTOR["receipts"].split()


def signature(record, keys=KEYS):
    return referee(record, keys).signature


def edited(path, value):
    given = holder = json.loads(VECTOR["signed"])
    for part in path[:-1]:
        holder = holder[part]
    holder[path[-1]] = value
    return read_record(json.dumps(given))


def with_rulings(*numbers):
    unsigned = (replace(RECORD.rulings[0], number=number) for number in numbers)
    rulings = [replace(r, signature=KEY.sign(facts.ruling_facts("t1", 1, r))) for r in unsigned]
    return replace(RECORD, rulings=tuple(rulings))


def test_the_vector_is_what_the_key_signs_today():
    assert read_keys(VECTOR["keys"]).key_set == KEYS.key_set
    assert KEY.sign(facts.hand_facts(RECORD)) == RECORD.signature
    assert with_rulings(1) == RECORD
    assert (referee(RECORD).legal, signature(RECORD).status) == (True, "valid")
    assert stranger.status(json.loads(VECTOR["signed"]), JWKS) == "valid"
    for receipt in (ENTROPY, MOVE):
        assert KEY.sign(facts.canonical(read_receipt(receipt, KEYS))) == receipt


def test_an_option_of_a_later_release_is_signed_only_where_it_is_set():
    rules = Rules(**msgspec.structs.asdict(RECORD.rules))
    assert b"misdeal" not in facts.hand_facts(replace(RECORD, rules=rules))
    assert signature(replace(RECORD, rules=rules)).status == "valid"
    changed = replace(rules, misdeal="no_points_or_trump")
    assert signature(replace(RECORD, rules=changed)).status == "altered"


def test_without_the_right_key_nothing_is_vouched_for():
    assert signature(RECORD, None).status == "unchecked"
    assert signature(RECORD, TrustedKeys(OTHER_KEY.public)).status == "unknown_key"
    assert signature(RECORD, TrustedKeys()).status == "unknown_key"


@pytest.mark.parametrize(
    ("path", "value", "says"),
    [
        (("actions", 0, "by"), "clock", 'step 0 was signed as {"by": "bot"'),
        (("actions", 4, "coached"), False, "step 4 was signed as"),
        (("table_id",), "t2", "it differs in `table_id`"),
        (("player_ids", 0), "p9", "it differs in `player_ids`"),
        (("rules", "blitz"), False, "it differs in `rules`"),
        (("result",), None, "it differs in `payments`"),
        (("proof",), None, "it differs in `proof`"),
        (("rulings", 0, "host_played"), False, "Ruling 1 was changed"),
        (("rulings", 0, "signature"), None, "Ruling 1 is not signed, though the hand is"),
        (("signature",), MOVE, "belongs to something else"),
        (("signature",), RECORD.signature[:-8], "does not match its signature"),
        (("signature",), "nonsense", "does not match its signature"),
    ],
)
def test_an_edit_is_named_in_both_forms_and_leaves_the_hand_legal(path, value, says):
    record = edited(path, value)
    assert read_record(write_notation(record)) == record
    verdict = referee(record, KEYS)
    assert (verdict.legal, verdict.signature.status) == (True, "altered")
    assert says in verdict.signature.detail
    assert stranger.status(as_json(record), JWKS) == "altered"


@pytest.mark.parametrize(
    ("path", "value"),
    [(("names",), list("ABCDE")), (("title",), "Friday"), (("rulings", 0, "reason"), None)],
)
def test_names_titles_and_reasons_are_outside_the_signature(path, value):
    assert signature(edited(path, value)).status == "valid"


@pytest.mark.parametrize("algorithm", ["none", "HS256"])
def test_a_signature_cannot_choose_a_weaker_algorithm(algorithm):
    secret = None if algorithm == "none" else KEY.public.x
    forged = jwt.PyJWS().encode(
        facts.hand_facts(RECORD), secret, algorithm, {"kid": KEY.public.kid}
    )
    assert signature(replace(RECORD, signature=forged)).status == "altered"


def test_rulings_must_run_without_a_gap():
    assert signature(with_rulings(1, 2, 3)).status == "valid"
    assert signature(with_rulings(*range(4, 4 + MAX_RULINGS))).status == "valid"
    for numbers, missing in (((2,), 1), ((1, 3), 2), ((2, 1), 1), ((1, 1), 2)):
        assert f"Ruling {missing} is missing" in signature(with_rulings(*numbers)).detail


@pytest.mark.parametrize("seed", range(40))
def test_a_signature_survives_the_notation_which_leaves_its_payload_out(seed):
    record = played_record(any_rules(Random(seed)), seed)
    record = replace(record, format=2, player_ids=("p0", *[None] * (record.rules.players - 1)))
    record = replace(record, signature=KEY.sign(facts.hand_facts(record)))
    text = write_notation(record)
    assert f"Signature: {facts.detached(record.signature)}\n" in text
    assert read_record(text) == record
    assert signature(read_record(text.replace("Ann", "Anne"))).status == "valid"
    assert signature(read_record(text.replace("cheese", "chess"))).status == "altered"


@pytest.mark.parametrize("reason", ['a "b", signed x\nRuling: 2', "\U000e0001" * 200, "# `", ""])
def test_a_reason_stays_text_in_the_notation(reason):
    record = edited(("rulings", 0, "reason"), reason)
    assert read_record(write_notation(record)) == record


def test_a_damaged_ruling_is_named_by_its_line():
    text = write_notation(RECORD).replace("dispute 1", "dispute")
    assert refusal(text).detail.startswith(f"Line {text.count(chr(10))}: This is not a ruling")


@pytest.mark.parametrize(
    ("path", "value", "says"),
    [
        (("actions", 4), {"seat": 3, "type": "pick"}, 'but the record has "pick".'),
        (("actions", 4, "seat"), 2, 'has "pass" from seat 2'),
        (("actions", 4, "by"), "bot", "the bot chose it"),
        (("actions",), [], "ends before that step"),
        (("player_ids", 3), "p9", "someone else in that seat"),
        (("rules", "stakes"), [10, 20, 30], "under other rules"),
        (("doublers",), 3, "under other rules"),
        (("proof", "commitment"), "0" * 64, "gave seat 3 the commitment 630d"),
        (("proof",), None, "but the record has none"),
        (("proof", "entropy", 1, "text"), "Brot", "has another text for that seat"),
        (("proof", "entropy"), [], "has none for that seat"),
    ],
)
def test_a_receipt_says_where_the_record_contradicts_it(path, value, says):
    receipts = [read_receipt(each, KEYS) for each in (ENTROPY, MOVE, MOVE)]
    assert check_receipts(RECORD, receipts)[:2] == (2, [])
    [contradiction] = check_receipts(edited(path, value), receipts).contradictions
    assert says in contradiction
    for record, count in ((RECORD, 0), (edited(path, value), 1)):
        assert len(stranger.contradicted(as_json(record), [ENTROPY, MOVE], JWKS)) == count
    assert check_receipts(edited(("table_id",), "t2"), receipts) == (0, [], [])


def test_a_move_with_no_receipt_is_pointed_out():
    record = edited(("actions", 0), {"seat": 3, "type": "pass", "by": "person"})
    [note] = check_receipts(record, [read_receipt(MOVE, KEYS)]).notes
    assert note == "There is no receipt for what seat 3 did at step 0."


@pytest.fixture
def verify(tmp_path):
    def verify(record, receipts=None, keys=None):
        (tmp_path / "hand").write_text(write_notation(record), "utf-8")
        words = ["verify", "hand", "--keys", keys or keys_file(tmp_path)]
        if receipts is not None:
            (tmp_path / "receipts").write_bytes(receipts)
            words += ["--receipts", "receipts"]
        done = command(*words, cwd=tmp_path)
        return done.returncode, " ".join((done.stdout + done.stderr).decode().split())

    return verify


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_verify_takes_receipts_as_they_were_saved_and_shows_the_rulings(verify, encoding):
    status, said = verify(RECORD, f"Sheepshead-Receipt: {ENTROPY}\r\n\r\n{MOVE} ".encode(encoding))
    assert status == 0
    assert "Ruling 1, in force: the hand is void. The host who made it played in this hand." in said
    assert "Receipts: 2 checked, and the record agrees" in said


def test_verify_with_keys_fails_an_unsigned_hand(verify):
    status, said = verify(replace(RECORD, signature=msgspec.UNSET))
    assert (status, "Legal." in said, "Signature: none" in said) == (1, True, True)


def test_verify_with_keys_fails_a_signed_hand_with_entropy_for_a_bot(verify):
    record = replace(RECORD, player_ids=(None, *RECORD.player_ids[1:]))
    status, said = verify(
        replace(record, signature=KEY.sign(facts.hand_facts(record))), ENTROPY.encode()
    )
    assert (status, "Shuffle In doubt." in said, "Signature: valid" in said) == (1, True, True)
    assert "nobody else could" not in said


def test_verify_reads_every_file_of_receipts(tmp_path):
    for name, text in (("hand", VECTOR["signed"]), ("phone", MOVE), ("laptop", ENTROPY)):
        (tmp_path / name).write_text(text, "utf-8")
    flags = "--keys", keys_file(tmp_path), "--receipts", "phone", "--receipts", "laptop"
    done = command("verify", "hand", "--json", *flags, cwd=tmp_path)
    assert json.loads(done.stdout)["receipts"]["checked"] == 2


def test_a_made_up_receipt_accuses_nobody(verify):
    lie = facts.canonical(payload(MOVE) | {"action": {"type": "pick"}})
    lines = [OTHER_KEY.sign(lie), facts.attached(facts.detached(MOVE), lie), RECORD.signature, "x"]
    status, said = verify(RECORD, "\n".join([*lines, MOVE]).encode())
    assert status == 2
    assert "Receipts: 1 checked, and the record agrees" in said
    assert re.findall(r"Line (\d)", said) == list("1234")


@pytest.mark.parametrize(
    "text", ["", "[]", "[" * 50_000, '{"keys": [{"kty": "RSA"}]}', " " * 70_000]
)
def test_what_is_not_a_set_of_keys_is_refused(text):
    with pytest.raises(Malformed, match="set of"):
        read_keys(text)
