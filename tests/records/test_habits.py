"""However a hand is typed, it gets the clean verdict or a question, and never another verdict."""

from collections import Counter
from random import Random

import pytest

from sheepshead import Malformed, read_record, referee, write_notation
from tests.support.typist import Typist, any_hand

pytestmark = pytest.mark.slow


def finding(record):
    """Counted from the dealer, since seats that only the play gives may be numbered otherwise."""
    verdict, dealer = referee(record), record.dealer
    players = record.rules.players
    if fault := verdict.fault:
        card = fault.step is not None and record.actions[fault.step].card
        return fault.code, card and (fault.seat - dealer) % players, card
    paid = verdict.result and verdict.result.payments
    return paid and paid[dealer:] + paid[:dealer]


def outcome(seed):
    record, end = any_hand(seed)
    text = Typist(record, end, Random(seed)).text()
    try:
        read = read_record(text)
    except Malformed:
        return "asked"
    assert finding(read) == finding(record), text
    assert seed % 5 or read_record(write_notation(read)) == read
    return "legal" if referee(read).legal else "renege"


def test_random_hands_in_random_habits_get_the_clean_verdict_or_a_question():
    outcomes = Counter(map(outcome, range(400)))
    assert outcomes["asked"] < 120
    assert outcomes["renege"] > 80


def test_a_false_result_never_passes_wherever_it_stands():
    outcomes = Counter()
    for seed in range(0, 450, 3):
        (record, end), rng = any_hand(seed), Random(seed)
        if not any(referee(record).result.payments):
            continue
        typist = Typist(record, end, rng, lies=True)
        result, typist.result = typist.result(), list
        lines = [*result, typist.text()] if seed % 2 else [typist.text(), *result]
        try:
            fault = referee(read_record("\n".join(lines))).fault
        except Malformed:
            outcomes["asked"] += 1
        else:
            assert fault, lines
            outcomes[fault.code] += 1
    assert outcomes.keys() == {"asked", "wrong_result"}
    assert outcomes["wrong_result"] > 80
