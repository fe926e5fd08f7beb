from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from sheepshead import Refusal, act, legal_actions, read_record, referee, review, write_notation
from sheepshead.actions import PLAY
from sheepshead.hand import laying_down
from sheepshead.hand.laying_down import CLAIM, lay_down
from sheepshead.hand.tricks import playable
from sheepshead.options import make_rules
from sheepshead.records.record import in_lowest_format, recorded
from sheepshead.records.referee import walk
from sheepshead.records.replay import frames
from tests.support.records import any_rules, as_json, played_record

# Ann's queens draw trump, and then her clubs are good.
TABLE = """Players: Ann, Bob, Cy, Di, Ed
Dealer: Ed
Ann: QC QS QH QD AC TC
Bob: JC JS KC AS TS 7H
Cy: JH JD 9C KS 9S 8H
Di: AD TD KD 8C 8S 9H
Ed: 9D 8D 7D 7C 7S KH
Blind: AH TH
Ann picks, buries AH TH
"""
GOOD = TABLE + "Ann leads QC JC JH AD 9D\nAnn takes the rest"
BAD = GOOD.replace("AC TC", "AC 7C").replace("7D 7C", "7D TS").replace("AS TS", "AS TC")


def by_every_line(hand, seat):
    """The rule as it is written, with no short cut."""
    if hand.turn is None:
        return True
    after = (act(hand, hand.turn, PLAY[card]) for card in playable(hand, hand.turn))
    holds = (
        (bool(each.trick) or each.tricks[-1].winner == seat) and by_every_line(each, seat)
        for each in after
    )
    return any(holds) if hand.turn == seat else all(holds)


def granted(hand, seat):
    try:
        end = lay_down(hand, seat)
    except Refusal as refusal:
        return {"bad_claim": False}[refusal.code]
    assert {trick.winner for trick in end.tricks[len(hand.tricks) :]} == {seat}
    return end.phase == "done"


@pytest.mark.slow
def test_the_search_agrees_with_trying_every_line():
    found = Counter()
    for seed in range(120):
        rules = any_rules(Random(seed)) if seed % 2 else make_rules("called_ace")
        for hand in walk(played_record(rules, seed)).before[-13:]:
            for seat in hand.order if hand.phase == "play" else ():
                truth = by_every_line(hand, seat)
                assert granted(hand, seat) == truth, (seed, seat)
                found[truth, hand.duties] += 1
    assert len(found) == 4
    assert min(found.values()) > 50


def test_a_good_claim_is_scored_as_every_trick_taken():
    record = read_record(GOOD)
    verdict = referee(record)
    assert (verdict.legal, verdict.result.trick_winners) == (True, (0,) * 6)
    assert verdict.result.payments == (6, -3, 3, -3, -3)
    assert (record.format, as_json(record)["actions"][-1]) == (2, {"seat": 0, "type": "claim"})
    assert read_record(write_notation(record)) == record
    assert all(CLAIM not in step.legal_actions for step in verdict.steps)


def test_a_bad_claim_is_shown_a_line_that_beats_it():
    fault = referee(read_record(BAD)).fault
    assert (fault.code, fault.seat, fault.step) == ("bad_claim", 0, 7)
    line = fault.detail.partition("claim: ")[2].partition(", and")[0].replace("; then ", "\n")
    played = walk(read_record(BAD.replace("Ann takes the rest", line)))
    assert played.fault is None
    assert f"seat {played.end.tricks[-1].winner} takes that trick" in fault.detail
    assert played.end.tricks[-1].winner != 0


def test_a_partner_who_must_keep_the_called_card_can_be_squeezed():
    record = played_record(make_rules("called_ace"), 1)
    cards = (("QC", "9C", "9S"), ("KC", "KS", "AH"), *[("7H", "8H", "9H")] * 3)
    hand = replace(walk(record).before[-15], cards=cards, turn=0, under=None, called="AH")
    assert granted(replace(hand, duties=True, picker=2, partner=1), 0)
    assert not granted(replace(hand, duties=False), 0)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (TABLE + "Ann takes the rest", None),
        (TABLE + "Ann leads QC JC\nAnn lays down", None),
        (TABLE + "Ann lays down QC QS and takes the last six tricks", None),
        (TABLE + "Ann lays down JC JS", "wrong_result"),
        (TABLE + "Cy takes the rest", "bad_claim"),
        (TABLE.replace(", buries AH TH", "") + "Format: 2\nAnn takes the rest", "wrong_phase"),
        (GOOD + "\nAnn leads QS", "wrong_phase"),
    ],
)
def test_a_claim_may_come_at_any_point_of_the_play(text, code):
    fault = referee(read_record(text)).fault
    assert (fault and fault.code) == code


def test_a_claim_past_the_bound_is_left_undecided(monkeypatch):
    monkeypatch.setattr(laying_down, "MAX_POSITIONS", 10)
    fault = referee(read_record(GOOD)).fault
    assert (fault.code, "Write out the next trick" in fault.detail) == ("undecided_claim", True)


def test_no_table_takes_a_claim():
    hand = walk(read_record(GOOD)).before[-1]
    assert CLAIM not in legal_actions(hand, 0)
    with pytest.raises(Refusal):
        act(hand, 0, CLAIM)


def test_frames_and_reviews_take_a_claim_as_one_step():
    record = read_record(GOOD)
    for seat in (None, 0, 3):
        *_, last = found = frames(record, seat)
        assert (len(found), last.last_action.action) == (len(record.actions) + 1, CLAIM)
        assert last.hand.result == referee(record).result
    assert len(frames(read_record(BAD))) == len(record.actions)
    assert "It took 120." in review(record).summary[0]
    with pytest.raises(Refusal, match="beats the claim"):
        review(read_record(BAD))


def test_a_seat_that_sits_out_cannot_claim():
    record = played_record(make_rules(players=6), 1)
    actions = (*record.actions[:-3], recorded(record.dealer, CLAIM))
    assert referee(in_lowest_format(replace(record, actions=actions))).fault.code == "not_your_turn"
