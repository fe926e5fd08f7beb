"""Coming to a table, watching it, and leaving it."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.deals import ORDINARY
from tests.support.pages import address, button, confirm, fixed, seat
from tests.support.players import ok, path, wait_for

pytestmark = pytest.mark.slow


def test_a_spectator_sees_no_card_and_can_take_over_a_bot_with_the_code(visit, ann, bob):
    table = ann.open(fill_with="club", deals=[fixed(ORDINARY)] * 2)
    page = visit(address(table) + "#join=OLDCODE", bob)
    expect(page.locator("#status")).to_contain_text("You are watching")
    assert page.locator("[data-card]").count() == 0

    page.get_by_label("Whose seat").select_option("2")
    button(page, "Take over").click()
    expect(page.locator("#door .problem")).to_contain_text("not this table's join code")
    page.get_by_label("Join code").fill(table["join_code"].lower())
    button(page, "Take over").click()
    expect(page.locator("#door")).to_contain_text("dealt in at the next hand")

    while (view := ann.turn(table))["hand"]["number"] == 1:
        ok(ann.act(table, view["legal_actions"][-1]))
    button(page, "Next hand").click()
    expect(page.locator("#hand .card")).to_have_count(6)
    expect(page.locator(".near .seat")).to_contain_text("Bob")

    confirm(page, "Leave")
    expect(seat(page, 2)).to_contain_text("Club bot 2")
    expect(page.locator("#hand .card")).to_have_count(0)


def test_the_host_seats_and_removes_and_a_visitors_typing_survives_it(visit, ann, bob):
    table = ann.open()
    hosts, visitors = visit(address(table), ann), visit(address(table))
    visitors.get_by_label("Your name").fill("Half a na")
    ok(bob.sit(table), 201)
    expect(seat(hosts, 1)).to_contain_text("Bob")
    button(hosts, "Add a bot").first.click()
    expect(seat(visitors, 2)).to_contain_text("bot")
    expect(visitors.get_by_label("Your name")).to_have_value("Half a na")

    button(hosts, "Remove").first.click()
    hosts.get_by_role("dialog").get_by_role("button", name="Remove").click()
    expect(seat(hosts, 1)).to_contain_text("Open seat")
    confirm(hosts, "New code")
    expect(hosts.get_by_label("Invite link")).not_to_have_value(re.compile(table["join_code"]))
    confirm(hosts, "End the table")
    expect(visitors.locator("#outcome")).to_contain_text("closed with no hand played")


def test_the_host_ends_a_table_after_the_hand_in_play(visit, ann):
    table = ann.open(fill_with="club", deals=[fixed(ORDINARY)] * 3)
    page = visit(address(table), ann)
    confirm(page, "End the table")
    expect(page.locator("#facts")).to_contain_text("Last hand")
    expect(button(page, "Cut the hand short")).to_have_count(0)  # it waits for the host alone
    ann.play_out(table)
    button(page, "Final scores").click()
    expect(page.locator("#outcome tbody tr")).to_have_count(5)


def test_a_table_that_paused_on_the_clock_is_resumed_or_left_to_the_clock(visit, ann):
    table = ann.open(fill_with="club", deals=[fixed(ORDINARY)] * 2, clock_seconds=1)
    page = visit(address(table), ann)
    button(page, "Resume").click()
    expect(page.locator("#story")).to_contain_text("Play resumes")
    expect(page.locator("#story")).to_contain_text("(out of time)")

    wait_for(ann, table, lambda view: view["status"] == "paused")
    confirm(page, "Let the clock finish")
    expect(page.locator("#story")).to_contain_text("The table has finished")
    assert ok(ann.get(path(table, "hands", 1)))["result"]


def test_a_host_cuts_short_a_hand_whose_player_is_away(visit, ann, bob):
    deals, seats = [fixed(ORDINARY)] * 2, [{"kind": "open"}]
    table = ann.open(seats=seats, fill_with="club", deals=deals, clock_seconds=1)
    ok(bob.sit(table), 201)
    page = visit(address(table), ann)
    confirm(page, "Cut the hand short")
    expect(page.locator("#last-hand")).to_contain_text("Cut short")
    page.locator("#last-hand").get_by_role("link", name="Replay").click()
    page.get_by_label("Step", exact=True).fill("1")
    expect(page.locator("#caption")).to_contain_text("the clock moved")
    assert ok(ann.get(path(table)))["status"] == "finished"


def test_the_clock_goes_by_the_servers_time(visit, ann):
    table = ann.open(fill_with="club", deals=[fixed(ORDINARY)], clock_seconds=600)
    page = visit("/replay", ann)
    page.clock.set_system_time("2001-01-01")
    page.goto(address(table))
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^(10:0|[89]:\d)\d$"))


def test_a_table_that_does_not_exist_says_so(visit):
    expect(visit(f"/tables/{'a' * 24}").locator("#failure")).to_contain_text("mistyped")
