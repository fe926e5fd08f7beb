import re

import pytest
from playwright.sync_api import expect

from sheepshead.options import OPTIONS
from tests.support.browser import PHONE
from tests.support.pages import HOSTILE, address, button, confirm, seat, signed_in, table_of
from tests.support.players import Player, ok, path
from tests.support.servers import eventually

pytestmark = pytest.mark.slow


def test_a_name_and_one_key_start_a_game_with_the_coach_and_the_players_entropy(visit, url):
    page = visit("/")
    page.locator("#quick").get_by_label("Your name").fill("Zoë")
    page.keyboard.press("Enter")
    expect(page.locator("#hand .card")).to_have_count(6)
    expect(page.get_by_role("region", name="Coach")).to_be_visible()
    zoe = signed_in(page, url)
    table = table_of(page, zoe)
    assert (zoe.name, table["you"], table["status"]) == ("Zoë", 0, "playing")
    assert {seat["bot"] for seat in table["seats"][1:]} == {"tavern"}
    types = [event["type"] for event in zoe.events(table)]
    assert types.index("entropy_added") < types.index("hand_dealt")
    assert "seat_taken" in types, "the text must come after the commitment, and not with the table"


def test_the_form_has_every_option_and_makes_the_table_that_it_shows(visit, ann):
    page = visit("/", ann)
    page.get_by_role("heading", name="Make a table").click()
    form = page.locator("#new-table")
    form.get_by_text("House rules").click()
    for option in OPTIONS:
        assert form.locator(f"[name={option.name}]").count() > 0

    form.locator("[name=preset]").select_option("called_ace")
    expect(form.locator("[name=call_under]")).to_be_visible()
    expect(form.locator("[name=call_up]")).to_be_hidden()
    form.locator("[name=players]").fill("4")
    form.locator("[name=no_pick]").select_option("moster")
    form.locator("[name=hand_count]").fill("12")
    expect(form.locator("[name=partner]")).to_have_value("none")

    form.get_by_label("Stakes 1").fill("5")
    button(page, "Make the table").click()
    expect(form.get_by_role("alert")).to_contain_text("below the one before")
    form.get_by_label("Stakes 1").fill("2")
    button(page, "Make the table").click()

    table = table_of(page, ann)
    chosen = {"players": 4, "partner": "none", "no_pick": "moster", "stakes": [2, 2, 3]}
    assert table["rules"].items() >= {**chosen, "partner_pays": "unless_no_trick"}.items()
    assert (table["hand_count"], table["you"], table["status"]) == (12, 0, "waiting")


def test_a_host_who_does_not_play_takes_no_seat(visit, ann):
    page = visit("/", ann)
    page.get_by_role("heading", name="Make a table").click()
    page.get_by_label("Deal me in").uncheck()
    button(page, "Make the table").click()
    assert {seat["kind"] for seat in table_of(page, ann)["seats"]} == {"open"}


def test_a_public_table_is_joined_from_the_lobby_and_then_listed_as_ones_own(visit, url, bob):
    host = Player(url, HOSTILE)
    table = host.open(public=True)
    page = visit("/", bob, PHONE)
    row = page.locator("#lobby li", has=page.locator(f'[href="{address(table)}"]'))
    expect(row.locator(".name")).to_have_text(HOSTILE)
    row.get_by_role("link", name="Join").click()
    button(page, "Sit down").click()
    expect(seat(page, 1)).to_contain_text("Bob")
    page.goto("/")
    expect(page.locator("#mine").get_by_role("link")).to_have_attribute("href", address(table))
    ok(host.post(path(table, "end")))  # other tests search the shared lobby for cards


def test_a_finished_table_is_listed_with_the_way_back_to_it(visit, ann):
    table = ann.play_out(ann.open(fill_with="club", hand_count=1))
    eventually(lambda: ok(ann.get("/v1/me/tables", status="finished"))["tables"])
    page = visit("/", ann)
    page.locator("#past").get_by_role("link", name="Result").click()
    expect(page).to_have_url(re.compile(table["id"]))
    expect(button(page, "Rematch")).to_be_visible()


def test_a_personal_link_seats_its_owner_and_loses_nobodys_token(visit, url, ann, bob):
    table = bob.open()
    eventually(lambda: ok(bob.get("/v1/me"))["tables"])
    page = visit("/#token=not.known", ann)
    expect(page.locator("#bad-link")).to_contain_text("personal link is not known")
    expect(page.locator("#greeting")).to_have_text("Welcome, Ann")

    page.goto(f"/#token={bob.token}")
    expect(page).to_have_url(url + address(table))
    expect(page.locator("#seats .you")).to_contain_text("Bob")

    page.goto("/")
    page.get_by_text("You are playing as").click()
    button(page, "Switch back to Ann").click()
    expect(page.locator("#greeting")).to_have_text("Welcome, Ann")


def test_a_forgotten_token_and_signing_out_both_lead_back_to_the_name_box(visit, ann, bob):
    bob.token += "x"
    expect(visit("/", bob).locator("#quick").get_by_label("Your name")).to_be_visible()
    page = visit("/", ann)
    page.get_by_text("You are playing as").click()
    confirm(page, "Sign out")
    expect(page.locator("#quick").get_by_label("Your name")).to_be_visible()


def test_replacing_ones_link_ends_the_old_one(visit, ann):
    page = visit(f"/#token={ann.token}")
    page.get_by_text("You are playing as").click()
    button(page, "Replace my link").click()
    with page.expect_event("load"):  # or the old page's greeting would pass for the new one's
        page.get_by_role("dialog").get_by_role("button", name="Replace").click()
    eventually(lambda: ann.get("/v1/me").status_code == 401)
    expect(page.locator("#greeting")).to_have_text("Welcome, Ann")


def test_an_entrant_is_taken_to_each_rounds_table(visit, url, ann, bob):
    terms = {"rounds": 2, "hand_count": 1, "pace_ms": 0, "public": True, "manual_rounds": True}
    event = "/v1/tournaments/" + ok(ann.post("/v1/tournaments", terms), 201)["id"]
    ok(bob.post(f"{event}/entrants"), 201)
    for _ in range(4):
        ok(ann.post(f"{event}/entrants", {"bot": "club"}), 201)
    eventually(lambda: ok(bob.get("/v1/me"))["tournaments"])
    standings = event.removeprefix("/v1")
    page = visit("/", bob)
    expect(page.get_by_role("link", name="Standings", exact=True)).to_have_attribute(
        "href", standings
    )
    assert page.url == f"{url}/"

    ok(ann.post(f"{event}/start"))
    first = table_of(page, bob)
    expect(page.get_by_role("link", name="Standings", exact=True)).to_have_attribute(
        "href", standings
    )
    bob.play_out(first)
    eventually(lambda: ann.post(f"{event}/start").is_success)
    expect(page).not_to_have_url(url + address(first))
    second = table_of(page, bob)
    assert (second["tournament_id"], second["status"]) == (first["tournament_id"], "playing")
    expect(page.locator("#hand .card")).to_have_count(6)
