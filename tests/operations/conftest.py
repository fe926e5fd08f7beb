import pytest

from sheepshead_service.api.app import create_app
from sheepshead_service.config import Config
from tests.operations.faults.rig import Rig


@pytest.fixture(scope="session")
def shared_rig(tmp_path_factory):
    with Rig(tmp_path_factory.mktemp("rig")) as rig:
        yield rig


@pytest.fixture
def rig(shared_rig):
    """Servers that a test may break, if it mends them again."""
    shared_rig.await_ready()
    return shared_rig


@pytest.fixture
def url(rig):
    return rig.urls[0]


@pytest.fixture
def app(redis_server):
    """The API in this process, with a Redis of its own and no workers."""
    return create_app(Config(redis_url=redis_server.url))
