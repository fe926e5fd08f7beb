"""The odd corners of the game, each from a fixed deal."""

import re
from random import Random

import pytest
from msgspec import to_builtins
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.deals import BLITZES, ORDINARY, POOR, TEN, UNDER
from tests.support.game import action, dealt
from tests.support.pages import (
    address,
    button,
    card,
    choice,
    confirm,
    expect_result,
    fixed,
    perform,
    play_out,
    seat,
)
from tests.support.players import full_table, ok, wait_for

pytestmark = pytest.mark.slow

CALLED_ACE = {"preset": "called_ace", "crack": "off"}


@pytest.fixture
def game(url):
    """A table of five people, and a way to move for them: `do("0 pick, 0 bury 7C 7S")`."""

    def make(deal, rules, deals=1, **settings):
        table, people = full_table(url, deals=[fixed(deal)] * deals, rules=rules, **settings)

        def do(moves):
            for move in moves.split(", "):
                number, words = move.split(" ", 1)
                ok(people[int(number)].act(table, to_builtins(action(words))))

        return table, people, do

    return make


def choices(page):
    return page.locator("#choices button")


def test_a_card_goes_under_and_is_played_face_down(visit, game):
    table, people, do = game(UNDER, CALLED_ACE)
    do("0 pick")
    page = visit(address(table), people[0], PHONE)
    expect(choice(page, "call AH")).to_be_disabled()
    perform(page, {"type": "call", "card": "AH", "under": "JS"})
    expect(card(page, "JS")).to_have_accessible_name("jack of spades, under, not legal")
    perform(page, {"type": "bury", "cards": ["AC", "AS"]})
    perform(page, {"type": "play", "card": "JS"})

    partners = visit(address(table), people[1])
    expect(partners.locator(".trick .card")).to_have_accessible_name("a card face down, under")
    expect(seat(partners, 1)).to_contain_text("Partner")
    card(partners, "TS").click()
    expect(partners.locator("#notice")).to_contain_text("does not follow suit: hearts was led")
    card(partners, "7H").click()
    expect(partners.locator("#notice")).to_contain_text("so the called card")
    expect(page.locator(".trick .card")).to_have_count(1)
    expect(seat(page, 1)).not_to_contain_text("Partner")
    card(partners, "AH").click()
    expect(seat(page, 1)).to_contain_text("Partner")


def test_a_picker_with_every_ace_calls_a_ten_or_goes_alone(visit, game):
    table, people, do = game(TEN, CALLED_ACE)
    do("0 pick")
    page = visit(address(table), people[0])
    expect(choices(page)).to_have_text([re.compile("10♠"), re.compile("10♥"), "Go alone"])
    confirm(page, "Go alone")
    expect(seat(page, 0)).to_contain_text("Picker, alone")


def test_the_holder_of_the_jack_may_call_up(visit, game):
    table, people, do = game(ORDINARY, {"call_up": True})
    do("0 pass, 1 pass, 2 pick")
    page = visit(address(table), people[2])
    button(page, "Call jack of spades").click()
    expect(page.locator("#facts").get_by_role("img")).to_have_accessible_name("jack of spades")


def test_blitzes_and_a_sealed_recrack_show_only_what_the_seat_may_know(visit, game):
    table, people, do = game(BLITZES, {})
    do("0 pick QC QS, 0 bury 7S 7H")
    page = visit(address(table), people[1])
    expect(choices(page)).to_have_count(3)
    choice(page, "crack QH QD").click()
    expect(page.locator("#facts")).to_contain_text("×8")
    do("2 recrack JS JH JD")

    # Seat 3 can only decline, and the page leaves even that to the player.
    bystanders = visit(address(table), people[3])
    bystanders.clock.install()
    bystanders.reload()
    expect(choices(bystanders)).to_have_text(["No recrack"])
    expect(bystanders.locator("#status")).to_have_text(
        "Your turn: press “No recrack”. Only the picker’s side may recrack, "
        "but you are asked anyway, to keep the partner secret"
    )
    bystanders.clock.run_for(5000)
    assert people[3].view(table)["hand"]["turn"] == 3
    button(bystanders, "No recrack").click()
    wait_for(people[0], table, lambda view: view["hand"]["turn"] == 4)
    do("4 decline, 0 decline")

    expect(page.locator("#facts")).to_contain_text("×32")
    expect(page.locator("#facts")).to_contain_text("Recracked in secret")
    expect(seat(page, 2).locator(".tag")).to_have_count(0)


def test_a_crack_comes_out_of_turn_while_the_window_is_open(visit, game):
    rules = {"preset": "called_ace", "crack": "window"}
    table, people, do = game(ORDINARY, rules, crack_window_ms=60_000)
    do("0 pick, 0 call AH, 0 bury 7C 7S")
    pickers, defenders = (visit(address(table), people[number]) for number in (0, 3))
    expect(pickers.locator("#status")).to_contain_text("The first lead waits")
    expect(pickers.get_by_role("timer")).to_have_text(re.compile(r"\d:\d\d"))
    button(defenders, "Crack").click()
    button(pickers, "Recrack").click()
    expect(defenders.locator("#facts")).to_contain_text("×4")
    expect(seat(defenders, 0)).to_contain_text("Recracked")


