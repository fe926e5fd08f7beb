"""Judging a record: its first illegal step, or its score."""

from itertools import pairwise
from typing import Annotated, NamedTuple

from msgspec import Struct

from sheepshead.actions import DECLINE, Action
from sheepshead.cards import JACKS
from sheepshead.errors import Refusal
from sheepshead.hand.decide import act, legal_actions
from sheepshead.hand.explanation import Mention, mentions_in, result_of
from sheepshead.hand.laying_down import lay_down
from sheepshead.hand.settle import settlement_of
from sheepshead.hand.state import Hand, Result, new_hand
from sheepshead.records.evidence.keys import TrustedKeys
from sheepshead.records.evidence.signature import SignatureCheck, check_signature
from sheepshead.records.proof import ProofCheck, check_proof
from sheepshead.records.record import Record, RecordedAction
from sheepshead.records.stated import check_remarks, check_result


class Step(Struct, frozen=True):
    """One action of a record."""

    seat: int
    action: Action
    legal_actions: Annotated[list[Action], "What that seat could do then."]


class Fault(Struct, frozen=True):
    """The first thing in a record that does not hold."""

    step: Annotated[int | None, "Indexes the actions from 0. Null for a result or a proof."]
    seat: int | None
    code: Annotated[
        str, "A refusal's code, `bad_claim`, `undecided_claim`, `wrong_result` or `bad_proof`."
    ]
    detail: str


class Verdict(Struct, frozen=True):
    """The referee's finding on a record."""

    legal: bool
    finished: bool
    fault: Fault | None
    steps: Annotated[list[Step], "One for each action before the fault."]
    result: Result | None
    proof: ProofCheck
    signature: SignatureCheck
    mentions: Annotated[tuple[Mention, ...], "Where the explanation names seats and cards."] = ()
    assumed: Annotated[list[str], "A sentence for each thing that a typed hand left out."] = []


class Walk(NamedTuple):
    """A record played through, as far as it is legal."""

    before: list[Hand]  # the hand in which each written action was judged, up to the fault
    end: Hand
    fault: Fault | None


def referee(record: Record, keys: TrustedKeys | None = None) -> Verdict:
    """Without `keys`, a signature is left unchecked."""
    before, end, fault = walk(record)
    steps = [
        Step(written.seat, written.action, _choices(record, hand, written.seat))
        for written, hand in zip(record.actions, before, strict=False)
    ]
    result, mentions = None, tuple[Mention, ...]()
    if fault is None and end.phase == "done":
        settlement = settlement_of(end)
        result, mentions = result_of(settlement, end.rules), mentions_in(settlement, end.rules)
    proof = check_proof(record)
    if fault is None and proof.status == "fails":
        fault = Fault(None, proof.seat, "bad_proof", proof.detail)
    if fault is None:
        wrong = check_result(record.result, end, result) if record.result else None
        if wrong := wrong or check_remarks(record.remarks or (), end):
            fault = Fault(None, wrong.seat, "wrong_result", wrong.detail)
    legal, finished, signature = fault is None, result is not None, check_signature(record, keys)
    assumed = list(record.assumed or ())
    return Verdict(legal, finished, fault, steps, result, proof, signature, mentions, assumed)


def walk(record: Record) -> Walk:
    hand = new_hand(record.rules, record.deal, record.doublers)
    before: dict[int, Hand] = {}
    for index in judging_order(record.actions):
        written = record.actions[index]
        hand = before[index] = with_implied_declines(hand, written)
        try:
            if written.type == "claim":
                hand = lay_down(hand, written.seat)
            else:
                hand = act(hand, written.seat, written.action)
        except Refusal as refusal:
            fault = Fault(index, written.seat, refusal.code, refusal.detail)
            return Walk([before.get(step, hand) for step in range(index)], hand, fault)
    return Walk([before[step] for step in range(len(before))], hand, None)


def judging_order(actions: tuple[RecordedAction, ...]) -> list[int]:
    """At a real table the bury often comes before the call. It is judged after it."""
    order = list(range(len(actions)))
    for index, (first, second) in enumerate(pairwise(actions)):
        calls = second.type in ("call", "go_alone")
        if first.type == "bury" and calls and first.seat == second.seat:
            order[index : index + 2] = index + 1, index
    return order


def _choices(record: Record, hand: Hand, seat: int) -> list[Action]:
    actions = legal_actions(hand, seat)
    if record.blind_assumed and hand.phase == "pick":
        picker = next((each.seat for each in record.actions if each.type == "pick"), None)
        # Nobody knows which of the picker's cards were dealt, so no blitz can be vouched for.
        return [action for action in actions if not (action.blitz and seat == picker)]
    if record.blind_assumed and record.rules.call_up_from_blind_only:
        return [
            action for action in actions if not (action.type == "call" and action.card in JACKS)
        ]
    return actions


def with_implied_declines(hand: Hand, written: RecordedAction) -> Hand:
    """At a real table nobody says that they decline."""
    answers = written.type in (hand.phase, "decline") and written.seat in hand.asking
    plays = written.type in ("play", "claim")
    while hand.asking and (plays or (answers and hand.turn != written.seat)):
        hand = act(hand, hand.asking[0], DECLINE)
    return hand
