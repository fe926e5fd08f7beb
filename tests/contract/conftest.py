import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.browser import chromium, visit  # noqa: F401


@pytest.fixture(scope="session")
def generated(url, tmp_path_factory):
    """The folder in which the guide's command has generated `sheepshead_client`."""
    folder = tmp_path_factory.mktemp("generated")
    tools = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"  # it runs ruff
    command = ["generate", "--url", f"{url}/openapi.yaml", "--meta", "none", "--fail-on-warning"]
    done = subprocess.run(
        [sys.executable, "-m", "openapi_python_client", *command],
        cwd=folder,
        env=os.environ | {"PATH": tools},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "warning" not in (done.stdout + done.stderr).lower()
    return folder
