import pickle
import subprocess
import sys
from collections import Counter
from random import Random

import numpy as np
import pytest
from msgspec.structs import asdict
from pettingzoo.test import api_test, seed_test

from sheepshead import Malformed, Refusal, act, house_bot, legal_actions, read_record, settle
from sheepshead.pettingzoo import as_choose, env
from tests.support.deals import BLITZES
from tests.support.game import dealt
from tests.support.library import RULES, positions, wire_view
from tests.support.twins import VARIANTS, make_twins

NAMES = env().action_names


def started(hand, **options):
    game = env(**options or asdict(hand.rules))
    game.reset(options={"hand": hand})
    return game


def allowed(game):
    return [game.action_names[n] for n in np.flatnonzero(game.last()[0]["action_mask"])]


def seen_by(game, seat):
    agent = f"seat_{seat}"
    observation = {name: row.tolist() for name, row in game.observe(agent).items()}
    return observation, game.infos[agent], game.rewards[agent], game.agent_selection


# It warns of any dict for an observation, though that is its own way to carry a mask.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent)")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("name", RULES)
def test_it_passes_pettingzoos_own_tests(name):
    api_test(env(**RULES[name]), num_cycles=100)
    seed_test(lambda: env(**RULES[name]), num_cycles=100)


def reachable(hand, steps=()):
    """Each seat's every way through the masks, to the hand that it leads to."""
    game = started(hand)
    for name in steps:
        game.step(game.action_names.index(name))
    if game.hand != hand:
        return {game.hand}
    # A bury in any order is tested apart: here one order will do.
    names = [n for n in allowed(game) if not (steps and "lay" in steps[-1] and n < steps[-1])]
    return {end for name in names for end in reachable(hand, (*steps, name))}


@pytest.mark.slow
@pytest.mark.parametrize("name", RULES)
def test_the_masks_lead_to_every_legal_action_and_no_other(name):
    for hand in positions(name, 1 if "four" in name else 5):
        # After the last pass of a doubler comes a new deal, which `act` does not make.
        redeals = hand.rules.no_pick == "doubler" and len(hand.passed) == 4 and hand.picker is None
        redeals |= hand.phase == "choose"
        if hand.turn is not None and not hand.tricks and not redeals:
            moves = [(seat, each) for seat in hand.order for each in legal_actions(hand, seat)]
            assert reachable(hand) == {act(hand, *move) for move in moves}


def test_a_call_comes_before_its_under_card_and_a_bury_in_any_order():
    game = started(dealt("QC QS QH QD JC JS", "JH JD", preset="called_ace").do("pick").hand)
    assert allowed(game) == ["go alone", "call AC", "call AS", "call AH"]
    watcher = seen_by(game, 1)
    game.step(NAMES.index("call AS"))
    assert seen_by(game, 1) == watcher
    chosen = game.last()[0]["observation"][game.observation_parts["chosen"]]
    assert [NAMES[number] for number in np.flatnonzero(chosen)] == ["call AS"]
    for card in ("JD", "JH", "QC"):
        game.step(NAMES.index(f"lay down {card}"))
    assert (game.hand.called, game.hand.under, game.hand.bury) == ("AS", "JD", ("QC", "JH"))


def test_twins_look_alike_to_the_seat_that_cannot_tell_them_apart():
    secrets = set()
    for pair in make_twins(4 * len(VARIANTS)):
        if pair.viewer is None or pair.over:
            continue
        seen = []
        for script in (pair.one, pair.other):
            game = started(script.hands()[-1])
            seen.append([seen_by(game, pair.viewer)])
            while game.hand.window and "decline" in allowed(game):
                game.step(NAMES.index("decline"))
                seen[-1].append(seen_by(game, pair.viewer))
        assert seen[0] == seen[1]
        secrets |= pair.secrets
    assert {"who the partner is", "the bury", "the under card", "who recracked"} <= secrets


@pytest.mark.parametrize("partner", [1, 2, 4])
def test_the_window_asks_the_same_seats_whoever_is_the_partner(partner):
    hands = ["QC QS QH QD JC 7H", "", "", "", ""]
    hands[partner] = "AH"
    hand = dealt("/".join(hands), "7S 8S", preset="called_ace", crack="window")
    game, asked = started(hand.do("pick, call AH, bury 7S 8S").hand), []
    while not game.hand.trick:
        asked.append(int(game.agent_selection[-1]))
        choice = "crack" if asked == [1, 2, 3] else allowed(game)[0]
        game.step(NAMES.index(choice))
    assert asked == [1, 2, 3, 4, 1, 2, 0]


def test_different_views_give_different_observations():
    rows, views = set(), set()
    for hand in positions("called_ace", 6):
        if hand.turn is not None:
            rows.add(started(hand).last()[0]["observation"].tobytes())
            views.add(str(wire_view(hand, hand.turn)))
    assert len(rows) == len(views) > 200


