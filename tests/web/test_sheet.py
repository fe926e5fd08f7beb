"""The score sheet, on a phone and on paper."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import NARROW_PHONE
from tests.support.pages import HOSTILE, expect_no_sideways_scroll
from tests.support.paper import PAPERS, printed
from tests.support.players import finished, ok, path
from tests.support.qr import scanned
from tests.support.scorekeeper import real_table

pytestmark = pytest.mark.slow

LOOKALIKES = [
    "Christopher Vandenberg-Schmidt Senior",
    "Christopher Vandenberg-Schmidt Junior",
    "Christopher Vanderbilt",
    "Mary Margaret Schultz of Sheboygan Falls",
    "Mary Margaret Schulte of Sheboygan Falls",
    "W" * 39 + "1",
    "W" * 39 + "2",
]


def sheet_of(visit, table, **options):
    page = visit(f"/tables/{table['id']}/sheet", **options)
    expect(page.locator("#watch svg")).to_be_visible()
    return page


def score(host, table, hands):
    for number in range(hands):
        picker, partner, cracker, *_ = host.view(table)["real_cards"]["playing"]
        hand = {"picker": picker, "partner": partner, "picking_points": 20 + number * 37 % 100}
        hand |= {"cracker": cracker, "recracker": picker, "blitzes": ["pick"]} if number % 3 else {}
        ok(host.post(path(table, "hands"), hand), 201)


def squeezed(text):
    return re.sub(r"\s", "", text)


def expect_one_page_with_totals(page, names):
    totals = "Total" + "".join(page.locator("#hands tfoot b").all_inner_texts())
    for paper in PAPERS:
        (text,) = map(squeezed, printed(page, paper))
        assert totals in text
        assert "".join(map(squeezed, names)) in text
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 703, "height": 1000})  # A4, within its margins
    expect_no_sideways_scroll(page)


@pytest.mark.parametrize(("seats", "hands"), [(5, 15), (5, 20), (6, 24), (7, 28)])
def test_a_round_prints_on_one_page_and_names_stay_distinct(ann, visit, seats, hands):
    names = LOOKALIKES[:seats]
    table = real_table(ann, names, hand_count=hands)
    score(ann, table, hands)
    for number in (2, 9, 14):
        hand = {"picker": (number + 1) % seats, "outcome": "lost", "reason": "It was miscounted"}
        ok(ann.post(path(table, "hands", number, "corrections"), hand), 201)
    page = sheet_of(visit, table)
    dealers = page.locator("#hands tbody th + td").all_inner_texts()
    assert (len(dealers), len(set(dealers))) == (hands, seats)
    expect_one_page_with_totals(page, names)
    assert page.locator("#hands tbody th + td").all_inner_texts() == dealers


def test_a_virtual_table_prints_on_one_page_too(ann, visit):
    table = ann.open(seats=[], fill_with="club", hand_count=20)
    names = [seat["name"] for seat in finished(ann, table)["seats"]]
    page = sheet_of(visit, table)
    expect(page.locator("#hands thead .seat")).to_contain_text(names)
    expect_one_page_with_totals(page, page.locator("#hands thead .seat").all_inner_texts())


def test_seven_long_names_are_whole_on_a_phone(url, ann, visit):
    table = real_table(ann, LOOKALIKES)
    score(ann, table, 3)
    page = sheet_of(visit, table, device=NARROW_PHONE)
    headings = page.locator("#hands thead .seat")
    expect(headings).to_have_text(LOOKALIKES)
    assert headings.last.evaluate("(cell) => cell.getBoundingClientRect().right") <= 360
    assert headings.evaluate_all("(all) => all.every((th) => th.scrollWidth <= th.clientWidth)")
    expect_no_sideways_scroll(page)
    assert scanned(page.locator("#watch svg")) == [f"{url}/tables/{table['id']}/sheet"]


def test_the_hosts_totals_show_with_those_that_they_replaced(ann, visit):
    table = real_table(ann)
    page = sheet_of(visit, table, device=NARROW_PHONE)
    ok(ann.post(path(table, "totals"), {"scores": [5, -5, 0, 0, 0]}))
    ok(ann.post(path(table, "totals"), {"scores": [4, -5, 1, 0, 0], "reason": HOSTILE}))
    expect(page.locator("#hands tfoot b")).to_have_text(["+4", "−5", "+1", "0", "0"])
    expect(page.locator("#hands .note")).to_contain_text([HOSTILE, "They were Ann +5, Bob −5."])
    expect(page.locator("#about")).to_contain_text("Totals entered by the host · Won by Ann")
