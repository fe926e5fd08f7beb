"""Keeping commands small. Some hosted Redis services refuse one of 4,000 arguments, or of 1 MB."""

from collections.abc import Iterable, Iterator
from typing import Final

MAX_WORDS: Final = 2_500
MAX_BYTES: Final = 256_000

Word = str | bytes | int


def batches(items: Iterable[tuple[Word, ...]]) -> Iterator[tuple[list[Word], bool]]:
    """The items' words in one batch or more, each with whether it is the last.

    An item is never split, so one that is over a limit is a batch by itself.
    """
    batch: list[Word] = []
    total = 0
    for item in items:
        size = sum(len(word if isinstance(word, bytes) else str(word).encode()) for word in item)
        if batch and (len(batch) + len(item) > MAX_WORDS or total + size > MAX_BYTES):
            yield batch, False
            batch, total = [], 0
        batch += item
        total += size
    yield batch, True
