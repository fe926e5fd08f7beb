"""The client that all three forms of Redis share: one server, Sentinel and Cluster."""

from collections.abc import Iterable
from typing import Any

from hiredis import pack_command
from redis import Redis, ResponseError
from redis.commands.core import Script
from redis.exceptions import NoScriptError

from sheepshead_service.errors import DamagedKey

_DAMAGE = ("WRONGTYPE", "The ID specified in XADD is equal or smaller")
"""How Redis refuses a key of the wrong type, and a log whose last events have been deleted."""


class Client(Redis):
    def execute_command(self, *args: Any, **options: Any) -> Any:
        try:
            return self.send(*args, **options)
        except ResponseError as error:
            # Callers take a RedisError for an outage and try again, which cannot mend a bad key.
            if not any(sign in str(error) for sign in _DAMAGE):
                raise
            key, *others = args[3 : 3 + args[2]] if args[0] in ("EVAL", "EVALSHA") else args[1:2]
            other = others[0] if len(others) == 1 else "one used with it"
            named = f"{key}, or {other}," if others else key
            raise DamagedKey(f"The Redis key {named} is damaged.") from None

    def send(self, *args: Any, **options: Any) -> Any:
        """This skips redis-py's layers for retries and metrics, and for a script, conversions too.

        `benchmarks/redis_layer.py` measures what that saves.
        """
        connection: Any = self.connection_pool.get_connection()
        try:
            if args[0] != "EVALSHA":
                connection.send_command(*args)
                return self.parse_response(connection, args[0], **options)  # type: ignore[no-untyped-call]
            connection.send_packed_command([pack_command(args)])
            return connection.read_response()
        finally:
            self.connection_pool.release(connection)

    def register_script(self, script: Any) -> Script:
        return _Script(self, script)

    def primaries(self, keys: Iterable[str]) -> dict[str, Redis]:
        """A client for each primary that holds any of the keys, by one key that it holds."""
        return {next(iter(keys)): self}


class _Script(Script):
    """A script that a server does not know yet is sent whole, to that server alone.

    redis-py would use SCRIPT LOAD, which fails on a Cluster while any one primary is down.
    """

    def __call__(self, keys: Any = (), args: Any = (), client: Any = None) -> Any:
        if client is not None:
            return super().__call__(keys, args, client)
        run: Any = self.registered_client.execute_command
        try:
            return run("EVALSHA", self.sha, len(keys), *keys, *args)
        except NoScriptError:  # it did not run, so this is not a repeat
            return run("EVAL", self.script, len(keys), *keys, *args)