@pytest.mark.parametrize("rule", ["leaster", "moster", "schwanzer"])
def test_a_hand_that_all_pass_is_played_and_reviewed(visit, game, rule):
    table, people, do = game(ORDINARY, {"no_pick": rule})
    do("0 pass, 1 pass, 2 pass, 3 pass")
    page = visit(address(table), people[4])
    button(page, "Pass").click()
    expect(page.locator("#facts")).to_contain_text(f"All passed: {rule.title()}")
    players = {n: (person, page if n == 4 else None) for n, person in enumerate(people)}
    expect_result(page, play_out(table, players, Random(2)))
    expect(page.locator("#outcome h3")).to_contain_text(rule.title())

    page.goto(address(table, "hands", 1) + "#review")
    expect(page.locator(".decisions li", has_text="Mauering").first).to_be_visible()
    expect(page.locator(".chart polyline")).to_have_count(0 if rule == "schwanzer" else 5)


def test_a_doubler_carries_into_the_next_deal(visit, game):
    table, people, do = game(ORDINARY, {"no_pick": "doubler"}, deals=2)
    page = visit(address(table), people[0])
    button(page, "Pass").click()
    wait_for(people[0], table, lambda view: view["hand"]["passed"])
    do("1 pass, 2 pass, 3 pass, 4 pass")
    expect(page.locator("#outcome h2")).to_have_text("All passed: thrown in")
    button(page, "Next hand").click()
    expect(page.locator("#facts")).to_contain_text("Doubler")
    expect(page.locator("#facts")).to_contain_text("×2")
    expect(button(page, "Pass")).to_be_visible()


def test_the_dealer_chooses_a_doubler_and_then_a_leaster(visit, game):
    table, people, do = game(ORDINARY, {"no_pick": "dealers_choice"}, deals=2)
    page, waiting = visit(address(table), people[4], PHONE), visit(address(table), people[0])
    do("0 pass, 1 pass, 2 pass, 3 pass, 4 pass")
    expect(choices(page)).to_have_text(["Leaster", "Doubler"])
    expect(waiting.locator("#status")).to_contain_text("choose a leaster or a doubler")
    button(page, "Doubler").tap()
    wait_for(people[0], table, lambda view: view["hand"]["number"] == 2)
    do("0 pass, 1 pass, 2 pass, 3 pass, 4 pass")
    button(page, "Next hand").tap()
    button(page, "Leaster").tap()
    expect(page.locator("#facts")).to_contain_text("All passed: Leaster")
    expect(page.locator("#facts")).to_contain_text("×2")
    page.goto(address(table, "hands", 1))
    expect(page.get_by_text("chooses a doubler").first).to_be_attached()


def test_a_misdeal_is_shown_and_dealt_again(visit, url):
    deals = [to_builtins(dealt(f"//{POOR}").hand.deal), fixed(ORDINARY)]
    rules = {"misdeal": "no_points_or_trump"}
    table, people = full_table(url, deals=deals, rules=rules)
    wait_for(people[0], table, lambda view: view["hand"]["number"] == 2)
    page = visit(address(table), people[0])
    expect(page.locator("#last-hand")).to_contain_text("Misdeal: thrown in")
    expect(page.locator("#last-hand")).to_contain_text("had no points and no trump")
    expect(button(page, "Pass")).to_be_visible()


def test_a_pair_of_jacks_is_a_blitz_where_the_table_lists_it(visit, game):
    table, people, do = game(ORDINARY, {"blitz_cards": ["red_jacks"]})
    do("0 pass, 1 pass")
    page = visit(address(table), people[2])
    choice(page, "pick JH JD").click()
    expect(page.locator("#facts")).to_contain_text("×2")


def test_under_forced_pick_the_last_seat_is_not_offered_a_pass(visit, game):
    table, people, do = game(ORDINARY, {"no_pick": "forced_pick"})
    do("0 pass, 1 pass, 2 pass, 3 pass")
    expect(choices(visit(address(table), people[4]))).to_have_text(["Pick"])


def test_a_four_handed_picker_buries_four_of_eleven_on_a_phone(visit, ann):
    hands = "QC QS QH QD JC JS JH / JD AD TD KD 9D 8D 7D / AC TC KC 9C 8C 7C AS"
    deal = fixed((f"{hands} / TS KS 9S 8S 7S AH TH", "KH 9H 8H 7H"), dealer=3)
    table = ann.open(rules={"preset": "four_handed"}, fill_with="club", deals=[deal])
    page = visit(address(table), ann, PHONE)
    choice(page, "pick").tap()
    expect(page.locator("#hand .card")).to_have_count(11)
    perform(page, {"type": "bury", "cards": deal["blind"]})
    expect(page.locator(".bury .card")).to_have_count(4)
