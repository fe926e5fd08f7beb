"""Putting together the record that a text's lines speak of."""

from collections.abc import Iterator
from typing import Any, Final

from sheepshead.cards import Cards
from sheepshead.deal import speaking_order
from sheepshead.errors import Located, Malformed
from sheepshead.records.fields import record_from
from sheepshead.records.notation.agreeing import agreed_rules, tells_of_a_misdeal
from sheepshead.records.notation.bidding import (
    doubt_missing_cards,
    fill_bidding,
    left_out,
    place_noted,
    told_out_of_place,
)
from sheepshead.records.notation.deducing import deduce
from sheepshead.records.notation.format_words import ACTORS, HEADINGS, REPEATABLE
from sheepshead.records.notation.playing import Playing
from sheepshead.records.notation.readings import Reading, choose, readings
from sheepshead.records.notation.said import Comment, Draft, Problems, Said
from sheepshead.records.notation.scoring import state_remarks
from sheepshead.records.notation.sheet import Line, on_line
from sheepshead.records.notation.times import read_times
from sheepshead.records.record import Record, RecordedAction
from sheepshead.records.referee import referee
from sheepshead.rules import Rules

Path = tuple[str | int, ...]

_REPEATED: Final = {HEADINGS[heading] for heading in REPEATABLE}


def assemble(base: Draft, said: list[Said], times: list[Line]) -> Record:
    """Raises `Problems`, with those that `base` has already."""
    draft = base.copy()
    rules = agreed_rules(draft, said)
    dealers = [each for each in said if each.kind == "dealer"]
    for each in dealers:
        if each.who != dealers[0].who:
            draft.ask(each.line, f"Line {dealers[0].line} has another dealer.")
    draft.fields["dealer"] = dealer = int(dealers[0].who[0]) if dealers else rules.players - 1
    draft.order = speaking_order(rules.players, dealer)

    tried, failures = [], []
    try:
        for reading in readings(said, draft):
            own = draft.copy()
            try:
                tried.append((reading, _Assembly(own, rules, reading).record(times), own))
            except Malformed as error:
                failures.append(error)
        if not tried:
            raise failures[0]
        _, record, chosen = tried[choose([each[:2] for each in tried])]
    except Malformed as error:
        raise Problems([*draft.problems, error]) from None
    fault = referee(record).fault if chosen.doubts else None
    if asked := [doubt for codes, doubt in chosen.doubts if fault and fault.code in codes]:
        raise Problems(asked[:1])
    if question := left_out(chosen, record):
        raise Problems([question])
    return record


