"""The kernel restates the rules for speed. Here it is held to the engine's, option by option."""

from itertools import combinations, islice
from random import Random

import pytest
from msgspec.structs import asdict, replace

from sheepshead.actions import PASS
from sheepshead.analysis.estimate import new_search
from sheepshead.analysis.hindsight import open_search, open_view
from sheepshead.analysis.knowledge import NUMBER, UNDER
from sheepshead.analysis.plans import plans_for
from sheepshead.bots.random import random_bot
from sheepshead.deal import random_deal
from sheepshead.hand.decide import act
from sheepshead.hand.settle import settle
from sheepshead.hand.state import new_hand
from sheepshead.hand.tricks import playable
from sheepshead.hand.view import seat_view
from sheepshead.kernel import COMPILED, watch
from sheepshead.kernel.situation import Choices, Plan
from sheepshead.options import OPTIONS
from sheepshead.selfplay import moves
from tests.support.positions import VARIANTS, played, wild_bot
from tests.support.variants import allowed, drawn, settings, values_of

# The only values that the kernel need not tell apart. Each entry needs its reason.
ALIKE_TO_THE_KERNEL = {
    # The table works out what a deal is played for, and the kernel is told.
    "doublers": {"multiply", "queue"},
    # These change when a seat is asked and what the table sees, which the kernel is also told.
    "crack": {"in_turn", "window"},
    "name_recracker": {False, True},
}

EACH_VALUE = [
    pytest.param(option, value, id=f"{option.name}={value}")
    for option in OPTIONS
    for value in values_of(option)
]
EACH_PAIR = [
    pytest.param(option, one, other, id=f"{option.name}={one}|{other}")
    for option in OPTIONS
    for one, other in combinations(values_of(option), 2)
    if not {one, other} <= ALIKE_TO_THE_KERNEL.get(option.name, set())
]


def dealt(rules, seed):
    rng = Random(seed)
    deal = random_deal(rules, rng.randrange(rules.players), rng)
    hand = new_hand(rules, deal, rng.choice([0, 0, 1, 2]))
    return dealt(rules, rng.random()) if hand.misdealt else hand


def passing_bot(view, rng):
    return PASS if PASS in view.legal_actions else random_bot(view, rng)


@pytest.mark.slow
@pytest.mark.parametrize(("option", "value"), EACH_VALUE)
def test_the_kernel_pays_as_the_engine_does(option, value):
    rng = Random(f"{option.name} {value}")
    for bot in [wild_bot, passing_bot] * 12:
        rules = drawn(rng, rng.choice(settings(option, value)))
        *_, (_, _, last), (seat, action, end) = moves(
            dealt(rules, rng.random()), [bot] * rules.players, rng
        )
        [plan] = plans_for(open_view(last, seat), action)
        paid = settle(end).payments
        assert open_search(last, seat).all_payments(plan, 1) == [paid[s] for s in end.order], rules


@pytest.mark.parametrize(("option", "one", "other"), EACH_PAIR)
def test_the_kernel_tells_the_values_of_an_option_apart(option, one, other):
    """However rarely a rule comes up, or if only the kernel's bidding or its sampler uses it."""

    def outlook(rules, seed):
        hand = dealt(rules, seed)
        if seed % 3 == 2:
            return new_search(seat_view(hand, hand.turn), Random(seed)).all_payments(
                Plan("pick"), 8
            )
        if seed % 3:
            return open_search(hand, hand.turn).all_payments(Plan("pick"), 8)
        for seat in hand.order[:-2]:
            hand = act(hand, seat, PASS)
        return open_search(hand, hand.order[-2]).all_payments(Plan("pass"), 8)

    rng = Random(0)
    for seed in range(1500):
        rules = drawn(rng, rng.choice(settings(option, one)))
        changed = replace(rules, **{option.name: other})
        if not allowed(asdict(changed)):
            continue
        # A misdeal is dealt again by the engine, and that would pass for the kernel's doing.
        redealt = option.name != "players" and dealt(rules, seed).deal != dealt(changed, seed).deal
        if not redealt and outlook(rules, seed) != outlook(changed, seed):
            return
    pytest.fail(f"The kernel plays {option.name} {one!r} just as it plays {other!r}.")


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_kernel_offers_the_cards_that_the_engine_does(variant):
    for seed in range(12 if COMPILED else 2):
        record, hands = played(variant, seed)
        turns = [(h, a) for h, a in zip(hands, record.actions, strict=False) if a.type == "play"]
        if turns:
            numbers = NUMBER | {hands[-1].under: UNDER}
            script = [numbers[action.card] for _, action in turns]
            watch(open_search(turns[0][0], record.actions[0].seat), script, choices := Choices())
            legal = [{numbers[card] for card in playable(h, h.turn)} for h, _ in turns]
            each = iter(choices.cards)
            offered = [set(islice(each, size)) for size in choices.sizes]
            assert offered == [cards for cards in legal if len(cards) > 1]
