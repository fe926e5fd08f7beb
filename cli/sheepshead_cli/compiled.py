"""Telling the user when the search runs as plain Python."""

import click

from sheepshead.kernel import COMPILED


def warn_if_not_compiled() -> None:
    if not COMPILED:
        click.echo(
            "There was no C compiler when Sheepshead was installed, so the expert, the coach and "
            "reviews are slower and weaker. Install one, then install Sheepshead again.",
            err=True,
        )
