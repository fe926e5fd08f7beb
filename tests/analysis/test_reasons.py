"""Each of the coach's sentences is a claim, held to the cards in thousands of positions."""

import re
from collections import Counter
from itertools import product
from random import Random

import pytest

from sheepshead.analysis.certainties import Certainties
from sheepshead.analysis.coach import advise
from sheepshead.analysis.reasons import reason_for
from sheepshead.bots.club import club_bot
from sheepshead.hand.view import seat_view
from sheepshead.kernel import COMPILED
from tests.support.claims import CLAIMS
from tests.support.open_cards import Case
from tests.support.positions import VARIANTS, played, wild_bot
from tests.support.records import never_picks

TABLES = [[wild_bot], [club_bot, wild_bot], [club_bot] + [never_picks] * 6]


def check(variants, seeds):
    """Gives how often each claim was made, and in how many positions."""
    made, positions = Counter(), 0
    for variant in variants:
        for seed in seeds:
            rng = Random(seed)
            for hand in played(variant, seed, TABLES[seed % 3])[1][:-1]:
                view, positions = seat_view(hand, hand.turn), positions + 1
                kinds = {each.type: each for each in view.legal_actions}
                some = rng.sample(view.legal_actions, min(3, len(view.legal_actions)))
                for action in dict.fromkeys([*some, *kinds.values()]):
                    case = Case(hand, action)
                    reason = reason_for(view, action)
                    for sentence in reason.removesuffix(".").split(". "):
                        [claim] = [each for each in CLAIMS if re.fullmatch(each, sentence)]
                        said = re.fullmatch(claim, sentence).groups()
                        assert CLAIMS[claim](case, *said), (variant, seed, str(action), sentence)
                        made[claim] += 1
    return made, positions


@pytest.mark.slow
@pytest.mark.skipif(not COMPILED, reason="the kernel is not compiled")
def test_every_kind_of_reason_is_true_of_the_position():
    made, positions = check([*VARIANTS, "jack", "ace"], range(9))
    assert positions > 3000
    assert len(made) > 0.9 * len(CLAIMS)


@pytest.mark.slow
def test_and_in_many_more_in_which_every_kind_comes_up():
    made, _ = check([*VARIANTS, "jack", "ace"], range(9, 150))
    assert [claim for claim in CLAIMS if made[claim] < 3] == []


def test_a_false_claim_is_caught(monkeypatch):
    monkeypatch.setattr(Certainties, "_may_play", lambda *_: True)
    with pytest.raises(AssertionError, match=r"(may|can) .*beat"):
        check(["ace"], range(20))


def test_a_card_is_never_explained_as_if_it_only_gave_something_up():
    """Any card may be advised. So it says what it saves, if another was sure of the trick."""
    seen = 0
    for variant in ("jack", "ace", "three"):
        for seed in range(40):
            for hand in played(variant, seed, [club_bot])[1][:-1]:
                view = seat_view(hand, hand.turn)
                if hand.phase != "play" or hand.no_pick or not hand.trick:
                    continue
                reasons = {each.card: reason_for(view, each) for each in view.legal_actions}
                sure = [card for card, why in reasons.items() if "Nobody after you" in why]
                for card, why in reasons.items() if sure else ():
                    if card not in sure and not why.startswith("The trick is safe"):
                        seen += 1
                        assert re.search("[Kk]eep|saves", why), (variant, seed, reasons)
    assert seen > 300


@pytest.mark.slow
@pytest.mark.skipif(not COMPILED, reason="the kernel is not compiled")
def test_the_advice_seldom_has_the_words_of_a_clearly_worse_card():
    alike = []
    for variant, seed in product(("jack", "ace"), range(12)):
        for hand in played(variant, seed, [club_bot])[1][:-1]:
            if hand.phase == "play":
                view = seat_view(hand, hand.turn)
                best, *rest = advise(view, Random(0)).options
                bar = best.expected_payment - 0.3 * view.hand.multiplier
                alike += [
                    each.reason == best.reason for each in rest if each.expected_payment < bar
                ]
    assert len(alike) > 200
    assert sum(alike) < 0.02 * len(alike)
