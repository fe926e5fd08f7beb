"""A table's rules, and the presets."""

from typing import Any, Final, Literal

from msgspec import Struct
from msgspec.structs import asdict

Partner = Literal["jack_of_diamonds", "called_ace", "none"]
NoPick = Literal["leaster", "doubler", "forced_pick", "moster", "schwanzer", "dealers_choice"]
AllPass = Literal["leaster", "moster", "schwanzer", "doubler"]
Misdeal = Literal["off", "no_points_or_trump", "no_ace_face_or_trump"]
BlitzKind = Literal["black_queens", "red_queens", "three_jacks", "black_jacks", "red_jacks"]

WHEN_ALL_PASS: Final[dict[NoPick, tuple[AllPass, ...]]] = {
    "leaster": ("leaster",),
    "doubler": ("doubler",),
    "forced_pick": (),
    "moster": ("moster",),
    "schwanzer": ("schwanzer",),
    "dealers_choice": ("leaster", "doubler"),
}
"""What a hand can become under each rule. Between several, the last seat chooses."""

PLAYED_OUT: Final[tuple[AllPass, ...]] = ("leaster", "moster")

MAX_DOUBLERS: Final = 10
"""After this many doublers in a row, the next is played under forced pick."""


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
    # New options go last, and their defaults are the game as it was played without them.
    call_up_from_blind_only: bool = False
    misdeal: Misdeal = "off"
    blitz_cards: tuple[BlitzKind, ...] = ("black_queens", "red_queens", "three_jacks")

    @property
    def hand_size(self) -> int:
        return {3: 10, 4: 7}.get(self.players, 6)

    @property
    def blind_size(self) -> int:
        return 4 if self.players == 4 else 2


FIRST_OPTIONS: Final = Rules.__struct_fields__[:17]
"""Those of release 1.0.0. Records and signatures have a later one only if it is set."""

_DEFAULTS: Final = asdict(Rules())


def stated_options(rules: Rules) -> dict[str, Any]:
    """The first options, and any later one that is not at its default."""
    options = asdict(rules).items()
    return {name: own for name, own in options if name in FIRST_OPTIONS or own != _DEFAULTS[name]}


def lowest_format(rules: Rules) -> int:
    """Of a log or a record that has these rules. Release 1.0.0 would ignore a later option."""
    later = rules.no_pick == "dealers_choice" or len(stated_options(rules)) > len(FIRST_OPTIONS)
    return 2 if later else 1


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
