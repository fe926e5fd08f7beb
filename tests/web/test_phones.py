"""On a small screen, nothing that is needed is covered or out of sight."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import SIDEWAYS_PHONE, SMALL_PHONE
from tests.support.deals import ORDINARY
from tests.support.lesson import PASS, PICK, play_first_choices
from tests.support.pages import address, button, confirm, expect_in_sight, fixed, seat
from tests.support.players import full_table, ok

pytestmark = pytest.mark.slow

DEALS = [fixed(ORDINARY)] * 2


def expect_all_in_sight(locator, count):
    expect(locator).to_have_count(count)
    for each in locator.all():
        expect_in_sight(each)


def test_next_hand_covers_none_of_a_long_explanation(visit, url):
    table, people = full_table(url, deals=DEALS, pace_ms=60_000)
    page = visit(address(table), people[1], SMALL_PHONE)
    expect(page.locator("#hand .card")).to_have_count(6)
    ok(people[0].act(table, {"type": "pick", "blitz": ["QC", "QS"]}))
    ok(people[0].act(table, {"type": "bury", "cards": ["7C", "7S"]}))
    ok(people[1].act(table, {"type": "crack"}))
    play_first_choices(table, people)
    expect_in_sight(button(page, "Next hand"))
    expect_all_in_sight(page.locator("#outcome .explanation li"), 4)


def test_a_schwanzers_result_shows_every_hand(visit, url):
    table, people = full_table(url, deals=DEALS, rules={"no_pick": "schwanzer"})
    page = visit(address(table), people[1], SMALL_PHONE)
    expect(page.locator("#hand .card")).to_have_count(6)
    for person in people:
        ok(person.act(table, PASS))
    expect_all_in_sight(page.locator("#outcome .shown-hands .chip"), 30)
    expect(page.locator("#outcome .shown-hands dd").first).to_have_text("Q♣︎ Q♠︎ Q♥︎ J♣︎ 9♥︎ 8♥︎")


def test_a_refusal_of_a_button_far_down_the_page_is_on_the_screen(visit, ann):
    page = visit(address(ann.open(fill_with="club", deals=DEALS)), ann, SMALL_PHONE)
    refusal = {"status": 409, "code": "too_many_changes", "detail": "Not now."}
    page.route("**/join-code", lambda route: route.fulfill(status=409, json=refusal))
    button(page, "New code").evaluate("(node) => node.scrollIntoView()")
    confirm(page, "New code")
    expect(page.locator("#notice")).to_have_text("Not now.")
    expect(page.locator("#board")).not_to_be_in_viewport()
    expect_in_sight(page.locator("#notice"))


@pytest.mark.parametrize("device", [SMALL_PHONE, SIDEWAYS_PHONE], ids=["upright", "sideways"])
def test_the_trick_the_hand_the_scores_and_the_coachs_advice_are_seen_at_once(visit, url, device):
    table, people = full_table(url, deals=DEALS, rules={"crack": "off"}, coach=True)
    ok(people[0].act(table, PICK))
    play_first_choices(table, people, until=lambda view: len(view["hand"]["trick"]) == 4)
    page = visit(address(table), people[4], device)
    button(page, "Hint").tap()
    expect(page.locator("#tip")).to_contain_text("Play")
    for part in ("#tip", "#your-side", "#status", "#hand .slot:last-child .card"):
        expect_in_sight(page.locator(part))
    expect_all_in_sight(page.locator(".trick .card"), 4)
    for number in range(5):
        expect_in_sight(seat(page, number).locator(".tally"))


def test_on_its_side_the_cards_stay_in_sight_under_choices_and_advice(visit, url):
    table, people = full_table(url, deals=DEALS, coach=True, hand_count=2, clock_seconds=600)
    ok(people[0].act(table, {"type": "pick", "blitz": ["QC", "QS"]}))
    ok(people[0].act(table, {"type": "bury", "cards": ["7C", "7S"]}))
    page = visit(address(table), people[1], SIDEWAYS_PHONE)
    button(page, "Hint").tap()
    expect(page.locator("#tip")).to_contain_text("stakes")
    expect_in_sight(page.locator("#hand .slot:last-child .card"))


@pytest.mark.parametrize(
    ("tab", "answer"), [("review", "#worst h2"), ("disputes", "#pane-disputes textarea")]
)
def test_a_link_to_a_tab_opens_at_what_it_says(visit, ann, tab, answer):
    table = ann.play_out(ann.open(fill_with="club", deals=DEALS[:1]))
    page = visit(address(table, "hands", 1) + f"#{tab}", ann, SMALL_PHONE)
    expect_in_sight(page.locator(answer))
