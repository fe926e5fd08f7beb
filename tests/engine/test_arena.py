from random import Random

import pytest

from sheepshead.actions import PASS
from sheepshead.arena import DealScore, match_score, noisy, play_deal
from sheepshead.bots import BOTS
from sheepshead.hand.view import seat_view
from sheepshead.options import make_rules
from tests.support.game import dealt

CLUB, RANDOM = BOTS["club"], BOTS["random"]


def watching(views, bot=CLUB):
    def watch(view, rng):
        views.append(view)
        return bot(view, rng)

    return watch


def passing(view, rng):
    return PASS if PASS in view.legal_actions else CLUB(view, rng)


@pytest.mark.parametrize(("players", "seats"), [(3, 3), (5, 5), (7, 5)])
def test_the_bot_plays_the_same_deal_from_every_playing_seat(players, seats):
    views = []
    score = play_deal(make_rules(players=players), watching(views), passing, seed=1, number=4)
    hands = {view.you: view.hand.cards for view in views if view.hand.phase == "pick"}
    assert score.hands == len(hands) == seats
    assert len({card for cards in hands.values() for card in cards}) == 30


@pytest.mark.parametrize("bot", [CLUB, RANDOM, noisy(CLUB)])
def test_a_bot_exactly_breaks_even_against_itself_on_every_deal(bot):
    rules = make_rules("called_ace", crack="window", no_pick="doubler")
    assert {play_deal(rules, bot, bot, 0, number).units for number in range(10)} == {0}


def test_the_seed_and_the_number_fix_a_deal():
    def seen(seed, number):
        views = []
        play_deal(make_rules(), watching(views, RANDOM), RANDOM, seed, number)
        return views

    assert seen(1, 5) == seen(1, 5)
    assert len({seen(*key)[0].hand.cards for key in [(1, 5), (2, 5), (1, 10)]}) == 3


@pytest.mark.parametrize(("doublers", "most"), [("multiply", 10), ("queue", 1)])
def test_thrown_in_deals_are_dealt_again_until_the_last_seat_must_pick(doublers, most):
    views = []
    rules = make_rules(no_pick="doubler", doublers=doublers)
    score = play_deal(rules, watching(views, passing), passing, 0, 0)
    assert (score.hands, score.picks) == (5, 1)
    assert max(view.hand.doublers for view in views) == most


@pytest.mark.parametrize(("deals", "t"), [(2, 12.706), (6, 2.571), (30, 2.045), (1000, 1.962)])
def test_the_interval_is_students_t_over_deals_not_hands(deals, t):
    score = match_score([DealScore(5, units, 1, 0) for units in [0, 10] * (deals // 2)])
    assert (score.gain, score.deals, score.hands, score.picks) == (1, deals, 5 * deals, deals)
    assert score.interval == pytest.approx(t / (deals - 1) ** 0.5, rel=0.001)


def test_a_noisy_bot_plays_one_card_in_five_at_random_and_bids_as_before():
    game, rng = dealt("QC QS JC AD 9D AH", "TS TH", crack="off"), Random(0)
    assert len({noisy(CLUB)(seat_view(game.hand, 0), rng) for _ in range(100)}) == 1
    view = seat_view(game.do("pick, bury TS TH").hand, 0)
    changed = sum(noisy(CLUB)(view, rng) != CLUB(view, rng) for _ in range(2000))
    assert changed / 2000 == pytest.approx(1 / 5 * 5 / 6, abs=0.025)
