"""An export as a file: JSON Lines, each ending with a checksum of the file so far."""

import gzip
import io
import re
import zlib
from collections.abc import Iterable, Iterator
from typing import IO, Final

import msgspec

from sheepshead.text import MARK_SIZE, json_encoding
from sheepshead_service.data.lines import EXPORT_FORMAT, End, Line, log_formats
from sheepshead_service.data.watcher import DataError

MAX_LINE: Final = 16_000_000
"""Characters. The longest real line, a table opened with 1,000 fixed deals, has about 250,000."""

_CHECK: Final = re.compile(rb',"check":"([0-9a-f]{8})"\}')
_CHECK_SIZE: Final = len(b',"check":"00000000"}')
_OPENING: Final = re.compile(rb'"type"\s*:\s*"sheepshead_export"')
_LINE: Final = msgspec.json.Decoder(Line)
_AGAIN: Final = "Copy the file again, or use another export."


class BadExport(DataError):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"Line {line}: {cause}")


class _Formats(msgspec.Struct):
    """What every release's first line has, whatever else changes."""

    format: int
    log_formats: dict[str, int] = {}


def write(file: IO[bytes], lines: Iterable[Line]) -> None:
    check = 0
    for line in lines:
        body = msgspec.json.encode(line)[:-1]
        check = zlib.crc32(body, check)
        file.write(b'%b,"check":"%08x"}\n' % (body, check))


def read(file: IO[bytes]) -> Iterator[tuple[int, Line]]:
    """Each line with its number, from the start of a file that can seek."""
    check, number, line = 0, 0, None
    for number, text in _texts(file):
        if line is None:
            _require_known_format(number, text)
        elif isinstance(line, End):
            raise BadExport(number, "There is more after the end of the export.")
        check = _checked(number, text, check)
        try:
            line = _LINE.decode(text)
        except (msgspec.DecodeError, RecursionError) as error:
            raise BadExport(number, f"This is not a line of an export: {error}.") from None
        yield number, line
    if line is None:
        raise DataError("The file is empty.")
    if not isinstance(line, End):
        raise BadExport(number, f"The file is cut short after this line. {_AGAIN}")


def _require_known_format(number: int, text: bytes) -> None:
    if not _OPENING.search(text):
        raise BadExport(number, "This is not a file that `sheepshead export` wrote.")
    try:
        formats = msgspec.json.decode(text, type=_Formats)
    except (msgspec.DecodeError, RecursionError):
        return  # its checksum says what is wrong
    for what, found in (("export", formats.format), *formats.log_formats.items()):
        if found > (known := log_formats().get(what, EXPORT_FORMAT)):
            cause = f"The file has {what} format {found}, and this release reads up to {known}."
            raise BadExport(number, f"{cause} Upgrade Sheepshead to import it.")


def _checked(number: int, text: bytes, check: int) -> int:
    stated = _CHECK.fullmatch(text[-_CHECK_SIZE:])
    if stated is None:
        raise BadExport(number, f"The line is cut short, or has been rewritten. {_AGAIN}")
    check = zlib.crc32(text[:-_CHECK_SIZE], check)
    if check != int(stated[1], 16):
        cause = "The checksum is wrong: this line has changed, or one just before it is missing."
        raise BadExport(number, f"{cause} {_AGAIN}")
    return check


def _texts(file: IO[bytes]) -> Iterator[tuple[int, bytes]]:
    """The lines as they were written, whatever gzip or a trip through Windows has made of them."""
    number = 1
    try:
        text = _as_text(file)
        try:
            while line := text.readline(MAX_LINE + 1):
                if len(line) > MAX_LINE:
                    raise BadExport(number, f"No export has a line over {MAX_LINE:,} characters.")
                if line := line.strip():
                    yield number, line.encode()
                number += 1
        finally:
            if not file.closed:
                text.detach()  # or it would close the file, which is read twice
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise BadExport(number, f"The gzip data is cut short or damaged. {_AGAIN}") from None


def _as_text(file: IO[bytes]) -> "io.TextIOWrapper[IO[bytes]]":
    if _start_of(file).startswith(b"\x1f\x8b"):
        file = gzip.GzipFile(fileobj=file, mode="rb")  # type: ignore[assignment]
    return io.TextIOWrapper(file, json_encoding(_start_of(file)), errors="replace")


def _start_of(file: IO[bytes]) -> bytes:
    file.seek(0)
    start = file.read(MARK_SIZE)
    file.seek(0)
    return start
