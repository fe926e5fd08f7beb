"""Loading the Lua scripts."""

from importlib.resources import files

from redis import Redis
from redis.commands.core import Script


def script(redis: Redis, *names: str) -> Script:
    """The named files as one script, which reloads itself if Redis has forgotten it."""
    folder = files(__package__) / "lua"
    return redis.register_script("\n".join((folder / f"{n}.lua").read_text() for n in names))
