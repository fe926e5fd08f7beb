from collections.abc import Sequence
from itertools import chain, islice
from typing import Annotated

import msgspec
from flask import Response
from marshmallow import Schema
from msgspec import Struct
from msgspec.structs import asdict

from sheepshead.errors import Refusal
from sheepshead.hand.state import Result
from sheepshead.records.evidence.keys import KeySet
from sheepshead.records.evidence.signature import SignatureCheck
from sheepshead.records.notation import write_notation
from sheepshead.records.proof import ProofCheck
from sheepshead.records.record import Record
from sheepshead.records.referee import Verdict, referee
from sheepshead.records.replay import Frame, RefusedAttempt, frames
from sheepshead.rules import Rules
from sheepshead.shuffle import CHAIN_LENGTH
from sheepshead.table.state import Dispute, Ruling
from sheepshead_service.api.call import Call
from sheepshead_service.api.operations import Routes
from sheepshead_service.api.schemas.fields import MAX_VERSION, Choice, QueryWhole
from sheepshead_service.api.schemas.tables import MAX_SEATS

routes = Routes("replays", "Settled hands as records, and the referee for any record.")

CLOSED_HAND = ("no_such_hand", "hand_not_settled", "no_record")
LINES_AS = ("application/x-ndjson", "text/plain")
"""Generated clients know only the second."""


class RecordQuery(Schema):
    format = Choice(("json", "text"), "`text` is the short notation.", load_default="json")


class RecordsQuery(Schema):
    after = QueryWhole(0, CHAIN_LENGTH, "Start after this hand.", load_default=0)


class SeatQuery(Schema):
    seat = QueryWhole(0, MAX_SEATS - 1, "Show what this seat saw. By default all cards are open.")


class StepQuery(SeatQuery):
    step = QueryWhole(0, MAX_VERSION, "How many actions have been taken. By default, all.")


class ReplayStep(Frame, frozen=True):
    """A settled hand after `step` actions."""

    step_count: Annotated[int, "How many actions the hand had."]
    rules: Rules
    names: tuple[str, ...] | None
    result: Annotated[Result | None, "In a seat's view, null before the last step."]
    proof: ProofCheck
    signature: SignatureCheck
    ruling: Ruling | None


class Replay(Struct):
    """A whole hand, for stepping through. Only its frames are limited to one seat's view."""

    record: Record
    verdict: Verdict
    frames: Annotated[list[Frame], "One for the deal, and one after each legal action."]
    disputes: list[Dispute]
    ruling: Annotated[Ruling | None, "The ruling in force."]


@routes.get(
    "/v1/tables/{id}/hands/{n}",
    Record,
    query=RecordQuery(),
    refusals=CLOSED_HAND,
    doc={"responses": {"200": {"content": {"text/plain": {"schema": {"type": "string"}}}}}},
)
def get_record(call: Call, id: str, n: int) -> Record | Response:
    """Export a settled hand, with its result, its shuffle's proof, its signature and rulings."""
    reader = call.service.table_reader
    record = reader.record(reader.table(id), n)
    if call.query["format"] == "text":
        return Response(write_notation(record), mimetype="text/plain")
    return record


@routes.get(
    "/v1/tables/{id}/records",
    None,
    query=RecordsQuery(),
    doc={
        "responses": {
            "200": {"content": {name: {"schema": {"type": "string"}} for name in LINES_AS}}
        }
    },
)
def list_records(call: Call, id: str) -> Response:
    """Export every settled hand as JSON Lines: a record a line, in order.

    A hand that was cut short, or entered as an outcome, is left out. If the reply breaks off,
    ask again with `after`.
    """
    reader = call.service.table_reader
    records = reader.records(reader.table(id), call.query["after"])
    first = list(islice(records, 1))  # now, so that a damaged table gets a problem and not a 200
    lines = (msgspec.json.encode(record) + b"\n" for record in chain(first, records))
    return Response(lines, mimetype=call.request.accept_mimetypes.best_match(LINES_AS, LINES_AS[0]))


@routes.get(
    "/v1/tables/{id}/hands/{n}/replay",
    ReplayStep,
    query=StepQuery(),
    refusals=(*CLOSED_HAND, "no_such_step", "no_such_seat"),
)
def get_replay_step(call: Call, id: str, n: int) -> ReplayStep:
    """See a settled hand at one step, with all cards open or as one seat saw it."""
    replay = get_replay(call, id, n)
    last = len(replay.frames) - 1
    step = call.query.get("step", last)
    if step > last:
        raise Refusal("no_such_step", f"This hand's steps are 0 to {last}.")
    frame = replay.frames[step]
    return ReplayStep(
        **asdict(frame),
        step_count=last,
        rules=replay.record.rules,
        names=replay.record.names,
        result=replay.verdict.result if frame.you is None else frame.hand.result,
        proof=replay.verdict.proof,
        signature=replay.verdict.signature,
        ruling=replay.ruling,
    )


@routes.get(
    "/v1/tables/{id}/hands/{n}/frames",
    Replay,
    query=SeatQuery(),
    refusals=(*CLOSED_HAND, "no_such_seat"),
)
def get_replay(call: Call, id: str, n: int) -> Replay:
    """Get every step of a settled hand at once, with its refused attempts and its disputes."""
    reader = call.service.table_reader
    table = reader.table(id)
    record = reader.record(table, n)
    disputes = [dispute for dispute in table.disputes if dispute.hand == n]
    steps = _frames(call, record, reader.refusals(table, n))
    return Replay(record, _verdict(call, record), steps, disputes, table.ruling_on(n))


@routes.post("/v1/replays", Verdict, auth="optional", body="record")
def referee_record(call: Call) -> Verdict:
    """Referee any record, in JSON or the short notation.

    The reply is 200 whether or not the hand is legal. Nothing is stored. A signature is checked
    with this server's keys.
    """
    return _verdict(call, call.body)


@routes.post(
    "/v1/replays/frames",
    Replay,
    auth="optional",
    body="record",
    query=SeatQuery(),
    refusals=("no_such_seat",),
)
def replay_record(call: Call) -> Replay:
    """Get every step of any record, as far as it is legal."""
    return Replay(call.body, _verdict(call, call.body), _frames(call, call.body), [], None)


@routes.get("/v1/signing-keys", KeySet, auth="none")
def list_signing_keys(call: Call) -> KeySet:
    """Read the public keys of this server's signatures and receipts.

    Save them before there is a dispute. A server that has never had a key gives an empty set.
    """
    trusted = call.service.keys.trusted
    return trusted.key_set if trusted else KeySet(())


def _verdict(call: Call, record: Record) -> Verdict:
    return referee(record, call.service.keys.trusted)


def _frames(call: Call, record: Record, refused: Sequence[RefusedAttempt] = ()) -> list[Frame]:
    seat = call.query.get("seat")
    if seat is not None and seat >= record.rules.players:
        raise Refusal("no_such_seat", f"This hand's seats are 0 to {record.rules.players - 1}.")
    return frames(record, seat, refused)
