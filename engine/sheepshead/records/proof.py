"""Checking a record's deal against the proof of its shuffle."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Struct

from sheepshead.cards import in_order, spelled
from sheepshead.records.record import Record
from sheepshead.shuffle import Proof, draw_for_deal, hashed, shuffled_deal


class ProofCheck(Struct, frozen=True):
    """Whether the deal is the one that the server committed to, and how much that proves."""

    status: Literal["holds", "fails", "absent"]
    detail: str
    entropy_seats: Annotated[tuple[int, ...], "The people's seats that added to the shuffle."] = ()
    seat: Annotated[int | None, "The first seat whose cards are not the shuffle's."] = None
    bot_entropy_seats: Annotated[
        tuple[int, ...],
        "Seats that `player_ids` gives to bots. An honest server adds no entropy there.",
    ] = ()


def check_proof(record: Record) -> ProofCheck:
    proof = record.proof
    if proof is None:
        return ProofCheck("absent", "The record has no proof of its shuffle.")
    seats = sorted(part.seat for part in proof.entropy)
    idle = tuple(seat for seat in seats if _no_person_shows(record, seat))
    people = tuple(seat for seat in seats if seat not in idle)
    # Without ids, a bot's moves may be those of a person who was dealt in and left at once.
    bots = idle if record.player_ids else ()
    if flaw := _flaw(record, proof):
        return ProofCheck("fails", flaw[0], people, flaw[1], bots)
    if idle:
        why = "no person had that seat" if bots else "a bot made all of that seat's moves"
        reach = (
            f"and the entropy of {_seats(seats)}. That of {_seats(idle)} vouches for nothing, "
            f"since {why}: the server could have used it to choose the deal."
        )
    elif people:
        reach = (
            f"and the entropy of {_seats(people)}. Whoever added entropy last could have chosen "
            "the deal with the server's help, and only receipts can show who that was."
        )
    else:
        reach = "when the table was made. Nobody added entropy, so it could have chosen that seed."
    detail = f"The deal follows from the seed that the server committed to {reach}"
    return ProofCheck("holds", detail, people, None, bots)


def _no_person_shows(record: Record, seat: int) -> bool:
    if record.player_ids:
        return record.player_ids[seat] is None
    return {action.by for action in record.actions if action.seat == seat} == {"bot"}


def _seats(seats: Sequence[int]) -> str:
    return f"seat{'s' * (len(seats) > 1)} {spelled(map(str, seats))}"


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
