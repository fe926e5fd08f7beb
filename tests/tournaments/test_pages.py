"""The score sheet and the standings, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.desk import Desk, signed
from tests.support.players import Player, finished, ok, path
from tests.support.tournaments import at, enter, make, over, read, start

MARKUP = "<img src=x onerror=alert(1)>"


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


@pytest.mark.slow
def test_the_sheet_follows_the_table_and_prints(url, visit):
    host = Player(url, MARKUP)
    table = host.open(fill_with="club", hand_count=3)
    page = visit(f"/tables/{table['id']}/sheet", device=PHONE)
    expect(page.locator("#about")).to_contain_text("0 of 3 hands")
    host.play_out(table)
    ok(host.post(path(table, "hands", 2, "disputes"), {"reason": "Talk."}), 201)
    expect(page.locator("#about")).to_contain_text("A ruling is awaited on hand 2")
    ok(host.post(path(table, "disputes", 1, "rulings"), {"ruling": "void", "reason": MARKUP}), 201)

    said = f"Ruling The hand is void. {MARKUP} The host played this hand"
    expect(page.locator("#hands .note")).to_have_text(said)
    hands = ok(host.get(path(table, "hands")))["hands"]
    totals = [signed(total) for hand in hands for total in hand["totals"]]
    expect(page.locator("#hands tbody .seat b")).to_have_text(totals)
    expect(page.locator("#hands tfoot b")).to_have_text(totals[-5:])
    expect(page.locator("#hands thead .seat-0")).to_have_text(MARKUP)
    expect(page.get_by_label("Replay hand 3")).to_have_attribute("href", hands[2]["replay_url"])
    expect(page.locator("#figures tbody tr")).to_have_count(5)
    assert fits(page)

    ends = [line.get_attribute("points").split() for line in page.locator("polyline").all()]
    heights = [-float(points[3].split(",")[1]) for points in ends]
    assert sorted(range(5), key=heights.__getitem__) == sorted(
        range(5), key=hands[-1]["totals"].__getitem__
    )
    page.emulate_media(media="print")
    expect(page.get_by_role("button", name="Print")).to_be_hidden()
    expect(page.get_by_role("columnheader", name="Picker")).to_be_visible()
    page.set_viewport_size({"width": 690, "height": 1000})  # A4, within its margins
    assert fits(page)


@pytest.mark.slow
def test_an_evening_is_run_from_the_standings_page(url, ann, visit):
    tournament = make(ann, bots=2, name=MARKUP, rounds=2, manual_rounds=True)
    desk = visit(f"/tournaments/{tournament['id']}", ann)
    expect(desk.locator("h1")).to_have_text(MARKUP)
    expect(desk.locator("#draw")).to_contain_text("It takes 5 to start")
    click(desk, "Add bot")
    expect(desk.locator("#progress")).to_contain_text("3 entered")
    Desk(desk).add("Oma")
    Desk(desk).choose("Oma", "Personal link")
    assert re.match(rf"{url}/tournaments/\w+#token=.", Desk(desk).take_link("Personal link of Oma"))

    click(desk, "Let people enter themselves")
    phone = visit(Desk(desk).take_link("Link to enter"), device=PHONE)
    phone.get_by_label("Your name").fill("Bob")
    click(phone, "Enter the tournament")
    expect(phone.locator("#mine")).to_contain_text("You are entered as Bob.")
    expect(phone.locator("#host")).to_be_hidden()
    expect(desk.locator("#progress")).to_contain_text("5 entered")

    click(desk, "Start round 1")
    link = phone.get_by_role("link", name="Go to table 1")
    expect(link).to_be_visible()
    table = read(ann, tournament)["rounds"][0]["tables"][0]
    assert link.get_attribute("href") == f"/tables/{table['id']}"
    assert fits(phone)
    Desk(desk).withdraw("Oma")
    click(phone, "Withdraw")
    click(phone.get_by_role("dialog"), "Withdraw")
    click(desk, "Start round 2")

    expect(phone.locator("#progress")).to_have_text("Final standings")
    rows = read(ann, tournament)["standings"]
    expect(phone.locator("#standings .who .name")).to_have_text([row["name"] for row in rows])
    expect(phone.locator("#standings .amount")).to_have_text([signed(r["score"]) for r in rows])


@pytest.mark.slow
def test_the_wall_shows_a_big_field_in_columns_and_nothing_private(ann, visit):
    tournament = make(ann, bots=59)
    enter(ann, tournament, bot="club", name="W" * 40)
    wall = {"viewport": {"width": 1920, "height": 1080}}
    page = visit(f"/tournaments/{tournament['id']}#wall", ann, wall)
    expect(page.locator("#progress")).to_contain_text("60 entered")
    expect(page.get_by_label("Link to enter")).to_be_hidden()
    start(ann, tournament)
    last = over(ann, tournament)["standings"][-1]
    expect(page.locator("#progress")).to_have_text("Final standings")
    expect(page.locator("#standings table")).to_have_count(3)
    expect(page.locator("#standings .name").last).to_have_text(last["name"])
    expect(page.locator("#standings .name").last).to_be_in_viewport()
    assert fits(page)


@pytest.mark.slow
def test_a_long_sheet_has_every_deal(ann, visit):
    table = ann.open(seats=[], fill_with="club", hand_count=1000, rules={"no_pick": "doubler"})
    deals = finished(ann, table)["last_hand"]["number"]
    assert deals > 1000  # more than one page of the API
    expect(visit(f"/tables/{table['id']}/sheet").locator("#hands tbody tr")).to_have_count(deals)


@pytest.mark.slow
@pytest.mark.parametrize("page", ["/tables/{}/sheet", "/tournaments/{}"])
def test_a_page_for_something_that_is_not_there_says_so(visit, page):
    expect(visit(page.format("a" * 24)).get_by_role("alert").first).to_contain_text("There is no t")


@pytest.mark.slow
def test_a_personal_link_takes_a_guest_to_their_table_when_the_round_starts(url, ann, visit):
    tournament = make(ann, bots=4, name="Spring open")
    page = visit(enter(ann, tournament, name="Oma")["link"], device=PHONE)
    expect(page.get_by_text("Spring open")).to_be_visible()
    (table,) = start(ann, tournament)["rounds"][0]["tables"]
    expect(page).to_have_url(f"{url}/tables/{table['id']}")
    ok(ann.http.delete(at(tournament, "entrants", 5)))
