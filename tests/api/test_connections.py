"""Requests that are cut short, stall, or are not good HTTP, sent over bare sockets."""

import socket
import sys
from http.client import HTTPResponse
from select import select

import httpx
import psutil
import pytest

from tests.support.players import Player, finished, ok, path, refused
from tests.support.servers import Api, eventually
from tests.support.spec import filled_in, operations

pytestmark = pytest.mark.slow

CHUNKED = "Transfer-Encoding: chunked"


@pytest.fixture(scope="module")
def impatient(stack, tmp_path_factory):
    """An API that waits one second for a client, and whose streams are otherwise quiet."""
    api = Api(tmp_path_factory.mktemp("impatient"), stack.redis.url, rate_limit="off")
    api.env["GUNICORN_CMD_ARGS"] = "--keep-alive 1"
    with api:
        yield api
    assert '"error"' not in api.output


def connect(api):
    raw = socket.socket()
    raw.settimeout(30)
    raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    raw.connect(("127.0.0.1", api.port))
    return raw


def head(line, player, *headers):
    lines = [f"{line} HTTP/1.1", "Host: x", f"Authorization: Bearer {player.token}", *headers]
    return "\r\n".join([*lines, "", ""]).encode()


def reply_to(raw):
    reply = HTTPResponse(raw)
    reply.begin()
    return httpx.Response(reply.status, headers=reply.getheaders(), content=reply.read())


def send_and_hang_up(api, data):
    """Only the sending side is closed, so that the reply shows when the server has finished."""
    with connect(api) as raw:
        raw.sendall(data)
        raw.shutdown(socket.SHUT_WR)
        return reply_to(raw)


def is_held(api, raw):
    port = raw.getsockname()[1]
    (worker,) = psutil.Process(api.popen.pid).children()
    return any(each.raddr and each.raddr.port == port for each in worker.net_connections())


@pytest.mark.parametrize(
    ("framing", "sent"),
    [
        ("Content-Length: 17", b""),
        ("Content-Length: 17", b"{}"),
        ("Content-Length: 17", b'{"hand_co'),
        (CHUNKED, b""),
        (CHUNKED, b"11\r\n{}"),
        (CHUNKED, b"2\r\n{}\r\n"),
        (CHUNKED, b"2\r\n{}\r\n0\r\n"),
        (CHUNKED, b"zz\r\n{}\r\n0\r\n\r\n"),
        (CHUNKED, b"2\r\n{}xx0\r\n\r\n"),
        (CHUNKED, b"2;\r\r\n{}\r\n0\r\n\r\n"),
        (CHUNKED, b"2\r\n{}\r\n0\r\nno colon\r\n\r\n"),
    ],
)
def test_a_cut_or_broken_body_does_nothing_and_leaves_its_key_unused(stack, ann, framing, sent):
    request = head("POST /v1/tables", ann, "Idempotency-Key: k", framing) + sent
    refused(send_and_hang_up(stack.api, request), 400, "bad_request")
    assert ok(ann.get("/v1/me"))["tables"] == []
    assert ok(ann.post("/v1/tables", {"hand_count": 3}, key="k"), 201)["hand_count"] == 3


def test_a_cut_request_neither_enters_a_tournament_nor_leaves_a_seat(stack, ann):
    made = ann.post("/v1/tournaments", {"rounds": 1, "hand_count": 5})
    tournament, table = made.headers["Location"], ann.open()
    for line in (f"POST {tournament}/entrants", f"DELETE {path(table, 'seats', 0)}"):
        reply = send_and_hang_up(stack.api, head(line, ann, "Content-Length: 15"))
        assert "after 0 of its 15 bytes" in refused(reply, 400, "bad_request")["detail"]
    assert ok(ann.get(tournament))["standings"] == []
    assert ann.view(table)["you"] == 0


def test_a_whole_chunked_body_is_taken(ann):
    reply = ann.http.post("/v1/tables", content=iter([b'{"hand_', b'count": 3}']))
    assert ok(reply, 201)["hand_count"] == 3


