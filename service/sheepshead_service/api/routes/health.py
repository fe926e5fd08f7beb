from contextlib import suppress
from typing import Annotated, Final

from flask import Response
from marshmallow import Schema, fields, validate
from msgspec import Struct
from redis import RedisError

from sheepshead_service.api.call import Call
from sheepshead_service.api.metrics import exposition
from sheepshead_service.api.operations import Routes
from sheepshead_service.redis import health

_OVERDUE_MS: Final = 10_000

routes = Routes("operations", "For operators and their probes.")


class Health(Struct):
    """All is well."""

    status: str


class Readiness(Struct):
    """This process can serve requests."""

    status: Annotated[str, "`ok`, or `degraded` while play is held up. `warnings` then says why."]
    warnings: Annotated[list[str], "What could lose data or stop play, and what is holding it up."]
    signing: Annotated[bool, "False if this process has no key, so that what it does is unsigned."]


class ReadyQuery(Schema):
    need = fields.String(
        load_default="writes",
        validate=validate.OneOf(["writes", "reads"]),
        metadata={"description": "With `reads`, a Redis that refuses only writes gives 200."},
    )


@routes.get("/healthz", Health, auth="none")
def check_alive(call: Call) -> Health:
    """Check that this process is alive. It does not ask Redis."""
    return Health("ok")


@routes.get("/readyz", Readiness, auth="none", query=ReadyQuery(), refusals=("unavailable",))
def check_ready(call: Call) -> Readiness:
    """Check that Redis takes writes, whether it would keep them, and whether play goes on."""
    signing = call.service.keys.signing is not None
    try:
        warnings = call.service.readiness()
    except RedisError as error:
        if call.query["need"] == "reads" and health.still_reads(error):
            return Readiness("degraded", [health.reason(error)], signing)
        raise
    with suppress(RedisError):  # one damaged key is no reason to turn every request away
        if (lag_ms := call.service.survey().lag_ms["people"]) > _OVERDUE_MS:
            warnings.append(f"{health.HELD_UP}: work has waited {lag_ms // 1000} s for a worker.")
    # Not 503, because to take the API out of service would not mend a worker.
    held_up = any(warning.startswith(health.HELD_UP) for warning in warnings)
    return Readiness("degraded" if held_up else "ok", warnings, signing)


@routes.get(
    "/metrics",
    None,
    auth="none",
    doc={"responses": {"200": {"content": {"text/plain": {"schema": {"type": "string"}}}}}},
)
def get_metrics(call: Call) -> Response:
    """Read the metrics, in Prometheus's text format. It answers even when Redis is down."""
    kind = "text/plain; version=0.0.4; charset=utf-8"
    return Response(exposition(call.service), content_type=kind)
