"""A lost connection, a reload, a double tap or a second phone never loses or doubles a hand."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import NARROW_PHONE
from tests.support.pages import button, confirm
from tests.support.players import ok, path
from tests.support.scorekeeper import ALONE, NAMES, Scorekeeper, keepers_link, real_table, rows

pytestmark = pytest.mark.slow

HANDS = re.compile(r"/v1/tables/\w+/hands$")


@pytest.fixture
def table(ann):
    return real_table(ann)


@pytest.fixture
def phone(visit):
    def open_phone(table):
        keeper = Scorekeeper(visit(keepers_link(table), device=NARROW_PHONE))
        expect(keeper.form).to_be_visible()
        return keeper

    return open_phone


def pickers(viewer, table):
    return [NAMES[row["picker"]] for row in rows(viewer, table)]


def enter_unsent(keeper, *hand, **doublings):
    number = keeper.number()
    keeper.fill(*hand, **doublings)
    keeper.save_button.click()
    expect(keeper.unsent).to_contain_text(re.compile(f"{number} (is|are) not yet sent"))
    expect(keeper.form).to_have_attribute("data-number", str(number + 1))


def lose_reply(route):
    assert route.fetch().status == 201
    route.abort()


def test_offline_the_form_says_when_the_last_hand_is_in(ann, phone):
    keeper = phone(real_table(ann, hand_count=1))
    keeper.page.context.set_offline(True)
    enter_unsent(keeper, "Ann", "Bob", "Won")
    expect(keeper.form).to_contain_text("That was the last hand")


def test_the_keeper_goes_on_while_offline(ann, phone):
    table = real_table(ann, NAMES[:6])
    keeper = phone(table)
    keeper.page.context.set_offline(True)
    enter_unsent(keeper, "Ann", "Bob", "Won")
    assert keeper.offered() == list(NAMES[:6])  # only the server says who sits out
    enter_unsent(keeper, "Flo", "Cy", 40)
    keeper.fill("Di", ALONE, "Won")
    expect(keeper.save_button).to_be_in_viewport(ratio=1)
    button(keeper.unfold("Players"), "Ann leaves").click()
    expect(keeper.page.get_by_text("wait until every hand has been sent")).to_be_visible()
    assert rows(ann, table) == []

    keeper.page.context.set_offline(False)
    expect(keeper.form).to_contain_text("Bob sits out")
    keeper.save()
    assert pickers(ann, table) == ["Ann", "Flo", "Di"]


def test_a_reply_that_is_lost_after_the_server_took_the_hand(ann, table, phone):
    keeper = phone(table)
    keeper.page.route(HANDS, lose_reply)
    enter_unsent(keeper, "Ann", "Bob", "Won")
    enter_unsent(keeper, "Cy", "Di", "Won")
    keeper.page.reload()
    expect(keeper.unsent).to_contain_text("Hands 1 to 2 are not yet sent")
    assert pickers(ann, table) == ["Ann"]
    keeper.page.unroute_all(behavior="wait")
    keeper.expect_saved(2)
    assert pickers(ann, table) == ["Ann", "Cy"]


def test_hands_outlast_a_closed_page_and_two_tabs_send_them_once(ann, table, phone):
    keeper = phone(table)
    context, address = keeper.page.context, keeper.page.url
    context.set_offline(True)
    enter_unsent(keeper, "Ann", "Bob", "Won")
    enter_unsent(keeper, "Cy", "Di", "Won")
    keeper.page.close()
    context.route(HANDS, lambda route: route.abort())
    context.set_offline(False)
    tabs = [Scorekeeper(context.new_page()) for _ in range(2)]
    for tab in tabs:
        tab.page.goto(address)
        expect(tab.unsent).to_contain_text("Cy with Di: won")
    context.unroute_all(behavior="wait")
    for tab in tabs:
        tab.expect_saved(2)
    assert pickers(ann, table) == ["Ann", "Cy"]


def test_a_wifi_page_in_place_of_the_reply_is_no_answer(ann, table, phone):
    keeper = phone(table)
    keeper.page.route(HANDS, lambda route: route.fulfill(body="Accept our terms"))
    enter_unsent(keeper, "Ann", "Bob", "Won")
    keeper.page.unroute_all(behavior="wait")
    keeper.expect_saved(1)
    assert pickers(ann, table) == ["Ann"]


def test_a_browser_that_stores_nothing_says_so_and_still_sends(ann, table, phone):
    keeper = phone(table)
    keeper.page.evaluate("() => { Storage.prototype.setItem = () => { throw Error('full') } }")
    keeper.page.context.set_offline(True)
    enter_unsent(keeper, "Ann", "Bob", "Won")
    expect(keeper.unsent).to_contain_text("Keep this page open")
    keeper.page.context.set_offline(False)
    keeper.expect_saved(1)
    assert pickers(ann, table) == ["Ann"]


@pytest.mark.parametrize("offline", [False, True])
def test_a_double_tap_enters_one_hand(ann, table, phone, offline):
    keeper = phone(table)
    keeper.page.context.set_offline(offline)
    keeper.fill("Ann", "Bob", "Won")
    keeper.save_button.dblclick()
    expect(keeper.form).to_have_attribute("data-number", "2")
    keeper.page.context.set_offline(False)
    keeper.expect_saved(1)
    keeper.enter("Cy", "Di", "Won")
    assert pickers(ann, table) == ["Ann", "Cy"]


def test_a_hand_begun_before_another_phone_saved_it_is_not_taken_as_the_next(ann, table, phone):
    one, other = phone(table), phone(table)
    one.fill("Ann", "Bob", "Won")
    other.enter("Ann", "Bob", "Won")
    expect(one.last_hand).to_contain_text("Ann picked")
    one.save_button.click()
    expect(one.unsent).to_contain_text("Hand 1 was entered already")
    button(one.unsent, "Keep the sheet's, and drop mine").click()
    expect(one.form).to_have_attribute("data-number", "2")
    assert pickers(ann, table) == ["Ann"]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("Keep the sheet's", ["Ed", "Cy"]),
        ("Replace it with mine", ["Ann", "Cy"]),
        ("add it as hand 2", ["Ed", "Ann", "Cy"]),
    ],
)
def test_a_number_that_another_phone_took_is_asked_about(ann, table, phone, answer, expected):
    one, other = phone(table), phone(table)
    one.page.context.set_offline(True)
    enter_unsent(one, "Ann", "Bob", "Won")
    enter_unsent(one, "Cy", "Di", "Won")
    other.enter("Ed", ALONE, 58)
    one.page.context.set_offline(False)
    expect(one.unsent).to_contain_text("On the sheet: Ed alone: lost, 58 points")
    one.page.reload()
    expect(one.unsent).to_contain_text("Yours: Ann with Bob: won")
    one.unsent.get_by_role("button", name=answer).click()
    one.expect_saved(len(expected))
    assert pickers(ann, table) == expected


@pytest.mark.parametrize("mended", [True, False])
def test_a_waiting_hand_that_is_refused_is_kept_to_be_mended_or_dropped(ann, table, phone, mended):
    keeper = phone(table)
    keeper.page.context.set_offline(True)
    enter_unsent(keeper, "Cy", "Ed", "Won", cracker="Ann")
    enter_unsent(keeper, "Di", ALONE, "Won")
    keeper.page.context.set_offline(False)
    expect(keeper.unsent).to_contain_text(re.compile("Hand 1 was not taken.*Ann.* passed"))
    assert rows(ann, table) == []
    if mended:
        button(keeper.unsent, "Change it").click()
        dialog = keeper.page.get_by_role("dialog")
        dialog.get_by_role("group", name="Cracked by", exact=True).get_by_label("Di").check()
        button(dialog, "Save").click()
    else:
        confirm(keeper.page, "Drop it")
    keeper.expect_saved(1 + mended)
    assert pickers(ann, table) == ["Cy"] * mended + ["Di"]


@pytest.mark.parametrize(
    ("answer", "paid"), [("As before", [8, -2, -2, -2, -2]), ("As now", [3, -1, -1, -1, 0])]
)
def test_if_someone_leaves_while_a_hand_waits_the_keeper_says_who_played(
    ann, table, phone, answer, paid
):
    keeper = phone(table)
    keeper.page.context.set_offline(True)
    enter_unsent(keeper, "Ann", ALONE, "Won")
    enter_unsent(keeper, "Bob", "Di", "Lost")
    ok(ann.http.delete(path(table, "seats", 4)))
    keeper.page.context.set_offline(False)
    expect(keeper.unsent).to_contain_text("Who was at the table for hand 1?")
    expect(keeper.unsent.get_by_role("listitem")).to_have_text("Bob with Di: lost")
    assert rows(ann, table) == []
    keeper.unsent.get_by_role("button", name=answer).click()
    expect(keeper.unsent).to_contain_text("Who was at the table for hand 2?")
    keeper.unsent.get_by_role("button", name="As now").click()  # by mistake: four have no partner
    button(keeper.unsent, "Choose the players again").click()
    keeper.unsent.get_by_role("button", name="As before").click()
    keeper.expect_saved(2)
    assert [row["payments"] for row in rows(ann, table)] == [paid, [1, -2, 1, -1, 1]]


def test_so_too_if_someone_leaves_while_it_is_being_tapped_in(ann, table, phone):
    keeper = phone(table)
    keeper.fill("Ann", "Bob", "Won")
    ok(ann.http.delete(path(table, "seats", 4)))
    expect(keeper.last_hand).to_contain_text("(left)")
    keeper.save_button.click()
    keeper.unsent.get_by_role("button", name="As before").click()
    keeper.expect_saved(1)
    assert rows(ann, table)[0]["payments"] == [2, 1, -1, -1, -1]


def test_and_if_it_replaces_a_hand_that_had_other_players(ann, table, phone):
    keeper = phone(table)
    keeper.page.context.set_offline(True)
    enter_unsent(keeper, "Ann", ALONE, "Won")
    ok(ann.http.delete(path(table, "seats", 4)))
    ok(ann.post(path(table, "hands"), {"picker": 0, "outcome": "lost"}), 201)
    keeper.page.context.set_offline(False)
    button(keeper.unsent, "Replace it with mine").click()
    keeper.unsent.get_by_role("button", name="As on the sheet").click()
    keeper.expect_saved(1)
    assert rows(ann, table)[0]["payments"] == [3, -1, -1, -1, 0]
