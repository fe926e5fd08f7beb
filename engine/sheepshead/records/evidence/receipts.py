"""Receipts: what a server signs that it took from a player, and setting them against a record."""

import re
from collections.abc import Sequence
from typing import Final, NamedTuple

import msgspec
from msgspec import Struct

from sheepshead.actions import Action
from sheepshead.errors import Malformed
from sheepshead.records.evidence.facts import terms_digest
from sheepshead.records.evidence.keys import TrustedKeys
from sheepshead.records.proof import check_proof
from sheepshead.records.record import Record
from sheepshead.shuffle import Entropy, entropy_digest

_BASE64: Final = "[A-Za-z0-9_-]"
_JWS: Final = re.compile(rf"(?<!{_BASE64})eyJ{_BASE64}++\.{_BASE64}++\.{_BASE64}++")


class _Receipt(Struct, frozen=True, tag_field="type"):
    table_id: str
    hand: int
    seq: int  # of the event that it is for
    seat: int
    player_id: str


class MoveReceipt(_Receipt, frozen=True, tag="move"):
    step: int
    action: Action
    terms: str


class EntropyReceipt(_Receipt, frozen=True, tag="entropy"):
    """For a seat's part in the shuffle, from the deal of `hand` on."""

    commitment: str | None
    text: str | None  # None for a player who sat down with none
    others: str  # a digest, since the other seats' texts could overflow a proxy's room for headers


Receipt = MoveReceipt | EntropyReceipt


class ReceiptCheck(NamedTuple):
    checked: int  # how many receipts bear on this hand
    contradictions: list[str]
    notes: list[str]


def others_digest(entropy: Sequence[Entropy], seat: int) -> str:
    return entropy_digest([part for part in entropy if part.seat != seat]).hex()


def read_receipt(line: str, keys: TrustedKeys) -> Receipt:
    """The line may have more around it, such as the header's name. Raises `Malformed`."""
    found = _JWS.findall(line)
    if len(found) != 1:
        raise Malformed("This is not one receipt. Give each on a line of its own.")
    status, _, payload = keys.open(found[0])
    if status == "unknown_key":
        raise Malformed("This is signed with a key that is not among those given.")
    if status == "altered":
        raise Malformed("This does not match its signature, so it proves nothing.")
    try:
        receipt: Receipt = msgspec.json.decode(payload, type=Receipt)
    except msgspec.DecodeError:
        raise Malformed("The server signed this, but it is not a receipt.") from None
    return receipt


def check_receipts(record: Record, receipts: Sequence[Receipt]) -> ReceiptCheck:
    here = sorted(
        {each for each in receipts if each.table_id == record.table_id},
        key=lambda each: (each.seq, repr(each)),
    )
    number = record.number or 0
    moves = [each for each in here if isinstance(each, MoveReceipt) and each.hand == number]
    added = [each for each in here if isinstance(each, EntropyReceipt) and each.hand <= number]
    standing = {each.seat: each for each in added}
    wrong = [found for each in moves if (found := _against_move(record, each))]
    contradictions, notes = wrong[:1], list[str | None]()
    if len(wrong) > 1:  # one changed move can shift all the steps after it
        notes.append(f"The record also differs from {len(wrong) - 1} of the later moves' receipts.")
    elif not wrong:
        notes += [_moves_without_receipts(record, n, moves) for n in {each.seat for each in moves}]
    for receipt in standing.values():
        if contradiction := _against_entropy(record, receipt):
            contradictions.append(contradiction)
        else:
            notes.append(_what_entropy_shows(record, receipt, added))
    return ReceiptCheck(len(moves) + len(standing), contradictions, [*filter(None, notes)])


def _against_move(record: Record, receipt: MoveReceipt) -> str | None:
    took = f'At step {receipt.step} the server took "{receipt.action}" from seat {receipt.seat}'
    if receipt.step >= len(record.actions):
        return f"{took}, but the record ends before that step."
    written = record.actions[receipt.step]
    if written.seat != receipt.seat:
        return f'{took}, but the record has "{written.action}" from seat {written.seat}.'
    if _unordered(written.action) != _unordered(receipt.action):
        return f'{took}, but the record has "{written.action}".'
    if written.by != "person":
        chooser = f"says that the {written.by}" if written.by else "does not say who"
        return f"{took}, but the record {chooser} chose it."
    if not _has_the_seat(record, receipt):
        return f"{took}, but the record has someone else in that seat."
    if receipt.terms != terms_digest(record.rules, record.dealer, record.doublers):
        return f"{took}, but under other rules, doublers or dealer than the record has."
    return None


def _moves_without_receipts(record: Record, seat: int, moves: Sequence[MoveReceipt]) -> str | None:
    covered = {each.step for each in moves}
    bare = [
        str(step)
        for step, written in enumerate(record.actions)
        if written.seat == seat and written.by == "person" and step not in covered
    ]
    if not bare:
        return None
    return f"There is no receipt for what seat {seat} did at step {', '.join(bare)}."


def _against_entropy(record: Record, receipt: EntropyReceipt) -> str | None:
    proof, seat = record.proof, receipt.seat
    if receipt.commitment != (proof and proof.commitment.lower()):
        return (
            f"The server gave seat {seat} the commitment {receipt.commitment or 'none'}, "
            f"but the record has {proof.commitment if proof else 'none'}."
        )
    if not proof or not _has_the_seat(record, receipt):
        return None
    used = next((part.text for part in proof.entropy if part.seat == seat), None)
    if used == receipt.text:
        return None
    took = "no entropy" if receipt.text is None else "entropy"
    has = "none" if used is None else "some" if receipt.text is None else "another text"
    return (
        f"The server took {took} from seat {seat} for deal {receipt.hand} on, but this deal has "
        f"{has} for that seat. That is wrong, unless the player later sent other text or sat down "
        "again, with no receipt here."
    )


def _what_entropy_shows(
    record: Record, receipt: EntropyReceipt, added: Sequence[EntropyReceipt]
) -> str | None:
    seat = receipt.seat
    if not record.proof or receipt.text is None or check_proof(record).bot_entropy_seats:
        return None
    if not _has_the_seat(record, receipt):
        return f"By this deal seat {seat} had changed hands, so its receipt shows nothing."
    if receipt.others != others_digest(record.proof.entropy, seat):
        return (
            f"The entropy of seat {seat} is in the deal, but another seat's changed after it. "
            "Whoever came last could have chosen the deal with the server's help."
        )
    # The server saw the text before it wrote the receipt, so it could have made one to fit.
    earlier = [each for each in added if each.seat == seat and each.seq < receipt.seq]
    fixed_before = any(
        (each.commitment, each.others) == (receipt.commitment, receipt.others)
        and each.text != receipt.text
        for each in earlier
    )
    if fixed_before:
        return (
            f"The entropy of seat {seat} came last, and an earlier receipt had fixed all the rest. "
            "If nobody could foresee its text, nobody else could have chosen the shuffle."
        )
    return (
        f"No entropy changed after that of seat {seat}. If nobody could foresee its text, and the "
        "table showed this commitment and the other seats' texts before it was sent, nobody else "
        "could have chosen the shuffle."
    )


def _has_the_seat(record: Record, receipt: Receipt) -> bool:
    ids = record.player_ids
    return not ids or receipt.player_id in ids[receipt.seat : receipt.seat + 1]


def _unordered(action: Action) -> tuple[object, ...]:
    piles = set(action.cards), set(action.blitz)
    return action.type, action.card, action.under, action.no_pick, *piles
