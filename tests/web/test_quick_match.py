"""Seeking from the home page, and the table that it leads to."""

import random
import re

import pytest
from playwright.sync_api import expect

from sheepshead_service import keys
from tests.support.browser import NARROW_PHONE
from tests.support.pages import (
    address,
    button,
    expect_no_sideways_scroll,
    play_out,
    seated_together,
    signed_in,
    table_of,
)
from tests.support.players import Player, finished, ok, path
from tests.support.servers import eventually

pytestmark = pytest.mark.slow

UNFILLED = ["cancel", "reload", "late", "lapse", "restart", "hidden", "tabs", "leave"]
"""A pool for each test, since a seek that one leaves behind would be seated in the next."""

FILLING = dict.fromkeys(UNFILLED, "fill_with = []") | {
    "quick": 'fill_after_seconds = 0\nfill_with = ["club"]',
    "patient": "fill_after_seconds = 3600",
}
POOLS = "".join(
    f"[{id}]\nhand_count = 1\npace_ms = 0\nclock_seconds = 600\n{filling}\n"
    for id, filling in FILLING.items()
)


@pytest.fixture(scope="module")
def url(pooled):
    return pooled.api.url


def seeks(player):
    return [seek["pool_id"] for seek in ok(player.get("/v1/me"))["seeks"]]


def waiting_in(pool, spectator):
    pools = ok(spectator.get("/v1/pools"))["pools"]
    return next(each["waiting"] for each in pools if each["id"] == pool)


def expect_waiting(page, pool):
    expect(page.get_by_role("heading", name=f"Finding a table: {pool}")).to_be_visible()


def seeking(visit, player, pool):
    page = visit("/", player)
    button(page, f"Find a table: {pool}").click()
    expect_waiting(page, pool)
    return page


def four_others(url):
    return [Player(url, f"Other {n}") for n in range(4)]


def test_a_visitor_finds_a_table_plays_it_sees_their_rating_and_plays_again(visit, url):
    page = visit("/", device=NARROW_PHONE)
    match = page.get_by_role("region", name="Quick match")
    expect(match).to_contain_text("rated and has a clock")
    expect(button(page, "Play now")).to_be_in_viewport()
    expect_no_sideways_scroll(page)
    page.locator("#quick").get_by_label("Your name").fill("Zoë")
    expect(match.get_by_label("Your name")).to_have_value("Zoë")
    button(page, "Find a table: quick").click()
    expect(page.locator("#facts")).to_contain_text("Rated")
    zoe = signed_in(page, url)
    table = table_of(page, zoe)
    assert (zoe.name, table["pool_id"]) == ("Zoë", "quick")
    expect(page.locator(".side").get_by_role("button")).to_have_text(["Leave"])
    expect(page.get_by_text("Join code")).to_have_count(0)
    eventually(lambda: any(event["type"] == "entropy_added" for event in zoe.events(table)))

    play_out(table, {table["you"]: (zoe, page)}, random.Random(0))
    # With a clock, the hand's result goes by itself, so its button may be gone.
    expect(page.locator("#outcome .panel")).to_be_visible()
    button(page, "Final scores").evaluate_all("found => found[0]?.click()")
    (rating,) = eventually(lambda: ok(zoe.get(f"/v1/players/{zoe.id}"))["ratings"])
    expect(page.locator(".new-rating")).to_contain_text(f", in place {rating['rank']}.")
    shown = page.locator(".new-rating .amount").text_content().replace("−", "-")
    assert float(shown) == pytest.approx(rating["rating"], abs=0.0051)
    expect(page.locator("#outcome").get_by_role("button")).to_have_text(["Play again"])
    button(page, "Play again").click()
    expect(page).to_have_url(re.compile(f"/tables/(?!{table['id']})"))
    assert table_of(page, zoe)["pool_id"] == "quick"


def test_the_wait_shows_who_else_waits_and_is_cancelled_by_keyboard(visit, ann, bob):
    page = visit("/", ann)
    button(page, "Find a table: cancel").press("Enter")
    expect(page.get_by_text("Only you are waiting")).to_be_visible()
    expect(page.get_by_role("timer")).to_contain_text("No bots play here")
    ok(bob.post("/v1/pools/cancel/seeks"), 201)
    expect(page.get_by_text("You and 1 other are waiting")).to_be_visible()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Cancelled. You were not seated.")).to_be_visible()
    expect(button(page, "Find a table: cancel")).to_be_focused()
    assert seeks(ann) == []

    button(page, "Find a table: patient").click()
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"House bots .* within \d+ minutes"))


def test_a_reload_goes_on_seeking_and_leaving_withdraws(visit, ann):
    page = seeking(visit, ann, "reload")
    page.reload()
    expect_waiting(page, "reload")
    eventually(lambda: seeks(ann) == ["reload"])
    page.get_by_role("link", name="Check a hand").click()
    eventually(lambda: seeks(ann) == [])  # asking keeps a seek alive, so it cannot have lapsed
    page.go_back()
    expect(page.get_by_role("heading", name="Welcome, Ann")).to_be_visible()
    button(page, "Find a table: patient").click()
    expect_waiting(page, "patient")
    assert seeks(ann) == ["patient"]


