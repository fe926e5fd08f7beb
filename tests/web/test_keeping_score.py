"""Keeping the score of a table with real cards, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import NARROW_PHONE
from tests.support.pages import HOSTILE, button, confirm, expect_no_sideways_scroll, signed_in
from tests.support.players import ok, path
from tests.support.qr import scanned
from tests.support.records import sample
from tests.support.scorekeeper import (
    ALONE,
    NAMES,
    NO_PICKER,
    Scorekeeper,
    keepers_link,
    real_table,
    rows,
)

pytestmark = pytest.mark.slow


@pytest.fixture
def keep(visit):
    return lambda table: Scorekeeper(visit(keepers_link(table), device=NARROW_PHONE))


def totals(keeper):
    return keeper.last_hand.locator(".total")


def dealer(keeper):
    return keeper.form.get_by_label("Dealer").locator(":checked")


def test_a_stranger_goes_from_the_home_page_to_a_scored_hand(url, visit):
    page = visit("/", device=NARROW_PHONE)
    tournament = page.get_by_role("link", name="Run a tournament")
    expect(tournament).to_have_attribute("href", "./tournaments/new")
    page.get_by_role("link", name="Score a game with real cards").click()
    page.get_by_label("Your name").fill("Oma")
    button(page, "Start scoring").click()
    expect(page.get_by_text("It takes at least 3 names.")).to_be_visible()
    button(page, "Add a player").click()
    for place, name in enumerate(["Ann", "", "Bob", "Cy", "Di", "ann"], 1):
        page.get_by_label(f"Player {place}").fill(name)
    page.get_by_label("First dealer").select_option(label="Cy")
    page.get_by_label("Hands", exact=True).fill("1")
    button(page, "Start scoring").click()
    expect(page.locator("form .problem")).to_have_text(re.compile("^Two players are called ann"))
    page.get_by_label("Player 6").fill(HOSTILE)
    expect_no_sideways_scroll(page)
    button(page, "Start scoring").dblclick()

    keeper = Scorekeeper(page)
    expect(dealer(keeper)).to_have_text("Cy")
    assert keeper.offered() == ["Ann", "Bob", "Cy", "Di", HOSTILE]
    (table,) = ok(signed_in(page, url).get("/v1/me"))["tables"]
    page.goto(f"/tables/{table['id']}")
    expect(page).to_have_url(f"{url}/tables/{table['id']}/score")
    page.goto("/")
    expect(page.locator("#mine")).to_contain_text("Ann, Bob, Cy, Di and")
    page.get_by_role("link", name="Keep score").click()
    keeper.enter(HOSTILE, "Ann", "Won")
    expect(keeper.last_hand).to_contain_text(f"{HOSTILE} picked, with Ann as partner.")
    expect(page.locator("#closed")).to_contain_text(f"Won by {HOSTILE}")
    page.goto("/")
    page.get_by_role("link", name="Result").click()
    expect(page).to_have_url(f"{url}/tables/{table['id']}/sheet")


def test_four_names_make_a_game_with_no_partner(ann, visit):
    page = visit("/tables/new", ann, NARROW_PHONE)
    for place, name in enumerate(NAMES[:4], 1):
        page.get_by_label(f"Player {place}").fill(name)
    page.get_by_role("combobox", name="Game").select_option("tournament")
    button(page, "Start scoring").click()
    keeper = Scorekeeper(page)
    keeper.fill("Bob", None, "Won")
    expect(keeper.group("Partner")).to_be_hidden()
    expect(keeper.form.get_by_role("button", name=re.compile("crack|blitz", re.I))).to_be_hidden()
    keeper.save()
    expect(totals(keeper)).to_have_text(["−1", "+3", "−1", "−1"])


def test_a_usual_hand_takes_four_big_taps_and_no_scrolling(ann, keep):
    names = [f"Christopher Vandenberg-Schmidt {name}" for name in NAMES]
    table = real_table(ann, names, rules={"no_pick": "doubler"})
    ok(ann.post(path(table, "hands"), {"kind": "doubler"}), 201)
    keeper = keep(table)
    expect(keeper.form.locator(".facts")).to_have_text(
        re.compile("1 doubler.*Flo and .*Gus sit out")
    )
    shown = keeper.group("Picker").locator("label").all_inner_texts()
    assert [text[-2:] for text in shown[:5]] == [name[-2:] for name in NAMES[:5]]

    taps = [("Picker", names[1]), ("Partner", names[3]), ("Result", "Won schneider")]
    targets = [keeper.group(group).get_by_label(name, exact=True) for group, name in taps]
    for target in [*targets, keeper.save_button]:
        expect(target).to_be_in_viewport(ratio=1)
        box = target.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert keeper.page.evaluate("scrollY") == 0
        keeper.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    keeper.expect_saved(2)
    expect(keeper.last_hand).to_contain_text("A doubler was carried in")
    expect(totals(keeper)).to_have_text(["−4", "+8", "−4", "+4", "−4", "0", "0"])
    expect(keeper.last_hand.locator("p")).to_be_in_viewport(ratio=1)
    assert keeper.offered() == names[1:6]
    expect_no_sideways_scroll(keeper.page)


def test_a_hand_is_entered_with_the_keyboard_alone(ann, visit):
    table = real_table(ann)
    keeper = Scorekeeper(visit(keepers_link(table)))
    keeper.form.get_by_label("Dealer").focus()
    for key in ["Tab", "ArrowRight", "Tab", "Space", "Tab", "Tab", "5", "8", "Enter"]:
        keeper.page.keyboard.press(key)
    keeper.expect_saved(1)
    (row,) = rows(ann, table)
    assert (row["picker"], row["partner"], row["picking_points"]) == (1, 0, 58)


def test_a_refusal_shows_beside_the_button_and_the_entry_is_kept(ann, keep):
    table = real_table(ann)
    keeper = keep(table)
    keeper.choose("Picker", "Cy")
    keeper.save_button.click()
    expect(keeper.refusal).to_have_text("Choose the partner, or Alone.")
    keeper.fill("Cy", "Ed", 76, cracker="Ann", recracker="Cy", blitzes=["crack"])
    keeper.save_button.click()
    expect(keeper.refusal).to_contain_text(re.compile("Ann.* passed"))
    expect(keeper.refusal).to_be_in_viewport(ratio=1)
    expect(keeper.unsent).to_be_hidden()
    keeper.choose("Cracked by", "Di")
    keeper.save()
    (row,) = rows(ann, table)
    assert (row["picking_points"], row["cracker"], row["multiplier"]) == (76, 3, 8)


@pytest.mark.parametrize(
    ("rules", "offered", "entry", "paid"),
    [
        ({}, ["Leaster"], ("Leaster", "Bob"), [-1, 4, -1, -1, -1]),
        ({"no_pick": "moster"}, ["Moster"], ("Moster", "Bob"), [1, -4, 1, 1, 1]),
        ({"no_pick": "dealers_choice"}, ["Leaster", "Doubler"], ("Leaster", "A tie"), [0] * 5),
        (
            {"no_pick": "forced_pick", "misdeal": "no_points_or_trump"},
            ["Misdeal"],
            ("Misdeal",),
            [0] * 5,
        ),
    ],
)
def test_a_deal_with_no_picker_offers_what_the_rules_have(ann, keep, rules, offered, entry, paid):
    table = real_table(ann, rules=rules)
    keeper = keep(table)
    keeper.choose("Picker", NO_PICKER)
    assert keeper.offered("What happened") == offered
    keeper.fill_no_picker(*entry)
    keeper.save()
    (row,) = rows(ann, table)
    assert (row["kind"], row["payments"]) == (entry[0].lower(), paid)
    keeper.page.get_by_role("link", name="Sheet").click()
    expect(keeper.page.locator("#hands .times")).to_have_text(entry[0])


def test_someone_else_deals(ann, keep):
    table = real_table(ann, NAMES[:6])
    keeper = keep(table)
    assert "Flo" not in keeper.offered()
    keeper.form.get_by_label("Dealer").select_option(label="Bob")
    keeper.fill("Bob", ALONE, "Won")
    keeper.save_button.click()
    expect(keeper.refusal).to_contain_text("Bob sat this hand out")
    keeper.enter("Flo", ALONE, "Won")
    assert rows(ann, table)[0]["dealer"] == 1
    expect(dealer(keeper)).to_have_text("Cy")


def test_any_hand_is_corrected_or_struck_and_a_watcher_sees_why(url, ann, keep, visit):
    table = real_table(ann)
    keeper = keep(table)
    watch = keeper.unfold("Let others watch").get_by_role("img")
    assert scanned(watch) == [f"{url}/tables/{table['id']}/sheet"]
    watcher = visit(f"/tables/{table['id']}", device=NARROW_PHONE)
    expect(watcher).to_have_url(f"{url}/tables/{table['id']}/sheet")
    keeper.enter("Ann", "Bob", 70, cracker="Cy")
    keeper.enter("Cy", ALONE, "Lost")

    first = keeper.correction(1)
    expect(first.form.get_by_label("Points")).to_have_value("70")
    first.choose("Result", "Lost")
    first.form.get_by_label("Reason").fill(HOSTILE)
    first.save_button.click()
    expect(keeper.page.locator("dialog")).to_have_count(0)
    second = keeper.correction(2)
    second.form.get_by_label("Reason").fill("Never played")
    button(second.form, "Strike this hand out").click()

    after = ["−4", "−2", "+2", "+2", "+2"]
    expect(totals(keeper)).to_have_text(after)
    expect(watcher.locator("#hands tfoot b")).to_have_text(after)
    notes = watcher.locator("#hands .note")
    expect(notes).to_contain_text([f"{HOSTILE} It had paid Ann +4, Bob +2, Cy −2", "Never played"])
    expect(notes.locator(".tag")).to_have_text(["Corrected", "Struck out"])
    expect(watcher.get_by_role("link", name="Keep score")).to_have_count(0)
    expect_no_sideways_scroll(watcher)


def test_a_hand_entered_whole_has_a_replay(ann, keep):
    keeper = keep(real_table(ann, rules={"preset": "called_ace"}))
    whole = keeper.unfold("Enter a whole hand")
    for text, refusal in [('{"rules": ', "cut short"), (sample("renege.txt"), "Ann holds 9H")]:
        whole.get_by_role("textbox").fill(text)
        button(whole, "Enter it").click()
        expect(whole.get_by_role("alert")).to_contain_text(refusal)
        expect(whole.get_by_role("textbox")).to_have_value(text)
    whole.get_by_role("textbox").fill(sample("kitchen-table.txt"))
    button(whole, "Enter it").click()
    expect(keeper.last_hand).to_contain_text("Di cracked")
    keeper.last_hand.get_by_role("link", name="Replay").click()
    expect(keeper.page.locator(".seat")).to_have_count(5)


def test_a_whole_hand_takes_the_dealer_from_the_form(ann, keep):
    keeper = keep(real_table(ann, rules={"preset": "called_ace"}, dealer=0))
    keeper.form.get_by_label("Dealer").select_option(label="Ed")
    whole = keeper.unfold("Enter a whole hand")
    whole.get_by_role("textbox").fill(sample("kitchen-table.txt"))
    button(whole, "Enter it").click()
    expect(keeper.last_hand).to_contain_text("Di cracked")


def test_players_come_and_go(ann, keep):
    keeper = keep(real_table(ann))
    page = keeper.page
    keeper.enter("Ann", "Bob", "Won")
    players = keeper.unfold("Players")
    button(players, "Someone joins").click()
    page.get_by_role("dialog").get_by_label("Name").fill("Zedd")
    page.get_by_label("Sits on the left of").select_option(label="Bob")
    button(page, "Seat them").click()
    button(players, "Rename Zedd").click()
    page.get_by_role("dialog").get_by_role("textbox").fill("Zed")
    button(page.get_by_role("dialog"), "Rename").click()
    button(players, "Di leaves").click()
    expect(button(players, "Di comes back")).to_be_visible()
    assert keeper.offered() == ["Ann", "Bob", "Zed", "Cy", "Ed"]
    keeper.enter("Zed", "Cy", "Won")

    page.get_by_role("link", name="Sheet").click()
    expect(page.locator("#hands thead .seat")).to_have_text(
        ["Ann", "Bob", "Cy", "Di (left)", "Ed", "Zed"]
    )
    hands = page.locator("#hands tbody tr")
    expect(hands.nth(0).locator(".seat").nth(5)).to_be_empty()
    expect(hands.nth(1).locator(".seat").nth(3)).to_be_empty()
    expect(page.locator("#hands tfoot b")).to_have_text(["+1", "0", "0", "−1", "−2", "+2"])

    page.get_by_role("link", name="Keep score").click()
    button(keeper.unfold("Players"), "Di comes back").click()
    button(page, "Seat them").click()
    expect(keeper.form.locator(".facts")).to_have_text("Bob sits out")
    assert "Di" in keeper.offered()


def test_the_host_hands_over_the_score_takes_it_back_and_ends_the_table(url, ann, visit):
    table = real_table(ann)
    address = f"{url}/tables/{table['id']}/score"
    host = Scorekeeper(visit(address, ann, NARROW_PHONE))
    panel = host.unfold("Host")
    (link,) = scanned(panel.get_by_role("img"))
    keeper = Scorekeeper(visit(link, device=NARROW_PHONE))
    expect(keeper.page).to_have_url(address)
    keeper.page.reload()
    keeper.enter("Ann", "Bob", "Won")
    expect(keeper.page.get_by_role("heading", name="Host")).to_be_hidden()
    onlooker = Scorekeeper(visit(keeper.page.url, device=NARROW_PHONE))
    expect(onlooker.page.get_by_text("You can only watch")).to_be_visible()
    expect(onlooker.page.get_by_role("button", name="Correct")).to_have_count(0)

    keeper.fill("Cy", "Di", "Won")
    confirm(host.page, "Replace the link")
    field = panel.get_by_label("Scorekeeper's link", exact=True)
    expect(field).not_to_have_value(link)
    keeper.save_button.click()
    expect(keeper.unsent).to_contain_text("Ask the host")
    keeper.page.goto(field.input_value())
    keeper.expect_saved(2)
    keeper.page.goto(link)  # the old link must not cost them the new key
    keeper.page.reload()
    keeper.enter("Ed", ALONE, "Lost")

    confirm(host.page, "End the table")
    expect(keeper.page.get_by_text("The table has finished")).to_be_visible()
    expect(keeper.form).to_be_hidden()
    assert len(rows(ann, table)) == 3


def test_a_virtual_table_has_no_score_page(url, ann, visit):
    table = ann.open()
    expect(visit(f"/tables/{table['id']}/score")).to_have_url(f"{url}/tables/{table['id']}")


def test_a_correction_can_put_back_one_who_had_left_when_the_hand_was_entered(ann, keep):
    table = real_table(ann)
    ok(ann.http.delete(path(table, "seats", 4)))
    keeper = keep(table)
    keeper.enter("Bob", None, "Won")
    correction = keeper.correction(1)
    expect(correction.group("Partner")).to_be_hidden()
    dialog = keeper.page.get_by_role("dialog")
    dialog.get_by_text("Who was at the table").click()
    dialog.get_by_role("checkbox", name="Ed").check()
    correction.choose("Partner", "Ed")
    correction.save_button.click()
    expect(keeper.page.locator("dialog")).to_have_count(0)
    assert rows(ann, table)[0]["payments"] == [-1, 2, -1, -1, 1]


def test_the_page_offers_only_what_can_still_be_done(ann, keep):
    table = real_table(ann, hand_count=1, rules={"no_pick": "doubler", "doublers": "queue"})
    for _ in range(2):
        ok(ann.post(path(table, "hands"), {"kind": "doubler"}), 201)
    keeper = keep(table)
    expect(keeper.form.locator(".tag")).to_have_text(["1 doubler", "1 more to come"])
    ok(ann.post(path(table, "hands"), {"picker": 0, "outcome": "won"}), 201)
    ok(ann.post(path(table, "hands", 3, "corrections"), {"kind": "void"}), 201)
    expect(keeper.page.locator("#closed")).to_contain_text("you can play one more in its place")
    expect(button(keeper.page, "Correct the last hand")).to_be_visible()
    ok(ann.post(path(table, "totals"), {"scores": [0] * 5}))
    expect(keeper.page.locator("#closed")).to_contain_text("entered its totals in place of its")
    expect(keeper.page.get_by_role("button", name="Correct", include_hidden=True)).to_have_count(0)


def test_one_who_sits_out_the_first_hand_of_seven_has_a_dash_on_the_sheet(ann, visit):
    table = real_table(ann, NAMES)
    ok(ann.post(path(table, "hands"), {"picker": 0, "outcome": "won"}), 201)
    page = visit(f"/tables/{table['id']}/sheet")
    expect(page.locator("tbody td.seat .amount", has_text="–")).to_have_count(2)


@pytest.mark.parametrize(
    ("off", "on", "paid"),
    [("Di", "Flo", [2, 1, -1, 0, -1, -1]), ("Ed", "Ed", [2, 1, -1, -1, -1, 0])],
)
def test_ticking_who_was_at_the_table_changes_no_other_answer(ann, keep, off, on, paid):
    table = real_table(ann)
    ok(ann.post(path(table, "hands"), {"picker": 0, "partner": 1, "outcome": "won"}), 201)
    ok(ann.post(path(table, "seats"), {"name": "Flo"}), 201)
    keeper = keep(table)
    correction, dialog = keeper.correction(1), keeper.page.get_by_role("dialog")
    dialog.get_by_text("Who was at the table").click()
    dialog.get_by_role("checkbox", name=off).uncheck()
    dialog.get_by_role("checkbox", name=on).check()
    correction.save_button.click()
    expect(keeper.page.locator("dialog")).to_have_count(0)
    assert [(row["payments"], row["dealer"]) for row in rows(ann, table)] == [(paid, 4)]
