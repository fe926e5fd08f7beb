"""What every Redis client here does, whatever it is connected to."""

from collections.abc import Iterable
from typing import Any

from hiredis import pack_command
from redis import ConnectionError as RedisConnectionError
from redis import Redis, ResponseError
from redis.commands.core import Script
from redis.exceptions import NoScriptError

from sheepshead_service.errors import DamagedKey

_DAMAGE = ("WRONGTYPE", "The ID specified in XADD is equal or smaller")


class Client(Redis):
    def execute_command(self, *args: Any, **options: Any) -> Any:
        try:
            return self.send(*args, **options)
        except ResponseError as error:
            # One bad key is no outage: waiting will not mend it, and other keys still work.
            if not any(sign in str(error) for sign in _DAMAGE):
                raise
            key = args[3 if args[0] in ("EVAL", "EVALSHA") else 1]
            raise DamagedKey(f"The Redis key {key}, or one used with it, is damaged.") from None

    def send(self, *args: Any, **options: Any) -> Any:
        if args[0] != "EVALSHA":
            return super().execute_command(*args, **options)  # type: ignore[no-untyped-call]
        # Every action runs two scripts, and they need none of redis-py's retries or decoding.
        connection: Any = self.connection_pool.get_connection()
        try:
            connection.send_packed_command([pack_command(args)])
            return connection.read_response()
        except RedisConnectionError:
            connection.disconnect()
            raise
        finally:
            if connection.should_reconnect():
                connection.disconnect()
            self.connection_pool.release(connection)

    def register_script(self, script: Any) -> Script:
        return _Script(self, script)

    def primaries(self, keys: Iterable[str]) -> dict[str, Redis]:
        """Each server that holds any of the keys, under one of its keys."""
        return {next(iter(keys)): self}


class _Script(Script):
    def __call__(self, keys: Any = (), args: Any = (), client: Any = None) -> Any:
        if client is not None:
            return super().__call__(keys, args, client)
        run: Any = self.registered_client.execute_command
        try:
            return run("EVALSHA", self.sha, len(keys), *keys, *args)
        except NoScriptError:
            # It did not run. SCRIPT LOAD would need every node of a Cluster to be up.
            return run("EVAL", self.script, len(keys), *keys, *args)
