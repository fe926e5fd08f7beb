from typing import Annotated, Final

import msgspec
from flask import Response
from marshmallow import Schema
from msgspec import UNSET
from msgspec.structs import replace

from sheepshead.analysis.coach import Advice
from sheepshead.analysis.review import Review
from sheepshead.errors import Refusal
from sheepshead.hand.view import seat_view
from sheepshead.records.record import Record
from sheepshead.records.referee import walk
from sheepshead.table import turns
from sheepshead.table.permissions import require_seat
from sheepshead_service.api.call import Call
from sheepshead_service.api.operations import Routes
from sheepshead_service.api.routes.replays import CLOSED_HAND
from sheepshead_service.api.schemas import queries

routes = Routes("analysis", "The coach and the hand review. Workers make both.")

HINT_SECONDS: Final = 10

_PENDING: Final = {
    "responses": {
        "202": {
            "description": "A worker is still writing it. Ask again the same way.",
            "headers": {"Retry-After": {"$ref": "#/components/headers/Retry-After"}},
        }
    }
}


class ReviewQuery(Schema):
    wait = queries.wait("the review is written", default=20)


class Hint(Advice, frozen=True, kw_only=True):
    """The coach's advice on one turn."""

    version: Annotated[int, "The table's version. Asking is an event, so it may have moved."]


@routes.post(
    "/v1/tables/{id}/hints",
    Hint,
    refusals=(
        "not_seated",
        "coach_off",
        "not_your_turn",
        "wrong_phase",
        "table_paused",
        "real_cards",
    ),
)
def ask_coach(call: Call, id: str) -> Hint:
    """On your turn, get your legal actions ranked by expected payment, each with a reason.

    The coach sees only what you see. Everyone can tell that you asked, and the record shows it.

    An `Idempotency-Key` holds here only for that turn.
    """
    service, me = call.service, call.me
    table = service.tables.change(id, lambda table: turns.ask_coach(table, me.id), call.key).table
    # A repeated key must not buy advice on a later turn without the record showing it.
    if turns.ask_coach(table, me.id) or table.hand is None:
        raise Refusal("not_your_turn", "The turn that this Idempotency-Key asked about is over.")
    question = msgspec.json.encode(seat_view(table.hand, require_seat(table, me.id)))
    answer = service.analyses.ask("hint", question, me.id, HINT_SECONDS)
    if answer is None:
        raise Refusal("too_busy", f"No worker gave a hint within {HINT_SECONDS} s. Ask again.")
    advice = msgspec.json.decode(answer, type=Advice)
    return Hint(**msgspec.structs.asdict(advice), version=table.version)


@routes.get(
    "/v1/tables/{id}/hands/{n}/review",
    Review,
    query=ReviewQuery(),
    refusals=(*CLOSED_HAND, "illegal_record"),
    doc=_PENDING,
)
def get_review(call: Call, id: str, n: int) -> Response:
    """Review a settled hand: what each decision cost, and whether it was a mistake."""
    reader = call.service.table_reader
    return _review(call, reader.record(reader.table(id), n))


@routes.post(
    "/v1/replays/review",
    Review,
    auth="optional",
    body="record",
    query=ReviewQuery(),
    refusals=("illegal_record",),
    doc=_PENDING,
)
def review_record(call: Call) -> Response:
    """Review any legal record, in JSON or the short notation."""
    return _review(call, call.body)


def _review(call: Call, record: Record) -> Response:
    if fault := walk(record).fault:
        raise Refusal("illegal_record", f"Step {fault.step} is illegal: {fault.detail}")
    # A question is kept for days, where no erasure would find it, and a review needs no names.
    bare = replace(record, names=None, title=None, rulings=UNSET, remarks=UNSET, assumed=UNSET)
    analyses, question = call.service.analyses, msgspec.json.encode(bare)
    if analyses.is_new("review", question):
        call.service.limits.spend("reviews", call.who)
    if answer := analyses.ask("review", question, call.who, call.query["wait"]):
        return Response(answer + b"\n", content_type="application/json")
    return Response(status=202, headers={"Retry-After": "1"})
