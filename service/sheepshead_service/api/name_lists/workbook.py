"""The rows of an .xlsx file."""

import warnings
from io import BytesIO
from typing import Final
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from sheepshead.errors import Malformed
from sheepshead_service.api.name_lists.reply import NameList
from sheepshead_service.api.name_lists.rows import MAX_COLUMNS, MAX_ROWS, SAVE_AS, Row

ZIP_MARK: Final = b"PK\x03\x04"
MAX_UNPACKED_BYTES: Final = 2 * 1024 * 1024
MAX_SHEETS: Final = 20


def read_sheet(data: bytes, asked: int | None, reply: NameList) -> list[Row]:
    """The sheet that was open when the file was saved, unless that is no more than a cover."""
    try:
        with warnings.catch_warnings(action="ignore"):  # they quote the file, into the log
            sheets, shown = _sheets(_unpacked(data))
    except Malformed:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file
        raise Malformed(f"This file is damaged, or is not an Excel workbook. {SAVE_AS}") from None
    if len(sheets.get(shown, ())) < 3:
        shown = max(sheets, key=lambda title: len(sheets[title]), default="")
    titles = dict(enumerate(sheets, 1))
    shown = titles.get(asked, "") if asked else shown
    if len(sheets) > 1 and shown:
        answers = {str(number): title for number, title in titles.items() if sheets[title]}
        reply.ask("sheet", "The sheet is", str([*sheets].index(shown) + 1), answers)
        reply.notes.append(f"Only the sheet “{shown}” was read.")
    return sheets.get(shown, [])


def _sheets(file: BytesIO) -> tuple[dict[str, list[Row]], str]:
    # Here, since it would add to the start and the memory of every process, and few need it.
    from openpyxl import load_workbook

    book = load_workbook(file, read_only=True, data_only=True, keep_links=False)
    sheets = {}
    for sheet in book.worksheets[:MAX_SHEETS]:
        found = sheet.iter_rows(max_row=MAX_ROWS, max_col=MAX_COLUMNS, values_only=True)
        sheets[sheet.title] = [
            Row(line, ["" if cell is None else str(cell) for cell in cells])
            for line, cells in enumerate(found, 1)
            if any(cells)
        ]
    return sheets, book.active.title if book.active else ""


def _unpacked(data: bytes) -> BytesIO:
    """A copy with no part longer than it claims: openpyxl would unpack one that lies whole."""
    copy = BytesIO()
    with ZipFile(BytesIO(data)) as packed, ZipFile(copy, "w") as plain:
        if sum(part.file_size for part in packed.infolist()) > MAX_UNPACKED_BYTES:
            raise Malformed(
                f"This workbook unpacks to more than {MAX_UNPACKED_BYTES // 2**20} MiB. "
                "Save the sheet of names as CSV, or paste them."
            )
        for part in packed.infolist():
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # no other can be bounded
                raise BadZipFile
            plain.writestr(part.filename, packed.open(part).read(part.file_size))
    return copy
