"""Hands under every kind of rules, and their views as they come over the wire."""

import json
from random import Random

import msgspec

from sheepshead.hand.view import seat_view
from sheepshead.options import make_rules
from sheepshead.rules import PRESETS
from tests.support.lively import lively_script

RULES = {name: {"preset": name} for name in PRESETS} | {
    "six, sealed, moster": {"players": 6, "partner": "called_ace", "no_pick": "moster"},
    "seven, window, doubler": {
        "preset": "called_ace",
        "players": 7,
        "crack": "window",
        "no_pick": "doubler",
    },
    "call up, forced pick": {"call_up": True, "crack": "window", "no_pick": "forced_pick"},
    "four, window, schwanzer": {"preset": "four_handed", "crack": "window", "no_pick": "schwanzer"},
    "dealer's choice, jacks": {
        "no_pick": "dealers_choice",
        "misdeal": "no_ace_face_or_trump",
        "call_up": True,
        "call_up_from_blind_only": True,
        "blitz_cards": ["black_queens", "black_jacks", "red_jacks"],
    },
}


def scripts(name, count):
    rules = make_rules(**RULES[name])
    return [lively_script(rules, Random(f"{name} {seed}")) for seed in range(count)]


def positions(name, count):
    return [hand for script in scripts(name, count) for hand in script.hands()]


def wire_view(hand, seat):
    return json.loads(msgspec.json.encode(seat_view(hand, seat)))
