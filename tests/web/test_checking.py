"""The box at /replay, its answer, and the link to a checked hand."""

import base64
import json
import re
import zlib
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, SMALL_PHONE
from tests.support.pages import expect_no_sideways_scroll, paste
from tests.support.players import ok, path

pytestmark = pytest.mark.slow

RECORDS = Path(__file__).parents[2] / "examples" / "records"
RENEGE = (RECORDS / "renege.txt").read_text()
LEGAL = (RECORDS / "kitchen-table.txt").read_text()

on_each_screen = pytest.mark.parametrize("device", [SMALL_PHONE, DESKTOP], ids=["phone", "laptop"])


def link_to(text):
    """The form that links already sent have."""
    packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(text).encode()))
    return f"/replay#hand={packed.decode().rstrip('=')}"


@on_each_screen
def test_a_problem_is_marked_at_its_line_and_the_answer_is_on_the_first_screen(visit, device):
    page = visit("/replay", device=device)
    expect(page.locator("#example pre")).to_be_visible()
    paste(page, "# " + "a line that wraps " * 9 + "\n" + RENEGE.replace("KS 9H", "KS 9X"))
    problem = page.get_by_role("button", name=re.compile("^Line 13: .*9X"))
    marked = page.locator(".numbered .marked")
    expect(marked).to_have_attribute("data-line", "13")
    expect(marked).to_contain_text("9X")
    for part in (problem, marked):
        expect(part).to_be_in_viewport(ratio=0.95)
    expect_no_sideways_scroll(page)
    problem.click()
    page.keyboard.type("!")
    expect(page.locator("#first-paste textarea")).to_have_value(re.compile("9X JC!"))

    paste(page, LEGAL)
    expect(page.locator(".payments:visible").first).to_be_in_viewport(ratio=1)
    expect(page.get_by_label("The link to this hand")).to_be_in_viewport(ratio=1)


def test_a_link_opens_in_another_browser_with_its_step_seat_and_tab(visit):
    page = visit("/replay")
    paste(page, RENEGE)
    link = page.get_by_label("The link to this hand").input_value()
    expect(visit(link).locator("#caption .problem")).to_contain_text("Ann holds 9♥")

    page.get_by_label("Step", exact=True).fill("5")
    page.get_by_label("Whose view").select_option("2")
    page.get_by_role("tab", name="Record").click()
    expect(page).to_have_url(re.compile(r"/replay\?step=5&seat=2#record&hand=[\w-]+$"))
    other = visit(page.url)
    expect(other.locator("#facts")).to_contain_text("Step 5 of 11")
    expect(other.get_by_label("Whose view")).to_have_value("2")
    expect(other.locator("#next-paste textarea")).to_be_visible()
    expect(other.locator("#next-paste textarea")).to_have_value(RENEGE)

    other.evaluate("hash => location.hash = hash", link_to(LEGAL).removeprefix("/replay"))
    expect(other.locator("#title")).to_have_text("Friday night, last hand")


@pytest.mark.parametrize(
    "link",
    [link_to(RENEGE)[:-30], link_to(RENEGE + "\n" * 2_000_000), link_to(7), "/replay#hand=%"],
    ids=["cut short", "vast once unpacked", "not a text", "not base64"],
)
def test_a_damaged_link_says_so_and_leaves_the_page_usable(visit, link):
    page = visit(link)
    expect(page.locator("#failure")).to_contain_text("This link is damaged")
    paste(page, RENEGE)
    expect(page.locator("#caption .problem")).to_be_visible()
    expect(page.locator("#failure")).to_be_hidden()


def test_a_linked_text_that_is_no_record_opens_in_the_box(visit):
    page = visit(link_to(RENEGE.replace("KS 9H", "KS 9X")))
    expect(page.locator(".numbered .marked")).to_contain_text("9X")


def test_a_record_too_long_for_a_link_is_kept_for_its_tab(visit):
    rng = Random(0)
    page = visit("/replay")
    paste(page, RENEGE + "".join(f"# {rng.randbytes(100).hex()}\n" for _ in range(70)))
    expect(page).to_have_url(re.compile(r"/replay\?step=11$"))
    page.reload()
    expect(page.locator("#answer")).to_contain_text("too long for a link")
    expect(page.locator("#caption .problem")).to_contain_text("Ann holds 9♥")


def test_a_phone_shows_a_ruling_and_a_doubtful_signature_above_the_score(visit, ann):
    table = ann.play_out(ann.open(fill_with="club", hand_count=1))
    ok(ann.post(path(table, "hands", 1, "disputes"), {"reason": "Table talk."}), 201)
    ok(
        ann.post(path(table, "disputes", 1, "rulings"), {"ruling": "void", "reason": "So it was."}),
        201,
    )
    text = ann.get(path(table, "hands", 1), format="text").text
    page = visit(link_to(text), device=SMALL_PHONE)
    expect(page.locator("#answer .ruling")).to_contain_text("The host voided the hand")
    expect(page.locator("#answer .problem")).to_have_count(0)
    page = visit(link_to(text.replace(table["id"], "0" * len(table["id"]))), device=SMALL_PHONE)
    expect(page.locator("#answer .problem")).to_be_in_viewport(ratio=1)


def test_every_problem_is_marked_and_what_was_assumed_comes_with_the_answer(visit):
    page = visit("/replay", device=SMALL_PHONE)
    paste(page, RENEGE.replace("9D", "9X").replace("Di leads 8S", "Zed leads 8S"))
    expect(page.locator(".problems li")).to_have_text([re.compile("9X"), re.compile("Zed")])
    expect(page.locator(".numbered .marked")).to_have_text([re.compile("9X"), re.compile("Zed")])
    paste(page, RENEGE.replace(", buries TH 8H", ""))
    expect(page.locator("#answer .assumed")).to_contain_text("Bob buried")
    expect(page.locator("#answer .assumed")).to_be_in_viewport(ratio=1)
