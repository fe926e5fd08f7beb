"""What a player can do."""

from typing import Final, Literal

from msgspec import Struct

from sheepshead.cards import DECK, Card, Cards, spelled

ActionType = Literal[
    "pass", "pick", "call", "go_alone", "bury", "crack", "recrack", "decline", "play"
]

RecordedType = Literal[ActionType, "claim"]
"""A record may also end with a lay-down, which no table takes."""

Actor = Literal["person", "bot", "clock"]
"""Who chose an action: the seat's player, a house bot, or a bot standing in at the deadline."""


class Action(Struct, frozen=True, omit_defaults=True):
    """One move. As JSON it is a request body as it stands."""

    type: RecordedType
    card: Card = ""
    under: Card = ""
    cards: Cards = ()
    blitz: Cards = ()

    def __str__(self) -> str:
        words = [self.type.replace("_", " "), self.card, self.cards and spelled(self.cards)]
        words += [self.under and f"with {self.under} under"]
        words += [self.blitz and f"showing {spelled(self.blitz)}"]
        return " ".join(str(word) for word in words if word)


PASS: Final = Action("pass")
PICK: Final = Action("pick")
GO_ALONE: Final = Action("go_alone")
CRACK: Final = Action("crack")
RECRACK: Final = Action("recrack")
DECLINE: Final = Action("decline")
PLAY: Final = {card: Action("play", card) for card in DECK}
