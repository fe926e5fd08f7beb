"""A line of the notation as a run of words, and text in quotes."""

import json
import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import islice
from typing import Final, NamedTuple, TypeVar

from sheepshead.cards import Cards
from sheepshead.errors import Malformed, quoted
from sheepshead.records.limits import MAX_WORDS
from sheepshead.records.notation.vocabulary import BETWEEN
from sheepshead.records.spelling import INVISIBLE, SMART_QUOTES, SYMBOL_CARD, folded, read_cards

T = TypeVar("T")

_QUOTES: Final = '"' + SMART_QUOTES
_IN_QUOTES: Final = rf"[{_QUOTES}](?P<inner>(?:[^{_QUOTES}\\]|\\.)*+)[{_QUOTES}]"
_WORD: Final = re.compile(
    rf"(?P<comment>(?<!\S)#(?!\S).*)|{_IN_QUOTES}|{SYMBOL_CARD}|[^\s,;:|()\[\]{_QUOTES}]+|\S",
    re.IGNORECASE,
)
_ESCAPED: Final = frozenset(_QUOTES + INVISIBLE + "\\`")


class Word(NamedTuple):
    text: str
    key: str  # what the text is compared by
    in_quotes: bool
    start: int
    end: int
    stops: bool = False  # a sentence ends with it

    @property
    def cards(self) -> Cards:
        """The cards that the word spells, if it does."""
        return () if self.in_quotes else _cards_in(self.key)


@lru_cache(maxsize=1024)
def _cards_in(key: str) -> Cards:
    try:
        return read_cards(key.upper())
    except Malformed:
        return ()


class Words:
    """A cursor over the words of one line."""

    def __init__(self, line: str) -> None:
        self.line = line
        pieces = list(islice(_WORD.finditer(line), MAX_WORDS + 1))
        if len(pieces) > MAX_WORDS:
            raise Malformed(f"A line has at most {MAX_WORDS} words and marks.")
        words = [_word(found) for found in pieces if not found["comment"]]
        self.words = [word for word in words if word.key or word.in_quotes]
        self.keys = [None if word.in_quotes else word.key for word in self.words]
        self.at = 0

    @property
    def next(self) -> Word | None:
        return self.words[self.at] if self.at < len(self.words) else None

    @property
    def stopped(self) -> bool:
        """Whether a sentence has just ended."""
        return bool(self.at) and self.words[self.at - 1].stops

    def match(self, pattern: str) -> re.Match[str] | None:
        """Take the next word if it fits."""
        found = re.fullmatch(pattern, self.keys[self.at] or "") if self.next else None
        self.at += bool(found)
        return found

    def sees(self, *phrases: str, ahead: int = 0) -> int:
        """How many words the longest of the phrases takes up here. 0 if none is here."""
        at = self.at + ahead
        if at < len(self.keys):
            for run in _by_first_word(phrases).get(self.keys[at], ()):
                if self.keys[at : at + len(run)] == run:
                    return len(run)
        return 0

    def which(self, table: Mapping[str, T]) -> T | None:
        """Take the next word if the table has it, and give what it stands for."""
        found = table.get(self.keys[self.at] or "") if self.next else None
        self.at += found is not None
        return found

    def take(self, *phrases: str) -> bool:
        length = self.sees(*phrases)
        self.at += length
        return bool(length)

    def pop(self, what: str) -> Word:
        if (word := self.next) is None:
            raise self.lacks(what)
        self.at += 1
        return word

    def more(self) -> bool:
        """Step over commas and the like, and say whether anything is left."""
        while self.next and self.keys[self.at] in BETWEEN:
            self.at += 1
        return self.next is not None

    def finish(self) -> None:
        if self.more():
            raise self.lacks("the end of the line")

    def lacks(self, what: str) -> Malformed:
        found = f"not {quoted(self.next.text)}" if self.next else "but the line ends"
        return Malformed(f"Expected {what}, {found}.")


@cache
def _by_first_word(phrases: tuple[str, ...]) -> dict[str | None, list[list[str]]]:
    runs: dict[str | None, list[list[str]]] = {}
    for run in sorted(map(str.split, phrases), key=len, reverse=True):
        runs.setdefault(run[0], []).append(run)
    return runs


def free_text(text: str) -> str:
    """The rest of a line as it stands, or what it holds if it is all in quotes."""
    found = re.fullmatch(_IN_QUOTES, text.strip())
    return _unescaped(found["inner"]) if found else text.strip()


def written_text(text: str) -> str:
    """The inverse of `free_text`."""
    bare = text and text == text.strip() and not any(map(_needs_escape, text))
    return text if bare else in_quotes(text)


def in_quotes(text: str) -> str:
    """A JSON string in which nothing is invisible, or liable to be changed by a chat."""
    return '"' + "".join(_escape(text)) + '"'


def _needs_escape(character: str) -> bool:
    return character in _ESCAPED or not character.isprintable()


def _escape(text: str) -> Iterable[str]:
    for character in text:
        if not _needs_escape(character):
            yield character
        elif character in "`\x7f":
            yield f"\\u{ord(character):04x}"
        else:
            yield json.dumps(character)[1:-1]


def _unescaped(inner: str) -> str:
    try:
        text: str = json.loads(f'"{inner}"', strict=False)
        text.encode()
    except ValueError:
        detail = f"{quoted(inner)} has an escape that is no character. Write a backslash twice."
        raise Malformed(detail) from None
    return text


def _word(found: re.Match[str]) -> Word:
    if found["inner"] is None:
        stops = "." in found.string[found.end() - 1 : found.end() + 1] or found[0].endswith("!")
        return Word(found[0], folded(found[0]).rstrip(".!"), False, *found.span(), stops)
    text = _unescaped(found["inner"])
    return Word(text, folded(text), True, *found.span())
