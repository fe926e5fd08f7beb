"""What the kernel is told, in its own numbers. A seat or a card that is absent is -1."""

from typing import Final, Literal

from msgspec import Struct

from sheepshead.rules import NoPick, Rules

PILES: Final = 7
"""Where a card can be: with one of five seats, face down (the blind, later the bury), or under."""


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
    plays: tuple[int, ...]

    # By pile, as the cards lay before the first lead:
    sizes: tuple[int, ...]
    known: tuple[int, ...]
    barred: tuple[int, ...]
    partner_shows: int  # a blitz shown by a partner who was not named
    picker_keeps: int  # the picker still holds at least one of these, if there are any


class Plan(Struct, frozen=True):
    """What the seat does next: a bid, then perhaps a card. Habit does the rest."""

    bid: Literal["", "pass", "pick", "bury", "double", "decline", "leaster", "doubler"] = ""
    blitz: bool = False
    called: int = -1
    under: int = -1
    alone: bool = False
    bury: int = 0
    card: int = -1


class Tried(Struct, frozen=True):
    card: int
    cues: list[int]
    payment: float  # to its player, when habit plays on


class Choice(Struct, frozen=True):
    """A turn with several legal cards, as the styles are fitted on it."""

    seat: int
    played: int
    cards: list[Tried]
