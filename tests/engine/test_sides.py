"""What a player is told of their side, during a hand and after it."""

import re
from random import Random

import pytest

from sheepshead import make_rules, random_deal
from sheepshead.bots import BOTS
from sheepshead.cards import points_of
from sheepshead.hand.settle import settlement_of
from sheepshead.hand.sides import side_at_the_end, side_in_play
from sheepshead.hand.state import new_hand
from sheepshead.hand.view import hand_view
from sheepshead.rules import PRESETS
from sheepshead.selfplay import moves

GAMES = [{"preset": name} for name in PRESETS] + [{"players": 7}, {"call_up": True}]


def hands(rules, count, bots):
    """Each as its positions, from the first move to the end."""
    for seed in range(count):
        rng = Random(seed)
        hand = new_hand(rules, random_deal(rules, seed % rules.players, rng))
        yield [after for _, _, after in moves(hand, [bots] * rules.players, rng)]


def role_in(end, seat):
    roles = {end.partner: "the picker's partner", end.picker: "the picker"}
    return roles.get(seat, "a defender")


def points_of_side(hand, end, seat):
    picking = {end.picker, end.partner}
    taken = sum(t.points for t in hand.tricks if (t.winner in picking) == (seat in picking))
    return taken + points_of(hand.bury) * (seat in picking)


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_no_player_is_ever_told_the_wrong_side_or_count(game):
    rules, counted = make_rules(**game), 0
    for *positions, end in hands(rules, 25, BOTS["random"]):
        for hand, seat in [(hand, seat) for hand in positions for seat in end.order]:
            line = side_in_play(hand_view(hand, seat), rules, seat)
            said = re.match(
                r"You are (.+?)(, alone)?\. .* (\d+) points(?:.*?(least)? (\d+))?\.", line
            )
            if not said:
                assert hand.picker is None or hand.phase == "bury", line
                continue
            role, alone, needs, least, has = said.groups()
            assert (role, needs) == (role_in(end, seat), "60" if role == "a defender" else "61")
            assert not (alone and end.partner is not None)
            if has:
                true = points_of_side(hand, end, seat)
                assert int(has) <= true if least else int(has) == true
                counted += 1
        for seat in end.order if end.picker is not None else ():
            told = side_at_the_end(settlement_of(end), rules, end.order, seat)
            assert re.match(rf"You were {role_in(end, seat)}[.,]", told)
            assert f"and took {points_of_side(end, end, seat)}." in told
    assert counted > 100


LEASTER = "In a leaster the fewest points wins, of those who took a trick."


def passing(view, rng):
    return next((a for a in view.legal_actions if a.type == "pass"), rng.choice(view.legal_actions))


@pytest.mark.parametrize(
    ("rule", "during", "afterwards"),
    [
        (
            "leaster",
            {
                "Leaster: there are no sides. You need a trick, and the fewest points. You have N.",
                "Leaster: there are no sides. You need the fewest points. You have N.",
            },
            {
                f"{LEASTER} You took N, the fewest.",
                f"{LEASTER} You took N, and seat N took N.",
                f"{LEASTER} You took no trick, and seat N took N.",
            },
        ),
        (
            "moster",
            {"Moster: there are no sides, and whoever takes the most points pays. You have N."},
            {
                "In a moster the most points pays. You took N, the most.",
                "In a moster the most points pays. You took N, and seat N took N.",
            },
        ),
        (
            "schwanzer",
            set(),
            {
                "In a schwanzer the strongest hand pays, and you held it.",
                "In a schwanzer the strongest hand pays, and seat N held it.",
            },
        ),
        ("doubler", set(), {"None"}),
    ],
)
def test_when_all_pass_each_is_told_what_they_play_for(rule, during, afterwards):
    rules = make_rules(no_pick=rule, players=6)
    [[*positions, end]] = hands(rules, 1, passing)

    def shapes(lines):
        return {re.sub(r"\d+", "N", str(line)) for line in lines}

    playing = [(hand, seat) for hand in positions if hand.no_pick for seat in end.order]
    assert shapes(side_in_play(hand_view(h, seat), rules, seat) for h, seat in playing) == during
    settled = settlement_of(end)
    assert shapes(side_at_the_end(settled, rules, end.order, s) for s in end.order) == afterwards
    assert side_in_play(hand_view(positions[0], 0), rules, 0).startswith("You sit this hand out")


def test_whoever_takes_the_blind_with_the_first_trick_is_told_that_it_counts():
    rules = make_rules(leaster_blind="first_trick")
    [[*_, hand, _]] = hands(rules, 1, passing)
    told = [s for s in hand.order if "the blind" in side_in_play(hand_view(hand, s), rules, s)]
    assert told == [hand.tricks[0].winner]
