"""Typed hands under dealer's choice, misdeals, the call-up from the blind and other blitzes."""

import pytest

from sheepshead import read_record, referee, write_notation
from tests.support.records import refusal

SEATED = "Players: Ann, Bob, Cy, Di, Ed\nDealer: Ed\nBlind: JS 7H\n"
DEALT = """Ann: QC QS QH JC 9H 8H
Bob: QD 7C AS TS AH 7S
Cy: JH JD AC TC KS TH
Di: AD TD KC 9C 9S KH
Ed: KD 9D 8D 7D 8C 8S
"""
POOR = """Ann: QC QS QH JC 9H 8H
Bob: QD KS AS TS AH TH
Cy: 9C 8C 7C 9S 8S 7S
Di: AD TD KC AC TC KH
Ed: KD 9D 8D 7D JH JD
"""
CY_PICKS = "Ann and Bob pass. Cy picks"


def judged(hands, story):
    record = read_record(SEATED + hands + story)
    assert read_record(write_notation(record)) == record
    return record, referee(record)


@pytest.mark.parametrize(
    ("hands", "story", "kind"),
    [
        (DEALT, "All pass\nEd chooses a doubler", "doubler"),
        (DEALT, "Rules: dealer's choice\nAll pass. Doubler", "doubler"),
        (DEALT, "Nobody picked, and Ed has chosen a doubler", "doubler"),
        (POOR, "Misdeal", "misdeal"),
        (POOR, "Cy called a misdeal", "misdeal"),
        (POOR, "Cy has no ace, no face, no trump", "misdeal"),
        (POOR, "Rules: misdeal no points or trump", "misdeal"),
    ],
)
def test_a_thrown_in_deal_is_read_however_it_is_told(hands, story, kind):
    record, verdict = judged(hands, story)
    assert (verdict.fault, verdict.result.kind, record.format) == (None, kind, 2)


@pytest.mark.parametrize(
    "story",
    [
        "Everyone passed and Ed called a leaster\nQC QD JD AD KD",
        "Rules: dealers choice\nAll pass\nQC QD JD AD KD",
    ],
)
def test_a_leaster_that_was_played_was_chosen(story):
    record, verdict = judged(DEALT, story)
    assert (verdict.fault, str(record.actions[5].action)) == (None, "choose leaster")


@pytest.mark.parametrize(
    ("hands", "story", "code", "words"),
    [
        (DEALT, "All pass\nAnn chooses a doubler", "not_your_turn", "seat 4's turn"),
        (DEALT, "Rules: leaster\nAll pass\nEd chooses a doubler", "wrong_phase", "Cannot choose"),
        (DEALT, "Misdeal", "wrong_result", "nobody was dealt no ace, no face and no trump"),
        (POOR, "Rules: no misdeals\nMisdeal", "wrong_result", "has no misdeal rule"),
        (POOR, "Rules: misdeal no points or trump\nAnn picks", "wrong_phase", "seat 2 was dealt"),
        (DEALT, f"{CY_PICKS} showing the red jacks", "cannot_blitz", "not JH and JD"),
        (DEALT, "Rules: only red queens blitz\nAnn picks showing QC QS", "cannot_blitz", "red"),
        (
            DEALT,
            f"Rules: call up from the blind\n{CY_PICKS}, calls JC",
            "cannot_call",
            "blind",
        ),
    ],
)
def test_a_fault_names_the_house_rule(hands, story, code, words):
    fault = judged(hands, story)[1].fault
    assert (fault.code, words in fault.detail) == (code, True), fault


def test_a_list_of_blitzes_is_one_rule_among_others():
    rules = "Rules: blitz with black jacks, or red jacks, no cracking\n"
    record, verdict = judged(DEALT, f"{rules}{CY_PICKS} showing JH JD")
    assert (record.rules.blitz_cards, record.rules.crack) == (("black_jacks", "red_jacks"), "off")
    assert verdict.legal


@pytest.mark.parametrize(
    ("story", "words"),
    [("All pass\nEd chooses", "`leaster` or `doubler`"), ("Rules: misdeal", "Which hands")],
)
def test_what_is_left_open_is_asked_for(story, words):
    assert words in refusal(SEATED + POOR + story).detail
