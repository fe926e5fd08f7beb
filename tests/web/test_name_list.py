"""The box that takes a list of names, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import NARROW_PHONE
from tests.support.pages import HOSTILE, button, expect_no_sideways_scroll

pytestmark = pytest.mark.slow

MOUNT = """async () => {
    const { nameList } = await import("/static/js/name-list.js");
    window.entered = [];
    const onNames = async (names) => {
        if (names.includes("Mallory")) throw new Error("The tournament is full.");
        entered.push(names);
    };
    document.querySelector("main").replaceChildren(nameList({ onNames, action: "Enter them" }));
}"""


@pytest.fixture
def page(visit):
    page = visit("/pools/standard", device=NARROW_PHONE)
    page.wait_for_load_state("networkidle")
    page.evaluate(MOUNT)
    return page


def paste(page, text):
    page.get_by_label("Paste or type names").fill(text)


def upload(page, data):
    file = {"name": "names.csv", "mimeType": "text/csv", "buffer": data}
    page.get_by_label("Or choose a file").set_input_files(file)


def entered(page):
    button(page, "Enter them").click()
    expect(page.locator(".preview")).to_be_hidden()
    return page.evaluate("entered")


def test_a_pasted_list_is_previewed_corrected_and_entered(page):
    paste(page, f"1. Ann\n2. Bob\n3. ann\n4. {HOSTILE}\n5. Cy")
    expect(page.get_by_role("status")).to_contain_text("5 names. Listed more than once: ann.")
    expect(page.locator(".tag:visible")).to_have_count(2)
    expect_no_sideways_scroll(page)
    page.get_by_label("Name 3").fill("Ann B.")
    button(page, "Leave out Bob").click()
    button(page, "One more name").click()
    page.keyboard.type("Dee")
    expect(page.get_by_role("status")).to_have_text("5 names.")
    assert entered(page) == [["Ann", "Ann B.", HOSTILE, "Cy", "Dee"]]
    expect(page.get_by_label("Paste or type names")).to_have_value("")


def test_a_file_can_be_read_another_way(page):
    upload(page, 'Name;Guest of\r\nJürgen;"Smith, Ann"\r\n'.encode("utf-16"))
    expect(page.get_by_label("Name 1")).to_have_value("Jürgen")
    page.get_by_label("The names are in").select_option(label="column “Guest of”")
    expect(page.get_by_label("Name 1")).to_have_value("Ann Smith")
    page.get_by_label("A name with a comma is").select_option("split")
    expect(page.get_by_role("status")).to_have_text("2 names.")
    assert entered(page) == [["Smith", "Ann"]]


def test_a_press_before_the_preview_enters_a_plain_list_but_not_a_doubtful_one(page):
    page.clock.install(time=0)
    page.clock.pause_at(60)
    paste(page, "Ann\nBob")
    button(page, "Enter them").dblclick()
    expect(page.get_by_label("Paste or type names")).to_have_value("")
    paste(page, "Smith, Ann")
    button(page, "Enter them").click()
    expect(page.locator(".name-list .problem")).to_contain_text("Check the names above")
    assert entered(page) == [["Ann", "Bob"], ["Ann Smith"]]


def test_each_refusal_is_shown_and_loses_nothing(page):
    problem = page.locator(".name-list .problem")
    button(page, "Enter them").click()
    expect(problem).to_have_text("Paste some names, or choose a file.")
    upload(page, b"Ann\n" * 200_000)
    expect(problem).to_contain_text("512 KB at most")
    paste(page, f"Ann\n{'W' * 41}\n{'M' * 50}")
    expect(problem).to_contain_text("Line 2: “WWW")
    expect(problem).to_contain_text("Line 3: “MMM")
    expect_no_sideways_scroll(page)
    paste(page, "Ann\nMallory")
    button(page, "Enter them").click()
    expect(problem).to_have_text("The tournament is full.")
    button(page, "Leave out Mallory").click()
    assert entered(page) == [["Ann"]]
