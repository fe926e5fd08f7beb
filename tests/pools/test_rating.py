"""The arithmetic of ratings."""

from random import Random
from statistics import fmean

import pytest

from sheepshead.pool.events import TableCounted
from sheepshead.pool.rating import MEMORY_HANDS, Luck, Rating, interval, rate

FIVE = tuple("abcde")


def result(scores, seats=FIVE, hands=20, squares=3600):
    dealt = hands if isinstance(hands, tuple) else (hands,) * len(seats)
    return TableCounted("t", tuple(seats), tuple(scores), dealt, squares)


def test_a_first_table_worked_by_hand():
    # Skill's variance is 1/16 of a hand's and luck's is 0.8/20, so 61% of the result is skill.
    new, luck = rate({}, Luck(), result([20, -5, -5, -5, -5]))
    assert new["a"].units == pytest.approx(0.8 * 0.0625 / 0.1025, abs=1e-5)
    assert sum(each.units for each in new.values()) == pytest.approx(0)
    assert (new["a"].hands, new["a"].tables, luck) == (20, 1, Luck(36, 200))
    assert interval(new["a"], luck) == pytest.approx(2.104, abs=1e-3)


def test_the_same_score_is_worth_more_against_stronger_players():
    def after_meeting(units):
        others = dict.fromkeys("bcde", Rating(units, 0.001))
        return rate(others, Luck(), result([0] * 5))[0]["a"].units

    assert after_meeting(-1) < after_meeting(0) == 0 < after_meeting(1)


def test_a_settled_rating_moves_less_than_a_new_one():
    new, _ = rate({"a": Rating(0, 0.001, 1000, 50)}, Luck(), result([20, 20, -10, -15, -15]))
    assert 0 < 10 * new["a"].units < new["b"].units


def test_a_house_bot_in_four_seats_is_one_player():
    new, _ = rate({}, Luck(), result([-8, 30, -30, 4, 4], ["a", *["house:club"] * 4]))
    assert (new["house:club"].hands, new["house:club"].tables) == (80, 1)
    assert new["house:club"].units == pytest.approx(-new["a"].units, abs=1e-4)


def test_whoever_was_dealt_no_hand_is_not_rated():
    new, _ = rate({}, Luck(), result([0, 4, -1, -1, -1, -1], "abcdef", (0, 1, 1, 1, 1, 1)))
    assert sorted(new) == list("bcdef")
    assert rate({}, Luck(), result([0] * 5, hands=0, squares=0)) == ({}, Luck())


def ladder(skills, tables, rng, ratings=None, spread=5):
    """Made-up results, in which the model is true."""
    ratings, luck = dict(ratings or {}), Luck()
    for _ in range(tables):
        seats = rng.sample(sorted(skills), 5)
        drawn = [20 * skills[who] + rng.gauss(0, spread * (0.8 * 20) ** 0.5) for who in seats]
        scores = [round((each - fmean(drawn)) / 0.8) for each in drawn]
        new, luck = rate(ratings, luck, result(scores, seats, squares=100 * spread**2))
        ratings |= new
    return ratings, luck


def test_the_interval_holds_the_truth_19_times_in_20():
    rng = Random(1)
    skills = {f"p{n}": rng.gauss(0, 1) for n in range(400)}
    ratings, luck = ladder(skills, 4000, rng)
    errors = {who: ratings[who].units - skills[who] for who in skills}
    shared = fmean(errors.values())
    held = fmean(abs(errors[who] - shared) <= interval(ratings[who], luck) for who in skills)
    assert luck.variance == pytest.approx(25, abs=0.1)
    assert 0.92 <= held <= 0.98


def test_a_rating_never_sets_so_a_bot_that_improves_is_seen_to():
    rng, tables = Random(2), MEMORY_HANDS // 20
    before, _ = ladder(dict.fromkeys(FIVE, 0), 10 * tables, rng)
    after, _ = ladder(dict.fromkeys(FIVE, 0) | {"a": 1}, 2 * tables, rng, before)
    assert after["a"].units - fmean(after[who].units for who in "bcde") > 0.7