class _Assembly:
    """One reading of the text."""

    def __init__(self, draft: Draft, rules: Rules, reading: Reading) -> None:
        self.draft, self.rules, self.said = draft, rules, reading.said
        self.hands: dict[int | None, Cards] = {}
        self.line_of: dict[Path, int] = {}
        for sentence in (reading.assumed, *(e.value for e in self.said if e.kind == "assumed")):
            if sentence:
                draft.assume(sentence)

    def record(self, times: list[Line]) -> Record:
        draft, fields, unread = self.draft, self.draft.fields, bool(self.draft.problems)
        self.said = [found for each in self.said for found in self._take(each)]
        playing = Playing(draft, self.said, self.rules.hand_size)
        playing.read()
        if not draft.exact:
            playing.noted += told_out_of_place(draft, self.rules, self.said)
        place_noted(draft, playing.noted, self.said)
        # What seems to be missing may be on a line that could not be read.
        if not unread and not draft.exact:
            fill_bidding(draft, self.rules, self.said, self.hands)
            doubt_missing_cards(draft)
        self._doublers()
        state_remarks(draft, self.rules, playing.remarks, self.said)
        self._actors()
        self.line_of |= {("actions", at): move["line"] for at, move in enumerate(draft.moves)}
        try:
            deal = deduce(draft, self.rules, self.hands)
            self._times(times)
            if draft.problems:
                raise Problems(draft.problems)
            known = RecordedAction.__struct_fields__
            actions = [{k: own for k, own in m.items() if k in known} for m in draft.moves]
            assumed = [*fields.get("assumed", ()), *draft.assumed]
            return record_from(deal._asdict() | fields | {"actions": actions, "assumed": assumed})
        except Malformed as error:
            found = [*draft.problems, *error.problems]
            raise Problems([self._located(each) for each in found]) from None

    def _take(self, said: Said) -> Iterator[Said]:
        """Note a hand or a field. What is left to do with it goes on."""
        [seat] = said.who[:1] or [None]
        some = said.kind == "holds" and 0 < len(said.value) < 4 and not self.draft.exact
        if some and isinstance(seat, int):  # `Ann had the AC`
            for card in said.value:
                yield Said("remark", Comment("holder", seat, card), line=said.line)
        elif said.kind == "holds":
            self._hand(said)
        elif said.kind == "field" and not self.draft.exact and (meant := self._meant(said)):
            yield from meant
            return
        elif said.kind == "misdeal":
            self._field(("result", "kind"), "misdeal", said.line)
        elif said.kind == "field":
            self._field(said.value[0], said.value[1], said.line)
        yield said

    def _hand(self, said: Said) -> None:
        [seat] = said.who or [None]
        if isinstance(seat, str):
            return self.draft.ask(said.line, f"Who is the {seat}? Give the hand by name.")
        path: Path = ("blind",) if seat is None else ("hands", seat)
        if seat in self.hands and (said.value or self.hands[seat]):
            what = "blind" if seat is None else f"hand of {self.draft.seats.name(seat)}"
            cause = f"The {what} is already on line {self.line_of[path]}."
            return self.draft.problems.append(Located(said.line, cause, *path))
        self.hands[seat], self.line_of[path] = said.value, said.line
        return None

    def _meant(self, said: Said) -> list[Said]:
        """What a typed hand means by a heading of the stated result, if that is something else."""
        (*_, name), value = said.value
        moves = [each.value["type"] for each in self.said if each.kind == "move"]
        if name == "picker" and "pick" not in moves and (value is not None or not moves):
            pick = said._replace(kind="noted", value={"type": "pick"}, who=(value,))
            return [said._replace(kind="none", value="pick") if value is None else pick]
        if name not in ("points", "payments"):
            return []
        numbers = value if isinstance(value, dict) else dict(enumerate(value))
        if not numbers:  # the figures are on the lines below
            return [said._replace(kind="section", value="")]
        if name == "points" and len(numbers) == 1 and isinstance(value, list):
            return [
                said._replace(kind="remark", value=Comment("points", value[0], "trick or hand"))
            ]
        about = "payment" if min(numbers.values()) < 0 else "points"
        partial = isinstance(value, dict) and not numbers.keys() >= {*self.draft.order}
        if name == "points" and (partial or about == "payment"):
            return [Said("remark", Comment(about, n), (s,), said.line) for s, n in numbers.items()]
        return []

    def _field(self, path: Path, value: Any, line: int) -> None:
        draft, (*outer, name) = self.draft, map(str, path)
        fields = draft.fields.setdefault(outer[0], {}) if outer else draft.fields
        self.line_of.setdefault(path[:1], line)
        if name in ("points", "payments") and isinstance(value, dict):
            for seat in (seat for seat in draft.order if seat not in value):
                cause = f"There is no number for {draft.seats.name(seat)}."
                draft.problems.append(Located(line, cause, *path))
            value = [value.get(seat, 0) for seat in range(self.rules.players)]
        if name == "signature":  # a long one runs over several lines
            fields[name] = fields.get(name, "") + (value or "")
        elif path in _REPEATED:
            found = fields.setdefault(name, [])
            path = (*path, len(found))
            found += [value] * (value is not None)
        elif fields.setdefault(name, value) != value:
            draft.ask(line, f"This does not agree with line {self.line_of[path]}.")
        self.line_of.setdefault(path, line)

    def _doublers(self) -> None:
        draft, told = self.draft, [each for each in self.said if each.kind == "doublers"]
        counts = {each.value for each in told if each.value is not None}
        if told:
            self.line_of["doublers",] = told[-1].line
        if len(counts) > 1 or (counts == {0} and any(each.value is None for each in told)):
            draft.ask(told[-1].line, f"This does not agree with line {told[0].line}.")
        elif counts:
            draft.fields["doublers"] = counts.pop()
        elif told and not (draft.first("pick", "play") or self._not_a_doubler()):
            draft.fields["rules"].setdefault("no_pick", "doubler")
            draft.assume("The doubler is this deal, which was thrown in.")
        elif len(told) > 1:
            draft.ask(told[-1].line, "How many doublers were there? Write `Doublers: 2`, say.")
        elif told:
            draft.fields["doublers"] = 1
            draft.assume("The hand was played under one doubler, for twice the stakes.")

    def _not_a_doubler(self) -> bool:
        """Whether a deal with no pick and no play is something else."""
        leaster = any(move.get("no_pick") == "leaster" for move in self.draft.moves)
        return leaster or any(map(tells_of_a_misdeal, self.said))

    def _actors(self) -> None:
        actors: dict[int, str] = {}
        for heading, actor in ACTORS.items():
            for seat in self.draft.fields.pop(heading, ()):
                if actors.setdefault(seat, actor) != actor:
                    cause = f"{self.draft.seats.name(seat)} is both a person and a bot."
                    self.draft.ask(self.line_of[heading,], cause)
        for move in self.draft.moves:
            move.setdefault("by", actors.get(move["seat"]))

    def _times(self, lines: list[Line]) -> None:
        draft = self.draft
        last, times = draft.fields.get("dealt_at"), []
        for line in lines:
            with on_line(draft.problems, line.number):
                for at in read_times(line.value, last) if not draft.problems else ():
                    times.append(at)
                    last = at or last
        if lines and not draft.problems and len(times) != len(draft.moves):
            draft.ask(
                lines[-1].number,
                f"there are {len(times)} times for {len(draft.moves)} actions. "
                "Give one for each, or remove the `Times:` lines.",
            )
        for move, at in zip(draft.moves, times, strict=False):
            move["at"] = at

    def _located(self, error: Malformed) -> Malformed:
        for length in range(len(error.path) * (error.line is None), 0, -1):
            if number := self.line_of.get(error.path[:length]):
                return Located(number, error.detail, *error.path)
        return error
