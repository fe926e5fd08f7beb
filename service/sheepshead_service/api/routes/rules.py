from typing import Annotated, Final

from marshmallow import Schema
from msgspec import Struct

from sheepshead.bots import BOTS
from sheepshead.cards import Card
from sheepshead.deal import speaking_order
from sheepshead.hand.tricks import taking_card
from sheepshead.options import OPTIONS, Option, make_rules
from sheepshead.rules import PRESETS, Rules
from sheepshead_service.api.call import Call
from sheepshead_service.api.operations import Routes
from sheepshead_service.api.schemas.fields import CardField, Matching
from sheepshead_service.api.schemas.tables import MAX_SEATS

routes = Routes("rules", "The presets and options that a table can be played under.")


_CARD: Final = "[789TJQKA][CSHD]"


class DealShape(Struct):
    """Who is dealt in at a table of one size, and how many cards."""

    players: int
    order: Annotated[
        tuple[int, ...], "The playing seats in speaking order, counted clockwise from the dealer."
    ]
    hand_size: int
    blind_size: int


class Rulebook(Struct):
    """Enough to draw a settings form without knowing the options."""

    presets: Annotated[dict[str, Rules], "By name, with every option spelled out."]
    options: tuple[Option, ...]
    bots: Annotated[list[str], "The house bots, weakest first."]
    deals: Annotated[list[DealShape], "One for each number of players."]


class TrickQuery(Schema):
    cards = Matching(
        f"{_CARD}(,{_CARD}){{0,4}}",
        "one to five cards with commas between them",
        "The trick's cards as they were played, such as `KD,9D,TD,QH,TC`.",
        required=True,
    )
    called = CardField(metadata={"description": "The card that the picker called."})
    under = CardField(metadata={"description": "The card that the picker put under."})


class TrickTaker(Struct):
    """What takes a trick."""

    card: Card


@routes.get("/v1/rules", Rulebook)
def get_rules(call: Call) -> Rulebook:
    """List the presets and options."""
    deals = [
        DealShape(
            rules.players, speaking_order(rules.players, 0), rules.hand_size, rules.blind_size
        )
        for rules in map(Rules, range(3, MAX_SEATS + 1))
    ]
    return Rulebook({name: make_rules(name) for name in PRESETS}, OPTIONS, list(BOTS), deals)


@routes.get("/v1/rules/trick", TrickTaker, query=TrickQuery())
def get_trick_taker(call: Call) -> TrickTaker:
    """Say which card takes a trick.

    It is for following a hand whose deal is not known yet. No card is judged legal or illegal.
    """
    query = call.query
    return TrickTaker(
        taking_card(query["cards"].split(","), query.get("called"), query.get("under"))
    )
