"""`sheepshead export`"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import click

from sheepshead_cli.output_file import output_file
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
    try:
        with output_file(file, private=True) as output:
            yield output
    except OSError as error:
        raise NotDone(f"Cannot write {file}: {error.strerror}.") from None
