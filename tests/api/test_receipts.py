"""Receipts over HTTP, and what they show when the store is edited."""

import json

import pytest

from sheepshead.options import make_rules
from sheepshead.records.evidence.facts import hand_facts, terms_digest
from sheepshead.records.evidence.receipts import check_receipts, others_digest, read_receipt
from sheepshead.records.reading import read_record
from sheepshead.shuffle import Entropy
from tests.support import stranger
from tests.support.evidence import HEADER, KEY, KEYS, keys_file, payload
from tests.support.lesson import DEAL, PASS, PICK
from tests.support.players import Player, full_table, ok, path, refused
from tests.support.servers import Api, eventually
from tests.support.stored import command

ASK = {"receipt": "true"}


def play_with_receipts(person, table):
    """Each request's key, action and receipt, to the end of the table."""
    made = []
    while (view := person.turn(table))["status"] != "finished":
        key, action = f"move {len(made)}", view["legal_actions"][-1]
        made.append((key, action, person.act(table, action, key, **ASK).headers[HEADER]))
    return made


def sit(person, table, key=None, **body):
    reply = person.post(path(table, "seats"), {"join_code": table["join_code"], **body}, key, **ASK)
    assert reply.status_code == 201, reply.text
    return reply.headers[HEADER]


def add(person, table, text, key=None):
    return person.post(path(table, "entropy"), {"entropy": text}, key, **ASK).headers[HEADER]


def checked(viewer, table, number, *receipts):
    record = read_record(viewer.get(path(table, "hands", number)).content)
    return check_receipts(record, [read_receipt(each, KEYS) for each in receipts])


def test_a_moves_receipt_has_what_was_sent_and_nothing_of_the_blind(ann):
    table = ann.open(deals=[DEAL], fill_with="club")
    reply = ann.act(table, PICK, **ASK)
    assert payload(reply.headers[HEADER]) == {
        "type": "move",
        "table_id": table["id"],
        "hand": 1,
        "seq": table["version"] + 1,
        "seat": 0,
        "player_id": ann.id,
        "step": 0,
        "action": PICK,
        "terms": terms_digest(make_rules(), DEAL["dealer"], 0),
    }


def test_there_is_none_unasked_or_for_a_refusal_or_a_bots_seat(ann):
    table = ann.open(deals=[DEAL], fill_with="club", pace_ms=60_000)
    waiting = ann.open()
    replies = [
        ann.act(table, PASS),
        ann.act(table, PASS, **ASK),
        ann.post(path(waiting, "seats"), {"bot": "club"}, **ASK),
    ]
    assert [(each.status_code, HEADER in each.headers) for each in replies] == [
        (200, False),
        (409, False),
        (201, False),
    ]
    refused(ann.act(table, PASS, receipt="maybe"), 422, "invalid_request")


def test_a_page_of_another_origin_may_read_it(ann):
    reply = ann.http.get("/v1/me", headers={"Origin": "https://club.example"})
    assert HEADER in reply.headers["Access-Control-Expose-Headers"]


def test_a_retry_gets_the_same_receipt_however_far_play_has_gone(ann, stack):
    table = ann.open(seats=[{"kind": "open"}], fill_with="club", hand_count=3)
    seated = sit(ann, table, "sit", entropy="first")
    added = add(ann, table, "second", "add")
    moves = play_with_receipts(ann, table)
    ann.http.base_url = stack.other_api.url
    assert sit(ann, table, "sit", entropy="first") == seated
    assert add(ann, table, "second", "add") == added
    for key, action, receipt in moves:
        assert ann.act(table, action, key, **ASK).headers[HEADER] == receipt
    assert [payload(each)["hand"] for each in (seated, added)] == [1, 2]
    for number in (1, 2, 3):
        found = checked(ann, table, number, seated, added, *(each[2] for each in moves))
        assert (found.contradictions, len(found.notes)) == ([], 1)
        record, keys = (
            ok(ann.get(at)) for at in (path(table, "hands", number), "/v1/signing-keys")
        )
        assert stranger.contradicted(record, [seated, added, *(m[2] for m in moves)], keys) == []
        assert found.checked == 1 + sum(payload(each[2])["hand"] == number for each in moves)


