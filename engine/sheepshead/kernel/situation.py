"""What the kernel is told, in its own numbers. A seat or a card that is absent is -1."""

from typing import Final, Literal

from msgspec import Struct

from sheepshead.rules import NoPick, Rules

PILES: Final = 7
"""Where a card can be: with one of five seats, face down (the blind, later the bury), or under."""

STAGES: Final = ("pass", "pick", "bury", "crack", "recrack")
GAMES: Final = ("with a partner", "alone", "three or four players")
"""There is an edge for each stage in each of these."""


class Situation(Struct, frozen=True, kw_only=True):
    """All that one seat knows of a hand."""

    rules: Rules
    you: int
    forced_pick: bool
    doublings: int
    passed: int  # how many have passed
    no_pick: NoPick | None  # the rule in force, once all have
    picker: int
    buried: bool
    called: int
    under: bool
    cracker: int
    recracked: bool
    recracker: int
    partner_named: bool
    declined: int  # the seats that let a crack go by
    asking: int  # the other seats that may yet crack or recrack
    blitzed: int  # the seats that have shown a blitz
    pick_blitzed: bool
    plays: tuple[int, ...]

    # By pile, as the cards lay before the first lead:
    sizes: tuple[int, ...]
    known: tuple[int, ...]
    barred: tuple[int, ...]
    partner_shows: int  # a blitz shown by a partner who was not named
    picker_keeps: int  # the picker still holds at least one of these, if there are any

    @property
    def stage(self) -> str:
        """The last bid that the seat has been asked for, or might have been."""
        if self.picker < 0 or self.you < self.picker:
            return "pass"
        if self.cracker not in (-1, self.you):
            return "recrack" if self._picks else "crack"
        return "bury" if self.you == self.picker else "pass" if self._picks else "crack"

    @property
    def _picks(self) -> bool:
        has_called = self.called >= 0 and self.known[self.you] >> self.called & 1
        return self.you == self.picker or bool(has_called)


class Plan(Struct, frozen=True):
    """What the seat does next: a bid, then perhaps a card. Habit does the rest."""

    bid: Literal["", "pass", "pick", "bury", "double", "decline", "leaster", "doubler"] = ""
    blitz: bool = False
    called: int = -1
    under: int = -1
    alone: bool = False
    bury: int = 0
    card: int = -1


class Choices(Struct):
    """Turns with several legal cards, as the styles are fitted on them."""

    seats: list[int] = []  # by turn
    sizes: list[int] = []  # by turn: how many cards were legal
    played: list[int] = []  # by turn
    cards: list[int] = []  # each turn's legal ones
    payments: list[float] = []  # by card: to its player, when habit plays on
    cues: list[int] = []  # by card and family
