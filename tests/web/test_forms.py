"""Making a table and coming to one, when the first try goes wrong."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.pages import address, button, seat, signed_in, table_of
from tests.support.players import ok, path
from tests.support.servers import eventually

pytestmark = pytest.mark.slow


def table_form(page):
    page.get_by_role("heading", name="Make a table").click()
    page.locator("#new-table").get_by_text("House rules").click()
    return page.locator("#new-table")


@pytest.mark.parametrize("partner", ["jack_of_diamonds", "called_ace", "none"])
def test_the_partner_comes_back_with_the_fifth_player(visit, ann, partner):
    form = table_form(visit("/", ann))
    if partner != "jack_of_diamonds":
        form.locator("[name=partner]").select_option(partner)
    for players, shown in (("3", "none"), ("5", partner)):
        form.locator("[name=players]").fill(players)
        form.locator("[name=players]").blur()
        expect(form.locator("[name=partner]")).to_have_value(shown)


def test_a_refusal_names_the_field_as_the_form_does_and_a_name_corrected_then_counts(visit, url):
    page = visit("/")
    form = table_form(page)
    form.get_by_label("Your name").fill("Anm")
    form.locator("[name=hand_count]").fill("5000")
    form.get_by_label("Stakes 1").fill("9")
    button(page, "Make the table").click()
    expect(form.get_by_role("alert")).to_have_text(
        "Stakes: None of the stakes may be below the one before. "
        "Hands: Give a whole number from 1 to 1,000."
    )
    form.get_by_label("Your name").fill("Ann")
    form.locator("[name=hand_count]").fill("5")
    form.get_by_label("Stakes 1").fill("1")
    button(page, "Make the table").click()
    expect(seat(page, 0).locator(".name")).to_have_text("Ann")
    assert table_of(page, signed_in(page, url))["you"] == 0


def test_a_new_invite_link_works_in_the_tab_that_had_the_old_one(visit, ann):
    table = ann.open()
    page = visit(address(table) + f"#join={table['join_code']}")
    code = ok(ann.post(path(table, "join-code")))["join_code"]
    page.get_by_label("Your name").fill("Bbo")
    button(page, "Sit down").click()
    expect(page.locator("#door .problem")).to_have_text(
        "That is not this table's join code. Ask someone at it for the invite link."
    )
    page.get_by_label("Your name").fill("Bob")
    page.goto(address(table) + f"#join={code}")
    expect(page.get_by_label("Join code")).to_have_value(code)
    button(page, "Sit down").click()
    expect(seat(page, 1).locator(".name")).to_have_text("Bob")


def test_old_tables_have_dates_are_folded_away_and_can_be_left(visit, ann):
    tables = [ann.open(fill_with="club") for _ in range(5)]
    eventually(lambda: len(ok(ann.get("/v1/me"))["tables"]) == 5)
    page = visit("/", ann)
    rows = page.locator("#mine li:visible")
    expect(rows).to_contain_text([re.compile(r"opened \w+ \d+, \d{4}")] * 3)
    expect(rows).to_have_count(3)
    page.get_by_text("2 older tables").click()
    expect(rows.last.get_by_role("link")).to_have_attribute("href", address(tables[0]))
    button(rows.last, "Leave").click()
    button(page.get_by_role("dialog"), "Leave").click()
    expect(rows).to_have_count(4)
    assert ann.view(tables[0])["you"] is None


@pytest.mark.parametrize("mistyped", ["/tables/abc", f"/tables/{'a' * 24}.", "/tournaments/abc"])
def test_a_mistyped_link_gets_a_page_and_a_program_still_gets_json(visit, spectator, mistyped):
    page = visit(mistyped)
    expect(page.get_by_role("heading")).to_have_text("There is nothing at this address")
    page.get_by_role("link", name="Go to the home page").click()
    expect(button(page, "Play now")).to_be_visible()
    assert spectator.get(mistyped, headers={"Accept": "text/html"}).status_code == 404
    assert spectator.get(mistyped).json()["code"] == "not_found"
    assert spectator.get(f"/v1{mistyped}", headers={"Accept": "text/html"}).json()["status"] == 404
