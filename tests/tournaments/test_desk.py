"""A tournament's form and its page, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import NARROW_PHONE
from tests.support.desk import AT_A_TOURNAMENT, Desk, row_of, signed
from tests.support.pages import HOSTILE, button, confirm, expect_no_sideways_scroll, signed_in
from tests.support.players import ok, path, wait_for
from tests.support.tournaments import at, enter, make, over, read, start

pytestmark = pytest.mark.slow

FIVE = ["Bea", "Cal", "Dee", "Ed", HOSTILE]


@pytest.fixture
def night(ann):
    tournament = make(ann, cards="real", rounds=3, hand_count=5)
    ok(ann.post(at(tournament, "entrants", "batch"), {"names": FIVE}), 201)
    return tournament


@pytest.fixture
def desk(visit, ann, night):
    return Desk(visit(f"/tournaments/{night['id']}", ann, NARROW_PHONE))


def made(page, url):
    button(page, "Make the tournament").dblclick()
    expect(page).to_have_url(AT_A_TOURNAMENT)
    host = signed_in(page, url)
    [tournament] = ok(host.get("/v1/me"))["tournaments"]
    return read(host, tournament)


def test_a_name_makes_a_tournament_which_a_second_device_can_carry_on(url, visit):
    page = visit("/tournaments/new", device=NARROW_PHONE)
    page.get_by_label("Your name").fill("Olga")
    expect(page.get_by_label("Time for a move")).to_be_hidden()
    expect_no_sideways_scroll(page)
    view = made(page, url)
    terms = [view[key] for key in ("name", "cards", "round_count", "hand_count")]
    assert terms == ["Club night", "real", 3, 20]
    assert view["rules"]["double_on_the_bump"]
    expect(page.locator("#draw")).to_contain_text("It takes 3 to start")
    expect(button(page, "Start round 1")).to_be_disabled()

    button(page.locator("#reminder"), "Organiser’s link").click()
    expect(page.get_by_role("dialog")).to_contain_text("Keep it private")
    link = page.get_by_role("textbox", name="Your private link").input_value()
    button(page, "I have kept it").click()
    expect(page.locator("#reminder")).to_be_hidden()
    second = Desk(visit(link))
    second.add("Bea")
    expect(page.locator("#progress")).to_contain_text("1 entered")
    assert "token" not in second.page.url


def test_the_form_makes_a_tournament_on_screens_with_its_own_settings(url, visit, ann):
    page = visit("/tournaments/new", ann)
    page.get_by_label("On screens").check()
    expect(page.get_by_label("Your name")).to_have_count(0)
    page.get_by_label("Time for a move").select_option(label="30 seconds")
    page.get_by_label("The next round starts").select_option(label="After 5 minutes")
    page.get_by_text("House rules", exact=True).click()
    page.locator("[name=players]").fill("6")
    hands = page.get_by_label("Hands in a round")
    hands.fill("12")
    assert "sits out equally often" in hands.evaluate("input => input.validationMessage")
    hands.fill("10")
    view = made(page, url)
    keys = ("cards", "clock_seconds", "manual_rounds", "break_seconds", "hand_count")
    assert [view[key] for key in keys] == ["virtual", 30, False, 300, 10]
    assert view["rules"]["players"] == 6


def test_names_that_are_in_already_are_skipped_or_asked_about(desk):
    desk.add_list(["Cal", "Flo"])
    expect(desk.page.locator("#door")).to_contain_text("Skipped, as entered already: Cal.")
    desk.add("cal")
    desk.submit("Cancel")
    expect(desk.page.locator("#draw")).to_contain_text("6 players: 1 table of 6 (6 hands).")
    desk.add("Cal")
    desk.submit("Enter a second person")
    expect(desk.page.locator("#standings .name")).to_have_text([*FIVE, "Flo", "Cal #7"])
    expect_no_sideways_scroll(desk.page)


def test_totals_are_saved_only_when_they_add_up_and_can_be_corrected(desk, ann, night):
    desk.start(1)
    button(desk.page, "Enter totals").click()
    desk.type_totals({"Bea": 7, "Cal": 4, "Dee": -2, "Ed": -1})
    expect(desk.page.locator("#sum")).to_have_text("Sum so far: +8")
    button(desk.page, "Save totals").click()
    expect(desk.dialog.get_by_role("alert")).to_contain_text(f"{HOSTILE} needs a total")
    desk.type_totals({HOSTILE: 0})
    button(desk.page, "Save totals").click()
    expect(desk.dialog.get_by_role("alert")).to_contain_text("add up to 0. Should Cal have −4?")
    assert read(ann, night)["rounds"][0]["status"] == "playing"
    desk.page.get_by_label("Total for Cal").fill("-4")  # as on a keyboard
    desk.type_totals({}, {"Bea": 2})
    expect(desk.page.locator("#sum")).to_have_text("Sum: 0 ✓")
    desk.submit("Save totals")
    expect(button(desk.page, "Start round 2")).to_be_enabled()

    desk.totals(1, 1, {"Dee": -3, "Ed": 0}, by="Correct totals")
    expect(row_of(desk.page, "Dee").locator(".amount")).to_have_text("−3")
    rows = {row["name"]: (row["score"], row["picks_won"]) for row in read(ann, night)["standings"]}
    assert rows == {"Bea": (7, 2), "Cal": (-4, 0), "Dee": (-3, 0), "Ed": (0, 0), HOSTILE: (0, 0)}


def test_a_penalty_shows_with_its_reason_until_it_is_lifted(desk, visit, night):
    desk.start(1)
    watcher = visit(f"/tournaments/{night['id']}")
    desk.penalise("Cal", 5, HOSTILE)
    expect(row_of(watcher, "Cal").locator(".penalty")).to_have_text(f"Penalty −5: {HOSTILE}")
    expect(row_of(watcher, "Cal").locator(".amount")).to_have_text("−5")
    expect(watcher.get_by_role("button")).to_have_text(["Link to watch"])
    desk.choose("Cal", f"Lift the penalty: {HOSTILE}")
    expect(row_of(watcher, "Cal").locator(".amount")).to_have_text("0")
    expect(watcher.locator(".penalty")).to_have_count(0)


def test_an_entrant_sees_their_seat_and_is_told_why_they_cannot_play(desk, visit):
    desk.choose("Cal", "Personal link")
    phone = visit(desk.take_link("Personal link of Cal"), device=NARROW_PHONE)
    expect(phone.locator("#mine")).to_contain_text("You are entered as Cal.")
    button(desk.page, "Let people enter themselves").click()
    invitation = desk.take_link("Link to enter")
    desk.start(1)
    seat = desk.names(1, 1).index("Cal") + 1
    expect(phone.locator("#mine .place")).to_have_text(f"Round 1: table 1, seat {seat}")
    expect(visit(invitation).locator("#mine")).to_contain_text("Entries are closed while round 1")

    desk.withdraw("Cal")
    expect(phone.locator("#mine")).to_contain_text("The host withdrew you")
    desk.totals(1, 1, dict.fromkeys(FIVE, 0))
    expect(desk.page.locator("#draw")).to_contain_text("4 players")
    desk.choose("Cal", "Bring back")
    expect(phone.locator("#mine")).to_contain_text("You are entered as Cal.")
    confirm(desk.page, "End the tournament")
    expect(desk.page.get_by_role("link", name="Print the prize list")).to_be_visible()
    expect(phone.locator("#progress")).to_have_text("Ended by the host")


def test_a_link_that_is_not_known_says_so_and_still_shows_the_standings(visit, night):
    page = visit(f"/tournaments/{night['id']}#token=nonsense")
    expect(page.locator("#standings .name")).to_have_text(FIVE)
    expect(page.get_by_text("That personal link is not known here")).to_be_visible()


@pytest.mark.parametrize("sheet", ["", "/print/prizes"])
def test_a_tournament_that_is_not_there_says_so(visit, sheet):
    page = visit(f"/tournaments/{'a' * 24}{sheet}")
    expect(page.locator("#failure")).to_contain_text("There is no tournament")


def test_an_evening_on_screens_is_run_from_the_page(url, ann, visit):
    tournament = make(ann, bots=2, name=HOSTILE, rounds=2, manual_rounds=True)
    desk = Desk(visit(f"/tournaments/{tournament['id']}", ann))
    expect(desk.page.locator("h1")).to_have_text(HOSTILE)
    expect(desk.page.locator("#draw")).to_contain_text("It takes 5 to start")
    button(desk.page, "Add bot").click()
    expect(desk.progress).to_contain_text("3 entered")
    desk.add("Oma")
    desk.choose("Oma", "Personal link")
    assert re.match(f"{desk.page.url}#token=.", desk.take_link("Personal link of Oma"))

    button(desk.page, "Let people enter themselves").click()
    phone = visit(desk.take_link("Link to enter"), device=NARROW_PHONE)
    phone.get_by_label("Your name").fill("Bob")
    button(phone, "Enter the tournament").click()
    expect(phone.locator("#mine")).to_contain_text("You are entered as Bob.")
    expect(phone.locator("#host")).to_be_hidden()
    expect(desk.progress).to_contain_text("5 entered")

    button(desk.page, "Start round 1").click()
    link = phone.locator("#mine").get_by_role("link", name="Go to table 1")
    expect(link).to_be_visible()
    table = read(ann, tournament)["rounds"][0]["tables"][0]
    assert link.get_attribute("href") == f"/tables/{table['id']}"
    expect_no_sideways_scroll(phone)
    desk.withdraw("Oma")
    confirm(phone, "Withdraw")
    button(desk.page, "Start round 2").click()

    expect(phone.locator("#progress")).to_have_text("Final standings")
    rows = read(ann, tournament)["standings"]
    expect(phone.locator("#standings .who .name")).to_have_text([row["name"] for row in rows])
    expect(phone.locator("#standings .amount")).to_have_text([signed(r["score"]) for r in rows])


def test_the_wall_shows_a_big_field_in_columns_and_nothing_private(ann, visit):
    tournament = make(ann, bots=59)
    enter(ann, tournament, bot="club", name="W" * 40)
    wall = {"viewport": {"width": 1920, "height": 1080}}
    page = visit(f"/tournaments/{tournament['id']}#wall", ann, wall)
    expect(page.locator("#progress")).to_contain_text("60 entered")
    expect(page.get_by_role("button")).to_have_count(0)
    expect(page.get_by_label("Link to enter")).to_be_hidden()
    start(ann, tournament)
    last = over(ann, tournament)["standings"][-1]
    expect(page.locator("#progress")).to_have_text("Final standings")
    expect(page.locator("#standings table")).to_have_count(3)
    expect(page.locator("#standings .name").last).to_have_text(last["name"])
    expect(page.locator("#standings .name").last).to_be_in_viewport()
    expect_no_sideways_scroll(page)


def test_one_who_is_brought_back_in_mid_round_has_their_seat_again(ann, night, desk):
    desk.start(1)
    [table] = read(ann, night)["rounds"][0]["tables"]
    desk.choose("Cal", "Withdraw")
    expect(desk.dialog).to_contain_text("plays on as 4, and so with no partner")
    desk.submit("Withdraw")
    wait_for(ann, table, lambda now: len(now["real_cards"]["present"]) == 4)
    desk.choose("Cal", "Bring back")
    assert wait_for(ann, table, lambda now: len(now["real_cards"]["present"]) == 5)


@pytest.mark.parametrize("typed", [False, True])
def test_a_hand_that_comes_in_while_totals_are_open_is_not_dropped_unseen(ann, night, desk, typed):
    desk.start(1)
    [table] = read(ann, night)["rounds"][0]["tables"]
    ok(ann.post(path(table, "hands"), {"kind": "leaster", "seat": 0}), 201)
    button(desk.page, "Enter totals").click()
    expect(desk.dialog).to_contain_text("the 1 hand entered")
    desk.type_totals({}, {"Bea": 1})
    if typed:
        desk.type_totals(dict(zip(table["names"], [9, -9, 0, 0, 0], strict=True)))
    ok(ann.post(path(table, "hands"), {"kind": "leaster", "seat": 1}), 201)
    button(desk.page, "Save totals").click()
    expect(desk.dialog.get_by_role("alert")).to_contain_text("sheet has changed")
    expect(desk.dialog.get_by_role("alert")).to_be_in_viewport(ratio=0.9)
    expect(desk.dialog).to_contain_text("the 2 hands entered")
    expect(desk.dialog).to_contain_text(f"{table['names'][1]} +3" if typed else "the new figures")
    expect(desk.dialog.get_by_label("Picks won by Bea")).to_have_value("1")
    assert ann.view(table)["status"] == "playing"
    desk.submit("Save totals")
    scores = [seat["score"] for seat in ann.view(table)["seats"]]
    assert scores == ([9, -9, 0, 0, 0] if typed else [3, 3, -2, -2, -2])


def test_on_screens_a_withdrawal_says_what_it_cannot_undo(ann, visit):
    tournament = make(ann)
    for name in FIVE:
        enter(ann, tournament, name=name)
    start(ann, tournament)
    desk = Desk(visit(f"/tournaments/{tournament['id']}", ann))
    desk.choose("Cal", "Withdraw")
    expect(desk.dialog).to_contain_text(re.compile("counts as theirs.*only between rounds"))
    desk.submit("Withdraw")
    expect(row_of(desk.page, "Cal")).to_contain_text(re.compile("withdr", re.I))
    button(desk.page, "Options for Cal").click()
    expect(desk.dialog).to_contain_text("only between rounds")
    expect(button(desk.dialog, "Bring back")).to_have_count(0)
