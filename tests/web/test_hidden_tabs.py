"""A browser opens six connections to a host, so a tab that nobody sees must hold none."""

import pytest

from sheepshead_service import keys
from tests.support.lesson import BURY, DEAL, PASS, PICK
from tests.support.listeners import await_listeners
from tests.support.pages import address
from tests.support.players import Player, full_table, ok, path
from tests.support.servers import eventually

pytestmark = pytest.mark.slow

STORY = "[...document.querySelectorAll('#story li')].map((line) => line.textContent)"
ASKED = "performance.getEntriesByType('resource').map((request) => request.name)"
"""The requests that have ended, or been let go."""


def await_no_listener(stack, table):
    with stack.redis.client() as redis:
        eventually(lambda: redis.pubsub_numsub(keys.channel(f"table:{table['id']}"))[0][1] == 0)


def tournament_of(host, *entrants):
    terms = {"rounds": 1, "hand_count": 1, "public": True, "pace_ms": 0}
    event = "/v1/tournaments/" + ok(host.post("/v1/tournaments", terms), 201)["id"]
    for entrant in entrants:
        ok(entrant.post(f"{event}/entrants"), 201)
    return event


def test_eight_tabs_of_one_table_all_catch_up_with_nothing_missed_or_repeated(window, url):
    table, people = full_table(url, deals=[DEAL])
    window.sign_in(people[1])
    tabs = []
    for _ in range(8):
        tabs.append(window.open(address(table)))
        tabs[-1].says("#status", "Waiting for Seat 0")
    assert [tab.run("document.hidden") for tab in tabs] == [True] * 7 + [False]

    ok(people[0].act(table, PASS))
    for tab in tabs:
        tab.until("document.title.includes('Your turn')")
    tabs[-1].run("document.querySelector('#choices [data-key=pick]').click()")
    tabs[-1].says("#story", "Seat 1 picks")
    ok(people[1].act(table, BURY | {"cards": DEAL["blind"]}))
    tabs[-1].says("#story", "Seat 1 buries")
    story = tabs[-1].run(STORY)
    for tab in tabs:
        tab.until("!document.title.includes('Your turn')")
    for tab in tabs:
        tab.show()
        tab.says("#story", "Seat 1 buries")
        assert tab.run(STORY) == story
        assert tab.run("document.querySelector('#connection').hidden")


def test_a_hidden_spectator_holds_nothing_asks_nothing_and_then_sees_the_end(window, stack, ann):
    table = ann.open(fill_with="club", deals=[DEAL])
    watching = window.open(address(table))
    await_listeners(stack.redis, f"table:{table['id']}", 1)
    window.open("/replay")
    await_no_listener(stack, table)
    asked = watching.run(ASKED)
    ann.play_out(table)
    assert watching.run(ASKED) == asked

    watching.show()
    watching.says("#story", "The table has finished")
    assert sum(" plays " in line for line in watching.run(STORY)) == 30


def test_a_hand_that_ended_in_a_hidden_tab_is_told_while_its_result_is_up(window, stack, ann):
    table = ann.open(fill_with="club", deals=[DEAL])
    window.sign_in(ann)
    playing = window.open(address(table))
    await_listeners(stack.redis, f"table:{table['id']}", 1)
    window.open("/replay")
    await_no_listener(stack, table)
    ann.play_out(table)
    playing.until("document.querySelector('#onward').textContent.includes('Final scores')")

    playing.show()
    playing.says("#story", "The table has finished")
    assert sum(" play" in line for line in playing.run(STORY)) >= 30


def test_a_hidden_claimant_hears_of_their_first_turn(window, ann, bob):
    table = ann.open(fill_with="club", deals=[DEAL, DEAL | {"dealer": 1}], clock_seconds=600)
    ok(bob.sit(table, seat=2, next_hand=True), 201)
    window.sign_in(bob)
    tab = window.open(address(table))
    tab.says("#door", "dealt in at the next hand")
    window.open("/replay")
    while bob.view(table)["you"] is None:
        if legal := ann.view(table, until="turn", wait=0.2)["legal_actions"]:
            ok(ann.act(table, legal[-1]))
    tab.until("document.hidden && document.title.includes('Your turn')")


@pytest.mark.parametrize("page", ["home", "sheet", "standings"])
def test_eight_tabs_of_another_page_let_go_and_catch_up(window, url, ann, page):
    table, event = ann.open(), tournament_of(ann)
    where, selector, held = {
        "home": ("/", "#mine", "/me/events?"),
        "sheet": (address(table, "sheet"), "#sheet", "/stream?"),
        "standings": (event.removeprefix("/v1"), "#standings", "wait=25"),
    }[page]
    window.sign_in(ann)
    tabs = []
    for _ in range(8):
        tabs.append(window.open(where))
        tabs[-1].until(f"document.querySelector('{selector}').checkVisibility()")
        tabs[-1].until(f"pending.some((url) => url.includes('{held}'))")
    window.open("/replay")
    for tab in tabs:
        tab.until("document.hidden && pending.length === 0")
        assert any(held in each for each in tab.run("dropped"))

    late = Player(url, "Latecomer")
    ok(late.sit(table), 201)
    ok(late.post(f"{event}/entrants"), 201)
    for tab in tabs:
        tab.show()
        tab.says(selector, "Latecomer")


def test_a_hidden_home_page_takes_an_entrant_to_their_table_and_their_turn(window, ann, bob):
    event = tournament_of(ann, bob)
    for _ in range(4):
        ok(ann.post(f"{event}/entrants", {"bot": "club"}), 201)
    eventually(lambda: ok(bob.get("/v1/me"))["tournaments"])
    window.sign_in(bob)
    tab = window.open("/")
    tab.says("#mine", "Keep this page open")
    window.open("/replay")
    ok(ann.post(f"{event}/start"))
    tab.until("document.hidden && document.title.includes('Your turn')")


def test_a_page_kept_for_the_back_button_lets_go_and_then_catches_up(window, stack, url):
    table, people = full_table(url, deals=[DEAL])
    window.sign_in(people[1])
    tab = window.open(address(table))
    await_listeners(stack.redis, f"table:{table['id']}", 1)
    tab.run("window.kept = true")
    tab.go("/replay")
    await_no_listener(stack, table)
    ok(people[0].act(table, PASS))

    tab.run("history.back()")
    tab.says("#story", "Seat 0 passes")
    assert tab.run("window.kept"), "the page was loaded again"
    ok(people[1].act(table, PICK))
    tab.says("#story", "Seat 1 picks")


def test_a_table_follows_its_player_when_another_tab_replaces_the_token(window, url):
    table, people = full_table(url, deals=[DEAL])
    window.sign_in(people[1])
    tab = window.open(address(table))
    tab.says("#status", "Waiting for Seat 0")
    people[1].token = ok(people[1].post("/v1/me/token"))["token"]
    window.sign_in(people[1])
    ok(people[1].http.get(path(table), headers={"Authorization": f"Bearer {people[1].token}"}))
    ok(people[0].act(table, PASS))
    tab.show()
    tab.says("#status", "Your turn")
    assert tab.run("localStorage.getItem('sheepshead.token')") == people[1].token
