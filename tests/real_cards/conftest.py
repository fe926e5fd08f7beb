import pytest

from tests.support.real_cards import RealTable
from tests.support.servers import RedisServer
from tests.support.stored import Api, service_on


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("real")) as redis:
        yield Api.on(service_on(redis.url, quota_tables=10_000))


@pytest.fixture
def host(site):
    return site.sign_up("Hal")


@pytest.fixture
def table(host):
    return RealTable(host)
