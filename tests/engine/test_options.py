from typing import get_args, get_type_hints

import pytest
from msgspec import to_builtins

from sheepshead.errors import Malformed
from sheepshead.options import OPTIONS, make_rules, read_rules
from sheepshead.rules import PRESETS, Rules

STANDARD = {
    "players": 5,
    "partner": "jack_of_diamonds",
    "call_up": False,
    "call_under": True,
    "no_pick": "leaster",
    "leaster_needs_trick": True,
    "leaster_blind": "last_trick",
    "doublers": "multiply",
    "crack": "in_turn",
    "blitz": True,
    "blitz_recrack": "either",
    "name_recracker": False,
    "stakes": (1, 2, 3),
    "solo_doubles": True,
    "double_on_the_bump": False,
    "partner_pays": "always",
    "max_multiplier": 1024,
    "call_up_from_blind_only": False,
    "misdeal": "off",
    "blitz_cards": ("black_queens", "red_queens", "three_jacks"),
}
SPARED = {"solo_doubles": False, "partner_pays": "unless_no_trick"}
DIFFERENCES = {
    "standard": {},
    "called_ace": {"partner": "called_ace", "name_recracker": True, **SPARED},
    "tournament": {"crack": "off", "blitz": False, "double_on_the_bump": True, **SPARED},
    "three_handed": {"players": 3, "partner": "none"},
    "four_handed": {"players": 4, "partner": "none"},
}


@pytest.mark.parametrize("preset", [*DIFFERENCES | PRESETS])
def test_a_preset_is_spelled_out_in_full_and_reads_back_the_same(preset):
    spelled_out = to_builtins(make_rules(preset))
    assert spelled_out == STANDARD | DIFFERENCES[preset]
    assert read_rules(spelled_out) == make_rules(preset)


def test_no_preset_means_standard():
    assert to_builtins(read_rules({})) == STANDARD


def test_an_option_overrides_its_preset_wherever_it_is_written():
    rules = read_rules({"crack": "window", "preset": "tournament"})
    assert (rules.crack, rules.blitz) == ("window", False)


@pytest.mark.parametrize("players", [3, 4])
def test_three_or_four_players_have_no_partner(players):
    assert make_rules(players=players).partner == "none"
    for partner in ("jack_of_diamonds", "called_ace"):
        with pytest.raises(Malformed, match=f"cannot go with players {players}"):
            make_rules(players=players, partner=partner)


@pytest.mark.parametrize(
    "given",
    [
        {"players": 7, "partner": "called_ace"},
        {"players": 6, "partner": "none"},
        {"max_multiplier": 1},
        {"stakes": (1, 1, 1)},
        {"stakes": (10_000, 10_000, 10_000)},
    ],
)
def test_the_ends_of_each_range_are_allowed(given):
    assert to_builtins(read_rules(given)) == STANDARD | given


def test_a_whole_number_may_be_written_with_a_point():
    assert repr(make_rules(players=6.0, stakes=[1.0, 2, 4])) == repr(
        make_rules(players=6, stakes=[1, 2, 4])
    )


@pytest.mark.parametrize(
    ("name", "value", "says"),
    [
        ("preset", "caled_ace", "Did you mean 'called_ace'"),
        ("preset", ["standard"], "is not a preset"),
        ("dubble_on_the_bump", True, "Did you mean 'double_on_the_bump'"),
        ("zzz", True, "Choose from players, partner"),
        ("no_pick", "leester", "Did you mean 'leaster'"),
        ("crack", False, "Choose from in_turn, window, off"),
        ("crack", {}, "is not a value of crack"),
        ("blitz", "false", "true or false"),
        ("blitz", 0, "true or false"),
        ("blitz", None, "true or false"),
        ("players", 2, "from 3 to 7"),
        ("players", 8, "from 3 to 7"),
        ("players", "5", "from 3 to 7"),
        ("players", 4.5, "from 3 to 7"),
        ("players", float("nan"), "from 3 to 7"),
        ("max_multiplier", True, "from 1 to 1,024"),
        ("max_multiplier", 0, "from 1 to 1,024"),
        ("max_multiplier", 1025, "from 1 to 1,024"),
        ("max_multiplier", float("inf"), "from 1 to 1,024"),
        ("stakes", [1, 2], "list of 3"),
        ("stakes", "123", "list of 3"),
        ("stakes", [0, 1, 2], "from 1 to 10,000"),
        ("stakes", [1, 2, 10_001], "from 1 to 10,000"),
        ("stakes", [1, 3, 2], "below the one before"),
    ],
)
def test_a_bad_option_is_refused_by_name_with_the_reason(name, value, says):
    with pytest.raises(Malformed, match=says) as caught:
        read_rules({name: value})
    assert caught.value.path == (name,)


@pytest.mark.parametrize("given", ["standard", None, [], 5])
def test_rules_must_be_an_object(given):
    with pytest.raises(Malformed, match="Rules are an object"):
        read_rules(given)


def test_a_long_or_hostile_name_comes_back_short_and_harmless():
    with pytest.raises(Malformed) as caught:
        read_rules({"crack": "\x1b[2J\n" * 10_000})
    assert caught.value.detail.isprintable()
    assert len(caught.value.detail) < 150


def test_the_described_options_are_exactly_the_rules_and_their_values():
    hints = get_type_hints(Rules)
    assert {option.name: option.default for option in OPTIONS} == STANDARD
    for option in OPTIONS:
        if option.kind == "choice":
            assert tuple(choice.value for choice in option.choices) == get_args(hints[option.name])


def test_each_condition_on_an_option_names_rules_that_can_be_made():
    for option in OPTIONS:
        for condition in (option.matters_when, *[c.allowed_when for c in option.choices]):
            for name, values in condition.items():
                assert [getattr(read_rules({name: value}), name) for value in values] == values
