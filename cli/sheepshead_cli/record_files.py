"""Loading a record from a file, or from standard input."""

import os
import sys

from sheepshead.errors import Malformed
from sheepshead.records.reading import MAX_RECORD_BYTES, read_record
from sheepshead.records.record import Record


def load_record(path: str) -> Record:
    """The record at `path`, or on standard input for `-`. Raises only `Malformed`."""
    # One byte past the limit is enough to refuse a file of any size.
    most = MAX_RECORD_BYTES + 1
    try:
        if path == "-":
            data = sys.stdin.buffer.read(most) if sys.stdin else b""
        else:
            with open(path, "rb") as file:
                data = file.read(most)
    except OSError as error:
        if os.path.isdir(path):  # Windows would only say that permission is denied
            raise Malformed("This is a folder. Name the files in it.") from None
        raise Malformed(f"The file cannot be read: {error.strerror or error}.") from None
    return read_record(data)


def file_label(path: str) -> str:
    return "standard input" if path == "-" else path
