"""The body of an action."""

from typing import Any, Final

from marshmallow import Schema

from sheepshead.cards import DECK
from sheepshead.rules import WHEN_ALL_PASS
from sheepshead_service.api.schemas.fields import CardField, Choice, OneOf, cards, tag

_BLITZ: Final = "Cards to show: one of the kinds in the rules' `blitz_cards`."


class PassAction(Schema):
    """Leave the blind to the next seat."""

    type = tag("pass")


class PickAction(Schema):
    """Take the blind."""

    type = tag("pick")
    blitz = cards(_BLITZ, least=1)


class ChooseAction(Schema):
    """At dealer's choice, say what is played now that all have passed."""

    type = tag("choose")
    no_pick = Choice(WHEN_ALL_PASS["dealers_choice"], "What to play.", required=True)


class CallAction(Schema):
    """Call the card whose holder is the partner. `under` is laid face down for its suit."""

    type = tag("call")
    card = CardField(required=True)
    under = CardField()


class GoAloneAction(Schema):
    """Play without a partner."""

    type = tag("go_alone")


class BuryAction(Schema):
    """Put away as many cards as the blind had."""

    type = tag("bury")
    cards = cards("In any order.", required=True)


class CrackAction(Schema):
    """As a defender, double the stakes."""

    type = tag("crack")
    blitz = cards(_BLITZ, least=1)


class RecrackAction(Schema):
    """As the picker or the partner, double them again."""

    type = tag("recrack")
    blitz = cards(_BLITZ, least=1)


class DeclineAction(Schema):
    """Do not crack, or do not recrack."""

    type = tag("decline")


class PlayAction(Schema):
    """Play a card. An under card is played by its real name."""

    type = tag("play")
    card = CardField(required=True)


class _ActionRequest(OneOf):
    def load(self, value: Any) -> Any:
        # Five actions in six are one of these, and marshmallow takes longer than the rules do.
        return value if value in _PLAYS else super().load(value)


_PLAYS: Final = [PlayAction().load({"type": "play", "card": card}) for card in DECK]

ACTION: Final = _ActionRequest(
    "ActionRequest",
    "type",
    {
        "pass": PassAction(),
        "pick": PickAction(),
        "call": CallAction(),
        "go_alone": GoAloneAction(),
        "bury": BuryAction(),
        "crack": CrackAction(),
        "recrack": RecrackAction(),
        "decline": DeclineAction(),
        "play": PlayAction(),
        "choose": ChooseAction(),
    },
    "An `Action` of a type that this server knows, with no other fields. Any entry of "
    "`legal_actions` is one.",
)
