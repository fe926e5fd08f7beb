"""The one place that works out which encoding some bytes are in."""

from functools import lru_cache
from typing import Final

import chardet

MARK_SIZE: Final = 4
"""The bytes in the longest byte-order mark: all that `json_encoding` looks at."""

_MARKED: Final = ("utf-8-sig", "utf-16", "utf-32")
_UNMARKED: Final = ("utf-16-le", "utf-16-be", "windows-1252")

# Colour codes and DOS's end-of-file mark are text here, but chardet takes them for binary data.
_AS_SPACES: Final = bytes.maketrans(b"\x1a\x1b", b"  ")


def _encoding(data: bytes, besides_utf_8: tuple[str, ...]) -> str:
    found = chardet.detect(
        data.translate(_AS_SPACES),
        include_encodings=("ascii", "utf-8", *besides_utf_8),
        no_match_encoding=None,
    )["encoding"]
    return "utf-8" if found is None or found == "ascii" else found


# Every request asks, and nearly all start alike.
_remembered: Final = lru_cache(maxsize=256)(_encoding)


def json_encoding(start: bytes) -> str:
    """The codec for JSON that a program wrote, which is UTF-8 unless a mark says otherwise."""
    return _remembered(start[:MARK_SIZE], _MARKED)


def encoding_of(data: bytes) -> str:
    """The codec for a whole file that a person saved. What is not text fails when decoded."""
    # Shown a whole file with one bad byte, chardet would overrule its mark and hide the damage.
    marked = json_encoding(data)
    return _encoding(data, _UNMARKED) if marked == "utf-8" else marked
