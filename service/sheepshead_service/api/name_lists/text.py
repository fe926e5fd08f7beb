"""The rows of a plain list, or of CSV."""

import csv
import re
from collections.abc import Iterator
from typing import Final

from sheepshead.errors import Located, Malformed
from sheepshead.text import encoding_of
from sheepshead_service.api.name_lists.reply import NameList
from sheepshead_service.api.name_lists.rows import MAX_COLUMNS, MAX_ROWS, SAVE_AS, TOP_ROWS, Row
from sheepshead_service.api.name_lists.words import is_heading, is_like_a_name

ACCENTS: Final = {"windows-1252": "as Windows saves them", "macroman": "as a Mac saves them"}
"""A few names are too little to tell these apart for sure."""

_DOCUMENTS: Final = (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")  # the first is .xls, or .doc
_DELIMITERS: Final = "\t;,"
_QUOTED: Final = re.compile(r'"((?:[^"]|"")*+)"')


def read_text(data: bytes, accents: str | None, reply: NameList) -> list[Row]:
    return list(_split(_lines(data, accents, reply)))


def _lines(data: bytes, accents: str | None, reply: NameList) -> list[str]:
    if data.startswith(_DOCUMENTS):
        raise Malformed(f"This file is neither plain text nor an .xlsx workbook. {SAVE_AS}")
    encoding = accents or encoding_of(data, also=ACCENTS).lower()
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        before = error.object[: error.end].decode(error.encoding, "replace")
        raise Located(len(before.splitlines()), f"This is not readable text. {SAVE_AS}") from None
    if encoding in ACCENTS:
        reply.notes.append(f"Accented letters were read {ACCENTS[encoding]}. Check them.")
        reply.ask("accents", "Accented letters are", encoding, ACCENTS)
    lines = text.rstrip(f"{_DELIMITERS} \r\n\x1a").splitlines()
    if len(lines) > MAX_ROWS:
        raise Located(MAX_ROWS + 1, f"A list may have {MAX_ROWS:,} lines at most.")
    return lines


def _split(lines: list[str]) -> Iterator[Row]:
    stated = re.fullmatch(r'"?sep=(.)"?[\s,;]*', lines[0], re.I) if lines else None
    lines = ["", *lines[1:]] if stated else lines
    delimiter = stated[1] if stated and stated[1] not in '" ' else _delimiter(lines)
    if delimiter is None:
        for number, line in enumerate(lines, 1):
            quoted = _QUOTED.fullmatch(line.strip())
            yield Row(number, [quoted[1].replace('""', '"') if quoted else line])
        return
    # If it were not strict, a stray quote would swallow the lines after it without a word.
    ended = (f"{line.rstrip()}\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    start = 1
    try:
        for cells in reader:
            yield Row(start, cells)
            start = reader.line_num + 1
    except csv.Error:
        cause = 'A cell starts with a quote (") and does not end with one. Take the quote out.'
        raise Located(start, cause) from None


def _delimiter(lines: list[str]) -> str | None:
    """What parts the columns. None for a plain list, in which a comma may be part of a name."""
    bare = [_QUOTED.sub("Q", line) for line in lines if line.strip()]
    best = max(_DELIMITERS, key=lambda each: sum(each in line.strip(" ") for line in bare))
    parted = [line for line in bare if best in line.strip()]
    if not parted or best != ",":
        return best if parted else None
    if any("," in line and is_heading(line.split(",")[:MAX_COLUMNS]) for line in lines[:TOP_ROWS]):
        return best
    in_prose = (
        not re.search(r",\S", line) and all(map(is_like_a_name, line.strip(", ").split(", ")[1:]))
        for line in parted
    )
    return None if 2 * len(parted) < len(bare) or all(in_prose) else best
