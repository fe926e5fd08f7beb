"""Packing a finished log.

The parts go straight into the pack, which no reader trusts beyond the stub, and one script then
checks them and cuts the stream down. So a packing that is cut off leaves only what the next one
writes again, and two at once write the same.
"""

from collections.abc import Callable, Iterator
from hashlib import sha1
from itertools import islice
from typing import Any, Final

import msgspec

from sheepshead_service import keys
from sheepshead_service.errors import SIGNS_OF_DAMAGE, CorruptLog
from sheepshead_service.log.batches import Word, batches
from sheepshead_service.log.pack_format import BLOCK, CHUNK, Chunk, Stored, seal, unseal
from sheepshead_service.log.packs import Refusals, Start, block_of, part_name
from sheepshead_service.log.reader import LogReader, Snapshot
from sheepshead_service.redis.scripts import script

SHORT: Final = 120
"""A log of fewer events, which is about two hands, is quick enough to fold with no checkpoint."""

_MAX_BLOCKS: Final = 1000  # far more hands than a table can have

KeepAlive = Callable[[], object]
_Snapshot = Snapshot[Any, Any]


class Packer:
    def __init__(self, log: LogReader[Any, Any]) -> None:
        self._log = log
        self._write = script(log.redis, "log/stub", "log/write_pack")
        self._swap = script(log.redis, "log/stub", "log/swap_pack")

    def pack(self, id: str, version: int, keep_alive: KeepAlive = lambda: None) -> bool:
        """Pack a finished log that is at `version`. Gives False if it is not, or has changed.

        `keep_alive` is called every few milliseconds.
        """
        start = self._log.packs.start(self._log.subject(id))
        if start.packed and start.seq == version:
            return True
        # The last chunk of an earlier packing is made again, unless it was full.
        snapshot, parts = self._folded(id, start.seq // CHUNK if start.packed else 0, keep_alive)
        if not snapshot or snapshot.version != version:
            return False
        if not self._log.kind.is_finished(snapshot.state):
            return False
        # A finished table takes no more refusals, so they are packed only once.
        refusals = {} if start.packed else dict(self._refusals(id))
        blocks = start.refusal_blocks or len(refusals)
        return self._store(id, start, snapshot, parts | refusals, keep_alive, blocks)

    def mend(self, id: str) -> _Snapshot | None:
        """Make a packed log's index and checkpoint again. Gives None if it has changed."""
        start = self._log.packs.start(self._log.subject(id))
        snapshot, parts = self._folded(id, None, lambda: None)
        done = start.packed and snapshot and self._store(id, start, snapshot, parts, lambda: None)
        return snapshot if done else None

    def _folded(
        self, id: str, first_chunk: int | None, keep_alive: KeepAlive
    ) -> tuple[_Snapshot | None, dict[str, bytes]]:
        """The state, and as parts the index and any chunks from `first_chunk` on."""
        log, subject = self._log, self._log.subject(id)
        snapshot, rows, parts = None, list[str](), {}
        stored = log.stored(id)
        while entries := list(islice(stored, CHUNK)):
            before = snapshot.version if snapshot else 0
            read = [log.read_entry(id, seq, *each) for seq, each in enumerate(entries, before + 1)]
            snapshot, more = log.fold(id, snapshot, [entry for entry, _ in read], read[-1][1])
            rows += more
            if first_chunk is not None and (number := before // CHUNK) >= first_chunk:
                name = part_name("events", number)
                parts[name] = _chunk(subject, name, number, entries)
            keep_alive()
        for first in range(0, len(rows), BLOCK):
            name, block = part_name("index", first // BLOCK), rows[first : first + BLOCK]
            parts[name] = _proven(subject, name, [row.encode() for row in block], list[bytes])
        return snapshot, parts

    def _refusals(self, id: str) -> Iterator[tuple[str, bytes]]:
        """Every block up to the last, so that a missing one shows."""
        subject, blocks = self._log.subject(id), list[Refusals]()
        for place, lines in sorted(self._log.redis.hscan_iter(self._log.key(id, "refusals"))):
            hand = place.partition(b":")[0]
            if not hand.isdigit() or not 0 <= (block := block_of(int(hand))) < _MAX_BLOCKS:
                raise CorruptLog(f"The refused attempts of {subject} are damaged.")
            blocks += [{} for _ in range(len(blocks), block + 1)]
            blocks[block][place] = lines
        for number, kept in enumerate(blocks):
            name = part_name("refusals", number)
            yield name, _proven(subject, name, kept, Refusals)

    def _store(
        self,
        id: str,
        start: Start,
        snapshot: _Snapshot,
        parts: dict[str, bytes],
        keep_alive: KeepAlive,
        refusal_blocks: int | None = None,
    ) -> bool:
        """Without `refusal_blocks`, the stream is left as it is."""
        log = self._log
        stream, pack = log.key(id, "log"), log.key(id, "pack")
        ends: list[Word] = [start.seq, snapshot.version, snapshot.commit]
        for batch, _ in batches(parts.items()):
            if batch and not self._write([stream, pack], [*ends, *batch]):
                return False
            keep_alive()
        digests = {
            name: sha1(part, usedforsecurity=False).hexdigest() for name, part in parts.items()
        }
        beside = [log.key(id, "notes"), log.key(id, "index"), log.key(id, "refusals")]
        checkpoint = log.packed_checkpoint(id, snapshot) if snapshot.version >= SHORT else b""
        mark = "" if refusal_blocks is None else refusal_blocks
        return bool(
            self._swap(
                [stream, pack, *beside, keys.draft(stream)],
                [*ends, msgspec.json.encode(digests), checkpoint, mark],
            )
        )


def _chunk(subject: str, name: str, number: int, entries: list[Stored]) -> bytes:
    """Raises unless every entry reads back as it was stored, but for its commit id."""
    try:
        part = seal(subject, name, Chunk.of(entries))
        back = unseal(subject, name, part, Chunk).entries(number)
    except (OverflowError, *SIGNS_OF_DAMAGE):
        back = []
    same = {b"commit": b"", b"packed": b""}
    if [(id, each | same) for id, each in back] != [(id, each | same) for id, each in entries]:
        raise _changed(subject, name)
    return part


def _proven(subject: str, name: str, body: object, body_type: Any) -> bytes:
    if unseal(subject, name, part := seal(subject, name, body), body_type) != body:
        raise _changed(subject, name)
    return part


def _changed(subject: str, name: str) -> CorruptLog:
    return CorruptLog(f"{subject} is not packed, since its part {name} would not read the same.")
