"""A bot's visit to a server, from the checks before it signs up to the line that it ends with."""

import asyncio
import signal
from contextlib import AsyncExitStack, aclosing

from sheepshead.bots import Bot
from sheepshead.errors import Malformed, unknown
from sheepshead.options import read_rules
from sheepshead.rules import Rules
from sheepshead_cli.contest.program import BotFault
from sheepshead_cli.online.identity import signed_in
from sheepshead_cli.online.replies import Pool, Pools
from sheepshead_cli.online.report import say, warn
from sheepshead_cli.online.samples import sample_views
from sheepshead_cli.online.server import CannotPlay, Refused, Server
from sheepshead_cli.online.tables import Plan, Tables
from sheepshead_cli.online.thinker import Thinker


class Visit:
    def __init__(self, url: str, name: str, bot: Bot, plan: Plan) -> None:
        self._server, self._thinker = Server(url, warn), Thinker(bot)
        self._name, self._plan, self._signal = name, plan, 0
        self._held = AsyncExitStack()
        self._tables: Tables | None = None

    async def to_the_end(self) -> tuple[int, str]:
        """The exit status, and the line for stderr if it was cut short."""
        async with aclosing(self._server), self._held:
            playing = asyncio.create_task(self._play())
            self._cancel_on_signals(playing)
            try:
                await playing
                return 0, ""
            except asyncio.CancelledError:
                status, why = 128 + self._signal, "Stopped."
            except ExceptionGroup as errors:
                status, why = 1, f"Error: {_expected(errors)}"
            finally:
                cut_short = playing.cancelled() or playing.exception()
                left = await self._tables.leave() if self._tables and cut_short else ""
        return status, f"{why} {left}".strip()

    async def _play(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            thinking = tasks.create_task(self._thinker.run())
            url, pool = self._server.url, await self._find_pool()
            # This also teaches the pads how slow it is, before anyone is watching.
            for view in sample_views(_rules_of(pool) if pool else Rules()):
                await self._thinker.choose(view, longest_wait=0)
            me = await self._held.enter_async_context(signed_in(self._server, self._name))
            say(f"Playing as {me.name}, whose id is {me.id}: {url}/players/{me.id}")
            if pool:
                say(f"The leaderboard: {url}/pools/{pool.id}")
            self._tables = Tables(self._server, me, self._thinker, self._plan, pool)
            await self._tables.play()
            thinking.cancel()

    async def _find_pool(self) -> Pool | None:
        """Also the check on the URL."""
        try:
            pools = (await self._server.get("/v1/pools", Pools)).pools
        except Refused as refusal:
            if refusal.status != 404:
                raise
            raise CannotPlay(
                f"{self._server.url} has no /v1/pools. Check --url: it must be the server's "
                "home page, and the server a release that has pools."
            ) from None
        if (wanted := self._plan.pool_id) is None:
            return None
        ours = {pool.id: pool for pool in pools if pool.for_programs}
        if not ours:
            raise CannotPlay("This server has no pool for programs. --no-seek plays without one.")
        if wanted not in ours:
            raise CannotPlay(unknown("a pool for programs", wanted, ours))
        return ours[wanted]

    def _cancel_on_signals(self, task: asyncio.Task[None]) -> None:
        def stop(number: int, _frame: object) -> None:
            self._signal = number
            if not task.done():
                task.get_loop().call_soon_threadsafe(task.cancel)

        # Not the loop's own `add_signal_handler`, which Windows lacks.
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            number = getattr(signal, name, None)
            if number and (name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN):  # nohup
                signal.signal(number, stop)


def _rules_of(pool: Pool) -> Rules:
    try:
        return read_rules(pool.rules)
    except Malformed as error:
        detail = f"The pool's rules need a later release of Sheepshead: {error.detail}"
        raise CannotPlay(detail) from None


def _expected(error: BaseException) -> BotFault | CannotPlay:
    """The first failure, which the others follow from. A bug is raised again."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, BotFault | CannotPlay):
        return error
    raise error
