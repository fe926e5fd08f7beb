"""Reading each line of a text, whatever kind it is, for what it says."""

import re
from contextlib import suppress
from difflib import get_close_matches
from typing import Final, NamedTuple

from sheepshead.errors import Located, Malformed, quoted
from sheepshead.records.limits import MAX_PROBLEMS, MAX_TEXT_WORDS
from sheepshead.records.notation import vocabulary as v
from sheepshead.records.notation.format_words import HEADINGS, REPEATABLE
from sheepshead.records.notation.grids import Grid
from sheepshead.records.notation.headings import read_value
from sheepshead.records.notation.house_rules import read_option
from sheepshead.records.notation.said import Problems, Said
from sheepshead.records.notation.seats import Seats
from sheepshead.records.notation.sentences import Sentences
from sheepshead.records.notation.sheet import Line
from sheepshead.records.notation.words import Words
from sheepshead.records.spelling import folded

_IN_WORDS_TOO: Final = ("result", "picker", "partner", "points", "payments", "doublers", "dealt")
_WEIGHTY: Final = ("players", "dealer", "rules", "doublers", "blind", "payments")
_WHICH_MISDEAL: Final = (
    "Which hands are a misdeal? Write `misdeal no points or trump`, or "
    "`misdeal no ace face or trump`."
)
_RUN_TOGETHER: Final = re.compile(
    r"""(?<![^\s,;(])([^\W\d_]{1,40})([-+=.>]|['\u2019]s\b)(?=\S|(?<=s))"""
)
_STUCK: Final = re.compile(
    r"(?<=[\w♣♠♥♦])(\*|->|=>|→|=|\.{3}|…|-(?=\s))|(?<=\d\))(?=\w)|(?<=^\d\.)(?=\w)"
)
_JACK: Final = re.compile(r"(?i)\b(?:jack of diamonds|jack|jd|j♦)(?:\s(?:is\s)?partner|(?!\w))")
_NEXT_RULE: Final = re.compile(
    r"""(?ix) [;,] (?! \s*+ [0-9]++ \s*+ (?:[,;/]|$|[0-9])  # but for the commas of the stakes,
    | \s*+ (?:(?:and|or|no|both|any)\s++){0,2}  # of a misdeal and of a list of blitzes
      (?: faces? | trump | (?:black|red|three|3)[\s_](?:queens|jacks)(?!\s++blitz) )\b )"""
)
_LABELS: Final = frozenset(
    (*v.ALL_VERBS, *v.BLIND, *v.SCORE, *v.RULES, *v.WINNER, "dealer", "picker", "partner", "trick")
)


class Read(NamedTuple):
    line: Line
    said: list[Said]
    problem: Malformed | None = None


def read_lines(sheet: list[Line], seats: Seats) -> list[Read]:
    grid, found, spent, problems = Grid(), list[Read](), 0, 0
    for line in sheet:
        try:
            if not line.heading or line.heading in (*_IN_WORDS_TOO, "rules"):
                spent += len(Words(line.text).words)
            if spent > MAX_TEXT_WORDS:
                raise Malformed(f"A text has at most {MAX_TEXT_WORDS:,} words and marks.")
            # Above the bidding, `Jack of diamonds` is the game and not a card.
            game = _JACK.fullmatch(line.text.rstrip(".")) and not any(
                said.kind in ("move", "noted", "run") for each in found for said in each.said
            )
            said = _rules(line._replace(value=line.text), seats) if game else None
            found.append(Read(line, said or _read(line, seats, grid)))
        except Malformed as error:
            path = error.path or HEADINGS.get(line.heading, ())
            near = near_heading(line)
            causes = [near] if near else [each.detail for each in error.problems]
            located = [Located(line.number, cause, *path) for cause in causes]
            found.append(Read(line, [], Problems(located)))
            problems += 1
            if problems > MAX_PROBLEMS or spent > MAX_TEXT_WORDS:
                break
    return found


def sentences(line: Line, seats: Seats, text: str | None = None) -> Sentences:
    return Sentences(Words(_loosened(text or line.text, seats)), seats, line.number)