def test_the_numbers_and_the_layout_that_policies_are_trained_on_stay():
    landmarks = [NAMES[number] for number in (0, 32, 33, 34, 35, 44, 51, 58, 65, 96)]
    assert landmarks == [
        *["play QC", "pass", "decline", "go alone", "call AC", "pick", "crack", "recrack"],
        *["lay down QC", "lay down 7H"],
    ]
    assert env().observation_space("seat_0")["observation"].shape == (750,)


@pytest.mark.parametrize("name", RULES)
def test_choose_functions_play_it_and_the_rewards_are_the_payments(name):
    game, rng = env(render_mode="ansi", **RULES[name]), Random(name)
    learner = as_choose(lambda seen: rng.choice(np.flatnonzero(seen["action_mask"])))
    for seed in range(4):
        game.reset(seed=seed)
        earned = Counter()
        for agent in game.agent_iter():
            observation, reward, over, _, _ = game.last()
            assert game.observation_space(agent).contains(observation)
            earned[agent] += reward
            choose = rng.choice([learner, house_bot("club")])
            game.step(None if over else choose(game.view(agent)))
        payments = tuple(earned[agent] for agent in game.possible_agents)
        assert payments == settle(game.hand).payments == read_record(game.render()).result.payments


def test_a_policy_is_shown_the_same_as_a_choose_function_as_in_the_environment():
    shown = []

    def policy(seen):
        shown.append({name: row.tolist() for name, row in seen.items()})
        return np.flatnonzero(seen["action_mask"])[-1]

    hand = dealt(*BLITZES).do("pick").hand
    game = started(hand)
    while game.hand == hand:
        game.step(policy(game.last()[0]))
    assert act(hand, 0, as_choose(policy)(wire_view(hand, 0))) == game.hand
    assert shown[:2] == shown[2:]


def test_a_thrown_in_deal_is_dealt_again_for_double_until_the_pick_is_forced():
    game = env(no_pick="doubler")
    game.reset(seed=0)
    while "pass" in allowed(game):
        game.step(NAMES.index("pass"))
    assert (game.hand.doublers, len(game.hand.passed)) == (10, 4)


def test_the_last_seat_chooses_a_doubler_or_a_leaster_by_number():
    game = env(no_pick="dealers_choice")
    game.reset(seed=1)
    for choice in ("choose doubler", "choose leaster"):
        for _ in range(5):
            game.step(NAMES.index("pass"))
        assert allowed(game) == ["choose leaster", "choose doubler"]
        game.step(game.action_names.index(choice))
    assert (game.hand.no_pick, game.hand.doublers, len(game.action_names)) == ("leaster", 1, 105)


def test_resets_without_a_seed_go_on_to_new_deals_and_every_dealer():
    game, deals = env(), set()
    for seed in [0, *[None] * 39]:
        game.reset(seed=seed)
        deals.add(game.hand.deal)
    assert (len(deals), {deal.dealer for deal in deals}) == (40, {0, 1, 2, 3, 4})


@pytest.mark.parametrize(
    ("given", "error", "says"),
    [
        (0, Malformed, r"rules out 0 \(play QC\). Open: 32 \(pass\), 44 \(pick\)"),
        (97, Malformed, "from 0 to 96, not 97"),
        (32.0, Malformed, "not 32.0"),
        (None, Malformed, "not None"),
        ({"type": "go_alone"}, Refusal, "Cannot go alone now"),
    ],
)
def test_a_bad_step_says_why_and_changes_nothing(given, error, says):
    game = started(dealt().hand)
    before = seen_by(game, 0)
    with pytest.raises(error, match=says):
        game.step(given)
    assert seen_by(game, 0) == before


def test_bad_settings_are_malformed():
    with pytest.raises(Malformed, match="not a render mode"):
        env(render_mode="human")
    with pytest.raises(Malformed, match="under the environment's rules"):
        started(dealt().hand, preset="called_ace")


def test_the_library_does_not_import_it_and_without_the_extra_it_says_how_to_get_it():
    program = (
        "import sys, sheepshead\n"
        "assert not {'numpy', 'gymnasium', 'pettingzoo'} & set(sys.modules)\n"
        "sys.modules['gymnasium'] = None\n"
        "import sheepshead.pettingzoo"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert "needs gymnasium. Install Sheepshead again with its extra" in done.stderr


def first_allowed(observation):
    return observation["action_mask"].argmax()


def test_a_policy_as_a_choose_function_can_be_pickled():
    game = env()
    game.reset(seed=1)
    choose = pickle.loads(pickle.dumps(as_choose(first_allowed)))
    assert choose(game.view(game.agent_selection)) == {"type": "pass"}
