"""What a beginner is told: the guided hand, their side, their result, and the words of the game."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, SMALL_PHONE
from tests.support.deals import ORDINARY
from tests.support.pages import (
    CORNER,
    HOSTILE,
    address,
    answered,
    button,
    card,
    choice,
    codes,
    expect_in_sight,
    fixed,
    perform,
    signed_in,
    table_of,
)
from tests.support.players import Player, full_table, ok, path


def begin(visit, device):
    page = visit("/", device=device)
    page.locator("#quick").get_by_label("Your name").fill("Zoë")
    button(page, "Learn with a guided hand").click()
    return page


def read(page, topic):
    expect(page.locator("#lesson .topic")).to_have_text(topic)
    expect_in_sight(page.locator("#lesson"))


def play_on(page, which):
    """To the result, pressing the card that `which` selects. Gives the topics that were told."""
    topics, wanted = [], page.locator("#lesson button, #hand .advised, #onward button").first
    while True:
        expect(wanted).to_be_visible()
        topics.append(page.locator("#lesson .topic").text_content())
        if page.locator("#onward button").count():
            return topics
        if page.locator("#lesson button").count():
            button(page, "Next").click()
            continue
        held = page.locator("#hand .card").count()
        with answered(page):
            page.locator(f"#hand {which}").last.click(position=CORNER)
        expect(page.locator("#hand .card")).to_have_count(held - 1)


def test_a_first_visit_offers_a_hand_that_teaches_each_thing_as_it_comes_up(visit, url):
    page = begin(visit, SMALL_PHONE)
    read(page, "The aim")
    expect(page.locator("#choices button")).to_have_count(0)
    button(page, "Next").tap()
    read(page, "Trump")
    assert codes(page.locator("#hand .shown")) == ["QC", "QS", "JS", "AD", "8D"]
    button(page, "Next").tap()
    read(page, "The pick")
    expect(page.locator("#choices button")).to_have_text(["Pick"])
    choice(page, "pick").tap()
    read(page, "The bury")
    expect(page.locator("#coach")).to_be_hidden()
    perform(page, {"type": "bury", "cards": ["AH", "TH"]})
    read(page, "The partner")
    card(page, "9C").tap(position=CORNER, force=True)
    expect(page.locator("#notice")).to_have_text("Press Next first.")
    button(page, "Next").tap()
    read(page, "Following suit")
    expect(page.locator("#hand .advised")).to_have_count(1)  # its coming draws the cards again
    assert codes(page.locator("#hand .legal")) == ["9C"]
    card(page, "QC").tap(position=CORNER)
    expect(page.locator("#notice")).to_contain_text("does not follow suit")

    topics = play_on(page, ".advised")
    assert {"Trumping in", "Leading", "Your partner shows", "Counting"} < set(topics)
    read(page, "The payment")
    zoe = signed_in(page, url)
    lesson = table_of(page, zoe)
    paid = lesson["last_hand"]["result"]["payments"]
    expect(page.locator("#outcome h2")).to_have_text(f"You won {paid[0]} units")
    expect(page.locator("#lesson")).to_contain_text(f"Each defender pays {paid[2]} unit")

    button(page, "Play a real game").tap()
    expect(page).not_to_have_url(url + address(lesson))
    expect(page.locator("#hand .card")).to_have_count(6)
    expect(page.locator("#lesson")).to_be_hidden()


@pytest.mark.slow
def test_the_guided_hand_survives_a_reload_and_a_learner_who_does_otherwise(visit):
    page = begin(visit, PHONE)
    for _ in range(2):
        button(page, "Next").tap()
    choice(page, "pick").tap()
    read(page, "The bury")
    page.reload()
    read(page, "The bury")
    perform(page, {"type": "bury", "cards": ["QC", "9C"]})
    topics = play_on(page, ".legal")
    assert topics[:3] == ["The partner", "Following suit", "Trumping in"]
    assert topics[-1] == "The payment"


@pytest.mark.slow
def test_each_seat_is_told_its_side_as_far_as_it_knows_and_then_how_it_did(visit, url):
    table, people = full_table(url, deals=[fixed(ORDINARY)] * 2, rules={"crack": "off"})
    picker, partner, defender = (visit(address(table), people[seat]) for seat in (0, 2, 3))
    expect(defender.locator("#your-side")).to_contain_text("No sides yet")
    ok(people[0].act(table, {"type": "pick"}))
    expect(partner.locator("#your-side")).to_contain_text(
        "the partner unless the picker goes alone"
    )
    ok(people[0].act(table, {"type": "bury", "cards": ["QC", "QS"]}))
    for page, line in [
        (picker, "You are the picker. Your side needs 61 points, and has 6."),
        (partner, "You are the picker's partner. Your side needs 61 points."),
        (defender, "You are a defender. Your side needs 60 points."),
    ]:
        expect(page.locator("#your-side")).to_have_text(line)

    while not (view := people[0].view(table))["last_hand"]:
        if (turn := view["hand"]["turn"]) is not None:
            ok(people[turn].act(table, people[turn].view(table)["legal_actions"][0]))
    result = view["last_hand"]["result"]
    taken, paid = result["picking_points"], result["payments"]
    for page, seat, why in [
        (picker, 0, f"You were the picker. Your side needed 61 points, and took {taken}."),
        (defender, 3, f"You were a defender. Your side needed 60 points, and took {120 - taken}."),
    ]:
        verdict = f"You {'won' if paid[seat] > 0 else 'lost'} {abs(paid[seat])} unit"
        expect(page.locator("#outcome h2")).to_contain_text(verdict)
        expect(page.locator("#outcome h2 + p")).to_contain_text(why)


@pytest.mark.slow
def test_a_word_of_the_game_is_tapped_for_its_meaning_and_a_name_is_left_alone(visit, url):
    host = Player(url, "Trump Schneider")
    table = host.open(fill_with="club", deals=[fixed(ORDINARY)])
    page = visit(address(table), host, PHONE)
    page.locator("#status .term", has_text="blind").tap()
    meaning = page.locator(".meaning")
    expect(meaning).to_contain_text("The cards left face down")
    expect_in_sight(meaning)
    meaning.locator(".term", has_text="picker").tap()
    expect(meaning.locator("dt")).to_have_text("Picker")
    page.locator(".felt").tap(position={"x": 150, "y": 90})
    expect(meaning).to_be_hidden()
    assert page.locator(".name .term, button .term").count() == 0

    host.play_out(table)
    page.goto(address(table, "hands", 1))
    page.locator("#verdict .term", has_text="stake").first.tap()
    expect(meaning).to_contain_text("a schneider and a schwarz")

    page.goto("/tables/new")
    page.get_by_text("House rules").tap()
    page.locator("label:has([name=blitz]) .term", has_text="recrack").tap()
    expect(meaning.locator("dt")).to_have_text("Recrack")
    expect(page.locator("[name=blitz]")).to_be_checked()


@pytest.mark.slow
def test_every_word_of_the_glossary_is_found_by_its_own_name(visit, ann):
    page = visit(address(ann.open()), ann)
    expect(page.locator("#glossary dt").first).to_be_attached()
    names = page.locator("#glossary dt").all_text_contents()
    assert {"Schneider", "Schwarz", "Leaster", "Crack", "Mauer", "Schmear", "Units"} < set(names)
    for name in names:
        words = "fail card" if name == "Fail" else name
        page.locator("#your-side").evaluate("(node, words) => node.replaceChildren(words)", words)
        page.locator("#your-side .term").click()
        expect(page.locator(".meaning dt")).to_have_text(name)


@pytest.mark.slow
def test_the_review_leads_with_the_readers_own_worst_decision_in_units(visit, url):
    host = Player(url, HOSTILE)
    table = host.open(fill_with="club", deals=[fixed(ORDINARY)], rules={"crack": "off"})
    ok(host.act(table, {"type": "pick"}))
    ok(host.act(table, {"type": "bury", "cards": ["QC", "QS"]}))
    host.play_out(table)
    page = visit(address(table, "hands", 1) + "#review", host)
    first = page.locator("#pane-review > :first-child")
    expect(first.locator("h2")).to_have_text("Your worst decision")
    own = [d for d in ok(host.get(path(table, "hands", 1, "review")))["decisions"] if not d["seat"]]
    worst = max(own, key=lambda decision: decision["expected_cost"])
    expect(first).to_contain_text(f"by {worst['expected_cost']:g} units on average")
    assert not re.search(r"cost (about )?[\d.]*\d[ .](?!unit|\d)", page.inner_text("#pane-review"))
    button(first, "Show").click()
    expect(page).to_have_url(re.compile(rf"step={worst['step']}#"))

    page.get_by_label("Whose view").select_option("1")
    expect(first.locator("h2")).to_contain_text("Club bot 1’s")
    strangers = visit(address(table, "hands", 1) + "#review")
    expect(strangers.locator("#pane-review h2").first).to_have_text("How the hand swung")
