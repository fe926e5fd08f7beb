import pytest

from tests.support.stored import Api, service_on


@pytest.fixture
def service(redis_server):
    return service_on(redis_server.url)


@pytest.fixture
def ann(service):
    return Api.on(service).sign_up("Ann")


@pytest.fixture
def bob(ann):
    return ann.sign_up("Bob")
