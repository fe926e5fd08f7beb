from tests.data.conftest import _servers, after_each, service, target  # noqa: F401
