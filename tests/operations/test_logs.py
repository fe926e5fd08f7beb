"""Logs are JSON, carry request ids, and hold no secrets."""

import json
import os
import pty
import re
import socket
import subprocess
import sys

import pytest

from tests.operations.faults.rig import full
from tests.support.lesson import DEAL, PASS, play
from tests.support.players import ok, path
from tests.support.servers import eventually

pytestmark = pytest.mark.slow


def lines(server):
    """All but the greeting must be JSON."""
    greeting = re.compile("The API is listening|The workers are running")
    whole = server.output.rpartition("\n")[0].splitlines()
    return [json.loads(line) for line in whole if not greeting.match(line)]


def logged_by(program, **terms):
    start = "import logging; from sheepshead_service.logs import *; start_logging('info')\n"
    terms = {"stderr": subprocess.PIPE, **terms}
    return subprocess.run([sys.executable, "-c", start + program], text=True, **terms).stderr


def test_a_request_is_logged_under_the_id_that_it_came_with(rig, ann):
    table = ann.open()
    reply = ann.http.get(path(table), headers={"X-Request-Id": "from-the-proxy.17"})
    assert reply.headers["X-Request-Id"] == "from-the-proxy.17"
    (line,) = [each for each in lines(rig.apis[0]) if each.get("request_id") == "from-the-proxy.17"]
    assert (line["operation"], line["status"], line["id"]) == ("get_table", 200, table["id"])
    assert line["time"].endswith("Z")


@pytest.mark.parametrize("given", ["", "x" * 65, 'a"b', "a b", "\x1b[2J", "é"])
def test_an_id_that_is_not_sane_is_replaced_on_errors_too(app, given):
    http = app.test_client()
    made = [
        http.get("/none", headers={"X-Request-Id": given}).headers["X-Request-Id"] for _ in "12"
    ]
    assert all(re.fullmatch("[0-9a-f]{24}", id) for id in made)
    assert made[0] != made[1]


def test_no_card_token_ticket_or_join_code_reaches_a_log(rig, ann):
    table = ann.open(fill_with="club", deals=[DEAL])
    ticket = ok(ann.post(path(table, "stream-tickets")), 201)
    ann.act(table, play("QC"))
    ann.get(f"/v1/{ann.token}")
    ann.http.get("/v1/me", headers={"X-Request-Id": ann.token})
    with full(rig.redis):
        ann.act(table, PASS)
    with socket.create_connection(("127.0.0.1", rig.apis[0].port)) as raw:
        raw.sendall(f"GET {ticket['url']} HTTP/1.1\r\nBearer {ann.token}: x\r\n\r\n".encode())
        assert b" 400 " in raw.recv(100)
    ann.play_out(table)
    assert ann.get(path(table, "stream"), ticket=ticket["ticket"]).is_success

    eventually(lambda: any(line["logger"] == "gunicorn.error" for line in lines(rig.apis[0])))
    text = json.dumps([lines(server) for server in (*rig.apis, *rig.workers)])
    for secret in (ann.token[-20:], ticket["ticket"][-20:], table["join_code"], "Ann"):
        assert secret not in text
    assert not re.search(r"\b[AKQJT987][CSHD]\b", text)


def test_a_traceback_shows_where_and_of_what_type_but_no_values():
    program = """
def follow(hand):
    try:
        {}[hand]
    except KeyError as error:
        raise ValueError(f"cannot play {hand}") from error
logging.getLogger("rq.worker").error("job %s of %d raised\\n%s", "QC", 2, "KeyError: 'QC'")
follow("QC")
"""
    output = logged_by(program)
    library, crash = map(json.loads, output.splitlines())
    assert "QC" not in output
    assert library["message"] == "job ... of 2 raised"
    assert [error["type"] for error in crash["errors"]] == ["ValueError", "KeyError"]
    assert crash["errors"][0]["traceback"][-1].endswith(" in follow")


def test_a_warning_that_repeats_is_counted_and_not_written():
    program = """
import time
for time.monotonic in [lambda: 1] * 100 + [lambda: 20]:
    logging.getLogger("sheepshead").warning("Redis is full.")
"""
    assert [json.loads(line).get("repeats") for line in logged_by(program).splitlines()] == [
        None,
        99,
    ]


def test_a_terminal_gets_plain_lines_with_no_control_characters():
    screen, terminal = pty.openpty()
    logged_by("logging.getLogger('sheepshead').warning('%s', 'a\\x1b[2J\\nb')", stderr=terminal)
    shown = os.read(screen, 1000)
    os.close(screen)
    os.close(terminal)
    assert re.fullmatch(rb"\d\d:\d\d:\d\d warning: a\?\[2J\?b\r\n", shown)
