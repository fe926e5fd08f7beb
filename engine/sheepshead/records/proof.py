"""Checking a record's deal against the proof of its shuffle."""

from typing import Annotated, Literal

from msgspec import Struct

from sheepshead.cards import in_order, spelled
from sheepshead.records.record import Record
from sheepshead.shuffle import Proof, draw_for_deal, hashed, shuffled_deal


class ProofCheck(Struct, frozen=True):
    """Whether the deal is the one that the server committed to, and how much that proves."""

    status: Literal["holds", "fails", "absent"]
    detail: str
    entropy_seats: Annotated[tuple[int, ...], "The seats that added to the shuffle."] = ()
    seat: Annotated[int | None, "The first seat whose cards are not the shuffle's."] = None


def check_proof(record: Record) -> ProofCheck:
    proof = record.proof
    if proof is None:
        return ProofCheck("absent", "The record has no proof of its shuffle.")
    seats = tuple(sorted(part.seat for part in proof.entropy))
    if flaw := _flaw(record, proof):
        return ProofCheck("fails", flaw[0], seats, flaw[1])
    if seats:
        who = f"seat{'s' * (len(seats) > 1)} {spelled(map(str, seats))}"
        reach = (
            f"and the entropy of {who}. "
            "If any of that came after the commitment, the server alone could not choose it."
        )
    else:
        reach = "when the table was made. Nobody added entropy, so it could have chosen that seed."
    detail = f"The deal follows from the seed that the server committed to {reach}"
    return ProofCheck("holds", detail, seats)


def _flaw(record: Record, proof: Proof) -> tuple[str, int | None] | None:
    if record.number not in (None, proof.link):
        return f"Deal {record.number} must use link {record.number}, not link {proof.link}.", None
    if hashed(proof.seed, proof.link) != proof.commitment.lower():
        return f"The seed is not link {proof.link} of the chain that the commitment fixes.", None
    if proof.link == 1:
        _, dealer = draw_for_deal(proof.seed, proof.entropy, record.rules.players)
        if dealer != record.dealer:
            return f"The high-card draw makes seat {dealer} the first dealer.", record.dealer
    deal = shuffled_deal(proof.seed, proof.entropy, record.rules, record.dealer)
    for seat, cards in enumerate(deal.hands):
        if cards != (stated := in_order(record.hands[seat])):
            return f"The shuffle deals seat {seat} {spelled(cards)}, not {spelled(stated)}.", seat
    return None
