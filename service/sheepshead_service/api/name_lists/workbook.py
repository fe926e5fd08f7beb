"""The cells of an .xlsx file."""

import warnings
from io import BytesIO
from typing import Final
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from sheepshead.errors import Malformed

MAX_UNPACKED_BYTES: Final = 2 * 1024 * 1024
MAX_ROWS: Final = 5000
MAX_COLUMNS: Final = 50

SAVE_AS: Final = "Save it as .xlsx or CSV, or paste the names."


def open_sheet(data: bytes, notes: list[str]) -> list[list[str]]:
    """Each row of the sheet that was showing when the file was saved."""
    # Here, since it would add to the start and the memory of every process, and few need it.
    from openpyxl import load_workbook

    try:
        with warnings.catch_warnings(action="ignore"):  # they quote the file, into the log
            book = load_workbook(_unpacked(data), read_only=True, data_only=True, keep_links=False)
            sheet = book[book.active.title] if book.active else book.worksheets[0]
            rows = list(sheet.iter_rows(max_row=MAX_ROWS, max_col=MAX_COLUMNS, values_only=True))
    except Malformed:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file
        raise Malformed(f"This file is damaged, or is not an Excel workbook. {SAVE_AS}") from None
    if len(book.sheetnames) > 1:
        notes.append(f"Only the sheet “{sheet.title}” was read, of {len(book.sheetnames)}.")
    return [["" if cell is None else str(cell) for cell in row] for row in rows]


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
