"""The last release, installed from this repository's history."""

import os
import subprocess
import sys

from tests.support.manual import ROOT

RELEASE, COMMIT = "1.0.0", "47b98de"


class NoHistory(Exception):
    pass


def install_release(folder, *, compiled=False):
    """Gives its folder of programs."""
    source = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, capture_output=True)
    if source.returncode:
        raise NoHistory(f"this checkout lacks the history of release {RELEASE}, commit {COMMIT}")
    subprocess.run(["tar", "-x"], input=source.stdout, cwd=folder, check=True)
    env = os.environ | {"UV_PROJECT_ENVIRONMENT": str(folder / "env")}
    if not compiled:  # it is slow, and only the expert needs it
        env["CC"] = "no-such-compiler"
    install = ["uv", "sync", "--frozen", "--no-dev", "--python", sys.executable]
    done = subprocess.run(install, cwd=folder, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return folder / "env/bin"