def test_a_cancel_that_comes_too_late_says_so_at_the_table(visit, url, ann):
    page = seeking(visit, ann, "late")
    page.route("**/v1/me", lambda route: route.abort())
    expect(page.locator("#match")).to_contain_text("The server cannot be reached")
    table = seated_together("late", ann, *four_others(url))[0]
    button(page, "Cancel").click()
    expect(page.get_by_text("Cancelling…")).to_be_visible()
    page.unroute("**/v1/me")
    expect(page.locator("#notice")).to_contain_text("too late to cancel")
    assert table_of(page, ann)["id"] == table["id"]


def test_a_seek_that_lapsed_while_offline_is_said_and_not_renewed(visit, pooled, spectator, ann):
    page = seeking(visit, ann, "lapse")
    page.context.set_offline(True)
    expect(page.locator("#match")).to_contain_text("The server cannot be reached")
    with pooled.redis.client() as redis:
        assert redis.delete(keys.of_player(ann.id, "attending"))  # as a minute's silence does
    eventually(lambda: waiting_in("lapse", spectator) == 0)
    page.context.set_offline(False)
    expect(page.locator("#match")).to_contain_text("You are no longer waiting, and were not seated")
    expect(button(page, "Find a table: lapse")).to_be_visible()
    assert waiting_in("lapse", spectator) == 0


def test_a_seek_outlasts_a_restart_of_the_server(visit, pooled, url, ann):
    page = seeking(visit, ann, "restart")
    pooled.api.kill()
    try:
        expect(page.locator("#match")).to_contain_text("it may be restarting")
    finally:
        pooled.api.start()
    expect(page.locator("#match")).not_to_contain_text("it may be restarting")
    table = seated_together("restart", *four_others(url))[0]
    assert table_of(page, ann)["id"] == table["id"]


def test_a_hidden_seeker_holds_no_connection_and_is_taken_to_their_table(window, url, ann):
    window.sign_in(ann)
    tab = window.open("/")
    tab.says("#match", "Find a table")
    tab.run("document.querySelector('#match [value=hidden]').click()")
    tab.says("#match", "Only you are waiting")
    window.open("/replay")
    tab.until("document.hidden && pending.length === 0")
    table = seated_together("hidden", *four_others(url))[0]
    tab.until(f"document.hidden && location.pathname === '{address(table)}'")


def test_another_device_picks_the_seek_up_and_can_cancel_it(visit, ann):
    first = seeking(visit, ann, "tabs")
    second = visit("/", ann)
    expect_waiting(second, "tabs")
    button(second, "Cancel").click()
    expect(first.locator("#match")).to_contain_text("cancelled in another tab")


def test_a_leaver_is_warned_cannot_return_and_is_promised_no_ruling(visit, url, ann):
    others = four_others(url)
    table, *theirs = seated_together("leave", ann, *others)
    page = visit("/", ann)
    expect(page.locator("#mine")).to_contain_text("Rated")
    page.get_by_role("link", name="Back to your table").click()
    link = page.locator("#seats").get_by_role("link", name="Other 0")
    expect(link).to_have_attribute("href", f"/players/{others[0].id}")
    button(page, "Leave").click()
    expect(page.get_by_role("dialog")).to_contain_text("counts for you. You cannot come back.")
    page.get_by_role("dialog").get_by_role("button", name="Leave").click()
    expect(page.locator("#door")).to_contain_text(f"left. Club bot {table['you']} plays your seat")
    page.reload()
    expect(page.locator("#status")).to_contain_text("You are watching")
    expect(button(page, "Take over")).to_have_count(0)

    for other, seen in zip(others, theirs, strict=True):
        ok(other.http.delete(path(table, "seats", seen["you"])))
    finished(ann, table)
    page.set_viewport_size({"width": 360, "height": 720})
    page.reload()
    expect(page.locator(".outcome .new-rating")).to_contain_text("Your rating is now")
    expect(page.locator(".outcome tr.you")).to_have_count(1)
    expect(button(page, "Play again")).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".outcome").get_by_text("Score sheet")).to_be_in_viewport(ratio=0.99)
    ok(ann.post(path(table, "hands", 1, "disputes"), {"reason": "Odd"}), 201)
    for where, part in (
        (address(table, "hands", 1) + "#disputes", "#pane-disputes"),
        (address(table), "#disputes"),
        ("/", "#disputes"),
    ):
        page.goto(where)
        expect(page.locator(part)).to_contain_text(re.compile("Ann dispute.*Nobody rules"))
        expect(page.locator(part)).not_to_contain_text(re.compile("host|ruling"))
