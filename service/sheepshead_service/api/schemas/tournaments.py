"""The bodies that make a tournament, enter it, give penalties and end it."""

from typing import Any, Final

from marshmallow import Schema, ValidationError, post_load, validates_schema

from sheepshead.bots import BOTS
from sheepshead.errors import Malformed
from sheepshead.records.limits import MAX_NAME, MAX_TEXT
from sheepshead.table.settings import STAND_IN
from sheepshead.tournament.penalties import MAX_UNITS
from sheepshead.tournament.terms import (
    DEFAULT_CLOCK_SECONDS,
    MAX_ENTRANTS,
    MAX_HAND_COUNT,
    MAX_ROUNDS,
    Terms,
    check_terms,
)
from sheepshead_service.api.schemas.fields import Choice, Flag, Several, Text, Whole, nested
from sheepshead_service.api.schemas.tables import MAX_CLOCK_SECONDS, PlaySettings

MAX_TITLE: Final = 80
MAX_BREAK_SECONDS: Final = 14 * 24 * 60 * 60


class NewTournament(PlaySettings):
    """A tournament's settings."""

    name = Text(MAX_TITLE, "Shown above the standings.")
    cards = Choice(
        ("virtual", "real"),
        "With `real`, scorekeepers enter each hand, there are no bots, and every round waits for "
        "the host. The settings for clocks, bots and breaks then do nothing.",
        load_default="virtual",
    )
    rounds = Whole(1, MAX_ROUNDS, "Each has a new draw for tables.", required=True)
    hand_count = Whole(
        1,
        MAX_HAND_COUNT,
        "How many hands each entrant plays in a round. A multiple of 5 allows tables of six, and "
        "so fewer filler bots. Rules with 6 or 7 players need one.",
        required=True,
    )
    public = Flag("Let anyone who has the id enter, without the join code.", load_default=False)
    clock_seconds = Whole(
        1,
        MAX_CLOCK_SECONDS,
        "A player's time for a move. After three time-outs running they get 5 s, until they move.",
        load_default=DEFAULT_CLOCK_SECONDS,
    )
    fill_with = Choice(
        BOTS, "The bot for spare seats, and for those of the withdrawn.", load_default=STAND_IN
    )
    manual_rounds = Flag("Wait for the host to start each round.", load_default=False)
    break_seconds = Whole(
        0, MAX_BREAK_SECONDS, "The pause between rounds that start by themselves.", load_default=0
    )

    @post_load
    def _as_terms(self, given: dict[str, Any], **_: Any) -> Terms:
        if given.pop("cards") == "real":
            given |= {"cards": "real", "manual_rounds": True}
        terms = Terms(**given)
        try:
            check_terms(terms)
        except Malformed as error:
            raise ValidationError(nested(error)) from None
        return terms


class TournamentEndRequest(Schema):
    """How to end a tournament."""

    cut_short = Flag(
        "End each table after its hand in play, instead of waiting for the round.",
        load_default=False,
    )


class EntryRequest(Schema):
    """Enter yourself, or as host enter a bot or a person."""

    join_code = Text(40, "Needed unless you are the host, or it is public.", allow_none=True)
    bot = Choice(BOTS, "Enter this bot instead of yourself. For the host.")
    name = Text(
        MAX_NAME,
        "Enter a person by this name, or with `bot`, name the bot. The name of one who has "
        "withdrawn since they played brings them back. For the host.",
    )
    namesake = Flag("This is someone else than the entrant who has that `name`.")

    @validates_schema
    def _a_code_enters_the_caller(self, given: dict[str, Any], **_: Any) -> None:
        if given.get("join_code") and "name" in given and "bot" not in given:
            detail = "With a join code you enter as yourself, under the name you signed up with."
            raise ValidationError(detail, "name")


class EntryListRequest(Schema):
    """People to enter by name."""

    names = Several(
        Text(MAX_NAME, ""),
        1,
        MAX_ENTRANTS,
        "A name that is here twice is two people.",
        required=True,
    )


class PenaltyRequest(Schema):
    """A penalty on one entrant."""

    units = Whole(1, MAX_UNITS, "How many to take off their score.", required=True)
    reason = Text(MAX_TEXT, "Shown to all who see the standings.", required=True)
