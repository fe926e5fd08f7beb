"""A process's cache of folded state, bounded by size."""

from collections import OrderedDict
from typing import Final, Generic, NamedTuple, Protocol, TypeVar

import msgspec

CACHE_BYTES: Final = 64_000_000
"""For each kind of log, as JSON: over 10,000 tables in play. As objects they take 170 MB."""

MEASURE_EVERY: Final = 32
"""Events. Measuring at every commit would cost more than the few events between can add."""


class _Versioned(Protocol):
    @property
    def version(self) -> int: ...


T = TypeVar("T", bound=_Versioned)


class _Kept(NamedTuple, Generic[T]):
    snapshot: T
    size: int
    measured_at: int  # a version


class Cache(Generic[T]):
    """What was put longest ago goes first. The latest stays, however large it is."""

    def __init__(self) -> None:
        self._kept: OrderedDict[str, _Kept[T]] = OrderedDict()
        self.size = 0

    def get(self, id: str) -> T | None:
        kept = self._kept.get(id)
        return kept.snapshot if kept else None

    def put(self, id: str, snapshot: T) -> None:
        old = self._kept.pop(id, None)
        if old and 0 <= snapshot.version - old.measured_at < MEASURE_EVERY:
            self._kept[id] = _Kept(snapshot, old.size, old.measured_at)
            return
        size = len(msgspec.json.encode(snapshot))
        self._kept[id] = _Kept(snapshot, size, snapshot.version)
        self.size += size - (old.size if old else 0)
        while self.size > CACHE_BYTES and len(self._kept) > 1:
            self.size -= self._kept.popitem(last=False)[1].size

    def drop(self, id: str) -> None:
        if kept := self._kept.pop(id, None):
            self.size -= kept.size
