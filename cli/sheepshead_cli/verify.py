"""`sheepshead verify`: referee records with no server."""

import json
import sys
from collections import Counter
from typing import BinaryIO, Final

import click
import msgspec
from rich.text import Text

from sheepshead.errors import Malformed
from sheepshead.records.evidence.keys import TrustedKeys
from sheepshead.records.evidence.receipts import Receipt, ReceiptCheck, check_receipts
from sheepshead.records.notation import write_notation
from sheepshead.records.record import Record
from sheepshead.records.referee import Verdict, referee, walk
from sheepshead_cli.evidence_drawing import draw_evidence, evidence_faults
from sheepshead_cli.evidence_files import keys_option, load_receipts
from sheepshead_cli.hand_drawing import draw_hand
from sheepshead_cli.record_files import file_label, load_record
from sheepshead_cli.terminal import Terminal
from sheepshead_cli.verdict_drawing import draw_verdict

_LEGAL: Final = 0
_FAULT: Final = 1
_NOT_A_RECORD: Final = 2
_COMPLAINTS_SHOWN: Final = 10


@click.command("verify", short_help="Referee records of hands, with no server.")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print each verdict as one line of JSON.")
@click.option(
    "--to", type=click.Choice(["text", "json"]), help="Print the record itself in this form."
)
@keys_option
@click.option(
    "--receipts",
    metavar="FILE",
    type=click.File("rb"),
    multiple=True,
    help="Set these receipts, one on each line, against the record. It needs --keys.",
)
def verify(
    files: tuple[str, ...],
    as_json: bool,
    to: str | None,
    keys: TrustedKeys | None,
    receipts: tuple[BinaryIO, ...],
) -> None:
    """Referee records of hands, in JSON or the text notation. `-` is standard input.

    Exits with 0 if all are legal, 1 if one has a fault, and 2 if one is not a record. With --keys,
    a signature that is not valid is a fault, and so is a receipt that contradicts the record.
    A line of --receipts that the keys did not sign is no evidence, and gives 2 if all else holds.
    --keys and --receipts may be repeated.
    """
    if to and (as_json or len(files) > 1):
        raise click.UsageError("--to converts one file, and does not go with --json.")
    if receipts and not keys:
        raise click.UsageError("--receipts needs --keys, since anyone could make up a receipt.")
    signed, unusable = load_receipts(receipts, keys) if receipts and keys else (None, [])
    many = len(files) > 1
    outcomes = [_judge(path, keys, signed, as_json=as_json, to=to, many=many) for path in files]
    if many and not as_json:
        _sum_up(files, outcomes)
    if more := unusable[_COMPLAINTS_SHOWN:]:
        unusable[_COMPLAINTS_SHOWN:] = [("receipts", f"{len(more):,} more lines are of no use.")]
    for complaint in unusable:
        _complain(*complaint)
    sys.exit(max(outcomes) or (_NOT_A_RECORD if unusable else _LEGAL))


def _judge(
    path: str,
    keys: TrustedKeys | None,
    receipts: list[Receipt] | None,
    *,
    as_json: bool,
    to: str | None,
    many: bool,
) -> int:
    source = {"file": path} if many else {}
    try:
        record = load_record(path)
    except Malformed as error:
        for problem in error.problems:
            _complain(path, problem.detail)
        if as_json:
            each = [{"detail": p.detail, "line": p.line} for p in error.problems]
            found = {"detail": error.detail, "path": error.path, "errors": each}
            _print_json(source | {"error": found})
        return _NOT_A_RECORD
    verdict = referee(record, keys)
    checked = None if receipts is None else check_receipts(record, receipts)
    faults = evidence_faults(verdict, checked) if keys else []
    if to:
        _convert(record, to)
        for detail in [verdict.fault.detail] if verdict.fault else faults:
            _complain(path, f"Converted, but it has a fault. {detail}")
    elif as_json:
        more = {"receipts": checked._asdict()} if checked else {}
        _print_json(source | msgspec.to_builtins(verdict) | more)
    else:
        _draw(record, verdict, checked, faults, path if many else None)
    return _LEGAL if verdict.legal and not faults else _FAULT


def _draw(
    record: Record,
    verdict: Verdict,
    receipts: ReceiptCheck | None,
    faults: list[str],
    path: str | None,
) -> None:
    terminal, walked = Terminal(), walk(record)
    if path:
        terminal.say(terminal.text(f"== {file_label(path)}", "bold"))
    draw_hand(terminal, record, walked)
    draw_verdict(terminal, record, walked, verdict)
    draw_evidence(terminal, record, verdict.signature, receipts, faults)
    if path:
        terminal.say()


def _convert(record: Record, to: str) -> None:
    if to == "json":
        click.echo(_laid_out(msgspec.to_builtins(record)))
    elif sys.stdout.isatty():
        terminal = Terminal()
        for line in write_notation(record).splitlines():
            terminal.say(terminal.text(line))
    else:
        # A saved record is UTF-8, whatever the locale.
        click.echo(write_notation(record).encode(), nl=False)


def _laid_out(fields: dict[str, object]) -> str:
    """JSON with a line for each field, hand and action."""
    lines = []
    for name, value in fields.items():
        text = json.dumps(value)
        if name in ("hands", "actions", "rulings") and value and isinstance(value, list | tuple):
            text = "[\n    " + ",\n    ".join(map(json.dumps, value)) + "\n  ]"
        if value is not None:
            lines.append(f'  "{name}": {text}')
    return "{\n" + ",\n".join(lines) + "\n}"


def _print_json(value: object) -> None:
    # Escaped to ASCII, it is the same JSON in every locale, and holds no control characters.
    click.echo(json.dumps(value, separators=(",", ":")))


def _complain(path: str, detail: str) -> None:
    terminal = Terminal(errors=True)
    terminal.say(terminal.text(f"{file_label(path)}: {detail}"))


def _sum_up(files: tuple[str, ...], outcomes: list[int]) -> None:
    terminal, counts = Terminal(), Counter(outcomes)
    words = {_LEGAL: "legal", _FAULT: "with a fault", _NOT_A_RECORD: "not a record"}
    tally = ", ".join(f"{counts[outcome]} {words[outcome]}" for outcome in sorted(counts))
    terminal.say(Text(f"{len(files)} files: {tally}.", "bold"))
    for path, outcome in zip(files, outcomes, strict=True):
        if outcome != _LEGAL:
            terminal.say(terminal.text(f"  {words[outcome]}: {file_label(path)}"))
