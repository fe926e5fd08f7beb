"""Whether Redis can take writes, whether it would keep them, and how to say that it failed."""

import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Final

import redis
from redis.exceptions import NoPermissionError

from sheepshead_service import keys
from sheepshead_service.config import BadSetting
from sheepshead_service.redis import rights
from sheepshead_service.redis.client import Client

HELD_UP: Final = "Play is held up"
"""How each warning about the workers begins."""

_STALLED_MS: Final = 3000
_NEARLY_FULL_PERCENT: Final = 80
_MORE_MEMORY: Final = "Raise its maxmemory (for `serve`, --redis-memory), or keep fewer tables."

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
_WRITE_REFUSALS: Final = {
    "OOM": f"Redis is full. {_MORE_MEMORY}",
    "READONLY": "Redis is a replica, and takes no writes.",
    "MISCONF": "Redis cannot write to its disk, which may be full. Free some space there.",
    "NOREPLICAS": "Redis has too few replicas to take writes.",
}
_REFUSALS: Final = {
    **_WRITE_REFUSALS,
    "NOPERM": "The Redis user may not do this.",
    "CLUSTERDOWN": "The Cluster is down.",
}
_NOPERM_IN_SCRIPT: Final = ("The user executing the script", "ACL failure in script")


def require_fit(client: Client) -> None:
    """Whether this is a server that the service can run on at all."""
    for server in client.primaries(_PROBES).values():
        try:
            server.ping()
        except NoPermissionError:
            raise BadSetting(rights.refusal(["PING"], ["+@connection"])) from None
        with suppress(redis.ResponseError):  # INFO can be forbidden too
            about: Any = server.info("server")
            version = str(about.get("redis_version", "7.0"))
            if [int(part) for part in version.split(".")[:2]] < [6, 2]:
                raise BadSetting(f"This Redis is version {version}. Use 7.0 or later.")
            mode = about.get("redis_mode") or about.get("server_mode")
            if mode == "sentinel" or (mode == "cluster" and server is client):
                detail = f"This Redis is in {mode} mode, so start its URL with redis+{mode}://."
                raise BadSetting(detail)


def require_rights(client: Client, needs: Sequence[rights.Need]) -> None:
    for server in client.primaries(_PROBES).values():
        if lacking := rights.lacking(server, needs):
            raise BadSetting(lacking)


def round_trip(client: Client) -> float:
    """The seconds that the slowest primary takes to answer."""
    slowest = 0.0
    for server in client.primaries(_PROBES).values():
        start = time.monotonic()
        server.ping()
        slowest = max(slowest, time.monotonic() - start)
    return slowest


def require_writes(client: Client) -> None:
    """Raises whatever a commit would, and leaves nothing behind."""
    for key in client.primaries(_PROBES):
        client.eval(_WRITE_NOTHING, 1, key)


def still_reads(error: redis.RedisError) -> bool:
    return error.status_code in _WRITE_REFUSALS


def report_stalled(client: Client, names: Sequence[str]) -> None:
    """A supervisor's word to every API process. It lapses unless it is said again."""
    if names:
        client.set(keys.STALLED, " or the ".join(names), px=_STALLED_MS)
    else:
        client.delete(keys.STALLED)


def warnings(client: Client) -> list[str]:
    """All that an operator should know of a Redis that takes writes."""
    found = [*setting_warnings(client), *memory_warnings(client)]
    for server in client.primaries(_PROBES).values():
        if lacking := rights.lacking(server, rights.FOR_LOGS):
            found.append(lacking)
    stalled: Any = client.get(keys.STALLED)
    if stalled:
        found.append(f"{HELD_UP}: there is no answer from the {stalled.decode()}.")
    return list(dict.fromkeys(found))


def memory_warnings(client: Client) -> list[str]:
    """In steps of a tenth, so that the same warning is not news each time."""
    found = []
    for server in client.primaries(_PROBES).values():
        with suppress(redis.ResponseError):
            memory: Any = server.info("memory")
            if most := memory.get("maxmemory"):
                used = memory["used_memory"] - memory.get("mem_not_counted_for_evict", 0)
                percent = min(90, 10 * used // most * 10)
                if percent >= _NEARLY_FULL_PERCENT:
                    found.append(
                        f"Redis has used over {percent}% of its {most >> 20:,} MB, and takes no"
                        f" moves once it is full. {_MORE_MEMORY}"
                    )
    return found


def setting_warnings(client: Client) -> list[str]:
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
    elif any(sign in str(error) for sign in _NOPERM_IN_SCRIPT):
        return _REFUSALS["NOPERM"]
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
