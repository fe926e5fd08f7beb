"""docs/operations.md lists every setting and metric, with the true defaults.

The limits on clients are in docs/clients.md, whose own test checks their defaults.
"""

import re
from dataclasses import fields
from pathlib import Path

from sheepshead_cli.api import api
from sheepshead_cli.serve import serve
from sheepshead_cli.worker import worker
from sheepshead_service.config import PREFIX, Config

MANUAL = (Path(__file__).parents[2] / "docs" / "operations.md").read_text()
ROWS = re.findall(
    r"^\| `(SHEEPSHEAD_\w+)` \|(?: `(--\S+)` \|)? (?:`(\S+)` )?\|", MANUAL, re.MULTILINE
)
CLIENTS = (Path(__file__).parents[2] / "docs" / "clients.md").read_text()
LIMITS = re.findall(r"\| `(SHEEPSHEAD_(?:LIMIT|QUOTA)_\w+)` \|$", CLIENTS, re.MULTILINE)
OPTIONS = [option for command in (serve, api, worker) for option in command.params]


def test_the_table_has_every_setting_and_flag_and_no_other():
    settings = {PREFIX + setting.name.upper(): "" for setting in fields(Config)}
    flags = {option.envvar: option.opts[0] for option in OPTIONS}
    listed = {name: flag for name, flag, _ in ROWS} | dict.fromkeys(LIMITS, "")
    assert listed == settings | flags


def test_the_defaults_in_the_table_are_the_real_ones():
    defaults = {name: default for name, _, default in ROWS}
    assert Config.from_env(defaults) == Config()
    for option in OPTIONS:
        default = option.default if isinstance(option.default, str | int) else ""
        assert defaults[option.envvar] == str(default)


def test_every_metric_is_listed(app):
    http = app.test_client()
    served = re.findall(r"^# TYPE (\w+)", http.get("/metrics").text, re.MULTILINE)
    listed = re.findall(r"^\| `(sheepshead_\w+)`", MANUAL, re.MULTILINE)
    assert set(listed) == {name for name in served if not name.endswith("_created")}
