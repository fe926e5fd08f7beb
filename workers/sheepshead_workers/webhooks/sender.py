"""One app's sender. Every `worker` runs one, and whichever holds the lease does the work."""

import logging
import secrets
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Final

from redis import RedisError

from sheepshead.event import moment
from sheepshead_service.clock import now
from sheepshead_service.commands.webhooks import Progress, Try, Work
from sheepshead_service.errors import CorruptLog
from sheepshead_service.followers.app_feeds import AppEvent
from sheepshead_service.redis.health import reason
from sheepshead_service.service import Service
from sheepshead_workers.webhooks.pacing import Pace, wait_ms
from sheepshead_workers.webhooks.receiver import Failure, Receiver

GIVE_UP_MS: Final = 3 * 24 * 60 * 60 * 1000
"""An event that fails when it is this old is not tried again."""

IDLE_SECONDS: Final = 0.25
"""How often it looks for retries, and for news whose wake-up was lost."""

BUSY_SECONDS: Final = 0.02
"""The least between rounds. Each one's save waits for the same disk as the games' moves do."""

_GONE_AT_ONCE: Final = 100
_log = logging.getLogger(__name__)


class Sender:
    def __init__(self, service: Service, app: str, receiver: Receiver) -> None:
        self.rounds = 0
        self._service, self._app, self._receiver = service, app, receiver
        self._name = secrets.token_hex(8)
        self._pace = Pace()
        self._in_hand: dict[Try, tuple[AppEvent, Future[Failure | None]]] = {}
        self._progress = Progress()
        self._saved: int | None = None  # the place that Redis has, or None without the lease
        self._after = 0  # the last new event that has been taken in hand

    def run(self) -> None:
        with self._service.wakeups.watch(self._service.app_feeds.subject(self._app)) as watch:
            while True:
                try:
                    self.round(lambda: watch.wake(None))
                except CorruptLog as error:
                    self._warn(f"is waiting for `sheepshead rebuild`. {error}")
                    time.sleep(IDLE_SECONDS)
                except RedisError as error:
                    self._warn(f"is waiting for Redis: {reason(error)}")
                    time.sleep(IDLE_SECONDS)
                self.rounds += 1
                time.sleep(BUSY_SECONDS)
                if self._saved is None or self._pace.is_down:
                    time.sleep(IDLE_SECONDS)  # news would wake it for nothing
                else:
                    watch.wait(IDLE_SECONDS)

    def round(self, wake: Callable[[], None]) -> None:
        """Save what has ended, and start what there is room for. `wake` is called as each ends."""
        for attempt, (event, post) in list(self._in_hand.items()):
            if post.done():
                del self._in_hand[attempt]
                self._end(attempt, event, post.result())
        first_tries = [each.seq for each in self._in_hand if not each.failures]
        retries = len(self._in_hand) - len(first_tries)
        new_room, retry_room = self._pace.room(len(first_tries), retries)
        work = self._service.webhooks.exchange(
            self._app,
            self._name,
            self._progress,
            saved=self._saved,
            place=min(first_tries) - 1 if first_tries else self._after,
            after=self._after,
            new=new_room,
            # Those in hand are still due, and will be among them.
            due=retry_room and retries + (_GONE_AT_ONCE if self._pace.is_down else retry_room),
        )
        self._progress, self._saved = Progress(), work.place if work else None
        if work is None or work.start_afresh:
            self._let_go()
            wake()
            return
        if new_room:
            self._move_on(work)
        due = [each for each in work.due if each[0] not in self._in_hand]
        gone = [each for each in due if each[1] is None]
        for attempt, found in [*work.new, *gone, *[each for each in due if each[1]][:retry_room]]:
            self._start(attempt, found, wake)

    def _start(self, attempt: Try, event: AppEvent | None, wake: Callable[[], None]) -> None:
        if event is None:
            self._drop(attempt, "the feed no longer has it")
            wake()
        else:
            post = self._receiver.post(event)
            self._in_hand[attempt] = event, post
            post.add_done_callback(lambda _: wake())

    def _let_go(self) -> None:
        """What is in hand was never saved as done, so whoever has the webhook now will send it."""
        for _, post in self._in_hand.values():
            post.cancel()
        self._in_hand.clear()
        self._after = self._saved or 0

    def _move_on(self, work: Work) -> None:
        last = work.new[-1][0].seq if work.new else work.end
        if (lost := last - self._after - len(work.new)) > 0:
            self._progress.count("dropped", lost)
            self._warn("has lost events, which left the feed before they could be sent.")
        self._after = last

    def _end(self, attempt: Try, event: AppEvent, failure: Failure | None) -> None:
        was_down = self._pace.is_down
        self._pace.note(attempt, failure)
        self._progress.count("failed" if failure else "delivered")
        if failure:
            self._warn(f"failed: {failure.cause}.")
        if self._pace.is_down != was_down:
            self._warn("is up again." if was_down else "seems to be down, and is tried less often.")
        if failure and event.at < moment(now() - GIVE_UP_MS):
            self._drop(attempt, "it has been refused for too long")
            return
        if attempt.failures:
            self._progress.ended.append(attempt.member)
        if failure:
            again = Try(attempt.seq, attempt.failures + 1)
            self._progress.again.append((now() + wait_ms(attempt, failure), again.member))

    def _drop(self, attempt: Try, why: str) -> None:
        self._progress.ended.append(attempt.member)
        self._progress.count("dropped")
        self._warn(f"has given up on an event: {why}.")

    def _warn(self, news: str) -> None:
        """With no number in it, so that the log counts its repeats and is not flooded."""
        _log.warning("The webhook of the app %s %s", self._app, news)
