from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from sheepshead.actions import PLAY
from sheepshead.errors import Refusal
from sheepshead.table import seating
from sheepshead_service.redis.client import Client
from sheepshead_service.request_keys import RequestKey
from tests.support.scribe import Scribe
from tests.support.servers import RedisServer
from tests.support.stored import rebuilt, service_on


@pytest.fixture(scope="session")
def _servers(tmp_path_factory):
    with ExitStack() as stack:
        yield [stack.enter_context(RedisServer(tmp_path_factory.mktemp("data"))) for _ in range(2)]


def _emptied(server):
    server.client().flushall()
    return service_on(server.url)


@pytest.fixture
def service(_servers):
    """An empty store, with no workers."""
    return _emptied(_servers[0])


@pytest.fixture
def target(_servers):
    """Another one."""
    return _emptied(_servers[1])


@pytest.fixture
def club(service):
    """A finished table, one on Ann's turn and one waiting, with receipts and a refused attempt."""
    (ann, token), (bob, _) = service.players.sign_up("Ann"), service.players.sign_up("Bób 🐑\u2028")
    done = Scribe([ann, bob], 1, hand_count=2).finish().save(service)
    live = Scribe([ann], 2, hand_count=3, public=True)
    live.until(lambda table: table.number == 2 and table.hand.turn == 0).save(service)
    rebuilt(service)
    waiting = Scribe([bob], 3, waiting=True, public=True).table
    seats = [seat.holder for seat in waiting.seats]
    opening = RequestKey.of(bob.id, "/v1/tables", "first", b"{}")
    waiting = service.tables.open(bob, waiting.settings, seats, opening)
    key = RequestKey.of(ann.id, "/entropy", "second", b"{}")
    service.tables.change(live.id, lambda table: seating.add_entropy(table, ann.id, "dice"), key)
    with pytest.raises(Refusal):
        service.tables.act(live.id, ann, PLAY[live.table.hand.deal.hands[1][0]], None, None)
    return SimpleNamespace(
        ann=ann, bob=bob, token=token, done=done, live=live, waiting=waiting, key=key
    )


@pytest.fixture
def after_each(monkeypatch):
    """Calls the hook that it is given after each command that any of our clients sends."""
    send, hooks = Client.execute_command, []

    def watched(client, *command, **options):
        reply = send(client, *command, **options)
        if hooks:
            hook = hooks.pop()  # so that it may send commands of its own
            hook(command)
            hooks.append(hook)
        return reply

    def watch(hook):
        hooks[:] = [hook] if hook else []

    monkeypatch.setattr(Client, "execute_command", watched)
    return watch
