"""People's text: which encoding some bytes are in, and when two names are the same."""

import json
from collections.abc import Iterable
from typing import Final
from unicodedata import normalize

import chardet

MARK_SIZE: Final = 4
"""The bytes in the longest byte-order mark: all that `json_encoding` looks at."""

_MARKED: Final = ("utf-8-sig", "utf-16", "utf-32")
_UNMARKED: Final = ("ascii", "utf-8", "utf-16-le", "utf-16-be", "windows-1252")

# Colour codes and DOS's end-of-file mark are text here, but chardet takes them for binary data.
_AS_SPACES: Final = bytes.maketrans(b"\x1a\x1b", b"  ")


def json_encoding(start: bytes) -> str:
    """The codec for JSON that a program wrote. chardet would load 20 MB of models to say it."""
    return json.detect_encoding(start[:MARK_SIZE])


def encoding_of(data: bytes, also: Iterable[str] = ()) -> str:
    """The codec for a whole file that a person saved. What is not text fails when decoded."""
    # Shown a whole file with one bad byte, chardet would overrule its mark and hide the damage.
    if (marked := json_encoding(data)) in _MARKED:
        return marked
    spaced, known = data.translate(_AS_SPACES), (*_UNMARKED, *also)
    found = chardet.detect(spaced, include_encodings=known, no_match_encoding=None)["encoding"]
    return "utf-8" if found is None or found == "ascii" else found


def plain_name(name: str) -> str:
    """The same for names that differ only in capitals, spacing, or how an accent is typed."""
    return " ".join(normalize("NFKC", name).casefold().split())
