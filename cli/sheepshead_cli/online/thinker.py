"""One entrant, shared by all of its tables."""

import asyncio
import time
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from random import Random, SystemRandom
from typing import NamedTuple, NoReturn

from sheepshead.actions import Action
from sheepshead.bots import Bot
from sheepshead.hand.view import SeatView
from sheepshead_cli.online.timing import REMEMBERED, Pads, covering, secret_in


class _Question(NamedTuple):
    can_wait: bool
    number: int
    view: SeatView
    answer: asyncio.Future[Action | None]


class Thinker:
    """The entrant is asked one view at a time. Those whose time is hidden go first."""

    def __init__(self, bot: Bot) -> None:
        self._bot, self._numbers, self._pads = bot, count(), Pads(SystemRandom())
        self._questions = asyncio.PriorityQueue[_Question]()
        self._thoughts = deque[float](maxlen=REMEMBERED)

    async def run(self) -> NoReturn:
        """Raises the entrant's `BotFault`, even over an answer that nobody waits for any more."""
        loop, thread = asyncio.get_running_loop(), ThreadPoolExecutor(1)
        try:
            while True:
                question = await self._questions.get()
                if question.answer.cancelled():
                    continue
                began = time.monotonic()
                rng = Random()
                action = await loop.run_in_executor(thread, self._bot, question.view, rng)
                if question.number:  # the first includes the entrant's start
                    self._thoughts.append(time.monotonic() - began)
                if not question.answer.cancelled():
                    question.answer.set_result(action)
        finally:
            thread.shutdown(wait=False)  # closing the entrant ends its thought

    async def choose(self, view: SeatView, longest_wait: float) -> Action | None:
        """Even a lone `decline` is put to the entrant, so that it waits in the same line."""
        secret, began = secret_in(view), time.monotonic()
        answer: asyncio.Future[Action | None] = asyncio.Future()
        self._questions.put_nowait(_Question(not secret, next(self._numbers), view, answer))
        if not secret:
            return await answer
        pad = self._pads.draw(secret)
        action = await answer
        took = time.monotonic() - began
        self._pads.note(secret, took)
        await asyncio.sleep(min(covering(pad, took), longest_wait) - took)
        return action

    def tables_within(self, clock_seconds: float) -> int:
        """How many it can keep up with, should all ask at once, with half of the clock to spare."""
        return max(1, int(clock_seconds / 2 / max([0.001, *self._thoughts])))
