"""Telling a title or an aside from a line that may bear on the rules or the score."""

import re
from contextlib import suppress
from difflib import get_close_matches

from msgspec.structs import asdict, replace

from sheepshead.errors import Located, Malformed, quoted
from sheepshead.options import read_rules
from sheepshead.records.limits import MAX_TITLE_LINES
from sheepshead.records.notation import vocabulary as v
from sheepshead.records.notation.card_words import spelled_at
from sheepshead.records.notation.lines import Read, near_heading, sentences
from sheepshead.records.notation.readings import outcome
from sheepshead.records.notation.said import Said
from sheepshead.records.notation.seats import Seats
from sheepshead.records.notation.sheet import Line
from sheepshead.records.record import Record, Remark
from sheepshead.records.referee import walk
from sheepshead.records.stated import check_remarks
from sheepshead.rules import PRESETS


def top_of(read: list[Read]) -> list[Read]:
    """The lines that could be a title: above any heading, cards or players."""
    top: list[Read] = []
    for each in read[:MAX_TITLE_LINES]:
        if each.line.heading or any(_has_cards(said) for said in each.said):
            break
        top.append(each)
    return top


def doubt_of(line: Line, seats: Seats, record: Record | None, *, ruled: bool) -> Located | None:
    """Why the line cannot be passed over. `ruled` is whether the text has a `Rules:` line."""
    if cause := near_heading(line):
        return Located(line.number, cause)
    try:
        reader = sentences(line, seats)
    except Malformed:
        return None
    words, cards, start = reader.words, 0, 0
    while words.next:
        start, reader.said, reader.who = words.at, [], ()
        cards += len(words.next.cards or spelled_at(words)[0][: words.next.key in v.RANKS])
        if words.take(*v.HARMLESS):
            continue
        with suppress(Malformed):
            reader.clause()
        told = [said for said in reader.said if _matters(said, ruled=ruled)]
        if record and not all(holds(said, record) for said in told):
            break
        words.at = max(words.at, start + 1) if told else start + 1
        if cards > 2 or (not told and _weighs(words.words[start].key, line.text, record)):
            break
    else:
        return None
    return Located(
        line.number,
        f"{quoted(line.text)} may bear on the rules or the score. If so, say it as in "
        "`Rules: double on the bump`, `Doublers: 1`, `Di cracks` or `Score: Ann -2, ...`. "
        "If not, start the line with `#` and a space.",
    )


def holds(said: Said, record: Record) -> bool:
    """Whether the record gets the same verdict with this as without it."""
    seats = [who for who in said.who if isinstance(who, int)]
    match said.kind:
        case "rule":
            name, value = said.value
            changes = PRESETS[value] if name == "preset" else {name: value}
            try:
                rules = read_rules(asdict(record.rules) | changes)
            except Malformed:
                return False
            same_table = rules.players == record.rules.players
            return same_table and outcome(replace(record, rules=rules)) == outcome(record)
        case "doublers":
            thrown_in = record.rules.no_pick == "doubler" and walk(record).end.no_pick is not None
            unsaid = said.value is None and (record.doublers > 0 or thrown_in)
            return unsaid or said.value == record.doublers
        case "dealer":
            return seats == [record.dealer]
        case "move" | "noted":
            card = said.value.get("card", "")
            done = {
                a.seat for a in record.actions if (a.type, a.card) == (said.value["type"], card)
            }
            return bool(done) and done >= set(seats) and not said.value.get("blitz")
        case "none":
            return all(action.type != said.value for action in record.actions)
        case "remark":
            named = [f"seat {who}" if isinstance(who, int) else who for who in said.who]
            about, value, of, _ = said.value
            ofs = [of] if of == "hand" else named
            known = ofs and not {"all", "others", "dealer"} & {*ofs}
            remarks = tuple(Remark(each, about, value) for each in ofs)
            return bool(known) and about != "dashed" and _are_true(remarks, record)
        case "field":
            return bool(said.value == (("result", "partner"), walk(record).end.partner))
    return said.kind in ("trick", "assumed", "unit", "leader", "columns")


def _are_true(remarks: tuple[Remark, ...], record: Record) -> bool:
    _, end, fault = walk(record)
    return bool(fault) or check_remarks(remarks, end) is None


def _has_cards(said: Said) -> bool:
    if said.kind == "run":
        return len(said.value.plays) > 1 or bool(said.who)
    return said.kind in ("holds", "row", "section", "blitz")


def _matters(said: Said, *, ruled: bool) -> bool:
    match said.kind:
        case "rule":
            # `Spring tournament` names the event, unless nothing else gives the rules.
            return not (ruled and said.value in (("preset", "tournament"), ("preset", "standard")))
        case "move" | "noted":
            return said.value["type"] in ("crack", "recrack", "go_alone")
        case "remark":
            return bool(said.who) and said.value.of != "trick" and not _is_a_number(said)
    return said.kind == "doublers"


def _is_a_number(said: Said) -> bool:
    """As in `Ann's 50th, Bob 2`, with nothing to say that it is a score."""
    return bool(said.value.about in ("points_or_payment", "dashed") and not said.value.of)


def _weighs(word: str, text: str, record: Record | None) -> bool:
    word = word.strip("?*\"'")
    topic = next((topic for topic, words in v.WEIGHTY.items() if word in words), None)
    if re.fullmatch("[x×][248]|[248][x×]", word) or get_close_matches(
        word[:20], ["doubler"], 1, 0.8
    ):
        topic = "doubling"
    elif re.fullmatch(r"[+-]?\$[0-9.]+|[0-9]+¢", word):
        topic = "figure"
    if topic == "figure":
        return any(character.isdigit() for character in text)
    if topic == "rule":
        return bool(re.search("(?i)picker|partner", text))
    if record is None:
        return topic == "doubling"
    happened = {str(action.type) for action in record.actions}
    happened |= {"blitz" for action in record.actions if action.blitz}
    if record.doublers and word.startswith("doubler"):
        return False
    return topic is not None and topic not in happened
