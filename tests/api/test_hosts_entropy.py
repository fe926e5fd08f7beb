"""Entropy that comes with a new table."""

import pytest

from sheepshead.records.limits import MAX_ENTROPY
from tests.support.lesson import DEAL
from tests.support.players import ok, path, refused
from tests.support.stored import command

TEXT = " Käse 🐑 "
ONE_HAND = {"fill_with": "club", "hand_count": 1, "pace_ms": 0}


def proof_of(player, table):
    player.play_out(table)
    return ok(player.get(path(table, "hands", 1)))["proof"]


@pytest.mark.slow
def test_it_is_in_the_first_proof_and_verify_checks_it(ann, tmp_path):
    table = ann.open(seats=[{"kind": "bot"}, {"kind": "me"}], entropy=TEXT, **ONE_HAND)
    proof = proof_of(ann, table)
    assert proof["entropy"] == [{"seat": 1, "text": TEXT}]
    assert proof["commitment"] == table["commitment"]

    record, file = ann.get(path(table, "hands", 1)).content, tmp_path / "hand.json"
    file.write_bytes(record)
    verified = command("verify", file)
    assert verified.returncode == 0
    assert b"and the entropy of Ann." in b" ".join(verified.stdout.split())
    file.write_bytes(record.replace("Käse".encode(), b"Brot"))
    assert command("verify", file).returncode == 1


def test_it_waits_for_the_table_to_fill(ann, bob):
    table = ann.open(seats=[{"kind": "me"}, {"kind": "open"}], entropy=TEXT, **ONE_HAND)
    ok(bob.sit(table, entropy="rye"), 201)
    ok(bob.http.delete(path(table, "seats", 1)))
    assert [part["text"] for part in proof_of(ann, table)["entropy"]] == [TEXT, "rye"]


@pytest.mark.parametrize(
    "body",
    [
        *({"entropy": text} for text in ("", "a\nb", "x" * (MAX_ENTROPY + 1), 7)),
        {"entropy": TEXT, "seats": []},
        {"entropy": TEXT, "seats": [{"kind": "open"}]},
    ],
)
def test_it_needs_a_seat_and_has_the_limits_of_any_entropy(ann, body):
    response = ann.post("/v1/tables", body)
    assert response.status_code == 422
    assert "entropy" in response.text
    assert ok(ann.get("/v1/me"))["tables"] == []


def test_null_is_none_and_fixed_deals_take_no_notice(ann):
    assert ann.open(entropy=None, seats=[])["version"] == 1
    assert proof_of(ann, ann.open(deals=[DEAL], entropy=TEXT, **ONE_HAND)) is None


def test_a_repeat_adds_nothing_and_a_rematch_starts_without_it(ann):
    body = {"entropy": TEXT, **ONE_HAND}
    table, again = (ok(ann.post("/v1/tables", body, key="once"), 201) for _ in range(2))
    assert again["id"] == table["id"]
    assert [event["type"] for event in ann.events(table)].count("entropy_added") == 1
    other = ann.post("/v1/tables", body | {"entropy": "other"}, key="once")
    refused(other, 422, "idempotency_key_reused")

    ann.play_out(table)
    assert proof_of(ann, ok(ann.post(path(table, "rematch")), 201))["entropy"] == []
