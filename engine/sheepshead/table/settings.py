"""How a table is set up, and who can sit at it."""

from typing import Annotated, Final, Literal

from msgspec import Struct

from sheepshead.deal import Deal
from sheepshead.rules import Rules, lowest_format

MAX_HANDS: Final = 1000
DEFAULT_PACE_MS: Final = 600
STAND_IN: Final = "club"
"""The bot that moves in a person's place, and takes a seat left at a table with no `fill_with`."""

_FIRST_BOTS: Final = {None, "random", "club", "expert"}

NO_HOST: Final = ""
"""The `host_id` of a pool's table. Not None, which is a spectator, and which clients never get."""

CardsKind = Literal["virtual", "real"]
HolderKind = Literal["player", "bot", "open", "guest"]


def format_for_bots(*names: str | None) -> int:
    """The earliest format of log that may name them. Release 1.0.0 cannot move for a later bot."""
    return 1 if _FIRST_BOTS.issuperset(names) else 2


def opening_format(rules: Rules, *bots: str | None, real_cards: bool) -> int:
    """Of a new table's or tournament's log. Release 1.0.0 would deal to real cards."""
    return max(2 if real_cards else lowest_format(rules), format_for_bots(*bots))


class Settings(Struct, frozen=True):
    rules: Rules = Rules()
    hand_count: int | None = None
    public: bool = False
    clock_seconds: int | None = None
    pace_ms: int = DEFAULT_PACE_MS
    crack_window_ms: int = 0
    coach: bool | None = None  # None: on while one person plays with bots
    fill_with: str | None = None
    deals: tuple[Deal, ...] | None = None
    tournament_id: str | None = None
    pool_id: str | None = None
    for_programs: bool = False  # a pool's table where no person waits
    cards: CardsKind = "virtual"
    dealer: int | None = None  # of the first hand, with real cards

    @property
    def seated_by_server(self) -> bool:
        """At a tournament's table or a pool's, nobody chose their seat, and play never pauses."""
        return bool(self.tournament_id or self.pool_id)


class Holder(Struct, frozen=True):
    """Who has a seat."""

    kind: Annotated[HolderKind, "A `guest` plays with real cards, and needs no account."]
    player_id: Annotated[str | None, "On an open seat, the player that it is reserved for."] = None
    name: str | None = None
    bot: str | None = None

    @property
    def person_id(self) -> str | None:
        """Of a person who sits there. A tournament's bot, or a reservation, has an id too."""
        return self.player_id if self.kind == "player" else None

    @property
    def who(self) -> str | None:
        """The same for a player under any name. A house bot has only its name."""
        return self.player_id or self.name


OPEN: Final = Holder("open")


def player(player_id: str, name: str) -> Holder:
    return Holder("player", player_id, name)


def guest(name: str, player_id: str | None = None) -> Holder:
    return Holder("guest", player_id, name)


def reserved(player_id: str | None, name: str | None) -> Holder:
    return Holder("open", player_id, name)


def house_bot(bot: str, seat: int) -> Holder:
    return Holder("bot", name=f"{bot.title()} bot {seat}", bot=bot)
