from msgspec import Struct

from sheepshead_service.api.call import Call
from sheepshead_service.api.operations import Routes

routes = Routes("operations", "For operators and their probes.")


class Health(Struct):
    """All is well."""

    status: str


@routes.get("/healthz", Health, auth="none")
def check_alive(call: Call) -> Health:
    """Check that this process is alive. It does not ask Redis."""
    return Health("ok")


@routes.get("/readyz", Health, auth="none", refusals=("unavailable",))
def check_ready(call: Call) -> Health:
    """Check that this process can reach Redis."""
    call.service.redis.ping()
    return Health("ok")
