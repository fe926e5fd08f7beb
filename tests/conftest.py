import os
from types import SimpleNamespace

import pytest

pytest.register_assert_rewrite("tests.support")

from tests.support.apps import APP_KEYS_SETTING  # noqa: E402
from tests.support.evidence import key_file  # noqa: E402
from tests.support.players import Player, client  # noqa: E402
from tests.support.servers import Api, RedisServer, Workers  # noqa: E402

# The tests start hundreds of processes. With this set, as it is in many containers, each would
# compile every library afresh, and on a busy machine take most of a test's patience to start.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


@pytest.fixture(scope="session")
def stack(tmp_path_factory):
    """Redis, the workers and two API processes on their own ports, shared by most tests."""
    folder = tmp_path_factory.mktemp("stack")
    settings = {"rate_limit": "off", "heartbeat_seconds": 1, "signing_key_file": key_file(folder)}
    settings["app_keys"] = APP_KEYS_SETTING
    with (
        RedisServer(folder) as redis,
        Workers(folder, redis.url, **settings) as workers,
        Api(folder, redis.url, **settings) as api,
        Api(folder, redis.url, **settings) as other_api,
    ):
        yield SimpleNamespace(redis=redis, workers=workers, api=api, other_api=other_api)


@pytest.fixture(scope="session")
def url(stack):
    return stack.api.url


@pytest.fixture
def ann(url):
    return Player(url, "Ann")


@pytest.fixture
def bob(url):
    return Player(url, "Bob")


@pytest.fixture
def spectator(url):
    with client(url) as http:
        yield http


@pytest.fixture
def redis_server(tmp_path):
    """A Redis for one test alone."""
    with RedisServer(tmp_path) as server:
        yield server
