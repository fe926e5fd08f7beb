import pytest

from tests.support.pools import api_with_pools


@pytest.fixture
def api(redis_server, tmp_path):
    return api_with_pools(redis_server.url, tmp_path)


@pytest.fixture
def service(api):
    return api.service


@pytest.fixture
def ann(api):
    return api.sign_up("Ann")


@pytest.fixture
def five(api):
    return [api.sign_up(name) for name in ("Ann", "Bob", "Cy", "Dee", "Eve")]
