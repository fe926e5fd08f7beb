"""A whole evening with real cards, on phones, with no call to the API but the pages' own."""

import re
from collections import Counter
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.browser import NARROW_PHONE
from tests.support.desk import Desk, row_of, signed
from tests.support.pages import button, expect_no_sideways_scroll
from tests.support.paper import PAPERS, printed
from tests.support.scorekeeper import Scorekeeper

FIRST = ["Ann", "Bob", "Cal", "Dee", "Ed", "Flo", "Gus", "Hal", "Ida", "Jürgen", "Kay"]
NAMES = [f"{first} {last}" for first in FIRST for last in ("Meyer", "Schulz")] + ["Ann Meyer"]
ENTERED = [*NAMES[:-1], "Ann Meyer #23"]

PAYS = {"Won": (2, 1, -1), "Won schneider": (4, 2, -2), "Lost": (-4, -2, 2)}
"""The picker, the partner and each of the others, with double on the bump."""


class Ledger:
    """The evening's figures, kept apart from the site's."""

    def __init__(self):
        self.tables = {}
        self.penalties = Counter()

    def note(self, round, table, hands):
        scores, picks = Counter(), Counter()
        for (picker, partner, *others), result in hands:
            to_picker, to_partner, to_others = PAYS[result]
            scores.update({picker: to_picker, partner: to_partner})
            scores.update(dict.fromkeys(others, to_others))
            picks[picker] += to_picker > 0
        picks = {name: picks[name] for name in scores}
        self.tables[round, table] = scores, picks
        return scores, picks

    def prize_list(self):
        """Each name's place, and the figures on its line."""
        by_round, picks = {}, Counter()
        for (round, _), (scores, won) in self.tables.items():
            picks.update(won)
            for name, score in scores.items():
                by_round.setdefault(name, {})[round] = score
        merit = {n: (sum(by_round[n].values()) - self.penalties[n], picks[n]) for n in by_round}
        lines = {}
        for name, mine in merit.items():
            place = 1 + sum(other > mine for other in merit.values())
            shared = "=" if list(merit.values()).count(mine) > 1 else ""
            rounds = [signed(by_round[name][n]) if n in by_round[name] else "–" for n in (1, 2, 3)]
            penalty = [signed(-self.penalties[name])] if self.penalties[name] else []
            lines[name] = f"{place}{shared}", [*rounds, *penalty, str(mine[1]), signed(mine[0])]
        return lines


def play(names, rng):
    """Five hands each. The last seat deals first, and at a table of six the dealer sits out."""
    hands = []
    for first in range(len(names)):
        playing = (names * 2)[first : first + 5]
        hands.append((rng.sample(playing, 5), rng.choice(list(PAYS))))
    return hands


@pytest.mark.slow
def test_an_organiser_runs_23_people_through_three_rounds_to_a_printed_prize_list(visit):
    rng, ledger = Random(19), Ledger()
    page = visit("/", device=NARROW_PHONE)
    page.locator("a[href$='tournaments/new']").click()
    page.get_by_label("Name of the tournament").fill("Tuesday night")
    page.get_by_label("Your name").fill("Olga")
    page.get_by_label("Hands in a round").fill("5")
    button(page, "Make the tournament").click()
    desk = Desk(page)
    desk.add_list(NAMES)
    expect(page.locator("#draw")).to_contain_text("23 players: 3 tables of 6 (6 hands) and 1 table")

    def by_totals(round, *tables):
        for table in tables:
            hands = play(desk.names(round, table), rng)
            desk.totals(round, table, *ledger.note(round, table, hands))

    def by_scorekeeper(round, table):
        hands = play(desk.names(round, table), rng)
        button(desk.table(round, table), "Scorekeeper’s link").click()
        phone = visit(desk.take_link("Scorekeeper’s link"), device=NARROW_PHONE)
        keeper = Scorekeeper(phone)
        for (picker, partner, *_), result in hands:
            keeper.enter(picker, partner, result)
        assert phone.evaluate("localStorage.getItem('sheepshead.token')") is None
        phone.close()
        expect(desk.table(round, table)).to_contain_text("finished")
        ledger.note(round, table, hands)
        return hands

    desk.start(1)
    assert sorted(name for n in range(1, 5) for name in desk.names(1, n)) == sorted(ENTERED)
    with desk.printing("Print score cards"):
        assert len(printed(page, "A4")) == 4
    hands = by_scorekeeper(1, 1)
    by_totals(1, 2, 3, 4)
    expect(desk.progress).to_have_text("After round 1 of 3")

    # The scorekeeper had the second hand the wrong way round.
    sides, result = hands[1]
    hands[1] = sides, "Won" if result == "Lost" else "Lost"
    desk.table(1, 1).get_by_role("link", name="Correct a hand").click()
    Scorekeeper(page).correct(2, *sides[:2], hands[1][1], reason="Miscounted")
    scores, _ = ledger.note(1, 1, hands)
    page.go_back()
    expect(row_of(page, sides[0]).locator(".amount")).to_have_text(signed(scores[sides[0]]))

    page.get_by_text("Late entry").click()
    desk.add("Late Lena")
    expect(page.locator("#draw")).to_contain_text("24 players: 4 tables of 6")
    desk.start(2)
    by_totals(2, 1, 2, 3)
    by_scorekeeper(2, 4)
    expect(desk.progress).to_have_text("After round 2 of 3")
    desk.totals(2, 2, *ledger.note(2, 2, play(desk.names(2, 2), rng)), by="Correct totals")
    desk.penalise("Gus Schulz", 5, "Did not follow suit")
    ledger.penalties["Gus Schulz"] = 5
    expect_no_sideways_scroll(page)

    desk.start(3)
    by_totals(3, 1, 2, 3, 4)
    expect(desk.progress).to_have_text("Final standings")
    expected = ledger.prize_list()
    assert sorted(expected) == sorted([*ENTERED, "Late Lena"])
    with desk.printing("Print the prize list"):
        for paper in PAPERS:
            [sheet] = printed(page, paper)
            assert sheet.splitlines()[:2] == ["Tuesday night", "Prize list"]
            for name, (place, figures) in expected.items():
                why = "Penalty of 5: Did not follow suit" if name == "Gus Schulz" else ""
                line = " ".join([place, name, why, *figures]).split()
                assert f" {' '.join(line)} " in f" {' '.join(sheet.split())} "
            places = re.findall(r"^(\d+)=? [A-Z]", sheet.partition("Score")[2], re.MULTILINE)
            assert places == sorted((place.strip("=") for place, _ in expected.values()), key=int)
