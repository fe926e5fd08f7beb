"""One open stream of server-sent events."""

import secrets
import time
from collections.abc import Generator, Iterator
from contextlib import suppress
from typing import Final

import msgspec
from redis import RedisError

from sheepshead.errors import Refusal
from sheepshead.table.view import table_view
from sheepshead_service.api.metrics import OPEN_STREAMS
from sheepshead_service.commands.players import Player
from sheepshead_service.commands.table_reader import TableSnapshot
from sheepshead_service.errors import UNREADABLE, CorruptLog
from sheepshead_service.redis.wakeups import Watch
from sheepshead_service.service import ForRoutes

RETRY_SECONDS: Final = 1
BATCH: Final = 200


class EventStream:
    """A WSGI body. It holds a place in its owner's quota from now until it is closed."""

    def __init__(
        self,
        service: ForRoutes,
        table_id: str,
        player: Player | None,
        who: str,
        after: int,
        with_views: bool,
    ) -> None:
        self._service = service
        self._table_id = table_id
        self._player = player
        self._place = who, secrets.token_hex(8)
        self._sent = after
        self._known = after  # the latest version that the client or this stream has seen
        self._with_views = with_views
        self._shown: str | None = None  # the commit of the last view sent
        self._join_code: str | None = None  # the table's, when the token was last checked for it
        service.limits.hold_stream(*self._place)
        self._messages = self._follow()

    def __iter__(self) -> Iterator[bytes]:
        return self._messages

    def close(self) -> None:
        self._messages.close()
        self._service.limits.drop_stream(*self._place)

    def _follow(self) -> Generator[bytes, None, None]:
        reader = self._service.table_reader
        with OPEN_STREAMS.track_inprogress(), reader.watch(self._table_id) as watch:
            yield b"retry: %d\n" % (RETRY_SECONDS * 1000) + self._signal(b"heartbeat")
            # Closing makes the client reconnect, and the reply then says what is wrong.
            with suppress(Refusal, *UNREADABLE):
                yield from self._relay(watch)

    def _relay(self, watch: Watch) -> Iterator[bytes]:
        beat = self._service.config.heartbeat_seconds
        news, beat_at = None, time.monotonic() + beat
        while not self._service.wakeups.closing:
            if beating := time.monotonic() >= beat_at:
                beat_at = time.monotonic() + beat
                yield self._signal(b"heartbeat")
            pause = beat_at - time.monotonic()
            try:
                if beating:
                    self._service.limits.hold_stream(*self._place)
                    self._check_token()
                if (yield from self._catch_up(news)):
                    yield self._signal(b"end")
                    return
            except CorruptLog:
                raise
            except RedisError:
                # A browser gives up for good on a 503, so the stream stays open through an outage.
                pause = min(pause, RETRY_SECONDS)
            news = watch.wait(pause)

    def _catch_up(self, news: str | None) -> Generator[bytes, None, bool]:
        """Send what is new. Returns whether the table has finished."""
        reader, player_id = self._service.table_reader, self._player.id if self._player else None
        snapshot = reader.latest(self._table_id, news)
        if snapshot.version < self._known:  # a stale wake-up, or a failover that lost events
            snapshot = reader.latest(self._table_id)
        if snapshot.version < self._known:
            self._sent = snapshot.version
            yield b"id: %d\n" % self._sent + self._signal(b"rewind")
        self._known = snapshot.version
        # A host whose token has leaked replaces it, and then the code, without waiting for a beat.
        if self._with_views and snapshot.state.join_code != self._join_code:
            self._check_token()
            self._join_code = snapshot.state.join_code
        while snapshot.version - self._sent > BATCH:
            yield self._events(snapshot, player_id)
        # In one write, which costs the server more than making the view does.
        if last := self._events(snapshot, player_id) + self._view(snapshot, player_id):
            yield last
        return snapshot.state.status == "finished"

    def _events(self, snapshot: TableSnapshot, player_id: str | None) -> bytes:
        events = self._service.table_reader.events(snapshot, player_id, self._sent, BATCH)
        self._sent += len(events)
        return b"".join(
            b"id: %d\ndata: %s\n\n" % (event["seq"], msgspec.json.encode(event)) for event in events
        )

    def _view(self, snapshot: TableSnapshot, player_id: str | None) -> bytes:
        if not self._with_views or snapshot.commit == self._shown:
            return b""
        self._shown = snapshot.commit
        view = table_view(snapshot.state, player_id)
        return b"event: view\ndata: %s\n\n" % msgspec.json.encode(view)

    def _check_token(self) -> None:
        if self._player and not self._service.players.is_still_admitted(self._player):
            raise Refusal("bad_token", "The token that opened this stream has been replaced.")

    def _signal(self, name: bytes) -> bytes:
        """Scripts cannot see comments, so a heartbeat is a named message."""
        return b'event: %s\ndata: {"last_seq":%d}\n\n' % (name, self._sent)
