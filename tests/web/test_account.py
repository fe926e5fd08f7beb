"""What the pages show of a player's own account, and what becomes of it."""

import re

import pytest
from playwright.sync_api import expect

from sheepshead.table import session
from tests.support import tournaments
from tests.support.browser import PHONE
from tests.support.deals import ORDINARY
from tests.support.desk import signed
from tests.support.pages import (
    HOSTILE,
    address,
    button,
    confirm,
    expect_no_sideways_scroll,
    fixed,
)
from tests.support.players import Player, ok, path
from tests.support.servers import eventually
from tests.support.stored import service_on

pytestmark = pytest.mark.slow


@pytest.fixture
def service(stack):
    return service_on(stack.redis.url)


def test_the_home_page_has_figures_results_and_the_table_of_each_dispute(visit, ann):
    table = ann.play_out(ann.open(fill_with="club", hand_count=2))
    ok(ann.post(path(table, "hands", 1, "disputes"), {"reason": "Hm."}), 201)
    eventually(lambda: ok(ann.get(f"/v1/players/{ann.id}"))["stats"]["hands"] == 2)
    page, score = visit("/", ann, PHONE), signed(table["seats"][0]["score"])
    expect(page.locator("#figures")).to_contain_text(
        re.compile(rf"{re.escape(score)} units? in 2 hands")
    )
    row = page.locator("#past li")
    expect(row.locator(".amount")).to_have_text(score)
    expect(row).to_contain_text("ended")
    for winner in table["winners"]:
        expect(row).to_contain_text(table["seats"][winner]["name"] if winner else "You")
    named = page.locator("#disputes").get_by_role("link", name="Ann and 4 bots")
    expect(named).to_have_attribute("href", address(table))
    expect_no_sideways_scroll(page)


def test_finished_tournaments_are_found_behind_a_page_of_live_ones(visit, ann):
    over = tournaments.make(ann, name=HOSTILE)
    ok(ann.post(f"/v1/tournaments/{over['id']}/end"))
    for _ in range(10):
        tournaments.make(ann)
    expect(visit("/", ann).locator("#past-tournaments .name")).to_have_text([HOSTILE])


def test_a_player_renames_and_then_erases_themselves(visit, ann, bob):
    page = visit("/", ann)
    page.get_by_text("You are playing as").click()
    for name in (" ", HOSTILE):
        page.locator("#identity").get_by_label("Your name").fill(name)
        button(page, "Rename").click()
        if name == " ":
            expect(page.locator(".rename .problem")).to_be_visible()
    expect(page.locator("#greeting")).to_have_text(f"Welcome, {HOSTILE}")

    page.evaluate(
        """() => {
            localStorage["sheepshead.move-receipts"] = sessionStorage["sheepshead.draft"] = "x";
            localStorage["sheepshead/other.token"] = "another server's";
        }"""
    )
    page.get_by_text("You are playing as").click()
    button(page, "Erase me").click()
    expect(page.get_by_role("dialog")).to_contain_text("cannot be undone")
    button(page, "Cancel").click()
    expect(page.locator("dialog")).to_have_count(0)
    ok(ann.get("/v1/me"))
    confirm(page, "Erase me")
    expect(page.locator("#quick").get_by_label("Your name")).to_be_visible()
    kept = page.evaluate("[...Object.keys(localStorage), ...Object.keys(sessionStorage)]")
    assert kept == ["sheepshead/other.token"]
    assert bob.get(f"/v1/players/{ann.id}").status_code == 404


def test_an_erasure_whose_reply_is_lost_still_clears_the_browser(visit, ann):
    page = visit("/", ann)
    page.get_by_text("You are playing as").click()
    page.evaluate("localStorage['sheepshead.move-receipts'] = 'x'")

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    page.route("**/v1/me", lose_the_reply, times=1)
    confirm(page, "Erase me")
    expect(page.locator("#quick").get_by_label("Your name")).to_be_visible()
    assert page.evaluate("localStorage.length") == 0


def test_a_suspended_player_is_told_and_keeps_their_token(visit, service, ann):
    table, page = ann.open(), visit("/", ann)
    expect(page.locator("#mine")).to_be_visible()
    service.accounts.suspend(ann.id, "operator")
    service.tables.change(table["id"], session.end_now, None)  # news, for the page to ask after
    expect(page.locator("#failure")).to_contain_text("suspended")
    for where in (address(table), "/"):
        page.goto(where)
        expect(page.locator("#failure")).to_contain_text("suspended")
    service.accounts.suspend(ann.id, "operator", lift=True)
    page.reload()
    expect(page.locator("#greeting")).to_have_text("Welcome, Ann")


def test_an_open_table_loses_an_erased_name_and_then_is_ended_by_the_operator(
    visit, url, service, ann
):
    gone = Player(url, "Zebedee")
    seats = [{"kind": "me"}, {"kind": "open"}]
    table = ann.open(seats=seats, fill_with="club", deals=[fixed(ORDINARY)] * 2)
    page = visit(address(table), ann)
    expect(page.locator("#seats")).to_be_visible()
    ok(gone.sit(table), 201)
    expect(page.locator("#story")).to_contain_text("Zebedee sits down")
    assert gone.http.delete("/v1/me").status_code == 204
    expect(page.locator("#story")).to_contain_text("Former player sits down")
    assert "Zebedee" not in page.content()

    service.tables.change(table["id"], session.end_now, None)
    expect(page.locator("#story")).to_contain_text("operator has ended")
    button(page, "Final scores").click()
    expect(page.locator("#outcome")).to_contain_text("closed with no hand played")
