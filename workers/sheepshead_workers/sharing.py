"""Sharing the workers between players, so that nobody's work holds up anyone else's."""

import heapq
import time
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Final

from sheepshead_service.log.outbox import LEASE_MS, Waiting

BUSY: Final = 4
"""A player with more than this much work at once in the people's lane must use the bots' queue."""

_REMEMBERED_SECONDS: Final = 600


class Rotation:
    """Players take turns at one queue. Work for several players goes on the first one's turn."""

    def __init__(self) -> None:
        self._served_at: dict[str, float] = {}

    def choose(self, waiting: Iterable[Waiting], room: int) -> list[Waiting]:
        """A player's work goes oldest first. All work with no owner counts as one player's."""
        lines: dict[tuple[str, ...], deque[Waiting]] = defaultdict(deque)
        for each in sorted(waiting):
            lines[each.owners or ("",)].append(each)
        turns = [(self._last_turn(owners), line[0], owners) for owners, line in lines.items()]
        heapq.heapify(turns)
        chosen: list[Waiting] = []
        while turns and len(chosen) < room:
            *_, owners = heapq.heappop(turns)
            chosen.append(lines[owners].popleft())
            self._served_at |= dict.fromkeys(owners, time.monotonic())
            if line := lines[owners]:
                heapq.heappush(turns, (self._last_turn(owners), line[0], owners))
        return chosen

    def forget_old(self) -> None:
        since = time.monotonic() - _REMEMBERED_SECONDS
        self._served_at = {who: at for who, at in self._served_at.items() if at > since}

    def _last_turn(self, owners: Sequence[str]) -> float:
        return min(self._served_at.get(who, 0) for who in owners)


class PeopleShares:
    """Keeps the people's workers free for whoever is waiting on one table.

    A player has one job at a time with them. A busy player's jobs go to the bots' workers, which
    run at lower priority.
    """

    def __init__(self, still_leased: Callable[[Collection[str]], set[str]]) -> None:
        self._still_leased = still_leased
        self._handed_out: dict[str, dict[str, float]] = defaultdict(dict)  # by player: what, when

    def divide(self, waiting: Iterable[Waiting]) -> tuple[list[Waiting], list[Waiting], bool]:
        """What the people's workers may have now, what the bots' may, and whether more waits."""
        waiting = sorted(waiting)
        load = Counter(who for each in waiting for who in each.owners)
        in_hand = self._in_hand([who for who in load if load[who] <= BUSY], waiting)
        load += in_hand
        prompt, overflow = [], []
        for each in waiting:
            light = [who for who in each.owners if load[who] <= BUSY]
            if each.owners and not light:
                overflow.append(each)
            elif not each.owners or any(not in_hand[who] for who in light):
                prompt.append(each)
                in_hand.update(each.owners)
        return prompt, overflow, len(prompt) + len(overflow) < len(waiting)

    def note(self, handed_out: Waiting) -> None:
        for who in handed_out.owners:
            self._handed_out[who][handed_out.subject] = time.monotonic()

    def forget_old(self) -> None:
        since = time.monotonic() - LEASE_MS["people"] / 1000
        for who, subjects in list(self._handed_out.items()):
            self._handed_out[who] = {subject: at for subject, at in subjects.items() if at > since}
            if not self._handed_out[who]:
                del self._handed_out[who]

    def _in_hand(self, players: Sequence[str], waiting: Sequence[Waiting]) -> Counter[str]:
        """How many jobs each has with the workers. For a player at one table, it asks nothing."""
        known = {subject for who in players for subject in self._handed_out.get(who, ())}
        unsure = known - {each.subject for each in waiting}
        leased = self._still_leased(unsure) if unsure else set()
        counts = Counter[str]()
        for who in filter(self._handed_out.__contains__, players):
            mine = self._handed_out[who]
            self._handed_out[who] = {subject: mine[subject] for subject in mine.keys() & leased}
            counts[who] = len(self._handed_out[who])
        return counts
