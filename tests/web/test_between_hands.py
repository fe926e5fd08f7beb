"""The result of a hand, and the slips that are easy to make around it."""

import pytest
from playwright.sync_api import expect

from tests.support.deals import ORDINARY
from tests.support.lesson import PASS, PICK, play_first_choices
from tests.support.pages import address, button, choice, codes, fixed, seat
from tests.support.players import full_table, ok, path, wait_for

pytestmark = pytest.mark.slow

DEALS = [fixed(ORDINARY)] * 2


def at_the_result(visit, url, **settings):
    """Seat 0's page, played by keyboard, when the next hand already waits for them to speak."""
    table, people = full_table(url, deals=DEALS, rules={"no_pick": "schwanzer"}, **settings)
    page = visit("/replay", people[0])
    page.clock.install()
    page.goto(address(table))
    expect(choice(page, "pass")).to_be_visible()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    wait_for(people[0], table, lambda view: view["hand"]["passed"])
    for person in people[1:]:
        ok(person.act(table, PASS))
    expect(page.locator("#status")).to_have_text("Hand 1 is over. It is your turn in the next")
    expect(button(page, "Next hand")).to_be_focused()
    return page, table, people[0]


def test_with_no_clock_a_result_stays_until_it_is_dismissed(visit, url):
    page, _, _ = at_the_result(visit, url)
    page.clock.run_for(20_000)
    expect(page.locator("#outcome h2")).to_have_text("You lost 4 units")
    expect(page).to_have_title("● Your turn · Sheepshead")
    expect(page.locator("#spoken")).to_contain_text("It is your turn in the next")
    page.keyboard.press("Enter")
    expect(choice(page, "pass")).to_be_focused()


def test_an_enter_that_comes_after_the_clock_closed_the_result_does_nothing(visit, url):
    page, table, player = at_the_result(visit, url, clock_seconds=600)
    expect(page.get_by_role("timer")).to_be_visible()
    page.clock.run_for(8000)
    expect(choice(page, "pass")).to_be_visible()
    for _ in range(2):
        page.keyboard.press("Enter")
    assert page.evaluate("document.activeElement.tagName") == "BODY"
    page.keyboard.press("ArrowRight")
    expect(choice(page, "pass")).to_be_focused()
    assert player.view(table)["hand"]["passed"] == []


def test_going_alone_is_asked_about_and_one_more_enter_says_no(visit, ann):
    table = ann.open(fill_with="club", deals=DEALS)
    ok(ann.act(table, PICK))
    page = visit(address(table), ann)
    choice(page, "go_alone").press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("The payment doubles")
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_have_count(0)
    assert not ann.view(table)["hand"]["went_alone"]
    choice(page, "go_alone").click()
    button(page.get_by_role("dialog"), "Go alone").click()
    expect(page.locator("#your-side")).to_have_text(
        "You are the picker, alone. You need 61 points."
    )


def test_the_last_trick_at_the_result_is_the_last_one_played(visit, url):
    table, people = full_table(url, deals=DEALS, pace_ms=60_000)
    page = visit(address(table), people[1])
    expect(page.locator("#hand .card")).to_have_count(6)
    ok(people[0].act(table, PICK))
    last = play_first_choices(table, people)["hand"]["tricks"][-1]
    expect(button(page, "Next hand")).to_be_visible()
    expect(page.locator(".last-trick .caption")).to_have_text(f"Last trick: Seat {last['winner']}")
    assert codes(page.locator(".last-trick .card")) == [each["card"] for each in last["cards"]]


def test_a_player_who_lets_the_clock_play_is_marked_away_and_the_result_says_so(visit, ann, bob):
    seats = [{"kind": "open"}]
    table = ann.open(seats=seats, fill_with="club", deals=DEALS[:1], clock_seconds=1)
    page = visit(address(table), ann)
    ok(bob.sit(table), 201)
    expect(seat(page, 0)).to_contain_text("Away")
    expect(page.locator("#seats li").first).to_contain_text("away")
    ok(bob.post(path(table, "resume")))
    while (view := bob.view(table, until="turn", wait=30))["status"] != "finished":
        if view["status"] == "paused":
            ok(bob.post(path(table, "resume")))
        else:
            bob.act(table, view["legal_actions"][0], version=view["version"])
    moves = [
        each["by"] for each in ok(bob.get(path(table, "hands", 1)))["actions"] if not each["seat"]
    ]
    said = f"The clock made {moves.count('clock')} of {len(moves)} moves for Bob."
    expect(page.locator("#last-hand .by-the-clock")).to_have_text(said)
    page.goto(address(table, "hands", 1))
    expect(page.locator("#verdict .by-the-clock")).to_have_text(said)


def test_a_hand_can_be_cut_short_from_the_moment_that_it_stalls(visit, url):
    table, people = full_table(url, deals=DEALS)
    ok(people[0].act(table, PASS))
    ok(people[0].post(path(table, "end")))
    page = visit("/replay", people[0])
    page.clock.install()
    page.route("**/stream?*", lambda _: None)  # a reply would put the page's idea of the time right
    page.goto(address(table))
    expect(button(page, "New code")).to_be_visible()
    expect(button(page, "Cut the hand short")).to_have_count(0)
    page.route("**/v1/**", lambda _: None)
    page.clock.fast_forward("05:05")
    expect(button(page, "Cut the hand short")).to_be_visible()
