import pytest

from tests.support.release import NoHistory, install_release


@pytest.fixture(scope="session")
def release(tmp_path_factory):
    """The last release's folder of programs."""
    try:
        return install_release(tmp_path_factory.mktemp("release"))
    except NoHistory as error:
        pytest.skip(str(error))
