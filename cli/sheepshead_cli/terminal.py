"""Drawing cards and other people's text on whatever terminal there is."""

import re
from collections.abc import Iterable, Sequence
from typing import Final

from rich.console import Console, RenderableType
from rich.text import Text

from sheepshead.cards import Card

_SYMBOLS: Final = {"C": "♣", "S": "♠", "H": "♥", "D": "♦"}
_ASCII: Final = {"×": "x", "−": "-", "±": "+/-", "…": "...", "·": "-"} | {
    symbol: suit for suit, symbol in _SYMBOLS.items()
}
_CARD_OR_SEAT: Final = re.compile(
    r"\b(?:(?P<card>[789TJQKA][CSHD])|[Ss]eats? (?P<seats>[0-6](?:(?:,| and) [0-6]\b)*))\b"
)


class Terminal:
    """Standard output or error. Text from a record goes through `text` before it is shown."""

    def __init__(self, *, errors: bool = False) -> None:
        self.console = Console(stderr=errors, markup=False, emoji=False, highlight=False)

    def say(self, line: RenderableType = "", *, indent: int = 0) -> None:
        """A line, left whole. With `indent`, a paragraph or a table, fitted to the width."""
        if not indent:
            self.console.print(line, soft_wrap=True)
            return
        options = self.console.options.update_width(max(self.console.width - indent, 20))
        for segments in self.console.render_lines(line, options, pad=False):
            # Through `text` again, because rich adds an ellipsis to a cell that it cuts short.
            parts = ((self.text(each.text).plain, each.style or "") for each in segments)
            row = Text.assemble(" " * indent, *parts)
            row.rstrip()
            self.console.print(row, soft_wrap=True)

    def text(self, text: str, style: str = "") -> Text:
        """Text that cannot move the cursor, change the colours or fail to be encoded."""
        return Text("".join(map(self._shown, text)), style)

    def card(self, card: Card, style: str = "") -> Text:
        face = card[0].replace("T", "10") + _SYMBOLS[card[1]]
        return self.text(face, f"{'red' if card[1] in 'HD' else ''} {style}".strip())

    def cards(self, cards: Iterable[Card]) -> Text:
        return Text(" ").join(self.card(card) for card in cards)

    def names(self, names: Sequence[str] | None, players: int) -> list[Text]:
        """What to call each seat. A shared name gains the seat's number."""
        given = [name.strip() for name in names or [""] * players]
        return [
            self.text(f"{name} ({seat})" if given.count(name) > 1 else name)
            if name
            else Text(f"Seat {seat}")
            for seat, name in enumerate(given)
        ]

    def sentence(self, sentence: str, names: Sequence[Text] = ()) -> Text:
        """One of the engine's sentences, with its cards drawn and its seats named."""
        drawn, end = Text(), 0
        for found in _CARD_OR_SEAT.finditer(sentence):
            if found["card"]:
                part = self.card(found["card"])
            elif all(int(seat) < len(names) for seat in re.findall(r"\d", found["seats"])):
                marks = found["seats"]
                part = Text().join(names[int(m)] if m.isdigit() else Text(m) for m in marks)
            else:
                continue
            drawn += self.text(sentence[end : found.start()]) + part
            end = found.end()
        return drawn + self.text(sentence[end:])

    def _shown(self, character: str) -> str:
        if character.isprintable():
            try:
                character.encode(self.console.encoding)
            except UnicodeEncodeError:
                return _ASCII.get(character) or ascii(character)[1:-1]
            return character
        # Joiners hold emoji and some scripts together, and are harmless to leave out.
        return "" if character in "\u200c\u200d" else ascii(character)[1:-1]
