"""From the bytes that an editor or a chat saved to lines of text."""

import codecs
import re
from typing import Final

from sheepshead.errors import Malformed
from sheepshead.records.limits import MAX_RECORD_BYTES

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKS: Final = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_NOT_TEXT: Final = re.compile(r"[\x00\ud800-\udfff]")
_COLOURS: Final = re.compile(r"\x1b\[[0-9;]*m")
_OPENING: Final = re.compile(r"[\s\ufeff>]*(?:(?:```+|~~~+)(?:\w*\s*$|json\b)?|`)?")


def lines_of(data: bytes | str) -> list[str]:
    """Every line, blank ones too. A chat's code fences and quote marks become spaces."""
    if len(data) > MAX_RECORD_BYTES or (
        isinstance(data, str) and len(data.encode(errors="replace")) > MAX_RECORD_BYTES
    ):
        raise Malformed(f"A record is at most {MAX_RECORD_BYTES:,} bytes, and this is longer.")
    text = data if isinstance(data, str) else _decoded(data)
    text = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    if found := _NOT_TEXT.search(text):
        number = text.count("\n", 0, found.start()) + 1
        raise Malformed(f"Line {number}: {found[0]!r} is not a character of text.")
    return [line and _unwrapped(line) for line in _COLOURS.sub("", text).split("\n")]


def _decoded(data: bytes) -> str:
    encodings = _encodings(data)
    for encoding in encodings:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError as error:
            offset = error.start
    raise Malformed(
        f"This is not text in {' or '.join(map(str.upper, encodings))}: byte {offset + 1:,} is no "
        "character. Save the record as plain text, in UTF-8."
    )


def _encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    # A record is mostly ASCII, which in UTF-16 leaves every other byte zero.
    for zeros, encoding in ((data[1::2], "utf-16-le"), (data[::2], "utf-16-be")):
        if zeros.count(0) > len(zeros) // 3:
            return (encoding,)
    return "utf-8", "windows-1252"


def _unwrapped(line: str) -> str:
    opening = _OPENING.match(line)
    start = opening.end() if opening else 0
    return (" " * start + line[start:]).rstrip().rstrip("`")
