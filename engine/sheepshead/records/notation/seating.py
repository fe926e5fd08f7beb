"""Who sat where: from the `Players:` line or, without one, from the order of the play."""

import re
from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Final

from sheepshead.cards import SUIT
from sheepshead.errors import Malformed
from sheepshead.hand.tricks import winning_card
from sheepshead.records.limits import MAX_NAME
from sheepshead.records.notation import vocabulary as v
from sheepshead.records.notation.card_words import spelled_at
from sheepshead.records.notation.format_words import RESERVED
from sheepshead.records.notation.lines import read_lines
from sheepshead.records.notation.said import Said
from sheepshead.records.notation.seats import Seats, read_players
from sheepshead.records.notation.sheet import Line, is_aside
from sheepshead.records.notation.words import Word, Words
from sheepshead.records.spelling import folded

ASK_FOR_PLAYERS: Final = "Name the players clockwise, as in `Players: Ann, Bob, Cy, Di, Ed`."

_MOST_NAMES: Final = 30
_OPENS: Final = re.compile(
    rf"(?i)[*\s]*(?:{'|'.join(sorted(v.PLAYERS, key=len, reverse=True))})\b"
    r"(?:\s*\([^()]{0,40}\)|\s(?:in order|clockwise|are|were|was|is)\b)*[*\s]*[-–—:=,;|]?[*\s]*"
)
_ENDS: Final = re.compile(r"(?<=\w\w)(?<![JSDM]r)(?<!St)\.\s")
_NOTE: Final = re.compile(r".*\((dealer|dealt|picker|partner|me)\)")
_I_AM: Final = re.compile(r"(?i)\bi(?: am|'m|\u2019m) (\w{1,40})\.?")


def _phrases(table: object) -> Iterator[str]:
    if isinstance(table, str):
        yield from table.split()
    elif isinstance(table, dict | tuple | frozenset):
        for each in (*table, *table.values()) if isinstance(table, dict) else table:
            yield from _phrases(each)


_NOT_NAMES: Final = frozenset(
    word for name, table in vars(v).items() if name.isupper() for word in _phrases(table)
) | {"card", "of", "only", "just", "we", "they", "you", "who"}


def listed_players(sheet: list[Line]) -> tuple[list[Word], list[Line]]:
    """The names that a line lists, and the sheet with what else that line says in its place."""
    headed = [line for line in sheet if line.heading == "players"]
    for line in headed or sheet:
        opens = None if line.heading else _OPENS.match(line.text)
        if not (line.heading == "players" or opens):
            continue
        at, below = sheet.index(line), 1
        text = line.text[opens.end() :] if opens else line.value
        if not text:  # a name on each line
            listed = _names_below(sheet[at + 1 : at + 8])
            text, below = ", ".join(listed), 1 + len(listed)
        text, rest = _first_sentence(text)
        text = re.sub(r"(?i)\s\(?(?:clockwise|in that order|in order)\)?$", "", text)
        try:
            names = read_players(Words(text if '"' in text else _with_commas(text)))
        except Malformed:
            if headed:
                raise
            continue
        keys = [key for name in names for key in name.key.split()]
        known = [key for key in keys if key in _NOT_NAMES and key not in v.ME]
        if headed or not (len(known) > 2 or RESERVED.intersection(known) or "at" in known):
            own = [Line(line.number, "", "players"), *[Line(line.number, rest)] * bool(rest)]
            return names, [*sheet[:at], *own, *sheet[at + below :]]
    return [], sheet


def _names_below(lines: list[Line]) -> list[str]:
    names = []
    for line in lines:
        name = re.sub(r"^[0-9][.)]?\s+", "", line.text).rstrip(",")
        words = re.sub(r"\(.*", "", folded(name)).split()
        if not 0 < len(words) < 3 or not all(w.isalpha() and w not in _NOT_NAMES for w in words):
            break
        names.append(name)
    return names


def _first_sentence(text: str) -> tuple[str, str]:
    """In `Ann, Bob and Cy. Cy dealt.`, the names end at the full stop."""
    first, *rest = _ENDS.split(text, 1) if '"' not in text else [text]
    tells = rest and {*v.ALL_VERBS, *v.DEALS, "dealer"} & set(re.findall(r"\w+", folded(rest[0])))
    return (first, rest[0]) if tells else (text, "")


def _with_commas(text: str) -> str:
    if "," in text or ";" in text:
        return text
    parted = re.sub(r"\t+|\s?[/|]\s?|\s(?:-|–|->|→|>)\s", ", ", text.strip("| "))
    if parted.count(",") > 1:
        return parted
    # Each word is a name, and keeps a note in brackets.
    return re.sub(r" ++(?!\()", ", ", text) if "(" in text and "#" not in text else text


def roles_noted(names: list[Word], line: int) -> Iterator[Said]:
    """`Ed (dealer)` on the `Players:` line."""
    for seat, name in enumerate(names):
        note = found[1] if (found := _NOTE.fullmatch(name.key)) else ""
        if note in ("dealer", "dealt"):
            yield Said("dealer", who=(seat,), line=line)
        elif note == "picker":
            yield Said("noted", {"type": "pick"}, (seat,), line)


