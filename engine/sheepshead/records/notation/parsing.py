"""Reading the notation: its lines become the fields of a JSON record."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from sheepshead.cards import Cards
from sheepshead.deal import speaking_order
from sheepshead.errors import Malformed
from sheepshead.records.fields import check_format, record_from, rules_from
from sheepshead.records.limits import MAX_ACTIONS, MAX_TEXT, MAX_TITLE_LINES
from sheepshead.records.notation.deducing import deduce
from sheepshead.records.notation.headings import read_seats, read_value
from sheepshead.records.notation.house_rules import read_house_rules
from sheepshead.records.notation.moves import Move, not_a_card, read_moves, read_run
from sheepshead.records.notation.seats import Seats, read_number, read_players
from sheepshead.records.notation.sheet import Line, Located, Sheet, on_line, sort_lines
from sheepshead.records.notation.slips import refuse_a_near_heading, refuse_stray_rules
from sheepshead.records.notation.times import read_times
from sheepshead.records.notation.vocabulary import (
    ACTORS,
    ALL_VERBS,
    HEADINGS,
    HOLDS,
    REPEATABLE,
    SITS_OUT,
)
from sheepshead.records.notation.words import Words
from sheepshead.records.record import Record
from sheepshead.rules import PRESETS, Rules

T = TypeVar("T")

_READ_APART = ("format", "players", "rules", "dealer", "blind", "times", *ACTORS)


def read_notation(lines: list[str]) -> Record:
    """Raises `Malformed` with the line and the cause."""
    sheet = sort_lines(lines)
    if "dealer" not in sheet.headed:
        for line in sheet.top + sheet.body:
            refuse_a_near_heading(line)
    if not sheet.headed:
        raise Malformed(
            "This is not a record. One is a JSON object, or a text that starts with lines such as "
            "`Players: Ann, Bob, Cy, Di, Ed` and `Dealer: Ed`."
        )
    return _Reader(sheet).record()


class _Reader:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.given: dict[str, Any] = {}
        self.line_of: dict[tuple[str | int, ...], int] = {}
        self.stated: dict[int | None, Cards] = {}
        self.moves: list[Move] = []

        self._read("format", lambda words: check_format(read_number(words)))
        names = self._read("players", read_players) or []
        self.rules = self._rules(len(names))
        self.seats = Seats(names, self.rules.players)
        dealer = self._read("dealer", self.seats.take)
        if dealer is None:
            raise Malformed("Say who dealt, on a line such as `Dealer: Ed`.", "dealer")
        self.order = speaking_order(self.rules.players, dealer)
        self.given |= {"names": [name.text for name in names] or None, "dealer": dealer}

    def record(self) -> Record:
        for line in self._below_the_title():
            with on_line(line.number):
                self._body(line)
        self._read("blind", self._blind)
        for heading in self.sheet.headed:
            if heading not in _READ_APART:
                self._field(heading)
        self._actors()
        self._times()
        try:
            hands, blind, assumed = deduce(
                self.rules, self.order, self.seats, self.stated, self.moves
            )
            self.given |= {"hands": hands, "blind": blind, "actions": self.moves}
            return record_from({"blind_assumed": assumed} | self.given)
        except Malformed as error:
            raise self._located(error) from None

    def _read(self, heading: str, read: Callable[[Words], T]) -> T | None:
        for number, text in self.sheet.headed.get(heading, ()):
            self.line_of[HEADINGS[heading]] = number
            with on_line(number, *HEADINGS[heading]):
                words = Words(text)
                value = read(words)
                words.finish()
                return value
        return None

    def _rules(self, named: int) -> Rules:
        [(number, text)] = self.sheet.headed.get("rules", [Line(0, "")])
        with on_line(number):
            given = self.given["rules"] = read_house_rules(text)
            if named and "players" not in PRESETS.get(str(given.get("preset")), {}):
                given.setdefault("players", named)
            try:
                rules = rules_from(given)
            except Malformed as error:
                raise error.within("rules") from None
            if named not in (0, rules.players):
                detail = f"These rules are for {rules.players} players, but {named} are named."
                raise Malformed(detail, "names")
            return rules

    def _below_the_title(self) -> list[Line]:
        """Take the title from the top, and give the lines that hold hands and actions."""
        top = list(self.sheet.top)
        title: list[str] = []
        while top and len(title) < MAX_TITLE_LINES and not self._starts_the_body(top[0].text):
            line = top.pop(0)
            refuse_a_near_heading(line)
            if "rules" not in self.sheet.headed:
                refuse_stray_rules(line)
            title.append(line.text)
        self.given["title"] = " ".join(" ".join(title).split())[:MAX_TEXT] or None
        return top + self.sheet.body

    def _starts_the_body(self, text: str) -> bool:
        with suppress(Malformed):
            words = Words(text)
            self.seats.take(words)
            if words.take(":", *HOLDS, *ALL_VERBS):
                return words.next is None or bool(words.sees(",") or words.next.cards)
        return False

    def _body(self, line: Line) -> None:
        words = Words(line.text)
        if not self.seats.sees(words):
            refuse_a_near_heading(line)
            words = Words(re.sub(r"(?i)^(?:trick\s*)?#?[0-9]{1,2}\s*[.):]?\s", "", line.text))
        if self.seats.sees(words) and self._hand(words, line.number):
            return
        words.at = 0
        if words.next and not words.more():
            raise words.lacks("a hand or an action")
        for move in read_moves(words, self.seats, self.order):
            if len(self.moves) == MAX_ACTIONS:
                raise Malformed(f"A record has at most {MAX_ACTIONS} actions.", "actions")
            self.line_of["actions", len(self.moves)] = line.number
            self.moves.append(move)

    def _hand(self, words: Words, number: int) -> bool:
        """Read the line if it gives a hand. Below the first action, `Ann: KH AH` is a trick."""
        seat = self.seats.take(words)
        colon = words.take(":")
        dealt = colon and not self.moves and not words.sees(*ALL_VERBS)
        if not (words.take(*SITS_OUT) or words.take(*HOLDS) or dealt):
            return False
        if seat in self.stated:
            earlier = self.line_of["hands", seat]
            detail = f"The hand of {self.seats.name(seat)} is already on line {earlier}."
            raise Malformed(detail, "hands", seat)
        self.line_of["hands", seat] = number
        with on_line(number, "hands", seat):
            self.stated[seat] = tuple(read_run(words))
            if words.next:
                raise not_a_card(words)
        return True

    def _blind(self, words: Words) -> None:
        self.stated[None] = tuple(read_run(words))
        self.given["blind_assumed"] = words.take("( assumed )")
        if words.next:
            raise not_a_card(words)

    def _field(self, heading: str) -> None:
        *outer, name = path = HEADINGS[heading]
        fields = self.given.setdefault(outer[0], {}) if outer else self.given
        found: list[object] = []
        for number, text in self.sheet.headed[heading]:
            self.line_of.setdefault(path[:1], number)
            self.line_of[(*path, len(found)) if heading in REPEATABLE else path] = number
            if text or heading not in REPEATABLE:
                with on_line(number, *path):
                    found.append(read_value(heading, text, self.seats, self.order))
        if heading == "signature":  # a long one runs over several lines
            fields[name] = "".join(map(str, found))
        else:
            fields[name] = found if heading in REPEATABLE else found[0]

    def _actors(self) -> None:
        actors: dict[int, str] = {}
        for heading, actor in ACTORS.items():
            for seat in self._read(heading, lambda words: read_seats(words, self.seats)) or ():
                if actors.setdefault(seat, actor) != actor:
                    with on_line(self.sheet.headed[heading][0].number):
                        raise Malformed(f"{self.seats.name(seat)} is both a person and a bot.")
        for move in self.moves:
            move.setdefault("by", actors.get(move["seat"]))

    def _times(self) -> None:
        lines = self.sheet.headed.get("times", [])
        last, times = self.given.get("dealt_at"), []
        for number, text in lines:
            with on_line(number):
                for at in read_times(text, last):
                    times.append(at)
                    last = at or last
        if lines and len(times) != len(self.moves):
            raise Located(
                f"Line {lines[-1].number}: there are {len(times)} times for {len(self.moves)} "
                "actions. Give one for each, or remove the `Times:` lines."
            )
        for move, at in zip(self.moves, times, strict=False):
            move["at"] = at

    def _located(self, error: Malformed) -> Malformed:
        for length in range(len(error.path), 0, -1):
            if number := self.line_of.get(error.path[:length]):
                return Located(f"Line {number}: {error.detail}", *error.path)
        return error
