"""From the bytes that an editor or a chat saved to lines of text."""

import re
from typing import Final

from sheepshead.errors import Located, Malformed
from sheepshead.records.limits import MAX_RECORD_BYTES
from sheepshead.text import encoding_of

_NOT_TEXT: Final = re.compile(r"[\x00\ud800-\udfff]")
_COLOURS: Final = re.compile(r"\x1b\[[0-9;]*m")
_OPENING: Final = re.compile(r"[\s\ufeff>]*(?:(?:```+|~~~+)(?:\w*\s*$|json\b)?|`)?")


def lines_of(data: bytes | str) -> list[str]:
    """Every line, blank ones too. A chat's code fences and quote marks become spaces."""
    if len(data) > MAX_RECORD_BYTES or (
        isinstance(data, str) and len(data.encode(errors="replace")) > MAX_RECORD_BYTES
    ):
        raise Malformed(
            f"A record is at most {MAX_RECORD_BYTES:,} bytes, and this is longer. "
            "If it is JSON Lines, give one line at a time."
        )
    text = data if isinstance(data, str) else _decoded(data)
    text = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    if found := _NOT_TEXT.search(text):
        number = text.count("\n", 0, found.start()) + 1
        raise Located(number, f"{found[0]!r} is not a character of text.")
    return [line and _unwrapped(line) for line in _COLOURS.sub("", text).split("\n")]


def _decoded(data: bytes) -> str:
    """A byte-order mark is believed, and valid UTF-8 is read as UTF-8. The rest is a guess.

    The guess can miss on Windows-1252 that starts like another kind of file (`%PDF-`, `GIF89a`),
    and on UTF-16 with no mark that opens with a long line of Chinese or Japanese.
    """
    encoding = encoding_of(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        place = len(data) - len(error.object) + error.start + 1  # the codec may skip a mark
        raise Malformed(
            f"This is not text in {encoding.upper().removesuffix('-SIG')}: byte {place:,} is no "
            "character. Save the record as plain text, in UTF-8."
        ) from None


def _unwrapped(line: str) -> str:
    opening = _OPENING.match(line)
    start = opening.end() if opening else 0
    return (" " * start + line[start:]).rstrip().rstrip("`")
