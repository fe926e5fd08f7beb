"""Playing one table."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from sheepshead.hand.view import SeatView
from sheepshead.table.view import TableView
from sheepshead_cli.online.server import Refused, Server
from sheepshead_cli.online.thinker import Thinker
from sheepshead_cli.online.timing import longest_wait

_WAIT_SECONDS: Final = 30


class Seat:
    def __init__(
        self, server: Server, table_id: str, thinker: Thinker, too_late: Callable[[], None]
    ) -> None:
        self._server, self._path = server, f"/v1/tables/{table_id}"
        self._thinker, self._too_late = thinker, too_late

    async def take(self, seat: int) -> None:
        """Accept an invitation."""
        await self._server.post(f"{self._path}/seats", {"seat": seat, "next_hand": True}, TableView)

    async def has_started(self, within: float = 0) -> bool:
        """Whether it has, or does in that many seconds."""
        view = await self._server.get(self._path, TableView)
        with suppress(TimeoutError):
            async with asyncio.timeout(within):
                while view.status == "waiting":
                    query = {"after": view.version, "wait": _WAIT_SECONDS}
                    view = await self._server.get(self._path, TableView, **query)
        return view.status != "waiting"

    async def leave(self) -> None:
        if (seat := (await self._server.get(self._path, TableView)).you) is not None:
            await self._server.delete(f"{self._path}/seats/{seat}")

    async def play(self, player_id: str) -> TableView:
        """The last view: the table has finished, or the player has lost their place at it."""
        view = await self._server.get(self._path, TableView)
        while view.status != "finished" and _has_place(view, player_id):
            if view.status == "paused" and view.you is not None:
                view = await self._resume(view)
            elif not (question := _question(view)):
                view = await self._next(view)
            elif question.hand.turn == view.you:
                view = await self._answer(view, question)
            else:
                view = await self._answer_in_the_window(view, question)
        return view

    async def _next(self, view: TableView) -> TableView:
        """When there is something new to answer, or the wait runs out."""
        if view.status == "paused":  # it answers at once, and a claimant cannot resume it
            await asyncio.sleep(1)
        # No `after` unless it is needed: a failover can take a table back to a lower version.
        after = view.version if view.legal_actions else 0
        return await self._server.get(
            self._path, TableView, until="action", after=after, wait=_WAIT_SECONDS
        )

    async def _answer(self, view: TableView, question: SeatView) -> TableView:
        action = await self._thinker.choose(question, longest_wait(view))
        # A change that is no move, such as another's entropy, calls for no second thought.
        while action and _question(view) == question:
            try:
                path = f"{self._path}/actions"
                return await self._server.post(path, action, TableView, version=view.version)
            except Refused as refusal:
                view = await self._after_refusal(view, refusal)
        if not question.hand.window and view.you is not None and view.status != "finished":
            self._too_late()
        return view

    async def _answer_in_the_window(self, view: TableView, question: SeatView) -> TableView:
        """The table is watched meanwhile, or a long thought would make the next answer late."""
        async with asyncio.TaskGroup() as tasks:
            answering = tasks.create_task(self._answer(view, question))
            while _question(view) == question:
                view = await self._next(view)
            answering.cancel()
        return view

    async def _resume(self, view: TableView) -> TableView:
        try:
            return await self._server.post(f"{self._path}/resume", {}, TableView)
        except Refused as refusal:
            return await self._after_refusal(view, refusal)

    async def _after_refusal(self, view: TableView, refusal: Refused) -> TableView:
        """The view that explains it."""
        if refusal.status != 409 and refusal.code != "not_seated":
            raise refusal
        later = await self._server.get(self._path, TableView)
        if later.version == view.version:
            await asyncio.sleep(1)  # nothing explains it, so do not spin
        return later


def _question(view: TableView) -> SeatView | None:
    if view.legal_actions and view.hand and view.you is not None:
        return SeatView(view.rules, view.you, view.hand, view.legal_actions)
    return None


def _has_place(view: TableView, player_id: str) -> bool:
    claims = [seat.claimed_by.player_id for seat in view.seats if seat.claimed_by]
    return view.you is not None or player_id in claims
