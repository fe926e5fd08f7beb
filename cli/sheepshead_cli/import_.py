"""`sheepshead import`"""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO

import click

from sheepshead_cli.stored_data import Bars, NotDone, counted, opened, where
from sheepshead_service.data import importing


@click.command("import", short_help="Load an export into an empty Redis.")
@click.argument("file")
@where
def import_(file: str, data_dir: Path, redis_url: str | None) -> None:
    """Load the export in FILE into an empty Redis. `-` is standard input.

    The whole file is checked before anything is written. If the import is interrupted, run it
    again. Exits with 1 if all was imported but a log has damage, and with 2 if it was not.
    """
    again = "Run the same command again to finish the import."
    store = opened(data_dir, redis_url, again, may_be_new=True)
    with _input(file) as export, store as service, Bars() as bars:
        end = importing.import_(service, export, bars)
    bars.finish(f"Imported {counted(end.logs, 'log')} and {counted(end.players, 'player')}.")


@contextmanager
def _input(file: str) -> Iterator[IO[bytes]]:
    """The export is read twice, so a pipe is first copied to a file that has no name."""
    try:
        with ExitStack() as stack:
            source: IO[bytes] = sys.stdin.buffer
            if file != "-":
                source = stack.enter_context(Path(file).expanduser().open("rb"))
            if source.seekable():
                yield source
            else:
                copy = stack.enter_context(tempfile.TemporaryFile())
                shutil.copyfileobj(source, copy)
                yield copy
    except OSError as error:
        raise NotDone(f"Cannot read {file}: {error.strerror}.") from None
