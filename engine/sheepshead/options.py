"""What each option means and may be, and the reading of a rules object."""

from collections.abc import Mapping
from typing import Annotated, Any, Final, Literal

from msgspec import Struct

from sheepshead.errors import Malformed, quoted, unknown
from sheepshead.rules import PLAYED_OUT, PRESETS, WHEN_ALL_PASS, AllPass, Rules


class Choice(Struct, frozen=True):
    """One value of an option."""

    value: str
    label: str
    allowed_when: Annotated[
        dict[str, list[Any]],
        "The value is refused unless each option named here has one of the values listed.",
    ] = {}


class Option(Struct, frozen=True):
    """One option, with all that a settings form needs."""

    name: str
    label: str
    description: str
    kind: Annotated[
        Literal["boolean", "choice", "integer", "integers", "choices"],
        "`integers` is a list as long as the default, with none below the one before. "
        "`choices` is a list of one or more of the choices. Leave a kind that you do not know "
        "at its default.",
    ]
    default: Any
    choices: tuple[Choice, ...] = ()
    minimum: int | None = None
    maximum: int | None = None
    matters_when: Annotated[
        dict[str, list[Any]],
        "The option has no effect unless each option named here has one of the values listed.",
    ] = {}


def _option(name: str, label: str, description: str, *choices: Choice, **more: Any) -> Option:
    default = getattr(Rules(), name)
    kinds: dict[type, Any] = {bool: "boolean", str: "choice", int: "integer", tuple: "integers"}
    kind: Any = "choices" if choices and isinstance(default, tuple) else kinds[type(default)]
    return Option(name, label, description, kind, default, choices, **more)


def _can_be(*kinds: AllPass) -> dict[str, list[Any]]:
    return {"no_pick": [rule for rule, games in WHEN_ALL_PASS.items() if {*games} & {*kinds}]}


_FIVE_OR_MORE: Final[dict[str, list[Any]]] = {"players": [5, 6, 7]}
_PARTNER_GAME: Final = {"partner": ["jack_of_diamonds", "called_ace"]}
_CRACKING: Final = {"crack": ["in_turn", "window"]}

OPTIONS: Final = (
    _option(
        "players",
        "Players",
        "Seats at the table. With six the dealer sits out, and with seven so does the seat on "
        "the dealer's right.",
        minimum=3,
        maximum=7,
    ),
    _option(
        "partner",
        "Partner",
        "How the picker's partner is found. Three or four players have none.",
        Choice("jack_of_diamonds", "Jack of diamonds", _FIVE_OR_MORE),
        Choice("called_ace", "Called ace", _FIVE_OR_MORE),
        Choice("none", "No partner"),
    ),
    _option(
        "call_up",
        "Call up",
        "A picker who holds the jack of diamonds may call the next jack up.",
        matters_when={"partner": ["jack_of_diamonds"]},
    ),
    _option(
        "call_up_from_blind_only",
        "Call up only from the blind",
        "The picker may call up only if the jack of diamonds came in the blind.",
        matters_when={"partner": ["jack_of_diamonds"], "call_up": [True]},
    ),
    _option(
        "call_under",
        "Call under",
        "A picker with no suit to call may lay a card face down to stand for one.",
        matters_when={"partner": ["called_ace"]},
    ),
    _option(
        "no_pick",
        "When all pass",
        "What happens to a deal that nobody picks.",
        Choice("leaster", "Leaster: the fewest points wins"),
        Choice("doubler", "Doubler: deal again for double"),
        Choice("forced_pick", "Forced pick: the last seat must pick"),
        Choice("moster", "Moster: the most points pays"),
        Choice("schwanzer", "Schwanzer: the strongest hand pays"),
        Choice("dealers_choice", "Dealer's choice: leaster or doubler"),
    ),
    _option(
        "misdeal",
        "Misdeal",
        "A hand so poor that the deal is thrown in before anyone speaks.",
        Choice("off", "None: every deal is played"),
        Choice("no_points_or_trump", "No points and no trump"),
        Choice("no_ace_face_or_trump", "No ace, no face and no trump"),
    ),
    _option(
        "leaster_needs_trick",
        "A leaster needs a trick",
        "A seat must take a trick to win a leaster.",
        matters_when=_can_be("leaster"),
    ),
    _option(
        "leaster_blind",
        "The blind in a leaster",
        "Who takes the blind's points in a leaster or a moster.",
        Choice("last_trick", "The last trick"),
        Choice("first_trick", "The first trick"),
        Choice("nobody", "Nobody"),
        matters_when=_can_be(*PLAYED_OUT),
    ),
    _option(
        "doublers",
        "Doublers in a row",
        "How several thrown-in deals add up.",
        Choice("multiply", "Multiply: all on the next picked hand"),
        Choice("queue", "Queue: one on each picked hand"),
        matters_when=_can_be("doubler"),
    ),
    _option(
        "crack",
        "Cracking",
        "How a defender doubles the stakes, and the picking side doubles them again. The window "
        "is used at called ace, and where the table knows that there is no partner.",
        Choice("in_turn", "In turn"),
        Choice("window", "Any time before the first lead"),
        Choice("off", "No cracking"),
    ),
    _option(
        "blitz",
        "Blitz",
        "Showing queens or jacks doubles a pick, a crack or a recrack.",
    ),
    _option(
        "blitz_cards",
        "What makes a blitz",
        "The cards that may be shown.",
        Choice("black_queens", "Both black queens"),
        Choice("red_queens", "Both red queens"),
        Choice("three_jacks", "Any three jacks"),
        Choice("black_jacks", "Both black jacks"),
        Choice("red_jacks", "Both red jacks"),
        matters_when={"blitz": [True]},
    ),
    _option(
        "blitz_recrack",
        "Blitz on a recrack",
        "Who may show a blitz with a recrack.",
        Choice("either", "The picker or the partner"),
        Choice("partner_only", "The partner only"),
        matters_when={**_CRACKING, "blitz": [True]},
    ),
    _option(
        "name_recracker",
        "Name the recracker",
        "A partner who recracks in turn is named. Otherwise the round is answered in secret.",
        matters_when={**_CRACKING, **_PARTNER_GAME},
    ),
    _option(
        "stakes",
        "Stakes",
        "Units for a win, a schneider and a schwarz.",
        minimum=1,
        maximum=10_000,
    ),
    _option(
        "solo_doubles",
        "A solo doubles",
        "Payments double when the picker of a partner game is alone.",
        matters_when=_PARTNER_GAME,
    ),
    _option(
        "double_on_the_bump",
        "Double on the bump",
        "The picking side pays double when it loses.",
    ),
    _option(
        "partner_pays",
        "The partner pays",
        "Whether the partner shares a loss.",
        Choice("always", "Always"),
        Choice("unless_no_trick", "Unless the side took no trick"),
        Choice("never", "Never"),
        matters_when=_PARTNER_GAME,
    ),
    _option(
        "max_multiplier",
        "Highest multiplier",
        "The cap on doublers, blitz, crack and recrack together.",
        minimum=1,
        maximum=1024,
    ),
)
_BY_NAME: Final = {option.name: option for option in OPTIONS}


