"""Whether a Redis user has the rights that the service needs."""

from collections.abc import Sequence
from typing import Any, Final, NamedTuple

from redis import Redis
from redis.exceptions import NoPermissionError

from sheepshead_service import keys


class Need(NamedTuple):
    rules: str  # as ACL SETUSER takes them
    commands: Sequence[str]  # a few that stand for the rest


_KEY: Final = keys.probe(0)
_OWN: Final = _KEY.partition(":")[0] + ":*"
_RQ: Final = "rq:queues"

FOR_LOGS: Final = (
    Need(f"~{_OWN} +@read", [f"hget {_KEY} f", f"xrevrange {_KEY} + -", f"zcard {_KEY}"]),
    Need(
        f"~{_OWN} +@write",
        [
            *(f"xadd {_KEY} * f v", f"hset {_KEY} f v", f"zadd {_KEY} 0 m"),
            *(f"rpush {_KEY} v", f"set {_KEY} v", f"expire {_KEY} 1"),
            f"copy {_KEY} {_KEY}",
        ],
    ),
    Need(f"&{_OWN} +@pubsub", [f"publish {keys.DUE_CHANNEL} m", f"subscribe {keys.channel('x')}"]),
    Need("+@scripting", ["evalsha sha 0"]),
    Need("+time", ["time"]),
)
FOR_QUEUES: Final = (
    Need("~rq:* +@read +@write", [f"hgetall {_RQ}", f"sadd {_RQ} m", f"blpop {_RQ} 1"]),
    Need("+@transaction", ["multi", "exec"]),
)

# This runs none of the commands, so it works on a full Redis too. Redis 6.2 cannot be asked.
_REFUSED: Final = """
local refused = {}
for _, command in ipairs(redis.acl_check_cmd and ARGV or {}) do
  local words = {}
  for word in command:gmatch('%S+') do table.insert(words, word) end
  if not redis.acl_check_cmd(unpack(words)) then table.insert(refused, command) end
end
return refused
"""


def lacking(server: Redis, needs: Sequence[Need]) -> str | None:
    """A sentence that names what the user may not do, and the rules that would let it."""
    asked = [command for need in needs for command in need.commands]
    try:
        reply: Any = server.eval(_REFUSED, 0, *asked)
    except NoPermissionError:
        return refusal(["EVAL"], ["+@scripting"])
    refused = [command.decode() for command in reply]
    rules = [need.rules.split() for need in needs if set(need.commands) & set(refused)]
    names = [command.split()[0].upper() for command in refused]
    return refusal(names, [rule for some in rules for rule in some]) if refused else None


def refusal(commands: Sequence[str], rules: Sequence[str]) -> str:
    needed = " ".join(dict.fromkeys(rules))
    return f"The Redis user is refused {', '.join(commands)}. Its ACL needs `{needed}`."
