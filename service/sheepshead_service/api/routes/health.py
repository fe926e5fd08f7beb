from typing import Annotated

from flask import Response
from msgspec import Struct

from sheepshead_service.api.call import Call
from sheepshead_service.api.metrics import exposition
from sheepshead_service.api.operations import Routes

routes = Routes("operations", "For operators and their probes.")


class Health(Struct):
    """All is well."""

    status: str


class Readiness(Struct):
    """Redis takes writes."""

    status: str
    warnings: Annotated[list[str], "Each way in which Redis is set up to lose data."]


@routes.get("/healthz", Health, auth="none")
def check_alive(call: Call) -> Health:
    """Check that this process is alive. It does not ask Redis."""
    return Health("ok")


@routes.get("/readyz", Readiness, auth="none", refusals=("unavailable",))
def check_ready(call: Call) -> Readiness:
    """Check that Redis takes writes, and whether it is set up to keep them."""
    return Readiness("ok", call.service.readiness())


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
