"""The bodies that make a table and fill its seats."""

from typing import Any, Final, get_args

from marshmallow import Schema, ValidationError, fields, post_load, validates_schema

from sheepshead.bots import BOTS
from sheepshead.deal import Deal, check_deal
from sheepshead.errors import Malformed
from sheepshead.records.limits import MAX_ENTROPY, MAX_NAME
from sheepshead.rules import Rules
from sheepshead.table.real_cards.dealing import FEWEST
from sheepshead.table.real_cards.limits import MAX_GUESTS
from sheepshead.table.settings import DEFAULT_PACE_MS, MAX_HANDS, CardsKind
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


class GuestSeat(Schema):
    """With real cards, a player's name. They need no account."""

    kind = tag("guest")
    name = Text(MAX_NAME, "Unlike any other at the table.", required=True)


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
            {"me": MySeat(), "open": OpenSeat(), "bot": BotSeat(), "guest": GuestSeat()},
            "Who is to have a seat.",
        ),
        0,
        MAX_SEATS,
        "From seat 0. By default the host has seat 0. Those not listed are open, or `fill_with`'s. "
        "With real cards, list 3 to 7 guests, clockwise.",
    )
    cards = Choice(
        get_args(CardsKind),
        "With `real` the server only keeps the score. By default, `virtual`.",
    )
    dealer = Whole(
        0, MAX_SEATS - 1, "With real cards, who deals first. By default, the last.", allow_none=True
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

    @validates_schema(pass_original=True)
    def _fits_the_rules(self, given: dict[str, Any], sent: dict[str, Any], **_: Any) -> None:
        rules, seats = given.get("rules", Rules()), given.get("seats", ())
        if given.get("cards") == "real":
            chosen = "players" in sent.get("rules", ()) or rules.players != Rules().players
            _check_real_cards(given, rules.players if chosen else None)
            return
        if given.get("dealer") is not None or any(seat["kind"] == "guest" for seat in seats):
            raise ValidationError('Guests and a dealer need "cards": "real".', "cards")
        if len(seats) > rules.players:
            detail = f"{len(seats)} seats are listed, but the rules have {rules.players} players."
            raise ValidationError(detail, "seats")
        for number, deal in enumerate(given.get("deals") or ()):
            try:
                check_deal(deal, rules)
            except Malformed as error:
                raise ValidationError(nested(error.within("deals", number))) from None


def _check_real_cards(given: dict[str, Any], players: int | None) -> None:
    """`players` is None unless the rules say how many."""
    seats = given.get("seats", ())
    for name in ("fill_with", "public", "clock_seconds", "coach", "deals", "entropy"):
        if given.get(name):
            raise ValidationError("This is not for a table with real cards.", name)
    if len(seats) < FEWEST or any(seat["kind"] not in ("guest", "me") for seat in seats):
        detail = f'List {FEWEST} to {MAX_SEATS} players, as {{"kind": "guest", "name": "Ann"}}.'
        raise ValidationError(detail, "seats")
    if players not in (None, len(seats)):
        detail = f"{len(seats)} seats are listed, but the rules have {players} players."
        raise ValidationError(detail, "seats")
    if (given.get("dealer") or 0) >= len(seats):
        raise ValidationError(f"The dealer is a seat from 0 to {len(seats) - 1}.", "dealer")


class SitRequest(NullIsUnset):
    """Sit down, as host seat a bot or invite a player, or as scorekeeper seat a guest."""

    seat = Whole(
        0, MAX_SEATS - 1, "By default, the one reserved for you or the first open.", allow_none=True
    )
    join_code = Text(40, "Needed unless the table is public, or a seat is yours.", allow_none=True)
    entropy = ExactText(MAX_ENTROPY, _ENTROPY, allow_none=True)
    next_hand = Flag("In mid-hand, claim the bot's `seat` from the next deal.")
    bot = Choice(BOTS, "Seat this bot instead of yourself. For the host.", allow_none=True)
    player_id = player_id("Reserve the seat for this player. For the host.", allow_none=True)
    name = Text(MAX_NAME, "With real cards: who joins, or comes back.", allow_none=True)
    left_of = Whole(0, MAX_GUESTS - 1, "With `name`: the seat on their right.", allow_none=True)

    @validates_schema
    def _one_thing_at_a_time(self, given: dict[str, Any], **_: Any) -> None:
        said = {name for name, value in given.items() if value is not None and value is not False}
        if "name" in said and (others := sorted(said - {"name", "left_of"})):
            raise ValidationError("A guest has only a name, and perhaps left_of.", others[0])
        if "left_of" in said and "name" not in said:
            raise ValidationError("Give the name of the guest who sits there.", "name")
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
