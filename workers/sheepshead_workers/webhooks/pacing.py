"""How hard to press a receiver, and how long a failed event waits."""

import math
import random
import time
from typing import Final

from sheepshead_service.commands.webhooks import LONGEST_WAIT_MS, Try
from sheepshead_workers.webhooks.receiver import Failure

FIRST_WAIT_MS: Final = 2000

FEWEST_AT_ONCE: Final = 8
MOST_AT_ONCE: Final = 32
"""Each success allows one more post at once, and each sign of overload halves the number."""

DOWN_AFTER: Final = 32
"""A receiver that fails this many new events in a row is taken to be down, until any gets through.

Retries do not count, so the events that it always refuses never slow the rest.
"""

PROBE_SECONDS: Final = 1.0
"""While it is down, it gets one new event and one retry this often. The rest wait in the feed."""


def wait_ms(attempt: Try, failure: Failure) -> int:
    """It doubles each time. Chance spreads out the events that failed together."""
    usual = min(FIRST_WAIT_MS << min(attempt.failures, 20), LONGEST_WAIT_MS)
    asked = min(1000 * failure.retry_after, LONGEST_WAIT_MS)
    return max(asked, round(usual * random.uniform(0.8, 1)))


class Pace:
    def __init__(self) -> None:
        self._at_once = FEWEST_AT_ONCE
        self._failed_in_a_row = 0
        self._probed_at = -math.inf

    @property
    def is_down(self) -> bool:
        return self._failed_in_a_row >= DOWN_AFTER

    def room(self, new: int, retries: int) -> tuple[int, int]:
        """How many more new events and retries may start, given how many are in hand.

        Each kind has its own room, so that retries which hang keep no turn waiting.
        """
        most = self._at_once
        if self.is_down:
            if time.monotonic() - self._probed_at < PROBE_SECONDS:
                return 0, 0
            self._probed_at = time.monotonic()
            return int(new < most), int(retries < FEWEST_AT_ONCE)
        return max(0, most - new), max(0, FEWEST_AT_ONCE - retries)

    def note(self, attempt: Try, failure: Failure | None) -> None:
        if failure is None:
            self._at_once, self._failed_in_a_row = min(self._at_once + 1, MOST_AT_ONCE), 0
        elif not attempt.failures:
            self._failed_in_a_row += 1
            if failure.overloaded:
                self._at_once = max(self._at_once // 2, FEWEST_AT_ONCE)
