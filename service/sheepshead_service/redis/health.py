"""Whether Redis can take writes, whether it would keep them, and how to say that it failed."""

from contextlib import suppress
from typing import Any, Final

import redis

from sheepshead_service import keys
from sheepshead_service.config import BadSetting
from sheepshead_service.redis.client import Client

_PROBES: Final = [keys.probe(part) for part in range(keys.PARTITIONS)]
_WRITE_NOTHING: Final = """
redis.set_repl(redis.REPL_NONE)
redis.call('SET', KEYS[1], '')
return redis.call('DEL', KEYS[1])
"""

_DURABLE: Final = {
    "appendonly": ("yes", "a restart loses every move since the last snapshot"),
    "appendfsync": ("always", "a power cut can lose the last moves"),
    "no-appendfsync-on-rewrite": ("no", "a power cut during a rewrite can lose moves"),
    "maxmemory-policy": ("noeviction", "it deletes data when it is full"),
}
_REFUSALS: Final = {
    "OOM": "Redis is full.",
    "READONLY": "Redis is a replica, and takes no writes.",
    "MISCONF": "Redis cannot write to its disk.",
    "NOREPLICAS": "Redis has too few replicas to take writes.",
    "NOPERM": "The Redis user may not do this.",
    "CLUSTERDOWN": "The Cluster is down.",
}


def require_fit(client: Client) -> None:
    """Whether this is a server that the service can run on at all."""
    for server in client.primaries(_PROBES).values():
        server.ping()
        with suppress(redis.ResponseError):  # INFO can be forbidden too
            about: Any = server.info("server")
            version = str(about.get("redis_version", "7.0"))
            if [int(part) for part in version.split(".")[:2]] < [6, 2]:
                raise BadSetting(f"This Redis is version {version}. Use 7.0 or later.")
            mode = about.get("redis_mode") or about.get("server_mode")
            if mode == "sentinel" or (mode == "cluster" and server is client):
                detail = f"This Redis is in {mode} mode, so start its URL with redis+{mode}://."
                raise BadSetting(detail)


def require_writes(client: Client) -> None:
    """Raises whatever a commit would, and leaves nothing behind."""
    for key in client.primaries(_PROBES):
        client.eval(_WRITE_NOTHING, 1, key)


def warnings(client: Client) -> list[str]:
    """Each way in which Redis is set up to lose data."""
    found = []
    for server in client.primaries(_PROBES).values():
        settings = _settings(server)
        found += [
            f"Redis has {name} {settings[name]}, so {risk}. Set {name} {wanted}."
            for name, (wanted, risk) in _DURABLE.items()
            if settings.get(name, wanted) != wanted
        ]
        if unknown := [f"{name} {_DURABLE[name][0]}" for name in _DURABLE if name not in settings]:
            found.append(f"Redis will not show its settings. Check for {', '.join(unknown)}.")
    return list(dict.fromkeys(found))


def reason(error: redis.RedisError) -> str:
    """Fit for a log. Redis's own refusals can quote the command, with its cards."""
    if isinstance(error, redis.ConnectionError | redis.TimeoutError):
        if "of pipeline caused error" not in str(error):
            return str(error)
    elif known := _REFUSALS.get(error.status_code or ""):
        return known
    return f"{type(error).__name__} {error.status_code or ''}".strip()


def _settings(server: Any) -> dict[str, str]:
    with suppress(redis.ResponseError):
        return {**server.config_get("*append*"), **server.config_get("maxmemory-policy")}
    # Hosted servers often forbid CONFIG.
    with suppress(redis.ResponseError):
        return {
            "appendonly": "yes" if server.info("persistence").get("aof_enabled") else "no",
            "maxmemory-policy": server.info("memory").get("maxmemory_policy", "noeviction"),
        }
    return {}
