import pytest

from sheepshead_service.config import Config
from sheepshead_service.service import Service
from tests.support.browser import chromium, visit  # noqa: F401


@pytest.fixture(scope="module")
def stored(stack):
    """The shared stack's logs, read directly."""
    return Service(Config(redis_url=stack.redis.url))
