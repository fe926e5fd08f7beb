"""One `choose` gets the same from `seat_view` as from the arena or a server."""

import copy
import json
import pickle
from random import Random

import msgspec
import numpy as np
import pytest

from sheepshead import (
    Action,
    Malformed,
    Refusal,
    act,
    advise,
    house_bot,
    legal_actions,
    sample_hands,
    seat_view,
)
from sheepshead.bots import BOTS
from sheepshead.cards import DECK
from sheepshead.hand import view as engine
from tests.support.deals import BLITZES
from tests.support.game import action, dealt
from tests.support.library import RULES, positions, scripts, wire_view
from tests.support.players import Player, ok, path
from tests.support.twins import make_twins

PICKED = dealt(*BLITZES).do("pick").hand


@pytest.mark.parametrize("name", RULES)
def test_a_view_is_the_json_view_with_a_seed_and_keeps_its_attributes(name):
    for hand in positions(name, 3):
        for seat in range(hand.rules.players):
            view, typed = seat_view(hand, seat), engine.seat_view(hand, seat)
            wire = wire_view(hand, seat) | {"seed": view["seed"]}
            assert (repr(dict(view)), json.dumps(dict(view))) == (repr(wire), json.dumps(wire))
            assert (view, len(view), view.get("you"), "hand" in view) == (wire, 5, seat, True)
            assert 0 <= view["seed"] < 2**31
            assert (view.rules, view.you, view.hand) == (typed.rules, seat, typed.hand)
            assert view.legal_actions == typed.legal_actions == legal_actions(hand, seat)
            assert view.legal_actions == wire["legal_actions"]


def test_a_view_is_still_the_struct_that_the_first_release_gave():
    view = seat_view(PICKED, 0)
    assert msgspec.json.encode(view) == msgspec.json.encode(engine.seat_view(PICKED, 0))
    assert list(msgspec.structs.asdict(view)) == ["rules", "you", "hand", "legal_actions"]
    assert len(view["legal_actions"]) > 2
    fewer = msgspec.structs.replace(view, legal_actions=view.legal_actions[:2])
    view["legal_actions"] = view["legal_actions"][:2]
    assert [len(advise(each).options) for each in (fewer, view)] == [2, 2]


def test_the_seed_varies_with_the_view_and_tells_nothing_more():
    seeds = []
    for pair in make_twins(10):
        if pair.viewer is not None:
            one, other = (seat_view(s.hands()[-1], pair.viewer) for s in (pair.one, pair.other))
            assert one == other
            seeds.append(one["seed"])
    assert len(set(seeds)) > 15


def test_a_view_can_be_copied_and_pickled_and_changing_it_changes_no_other():
    view = seat_view(PICKED, 0)
    for again in (copy.copy(view), copy.deepcopy(view), pickle.loads(pickle.dumps(view))):
        assert (again, again.hand, again.legal_actions) == (view, view.hand, view.legal_actions)
    view["hand"]["cards"].clear()
    view["legal_actions"][0].clear()
    assert seat_view(PICKED, 0).items() >= wire_view(PICKED, 0).items()


def test_a_seat_and_a_card_may_come_from_numpy():
    hand = dealt(*BLITZES, crack="off").do("pick, bury 7S 7H").hand
    drawn = act(hand, np.int64(0), Action("play", np.str_("QC")))
    assert seat_view(drawn, np.int64(1)) == seat_view(act(hand, 0, Action("play", "QC")), 1)


def test_a_listed_action_is_an_action_that_reads_as_its_dict():
    passing, _, blitz = legal_actions(dealt(*BLITZES).hand, 0)[:3]
    same, plain = action("pick QC QS"), {"type": "pick", "blitz": ["QC", "QS"]}
    assert isinstance(blitz, Action)
    assert (repr(blitz), str(blitz), hash(blitz)) == (repr(same), str(same), hash(same))
    assert [blitz == same, same == blitz, blitz == plain, plain == blitz] == [True] * 4
    assert [blitz != same, same != blitz, blitz != plain, plain != blitz] == [False] * 4
    assert [passing == same, same == passing, passing == plain] == [False] * 3
    assert (dict(blitz), blitz["type"], blitz.get("card")) == (plain, "pick", None)
    assert ("blitz" in blitz, "blitz" in passing) == (True, False)


@pytest.mark.parametrize("name", RULES)
def test_act_takes_a_dict_with_its_cards_in_any_order(name):
    for script in scripts(name, 5):
        hands = script.hands()
        for (seat, move), before, after in zip(script.moves, hands, hands[1:], strict=False):
            view = seat_view(before, seat)
            given = view["legal_actions"][view.legal_actions.index(move)]
            turned = {k: v[::-1] if isinstance(v, list) else v for k, v in given.items()}
            assert act(before, seat, turned) == after


@pytest.mark.parametrize(
    ("given", "says"),
    [
        (None, "Expected an action as an object, not null"),
        ("pass", "not 'pass'"),
        ({}, "needs its type"),
        ({"type": "bary"}, "Did you mean 'bury'"),
        ({"type": "bury"}, "A bury needs its cards"),
        ({"type": "bury", "card": "7S"}, "'card' goes with play or call"),
        ({"type": "bury", "cards": ["7S", "2S"]}, "'2S' is not a card"),
        ({"type": "bury", "cards": 7}, "Expected a list"),
        ({"type": "pass", "why": 1}, "'why' is not a field"),
    ],
)
def test_a_bad_action_is_malformed_and_says_why(given, says):
    with pytest.raises(Malformed, match=says):
        act(PICKED, 0, given)