def make_rules(preset: str = "standard", **options: Any) -> Rules:
    """A preset with some options changed. Raises `Malformed` with the reason."""
    return read_rules({"preset": preset, **options})


def read_rules(given: object) -> Rules:
    """The rules that a JSON rules object stands for. Raises `Malformed` with the reason."""
    if not isinstance(given, Mapping):
        raise Malformed('Rules are an object, such as {"preset": "standard"}.')
    preset = given.get("preset", "standard")
    if not isinstance(preset, str) or preset not in PRESETS:
        raise Malformed(unknown("a preset", preset, PRESETS), "preset")
    chosen = dict(PRESETS[preset])
    for name, value in given.items():
        if name in _BY_NAME:
            chosen[name] = _read_value(_BY_NAME[name], value)
        elif name != "preset":
            raise Malformed(unknown("an option", name, _BY_NAME), str(name))
    if chosen.get("players") in (3, 4):
        chosen.setdefault("partner", "none")
    rules = Rules(**chosen)
    _check_together(rules)
    return rules


def _read_value(option: Option, value: object) -> object:
    match option.kind:
        case "boolean" if not isinstance(value, bool):
            raise Malformed(f"{option.name} is true or false, not {quoted(value)}.", option.name)
        case "choice":
            return _read_choice(option, value)
        case "choices":
            if not isinstance(value, list | tuple) or not value:
                names = ", ".join(choice.value for choice in option.choices)
                raise Malformed(f"{option.name} is a list of one or more of {names}.", option.name)
            chosen = {_read_choice(option, each) for each in value}
            return tuple(choice.value for choice in option.choices if choice.value in chosen)
        case "integer":
            return _read_number(option, value)
        case "integers":
            size = len(option.default)
            if not isinstance(value, list | tuple) or len(value) != size:
                raise Malformed(f"{option.name} is a list of {size} whole numbers.", option.name)
            numbers = [_read_number(option, number) for number in value]
            if numbers != sorted(numbers):
                detail = f"None of the {option.name} may be below the one before."
                raise Malformed(detail, option.name)
            return tuple(numbers)
    return value


def _read_choice(option: Option, value: object) -> object:
    if value not in (values := [choice.value for choice in option.choices]):
        raise Malformed(unknown(f"a value of {option.name}", value, values), option.name)
    return value


def _read_number(option: Option, value: object) -> int:
    low, high = option.minimum or 0, option.maximum or 0
    # JSON does not tell 5 from 5.0.
    if isinstance(value, int | float) and not isinstance(value, bool):  # noqa: SIM102
        if low <= value <= high and value == int(value):
            return int(value)
    detail = f"{option.name} takes whole numbers from {low} to {high:,}, not {quoted(value)}."
    raise Malformed(detail, option.name)


def _check_together(rules: Rules) -> None:
    for option in OPTIONS:
        for choice in option.choices:
            if choice.value != getattr(rules, option.name):
                continue
            for other, values in choice.allowed_when.items():
                if getattr(rules, other) not in values:
                    raise Malformed(
                        f"{option.name} {choice.value!r} cannot go with {other} "
                        f"{getattr(rules, other)}: it needs {other} to be one of {values}.",
                        option.name,
                    )
