"""The score sheet and a personal link, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.desk import signed
from tests.support.players import Player, finished, ok, path
from tests.support.tournaments import at, enter, make, start

MARKUP = "<img src=x onerror=alert(1)>"


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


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
