"""The house bots. A bot is given its seat's view and a source of randomness, and nothing else."""

from collections.abc import Callable
from random import Random
from typing import Final, TypeAlias

from sheepshead.actions import Action
from sheepshead.bots.club import club_bot
from sheepshead.bots.expert import expert_bot
from sheepshead.bots.random import random_bot
from sheepshead.hand.view import SeatView

Bot: TypeAlias = Callable[[SeatView, Random], Action | None]
"""Returns one of the view's legal actions. Off its turn, in the crack window, None keeps quiet."""

BOTS: Final[dict[str, Bot]] = {"random": random_bot, "club": club_bot, "expert": expert_bot}
