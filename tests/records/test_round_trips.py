from datetime import UTC, datetime, timedelta, timezone
from random import Random
from typing import get_args

import msgspec
import pytest
from msgspec import UNSET
from msgspec.structs import asdict, replace

from sheepshead.actions import ActionType
from sheepshead.cards import DECK
from sheepshead.options import make_rules
from sheepshead.records.notation import write_notation
from sheepshead.records.notation.format_words import HEADINGS, RESERVED
from sheepshead.records.reading import read_record
from sheepshead.records.record import RecordedAction, StatedResult
from sheepshead.records.referee import referee
from sheepshead.rules import PRESETS
from sheepshead.shuffle import Entropy
from tests.support.conformance import cases, needs_cases
from tests.support.records import any_rules, played_record

AWKWARD = [
    *("Ann", "ann", "Ann.", "Ann B", "Ann 2", "Ann passes", "Mary Jo", "Mary", "Jo", "O'Neil"),
    *("Smith, Jr.", "a: b", "7", "-2", "3.", "JD", "As", "10♦", "Q ♣", "Ah-Ad", "seat 1", "Seat"),
    *("", " ", " Cy", "Cy ", "Di  Di", "#1", "a # b", "// c", "- d", "> e", "{", "[x]", "(bot)"),
    *('"', 'say "hi"', "“hi”", "\\", "\\n", "a\nb", "a\r\x00\x1a", "\x1b[31m", "```", "`a`", "~~~"),
    *(
        "Zoë",
        "Zoe\u0308",
        "Jürgen",
        "李",
        "❤\ufe0f",
        "👩\u200d🔧",
        "a\xa0b",
        "\u2028",
        "\ufeff",
        "ß",
    ),
    *("x2", "\u00a8", "\ufdfa", "a\x7f", "\U000e0001" * 40, "W" * 40, "bot", "the", "a", "Rules:"),
]
WORDS = sorted({*RESERVED, *HEADINGS})


def assert_round_trips(record):
    text = write_notation(record)
    assert read_record(text.encode()) == record, text
    assert read_record(msgspec.json.encode(record)) == record


def any_text(rng):
    return rng.choice(AWKWARD) if rng.random() < 0.85 else rng.choice(WORDS).title()


def any_time(rng):
    zone = rng.choice([UTC, UTC, UTC, None, timezone(timedelta(hours=-6))])
    gap = timedelta(seconds=rng.choice([0, 10, 10**6]), microseconds=rng.choice([0, 1, 500_000]))
    return rng.choice([None, datetime(2026, 3, 14, tzinfo=zone) + gap])


def any_action(rng, players):
    kind, some = rng.choice(get_args(ActionType)), tuple(rng.choices(DECK, k=rng.randint(1, 4)))
    return RecordedAction(
        rng.randrange(players),
        kind,
        card=rng.choice(DECK) if kind in ("play", "call") else "",
        under=rng.choice(["", "7D"]) if kind == "call" else "",
        cards=some if kind == "bury" else (),
        blitz=rng.choice([(), some]) if kind in ("pick", "crack", "recrack") else (),
        no_pick=rng.choice(["leaster", "doubler"]) if kind == "choose" else "",
        at=any_time(rng),
        by=rng.choice([None, "person", "bot", "clock"]),
        coached=rng.random() < 0.3,
    )


def any_record(seed):
    """A record that is well formed, and as strange as one can be."""
    rng = Random(seed)
    record = played_record(any_rules(rng), seed)
    players = record.rules.players
    actions = [each for each in record.actions if rng.random() < 0.9][: rng.randint(0, 60)]
    for _ in range(rng.randint(0, 6)):
        actions.insert(rng.randint(0, len(actions)), any_action(rng, players))
    claims = asdict(record.result) | {"explanation": tuple(any_text(rng) for _ in range(seed % 3))}
    claims["points"] = claims["points"][: rng.choice([0, 2, 7])]
    result = {name: rng.choice([claim, UNSET]) for name, claim in claims.items()}
    entropy = tuple(Entropy(seat, any_text(rng)) for seat in rng.sample(range(players), seed % 3))
    names = tuple(any_text(rng) for _ in range(players))
    return replace(
        record,
        title=rng.choice([None, any_text(rng)]),
        table_id=rng.choice([None, any_text(rng)]),
        names=names if seed % 8 else None,
        dealt_at=any_time(rng),
        ended_at=any_time(rng),
        hands=tuple(tuple(rng.sample(hand, len(hand))) for hand in record.hands),
        actions=tuple(actions),
        proof=rng.choice([None, replace(record.proof, entropy=entropy)]),
        result=rng.choice([None, StatedResult(), *[StatedResult(**result)] * 3]),
    )


@pytest.mark.parametrize("preset", PRESETS)
def test_hands_in_every_preset_verify_and_round_trip(preset):
    for seed in range(12):
        record = played_record(make_rules(preset), seed)
        verdict = referee(record)
        assert (verdict.legal, verdict.finished, verdict.proof.status) == (True, True, "holds")
        assert_round_trips(record)


def test_hands_under_any_rules_verify_and_round_trip():
    for seed in range(80):
        record = played_record(any_rules(Random(seed)), seed)
        assert referee(record).legal
        assert_round_trips(record)


@pytest.mark.slow
def test_illegal_unfinished_and_awkwardly_named_records_round_trip():
    for seed in range(300):
        assert_round_trips(any_record(seed))


def test_the_longest_texts_that_a_table_allows_round_trip():
    record, letter = played_record(make_rules(players=7), 1), "\U000e0001"
    entropy = tuple(Entropy(seat, letter * 256) for seat in range(7))
    names = tuple(letter * 39 + str(seat) for seat in range(7))
    assert_round_trips(replace(record, names=names, proof=replace(record.proof, entropy=entropy)))


@needs_cases
@pytest.mark.slow
def test_every_hand_with_a_known_answer_round_trips():
    for case in cases():
        record = read_record(msgspec.json.encode(case["record"]))
        assert read_record(write_notation(record)) == record, case["name"]
