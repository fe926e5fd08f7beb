"""What a cell's words say about it: a heading, a name, or something else."""

import re
from typing import Final, Literal

Heading = Literal["name", "first", "last", "some name", "other"]

_PERSON: Final = "(player|entrant|participant|attendee|member|guest|spieler|teilnehmer)"
_WHOSE: Final = f"(your |{_PERSON}( s)? )?"
_HEADINGS: Final[dict[Heading, str]] = {
    "name": rf"((what is |what s )?your )?((full|{_PERSON}( s)?) ?)?names?|{_PERSON}s?|who"
    r"|first (and )?last( name)?|names? (first (and )?last|last first)",
    "first": rf"{_WHOSE}(first|given|fore) ?names?|first|name first|vorname",
    "last": rf"{_WHOSE}(last|family|sur) ?names?|last|name last|nachname",
    "some name": r".*\bname",
    "other": r"e ?mail( address)?|(tele|cell )?phone( number)?|timestamp",
}
_NO_NAME: Final = re.compile(
    r"\S@\S|://|[?\ufffd]|\d\d\d|\d[:/.-]\d|^[\W\d]*$"
    r"|^(yes|no|y|n|x|true|false|(un|not )?paid|cash)$",
    re.I,
)


def heading(cell: str) -> Heading | None:
    words = " ".join(re.findall(r"[^\W_]+", cell[:80].lower()))
    return next((kind for kind, form in _HEADINGS.items() if re.fullmatch(form, words)), None)


def is_heading(cells: list[str]) -> bool:
    """Last can be a surname, and "No Name" a joke, so neither makes a heading by itself."""
    kinds = set(map(heading, cells)) - {None}
    return len(kinds) > 1 or bool(kinds - {"last", "some name"})


def is_like_a_name(cell: str) -> bool:
    """Not an address, a number, a date or a tick. This steers guesses, and refuses nothing."""
    return not _NO_NAME.search(cell)
