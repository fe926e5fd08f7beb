import json
import subprocess
import sys
from random import Random

import pytest

from sheepshead.analysis import estimate
from sheepshead.analysis.estimate import estimates
from sheepshead.analysis.hindsight import open_view
from sheepshead.analysis.knowledge import situation_of
from sheepshead.analysis.plans import plans_for
from sheepshead.analysis.styles import fitted_styles, read_fitted, styles_of
from sheepshead.arena import match_score, play_deal
from sheepshead.bots import BOTS
from sheepshead.bots.expert import expert_bot
from sheepshead.cards import JACKS, QUEENS
from sheepshead.hand.view import seat_view
from sheepshead.kernel import COMPILED, Search, Solver, cues, search, solver
from sheepshead.kernel.situation import Plan
from sheepshead.rules import Rules
from tests.support.positions import VARIANTS, after, played, wild_bot
from tests.support.records import SAMPLES

needs_compiled = pytest.mark.skipif(not COMPILED, reason="the kernel is not compiled")

STRONG = """
A: QC QS QH JC AD 7C
B: QD JS TD AC 9S 8H
C: JH JD KD TC AS 9H
D: 9D 8D KC TS 8S AH
E: 7D 9C KS 7S TH KH
"""


@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS)
def test_the_expert_plays_legally_among_players_who_make_no_sense(variant):
    for seed in range(2 if COMPILED else 1):
        _, hands = played(variant, seed, [expert_bot, expert_bot, wild_bot])
        assert hands[-1].phase == "done"  # the engine refuses an illegal move


def test_the_expert_picks_and_blitzes_with_a_great_hand():
    action = expert_bot(seat_view(after(STRONG), 0), Random(0))
    assert (action.type, action.blitz) == ("pick", ("QC", "QS"))


def test_the_expert_passes_in_the_first_seat_with_one_small_trump():
    weakest_first = "\n".join(reversed(STRONG.splitlines()))
    assert expert_bot(seat_view(after(weakest_first), 0), Random(0)).type == "pass"


def test_the_expert_keeps_quiet_in_the_window_with_a_poor_hand():
    rules = Rules(partner="called_ace", crack="window")
    view = seat_view(after(STRONG, "pick, call AC, bury 8C 7H", rules), 4)
    assert [action.type for action in view.legal_actions] == ["crack"]
    assert expert_bot(view, Random(0)) is None


MANY_BURIES = """
A: QC QH QD JC AD TD KC 9C AS TS
B: QS JS JH KD 9D AC TC KS AH 9H
C: JD 8D 7D 8C 8S 7S TH KH 8H 7H
"""


def test_luck_among_many_buries_never_has_the_expert_bury_a_queen_and_keep_fail():
    view = seat_view(after(MANY_BURIES, "pick", Rules(3, "none")), 0)
    buries = [expert_bot(view, Random(seed), budget=400).cards for seed in range(30)]
    assert len(set(buries)) > 1  # with so little work, luck does choose
    assert {card for bury in buries for card in bury}.isdisjoint([*QUEENS, *JACKS])


def test_a_race_of_many_plans_ends_in_full_batches_and_within_its_budget(monkeypatch):
    view, sizes = seat_view(after(MANY_BURIES, "pick", Rules(3, "none")), 0), []

    class Counted:
        def payments(self, plans, size):
            sizes.append((size, len(plans)))
            return [0.0] * len(plans)

    monkeypatch.setattr(estimate, "new_search", lambda *_: Counted())
    estimates(view, Random(0), 6000, thorough=True)
    assert [size for size, _ in sizes] == sorted(size for size, _ in sizes)
    assert sizes[0][0] < sizes[-1][0]
    assert 5000 < sum(size * plans for size, plans in sizes) <= 6000


def test_the_expert_plays_for_the_payment_at_the_tables_stakes():
    views = [seat_view(after(STRONG, rules=Rules(stakes=(n, 2 * n, 3 * n))), 0) for n in (1, 10)]
    small, large = (estimates(view, Random(0))[0].payment for view in views)
    assert large == pytest.approx(10 * small, rel=0.02)


@needs_compiled
@pytest.mark.slow
def test_the_expert_beats_players_who_make_no_sense():
    rules = Rules(crack="off", blitz=False, solo_doubles=False)
    score = match_score([play_deal(rules, expert_bot, BOTS["random"], 0, n) for n in range(20)])
    assert score.gain > score.interval


@pytest.mark.slow
@needs_compiled
@pytest.mark.parametrize("variant", VARIANTS)
def test_the_kernel_gives_the_same_answers_compiled_or_not(variant, plain_styles):
    record, hands = played(variant, 2)
    for step in range(0, len(hands) - 1, 5):
        view = seat_view(hands[step], record.actions[step].seat)
        plans = [plans_for(view, action)[0] for action in view.legal_actions[:3]]
        fast = Search(situation_of(view), fitted_styles(), step)
        slow = search.Search(situation_of(view), plain_styles, step)
        assert fast.payments(plans, 2) == pytest.approx(slow.payments(plans, 2))
        assert fast.sample() == slow.sample()

    late = situation_of(open_view(hands[-min(19, len(hands))], record.actions[0].seat))
    solvers = Solver(10**6), solver.Solver(10**6)
    answer = Search(late, fitted_styles(), 0).solve(Plan(), solvers[0])
    assert search.Search(late, plain_styles, 0).solve(Plan(), solvers[1]) == answer
    assert solvers[0].nodes == solvers[1].nodes


@pytest.fixture(scope="module")
def plain_styles():
    return styles_of(read_fitted(), cues.Styles)


@pytest.mark.slow
def test_with_no_compiled_kernel_a_review_still_comes_and_says_so():
    program = (
        "import sys; sys.modules['sheepshead.kernel._compiled'] = None\n"
        "from sheepshead_cli.main import main; main()"
    )
    command = [sys.executable, "-c", program, "review", "--json", str(SAMPLES / "exported.json")]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "no C compiler" in done.stderr
    assert json.loads(done.stdout)["swings"][-2]["picking_points"] is not None
