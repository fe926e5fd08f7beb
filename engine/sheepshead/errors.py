"""The two ways that the engine says no: malformed input, and a move against the rules."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Literal

RuleCode = Literal[
    "wrong_phase",
    "not_your_turn",
    "card_not_held",
    "must_pick",
    "must_call",
    "cannot_call",
    "bad_bury",
    "cannot_crack",
    "cannot_recrack",
    "cannot_blitz",
    "must_follow_suit",
    "called_card_duty",
    "hold_card_duty",
]
"""The rules of the game, in the order that they are checked."""


class _Portable(Exception):
    """It can be pickled, whatever its class takes, and so raised from a pool of processes."""

    def __reduce__(self) -> tuple[object, ...]:
        return _blank, (type(self), *self.args), vars(self)


def _blank(kind: type[Exception], *args: object) -> Exception:
    return kind.__new__(kind, *args)


class Malformed(_Portable, ValueError):
    """Input that means nothing in the game. `path` leads to the field at fault."""

    line: int | None = None  # of a text, from 1

    def __init__(self, detail: str, *path: str | int) -> None:
        super().__init__(detail)
        self.detail = detail
        self.path = path

    @property
    def problems(self) -> "tuple[Malformed, ...]":
        """All that is wrong with the input, one at a time."""
        return (self,)

    def within(self, *path: str | int) -> "Malformed":
        return Malformed(self.detail, *path, *self.path)


class Located(Malformed):
    """A problem at one line of a text."""

    def __init__(self, line: int, cause: str, *path: str | int) -> None:
        super().__init__(f"Line {line}: {cause}", *path)
        self.line = line


class Refusal(_Portable):
    """A well-formed request that the rules forbid. It tells only what the asker already knows."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail


def quoted(value: object) -> str:
    """Someone's text, made short and safe to put in a message."""
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"


def unknown(what: str, value: object, known: Iterable[str]) -> str:
    """Say that `value` is not one of `known`, and what was probably meant."""
    names = list(known)
    close = get_close_matches(str(value)[:40].lower(), names, n=1)
    advice = f"Did you mean {close[0]!r}?" if close else f"Choose from {', '.join(names)}."
    return f"{quoted(value)} is not {what}. {advice}"
