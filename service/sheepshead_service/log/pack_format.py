"""The bytes of a pack. They are a stored format: see docs/data.md.

A *part* is a check, a version byte, and a compressed body. The check is the same in every version,
which is how a part from a later release is told from a damaged one.

A body is MessagePack through zlib. Parts are numbered from 0: `events:N` is a `Chunk`, `index:N` is
an array of rows of the index, and `refusals:N` maps `HAND:SEAT` to refused attempts. Another
dictionary, `CHUNK` or `BLOCK` needs another `VERSION`.
"""

import zlib
from collections.abc import Sequence
from hashlib import blake2b
from importlib.resources import files
from itertools import accumulate, pairwise
from typing import Any, Final, NamedTuple

import msgspec

from sheepshead_service.errors import SIGNS_OF_DAMAGE, CorruptLog, LaterFormat

VERSION: Final = 1
CHUNK: Final = 500
"""Events in a part."""

BLOCK: Final = 25
"""Hands in a part of the index, or of the refusals."""

_CHECK: Final = 4  # bytes

# Samples of what logs hold, so that even a short one compresses well. It must never change.
_DICTIONARY: Final = (files("sheepshead_service") / "log/pack_1.zdict").read_bytes()

Stored = tuple[bytes, dict[bytes, bytes]]
"""A stream's entry: its id and its fields."""


class Chunk(NamedTuple):
    """Entries without their commit ids, which matter only at the head of a log."""

    gaps: list[int]  # each one's time in ms, from the one before, or from 1970 for the first
    formats: list[int]  # 0 where release 1.0.0 stamped none
    events: list[bytes]

    @classmethod
    def of(cls, entries: Sequence[Stored]) -> "Chunk":
        times = [0, *(int(fields[b"at"]) for _, fields in entries)]
        return cls(
            [later - earlier for earlier, later in pairwise(times)],
            [int(fields.get(b"format", 0)) for _, fields in entries],
            [fields[b"event"] for _, fields in entries],
        )

    def entries(self, number: int, first: int = 1, last: int | None = None) -> list[Stored]:
        """Those from seq `first` to `last`, if this is chunk `number` of its log."""
        before, times, found = number * CHUNK, list(accumulate(self.gaps)), []
        for place in range(len(self.events))[max(first - 1 - before, 0) : last and last - before]:
            fields = {b"event": self.events[place], b"at": b"%d" % times[place], b"commit": b""}
            if format := self.formats[place]:
                fields[b"format"] = b"%d" % format
            found.append((b"%d-0" % (before + place + 1), fields))
        return found


def seal(subject: str, name: str, body: object) -> bytes:
    squeezer = zlib.compressobj(level=9, zdict=_DICTIONARY)
    squeezed = squeezer.compress(msgspec.msgpack.encode(body)) + squeezer.flush()
    return checked(subject, name, bytes([VERSION]) + squeezed)


def checked(subject: str, name: str, content: bytes) -> bytes:
    """The check covers the part's place too, so that it cannot pass for another."""
    return blake2b(f"{subject} {name} ".encode() + content, digest_size=_CHECK).digest() + content


def unseal(subject: str, name: str, part: bytes | None, body_type: Any) -> Any:
    if not part or len(part) <= _CHECK or part != checked(subject, name, part[_CHECK:]):
        raise damaged(subject, name)
    if (version := part[_CHECK]) != VERSION:
        raise LaterFormat(
            f"The pack of {subject} is in format {version}, from a later release. "
            f"This one reads up to {VERSION}."
        )
    try:
        body = zlib.decompressobj(zdict=_DICTIONARY).decompress(part[_CHECK + 1 :])
        return msgspec.msgpack.decode(body, type=body_type)
    except (zlib.error, *SIGNS_OF_DAMAGE):
        raise damaged(subject, name) from None


def damaged(subject: str, name: str) -> CorruptLog:
    return CorruptLog(f"The pack of {subject} is damaged, in its part {name}.")
