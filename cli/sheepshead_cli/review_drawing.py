"""Drawing a review in the terminal: how the hand swung, and the decisions that mattered."""

from itertools import groupby
from typing import Final

from rich.table import Table
from rich.text import Text

from sheepshead.analysis.review import Decision, Review, Swing, units
from sheepshead.hand.payment import WINNING_POINTS
from sheepshead.records.record import Record
from sheepshead_cli.terminal import Terminal

_ROWS: Final = 8
_POINTS_A_ROW: Final = 15
_EIGHTHS: Final = " ▁▂▃▄▅▆▇█"
_ASCII_EIGHTHS: Final = " ...::::#"


def draw_review(terminal: Terminal, record: Record, review: Review) -> None:
    names = terminal.names(record.names, record.rules.players)
    turn = review.turning_point
    if solved := [swing for swing in review.swings if swing.picking_points is not None]:
        _heading(terminal, "The picking side's points with all cards open, after each card")
        for line in _chart(terminal, solved, turn.step if turn else None):
            terminal.say(line)
    if notable := [each for each in review.decisions if each.mistake or each.cost]:
        _heading(terminal, "Decisions worth a second look")
        terminal.say(_decisions(terminal, notable, names), indent=2)
        if not all(each.exact for each in notable if each.cost):
            terminal.say(Text("~ an estimate", "dim"), indent=2)
    if turn:
        _heading(terminal, "Turning point")
        terminal.say(terminal.sentence(turn.detail, names), indent=2)
    _heading(terminal, "In short")
    for sentence in review.summary:
        terminal.say(terminal.sentence(sentence, names), indent=2)


def _heading(terminal: Terminal, words: str) -> None:
    terminal.say()
    terminal.say(Text(words, "bold"))


def _chart(terminal: Terminal, swings: list[Swing], turning_step: int | None) -> list[Text]:
    """A bar for each card, grouped by trick. Green is winning."""
    blocks = _EIGHTHS if terminal.text(_EIGHTHS).plain == _EIGHTHS else _ASCII_EIGHTHS
    tricks = [list(group) for _, group in groupby(swings, lambda swing: swing.trick)]
    lines = []
    for row in reversed(range(_ROWS)):
        floor = row * _POINTS_A_ROW
        line = Text(f"  {floor + _POINTS_A_ROW:3} |" if row % 2 else "      |", "dim")
        line = Text() + line
        for trick in tricks:
            for points in [swing.picking_points or 0 for swing in trick]:
                eighths = -(-8 * (points - floor) // _POINTS_A_ROW)  # 61 must show above 60
                colour = "green" if points >= WINNING_POINTS else "red"
                line.append(blocks[max(0, min(eighths, 8))], colour)
            line.append(" ")
        if floor + 1 == WINNING_POINTS:
            line.append("wins from this row up", "dim")
        line.rstrip()
        lines.append(line)
    axis = " ".join(str(trick[0].trick or "").ljust(len(trick)) for trick in tricks)
    lines.append(Text(f"  trick{axis}".rstrip(), "dim"))
    marks = " ".join("".join(" ^"[s.step == turning_step] for s in trick) for trick in tricks)
    if marks.strip():
        lines.append(Text(f"       {marks.rstrip()} turning point", "bold"))
    return lines


def _decisions(terminal: Terminal, decisions: list[Decision], names: list[Text]) -> Table:
    table = Table(box=None, pad_edge=False, header_style="bold")
    table.add_column("Trick", justify="right", style="dim")
    table.add_column("Who", overflow="fold")
    table.add_column("Choice", overflow="fold", max_width=16)
    table.add_column("Units, cards open", justify="right", no_wrap=True)
    table.add_column("Given what the player knew", overflow="fold")
    for each in decisions:
        table.add_row(
            str(each.trick or ""),
            names[each.seat],
            terminal.sentence(str(each.action).removeprefix("play ")),
            f"{'' if each.exact else '~ '}-{each.cost:g}" if each.cost else "0",
            _judgement(terminal, each, names),
        )
    return table


def _judgement(terminal: Terminal, decision: Decision, names: list[Text]) -> Text:
    if not decision.mistake:
        hindsight = f"No clear fault. Hindsight says {decision.best_in_hindsight or 'keep quiet'}."
        return terminal.sentence(hindsight)
    verdict = Text("Mauering" if decision.mauer else "Mistake", "bold red")
    better = f" Better: {decision.better}." if decision.better else ""
    advice = f", worth {units(decision.expected_cost)} on average.{better} {decision.why}"
    return Text() + verdict + terminal.sentence(advice, names)
