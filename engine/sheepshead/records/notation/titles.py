"""Telling a title or an aside from a line that may bear on the rules or the score.

A line is asked about if it has a rule, a doubling or a result that the hand does not bear out,
figures that could be stakes or a score, a player with an unknown verb (`Di rapped`), or a statement
about the game (`Clubs are trump`). `Title:` lines and comments are never looked into.
"""

import re
from contextlib import suppress
from difflib import get_close_matches
from typing import Any

from msgspec.structs import asdict, replace

from sheepshead.errors import Located, Malformed, quoted
from sheepshead.options import read_rules
from sheepshead.records.limits import MAX_TITLE_LINES, MAX_TRIED_RULES
from sheepshead.records.notation import vocabulary as v
from sheepshead.records.notation.card_words import spelled_at
from sheepshead.records.notation.lines import Read, near_heading, sentences
from sheepshead.records.notation.readings import outcome
from sheepshead.records.notation.said import Said
from sheepshead.records.notation.seats import Seats
from sheepshead.records.notation.sheet import Line
from sheepshead.records.notation.title_words import (
    HARMLESS,
    IDLE_DEEDS,
    IRREGULAR,
    LAYS_DOWN_A_RULE,
    OF_THE_GAME,
    WEIGHTY,
)
from sheepshead.records.notation.words import Words
from sheepshead.records.record import Record, Remark
from sheepshead.records.referee import walk
from sheepshead.records.spelling import folded
from sheepshead.records.stated import check_remarks
from sheepshead.rules import PRESETS, Rules


def top_of(read: list[Read]) -> list[Read]:
    """The lines that could be a title: above any heading, cards or players."""
    top: list[Read] = []
    # `Misdeal` is only a title, above a hand in which somebody spoke.
    spoken = any(said.kind in ("move", "noted") for each in read for said in each.said)
    for each in read[:MAX_TITLE_LINES]:
        if each.line.heading or any(_has_cards(said) for said in each.said):
            break
        vague = any(_may_be_a_name(said, each.line) for said in each.said)
        vague |= spoken and any(said.kind == "misdeal" for said in each.said)
        top.append(each._replace(said=[]) if vague else each)
    return top


def doubt_of(line: Line, seats: Seats, known: "Known | None", *, ruled: bool) -> Located | None:
    """Why the line cannot be passed over. `ruled` is whether the text has a `Rules:` line."""
    if cause := near_heading(line):
        return Located(line.number, cause)
    try:
        reader = sentences(line, seats, line.text.replace("?", " ?"))
    except Malformed as error:
        return Located(line.number, error.detail)
    words, cards, start = reader.words, 0, 0
    every, keys = words.words, words.keys
    asks, unread = line.text.endswith("?"), list[str | None]()
    while start < len(every):
        # A clause may start at any word. None that matters is long.
        words.words, words.keys = every[start : start + 10], keys[start : start + 10]
        words.at, reader.said, reader.who = 0, [], ()
        cards += len(spelled_at(words)[0]) * (not words.sees(*v.ARTICLES))
        if words.take(*HARMLESS):
            start += words.at
            continue
        with suppress(Malformed):
            reader.clause()
        told = [said for said in reader.said if _matters(said, ruled=ruled)]
        if cards > 2 or (known and not all(map(known.holds, told))):
            break
        words.at, end = 0, words.at
        if not told and _weighs(words, line.text, known.record if known else None):
            break
        if not (told or asks) and _tells_of_a_deed(words, seats):
            break
        unread += [] if told else [words.keys[0]]
        start += max(end, 1) if told else 1
    else:
        states_a_rule = {*unread} & {*OF_THE_GAME} and {*unread} & {*LAYS_DOWN_A_RULE}
        if (asks or not states_a_rule) and not _has_figures(line.text):
            return None
    return Located(
        line.number,
        f"{quoted(line.text)} may bear on the rules or the score. If so, say it as in "
        "`Rules: double on the bump`, `Doublers: 1`, `Di cracks` or `Score: Ann -2, ...`. "
        "If not, start the line with `#` and a space.",
    )


