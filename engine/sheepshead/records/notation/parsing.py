"""Reading the notation: first the players, then what each line says, and then the record."""

from contextlib import suppress
from typing import Final

from sheepshead.cards import spelled
from sheepshead.errors import Located, Malformed
from sheepshead.records.fields import check_format, rules_from
from sheepshead.records.limits import MAX_TEXT, MAX_TITLE_LINES
from sheepshead.records.notation.assembling import assemble
from sheepshead.records.notation.lines import Read, near_heading, read_lines
from sheepshead.records.notation.said import Draft, Problems
from sheepshead.records.notation.seating import (
    ASK_FOR_PLAYERS,
    find_me,
    listed_players,
    players_from_the_play,
    roles_noted,
)
from sheepshead.records.notation.seats import Seats, read_number
from sheepshead.records.notation.sheet import Line, is_aside, is_exact, on_line, sheet_of
from sheepshead.records.notation.titles import Known, doubt_of, top_of
from sheepshead.records.notation.words import Word, Words
from sheepshead.records.record import Record

_NOT_A_RECORD: Final = (
    "This is not a record. One is a JSON object, or a text that starts with lines such as "
    "`Players: Ann, Bob, Cy, Di, Ed` and `Dealer: Ed`."
)


def read_notation(lines: list[str]) -> Record:
    """Raises `Malformed` with every problem, each with its line and its cause."""
    problems: list[Malformed] = []
    sheet = sheet_of(lines, problems)
    draft, sheet = _table(sheet, problems)
    read = read_lines(sheet, draft.seats)
    if not any(each.line.heading for each in read) and sum(len(e.said) for e in read) < 3:
        near = [Located(line.number, cause) for line in sheet if (cause := near_heading(line))]
        raise Problems(near) if near else Malformed(_NOT_A_RECORD)
    top = top_of(read)
    read[: len(top)] = top
    if any(each.said for each in top):
        # `Bob wins` is a title above a hand that he wins, since it adds nothing.
        with suppress(Malformed):
            known = Known(_record(draft, read, top))
            told = [said for each in top for said in each.said]
            if not known.record.assumed and all(map(known.holds, told)):
                return known.record
    acted = next((at for at, e in enumerate(top) if any(s.kind == "move" for s in e.said)), None)
    return _record(draft, read, [each for each in top[:acted] if not each.said])


def _table(sheet: list[Line], problems: list[Malformed]) -> tuple[Draft, list[Line]]:
    """The players. Nothing else can be read without them, or in a later format."""
    fatal: list[Malformed] = []
    for line in (line for line in sheet if line.heading == "format"):
        with on_line(fatal, line.number, "format"):
            check_format(read_number(words := Words(line.value)))
            words.finish()
    names, exact = list[Word](), is_exact(sheet)
    number = next((line.number for line in sheet if line.heading == "players"), 0)
    with on_line(fatal, number, "names"):
        names, sheet = listed_players(sheet)
    if fatal:
        raise Problems(problems + fatal)
    by_number = any("seat" in line.value.lower() for line in sheet if line.heading == "dealer")
    guessed = not (names or exact or by_number) and (names := players_from_the_play(sheet))
    me, sheet, assumed = find_me(names, sheet)
    seats = Seats(names, len(names) or _unnamed_players(sheet), None if exact else me)
    draft = Draft(seats, (), exact, {"names": [name.text for name in names] or None})
    draft.problems = problems
    if assumed and any(each.problem for each in read_lines(sheet, Seats(names, len(names)))[1:]):
        draft.assume(assumed)
        question = "Who is 'I'? Mark yourself on the `Players:` line, as in `Bob (me)`."
        draft.doubt(number, question, "not_your_turn", "card_not_held", "wrong_result")
    if guessed:
        draft.assume(f"The players, clockwise, are {', '.join(name.text for name in names)}.")
        codes = ("not_your_turn", "card_not_held", "cannot_crack", "cannot_recrack")
        draft.doubt(0, ASK_FOR_PLAYERS, *codes)
        draft.seated = False
    return draft, sheet


def _unnamed_players(sheet: list[Line]) -> int:
    read = read_lines([line for line in sheet if line.heading == "rules"], Seats([], 5))
    with suppress(Malformed):
        return rules_from(dict(s.value for e in read for s in e.said if s.kind == "rule")).players
    return 5


def _record(base: Draft, read: list[Read], title: list[Read]) -> Record:
    asides = [each for each in read if each.problem and is_aside(each.line) and each not in title]
    del asides[MAX_TITLE_LINES:]
    body = [each for each in read if each not in title and each not in asides]
    said = [found for each in body for found in each.said]
    players = next((each.line.number for each in read if each.line.heading == "players"), 0)
    said += roles_noted(list(base.seats.names), players)
    draft = base.copy()
    draft.problems += [each.problem for each in body if each.problem]
    # The dealer may be named on a line that could not be read.
    dealt = any(each.problem and "deal" in each.line.text.lower() for each in body)
    if not dealt and all(each.kind != "dealer" for each in said):
        draft.problems.append(Malformed("Say who dealt, on a line such as `Dealer: Ed`.", "dealer"))
    if not any(each.line.heading == "title" for each in read):
        text = " ".join(" ".join(each.line.text for each in title).split())
        draft.fields["title"] = text[:MAX_TEXT] or None
    if asides:
        lines = spelled(str(each.line.number) for each in asides)
        draft.assume(f"Nothing on line {lines} bears on the hand.")
    record, problems = None, []
    try:
        record = assemble(draft, said, [each.line for each in read if each.line.heading == "times"])
    except Malformed as error:
        problems.append(error)
    ruled = any(each.line.heading == "rules" for each in read)
    known = Known(record) if record and (title or asides) else None
    for each in title + asides:
        if doubt := doubt_of(each.line, base.seats, known, ruled=ruled):
            problems.append(doubt)
    if problems or record is None:
        raise Problems(problems)
    return record
