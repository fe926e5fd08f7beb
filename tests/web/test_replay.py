import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.deals import ORDINARY
from tests.support.pages import (
    HOSTILE,
    address,
    button,
    card,
    codes,
    expect_no_sideways_scroll,
    fixed,
    paste,
)
from tests.support.players import Player, ok, path, refused

pytestmark = pytest.mark.slow

RECORDS = Path(__file__).parents[2] / "examples" / "records"


@pytest.fixture
def host(url):
    return Player(url, HOSTILE)


@pytest.fixture
def table(host):
    """The host asks the coach, picks, is refused a bury, and leads badly at step 2."""
    table = host.open(fill_with="club", deals=[fixed(ORDINARY)], rules={"crack": "off"})
    ok(host.post(path(table, "hints")))
    ok(host.act(table, {"type": "pick"}))
    refused(host.act(table, {"type": "bury", "cards": ["7C"]}), 409, "bad_bury")
    ok(host.act(table, {"type": "bury", "cards": ["QC", "QS"]}))
    ok(host.act(table, {"type": "play", "card": "8H"}))
    return host.play_out(table)


def test_a_link_keeps_its_step_and_seat_and_a_seat_sees_only_its_own_cards(visit, host, table):
    page = visit(address(table, "hands", 1))
    expect(page.locator(".stage [data-card]")).to_have_count(32)
    page.keyboard.press("ArrowRight")
    caption = page.locator("#caption")
    expect(caption).to_contain_text(f"{HOSTILE} picks a person coached")
    expect(caption.locator("time")).to_be_visible()
    expect(caption.locator(".refused")).to_contain_text("The bury is 2 different cards")

    page.get_by_label("Step", exact=True).fill("3")
    page.get_by_label("Whose view").select_option("1")
    expect(page).to_have_url(re.compile(r"/hands/1\?step=3&seat=1$"))
    page.reload()
    seen = ok(host.get(path(table, "hands", 1, "replay"), step=3, seat=1))
    expect(page.locator("#hand .legal")).to_have_count(2)
    assert codes(page.locator("#hand .legal")) == [each["card"] for each in seen["legal_actions"]]
    assert codes(page.locator(".stage [data-card]")) == ["8H", *seen["hand"]["cards"]]
    expect(page.locator("#steps li").nth(2)).to_have_text(re.compile("buries a person"))

    page.keyboard.press("End")
    expect(page.locator("#facts")).to_contain_text("Step 32 of 32")
    sentences = table["last_hand"]["result"]["explanation"]
    expect(page.locator("#verdict .explanation li")).to_have_text(sentences)
    expect(page.locator("#verdict")).to_contain_text("No shuffle proof")
    assert page.locator("img").count() == 0


def test_the_review_opens_by_its_link_and_leads_to_the_turning_point(visit, host, table):
    page = visit(address(table, "hands", 1) + "#review", device=PHONE)
    expect(page.locator(".chart polyline")).to_be_attached()
    review = ok(host.get(path(table, "hands", 1, "review")))
    points = page.locator(".chart polyline").get_attribute("points").split()
    assert len(points) == len(review["swings"])
    mistakes = [decision for decision in review["decisions"] if decision["mistake"]]
    assert mistakes
    expect(page.locator("section", has_text="Mistakes, on").locator("li")).to_have_count(
        len(mistakes)
    )
    button(page.locator("section", has_text="The turning point"), "Show").tap()
    expect(page).to_have_url(re.compile(rf"step={review['turning_point']['step']}#review$"))
    expect_no_sideways_scroll(page)

    # A finding names a card, so it is kept out of other seats' views.
    page.get_by_label("Step", exact=True).fill(str(mistakes[0]["step"]))
    expect(page.locator("#caption .finding")).to_be_visible()
    page.get_by_label("Whose view").select_option(str((mistakes[0]["seat"] + 1) % 5))
    expect(page.locator("#caption .finding")).to_have_count(0)


def test_a_dispute_goes_from_complaint_through_audit_to_ruling(visit, host, table):
    page = visit(address(table, "hands", 1) + "#disputes", host)
    page.get_by_label("What went wrong?").fill(HOSTILE)
    button(page, "Dispute this hand").click()
    expect(page.locator(".dispute blockquote")).to_have_text(HOSTILE)
    expect(page.locator(".dispute")).to_contain_text("Audit: in order")

    page.get_by_label("Your ruling").select_option("adjust")
    for field, payment in zip(page.locator("fieldset input").all(), "41111", strict=True):
        field.fill(f"-{payment}")
    button(page, "Rule").click()
    expect(page.locator(".dispute .problem")).to_contain_text("must sum to zero")
    page.locator("fieldset input").first.fill("4")
    page.get_by_label("Reason (optional)").fill("Table talk.")
    button(page, "Rule").click()
    expect(page.locator(".dispute .ruling")).to_contain_text("Table talk.")
    assert [seat["score"] for seat in host.view(table)["seats"]] == [4, -1, -1, -1, -1]

    strangers = visit(address(table, "hands", 1))
    expect(strangers.locator("#verdict .ruling .amount")).to_have_text(["+4", *["−1"] * 4])
    strangers.get_by_role("tab", name="Disputes").click()
    expect(strangers.locator(".dispute")).to_be_visible()
    assert strangers.locator("#pane-disputes form").count() == 0


