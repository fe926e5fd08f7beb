"""Drawing a record in the terminal: the deal, the bidding and the tricks."""

from collections.abc import Iterator
from itertools import groupby

from rich.table import Table
from rich.text import Text

from sheepshead.cards import in_order, points_of
from sheepshead.hand.state import Hand, Played
from sheepshead.records.notation.house_rules import write_house_rules
from sheepshead.records.notation.vocabulary import ROUND, VERBS
from sheepshead.records.record import Record, RecordedAction
from sheepshead.records.referee import Walk
from sheepshead_cli.terminal import Terminal


def draw_hand(terminal: Terminal, record: Record, walked: Walk) -> None:
    """The hand as far as it is legal, and the card that is not."""
    names = terminal.names(record.names, record.rules.players)
    if record.title:
        terminal.say(terminal.text(record.title, "bold"))
    rules = write_house_rules(record.rules)
    doublers = f"; doublers: {record.doublers}" if record.doublers else ""
    terminal.say(Text(f"Rules: {rules}{doublers}", "dim"))
    terminal.say()
    terminal.say(_deal(terminal, record, walked.end, names), indent=2)
    if bidding := list(_bidding(terminal, record.actions[: len(walked.before)], names)):
        terminal.say()
        terminal.say(Text("\n").join(bidding), indent=2)
    wrong = record.actions[len(walked.before)] if walked.fault else None
    if wrong and not (wrong.type == "play" and wrong.seat == walked.end.turn):
        wrong = None
    claim = next((a for a in record.actions[: len(walked.before)] if a.type == "claim"), None)
    # The tricks after a claim were never played.
    end = walked.before[record.actions.index(claim)] if claim else walked.end
    if end.tricks or end.trick or (wrong and end.phase == "play"):
        terminal.say()
        terminal.say(_tricks(terminal, end, names, wrong), indent=2)
        key = "> led   * took the trick" + "   (  ) under" * bool(end.under)
        terminal.say(Text(key + "   ! not allowed" * bool(wrong), "dim"), indent=2)
    if claim:
        terminal.say()
        terminal.say(names[claim.seat] + " takes the rest.", indent=2)


def _deal(terminal: Terminal, record: Record, end: Hand, names: list[Text]) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(overflow="fold")
    for seat, cards in enumerate(record.hands):
        roles = {"dealer": record.dealer, "picker": end.picker, "partner": end.partner}
        notes = [role for role, holder in roles.items() if holder == seat]
        if record.blind_assumed and seat == end.picker:
            cards, notes = cards + record.blind, [*notes, "with the blind"]
        held = terminal.cards(in_order(cards)) if cards else Text("sits out", "dim")
        table.add_row(names[seat], held, Text(", ".join(notes), "dim"))
    blind = Text("not noted", "dim") if record.blind_assumed else terminal.cards(record.blind)
    table.add_row(Text("Blind", "dim"), blind)
    if end.bury:
        worth = Text(f"{points_of(end.bury)} points", "dim")
        table.add_row(Text("Bury", "dim"), terminal.cards(end.bury), worth)
    return table


def _bidding(
    terminal: Terminal, actions: tuple[RecordedAction, ...], names: list[Text]
) -> Iterator[Text]:
    def told(written: RecordedAction) -> Text:
        kind = written.type
        deed = str(written.action).replace(kind.replace("_", " "), VERBS[kind][0], 1)
        note = " (by the clock)" * (written.by == "clock")
        return names[written.seat] + terminal.sentence(f" {deed}{note}.")

    for kind, group in groupby(actions, lambda written: ROUND[written.type]):
        if kind not in ("play", "claim"):
            yield Text(" ").join(map(told, group))


def _tricks(
    terminal: Terminal, end: Hand, names: list[Text], wrong: RecordedAction | None
) -> Table:
    table = Table(box=None, pad_edge=False, header_style="bold")
    table.add_column("", style="dim", justify="right")
    for seat in end.order:
        table.add_column(Text(" ") + names[seat], overflow="fold", min_width=5)
    table.add_column("Points", justify="right")
    table.add_column("Taken by", overflow="fold")

    def cells(plays: tuple[Played, ...], winner: int | None) -> dict[int, Text]:
        drawn = {}
        for play in plays:
            won = play.seat == winner
            face = terminal.card(play.card, "bold" * won)
            if play.card == end.under:
                face = Text.assemble("(", face, ")")
            drawn[play.seat] = Text.assemble(">" if play is plays[0] else " ", face, "*" * won)
        return drawn

    for number, trick in enumerate(end.tricks, 1):
        row = cells(trick.cards, trick.winner)
        table.add_row(str(number), *map(row.get, end.order), str(trick.points), names[trick.winner])
    row = cells(end.trick, None)
    if wrong:
        face = terminal.card(wrong.card, "bold reverse")
        row[wrong.seat] = Text.assemble(" " if row else ">", face, "!")
    if row:
        table.add_row(str(len(end.tricks) + 1), *map(row.get, end.order))
    return table
