"""How a bot moves in a person's place: it takes no risk that the rules do not force on it."""

from random import Random

from msgspec.structs import replace

from sheepshead.actions import CHOOSE_LEASTER, PASS, Action
from sheepshead.bots import Bot
from sheepshead.hand.view import SeatView


def cautiously(bot: Bot, view: SeatView, rng: Random) -> Action | None:
    """The bot's choice among the cautious actions. None if there are none."""
    allowed = cautious_actions(view.legal_actions)
    if len(allowed) < 2:
        return allowed[0] if allowed else None
    choice = bot(replace(view, legal_actions=allowed), rng)
    return choice if choice in allowed else allowed[0]


def cautious_actions(legal: list[Action]) -> list[Action]:
    """No blitz, crack, recrack, doubler or pick by choice, and a partner if one can be had."""
    plain = [each for each in legal if not each.blitz and each.type not in ("crack", "recrack")]
    if quiet := [each for each in plain if each in (PASS, CHOOSE_LEASTER)]:
        return quiet
    # Where the picker may call up, a bury with no call is a way of going alone.
    calls = [each for each in plain if each.type == "call"]
    return calls or [each for each in plain if each.type != "go_alone"] or plain
