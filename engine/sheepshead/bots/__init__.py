"""The house bots. A bot is given its seat's view and a source of randomness, and nothing else."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Final, TypeAlias

from sheepshead.actions import Action
from sheepshead.bots.club import club_bot
from sheepshead.bots.expert import expert_bot
from sheepshead.bots.random import random_bot
from sheepshead.bots.tavern import tavern_bot
from sheepshead.hand.view import SeatView

Bot: TypeAlias = Callable[[SeatView, Random], Action | None]
"""Returns one of the view's legal actions. Off its turn, in the crack window, None keeps quiet."""


@dataclass(frozen=True)
class HouseBot:
    choose: Bot
    slow: bool = False
    """Whether it thinks for long enough to be noticed. At a table it then thinks ahead, because
    the time that a move takes would tell something of its cards."""

    def __call__(self, view: SeatView, rng: Random) -> Action | None:
        return self.choose(view, rng)


BOTS: Final = {
    "random": HouseBot(random_bot),
    "club": HouseBot(club_bot),
    "tavern": HouseBot(tavern_bot, slow=True),
    "expert": HouseBot(expert_bot, slow=True),
}
