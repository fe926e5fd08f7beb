"""How long jobs say what they are doing."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from sheepshead_service.errors import UNREADABLE

T = TypeVar("T")


class DataError(Exception):
    """The job cannot be done. The message says why, in one line."""


class Watcher:
    """Collects a job's faults. A subclass can show them, and the progress, as they come."""

    def __init__(self) -> None:
        self.faults: list[str] = []

    def track(self, items: Iterable[T], doing: str, total: int | None = None) -> Iterable[T]:
        return items

    def fault(self, message: str) -> None:
        self.faults.append(message)

    @contextmanager
    def despite_damage(self, outcome: str) -> Iterator[None]:
        """One unreadable subject is reported, and does not stop the rest."""
        try:
            yield
        except UNREADABLE as error:
            self.fault(f"{error} {outcome}")