def near_heading(line: Line) -> str | None:
    """What to say of `Dealr: Ed`."""
    if line.heading or not (found := re.match(r"([^:]{1,40}):", line.text)):
        return None
    written = folded(found[1])
    for heading in get_close_matches(written, _WEIGHTY, n=1, cutoff=0.75):
        if written not in (*_LABELS, *v.DOUBLER, *v.DEALS):
            return f"{quoted(found[0])} is not a heading. Did you mean `{heading.capitalize()}:`?"
    return None


def _read(line: Line, seats: Seats, grid: Grid) -> list[Said]:
    heading = line.heading
    if heading == "rules":
        return _rules(line, seats)
    if heading in ("dealer", "blind"):
        return sentences(line, seats).read(headed=True)
    if heading in ("players", "times", "format"):
        return []
    if not heading:
        reader = sentences(line, seats)
        said = reader.said if grid.read(reader) else reader.read()
        if not said and reader.words.words and set(reader.words.keys) <= set(v.BETWEEN):
            reader.words.at = 0
            raise reader.words.lacks("a hand or an action")
        return said
    try:
        return _headed(line, seats)
    except Malformed as error:
        if error.path:
            raise
        if heading not in _IN_WORDS_TOO or (heading == "dealt" and line.value[:1].isdigit()):
            raise
        reader = sentences(line, seats)
        with suppress(Malformed):
            if grid.read(reader) or reader.read():
                return reader.said
        if heading == "result":
            return sentences(line, seats).read()
        raise error from None


def _headed(line: Line, seats: Seats) -> list[Said]:
    if not line.value and line.heading in REPEATABLE:
        return [Said("field", (HEADINGS[line.heading], None), line=line.number)]
    value = read_value(line.heading, line.value, seats)
    if line.heading == "doublers":
        return [Said("doublers", value, line=line.number)]
    path = HEADINGS[line.heading] or (line.heading,)
    return [Said("field", (path, value), line=line.number)]


def _rules(line: Line, seats: Seats) -> list[Said]:
    said = []
    for item in _NEXT_RULE.split(line.value.rstrip(" .")):
        if not item.strip(" =:,/_-"):
            continue
        try:
            said.append(Said("rule", read_option(item), line=line.number))
        except Malformed as error:
            try:
                found = sentences(line, seats, _JACK.sub("jd partner", item)).read()
            except Malformed:
                raise error.within(*["rules"] * (error.path[:1] != ("rules",))) from None
            if any(each.kind in ("run", "holds") for each in found):
                raise error from None
            if any(each.kind == "misdeal" for each in found):
                found = [each for each in found if each.kind != "misdeal"]
                if not found:
                    raise Malformed(_WHICH_MISDEAL, "rules") from None
            said += [_as_a_rule(each) for each in found]
    return said


def _as_a_rule(said: Said) -> Said:
    off = said.kind == "none" and said.value == "crack"
    return (
        said._replace(kind="rule", value=("crack", "off"))
        if off
        else said._replace(who=() if said.kind == "rule" else said.who)
    )


def _loosened(text: str, seats: Seats) -> str:
    """Words that were run together are parted: `Ann-KD`, `Bob+4`, `Ed's`, `**Dealer**`."""
    own = {key for name in seats.names for key in Words(name.text).keys}
    names = " ".join(name.text for name in seats.names)
    if '"' in text or not re.fullmatch(r"[\w\s()]*", names):
        return text  # the marks may be part of somebody's name

    def parted(found: re.Match[str]) -> str:
        word, mark = folded(found[1]), folded(found[2])
        rest = found.string[found.end() :]
        if word not in own and (word not in _LABELS or mark == "'s" or rest[:1].islower()):
            return found[0]
        if mark == ".":
            return f"{found[0]} "
        signs = mark in "+-" and re.match(r"[$.0-9]++(?![^\s,;.¢])", rest)
        return f"{found[1]} {mark}{'' if signs else ' '}"

    spaced = _STUCK.sub(lambda found: f" {found[0]} ", text.replace("**", ""))
    return _RUN_TOGETHER.sub(parted, spaced)
