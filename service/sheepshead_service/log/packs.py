"""Reading packs.

A packed log's stream begins with a *stub*: the entry that was its last when it was packed, marked
`packed`. The pack is a hash of parts, and counts only while there is a stub.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from redis import Redis

from sheepshead_service import keys
from sheepshead_service.errors import CorruptLog, DamagedKey
from sheepshead_service.log.pack_format import BLOCK, CHUNK, Chunk, Stored, damaged, unseal
from sheepshead_service.redis.scripts import script

Family = Literal["events", "index", "refusals"]
Refusals = dict[bytes, bytes]
"""Lines of refused attempts, by `HAND:SEAT`."""


def part_name(family: Family, number: int) -> str:
    return f"{family}:{number}"


def block_of(hand: int) -> int:
    return (hand - 1) // BLOCK


class Start(NamedTuple):
    """How a log's stream begins."""

    seq: int  # 0 if there is none
    packed: bool
    refusal_blocks: int


class Packs:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._read = script(redis, "log/stub", "log/read_pack")

    def start(self, subject: str) -> Start:
        return self._parts(subject)[0]

    def entries(self, subject: str, first: int, last: int | None) -> list[Stored] | None:
        """From `first` to the end of its chunk. None if it is not packed, and [] if all is gone."""
        number = (first - 1) // CHUNK
        start, [part] = self._parts(subject, name := part_name("events", number))
        if not start.packed or first >= start.seq:
            return None if start.seq else []
        chunk: Chunk = unseal(subject, name, part, Chunk)
        if len(chunk.events) < min(CHUNK, start.seq - number * CHUNK):
            raise damaged(subject, name)
        return chunk.entries(number, first, min(start.seq - 1, last or start.seq))

    def rows(self, subject: str, first: int, last: int) -> list[bytes]:
        """Those rows of the index, counted from 1. There are none unless the log is packed."""
        blocks = range(block_of(first), block_of(last) + 1)
        names = [part_name("index", block) for block in blocks]
        start, parts = self._parts(subject, *names)
        rows: list[bytes] = []
        try:
            for name, part in zip(names, parts if start.packed else (), strict=False):
                rows += unseal(subject, name, part, list[bytes])
        except CorruptLog as error:
            raise CorruptLog(f"{error} It needs a rebuild.") from None
        before = blocks[0] * BLOCK
        return rows[first - 1 - before : last - before]

    def refusals(self, subject: str, hand: int) -> Refusals:
        """The block that holds the hand's. It is empty unless the log is packed."""
        start, [part] = self._parts(subject, name := part_name("refusals", block_of(hand)))
        if block_of(hand) >= start.refusal_blocks:
            return {}
        block: Refusals = unseal(subject, name, part, Refusals)
        return block

    def check_refusals(self, subject: str) -> None:
        for block in range(self.start(subject).refusal_blocks):
            self.refusals(subject, block * BLOCK + 1)

    def survivors(self, subject: str, family: Family) -> Iterator[tuple[int, bytes]]:
        """Each of those parts that is there, sound or not, with its number."""
        with suppress(DamagedKey):
            found = self._redis.hscan_iter(keys.of_subject(subject, "pack"), f"{family}:*")
            for name, part in dict(found).items():
                if (number := name.partition(b":")[2]).isdigit():
                    yield int(number), part

    def _parts(self, subject: str, *names: str) -> tuple[Start, list[bytes | None]]:
        """Read at one moment, so that the parts always reach as far as the stub."""
        log, pack = keys.of_subject(subject, "log"), keys.of_subject(subject, "pack")
        reply: Any = self._read([log, pack] if names else [log], names)
        seq, blocks, *parts = reply
        return Start(seq, blocks is not None, blocks or 0), parts
