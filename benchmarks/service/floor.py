"""The least that any such service can cost: a bare Flask route that does one Lua append."""

import os

from flask import Flask, request

from sheepshead_service.redis.connection import connect

app = Flask(__name__)
_append = connect(os.environ["FLOOR_REDIS_URL"]).register_script(
    "return redis.call('XADD', KEYS[1], '*', 'event', ARGV[1])"
)


@app.post("/append/<name>")
def append(name: str) -> dict[str, str]:
    return {"id": _append([f"floor:{name}"], [request.get_data()]).decode()}
