"""What a tournament prints, read back from real PDFs."""

import pytest
from playwright.sync_api import expect

from sheepshead.deal import speaking_order
from tests.support.browser import NARROW_PHONE
from tests.support.desk import says
from tests.support.pages import button
from tests.support.paper import PAPERS, printed
from tests.support.players import ok
from tests.support.qr import scanned
from tests.support.tournaments import at, make, start, when

pytestmark = pytest.mark.slow

LONG = [f"Wilhelmina Schwarzenegger-Oberhausen {n:02}" for n in range(21)]
NAMES = [*LONG, "W" * 39 + "A", "W" * 39 + "B"]
PHONE = {**NARROW_PHONE, "device_scale_factor": 2}
TITLE = "The Annual Championship of the Wauwatosa and Menomonee Falls Sheepshead Society"

on_both_papers = pytest.mark.parametrize("paper", PAPERS)


def begun(host, names, hand_count=20):
    terms = {"cards": "real", "name": TITLE, "rounds": 1, "hand_count": hand_count}
    tournament = make(host, **terms)
    ok(host.post(at(tournament, "entrants", "batch"), {"names": names}), 201)
    return start(host, tournament)


def address(view, sheet):
    return f"/tournaments/{view['id']}/print/{sheet}"


def ready(page):
    expect(button(page, "Print")).to_be_visible()
    page.emulate_media(media="print")
    return page


def codes(page):
    return [text for code in page.get_by_role("img").all() for text in scanned(code)]


@on_both_papers
def test_the_seating_list_has_a_page_by_name_and_a_page_by_table(url, visit, ann, paper):
    view = begun(ann, NAMES[::-1])
    tables = view["rounds"][0]["tables"]
    page = ready(visit(address(view, "seating"), device=PHONE))
    by_name, by_table = printed(page, paper)
    places = {
        name: f"{name} Table {table['number']}, seat {seat}"
        for table in tables
        for seat, name in enumerate(table["names"], 1)
    }
    assert says(by_name, " ".join(places[name] for name in NAMES))
    assert codes(page) == [f"{url}/tournaments/{view['id']}"]
    for table in tables:
        seats = " ".join(f"{seat}. {name}" for seat, name in enumerate(table["names"], 1))
        assert says(by_table, f"Table {table['number']} {table['hand_count']} hands {seats}")


@on_both_papers
@pytest.mark.parametrize(("names", "hand_count"), [(NAMES, 20), (NAMES[-7:], 25)])
def test_a_score_card_is_one_page_with_its_own_code(url, visit, ann, paper, names, hand_count):
    view = begun(ann, names, hand_count)
    page = ready(visit(address(view, "cards"), ann, PHONE))
    keepers = ok(ann.get(at(view, "scorekeepers")))["tables"]
    for card, table in zip(printed(page, paper), view["rounds"][0]["tables"], strict=True):
        assert says(card, " ".join(f"Seat {n} {name}" for n, name in enumerate(table["names"], 1)))
        assert card.count("deals") == table["hand_count"]
        assert says(card, "Total Picks won")
    assert codes(page) == [url + keeper["link"] for keeper in keepers]


@pytest.mark.parametrize("players", [4, 5, 6, 7])
def test_a_card_marks_who_deals_and_sits_out_and_has_no_code_for_a_stranger(visit, ann, players):
    view = begun(ann, NAMES[:players], 10)
    page = visit(address(view, "cards"))
    marks = []
    for hand in range(view["rounds"][0]["tables"][0]["hand_count"]):
        dealer = (hand - 1) % players
        for seat in range(players):
            out = seat not in speaking_order(players, dealer)
            marks.append(", ".join(["deals"] * (seat == dealer) + ["sits out"] * out))
    expect(page.locator("tbody:not(.sums) td")).to_have_text(marks)
    expect(page.locator("svg")).to_have_count(0)


@on_both_papers
def test_the_prize_list_has_ties_penalties_and_the_withdrawn(visit, ann, paper):
    view = begun(ann, NAMES[-5:])
    [table] = view["rounds"][0]["tables"]
    a, b, c, d, e = table["names"]
    penalty = {"units": 2, "reason": "Came late"}
    ok(ann.post(at(view, "entrants", table["entrants"][3], "penalties"), penalty), 201)
    ok(ann.http.delete(at(view, "entrants", table["entrants"][4])))
    totals = {"scores": [3, 3, 3, -10, 1], "picks_won": [2, 1, 1, 0, 0]}
    ok(ann.post(f"/v1/tables/{table['id']}/totals", totals))
    when(ann, view, lambda now: now["status"] == "finished")
    [sheet] = printed(ready(visit(address(view, "prizes"))), paper)
    lines = [f"1 {a} +3 2 +3", f"2= {b} +3 1 +3", f"2= {c} +3 1 +3", f"5 {e} Withdrew +1 0 +1"]
    for line in [*lines, f"4 {d} Penalty of 2: Came late −10 −2 0 −12"]:
        assert says(sheet, line)


def test_personal_links_print_for_the_host_alone(url, visit, ann):
    view = begun(ann, NAMES[:3])
    page = ready(visit(address(view, "links"), ann))
    links = [ok(ann.post(at(view, "entrants", n, "link")))["link"] for n in (1, 2, 3)]
    assert sorted(codes(page)) == sorted(url + link for link in links)
    expect(visit(address(view, "links")).locator("#advice")).to_contain_text("Only the organiser")
