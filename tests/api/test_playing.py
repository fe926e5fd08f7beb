import random
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta

import pytest

from sheepshead.rules import PRESETS
from tests.support.lesson import BURY, DEAL, DECLINE, PASS, PICK, play, play_first_choices
from tests.support.listeners import await_listeners
from tests.support.players import Player, finished, full_table, ok, path, refused, wait_for
from tests.support.servers import Api, Workers


@pytest.mark.slow
def test_a_client_that_knows_no_rules_plays_a_hundred_hands(ann):
    view = ann.play_out(ann.open(fill_with="club", hand_count=100))

    sheet = ok(ann.get(path(view, "hands")))
    assert [row["number"] for row in sheet["hands"]] == list(range(1, 101))
    assert all(sum(row["payments"]) == 0 for row in sheet["hands"])
    assert sheet["hands"][-1]["totals"] == [seat["score"] for seat in view["seats"]]
    dealers = [row["dealer"] for row in sheet["hands"]]
    assert dealers == [(dealers[0] + n) % 5 for n in range(100)]
    assert [event["seq"] for event in ann.events(view)] == list(range(1, view["version"] + 1))


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [
        *({"preset": preset} for preset in PRESETS),
        {"players": 6, "no_pick": "doubler"},
        {"players": 7, "partner": "called_ace", "crack": "window", "no_pick": "moster"},
    ],
    ids=str,
)
@pytest.mark.parametrize("bot", ["random", "club"])
def test_each_variant_plays_to_the_end(ann, rules, bot):
    view = ann.play_out(ann.open(rules=rules, fill_with=bot, hand_count=2))
    assert view["hands_played"] == 2
    assert sum(seat["score"] for seat in view["seats"]) == 0


def test_each_seat_sees_its_own_cards_and_a_spectator_sees_none(url, spectator):
    table, people = full_table(url, deals=[DEAL])
    for seat, person in enumerate(people):
        view = person.view(table)
        assert (view["you"], view["fixed_deals"]) == (seat, True)
        assert set(view["hand"]["cards"]) == set(DEAL["hands"][seat])
    watched = spectator.get(path(table))
    assert (watched.json()["you"], watched.json()["join_code"]) == (None, None)
    for seen in (watched.text, spectator.get(path(table, "events")).text):
        assert not [card for cards in DEAL["hands"] for card in cards if f'"{card}"' in seen]


def test_a_table_with_fixed_deals_ends_when_they_run_out(ann):
    table = ann.open(deals=[DEAL, DEAL], seats=[], fill_with="club")
    assert finished(ann, table)["hands_played"] == 2
    assert ann.events(table)[-1]["reason"] == "out_of_deals"


def test_the_view_tells_how_the_last_hand_ended(url):
    table, people = full_table(url, deals=[DEAL, DEAL], pace_ms=60_000)
    for seat, action in [(0, PICK), (0, BURY), *[(seat, DECLINE) for seat in (1, 2, 3, 4)]]:
        ok(people[seat].act(table, action))
    play_first_choices(table, people)

    view = wait_for(people[4], table, lambda view: view["last_hand"])
    assert view["hand"]["result"] == view["last_hand"]["result"]
    assert (view["hand"]["picker"], view["hand"]["partner"]) == (0, 1)
    assert view["last_hand"]["bury"] == ["KH", "7H"]
    assert [seat["score"] for seat in view["seats"]] == view["hand"]["result"]["payments"]


def test_a_wait_that_runs_out_gives_the_view(url):
    table, people = full_table(url, deals=[DEAL])
    assert people[1].view(table, until="turn", wait=0.05) == people[1].view(table)


def test_a_wait_in_one_process_ends_with_a_move_made_in_another(stack, url):
    table, people = full_table(url, deals=[DEAL])
    people[1].http.base_url = stack.other_api.url
    with ThreadPoolExecutor() as pool:
        turn = pool.submit(people[1].view, table, until="turn", wait=30)
        events = pool.submit(people[2].get, path(table, "events"), after=table["version"], wait=30)
        await_listeners(stack.redis, f"table:{table['id']}", 2)
        ok(people[0].act(table, PASS))
    assert turn.result()["hand"]["turn"] == 1
    assert [event["type"] for event in ok(events.result())["events"]] == ["passed"]


def test_any_process_serves_any_request(stack, ann):
    table, rng = ann.open(fill_with="club", hand_count=3), random.Random(5)
    while True:
        ann.http.base_url = rng.choice([stack.api.url, stack.other_api.url])
        if (view := ann.turn(table))["status"] == "finished":
            break
        ann.http.base_url = rng.choice([stack.api.url, stack.other_api.url])
        ok(ann.act(table, rng.choice(view["legal_actions"]), version=view["version"]))
    assert view["hands_played"] == 3


def test_a_table_waits_for_stopped_workers_and_survives_a_restart(tmp_path, redis_server):
    with Api(tmp_path, redis_server.url) as api:
        table, people = full_table(api.url, deals=[DEAL, DEAL])
        ann = Player(api.url)
        with_bots = ann.open(deals=[DEAL], fill_with="club")
        ok(ann.act(with_bots, PASS))
        refused(people[0].act(table, play("QC")), 409, "wrong_phase")
        assert play_first_choices(table, people)["hand"]["phase"] == "done"
        before = [person.view(table) for person in people] + [ann.view(with_bots)]
        assert before[0]["last_hand"] is None, "only a worker settles"
        assert before[-1]["hand"]["passed"] == [0], "only a worker moves a bot"

        api.stop()
        redis_server.kill()
        redis_server.start()
        api.start()
        assert [person.view(table) for person in people] + [ann.view(with_bots)] == before

        with Workers(tmp_path, redis_server.url):
            assert people[0].turn(table)["hand"]["number"] == 2
            assert ann.play_out(with_bots)["hands_played"] == 1


def test_a_bot_takes_as_long_as_its_pace(ann):
    table = ann.open(deals=[DEAL], fill_with="club", pace_ms=150)
    ok(ann.act(table, PASS))
    wait_for(ann, table, lambda view: view["version"] > table["version"] + 2)
    times = [datetime.fromisoformat(event["at"]) for event in ann.events(table, table["version"])]
    assert times[1] - times[0] >= timedelta(milliseconds=150) <= times[2] - times[1]


def test_the_rules_route_describes_every_option(spectator):
    rules = ok(spectator.get("/v1/rules"))
    assert {each["name"]: each["default"] for each in rules["options"]} == rules["presets"][
        "standard"
    ]
    assert rules["presets"]["three_handed"]["partner"] == "none"
    assert rules["bots"] == ["random", "club", "tavern", "expert"]
