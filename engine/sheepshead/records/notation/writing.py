"""Writing a record in the notation."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from textwrap import wrap

from msgspec import UNSET

from sheepshead.deal import speaking_order
from sheepshead.errors import Malformed
from sheepshead.records.notation.evidence import write_evidence
from sheepshead.records.notation.format_words import ACTORS, HEADINGS
from sheepshead.records.notation.house_rules import write_house_rules
from sheepshead.records.notation.parsing import read_notation
from sheepshead.records.notation.seats import labels, written_names
from sheepshead.records.notation.times import write_times, written_time
from sheepshead.records.notation.vocabulary import ROUND, VERBS
from sheepshead.records.notation.words import in_quotes, written_text
from sheepshead.records.record import Record, RecordedAction, StatedResult, in_lowest_format
from sheepshead.rules import Rules


def write_notation(record: Record) -> str:
    """The record as text, which `read_record` reads back equal."""
    record = in_lowest_format(record)
    text = _written(record, marked=record.format > 1)
    if record.format > 1 or record.proof or any(action.at for action in record.actions):
        return text
    # With nothing to show that a program wrote it, what the record lacks might be filled in.
    with suppress(Malformed):
        if read_notation(text.split("\n")) == record:
            return text
    return _written(record, marked=True)


def _written(record: Record, *, marked: bool) -> str:
    called = labels(record.names, record.rules.players)
    usual = _usual_actors(record.actions)
    parts = (
        _table(record, called),
        _deal(record, called),
        _actions(record, called, usual),
        _result(record.result, called) if record.result is not None else (),
        _remarks(record),
        _source(record, called, usual, marked=marked),
    )
    paragraphs = ("".join(line.rstrip() + "\n" for line in part) for part in parts)
    return "\n".join(filter(None, paragraphs))


def _table(record: Record, called: list[str]) -> Iterator[str]:
    if record.title is not None:
        yield f"Title: {written_text(record.title)}"
    if record.names is not None:
        yield f"Players: {', '.join(written_names(record.names))}"
    yield f"Dealer: {called[record.dealer]}"
    if record.rules != Rules():
        yield f"Rules: {write_house_rules(record.rules)}"
    if record.doublers:
        yield f"Doublers: {record.doublers}"


def _deal(record: Record, called: list[str]) -> Iterator[str]:
    for name, cards in zip(called, record.hands, strict=True):
        yield f"{name}: {' '.join(cards)}" if cards else f"{name} sits out"
    yield f"Blind: {' '.join(record.blind)}{' (assumed)' if record.blind_assumed else ''}"


def _actions(record: Record, called: list[str], usual: dict[int, str]) -> Iterator[str]:
    order = speaking_order(record.rules.players, record.dealer)

    def notes(action: RecordedAction) -> str:
        by = None if action.by == usual.get(action.seat) else action.by
        marks = ", ".join(filter(None, (by, "coached" if action.coached else None)))
        return marks and f" ({marks})"

    def clause(action: RecordedAction) -> str:
        return f"{called[action.seat]} {_deed(action)}{notes(action)}"

    for kind, group in groupby(record.actions, lambda action: ROUND[action.type]):
        run = list(group)
        for start in range(0, len(run), len(order)):
            line = run[start : start + len(order)]
            if kind == "play" and _clockwise([play.seat for play in line], order):
                cards = " ".join(play.card + notes(play) for play in line)
                yield f"{called[line[0].seat]} leads {cards}"
            else:
                yield ", ".join(map(clause, line))


def _deed(action: RecordedAction) -> str:
    words = [VERBS[action.type][0], action.no_pick, action.card, *action.cards]
    words += ["with", action.under, "under"] if action.under else []
    words += ["showing", *action.blitz] if action.blitz else []
    return " ".join(filter(None, words))


def _clockwise(seats: list[int], order: tuple[int, ...]) -> bool:
    return seats[0] in order and seats == list((order * 2)[order.index(seats[0]) :][: len(seats)])


def _usual_actors(actions: Sequence[RecordedAction]) -> dict[int, str]:
    """Who mostly acted for each seat, so that only the exceptions need a note."""
    usual = {}
    for seat in sorted({action.seat for action in actions}):
        counts = Counter(action.by for action in actions if action.seat == seat)
        if None not in counts:
            usual[seat] = "bot" if counts["bot"] > counts["person"] else "person"
    return usual


def _result(result: StatedResult, called: list[str]) -> Iterator[str]:
    if result == StatedResult():
        yield "Result:"
    for heading, path in HEADINGS.items():
        value = getattr(result, path[1]) if path[:1] == ("result",) else UNSET
        if value is UNSET:
            continue
        match heading:
            case _ if value is None:
                texts = ["none"]
            case "why":
                texts = [written_text(sentence) for sentence in value] or [""]
            case "picker" | "partner":
                texts = [called[value]]
            case "trick winners":
                texts = [", ".join(called[seat] for seat in value)]
            case "points" | "payments":
                texts = [_by_seat(value, called, signed=heading == "payments")]
            case _:
                texts = [str(value)]
        yield from (f"{heading.capitalize()}: {text}" for text in texts)


def _by_seat(numbers: Sequence[int], called: list[str], *, signed: bool) -> str:
    written = [f"{number:+}" if signed and number else str(number) for number in numbers]
    if len(numbers) != len(called):
        return " ".join(written)
    return ", ".join(map(" ".join, zip(called, written, strict=True)))


def _remarks(record: Record) -> Iterator[str]:
    yield from (f"Remark: {each.of}, {each.about} {each.value}" for each in record.remarks or ())
    yield from (f"Assumed: {written_text(sentence)}" for sentence in record.assumed or ())


def _source(
    record: Record, called: list[str], usual: dict[int, str], *, marked: bool
) -> Iterator[str]:
    """What a server adds. It comes last, so that it is easy to leave out of a message."""
    if marked:
        yield f"Format: {record.format}"
    if record.table_id is not None:
        yield f"Table: {written_text(record.table_id)}"
    if record.number is not None:
        yield f"Number: {record.number}"
    for heading, actor in ACTORS.items():
        if names := [called[seat] for seat in usual if usual[seat] == actor]:
            yield f"{heading.capitalize()}: {', '.join(names)}"
    for heading, at in (("Dealt", record.dealt_at), ("Ended", record.ended_at)):
        if at:
            yield f"{heading}: {written_time(at)}"
    if any(times := [action.at for action in record.actions]):
        gaps = " ".join(write_times(times, record.dealt_at))
        yield from (f"Times: {line}" for line in wrap(gaps, 72, break_on_hyphens=False))
    if proof := record.proof:
        yield f"Commitment: {proof.commitment}"
        yield f"Link: {proof.link}"
        yield f"Seed: {proof.seed}"
        for part in proof.entropy:
            yield f"Entropy: {called[part.seat]} {in_quotes(part.text)}"
    yield from write_evidence(record)
