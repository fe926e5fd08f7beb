import re
from itertools import combinations
from random import Random

import pytest
from msgspec import UNSET
from msgspec.structs import replace

from sheepshead.cards import without
from sheepshead.records.notation import write_notation
from sheepshead.records.reading import read_record
from sheepshead.records.referee import referee
from tests.support.records import NAMES, any_rules, as_json, played_record, refusal, sample

KITCHEN, EXPORTED = sample("kitchen-table.txt"), sample("exported.txt")
PROOF = ("Commitment", "Link", "Seed", "Entropy")


def leave_out(text, *starts):
    return re.sub(rf"(?m)^({'|'.join(starts)})(:| sits out).*\n", "", text)


def test_the_cards_played_give_any_hands_that_are_left_out():
    played = 0
    for seed in range(60):
        rng = Random(seed)
        record = played_record(any_rules(rng), seed)
        if record.result.trick_winners:
            gone = rng.sample([*NAMES, "Blind"], rng.randint(1, 8))
            if record.result.picker is not None and NAMES[record.result.picker] in gone:
                gone = [name for name in gone if name != "Blind"]
            assert read_record(leave_out(write_notation(record), *gone)) == record
            played += 1
    assert played > 50


def test_a_leaster_needs_neither_hands_nor_blind():
    deal = EXPORTED.partition("Di picks")[0]
    record = read_record(deal + "All pass")
    plays = [f"{name} {card}" for name, hand in zip(NAMES, record.hands) for card in hand]  # noqa: B905
    found = read_record(leave_out(deal, *NAMES, "Blind") + "All pass\n" + "\n".join(plays))
    assert (found.hands, found.blind, found.blind_assumed) == (record.hands, record.blind, UNSET)


@pytest.mark.parametrize("name", ["kitchen-table.txt", "renege.txt"])
def test_the_score_and_the_fault_are_the_same_whichever_cards_were_the_blind(name):
    record = read_record(sample(name))
    assert record.blind_assumed is True
    verdict, pool = referee(record), record.hands[1] + record.blind
    for blind in combinations(pool, 2):
        hands = (record.hands[0], without(pool, blind), *record.hands[2:])
        assert referee(replace(record, hands=hands, blind=blind)) == verdict
        known = referee(replace(record, hands=hands, blind=blind, blind_assumed=UNSET))
        assert (known.result, known.fault) == (verdict.result, verdict.fault)


def test_a_stand_in_blind_is_marked_in_both_forms():
    record = read_record(KITCHEN)
    assert read_record(write_notation(record)) == record
    assert as_json(record)["blind_assumed"] is True
    assert "blind_assumed" not in as_json(read_record(EXPORTED))


def test_a_blitz_on_the_pick_needs_the_blind():
    text = leave_out(EXPORTED, *NAMES, *PROOF)
    assert referee(read_record(text)).legal
    error = refusal(leave_out(text, "Blind"))
    assert (error.path, "a blitz on the pick" in error.detail) == (("blind",), True)
    fault = referee(read_record(text.replace("Blind: AS 8S", "Blind: AS QS"))).fault
    assert (fault.step, fault.code) == (0, "card_not_held")


def test_a_proof_needs_the_blind():
    text = leave_out(EXPORTED, *NAMES, "Blind").replace(" showing QC QS", "")
    assert "the proof is checked against" in refusal(text).detail


def test_one_missing_hand_is_the_rest_of_the_deck_even_if_its_play_is_wrong():
    text = leave_out(EXPORTED, "Ed").replace("QC 9D JH", "QC 8D JH")
    assert referee(read_record(text)).fault.code == "card_not_held"


def test_the_very_last_card_is_known_without_being_played():
    record = read_record(leave_out(KITCHEN, "Payments").replace("9♣ J♣", "9♣"))
    assert record.hands == read_record(KITCHEN).hands
    assert not referee(record).finished


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Cy leads A♠ Q♣ K♠ 9♣ J♣", "", "give 5 of the 6 in the hand of 'Ann'"),
        ("K♠ 9♣ J♣", "K♠ 9♥ J♣", "Line 14: 9H is there twice"),
        ("K♠ 9♣ J♣", "K♠ 9♦ J♣", "and also from the hand of 'Bob'"),
        ("K♠ 9♣ J♣", "K♠ 9♣ 8♥", "Line 14: 8H is there twice"),
        ("K♠ 9♣ J♣", "K♠ 9♣, Ann J♣", "Line 14: JC makes 7 cards from the hand of 'Ann'"),
    ],
)
def test_hands_that_the_play_does_not_settle_are_asked_for(old, new, message):
    assert message in refusal(KITCHEN.replace(old, new)).detail
