from types import SimpleNamespace

import pytest

from tests.support.browser import chromium, chromium_program, visit  # noqa: F401
from tests.support.servers import Api, RedisServer, Workers
from tests.support.tabs import Window


@pytest.fixture
def window(url, tmp_path):
    window = Window(chromium_program(), tmp_path, url)
    try:
        yield window
        assert [error for tab in window.tabs for error in tab.run("errors")] == []
    finally:
        window.close()


@pytest.fixture(scope="module")
def pooled(request, tmp_path_factory):
    """A server of the module's own, with the settings in its `POOLS`."""
    folder = tmp_path_factory.mktemp("pooled")
    (folder / "pools.toml").write_text(request.module.POOLS)
    settings = {"rate_limit": "off", "pools_file": folder / "pools.toml"}
    with (
        RedisServer(folder) as redis,
        Workers(folder, redis.url, **settings),
        Api(folder, redis.url, **settings) as api,
    ):
        yield SimpleNamespace(redis=redis, api=api)