def test_a_pasted_renege_is_shown_at_its_step(visit):
    page = visit("/replay")
    paste(page, "Ann picks <b>eleven</b>")
    expect(page.locator("#first-paste .problems")).to_contain_text("This is not a record")
    paste(page, (RECORDS / "renege.txt").read_text())
    expect(page.locator("#caption .problem")).to_contain_text("hearts was led, and Ann holds 9♥")
    expect(card(page, "9C")).to_have_class(re.compile("faulty"))
    expect(page.locator("#verdict h2")).to_have_text("This hand breaks a rule")
    page.get_by_role("tab", name="Review").click()
    expect(page.locator("#pane-review .problem")).to_contain_text("is illegal")


def test_a_shuffled_hand_is_proved_and_its_copied_text_pastes_back(visit, ann):
    table = ann.play_out(ann.open(fill_with="club", hand_count=1))
    permissions = ["clipboard-read", "clipboard-write"]
    page = visit(address(table, "hands", 1) + "#record", permissions=permissions)
    button(page, "Copy the text").click()
    expect(button(page, "Copied")).to_be_visible()
    text = page.evaluate("navigator.clipboard.readText()")
    assert text == ann.get(path(table, "hands", 1), format="text").text
    verdict = page.locator("#verdict").text_content()
    assert "Shuffle proved" in verdict

    paste(page, text)
    expect(page).to_have_url(re.compile(r"/replay\?"))
    expect(page.locator("#verdict")).to_have_text(verdict)


def test_a_file_is_opened_in_any_encoding_and_a_wrong_payment_is_named(visit):
    text = (RECORDS / "kitchen-table.txt").read_text().replace("Ann -8, Bob -16", "Ann -9, Bob -15")
    page = visit("/replay")
    file = {"name": "hand.txt", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    page.locator("#blank [type=file]").set_input_files(file)
    expect(page.locator("#title")).to_have_text("Friday night, last hand")
    expect(page.locator("#verdict .problem")).to_contain_text("The record states payments")

    page.get_by_role("tab", name="Record").click()
    with page.expect_event("load"):  # or the old page's heading would pass for the new one's
        paste(page, (RECORDS / "kitchen-table.txt").read_text())
    expect(page.locator("#verdict h2")).to_be_visible()
    expect(page.locator("#verdict .problem")).to_have_count(0)


def test_the_example_on_the_page_is_a_legal_hand(visit):
    page = visit("/replay")
    button(page, "Fill in an example").click()
    button(page, "Check it").click()
    expect(page.locator("#verdict h2")).to_contain_text("Bob and Ann lose")


def test_a_mangled_link_still_opens_and_a_hand_in_play_does_not(visit, ann, table):
    page = visit(address(table, "hands", 1) + "?step=999&seat=6#nonsense")
    expect(page.locator("#facts")).to_contain_text("Step 32 of 32")
    expect(page.get_by_label("Whose view")).to_have_value("")
    page.goto(address(ann.open(fill_with="club", deals=[fixed(ORDINARY)]), "hands", 1))
    expect(page.locator("#failure")).to_contain_text("once it is settled")
    assert page.locator("[data-card]").count() == 0


def test_tricks_are_numbered_and_the_copied_link_names_the_step_and_the_seat(visit, url, table):
    page = visit(address(table, "hands", 1))
    expect(page.locator("#steps h3")).to_have_text([f"Trick {n}" for n in range(1, 7)])
    for step, trick in (("7", 1), ("8", 2)):
        page.get_by_label("Step", exact=True).fill(step)
        expect(page.locator("#facts")).to_contain_text(f"Trick {trick}")
    page.get_by_label("Whose view").select_option("3")
    page.get_by_role("tab", name="Record").click()
    link = url + address(table, "hands", 1) + "?step=8&seat=3"
    expect(page.get_by_label("The link to this hand")).to_have_value(link)


def test_a_player_of_other_tables_is_not_offered_the_dispute_form(visit, bob, table):
    page = visit(address(table, "hands", 1) + "#disputes", bob)
    expect(page.locator("#pane-disputes")).to_contain_text("anyone who has played here")
    assert page.locator("#pane-disputes form").count() == 0
