"""What a player can do."""

from typing import Final, Literal

from msgspec import Struct

from sheepshead.cards import DECK, Card, Cards, spelled

ActionType = Literal[
    "pass", "pick", "call", "go_alone", "bury", "crack", "recrack", "decline", "play", "choose"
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
    no_pick: str = ""

    def __str__(self) -> str:
        words = [self.type.replace("_", " "), self.no_pick, self.card]
        words += [spelled(self.cards) if self.cards else ""]
        words += [self.under and f"with {self.under} under"]
        words += [f"showing {spelled(self.blitz)}" if self.blitz else ""]
        return " ".join(map(str, filter(None, words)))


PASS: Final = Action("pass")
PICK: Final = Action("pick")
GO_ALONE: Final = Action("go_alone")
CRACK: Final = Action("crack")
RECRACK: Final = Action("recrack")
DECLINE: Final = Action("decline")
CHOOSE_LEASTER: Final = Action("choose", no_pick="leaster")
CHOOSE_DOUBLER: Final = Action("choose", no_pick="doubler")
PLAY: Final = {card: Action("play", card) for card in DECK}
