"""Loading the Lua scripts."""

from importlib.resources import files

from redis import Redis
from redis.commands.core import Script


def script(redis: Redis, *names: str) -> Script:
    """The named files as one script. `log/commit` is the file `log/lua/commit.lua`."""
    root = files("sheepshead_service")
    sources = [root / f"{name.replace('/', '/lua/')}.lua" for name in names]
    return redis.register_script("\n".join(source.read_text() for source in sources))
