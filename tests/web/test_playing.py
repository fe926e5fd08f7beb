"""Whole hands through the table page."""

import re
from random import Random

import pytest
from msgspec import to_builtins
from playwright.sync_api import expect

from sheepshead.options import make_rules
from sheepshead.rules import PRESETS
from sheepshead.shuffle import shuffled_deal
from tests.support.browser import DESKTOP, PHONE
from tests.support.deals import BLITZES, ORDINARY
from tests.support.pages import (
    HOSTILE,
    address,
    button,
    card,
    choice,
    codes,
    expect_no_sideways_scroll,
    expect_result,
    fixed,
    perform,
    play_out,
    seat,
    signed_in,
)
from tests.support.players import ok, path, wait_for

pytestmark = pytest.mark.slow

GAMES = {name: {"preset": name} for name in PRESETS} | {
    "six": {"players": 6},
    "seven": {"players": 7, "partner": "called_ace"},
}


def test_two_browsers_play_a_hand_at_one_table_and_then_a_rematch(visit, url, ann):
    table = ann.open(deals=[fixed(BLITZES)])
    hosts = visit(address(table), ann)
    guests = visit(hosts.get_by_label("Invite link").input_value(), device=PHONE)
    guests.get_by_label("Your name").fill(HOSTILE)
    button(guests, "Sit down").tap()
    expect(seat(hosts, 1).locator(".name")).to_have_text(HOSTILE)
    expect(guests).to_have_url(url + address(table))
    hosts.get_by_label("Which bot").select_option("club")
    button(hosts, "Fill the seats and start").click()

    choice(hosts, "pass").click()
    choice(guests, "pick").tap()
    expect(seat(hosts, 1)).to_contain_text("Picker")
    assert codes(hosts.locator("#game [data-card]")) == ann.view(table)["hand"]["cards"]
    expect_no_sideways_scroll(guests)
    guest = signed_in(guests, url)
    end = play_out(table, {0: (ann, hosts), 1: (guest, guests)}, Random(1))

    for page in (hosts, guests):
        expect_result(page, end)
        expect(page.locator("#outcome h3")).to_contain_text(HOSTILE)
        assert page.locator("img").count() == 0
    links = hosts.locator("#outcome a").evaluate_all("all => all.map((a) => a.href)")
    replay = url + address(table, "hands", 1)
    assert links == [replay, f"{replay}#review", url + address(table, "sheet")]

    for page in (hosts, guests):
        button(page, "Final scores").click()
    button(hosts, "Rematch").click()
    guests.get_by_role("link", name="Go to the rematch").tap()
    button(guests, "Sit down").tap()
    expect(choice(hosts, "pick")).to_be_visible()
    assert hosts.url == guests.url != url + address(table)


@pytest.mark.parametrize(("number", "game"), list(enumerate(GAMES)))
def test_every_preset_and_size_plays_to_its_result(visit, ann, number, game):
    rules = make_rules(**GAMES[game], no_pick="forced_pick")
    deal = shuffled_deal(f"{number:064x}", (), rules, dealer=rules.players - 1)
    settings = to_builtins({"rules": rules, "deals": [deal]})
    table = ann.open(**settings, fill_with="club", seats=[{"kind": "open"}])
    page = visit(address(table), ann, DESKTOP if number % 3 == 0 else PHONE)
    expect(page.locator(".seat")).to_have_count(rules.players)
    button(page, "Sit down").click()
    expect(page.locator(".seat", has_text="Sits out")).to_have_count(max(0, rules.players - 5))
    expect_result(page, play_out(table, {0: (ann, page)}, Random(number)))
    expect_no_sideways_scroll(page)


