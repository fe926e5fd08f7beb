"""What the lines of a text say, before it is put together as a record."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

from sheepshead.errors import Located, Malformed
from sheepshead.records.limits import MAX_PROBLEMS, MAX_TEXT
from sheepshead.records.notation.seats import Seats
from sheepshead.records.notation.words import Words

Move: TypeAlias = dict[str, Any]
"""An action as the JSON record has it."""

Who: TypeAlias = int | str
"""A seat, or one of the vocabulary's `ROLES`."""

Kind = Literal[
    "move",  # an action but for a card played, where it happened
    "noted",  # the same under a heading such as `Buried:`, which may stand anywhere
    "blitz",  # cards shown, apart from the pick or the crack that they go with
    "none",  # the type of an action that nobody took
    "run",  # a `Run` of cards
    "row",  # one trick's cards, with their seats but in no order
    "leader",  # who leads the next cards
    "trick",  # a trick begins, with its number if it has one
    "section",  # what the rows below are: "hands", or "grid" for each player's cards as played
    "columns",  # the players above a grid
    "holds",  # a hand, or with no player the blind
    "dealer",
    "rule",  # an option and its value
    "doublers",
    "misdeal",  # this deal was one
    "unit",  # the cents that a unit is worth
    "field",  # a path in the JSON record and its value
    "remark",  # a `Comment`
    "assumed",  # a sentence for the verdict
]


class Said(NamedTuple):
    kind: Kind
    value: Any = None
    who: tuple[Who, ...] = ()
    line: int = 0


class Run(NamedTuple):
    """Cards in a row. Only what surrounds them tells a trick from a hand."""

    plays: list[Move]  # beside its card, each may have a `seat`, and `brackets` that follow it
    after: Literal["leads", "plays", "colon", "name", "nothing", "tabs"]


class Comment(NamedTuple):
    """A remark, perhaps still to be tied to its trick or turned into units."""

    about: str
    value: int
    of: str = ""  # "trick" for the current one, and "trick or hand". If empty, whoever is named
    in_cents: bool = False


class Clauses:
    """One line, as it is being read."""

    def __init__(self, words: Words, seats: Seats, number: int) -> None:
        self.words, self.seats, self.number = words, seats, number
        self.said: list[Said] = []

    def say(self, kind: Kind, value: object = None, who: tuple[Who, ...] = ()) -> bool:
        self.said.append(Said(kind, value, who, self.number))
        return True

    def role(self, role: str, seat: int | None) -> bool:
        if role == "partner":
            return self.say("field", (("result", "partner"), seat))
        if seat is None:
            return self.say("none", "pick")
        if role == "picker":
            return self.say("noted", {"type": "pick"}, (seat,))
        return self.say("dealer", who=(seat,))

    def take(self, *phrases: str) -> bool:
        """Take one of the phrases, unless a player's name or a new sentence starts here."""
        words = self.words
        if not words.sees(*phrases) or words.stopped or self.seats.sees(words):
            return False
        return words.take(*phrases)


class Problems(Malformed):
    """All that is wrong with a text, from the top."""

    def __init__(self, found: Sequence[Malformed]) -> None:
        by_detail = {each.detail: each for problem in found for each in problem.problems}
        self._found = sorted(by_detail.values(), key=lambda each: each.line or 0)[:MAX_PROBLEMS]
        details = [each.detail for each in self._found]
        shown = [d for at, d in enumerate(details) if len("".join(details[:at])) < 1000]
        more = f" (And {len(details) - len(shown)} more.)" * (shown != details)
        super().__init__(" ".join(shown) + more, *self._found[0].path)
        self.line = self._found[0].line

    @property
    def problems(self) -> tuple[Malformed, ...]:
        return tuple(self._found)


@dataclass
class Draft:
    """A record in the making."""

    seats: Seats
    order: tuple[int, ...]  # the playing seats, from the dealer's left
    exact: bool  # nothing may be filled in
    fields: dict[str, Any] = field(default_factory=dict)
    moves: list[Move] = field(default_factory=list)  # each with its `line`
    assumed: list[str] = field(default_factory=list)
    problems: list[Malformed] = field(default_factory=list)
    doubts: list[tuple[tuple[str, ...], Malformed]] = field(default_factory=list)
    seated: bool = True  # a line gives the order of the seats

    def copy(self) -> "Draft":
        lists = list(self.assumed), list(self.problems), list(self.doubts)
        return Draft(
            self.seats, self.order, self.exact, deepcopy(self.fields), [], *lists, self.seated
        )

    def assume(self, sentence: str) -> None:
        if sentence[:MAX_TEXT] not in self.assumed:
            self.assumed.append(sentence[:MAX_TEXT])

    def ask(self, line: int, question: str) -> None:
        self.problems.append(at_line(line, question))

    def doubt(self, line: int, question: str, *codes: str) -> None:
        """Ask only if the hand has one of these faults, which the way it is written may explain."""
        if not self.exact:
            self.doubts.append((codes, at_line(line, question)))

    def first(self, *types: str) -> Move | None:
        return next((move for move in self.moves if move["type"] in types), None)

    def clockwise(self, leader: int) -> list[int]:
        rest = sorted(self.order, key=lambda seat: (seat - leader - 1) % self.seats.players)
        return [leader, *rest][: len(self.order)]


def at_line(line: int, cause: str) -> Malformed:
    return Located(line, cause) if line else Malformed(cause)
