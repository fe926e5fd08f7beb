"""`sheepshead review`: go over a hand, decision by decision, with no server."""

import json
import sys
from typing import NoReturn

import click
import msgspec

from sheepshead.analysis.review import review
from sheepshead.errors import Malformed, Refusal
from sheepshead.records.referee import walk
from sheepshead_cli.compiled import warn_if_not_compiled
from sheepshead_cli.hand_drawing import draw_hand
from sheepshead_cli.record_files import file_label, load_record
from sheepshead_cli.review_drawing import draw_review
from sheepshead_cli.terminal import Terminal


@click.command("review", short_help="Find a hand's mistakes and its turning point.")
@click.argument("file")
@click.option("--json", "as_json", is_flag=True, help="Print the review as one line of JSON.")
def review_file(file: str, as_json: bool) -> None:
    """Review the record of a hand, in JSON or the text notation. `-` is standard input.

    Exits with 1 if an action is not legal, and 2 if FILE is not a record.
    """
    try:
        record = load_record(file)
        found = review(record)
    except Refusal as refusal:
        _give_up(file, [refusal.detail], status=1)
    except Malformed as error:
        _give_up(file, [problem.detail for problem in error.problems], status=2)
    warn_if_not_compiled()
    if as_json:
        click.echo(json.dumps(msgspec.to_builtins(found), separators=(",", ":")))
        return
    terminal = Terminal()
    draw_hand(terminal, record, walk(record))
    draw_review(terminal, record, found)


def _give_up(file: str, details: list[str], status: int) -> NoReturn:
    terminal = Terminal(errors=True)
    for detail in details:
        terminal.say(terminal.text(f"{file_label(file)}: {detail}"))
    sys.exit(status)
