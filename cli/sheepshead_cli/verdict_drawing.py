"""Drawing a verdict in the terminal: the fault or the payment, and what else was checked."""

from rich.table import Table
from rich.text import Text

from sheepshead.hand.decide import legal_actions
from sheepshead.hand.state import Result
from sheepshead.records.record import Record, StatedResult
from sheepshead.records.referee import Verdict, Walk
from sheepshead_cli.terminal import Terminal


def draw_verdict(terminal: Terminal, record: Record, walked: Walk, verdict: Verdict) -> None:
    names = terminal.names(record.names, record.rules.players)
    terminal.say()
    if verdict.result:
        _payment(terminal, verdict.result, names)
        terminal.say()
    checks = Table.grid(padding=(0, 2))
    checks.add_column(style="dim", no_wrap=True)
    proof = terminal.sentence(verdict.proof.detail, names)
    status = Text(f"{verdict.proof.status.capitalize()}. ")
    if verdict.proof.status == "holds" and verdict.proof.bot_entropy_seats:
        status = Text.assemble(("In doubt.", "bold red"), " ")
    checks.add_row("Shuffle", status + proof)
    checks.add_row("Stated result", _stated(record, verdict))
    for place, sentence in enumerate(verdict.assumed):
        checks.add_row("" if place else "Assumed", terminal.sentence(sentence, names))
    terminal.say(checks, indent=2)
    terminal.say()
    if verdict.fault:
        _fault(terminal, record, walked, verdict, names)
    elif walked.end.turn is None:
        terminal.say(Text("Legal.", "bold green"))
    else:
        waiting = Text(" The record stops with ") + names[walked.end.turn] + " to act."
        terminal.say(Text.assemble(("Legal so far.", "bold green"), waiting))


def _payment(terminal: Terminal, result: Result, names: list[Text]) -> None:
    for sentence in result.explanation:
        terminal.say(terminal.sentence(sentence, names), indent=2)
    terminal.say()
    table = Table(box=None, pad_edge=False, header_style="bold")
    table.add_column("", overflow="fold")
    table.add_column("Points", justify="right")
    table.add_column("Payment", justify="right")
    for name, points, payment in zip(names, result.points, result.payments, strict=True):
        paid = Text(f"{payment:+}", "green" if payment > 0 else "red") if payment else Text("0")
        table.add_row(name, str(points), paid)
    terminal.say(table, indent=2)


def _stated(record: Record, verdict: Verdict) -> str:
    if record.result in (None, StatedResult()) and not record.remarks:
        return "Absent."
    if verdict.fault is None:
        return "Holds."
    return "Fails." if verdict.fault.code == "wrong_result" else "Not checked."


def _fault(
    terminal: Terminal, record: Record, walked: Walk, verdict: Verdict, names: list[Text]
) -> None:
    fault = verdict.fault
    assert fault is not None
    where = "" if fault.step is None else f" at step {fault.step}"
    terminal.say(Text(f"Fault{where}: {fault.code}", "bold red"))
    lines = [terminal.sentence(fault.detail, names)]
    if fault.seat is not None:
        who = names[fault.seat] + (f" (seat {fault.seat})" if record.names else "")
        if fault.step is None:
            lines.append(Text("The first difference is for ") + who + ".")
        else:
            action = record.actions[fault.step].action
            deed = "take the rest" if action.type == "claim" else action
            if fault.code != "undecided_claim":
                lines.insert(0, who + terminal.sentence(f" may not {deed}."))
            if held := walked.end.cards[fault.seat]:
                lines.append(Text("Held: ") + terminal.cards(held))
            choices = legal_actions(walked.end, fault.seat)
            if playable := [choice.card for choice in choices if choice.type == "play"]:
                lines.append(Text("Could play: ") + terminal.cards(playable))
    for line in lines:
        terminal.say(line, indent=2)
