import pytest

from tests.support.club import Club, Inbox
from tests.support.stored import service_on


@pytest.fixture
def service(redis_server):
    return service_on(redis_server.url)


@pytest.fixture
def ann(service):
    return Club(service).sign_up("Ann")


@pytest.fixture
def inbox():
    with Inbox() as inbox:
        yield inbox
