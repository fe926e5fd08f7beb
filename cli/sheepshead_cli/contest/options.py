"""What `arena` and `bot` both take on the command line."""

import click

from sheepshead_cli.contest.entrants import check_entrant
from sheepshead_cli.contest.program import BotFault


def checked_entrant(_ctx: click.Context, _param: click.Parameter, name: str) -> str:
    try:
        check_entrant(name)
    except BotFault as fault:
        raise click.BadParameter(str(fault)) from None
    return name


def _seconds(_ctx: click.Context, _param: click.Parameter, seconds: float) -> float:
    if not 0 < seconds <= 3600:  # click's own range lets `nan` through
        raise click.BadParameter("It takes more than 0 seconds, and 3600 at most.")
    return seconds


timeout_option = click.option(
    "--timeout",
    default=10.0,
    show_default=True,
    metavar="SECONDS",
    callback=_seconds,
    help="How long your own bot may take over an answer, its start-up included.",
)
