"""Personal links, and the banner that tells an entrant of their round, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, NARROW_PHONE
from tests.support.pages import HOSTILE, address, button, expect_no_sideways_scroll, signed_in
from tests.support.players import finished, ok
from tests.support.servers import eventually
from tests.support.tournaments import at, enter, make, start

pytestmark = pytest.mark.slow

ASKED = "performance.getEntriesByType('resource').map((request) => request.name)"


@pytest.fixture
def tournament(ann, bob):
    """Bob is entered, with bots."""
    terms = {"rounds": 2, "public": True, "manual_rounds": True, "clock_seconds": 600}
    tournament = make(ann, bots=4, name=HOSTILE, **terms)
    enter(bob, tournament)
    eventually(lambda: ok(bob.get("/v1/me"))["tournaments"])
    return tournament


def first_table(host, tournament):
    return start(host, tournament)["rounds"][0]["tables"][0]


def banner(page):
    return page.locator("[aria-live] .banner")


def watching(page):
    """Until the page has glanced at the feed, and so has drawn any banner that it will."""
    page.wait_for_event(
        "requestfinished", lambda asked: re.search(r"events\?after=\d+$", asked.url)
    )


def test_a_personal_link_signs_in_on_any_page_and_leaves_the_address(visit, url, ann, bob):
    table = ann.open()
    for path, rest in [(address(table, "sheet"), ""), ("/replay", "#tap"), (address(table), "")]:
        page = visit(f"{path}{rest + '&' if rest else '#'}token={ann.token}", bob)
        assert page.url.partition("?")[0] == url + path + rest
        page.wait_for_function("() => localStorage.getItem('sheepshead.earlier-token')")
        assert signed_in(page, url).id == ann.id
    expect(page.locator("#seats .you")).to_contain_text("Ann")
    page.goto("/")
    page.get_by_text("You are playing as").click()
    expect(button(page, "Switch back to Bob")).to_be_visible()


def test_a_bad_link_says_so_and_costs_nobody_their_token(visit, url, bob, tournament):
    page = visit(f"/tournaments/{tournament['id']}", bob)
    page.goto(f"{page.url}#token=not.known")
    expect(page.get_by_text("That personal link is not known")).to_be_visible()
    assert page.url == f"{url}/tournaments/{tournament['id']}"
    assert signed_in(page, url).id == bob.id


def test_an_old_link_leads_on_to_the_tournament_if_that_is_all(visit, url, bob, tournament):
    expect(visit(f"/#token={bob.token}")).to_have_url(f"{url}/tournaments/{tournament['id']}")
    bob.open(seats=[])
    page = visit(f"/#token={bob.token}")
    expect(page.locator("#greeting")).to_have_text("Welcome, Bob")
    assert page.url == f"{url}/"


def test_an_entrant_is_told_on_every_page_but_their_tables(visit, url, ann, bob, tournament):
    other = finished(ann, ann.open(seats=[], fill_with="club", hand_count=1))
    page = visit(f"/players/{ann.id}", bob, NARROW_PHONE)
    watching(page)
    expect(banner(page)).to_have_count(0)
    table = first_table(ann, tournament)
    expect(banner(page)).to_contain_text(f"{HOSTILE} Round 1 has started.")
    page.emulate_media(media="print")
    expect(banner(page)).to_be_hidden()
    page.emulate_media(media="screen")

    pages = [address(other, *parts) for parts in ((), ("sheet",), ("hands", 1))]
    for path in ("/", "/replay", "/pools/standard", *pages):
        page.goto(path)
        expect(banner(page).get_by_role("link")).to_have_attribute("href", address(table))
        expect_no_sideways_scroll(page)
        assert page.url.partition("?")[0] == url + path
    banner(page).get_by_role("link").click()
    expect(page.locator("#hand .card")).to_have_count(6)
    watching(page)
    expect(banner(page)).to_have_count(0)


@pytest.mark.parametrize("device", [NARROW_PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_banner_covers_no_card_and_pushes_none_out_of_sight(
    visit, ann, bob, tournament, device
):
    page = visit(address(bob.open(fill_with="club")), bob, device)
    expect(page.locator("#hand .card")).to_have_count(6)
    first_table(ann, tournament)
    expect(banner(page)).to_be_visible()
    expect(page.locator("#hand")).to_be_in_viewport(ratio=1)
    page.evaluate("scrollTo(0, 300)")
    box = banner(page).bounding_box()
    assert box["y"] + box["height"] <= page.locator("#stage").bounding_box()["y"]


def test_a_dismissal_holds_in_every_tab_until_the_next_round(visit, ann, bob, tournament):
    table = first_table(ann, tournament)
    page = visit("/replay", bob)
    second = page.context.new_page()
    second.goto("/pools/standard")
    expect(banner(second)).to_be_visible()
    button(page, "Dismiss").click()
    expect(banner(second)).to_have_count(0)
    page.reload()
    watching(page)
    expect(banner(page)).to_have_count(0)

    bob.play_out(table)
    eventually(lambda: ann.post(at(tournament, "start")).is_success)
    expect(banner(page)).to_contain_text("Round 2 has started.")


def test_the_banner_outlasts_an_outage_and_goes_with_its_table(visit, ann, bob, tournament):
    page = visit("/replay", bob)
    watching(page)
    with page.expect_event("requestfailed"):
        page.context.set_offline(True)
    table = first_table(ann, tournament)
    page.context.set_offline(False)
    expect(banner(page)).to_be_visible()
    bob.play_out(table)
    expect(banner(page)).to_have_count(0)


def test_ten_windows_are_all_told_and_none_holds_a_connection(visit, ann, bob, tournament):
    context, asked = visit("/replay", bob).context, []
    context.on("request", lambda request: asked.append(request.url))
    for _ in range(9):
        context.new_page().goto("/pools/standard")
    first_table(ann, tournament)
    for page in context.pages:
        expect(banner(page)).to_be_visible()
    assert [each for each in asked if re.search("wait=|/stream", each)] == []


def test_someone_in_no_tournament_pays_for_no_watching(visit, ann, tournament):
    for player, reads in ((None, 0), (ann, 1)):  # the leaderboard reads the player for itself
        page = visit("/pools/standard", player)
        page.wait_for_load_state("networkidle")
        asked = page.evaluate(ASKED)
        assert any(each.endswith("/notices.js") for each in asked)
        assert sum(bool(re.search("/v1/me|/round", each)) for each in asked) == reads
