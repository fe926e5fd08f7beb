"""When `sheepshead bot` lets an answer go, by a clock that only the entrant's thoughts move."""

import asyncio
from collections import Counter
from random import Random
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from sheepshead import make_rules, new_hand, random_deal, seat_view
from sheepshead.actions import DECLINE
from sheepshead.bots import BOTS
from sheepshead.selfplay import moves
from sheepshead_cli.online import thinker, timing
from sheepshead_cli.online.samples import sample_views

SAMPLES = {view.hand.phase: view for view in sample_views(make_rules())}
CHOICE, CARD = SAMPLES["crack"], SAMPLES["play"]
LONE = replace(CHOICE, legal_actions=[DECLINE])


@pytest.fixture
def answer_times(monkeypatch):
    """Each batch of views comes at one moment, each with the time that its thought takes."""
    monkeypatch.setattr(timing, "BLUFFS", 0)
    now, held = [0.0], {}

    async def sleep(seconds):
        held[asyncio.current_task()] = max(seconds, 0)

    monkeypatch.setattr(thinker, "time", SimpleNamespace(monotonic=lambda: now[0]))
    monkeypatch.setattr(thinker, "asyncio", SimpleNamespace(**vars(asyncio) | {"sleep": sleep}))

    async def play(batches, longest_wait):
        thoughts, loop = {}, asyncio.get_running_loop()

        def bot(view, _rng):
            # On the loop, so that answers which are ready go before the clock moves.
            async def think():
                await asyncio.sleep(0)
                now[0] += thoughts[id(view)]

            asyncio.run_coroutine_threadsafe(think(), loop).result()
            return view.legal_actions[0]

        async def timed(view, thought):
            view, began = replace(view), now[0]
            thoughts[id(view)] = thought
            await shared.choose(view, longest_wait)
            return round(now[0] - began + held.get(asyncio.current_task(), 0), 6)

        shared = thinker.Thinker(bot)
        running = asyncio.create_task(shared.run())
        times = [await asyncio.gather(*(timed(*each) for each in batch)) for batch in batches]
        running.cancel()
        return times, shared

    def run(*batches, longest_wait=30):
        times, run.thinker = asyncio.run(play(batches, longest_wait))
        return times

    return run


def test_a_lone_decline_takes_as_long_as_a_real_choice(answer_times):
    times = answer_times([(CHOICE, 0.5)], [(LONE, 0)], [(CHOICE, 0.6)], [(CHOICE, 0.1)])
    assert times[1:] == [[0.8], [0.8], [0.8]]


def test_a_wait_behind_other_tables_is_hidden_too(answer_times):
    crowd = [(CHOICE, 0.3), (CHOICE, 0.3), (LONE, 0), (CHOICE, 0.3)]
    assert answer_times(crowd, crowd, [(LONE, 0)])[1:] == [[1.6] * 4, [1.6]]


def test_a_hidden_answer_goes_first_and_its_pad_holds_up_no_card(answer_times):
    assert answer_times([(CARD, 0.02), (CARD, 0.02), (CHOICE, 0.01)]) == [[0.03, 0.05, 0.1]]


def test_a_thought_that_outlasts_its_pad_shows_only_a_doubling(answer_times):
    assert answer_times([(CHOICE, 0.21)])[0] == answer_times([(CHOICE, 0.39)])[0] == [0.4]


def test_one_slow_thought_is_forgotten_in_time(answer_times):
    times = answer_times([(CHOICE, 2)], *[[(LONE, 0)]] * (timing.REMEMBERED + 1))
    assert times[-2:] == [[3.2], [0.1]]


def test_no_answer_is_held_past_the_longest_wait(answer_times):
    assert answer_times([(CHOICE, 4)], [(LONE, 0)], longest_wait=5) == [[5], [5]]


@pytest.mark.parametrize(("thought", "tables"), [(0.5, 10), (2, 2), (9, 1)])
def test_a_slow_bot_takes_fewer_tables_whatever_its_start_up_took(answer_times, thought, tables):
    answer_times([(CARD, 9)], [(CARD, thought)], [(CARD, 0)])
    assert answer_times.thinker.tables_within(10) == tables


def test_some_pads_are_doubled_for_no_reason():
    pads = timing.Pads(Random(0))
    drawn = Counter(pads.draw("round") for _ in range(8000))
    assert 6800 < drawn[0.1] < 7200
    assert drawn[0.2] > drawn[0.4] > 0


@pytest.mark.parametrize(
    ("turn", "table", "seconds"),
    [
        (0, {"clock_seconds": 10}, 5),
        (0, {"clock_seconds": None}, 30),
        (1, {"crack_window_ms": 3000, "pace_ms": 0}, 1.5),
        (None, {"crack_window_ms": 0, "pace_ms": 200}, 0.5),
    ],
)
def test_the_longest_wait_is_half_of_the_time_there_is(turn, table, seconds):
    view = SimpleNamespace(you=0, hand=SimpleNamespace(turn=turn), **table)
    assert timing.longest_wait(view) == seconds


@pytest.mark.parametrize(
    ("preset", "crack", "hidden"),
    [
        ("standard", "in_turn", {"crack", "recrack"}),
        ("called_ace", "window", {"window", "first trick"}),
        ("standard", "off", set()),
    ],
)
def test_which_answers_are_hidden_depends_on_nobodys_cards(preset, crack, hidden):
    rules, rng, found = make_rules(preset, crack=crack), Random(1), set()
    for _ in range(40):
        hand = new_hand(rules, random_deal(rules, 0, rng))
        for _, _, after in moves(hand, [BOTS["random"]] * 5, rng):
            [secret] = {timing.secret_in(seat_view(after, seat)) for seat in after.order}
            stage = "window" if after.window else after.phase
            if stage == "play" and after.picker is not None and not after.tricks:
                stage = "first trick"
            assert bool(secret) == (stage in hidden)
            found.add(stage)
    assert found >= hidden


def test_the_samples_have_a_real_choice_in_the_window():
    views = sample_views(make_rules("called_ace", crack="window"))
    assert views[0].hand.phase == "pick"
    assert {view.hand.turn == view.you for view in views if view.hand.window} == {True, False}
