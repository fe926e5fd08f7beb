"""The guides for bot and client authors, followed to the letter."""

import re
import subprocess
import sys
from dataclasses import fields

import pytest

from sheepshead_service.config import PREFIX, Config, Rate
from tests.support.spec import ROOT, operations

BOTS = (ROOT / "docs/bot-authors.md").read_text()
CLIENTS = (ROOT / "docs/clients.md").read_text()


@pytest.mark.parametrize(
    "guide", [pytest.param(BOTS, marks=pytest.mark.slow), CLIENTS], ids=["seek", "stream"]
)
def test_each_program_in_a_guide_plays_to_the_end(url, guide):
    [program] = re.findall(r"```python\n(.*?)```", guide, re.S)
    command = [sys.executable, "-c", program.replace("http://127.0.0.1:8000", url)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert re.fullmatch(r"Score: -?\d+\n", done.stdout), done.stderr


def test_every_route_that_a_guide_names_exists():
    routes = [(each.method, re.sub(r"{\w+}", "[^/]+", each.path)) for each in operations()]
    named = re.findall(r"`(GET|POST|DELETE) (/[^`?]+)", BOTS + CLIENTS)
    assert len(named) > 20
    for method, path in named:
        assert any(method == m and re.fullmatch(route, path) for m, route in routes), path


def test_the_table_of_limits_has_every_default():
    defaults = {each.name: each.default for each in fields(Config)}
    for name in (name for name in defaults if name.startswith(("limit_", "quota_"))):
        [row] = [line for line in CLIENTS.splitlines() if f"`{PREFIX}{name.upper()}`" in line]
        value = defaults[name]
        said = f"{value.size:,} in {value.seconds:,} s" if isinstance(value, Rate) else f"{value:,}"
        assert f"| {said} |" in row
    settings = set(re.findall(rf"{PREFIX}(\w+)", CLIENTS))
    assert {name.lower() for name in settings} <= defaults.keys()