class Known:
    """A record, and which further statements would leave its verdict as it is."""

    def __init__(self, record: Record) -> None:
        self.record, (_, self.end, self.fault) = record, walk(record)
        self._tried: dict[Rules, bool] = {}

    def holds(self, said: Said) -> bool:
        record, end = self.record, self.end
        seats = [who for who in said.who if isinstance(who, int)]
        match said.kind:
            case "rule":
                return self._rule(*said.value)
            case "doublers" if said.value is None:
                return record.doublers > 0 or end.no_pick == "doubler"
            case "doublers":
                return bool(said.value == record.doublers)
            case "misdeal":
                return end.misdealt
            case "dealer":
                return seats == [record.dealer]
            case "move" | "noted" if said.value["type"] == "go_alone":
                return end.partner is None and seats in ([], [end.picker])
            case "move" | "noted":
                deed = said.value["type"], said.value.get("card", "")
                done = {each.seat for each in record.actions if (each.type, each.card) == deed}
                shows = said.value.get("blitz") or said.value.get("cards")
                return bool(done) and done >= set(seats) and not shows
            case "none":
                return all(action.type != said.value for action in record.actions)
            case "remark":
                return self._remark(said)
            case "field":
                return bool(said.value == (("result", "partner"), end.partner))
        return said.kind in ("trick", "assumed", "unit", "leader", "columns")

    def _rule(self, name: str, value: Any) -> bool:
        own = self.record.rules
        try:
            rules = read_rules(
                asdict(own) | (PRESETS[value] if name == "preset" else {name: value})
            )
        except Malformed:
            return False
        untried = rules not in self._tried and len(self._tried) < MAX_TRIED_RULES
        if untried and rules != own and rules.players == own.players:
            self._tried[rules] = outcome(replace(self.record, rules=rules)) == outcome(self.record)
        return self._tried.get(rules, rules == own)

    def _remark(self, said: Said) -> bool:
        about, value, of, in_cents = said.value
        named = [f"seat {who}" if isinstance(who, int) else who for who in said.who]
        subjects = [of] if of == "hand" else named
        if not subjects or in_cents or about == "dashed" or {"all", "others", "dealer"} & {*named}:
            return False
        remarks = tuple(Remark(each, about, value) for each in subjects)
        return bool(self.fault) or check_remarks(remarks, self.end) is None


def _has_cards(said: Said) -> bool:
    if said.kind == "run":
        return len(said.value.plays) > 1 or said.value.after in ("leads", "plays", "colon")
    return said.kind in ("holds", "row", "section", "blitz")


def _may_be_a_name(said: Said, line: Line) -> bool:
    """`Tournament, round 2`, `The queen of clubs` and `Bob's 60` read well, but as titles too."""
    if said.kind == "rule":
        return said.value == ("preset", "tournament") and "rules" not in line.text.lower()
    return said.kind == "run" or (said.kind == "remark" and _is_a_number(said))


def _matters(said: Said, *, ruled: bool) -> bool:
    match said.kind:
        case "rule":
            # `Spring tournament` names the event, unless nothing else gives the rules.
            return not (ruled and said.value in (("preset", "tournament"), ("preset", "standard")))
        case "move" | "noted":
            return said.value["type"] in ("crack", "recrack", "go_alone", "call")
        case "remark":
            return bool(said.who) and said.value.of != "trick" and not _is_a_number(said)
    return said.kind == "doublers" or said.value == (("result", "partner"), None)


def _is_a_number(said: Said) -> bool:
    """As in `Ann's 50th, Bob 2`, with nothing to say that it is a score."""
    return bool(said.value.about in ("points_or_payment", "dashed") and not said.value.of)


def _tells_of_a_deed(words: Words, seats: Seats) -> bool:
    """`Di rapped`: a player, and what looks like a verb that the grammar does not know."""
    length = seats.length(words)
    verb = (words.keys[length : length + 1] or [""])[0] or ""
    looks_like_one = verb in IRREGULAR or bool(re.fullmatch("[a-z]{2,}(ed|s)", verb))
    return bool(length) and looks_like_one and verb not in IDLE_DEEDS


def _has_figures(text: str) -> bool:
    """Payments, a factor, the two sides' points, or stakes such as `5-10-15`, which is no date."""
    numbers = [int(each) for each in re.findall("[0-9]{1,4}", text)]
    threes = zip(numbers, numbers[1:], numbers[2:], strict=False)
    return (
        bool(re.search(r"(?<![\w.:])[-+][0-9]|(?<![^\s(])[x×*] ?[248]\b", folded(text)))
        or (len(numbers) == 2 and sum(numbers) == 120)
        or any(
            won and (more, most) in ((2 * won, 3 * won), (2 * won, 4 * won))
            for won, more, most in threes
        )
    )


def _weighs(words: Words, text: str, record: Record | None) -> bool:
    word = words.words[0].key.strip("?*\"'")
    topic = next((t for t, own in WEIGHTY.items() if word in own or words.sees(*own)), None)
    misspelt = word.startswith("d") and get_close_matches(word[:20], ["doubler"], cutoff=0.8)
    if misspelt or re.fullmatch("[x×][248]|[248][x×]", word):
        topic = "doubling"
    elif re.fullmatch(r"[+-]?\$[0-9.]+|[0-9]+¢", word):
        topic = "figure"
    if topic == "figure":
        return any(character.isdigit() for character in text)
    if topic == "rule":
        return bool(re.search("(?i)picker|partner|schneider|schwarz|trick|[0-9]", text))
    if record is None:
        return topic == "doubling"
    happened = {str(action.type) for action in record.actions}
    happened |= {"blitz" for action in record.actions if action.blitz}
    if record.doublers and word.startswith("doubler"):
        return False
    return topic is not None and topic not in happened
