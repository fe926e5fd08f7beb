"""Entering a hand at /replay with no notation."""

import re
from random import Random

import pytest
from msgspec import to_builtins
from playwright.sync_api import expect

from sheepshead import read_record, referee
from sheepshead.deal import random_deal
from sheepshead.hand.decide import act, legal_actions
from sheepshead.hand.settle import settle
from sheepshead.hand.state import new_hand
from sheepshead.options import make_rules
from tests.support.browser import SMALL_PHONE
from tests.support.pages import HOSTILE, button, card, codes, expect_no_sideways_scroll

pytestmark = pytest.mark.slow

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed"]
RENEGE = [
    ("Ann", "KD 9D TD QH TC"),
    ("Di", "7H KH 9C JD 7C"),
    ("Bob", "JS 7D QS AH JH"),
    ("Di", "8S 7S AD QD 9S"),
    ("Bob", "KC 8D TS 8C AC"),
    ("Cy", "AS QC KS 9H JC"),
]


def seated(visit, names=NAMES, game="Called ace"):
    page = visit("/replay", device=SMALL_PHONE)
    page.get_by_role("link", name="Tap in a hand").tap()
    press(page, f"{len(names)} players")
    page.get_by_role("combobox", name="Game").select_option(label=game)
    for number, name in enumerate(names, 1):
        page.get_by_label(f"Player {number}").fill(name)
    return page


def press(page, *labels):
    for label in labels:
        button(page, label).tap()


def tap(page, cards):
    for code in cards.split():
        page.locator(f'.deck [data-card="{code}"]').tap()


def asks(page, words):
    expect(page.locator(".asking h2")).to_have_text(words)


def at_the_first_lead(visit):
    page = seated(visit)
    press(page, "Next", "Ed", "Bob")
    tap(page, "AC TH 8H")
    return page


def written(page):
    asks(page, "That is the whole hand")
    return read_record(page.locator("#entry-text pre").text_content())


def test_a_renege_is_tapped_in_on_a_phone_and_shown(visit):
    page = at_the_first_lead(visit)
    for number, (leader, cards) in enumerate(RENEGE, 1):
        asks(page, f"Trick {number}: {leader} leads")
        for part in (".asking", ".deck", ".others"):
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
        expect_no_sideways_scroll(page)
        tap(page, cards)
    press(page, "Check it")
    answer = page.locator("#answer .problem")
    expect(answer).to_contain_text("hearts was led, and Ann holds 9♥")
    expect(answer).to_be_in_viewport(ratio=1)
    expect(card(page, "9C")).to_have_class(re.compile("faulty"))
    expect_no_sideways_scroll(page)

    page.go_back()
    press(page, "Undo")
    asks(page, "Trick 6: Bob plays")


def test_a_hand_that_stopped_is_finished_with_the_cards_still_held(visit):
    page = at_the_first_lead(visit)
    tap(page, "KD 9D TD QH TC 7H KH 9C")
    press(page, "Play stopped here")
    held = {"Ann": "JH AD AC 9H", "Cy": "7C 7D 9S 8D AS", "Di": "QS 8S TS QC", "Ed": "AH 7S 8C KS"}
    for name, cards in held.items():
        asks(page, f"What did {name} still hold?")
        tap(page, cards)
    press(page, "Check it")
    expect(page.locator("#answer .problem")).to_contain_text("Ann holds 9♥")


def test_taps_are_undone_outlast_a_reload_and_become_text(visit):
    page = at_the_first_lead(visit)
    tap(page, "KD 9D TD QH 7S")
    asks(page, "Trick 2: Di leads")
    page.reload()
    press(page, "Undo")
    asks(page, "Trick 1: Ed plays")
    used = page.locator(".deck [aria-disabled]")
    assert sorted(codes(used)) == ["8H", "9D", "KD", "QH", "TD", "TH"]
    used.first.tap(force=True)
    page.locator('.deck [data-card="AC"]').focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    asks(page, "Trick 2: Di leads")
    expect(page.locator('.deck [data-card="TC"]')).to_be_focused()

    press(page, "Edit as text")
    page.reload()
    expect(page.get_by_label("Type or paste a hand")).to_have_value(
        re.compile('\n"Ann" leads K♦ 9♦ 10♦ Q♥ 10♣$')
    )


@pytest.mark.parametrize(
    ("before", "cards", "step"), [("", "7C 7H KH 9C JD", 9), ("7H", "7C KH 9C JD", 10)]
)
def test_a_card_out_of_turn_can_be_entered(visit, before, cards, step):
    page = at_the_first_lead(visit)
    tap(page, f"{RENEGE[0][1]} {before}")
    page.locator(".tray").get_by_role("button", name="Cy").tap()
    tap(page, " ".join([cards, *(trick for _, trick in RENEGE[2:])]))
    fault = referee(written(page)).fault
    assert (fault.code, fault.seat, fault.step) == ("not_your_turn", 2, step)


def test_with_no_server_the_leader_is_asked_for(visit):
    page = at_the_first_lead(visit)
    page.context.set_offline(True)
    tap(page, RENEGE[0][1])
    asks(page, "Who led trick 2?")
    press(page, "Di")
    asks(page, "Trick 2: Di leads")


