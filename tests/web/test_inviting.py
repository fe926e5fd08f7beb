"""Inviting, accepting and declining, being removed, and ending a table without its host."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.deals import ORDINARY
from tests.support.pages import (
    HOSTILE,
    address,
    button,
    confirm,
    expect_no_sideways_scroll,
    fixed,
    seat,
)
from tests.support.players import Player, ok, path

pytestmark = pytest.mark.slow


def test_a_host_invites_by_the_id_on_a_home_page_where_it_is_then_accepted(visit, url, bob):
    host = Player(url, HOSTILE)
    table = host.open(fill_with="club", deals=[fixed(ORDINARY)] * 2)
    hosts, bobs = visit(address(table), host, PHONE), visit("/", bob, PHONE)
    bobs.get_by_text("You are playing as").click()
    button(hosts, "Invite").nth(1).click()
    dialog = hosts.get_by_role("dialog")
    for typed in ("Bob", "a" * 24):
        dialog.get_by_label("Player id").fill(typed)
        with hosts.expect_response("**/seats"):
            hosts.keyboard.press("Enter")
        expect(dialog.get_by_role("alert")).to_have_text("No player has this id.")
    dialog.get_by_label("Player id").fill(f" {bobs.get_by_label('Your player id').input_value()} ")
    hosts.keyboard.press("Enter")
    expect(hosts.locator("#seats")).to_contain_text("Reserved for Bob")

    expect(bobs.locator("#invitations")).to_contain_text(f"{HOSTILE} invites you")
    for page in (hosts, bobs):
        expect_no_sideways_scroll(page)
    button(bobs, "Accept").click()
    expect(bobs.locator("#door")).to_contain_text("dealt in at the next hand")
    assert host.view(table)["seats"][2]["claimed_by"]["player_id"] == bob.id


def test_a_host_invites_someone_from_an_earlier_table_who_declines(visit, ann, bob):
    earlier = ann.open()
    ok(bob.sit(earlier), 201)
    ok(ann.post(path(earlier, "end")))
    hosts, bobs = visit(address(ann.open()), ann), visit("/", bob)
    button(hosts, "Invite").first.click()
    hosts.get_by_role("dialog").get_by_role("button", name="Bob").click()
    expect(seat(hosts, 1)).to_contain_text("Bob")
    button(bobs, "Decline").click()
    expect(seat(hosts, 1)).to_contain_text("Open seat")
    expect(button(bobs, "Accept")).to_have_count(0)


def test_an_invitation_that_was_withdrawn_says_so(visit, ann, bob):
    table = ann.open(seats=[{"kind": "me"}, {"kind": "open", "player_id": bob.id}])
    bobs, hosts = visit("/replay", bob), visit(address(table), ann)
    bobs.route("**/v1/me/events*", lambda _: None)  # so that the page stays as it was drawn
    bobs.goto("/")
    expect(button(bobs, "Accept")).to_be_visible()
    button(hosts, "Withdraw").click()
    expect(seat(hosts, 1)).to_contain_text("Open seat")
    button(bobs, "Accept").click()
    expect(bobs.locator("#invitations")).to_contain_text("no longer open")


def test_a_removed_player_is_told_and_can_be_invited_back(visit, ann, bob):
    table = ann.open(public=True)
    ok(bob.sit(table), 201)
    hosts, bobs = visit(address(table), ann), visit(address(table), bob)
    confirm(hosts, "Remove")
    expect(bobs.locator("#door")).to_contain_text("The host removed you")
    expect(button(bobs, "Sit down")).to_have_count(0)
    button(hosts, "Invite").first.click()
    hosts.get_by_role("button", name=re.compile("Bob.*removed")).click()
    button(bobs, "Sit down").click()
    expect(bobs.locator("#seats .you")).to_contain_text("Bob")
    ok(ann.post(path(table, "end")))  # other tests search the shared lobby for cards


def test_a_player_can_end_the_table_once_its_host_has_left(visit, ann, bob):
    seats = [{"kind": "open"}, {"kind": "me"}]
    table = ann.open(seats=seats, fill_with="club", deals=[fixed(ORDINARY)] * 2)
    ok(bob.sit(table), 201)
    page = visit(address(table), bob)
    expect(button(page, "Leave")).to_be_visible()
    expect(button(page, "End the table")).to_have_count(0)
    ok(ann.http.delete(path(table, "seats", 1)))
    confirm(page, "End the table")
    expect(page.locator("#facts")).to_contain_text("Last hand")
    expect(page.locator("#controls")).to_contain_text("holds it up for five minutes")
    expect(button(page, "Let the clock finish")).to_have_count(0)