@pytest.mark.parametrize(
    ("line", "headers", "status", "cause"),
    [
        ("GET /" + "a" * 20_000, [], 414, "4,094 bytes"),
        ("GET /", ["Cookie: " + "a" * 20_000], 431, "8,190 bytes"),
        ("GET /", ["A: b"] * 101, 431, "100 headers"),
        ("GET /", ["a" * 5000], 400, "Invalid HTTP Header"),
        ("nonsense", [], 400, "Invalid"),
        ("POST /v1/tables", ["Content-Length: -1"], 400, "CONTENT-LENGTH"),
        ("POST /v1/tables", ["Expect: a pony"], 417, "a pony"),
        ("POST /v1/tables", ["Transfer-Encoding: morse"], 501, "morse"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_http_gets_a_problem(stack, ann, line, headers, status, cause):
    reply = send_and_hang_up(stack.api, head(line, ann, *headers))
    detail = refused(reply, status, "bad_request")["detail"]
    assert cause in detail
    assert len(detail) <= 200
    assert reply.headers["Access-Control-Allow-Origin"] == "*"


@pytest.mark.parametrize(
    ("query", "header", "status"),
    [
        ("", "no colon", 400),
        ("", "Content-Length: 9999999", 413),
        ("?" + "a" * 5000, "A: b", 414),
        ("", "Expect: a pony", 417),
        ("", "Cookie: " + "a" * 9000, 431),
        ("", "Transfer-Encoding: morse", 501),
    ],
    ids=lambda value: str(value)[:20],
)
def test_the_spec_lists_what_each_operation_answers_to_bad_http(stack, ann, query, header, status):
    answered = set()
    for operation in operations():
        address = filled_in(operation.path)
        request = head(f"{operation.method} {address}{query}", ann, header)
        answer = send_and_hang_up(stack.api, request).status_code
        assert str(answer) in operation.terms["responses"], operation.id
        answered.add(answer)
    assert status in answered


def test_the_spec_lists_a_slow_body_wherever_it_lists_a_large_one():
    for operation in operations():
        listed = operation.terms["responses"]
        assert ("408" in listed) == ("413" in listed), operation.id


@pytest.mark.parametrize("sent", [b"", b"POST /v1/tables HTTP/1.1\r\nHo"])
def test_half_sent_headers_are_let_go(impatient, sent):
    with connect(impatient) as raw:
        raw.sendall(sent)
        assert raw.recv(1) == b""


@pytest.mark.parametrize("framing", ["Content-Length: 9999", CHUNKED])
@pytest.mark.parametrize("drip", [b"", b" "], ids=["silent", "dripping"])
def test_a_half_sent_body_is_let_go(impatient, ann, framing, drip):
    with connect(impatient) as raw:
        raw.sendall(head("POST /v1/tables", ann, framing) + b"fff\r\n")
        eventually(lambda: select([raw], [], [], 0)[0] or raw.sendall(drip))
        reply = reply_to(raw)
        refused(reply, 408, "bad_request")
        assert reply.headers["Connection"] == "close"
        eventually(lambda: not is_held(impatient, raw))


def test_a_half_sent_body_that_nothing_reads_is_let_go(impatient, ann):
    with connect(impatient) as raw:
        raw.sendall(head("GET /v1/me", ann, "Content-Length: 9"))
        ok(reply_to(raw))
        assert raw.recv(1) == b""


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere megabytes must be waiting")
def test_a_stream_that_is_never_read_is_let_go(impatient, ann):
    table = ann.open(fill_with="random")
    with connect(impatient) as raw:
        raw.sendall(head(f"GET {path(table, 'stream')}", ann))
        eventually(lambda: is_held(impatient, raw))

        def let_go():
            ok(ann.act(table, ann.turn(table)["legal_actions"][0]))
            return not is_held(impatient, raw)

        eventually(let_go)
    ok(ann.post(path(table, "end")))


def test_replies_that_are_never_read_are_let_go(impatient, ann):
    table = finished(ann, ann.open(seats=[], fill_with="random", hand_count=10))
    with connect(impatient) as raw:
        raw.sendall(head(f"GET {path(table, 'events')}", ann) * 200)
        raw.recv(1)
        eventually(lambda: not is_held(impatient, raw))


def test_a_quiet_stream_and_a_long_poll_outlast_the_limit(impatient):
    ann = Player(impatient.url)
    table = ann.open()
    with ann.http.stream("GET", path(table, "stream")) as stream:
        assert ann.view(table, after=table["version"], wait=2.5) == table
        ok(ann.post(path(table, "end")))
        assert b"event: end" in stream.read()


def test_a_head_request_gets_the_length_and_leaves_the_connection_usable(ann):
    table = path(ann.open())
    head, whole = ann.http.head(table), ann.http.get(table)
    assert (head.status_code, head.content) == (200, b"")
    assert int(head.headers["Content-Length"]) == len(whole.content) > 0
