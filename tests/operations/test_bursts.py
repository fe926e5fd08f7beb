"""A burst on a healthy Redis waits its turn, and does not fail."""

import resource
import socket
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.operations.faults.rig import children, paused
from tests.support import tournaments
from tests.support.players import Player, ok, path
from tests.support.servers import Api

pytestmark = pytest.mark.slow


def at_once(apis, requests):
    """The statuses of requests that each process finds all waiting for it."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 20_000), most))
    with ExitStack() as stack:
        sockets = []
        for number, _ in enumerate(requests):
            address = "127.0.0.1", apis[number % len(apis)].port
            sockets.append(stack.enter_context(socket.create_connection(address, 300)))
        with paused(*(pid for api in apis for pid in children(api))):
            for each, request in zip(sockets, requests, strict=True):
                each.sendall(request.encode())
        return Counter(int(each.recv(12, socket.MSG_WAITALL)[9:]) for each in sockets)


def request(method, target, token):
    return f"{method} {target} HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {token}\r\n\r\n"


def test_five_thousand_streams_open_at_once(tmp_path, redis_server):
    with Api(tmp_path, redis_server.url) as first:
        people = [Player(first.url) for _ in range(50)]
        tables = [(each, each.open(fill_with="club")) for each in people for _ in range(20)]
    streams = [request("GET", path(table, "stream"), each.token) for each, table in tables] * 5
    with Api(tmp_path, redis_server.url) as restarted:
        assert at_once([restarted], streams) == {200: 5000}


def test_two_hundred_enter_a_tournament_at_once(rig, ann):
    tournament = tournaments.make(ann, public=True)
    with ThreadPoolExecutor(4) as pool:
        tokens = pool.map(lambda n: ok(ann.post("/v1/players", {"name": f"P{n}"}), 201), range(200))
    target = tournaments.at(tournament, "entrants")
    entries = [request("POST", target, each["token"]) for each in tokens]
    assert at_once(rig.apis, entries) == {201: 200}
    assert len(tournaments.read(ann, tournament)["standings"]) == 200
