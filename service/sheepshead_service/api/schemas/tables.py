"""The bodies that make a table and fill its seats."""

from typing import Any, Final

from marshmallow import Schema, ValidationError, fields, post_load, validates_schema

from sheepshead.bots import BOTS
from sheepshead.deal import Deal, check_deal
from sheepshead.errors import Malformed
from sheepshead.records.limits import MAX_ENTROPY
from sheepshead.rules import Rules
from sheepshead.table.settings import DEFAULT_PACE_MS, MAX_HANDS
from sheepshead_service.api.schemas.fields import (
    Choice,
    ExactText,
    Flag,
    OneOf,
    RulesField,
    Several,
    Text,
    Whole,
    cards,
    nested,
    player_id,
    tag,
)

MAX_SEATS: Final = 7
MAX_CLOCK_SECONDS: Final = 7 * 24 * 60 * 60
_ENTROPY: Final = "Any text of your own. It goes into the shuffle as it is, from the next deal on."


class NullIsUnset(Schema):
    @post_load
    def _drop_nulls(self, given: dict[str, Any], **_: Any) -> dict[str, Any]:
        return {name: value for name, value in given.items() if value is not None}


class MySeat(Schema):
    """The host's own seat."""

    kind = tag("me")


class OpenSeat(NullIsUnset):
    """A seat for a player to take."""

    kind = tag("open")
    player_id = player_id(
        "Reserves the seat for this player, who then needs no join code.", allow_none=True
    )


class BotSeat(Schema):
    """A seat for a house bot."""

    kind = tag("bot")
    bot = Choice(BOTS, load_default="club")


class FixedDeal(Schema):
    """The cards of one deal."""

    dealer = Whole(0, MAX_SEATS - 1, required=True)
    hands = Several(cards(), 3, MAX_SEATS, "By seat. Empty for one sitting out.", required=True)
    blind = cards(required=True)

    @post_load
    def _as_deal(self, given: dict[str, Any], **_: Any) -> Deal:
        return Deal(**given)


class PlaySettings(Schema):
    """What tables and tournaments share."""

    rules = RulesField()
    pace_ms = Whole(
        0,
        60_000,
        "How long a bot seems to think. The pause between hands is five times this.",
        load_default=DEFAULT_PACE_MS,
    )
    crack_window_ms = Whole(
        0, 60_000, "The least time that the crack window stays open.", load_default=0
    )


class NewTable(PlaySettings):
    """A table's settings. Every field is optional."""

    seats = Several(
        OneOf(
            "SeatRequest",
            "kind",
            {"me": MySeat(), "open": OpenSeat(), "bot": BotSeat()},
            "Who is to have a seat.",
        ),
        0,
        MAX_SEATS,
        "From seat 0. By default the host has seat 0. Those not listed are open, or `fill_with`'s.",
    )
    fill_with = Choice(
        BOTS, "The bot for seats not listed, and for those left in mid-game.", allow_none=True
    )
    hand_count = Whole(1, MAX_HANDS, "By default, until the host ends it.", allow_none=True)
    public = Flag("List it in the lobby, and let anyone sit.", load_default=False)
    clock_seconds = Whole(
        1, MAX_CLOCK_SECONDS, "A player's time for a move. By default, no clock.", allow_none=True
    )
    coach = Flag("By default, on while one person plays with bots.", allow_none=True)
    deals = Several(
        fields.Nested(FixedDeal),
        1,
        MAX_HANDS,
        "Fixes the cards. The table ends with the last.",
        allow_none=True,
    )
    entropy = ExactText(
        MAX_ENTROPY,
        "Any text of your own, for your seat's part in the shuffle from the first deal on. The "
        "server has it before it commits to its seeds, so only text that is added later shows "
        "that the server did not choose a deal. It is refused if `seats` gives you no seat.",
        allow_none=True,
    )

    @validates_schema
    def _entropy_needs_a_seat(self, given: dict[str, Any], **_: Any) -> None:
        kinds = [seat["kind"] for seat in given["seats"]] if "seats" in given else ["me"]
        if given.get("entropy") and "me" not in kinds:
            detail = 'Entropy belongs to a seat. List {"kind": "me"} in seats, or send none.'
            raise ValidationError(detail, "entropy")

    @validates_schema
    def _fits_the_rules(self, given: dict[str, Any], **_: Any) -> None:
        rules, seats = given.get("rules", Rules()), given.get("seats", ())
        if len(seats) > rules.players:
            detail = f"{len(seats)} seats are listed, but the rules have {rules.players} players."
            raise ValidationError(detail, "seats")
        for number, deal in enumerate(given.get("deals") or ()):
            try:
                check_deal(deal, rules)
            except Malformed as error:
                raise ValidationError(nested(error.within("deals", number))) from None


class SitRequest(NullIsUnset):
    """Sit down, or as host seat a bot or invite a player."""

    seat = Whole(
        0, MAX_SEATS - 1, "By default, the one reserved for you or the first open.", allow_none=True
    )
    join_code = Text(40, "Needed unless the table is public, or a seat is yours.", allow_none=True)
    entropy = ExactText(MAX_ENTROPY, _ENTROPY, allow_none=True)
    next_hand = Flag("In mid-hand, claim the bot's `seat` from the next deal.")
    bot = Choice(BOTS, "Seat this bot instead of yourself. For the host.", allow_none=True)
    player_id = player_id("Reserve the seat for this player. For the host.", allow_none=True)

    @validates_schema
    def _one_thing_at_a_time(self, given: dict[str, Any], **_: Any) -> None:
        if given.get("bot") and given.get("player_id"):
            raise ValidationError("Seat a bot or invite a player, but not both.", "player_id")
        if (given.get("bot") or given.get("player_id")) and given.get("entropy"):
            raise ValidationError("Only a player who sits down can add entropy.", "entropy")


class EntropyRequest(Schema):
    """A seat's part in the shuffle."""

    entropy = ExactText(
        MAX_ENTROPY, _ENTROPY + " It replaces what the seat added before.", required=True
    )


class EndRequest(Schema):
    """How to end a table."""

    cut_short = Flag("Do not wait for a stalled hand.", load_default=False)
