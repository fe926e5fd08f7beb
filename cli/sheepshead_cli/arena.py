"""`sheepshead arena`: a duplicate match between a bot and a field."""

import json
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import IO

import click
from msgspec import to_builtins
from rich.console import Console
from rich.progress import track

from sheepshead.arena import MatchScore, match_score
from sheepshead.errors import Malformed, quoted
from sheepshead.options import OPTIONS, read_rules
from sheepshead.rules import PRESETS, Rules
from sheepshead_cli.contest.match import Match, play_match
from sheepshead_cli.contest.options import checked_entrant, timeout_option
from sheepshead_cli.contest.program import BotFault
from sheepshead_cli.output_file import output_file
from sheepshead_cli.terminal import Terminal


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@click.command("arena")
@click.argument("bot", callback=checked_entrant)
@click.argument("field", callback=checked_entrant)
@click.option(
    "--deals",
    type=click.IntRange(2, 10_000_000),
    default=1000,
    show_default=True,
    metavar="N",
    help="How many deals. Each is played once for every seat.",
)
@click.option(
    "--seed", default=0, show_default=True, metavar="S", help="Fixes the cards and the bots' luck."
)
@click.option("--preset", type=click.Choice(list(PRESETS)), default="standard", show_default=True)
@click.option(
    "--rule",
    "overrides",
    multiple=True,
    metavar="NAME=VALUE",
    help="Change one option of the preset, such as crack=off. May be repeated.",
)
@click.option(
    "--jobs",
    type=click.IntRange(1, 1024),
    default=_cores,
    metavar="N",
    help="How many processes. One for each core by default.",
)
@timeout_option
@click.option(
    "--save",
    type=click.Path(dir_okay=False, readable=False, writable=True),
    metavar="FILE",
    help="Write every hand played, as records in JSON Lines. A name ending in .gz is compressed.",
)
@click.option(
    "--json",
    "as_json",
    is_flag=True,
    help="Print the result as JSON. Its `interval` is the half-width, at 95%.",
)
def arena(
    bot: str,
    field: str,
    deals: int,
    seed: int,
    preset: str,
    overrides: tuple[str, ...],
    jobs: int,
    timeout: float,
    save: str | None,
    as_json: bool,
) -> None:
    """Measure BOT against a table of FIELD, in every seat of the same deals.

    \b
    BOT and FIELD are each one of:
      random, club, tavern, expert
                              a house bot
      club-1.0                club as in release 1.0.0, which never changes
      noisy                   club, with one card in five played at random
      file.py:function        your Python function, or module:function
      "run:node bot.js"       your program, speaking JSON lines

    The result is the same for any --jobs, as long as the bots decide from the view alone.

    Exits with 1 when a bot or the disk fails, and 2 for a bad command line.
    """
    match = Match(_rules(preset, overrides), bot, field, deals, seed, timeout, save is not None)
    try:
        with _saving(save) as output:
            score = _play(match, jobs, output)
    except BotFault as fault:
        raise click.ClickException(str(fault)) from None
    if as_json:
        about = {"bot": bot, "field": field, "seed": seed, "rules": to_builtins(match.rules)}
        click.echo(json.dumps({**to_builtins(score), **about}))
    else:
        terminal = Terminal()
        for line in _report(match, score).split("\n"):
            terminal.say(terminal.text(line))


def _play(match: Match, jobs: int, output: IO[bytes] | None) -> MatchScore:
    console, scores = Console(stderr=True), []
    with closing(play_match(match, jobs)) as deals:
        # Not rich's `disable`, with which its earlier releases still print an empty line.
        shown = track(deals, "Playing", match.deals, console=console, transient=True)
        for deal in shown if console.is_terminal else deals:
            scores.append(deal.score)
            if output:
                output.write(deal.records)
    return match_score(scores)


@contextmanager
def _saving(file: str | None) -> Iterator[IO[bytes] | None]:
    if file is None:
        yield None
        return
    if file in ("", "-"):
        raise click.BadParameter("Name a file. The result goes to stdout.", param_hint="--save")
    output = None
    try:
        with output_file(file, private=False) as output:
            yield output
    except OSError as error:
        problem = f"Cannot write {file}: {error.strerror}."
        if output is None:
            raise click.BadParameter(problem, param_hint="--save") from None
        raise click.ClickException(problem) from None


def _rules(preset: str, overrides: tuple[str, ...]) -> Rules:
    given: dict[str, object] = {}
    try:
        for override in overrides:
            name, equals, text = (part.strip() for part in override.partition("="))
            if not equals:
                raise Malformed(f"Write NAME=VALUE, such as crack=off, not {quoted(override)}.")
            given[name.replace("-", "_")] = _value(name.replace("-", "_"), text)
        return read_rules({"preset": preset, **given})
    except Malformed as error:
        raise click.BadParameter(error.detail, param_hint="--rule") from None


def _value(name: str, text: str) -> object:
    """The option's value as people type it. What makes no sense is left for the rules to refuse."""
    match next((option.kind for option in OPTIONS if option.name == name), None):
        case "boolean":
            words = {"true": True, "on": True, "yes": True, "false": False, "off": False}
            return (words | {"no": False}).get(text.lower(), text)
        case "integer":
            return _number(text)
        case "choices":
            return [part.strip(" \"'") for part in text.strip("[]").split(",")]
        case "integers":
            return [_number(part.strip()) for part in text.strip("[]").split(",")]
    return text


def _number(text: str) -> int | str:
    return int(text) if text.isdecimal() and len(text) < 10 else text


def _report(match: Match, score: MatchScore) -> str:
    if abs(score.gain) <= score.interval:
        verdict = "These deals do not tell the two apart."
    else:
        verdict = f"{match.bot} is {'ahead' if score.gain > 0 else 'behind'}."
    won = f" and won {score.picks_won / score.picks:.0%} of its picks" if score.picks else ""
    return (
        f"{match.bot} in a field of {match.field}: "
        f"{score.gain:+.3f} ± {score.interval:.3f} units a hand (95%). {verdict}\n"
        f"{score.deals:,} deals, {score.hands:,} hands, seed {match.seed}. "
        f"It picked {score.picks / score.hands:.0%} of its hands{won}."
    )
