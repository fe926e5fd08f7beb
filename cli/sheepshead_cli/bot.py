"""`sheepshead bot`: an arena entrant, playing on a server."""

import asyncio
import sys

import click
import httpx

from sheepshead.bots import BOTS
from sheepshead.records.limits import MAX_NAME
from sheepshead_cli.compiled import warn_if_not_compiled
from sheepshead_cli.contest.entrants import entrant, short_name
from sheepshead_cli.contest.options import checked_entrant, timeout_option
from sheepshead_cli.contest.program import BotFault
from sheepshead_cli.online.report import warn
from sheepshead_cli.online.server import CannotPlay
from sheepshead_cli.online.tables import Plan
from sheepshead_cli.online.visit import Visit


def _url(_ctx: click.Context, _param: click.Parameter, text: str) -> str:
    """In one spelling, since the token is kept under it."""
    try:
        url = httpx.URL(text)
        whole = url.scheme in ("http", "https") and url.host and (url.port or 0) < 65_536
    except (httpx.InvalidURL, ValueError):
        whole = False
    if not whole or url.userinfo or url.query or url.fragment:
        raise click.BadParameter("Write it as http://HOST:PORT, or https://HOST/PREFIX.")
    return str(url).rstrip("/?#")


def _name(_ctx: click.Context, _param: click.Parameter, name: str | None) -> str | None:
    if name is not None and not 0 < len(name := name.strip()) <= MAX_NAME:
        raise click.BadParameter(f"A name has from 1 to {MAX_NAME} characters.")
    return name


@click.command("bot", short_help="Play a bot on a server, for a place on its ladder.")
@click.argument("bot", callback=checked_entrant)
@click.option(
    "--url", default="http://127.0.0.1:8000", show_default=True, callback=_url, help="The server."
)
@click.option("--name", callback=_name, help="Who it plays as. By default, after BOT's file.")
@click.option("--pool", default="bots", show_default=True, help="Where it seeks rated tables.")
@click.option(
    "--tables",
    type=click.IntRange(1, 1_000_000),
    metavar="N",
    help="Stop after this many, rated or not. By default it plays until it is stopped.",
)
@click.option(
    "--at-once",
    type=click.IntRange(1, 100),
    default=8,
    show_default=True,
    metavar="N",
    help="The most rated tables in play at one time.",
)
@click.option("--no-seek", is_flag=True, help="Play only where it is invited or already sits.")
@click.option("--no-invitations", is_flag=True, help="Leave seats that are reserved for it.")
@timeout_option
def bot(
    bot: str,
    url: str,
    name: str | None,
    pool: str,
    tables: int | None,
    at_once: int,
    no_seek: bool,
    no_invitations: bool,
    timeout: float,
) -> None:
    """Play BOT on a server: at rated tables in a pool, and wherever a seat is reserved for it.

    BOT is what `sheepshead arena` takes: a house bot, file.py:function or "run:COMMAND".

    It signs up once for each URL and name, and keeps the token. To play as a player that you
    have already, put their token in SHEEPSHEAD_BOT_TOKEN. A second copy on this machine that
    would play as the same player is refused. One elsewhere shows as moves that came too late.

    It tries BOT on a few sample views before it signs up, so most faults cost no rating. It sits
    at up to 20 unrated tables. When it seeks with --tables, it leaves one that has not started
    in 60 s, or at once with --no-invitations.

    Exits with 1 if BOT fails, or the server refuses it or is away for an hour, 2 for a bad command
    line, and 130 or 143 when it is interrupted or terminated. It withdraws its seek first.
    """
    if bot in BOTS and BOTS[bot].slow:
        warn_if_not_compiled()
    # Bytes that the locale cannot read would not go into JSON.
    name = (name or short_name(bot)[:MAX_NAME].strip()).encode(errors="replace").decode()
    plan = Plan(None if no_seek else pool, tables, at_once, invitations=not no_invitations)
    try:
        with entrant(bot, timeout) as chooser:
            status, last_words = asyncio.run(Visit(url, name, chooser, plan).to_the_end())
    except (BotFault, CannotPlay) as fault:
        status, last_words = 1, f"Error: {fault}"
    if last_words:
        warn(last_words)
    sys.exit(status)
