"""A table's rules, and the presets."""

from typing import Any, Final, Literal

from msgspec import Struct

Partner = Literal["jack_of_diamonds", "called_ace", "none"]
NoPick = Literal["leaster", "doubler", "forced_pick", "moster", "schwanzer"]

MAX_DOUBLERS: Final = 10
"""After this many thrown-in deals in a row, the next is played under forced pick."""


class Rules(Struct, frozen=True):
    """Every option of the game, spelled out."""

    players: int = 5
    partner: Partner = "jack_of_diamonds"
    call_up: bool = False
    call_under: bool = True
    no_pick: NoPick = "leaster"
    leaster_needs_trick: bool = True
    leaster_blind: Literal["last_trick", "first_trick", "nobody"] = "last_trick"
    doublers: Literal["multiply", "queue"] = "multiply"
    crack: Literal["in_turn", "window", "off"] = "in_turn"
    blitz: bool = True
    blitz_recrack: Literal["either", "partner_only"] = "either"
    name_recracker: bool = False
    stakes: tuple[int, int, int] = (1, 2, 3)
    solo_doubles: bool = True
    double_on_the_bump: bool = False
    partner_pays: Literal["always", "unless_no_trick", "never"] = "always"
    max_multiplier: int = 1024

    @property
    def hand_size(self) -> int:
        return {3: 10, 4: 7}.get(self.players, 6)

    @property
    def blind_size(self) -> int:
        return 4 if self.players == 4 else 2


PRESETS: Final[dict[str, dict[str, Any]]] = {
    "standard": {},
    "called_ace": {
        "partner": "called_ace",
        "name_recracker": True,
        "solo_doubles": False,
        "partner_pays": "unless_no_trick",
    },
    "tournament": {
        "crack": "off",
        "blitz": False,
        "solo_doubles": False,
        "double_on_the_bump": True,
        "partner_pays": "unless_no_trick",
    },
    "three_handed": {"players": 3, "partner": "none"},
    "four_handed": {"players": 4, "partner": "none"},
}
"""How each preset differs from the defaults."""
