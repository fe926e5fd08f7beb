"""Reading how the outbox stands, for metrics and probes."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from redis import Redis

from sheepshead_service import keys
from sheepshead_service.clock import now
from sheepshead_service.keys import LANES, Lane
from sheepshead_service.redis.scripts import script


class Survey(NamedTuple):
    tally: Counter[str]  # all that jobs have added to it
    set_aside: int
    overdue: Counter[Lane]
    lag_ms: dict[Lane, int]
    behind: Counter[str]  # for each follower, in how many logs
    follower_lag_ms: dict[str, int]


class Surveyor:
    def __init__(self, redis: Redis, followers: Sequence[str]) -> None:
        self._read = script(redis, "log/survey")
        self._followers = followers

    def survey(self) -> Survey:
        """Overdue work is what is due and not yet leased, and what has outlived its lease."""
        followers = self._followers
        lane_lags, follower_lags = dict.fromkeys(LANES, 0), dict.fromkeys(followers, 0)
        found, time = Survey(Counter(), 0, Counter(), lane_lags, Counter(), follower_lags), now()
        for part in range(keys.PARTITIONS):
            sets: list[tuple[str, Any, Any, str]] = [
                (key, found.overdue, found.lag_ms, lane)
                for lane in LANES
                for key in (keys.due(part, lane), keys.leased(part, lane))
            ]
            sets += [
                (keys.behind(part, name), found.behind, found.follower_lag_ms, name)
                for name in followers
            ]
            names = [keys.tally(part), keys.set_aside(part), *[each[0] for each in sets]]
            reply: Any = self._read(names, [time])
            for field, count in zip(reply[0][::2], reply[0][1::2], strict=True):
                found.tally[field.decode()] += int(count)
            found = found._replace(set_aside=found.set_aside + reply[1])
            for (_, counts, lags, name), (count, since) in zip(sets, reply[2:], strict=True):
                counts[name] += count
                lags[name] = max(lags[name], time - since)
        return found
