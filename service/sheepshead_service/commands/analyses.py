"""Questions that need a search, which only workers run: hints and reviews. Answers are cached."""

from hashlib import sha256
from importlib.metadata import version
from typing import Any, Final, Literal

from redis import Redis

from sheepshead.errors import Refusal
from sheepshead_service import keys
from sheepshead_service.clock import now
from sheepshead_service.log.outbox import news
from sheepshead_service.redis.scripts import script
from sheepshead_service.redis.wakeups import Wakeups

Analysis = Literal["hint", "review"]

_LANE: Final[dict[Analysis, keys.Lane]] = {"hint": "people", "review": "analysis"}
_KEPT_SECONDS: Final[dict[Analysis, int]] = {"hint": 10 * 60, "review": 7 * 24 * 60 * 60}
_RELEASE: Final = version("sheepshead").encode()


class Analyses:
    def __init__(self, redis: Redis, wakeups: Wakeups) -> None:
        self._redis = redis
        self._wakeups = wakeups
        self._request = script(redis, "log/note_time", "commands/request_analysis")

    def is_new(self, kind: Analysis, question: bytes) -> bool:
        return not self._redis.exists(_key(_subject(kind, question)))

    def ask(self, kind: Analysis, question: bytes, who: str, wait: float) -> bytes | None:
        """The answer, or None if a worker has not given it within `wait` seconds."""
        subject, lane, at = _subject(kind, question), _LANE[kind], now()
        part, told = keys.partition(subject), [keys.DUE_CHANNEL, news(subject, lane, at)]
        outbox = [keys.due(part, lane), keys.leased(part, lane), keys.set_aside(part)]
        if not self._request(
            [_key(subject), *outbox, keys.owners(part), keys.clock(part)],
            [subject, question, _KEPT_SECONDS[kind], at, *told, who],
        ):
            detail = f"The workers failed at this {kind}, and logged why. Ask again to retry it."
            raise Refusal("internal_error", detail)
        return self._wakeups.poll(subject, lambda _: self._part(subject, "answer"), bool, wait)

    def open_question(self, subject: str) -> bytes | None:
        self._redis.hdel(keys.owners(keys.partition(subject)), subject)  # it has had its turn
        return None if self._part(subject, "answer") else self._part(subject, "question")

    def answer(self, kind: Analysis, subject: str, answer: bytes) -> None:
        self._redis.hset(_key(subject), "answer", answer)
        self._redis.expire(_key(subject), _KEPT_SECONDS[kind])
        self._redis.publish(keys.channel(subject), "")

    def forget_failures(self) -> None:
        """The next to ask such a question gets a new try at once."""
        for part in range(keys.PARTITIONS):
            subjects: Any = self._redis.smembers(keys.set_aside(part))
            for subject in subjects:
                if subject.decode().partition(":")[0] in _LANE:
                    self._redis.srem(keys.set_aside(part), subject)

    def _part(self, subject: str, name: str) -> bytes | None:
        part: Any = self._redis.hget(_key(subject), name)
        return bytes(part) if part else None


def _subject(kind: Analysis, question: bytes) -> str:
    return f"{kind}:{sha256(_RELEASE + question).hexdigest()[:32]}"


def _key(subject: str) -> str:
    return keys.of_subject(subject, "analysis")
