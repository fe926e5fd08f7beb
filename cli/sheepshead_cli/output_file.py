"""Writing a file that a command was asked for, without ever leaving half of one in its place."""

import gzip
import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, cast


@contextmanager
def output_file(file: str, *, private: bool) -> Iterator[IO[bytes]]:
    """`-` is standard output, and a name that ends in .gz is compressed. Raises `OSError`."""
    path = Path(file).expanduser()
    with ExitStack() as stack:
        output: IO[bytes]
        if file == "-":
            output = stack.enter_context(open(sys.stdout.fileno(), "wb", closefd=False))
        elif path.exists() and not path.is_file():  # a pipe or a device is not to be replaced
            output = stack.enter_context(path.open("wb"))
        else:
            output = stack.enter_context(_replacing(path.resolve(), 0o600 if private else 0o666))
        if file.endswith(".gz"):
            packed = gzip.GzipFile("", "wb", 6, output, mtime=0)
            output = cast(IO[bytes], stack.enter_context(packed))
        yield output


@contextmanager
def _replacing(path: Path, mode: int) -> Iterator[IO[bytes]]:
    """The path holds the old file until the whole of the new one is on disk."""
    partial = path.with_name(f".{path.name[:40]}.{secrets.token_hex(4)}.partial")
    with open(partial, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as output:
        try:
            yield output
            output.flush()
            os.fsync(output.fileno())
            output.close()  # Windows neither moves nor deletes a file that is open
            os.replace(partial, path)
        finally:
            try:
                output.close()
            finally:
                partial.unlink(missing_ok=True)
    if sys.platform != "win32":  # there a folder cannot be opened
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