def test_an_illegal_dict_is_refused_by_the_rules():
    with pytest.raises(Refusal, match="2 different cards"):
        act(PICKED, 0, {"type": "bury", "cards": ["7S", "7S"]})


@pytest.mark.slow
@pytest.mark.parametrize("name", RULES)
@pytest.mark.parametrize("bot", BOTS)
def test_a_house_bot_chooses_as_at_a_table_from_either_form(name, bot):
    choose = pickle.loads(pickle.dumps(house_bot(bot)))
    for hand in positions(name, 1)[:: 3 if bot == "expert" else 1]:
        for seat in range(hand.rules.players):
            view, typed = seat_view(hand, seat), engine.seat_view(hand, seat)
            choice = choose(view)
            assert json.dumps(choice) == json.dumps(choose(wire_view(hand, seat)))
            if typed.legal_actions:
                due = BOTS[bot](typed, Random(view["seed"]))
                assert due == (choice and view.legal_actions[view["legal_actions"].index(choice)])
            else:
                assert choice is None


def test_a_house_bot_draws_on_the_views_seed_unless_it_is_given_luck():
    choose, view = house_bot("random"), seat_view(PICKED, 0)
    assert len({str(choose(view | {"seed": seed})) for seed in range(9)}) > 4
    assert len({str(choose(view | {"seed": seed}, Random(1))) for seed in range(9)}) == 1


def test_an_unknown_house_bot_is_named():
    with pytest.raises(Malformed, match="Did you mean 'expert'"):
        house_bot("export")


def test_advice_is_the_same_for_either_form_and_its_actions_are_the_views():
    view = wire_view(PICKED, 0)
    advice = advise(view, Random(1))
    assert advice == advise(seat_view(PICKED, 0), Random(1))
    assert sorted(view["legal_actions"].index(each.action) for each in advice.options) == list(
        range(len(view["legal_actions"]))
    )


def test_a_tables_view_over_http_serves_as_it_comes(url):
    ann, club = Player(url), house_bot("club")
    view = ann.open(fill_with="club", hand_count=1, rules={"preset": "called_ace"})
    while view["status"] != "finished":
        if view["legal_actions"]:
            assert advise(view).options[0].action in view["legal_actions"]
            [hand] = sample_hands(view, 1)
            assert legal_actions(hand, view["you"]) == view["legal_actions"]
            view = ok(ann.post(path(view, "actions"), club(view)))
        else:
            view = ok(ann.get(path(view) + "?until=turn&wait=30"))
    [hand] = sample_hands(view, 1)
    assert [*map(list, hand.deal.hands)] == ok(ann.get(path(view, "hands", 1)))["hands"]
    assert club(view) is None


@pytest.mark.parametrize("use", [advise, house_bot("club"), lambda view: sample_hands(view, 1)])
@pytest.mark.parametrize(
    ("change", "says"),
    [
        (lambda view: PICKED, "Expected a view"),
        (lambda view: view["hand"], "missing required field `rules`"),
        (lambda view: view | {"you": None}, "an onlooker's view"),
        (lambda view: view | {"you": 5}, "a seat from 0 to 4"),
        (lambda view: view | {"hand": None}, "has not started"),
        (lambda view: view | {"rules": {"players": 9}}, "from 3 to 7"),
        (lambda view: view | {"hand": view["hand"] | {"cards": ["QC"]}}, "hand.cards must agree"),
        (lambda view: view | {"hand": view["hand"] | {"cards": ["QC"] * 8}}, "QC in two places"),
        (lambda view: view | {"hand": view["hand"] | {"called": "XX"}}, "'XX', which is not a"),
    ],
)
def test_a_bad_view_is_malformed_and_says_why(use, change, says):
    with pytest.raises(Malformed, match=says):
        use(change(seat_view(PICKED, 0)))


def leaves(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from leaves(value[key])


def spoil(view, rng):
    part = rng.choice([view["hand"], view["hand"], view])
    within, key = rng.choice([*leaves(part), *[(part, key) for key in part] * 3])
    value = within[key]
    if isinstance(value, list):
        within[key] = rng.choice([value[1:], value * 2, value[::-1], [0], ["QC"], None])
    elif isinstance(value, bool):
        within[key] = not value
    else:
        words = ["pick", "bury", "crack", "play", "done", "leaster", "trump", "clubs", ""]
        within[key] = rng.choice([rng.randint(-1, 7), rng.choice(DECK), rng.choice(words), None])


@pytest.mark.slow
@pytest.mark.parametrize("name", RULES)
def test_a_spoilt_view_is_malformed_or_answered_and_never_crashes_the_search(name):
    rng, refused = Random(name), 0
    hands = [hand for hand in positions(name, 6) if hand.turn is not None]
    for hand in rng.choices(hands, k=150):
        view = wire_view(hand, hand.turn)
        spoil(view, rng)
        try:
            house_bot("club")(view)
            house_bot("expert")(view)
        except Malformed:
            refused += 1
    assert 50 < refused < 150


@pytest.mark.parametrize("seat", [-1, 5, "0"])
def test_a_seat_that_the_hand_lacks_has_no_view(seat):
    hand = dealt().hand
    with pytest.raises(Malformed, match="a seat from 0 to 4"):
        seat_view(hand, seat)
    with pytest.raises(Malformed, match="A view lacks the hidden cards"):
        act(seat_view(hand, 1), 1, {"type": "pass"})