def test_entropy_receipts_show_who_came_last(url, ann, bob):
    seats = [{"kind": "open"}] * 3
    table = ann.open(seats=seats, hand_count=1, rules={"players": 3, "no_pick": "schwanzer"})
    first, second = sit(ann, table, entropy="rye"), sit(bob, table, entropy="Käse")
    again, cy = add(bob, table, "curds"), Player(url)
    silent = sit(cy, table)
    assert payload(second)["others"] == others_digest([Entropy(0, "rye")], 1)
    for _ in range(3):
        person = [ann, bob, cy][ann.view(table)["hand"]["turn"]]
        ok(person.act(table, PASS))
    eventually(lambda: ann.view(table)["status"] == "finished")

    assert "another seat's changed after it" in checked(ann, table, 1, first).notes[0]
    assert "and the table showed this commitment" in checked(ann, table, 1, again).notes[0]
    assert "an earlier receipt had fixed" in checked(ann, table, 1, second, again).notes[0]
    assert checked(ann, table, 1, silent) == (1, [], [])
    assert "unless the player later sent" in checked(ann, table, 1, second).contradictions[0]


def test_a_claim_on_a_bots_seat_is_for_the_next_deal(ann, bob):
    table = ann.open(fill_with="club", hand_count=2)
    receipt = payload(sit(bob, table, seat=2, next_hand=True, entropy="rye"))
    assert (receipt["hand"], receipt["seat"], receipt["text"]) == (2, 2, "rye")


def test_the_longest_receipt_fits_a_proxys_4_kb_of_headers(url):
    table, people = full_table(url, rules={"players": 7})
    receipts = [add(person, table, "🐑" * 256) for person in people]
    assert len(receipts[-1]) < 2500


def test_verify_says_where_the_server_contradicted_itself(ann, tmp_path):
    """An operator with the key can sign a false hand, but cannot take back a receipt."""
    table = ann.open(fill_with="club", deals=[DEAL])
    receipts = [ann.act(table, PASS, **ASK).headers[HEADER]]
    receipts += [receipt for *_, receipt in play_with_receipts(ann, table)]
    record = ok(ann.get(path(table, "hands", 1)))
    (tmp_path / "receipts.txt").write_text("\n".join(receipts))

    def verify():
        (tmp_path / "hand.json").write_text(json.dumps(record))
        flags = "--keys", keys_file(tmp_path), "--receipts", "receipts.txt"
        done = command("verify", "hand.json", *flags, cwd=tmp_path)
        return done.returncode, " ".join(done.stdout.decode().split())

    status, said = verify()
    assert (status, said.endswith(f"{len(receipts)} checked, and the record agrees")) == (0, True)

    record["actions"][0]["by"] = "clock"
    record["signature"] = KEY.sign(hand_facts(read_record(json.dumps(record))))
    status, said = verify()
    assert status == 1
    assert "Legal. Signature: valid" in said
    assert said.endswith(
        'Receipts: the server contradicted itself At step 0 the server took "pass" from Ann, '
        "but the record says that the clock chose it."
    )


@pytest.mark.slow
def test_a_server_with_no_key_plays_on_and_says_that_it_is_unsigned(redis_server, tmp_path):
    with Api(tmp_path, redis_server.url) as api:
        ann = Player(api.url)
        reply = ann.act(ann.open(deals=[DEAL], fill_with="club"), PASS, **ASK)
        assert (reply.status_code, HEADER in reply.headers) == (200, False)
        assert ok(ann.get("/v1/signing-keys")) == {"keys": []}
        assert "Hands and rulings are unsigned" in api.output
