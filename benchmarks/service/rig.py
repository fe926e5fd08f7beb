"""Servers under test, and tables of five people with their moves worked out beforehand."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from random import Random
from typing import Any
from uuid import uuid4

import msgspec

from benchmarks.service import wire
from sheepshead import Action, act, legal_actions
from sheepshead.table import session, turns
from sheepshead.table.events import TableEvent
from sheepshead.table.fold import after
from sheepshead.table.settings import Settings, player
from sheepshead.table.state import Table
from sheepshead_service.commands.tables import opening
from sheepshead_service.config import Config
from sheepshead_service.ids import new_id
from sheepshead_service.service import Service
from tests.support.evidence import key_file
from tests.support.servers import Api, RedisServer, Workers, eventually

CONNECTIONS = 10

# The limits are counted as usual, but five tokens here do the work of thousands.
ROOMY = {"limit_requests": "100000000/60", "quota_streams": 10_000}


class Rig:
    """One API process on a Redis that syncs every write to disk."""

    def __init__(self, stack: ExitStack, folder: Path, *, signing: bool = True) -> None:
        self.folder = folder
        self._key = {"signing_key_file": key_file(folder)} if signing else {}
        self.redis = stack.enter_context(RedisServer(folder, "--appendfsync", "always"))
        self.queue = stack.enter_context(RedisServer(folder, "--appendonly", "no"))
        self.api = stack.enter_context(Api(folder, self.redis.url, **ROOMY, **self._key))
        self.service = Service(Config(redis_url=self.redis.url))
        people = [self.service.players.sign_up(f"Player {seat}") for seat in range(5)]
        self.seats = [player(person.id, person.name) for person, _ in people]
        self.tokens = [token for _, token in people]
        self._rng = Random(1)

    def workers(self) -> Workers:
        """As `serve` runs them, with the queues on a Redis that skips the disk."""
        return Workers(self.folder, self.redis.url, queue_url=self.queue.url, **self._key)

    def await_rest(self) -> None:
        """Until every follower has caught up."""
        eventually(lambda: not any(self.service.survey().behind.values()), 60)

    def new_tables(self, count: int) -> list[str]:
        log, host, ids = self.service.table_log, self.seats[0].player_id, []
        for id in (new_id() for _ in range(count)):
            log.create(id, lambda id=id: opening(id, host, Settings(pace_ms=60_000), self.seats))
            ids.append(id)
        return ids

    def next_hand(self, ids: Sequence[str], times: int = 1) -> None:
        """Finish, settle and deal straight in the log, without the clock running."""
        for id in ids:
            for _ in range(times):
                self.service.table_log.commit(id, self._through_next_deal)

    def look_at(self, ids: Sequence[str]) -> None:
        """A client reads the view before it acts."""
        views = [wire.request("GET", f"/v1/tables/{id}", self.tokens[0]) for id in ids]
        wire.rate(self.api.port, [views[n::CONNECTIONS] for n in range(CONNECTIONS)])

    def moves(self, id: str, *, keyed: bool = False, query: str = "") -> list[bytes]:
        """Requests that play the table's hand on from where it is."""
        hand, requests = self.service.table_log.load(id).state.hand, []
        while hand.turn is not None:
            action, token = self._choose(legal_actions(hand, hand.turn)), self.tokens[hand.turn]
            body, key = msgspec.json.encode(action), str(uuid4()) if keyed else ""
            requests.append(
                wire.request("POST", f"/v1/tables/{id}/actions{query}", token, body, key)
            )
            hand = act(hand, hand.turn, action)
        return requests

    def action_rate(self, ids: Sequence[str], **how: Any) -> float:
        self.look_at(ids)
        scripts = [
            [move for id in ids[n::CONNECTIONS] for move in self.moves(id, **how)]
            for n in range(CONNECTIONS)
        ]
        return wire.rate(self.api.port, scripts)

    def _through_next_deal(self, table: Table) -> list[TableEvent]:
        events: list[TableEvent] = []
        while table.hand_in_play:
            if (seat := table.hand.turn) is None:
                more = session.settle(table, table.hand)
            else:
                more = turns.act(table, seat, self._choose(turns.legal_actions(table, seat)))
            table, events = after(table, more), events + more
        return events + session.deal(table)

    def _choose(self, actions: list[Action]) -> Action:
        return self._rng.choice(actions)
