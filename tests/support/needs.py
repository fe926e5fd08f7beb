"""What a test needs of the machine. Without it the test skips, but in CI it fails."""

import os
import shutil

import pytest


def lacking(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def need(*programs):
    for program in programs:
        if not shutil.which(program):
            lacking(f"{program} is not on PATH")