def test_any_name_is_written_safely_and_two_alike_are_refused(visit):
    names = [HOSTILE, "JD", 'Jo “J” "R", `x`', "Dealer # \\ ❤️", "jd"]
    page = seated(visit, names, "Standard")
    press(page, "Next")
    expect(page.locator("input:invalid")).to_have_value("jd")
    names[4] = "I"
    page.get_by_label("Player 5").fill("I")
    press(page, "Next", "I", "JD", "Not known")
    expect_no_sideways_scroll(page)
    tap(page, " ".join(cards for _, cards in RENEGE))
    record = written(page)
    assert list(record.names) == names
    assert sorted(record.actions[2].cards) == ["8H", "TH"]
    assert page.locator("img").count() == 0


def played(rules, wanted):
    """A random legal hand that has what is wanted, and its actions."""
    rng = Random(0)
    while True:
        hand, actions = new_hand(rules, random_deal(rules, 1, rng), 1), []
        while hand.turn is not None:
            actions.append((hand.turn, rng.choice(legal_actions(hand, hand.turn))))
            hand = act(hand, *actions[-1])
        if wanted(hand):
            return hand, actions


def enter(page, hand, actions, names):
    if hand.rules.no_pick == "dealers_choice":
        press(page, f"All passed: {hand.no_pick}")
    elif hand.picker is None:
        press(page, "All passed, and it was played" if hand.tricks else "All passed, with no play")
    for seat, action in actions:
        if action.type in ("crack", "recrack"):
            press(page, action.type.title())
        if action.type in ("pick", "crack", "recrack"):
            press(page, names[seat])
        if action.type == "go_alone":
            press(page, "Went alone")
        if action.type == "play":
            asks(page, re.compile(rf"Trick \d+: {names[seat]} "))
        tap(page, " ".join([action.card, *action.cards]))
        if action.under:
            press(page, "The call was under")
            tap(page, action.under)
        if action.blitz:
            press(page, f"Blitz on the {action.type}")
            tap(page, " ".join(action.blitz))
            press(page, "Done")
            tap(page, " ".join(hand.deal.blind if action.type == "pick" else ()))
    for seat in () if hand.tricks else hand.order:
        tap(page, " ".join(hand.deal.hands[seat]))


def leads_under(hand):
    return any(trick.cards[0].card == hand.under for trick in hand.tricks[:-1])


CHOICE = {"no_pick": "dealers_choice"}
GAMES = {
    "under, of seven": ("called_ace", {"players": 7}, leads_under),
    "a ten, of six": ("called_ace", {"players": 6}, lambda hand: (hand.called or "A")[0] == "T"),
    "a blitz crack": (
        "standard",
        {},
        lambda h: h.recracker and "crack" in [b.on for b in h.blitzes],
    ),
    "alone": ("tournament", {}, lambda hand: hand.went_alone),
    "a blitz, of four": ("standard", {"players": 4}, lambda h: h.blitzes and h.cracker is None),
    "a leaster, of three": ("three_handed", {"players": 3}, lambda hand: hand.picker is None),
    "a schwanzer": ("standard", {"no_pick": "schwanzer"}, lambda hand: hand.picker is None),
    "a chosen leaster": ("standard", CHOICE, lambda hand: hand.no_pick == "leaster"),
    "a chosen doubler": ("standard", CHOICE, lambda hand: hand.no_pick == "doubler"),
}


@pytest.mark.parametrize("game", GAMES)
def test_a_tapped_hand_follows_the_turns_and_gets_the_score_that_it_had(visit, game):
    preset, options, wanted = GAMES[game]
    rules = make_rules(preset, double_on_the_bump=True, stakes=[1, 2, 4], **options)
    hand, actions = played(rules, wanted)
    names = [*NAMES, "Flo", "Gus"][: rules.players]
    page = seated(visit, names, preset.replace("_", " ").capitalize())
    page.get_by_role("spinbutton", name="Doublers").fill("1")
    page.get_by_text("House rules").tap()
    page.get_by_label("When all pass").select_option(rules.no_pick)
    page.get_by_label("Double on the bump").check()
    page.get_by_label("Stakes 3").fill("4")
    press(page, "Next", names[1])
    enter(page, hand, actions, names)
    record = written(page)
    assert record.rules == rules
    assert to_builtins(referee(record).result) == to_builtins(settle(hand))


@pytest.mark.parametrize(
    ("claimer", "answer"),
    [("Di", "Ann and Ed win with 68"), ("Bob", "Illegal: Bob takes the rest")],
)
def test_a_lay_down_is_tapped_in_and_judged(visit, claimer, answer):
    page = seated(visit)
    press(page, "Next", "Ed", "Ann")
    tap(page, "AH TS TC  TD QS KD 9D QC  7S JD 8S 9S JH  7C JC AD AC KC")
    press(page, "Laid down", claimer)
    tap(page, "9H 8C KS  AS TH 9C  QH QD JS  AH KH 8H")
    press(page, "Check it")
    expect(page.locator("#answer")).to_contain_text(answer)