def test_a_hand_is_played_by_keyboard_alone_and_is_spoken(visit, ann):
    table = ann.open(fill_with="club", deals=[fixed(ORDINARY)] * 2, rules={"crack": "off"})
    page = visit(address(table), ann)
    expect(page.get_by_role("button", name="queen of clubs", exact=True)).to_be_visible()

    def reach(target):
        expect(target).to_be_visible()
        for _ in range(12):
            if target.evaluate("node => node === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press("ArrowRight")
        raise AssertionError(f"the arrow keys do not reach {target}")

    reach(choice(page, "pick"))
    expect(page.locator("#spoken")).to_contain_text("Your turn: choose 2 cards to bury")
    for target in (card(page, "7C"), card(page, "7S"), choice(page, "bury")):
        reach(target)
    expect(page.get_by_role("button", name="queen of clubs, legal")).to_be_focused()
    for left in range(6, 0, -1):
        expect(page.locator("#hand .card")).to_have_count(left)
        expect(page.locator("#hand .legal").first).to_be_focused()
        page.keyboard.press("Enter")
        if left == 6:
            expect(page.locator("#spoken")).to_contain_text("Ann plays queen of clubs")

    expect(button(page, "Next hand")).to_be_focused()
    expect_result(page, ann.view(table))
    page.keyboard.press("Enter")
    expect(choice(page, "pass")).to_be_focused()
    expect(page.locator("#last-hand")).to_contain_text("Hand 1")


def test_the_coach_advises_and_an_illegal_card_gets_the_servers_reason(visit, ann):
    table = ann.open(fill_with="club", deals=[fixed(ORDINARY)], rules={"preset": "called_ace"})
    page = visit(address(table), ann)
    choice(page, "pick").click()
    choice(page, "call AH").click()
    perform(page, {"type": "bury", "cards": ["9H", "8H"]})
    expect(page.locator("#notice")).to_contain_text(re.compile("must keep 9♥.? or 8♥"))

    button(page, "Hint").click()
    expect(page.locator(".advice li").first).to_contain_text("Bury")
    expect(page.locator(".advice .worth").first).to_have_text(re.compile(r"^[+−]\d+\.\d\d units$"))
    advised = page.locator("#hand .advised")
    expect(advised).to_have_count(2)
    best = ok(ann.post(path(table, "hints")))["options"][0]["action"]
    assert codes(advised) == best["cards"]


def test_a_finished_trick_stays_on_the_table_for_a_moment(visit, ann):
    table = ann.open(fill_with="club", deals=[fixed(ORDINARY)], rules={"crack": "off"})
    for action in ({"type": "pick"}, {"type": "bury", "cards": ["7C", "7S"]}):
        ok(ann.act(table, action))
    # Pausing jumps the clock. An open stream would take that for silence, and hang up.
    page = visit("/replay", ann)
    page.clock.install(time=0)
    page.clock.pause_at(600)
    page.goto(address(table))
    expect(card(page, "8H")).to_have_class(re.compile("legal"))
    card(page, "8H").click()
    wait_for(ann, table, lambda view: view["hand"]["tricks"])
    later = ann.turn(table)["hand"]
    assert later["trick"], "another seat has led to the next trick"
    expect(page.locator(".trick.taken .card")).to_have_count(5)
    expect(page.locator("#status")).to_contain_text("takes the trick")
    page.clock.resume()
    expect(page.locator("#status")).to_contain_text("Your turn")
    assert codes(page.locator(".trick .card")) == [each["card"] for each in later["trick"]]
    first = [each["card"] for each in later["tricks"][0]["cards"]]
    assert codes(page.locator(".last-trick .card")) == first


def test_a_reload_a_lost_reply_and_a_dropped_connection_keep_the_seat_and_the_move(visit, ann):
    table = ann.open(fill_with="club", deals=[fixed(ORDINARY)], rules={"crack": "off"})
    page = visit(address(table), ann)
    keys = []

    def lose_the_first_reply(route):
        keys.append(route.request.headers["idempotency-key"])
        reply = route.fetch()
        route.abort() if len(keys) == 1 else route.fulfill(response=reply)

    page.route("**/actions?*", lose_the_first_reply)
    with page.expect_response("**/actions?*") as retried:
        choice(page, "pick").click()
    assert retried.value.status == 200
    assert keys == [keys[0]] * 2
    assert [event["type"] for event in ann.events(table)].count("picked") == 1

    page.reload()
    expect(page.locator("#hand .card")).to_have_count(8)
    page.context.set_offline(True)
    expect(page.locator("#connection")).to_be_visible()
    ok(ann.act(table, {"type": "bury", "cards": ["7C", "7S"]}))
    page.context.set_offline(False)
    expect(page.locator("#status")).to_have_text("Your lead")
    expect(page.locator("#connection")).to_be_hidden()


def test_a_click_meant_for_an_earlier_turn_is_not_played(visit, ann):
    table = ann.open(fill_with="club", deals=[fixed(ORDINARY)], rules={"crack": "off"})
    for action in ({"type": "pick"}, {"type": "bury", "cards": ["7C", "7S"]}):
        ok(ann.act(table, action))
    page = visit("/replay", ann)
    page.route("**/stream?*", lambda _: None)  # the page hears nothing of what follows
    page.goto(address(table))
    expect(page.locator("#status")).to_have_text("Your lead")

    ok(ann.act(table, {"type": "play", "card": "QC"}))
    ann.turn(table)
    card(page, "QS").click()
    expect(page.locator("#notice")).to_contain_text("moved on")
    assert "QS" in ann.view(table)["hand"]["cards"]

    ok(ann.post(path(table, "entropy"), {"entropy": "no change to the hand"}))
    card(page, "QS").click()
    wait_for(ann, table, lambda view: "QS" not in view["hand"]["cards"])
