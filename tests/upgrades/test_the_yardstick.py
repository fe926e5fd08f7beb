"""The arena's figures are measured against `club-1.0`, so it must stay the `club` of 1.0.0."""

import subprocess
from random import Random

import msgspec
import pytest

from sheepshead.bots.club import first_club_bot
from sheepshead.deal import random_deal
from sheepshead.hand.state import new_hand
from sheepshead.hand.view import seat_view
from sheepshead.rules import PRESETS, Rules
from sheepshead.selfplay import moves
from tests.support.positions import wild_bot
from tests.support.records import never_picks

pytestmark = pytest.mark.slow

RELEASED_CLUB = """
import sys, msgspec
from sheepshead.bots import BOTS
from sheepshead.hand.view import SeatView
for line in sys.stdin:
    print(BOTS["club"](msgspec.json.decode(line, type=SeatView), None))
"""


def test_it_answers_as_the_release_does(release):
    rng, views = Random(0), []
    for options in PRESETS.values():
        rules = Rules(**options)
        for bot in [first_club_bot, wild_bot, never_picks] * 8:
            start = new_hand(rules, random_deal(rules, 0, rng))
            hands = [start, *[hand for _, _, hand in moves(start, [bot] * rules.players, rng)]]
            views += [seat_view(hand, hand.turn) for hand in hands[:-1]]
    asked = msgspec.json.Encoder().encode_lines(views)
    said = subprocess.check_output([release / "python", "-c", RELEASED_CLUB], input=asked)
    assert len(views) > 3000
    assert said.decode().splitlines() == [str(first_club_bot(view, rng)) for view in views]
