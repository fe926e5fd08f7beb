"""`sheepshead export`"""

import gzip
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, cast

import click

from sheepshead_cli.stored_data import Bars, NotDone, counted, opened, where
from sheepshead_service.data import exporting


@click.command(short_help="Copy everything stored to a file.")
@click.argument("file")
@where
def export(file: str, data_dir: Path, redis_url: str | None) -> None:
    """Copy everything stored to FILE, while play goes on. `-` is standard output.

    The file holds hidden cards and secrets, so only its owner can read it. A name that ends in
    .gz is compressed. Exits with 1 if the file was written but the data has damage, and with 2
    if it was not written.
    """
    if file == "-" and sys.stdout.isatty():
        raise NotDone("An export holds secrets. Send it to a file or a pipe, not the screen.")
    store = opened(data_dir, redis_url, "No export was made.")
    with store as service, _output(file) as output, Bars() as bars:
        end = exporting.export(service, output, bars)
    held = f"{counted(end.logs, 'log')} and {counted(end.players, 'player')}"
    bars.finish(f"Exported {held}.", err=True)


@contextmanager
def _output(file: str) -> Iterator[IO[bytes]]:
    path = Path(file).expanduser()
    try:
        with ExitStack() as stack:
            output: IO[bytes]
            if file == "-":
                output = stack.enter_context(open(sys.stdout.fileno(), "wb", closefd=False))
            elif path.exists() and not path.is_file():  # a pipe or a device is not to be replaced
                output = stack.enter_context(path.open("wb"))
            else:
                output = stack.enter_context(_replacing(path.resolve()))
            if file.endswith(".gz"):
                packed = gzip.GzipFile("", "wb", 6, output, mtime=0)
                output = cast(IO[bytes], stack.enter_context(packed))
            yield output
    except OSError as error:
        raise NotDone(f"Cannot write {file}: {error.strerror}.") from None


@contextmanager
def _replacing(path: Path) -> Iterator[IO[bytes]]:
    """The path holds the old file until the whole of the new one is on disk."""
    number, partial = tempfile.mkstemp(".partial", f".{path.name[:40]}.", path.parent)
    try:
        with open(number, "wb") as output:
            yield output
            output.flush()
            os.fsync(number)
        os.replace(partial, path)
    finally:
        Path(partial).unlink(missing_ok=True)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)
