"""Drawing what a server added to a record: its rulings, its signature, and its receipts."""

from rich.text import Text

from sheepshead.records.evidence.receipts import ReceiptCheck
from sheepshead.records.evidence.signature import SignatureCheck
from sheepshead.records.record import Record, RecordedRuling
from sheepshead.records.referee import Verdict
from sheepshead_cli.terminal import Terminal

_RULED = {"stand": "the hand stands", "void": "the hand is void", "adjust": "it pays"}


def evidence_faults(verdict: Verdict, receipts: ReceiptCheck | None) -> list[str]:
    """For someone who gave keys, and so expects a signature: a removed one looks like none."""
    unsound = [] if verdict.signature.status == "valid" else [verdict.signature.detail]
    unsound += [verdict.proof.detail] if verdict.proof.bot_entropy_seats else []
    return unsound + (receipts.contradictions if receipts else [])


def draw_evidence(
    terminal: Terminal,
    record: Record,
    signature: SignatureCheck,
    receipts: ReceiptCheck | None,
    faults: list[str],
) -> None:
    names = terminal.names(record.names, record.rules.players)
    for ruling in record.rulings or ():
        terminal.say()
        _ruling(terminal, ruling, names, in_force=ruling is (record.rulings or ())[-1])
    if not (record.table_id or record.signature or faults):
        return  # no server was involved
    terminal.say()
    style = {"valid": "bold green", "none": "bold", "unchecked": "bold"}.get(signature.status)
    terminal.say(Text(f"Signature: {signature.status}", style or "bold red"))
    terminal.say(terminal.text(signature.detail), indent=2)
    if receipts:
        terminal.say()
        terminal.say(_finding(receipts, signed=signature.status == "valid"))
        for sentence in receipts.contradictions + receipts.notes:
            terminal.say(terminal.sentence(sentence, names), indent=2)


def _ruling(
    terminal: Terminal, ruling: RecordedRuling, names: list[Text], *, in_force: bool
) -> None:
    state = "in force" if in_force else "replaced"
    line = Text.assemble((f"Ruling {ruling.number}, {state}:", "bold"), " ", _RULED[ruling.ruling])
    if ruling.ruling == "adjust":
        paid = (name + f" {each:+}" for name, each in zip(names, ruling.payments, strict=False))
        line += Text(" ") + Text(", ").join(paid)
    terminal.say(line + ".")
    if ruling.host_played:
        terminal.say(Text("The host who made it played in this hand.", "yellow"), indent=2)
    if ruling.reason:
        terminal.say(terminal.text(f'"{ruling.reason}"'), indent=2)


def _finding(receipts: ReceiptCheck, *, signed: bool) -> Text:
    if receipts.contradictions:
        # Anyone could have edited a record that the server did not sign.
        what = "the server contradicted itself" if signed else "the record contradicts them"
        return Text(f"Receipts: {what}", "bold red")
    if not receipts.checked:
        return Text(
            "Receipts: none is for this hand of this table, so they show nothing", "bold yellow"
        )
    return Text(f"Receipts: {receipts.checked} checked, and the record agrees", "bold green")
