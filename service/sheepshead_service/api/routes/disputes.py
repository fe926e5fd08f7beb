from typing import Any, Final, get_args

from marshmallow import Schema, ValidationError, validates_schema
from msgspec import Struct

from sheepshead.records.record import RulingKind
from sheepshead.table.state import Dispute
from sheepshead_service.api.call import Call
from sheepshead_service.api.operations import Routes
from sheepshead_service.api.routes.replays import CLOSED_HAND
from sheepshead_service.api.schemas.fields import Choice, Several, Text, Whole
from sheepshead_service.api.schemas.tables import MAX_SEATS

routes = Routes("disputes", "Complaints about settled hands, and the host's rulings.")

MAX_REASON: Final = 1000
MAX_PAYMENT: Final = 10**9


class NewDispute(Schema):
    """A complaint."""

    reason = Text(MAX_REASON, "What you think went wrong.", lines=True, required=True)


class NewRuling(Schema):
    """The host's decision."""

    ruling = Choice(
        get_args(RulingKind),
        "`stand` keeps the hand as it was settled, `void` pays nothing, `adjust` pays `payments`.",
        required=True,
    )
    payments = Several(
        Whole(-MAX_PAYMENT, MAX_PAYMENT), 3, MAX_SEATS, "With `adjust`: by seat, summing to zero."
    )
    reason = Text(MAX_REASON, "Shown with the ruling.", lines=True)

    @validates_schema
    def _payments_go_with_adjust(self, given: dict[str, Any], **_: Any) -> None:
        if ("payments" in given) != (given["ruling"] == "adjust"):
            raise ValidationError("Give payments with `adjust`, and only then.", "payments")


class Disputes(Struct):
    """All of a table's disputes, oldest first. There are at most 100."""

    disputes: tuple[Dispute, ...]


@routes.post(
    "/v1/tables/{id}/hands/{n}/disputes",
    Dispute,
    status=201,
    body=NewDispute(),
    refusals=(*CLOSED_HAND, "not_seated", "already_disputed", "too_many_disputes", "real_cards"),
    examples={"a renege": {"reason": "Seat 3 had a club in the second trick."}},
)
def create_dispute(call: Call, id: str, n: int) -> Dispute:
    """Dispute a settled hand of a table that you host, or have played at.

    A worker then audits the shuffle, every action, the payment and the signature, and attaches
    its finding. The players and the host hear of it in their feeds.

    A table takes 100 disputes, and 10 from one player.
    """
    return call.service.tables.dispute(id, call.me, n, call.body["reason"], call.key)


@routes.get("/v1/tables/{id}/disputes", Disputes)
def list_disputes(call: Call, id: str) -> Disputes:
    """List a table's disputes, with their audits and rulings."""
    return Disputes(call.service.table_reader.table(id).disputes)


@routes.post(
    "/v1/tables/{id}/disputes/{dispute}/rulings",
    Dispute,
    status=201,
    body=NewRuling(),
    refusals=("no_such_dispute", "not_host", "too_many_changes"),
    examples={
        "let it stand": {"ruling": "stand"},
        "other payments": {"ruling": "adjust", "payments": [1, 1, 1, -4, 1], "reason": "Talk."},
    },
)
def create_ruling(call: Call, id: str, dispute: int) -> Dispute:
    """As host, rule on a dispute.

    Scores and picks won follow at once, after the table has finished too. A later ruling on the
    same hand replaces an earlier one, whichever dispute that was on: so `stand` undoes a `void`.
    To keep the ruling in force, send it again.

    A dispute takes 5 rulings.
    """
    return call.service.tables.rule(id, call.me, dispute, call.key, **call.body)
