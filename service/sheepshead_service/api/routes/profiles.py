from typing import Annotated

from marshmallow import Schema
from msgspec import Struct
from msgspec.structs import asdict

from sheepshead.records.limits import MAX_NAME
from sheepshead_service.api.call import Call
from sheepshead_service.api.operations import Routes
from sheepshead_service.api.routes.ratings import PoolRating, ratings_of
from sheepshead_service.api.schemas.fields import Text

routes = Routes("profiles", "A player's name and lifetime figures, and erasing them.")


class NameChange(Schema):
    """A player's new name."""

    name = Text(MAX_NAME, "What others see. It need not be unique.", required=True)


class PlayerStats(Struct):
    """A player's hands at all tables, as they were played.

    Left out are fixed deals, hosts' rulings, and any hand that a host removed the player from.
    """

    hands: Annotated[int, "Without thrown-in deals, and hands sat out or cut short."]
    units: Annotated[int, "Won, less lost."]
    picks: int
    picks_won: int
    times_partner: int
    cracks: int
    cracks_won: int
    leasters: Annotated[int, "How many they played in."]
    leasters_won: int


class Profile(Struct):
    """What anyone may know of a player."""

    id: str
    name: str
    bot: Annotated[bool, "Whether they signed up as a program."]
    stats: PlayerStats
    ratings: Annotated[list[PoolRating], "One for each pool in which they have finished a table."]


@routes.get("/v1/players/{id}", Profile)
def get_player(call: Call, id: str) -> Profile:
    """Read a player's name, lifetime figures and ratings.

    A hand is counted a moment after it is settled.

    It counts for whoever was dealt it, even if they left or the clock played for them, and still
    counts once its table is deleted. Release 1.0.0 stored every withdrawal from a tournament as a
    removal, so those hands are left out.
    """
    account, counts = call.service.accounts.get(id), asdict(call.service.lifetimes.total(id))
    stats = PlayerStats(hands=counts.pop("hands_played"), units=counts.pop("score"), **counts)
    return Profile(id, account.name, account.bot, stats, ratings_of(call, id))


@routes.patch("/v1/me", Profile, body=NameChange(), examples={"a new name": {"name": "Annie"}})
def rename_me(call: Call) -> Profile:
    """Change your name.

    Seats and entries that you have already, and the hands played there, keep the old one.
    """
    call.service.accounts.change(call.me.id, name=call.body["name"])
    return get_player(call, call.me.id)


@routes.delete("/v1/me", None, status=204)
def erase_me(call: Call) -> None:
    """Erase yourself, for good.

    Your token stops working at once. Within moments you have left every table and tournament, and
    your name and your written reasons are gone from every log. The hands that you played stay,
    under your id, so that other players' scores and signatures still hold.

    Nobody can then rule on disputes at a table that you hosted, and it ends after the hand if no
    person is left. A tournament that would wait for you to start a round is ended. All that is kept
    of your account is its id, the time of erasure and your app's name.
    """
    call.service.erasures.begin(call.me.id)