def find_me(names: list[Word], sheet: list[Line]) -> tuple[int | None, list[Line], str]:
    """The seat of `I`, the sheet without `I am Bob`, and what was assumed."""
    firsts = [name.key.partition(" ")[0] for name in names]
    for seat, name in enumerate(names):
        if name.key in v.ME or name.key.endswith("(me)") or firsts[seat] in v.ME:
            return seat, sheet, ""
    for at, line in enumerate(sheet):
        found = None if line.heading else _I_AM.search(line.text)
        if found and folded(found[1]) in firsts:
            rest = line._replace(text=line.text.replace(found[0], ""))
            return firsts.index(folded(found[1])), [*sheet[:at], rest, *sheet[at + 1 :]], ""
    said = set(re.findall(r"\w+", folded(" ".join(line.text for line in sheet))))
    unnamed = [seat for seat, first in enumerate(firsts) if first not in said]
    if len(unnamed) == 1 and said & set(v.ME) and firsts[unnamed[0]].isalpha():
        [seat] = unnamed
        return seat, sheet, f'"I" is {names[seat].text}, the one player who is not named below.'
    return None, sheet, ""


def players_from_the_play(sheet: list[Line]) -> list[Word]:
    """Nobody, if the text names nobody. Raises `Malformed` if it does not settle their order."""
    found = _possible_names(sheet)
    me = next((seat for seat, word in enumerate(found) if word.key in v.ME), None)
    read = read_lines(sheet, Seats(found, len(found), me)) if found else []
    said = [each for line in read for each in line.said if each.kind != "remark"]
    if not any(each.kind in ("run", "row") for each in said) and len(said) < 3:
        return []
    rows = [
        each
        for each in said
        if each.kind == "holds" or (each.kind == "run" and len(each.value.plays) > 5)
    ]
    columns = [each.who for each in said if each.kind == "columns"]
    listed = list(columns[-1]) if columns else [who for each in rows for who in each.who]
    acting = [each for each in said if each.kind != "columns"]
    named = dict.fromkeys([*listed, *(w for each in acting for w in each.who)])
    seats = [who for who in named if isinstance(who, int)]
    if not seats:
        return []
    keys = [found[seat].key for seat in seats]
    misspelt = any(len(get_close_matches(key, keys, cutoff=0.8)) > 1 for key in keys)
    order = dict(enumerate(seats)) if listed == seats else _places(said, seats)
    # A line that was not read may have named the players, and a grid's columns are theirs.
    unread = [line for line in read if line.problem and not is_aside(line.line)]
    lists = any(len({*keys} & {*re.findall(r"\w+", folded(e.line.text))}) > 1 for e in unread[:5])
    tabs = any(each.kind == "run" and each.value.after == "tabs" for each in said)
    strangers = any("is not a player" in str(each.problem) for each in unread)
    disagree = columns and rows and listed != [who for each in rows for who in each.who]
    if misspelt or disagree or lists or tabs or strangers or not 3 <= len(order) <= 7:
        raise Malformed(f"The play does not show who sat where. {ASK_FOR_PLAYERS}", "names")
    unknown = (Word(f"Seat {place}", f"seat {place}", False, 0, 0) for place in order)
    return [
        word if seat < 0 else found[seat]
        for word, seat in zip(unknown, order.values(), strict=True)
    ]


def _possible_names(sheet: list[Line]) -> list[Word]:
    found: dict[str, Word] = {}
    for line in sheet:
        if line.heading not in ("", "dealer", "picker", "partner"):
            continue
        for text in re.findall(r"\b[^\W\d_]++\b", line.text.partition("# ")[0]):
            key = "me" if folded(text) in v.ME else folded(text)
            known = key in found or (key != "me" and key in _NOT_NAMES) or len(text) > MAX_NAME
            if len(found) < _MOST_NAMES and not known and not _is_a_card(text):
                found[key] = Word("Me" if key == "me" else text, key, False, 0, 0)
    return list(found.values())


def _is_a_card(text: str) -> bool:
    return len(text) < 4 and bool(spelled_at(Words(text))[0])


def _places(said: list[Said], seats: list[int]) -> dict[int, int]:
    """Who has each place from the dealer's left, or -1. Empty if the play leaves it open."""
    sizes = Counter(len(each.value.plays) for each in said if each.kind == "run")
    count = max(len(seats), *(size for size in sizes if size <= 5), 3)
    playing, pairs, passes = min(count, 5), set(), 0
    leader, trick = 0, list[str]()
    for each in said:
        kind = each.value["type"] if each.kind == "move" else each.kind
        who = [seat for seat in each.who if isinstance(seat, int)]
        if kind == "dealer":
            pairs.add((count - 1, who[0]))
        elif kind == "pass" or (kind == "pick" and passes):
            pairs |= set(enumerate(who, passes))
            passes += len(who)
        elif kind == "run":
            pairs |= {((leader + len(trick)) % playing, seat) for seat in who}
            for play in each.value.plays:
                trick += [play["card"]] * (play["card"] not in trick)
                if len(trick) == playing:
                    leader += trick.index(winning_card(trick, SUIT[trick[0]]))
                    trick = []
    places = dict(pairs)
    open_places = [place for place in range(count) if place not in places]
    left = [seat for seat in seats if seat not in places.values()]
    if len(left) == len(open_places) == 1:
        places[open_places[0]] = left.pop()
    if left or len(set(places.values())) != len(places) or len(dict(pairs)) != len(pairs):
        return {}
    return {place: places.get(place, -1) for place in range(count)}
