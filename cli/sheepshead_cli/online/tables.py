"""Which tables a bot plays: those that it has, those that it seeks, and those it is invited to."""

import asyncio
from collections import deque
from contextlib import aclosing, suppress
from functools import cache, partial
from math import inf
from typing import Final

from msgspec import Struct

from sheepshead_cli.online.replies import Feed, Invitation, Me, Pool, Seek
from sheepshead_cli.online.report import Results, say, table_link, warn
from sheepshead_cli.online.seat import Seat
from sheepshead_cli.online.server import CannotPlay, Refused, Server
from sheepshead_cli.online.thinker import Thinker

MAX_UNRATED: Final = 20
"""Unrated tables have room of their own, or hosts who never start could keep a bot from seeking."""

START_SECONDS: Final = 60

_REMEMBERED: Final = 1000
_LEAVING_SECONDS: Final = 5
_LOOK_SECONDS: Final = 2
"""How often `/v1/me` is read with no news, since a seek lapses without any."""


class Plan(Struct, frozen=True):
    pool_id: str | None
    tables: int | None
    at_once: int
    invitations: bool


def _in_play(me: Me) -> int:
    return sum(table.you is not None and table.status != "waiting" for table in me.tables)


class Tables:
    def __init__(
        self, server: Server, me: Me, thinker: Thinker, plan: Plan, pool: Pool | None
    ) -> None:
        self._server, self._id, self._thinker, self._plan = server, me.id, thinker, plan
        self._after, self._results = me.feed_seq, Results(server, me.id)
        self._tasks, self._news = asyncio.TaskGroup(), asyncio.Event()
        self._playing: dict[str, str | None] = {}  # each table's pool
        self._seated: dict[str, str | None] = {}
        self._ended = deque[str](maxlen=_REMEMBERED)
        self._answered = deque[Invitation](maxlen=_REMEMBERED)
        self._asking: asyncio.Task[Seek] | None = None
        self._pool, self._finished, self._found_in_play = pool, 0, _in_play(me)

    async def play(self) -> None:
        """Until the plan's tables have finished, and any others that were in play."""
        if self._found_in_play:
            say(f"Picking up the tables that it has in play: {self._found_in_play}.")
        await self._results.begin()
        async with self._tasks:
            listening = self._tasks.create_task(self._listen())
            while await self._look():
                with suppress(TimeoutError):
                    async with asyncio.timeout(_LOOK_SECONDS):
                        await self._news.wait()
                self._news.clear()
            listening.cancel()

    async def leave(self) -> str:
        """After `play` was cut short: withdraw the seek, and say what is left behind."""
        said, tables = [], len(self._playing)
        try:
            async with asyncio.timeout(_LEAVING_SECONDS):
                if self._asking:
                    with suppress(CannotPlay):
                        await self._asking  # or it could land after its withdrawal
                if self._pool:
                    await self._withdraw(self._pool.id)
                me = await self._server.get("/v1/me", Me)
            tables = _in_play(me) or len(me.seeks)
        except (CannotPlay, TimeoutError):
            if self._pool:
                said.append("Any seek is left to lapse.")
        if tables:
            said.append(
                f"Tables still in play: {tables}. The clock plays them and their scores count, "
                "unless you start again to pick them up."
            )
        return " ".join(said)

    async def _listen(self) -> None:
        """Each seat waits for its own turns, so the feed is for all else."""
        while True:
            feed = await self._server.get("/v1/me/events", Feed, after=self._after, wait=30)
            if self._hear(feed):
                self._news.set()
            await asyncio.sleep(0.25)  # so that turns come in batches

    def _hear(self, feed: Feed) -> bool:
        """Whether it is worth a look."""
        self._after = feed.last_seq
        seated = [each for each in feed.events if each.type == "seated"]
        self._seated |= {each.table_id: each.pool_id for each in seated}
        return feed.missed or any(each.type != "your_turn" for each in feed.events)

    async def _look(self) -> bool:
        """Start what there is room for. False when all is done."""
        me = await self._server.get("/v1/me", Me)
        # While we were cut off, the clock may have played a whole table, which only the feed has.
        while self._after < me.feed_seq:
            feed = await self._server.get("/v1/me/events", Feed, after=self._after)
            self._hear(feed)
            if not feed.events:
                break
        live = {table.id: table.pool_id for table in me.tables if table.you is not None}
        for id, pool_id in (self._seated | live).items():
            if id not in self._playing and id not in self._ended:
                self._start(id, pool_id)
        self._seated.clear()

        invitations = [each for each in me.invitations if self._would_accept(each)]
        pool = self._pool_to_seek_in() if self._room() > len(invitations) else None
        if unwanted := [seek for seek in me.seeks if not pool or seek.pool_id != pool.id]:
            for seek in unwanted:
                if await self._withdraw(seek.pool_id):
                    self._news.set()
            return True  # it may have been seated first, so look again before starting another
        for invitation in invitations:
            if self._room() > 0 and self._would_accept(invitation):
                self._answered.append(invitation)
                self._start(invitation.table_id, None, invitation.seat)
        if pool and not me.seeks:
            asking = self._server.post(f"/v1/pools/{pool.id}/seeks", {}, Seek)
            self._asking = asyncio.create_task(asking)
            await asyncio.shield(self._asking)
        return bool(self._playing) or self._room() > 0

    def _room(self) -> float:
        """How many more tables may be started."""
        return (self._plan.tables or inf) - self._finished - len(self._playing)

    def _unrated(self) -> int:
        return sum(pool_id is None for pool_id in self._playing.values())

    def _would_accept(self, invitation: Invitation) -> bool:
        new = invitation not in self._answered and invitation.table_id not in self._playing
        return self._plan.invitations and new and self._unrated() < MAX_UNRATED

    def _pool_to_seek_in(self) -> Pool | None:
        if not (pool := self._pool):
            return None
        most = min(self._plan.at_once, self._thinker.tables_within(pool.clock_seconds))
        return pool if len(self._playing) - self._unrated() < most else None

    async def _withdraw(self, pool_id: str) -> bool:
        try:
            await self._server.delete(f"/v1/pools/{pool_id}/seeks")
        except Refused as refusal:
            if refusal.code != "already_seated":
                raise
            return False
        return True

    def _start(self, id: str, pool_id: str | None, invited_to: int | None = None) -> None:
        self._playing[id] = pool_id
        self._tasks.create_task(self._play_table(id, invited_to))

    async def _await_start(self, seat: Seat, link: str) -> None:
        """Anyone can invite a bot, and a table that never starts would use up one of `--tables`."""
        say(f"Sitting at {link}, which has not started.")
        holds_up_the_run = self._plan.tables and self._pool
        patience = START_SECONDS if self._plan.invitations else 0
        if holds_up_the_run and not await seat.has_started(within=patience):
            await seat.leave()

    async def _play_table(self, id: str, invited_to: int | None) -> None:
        link, view = table_link(self._server, id), None
        too_late = f"A move came too late at {link}: the clock, or another copy, had made it."
        async with aclosing(self._server.apart()) as server:
            seat = Seat(server, id, self._thinker, cache(partial(warn, too_late)))
            try:
                if invited_to is not None:
                    await seat.take(invited_to)
                if self._playing[id] is None and not await seat.has_started():
                    await self._await_start(seat, link)
                view = await seat.play(self._id)
            except Refused as refusal:
                if refusal.code in ("bad_token", "suspended"):
                    raise
                warn(f"Giving up {link}. {refusal}")
        del self._playing[id]
        self._ended.append(id)
        self._news.set()
        if view and view.you is not None:
            self._finished += 1
            await self._results.tell(view, view.you)
        elif view:
            warn(f"It no longer has a seat at {link}.")
