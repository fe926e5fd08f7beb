"""Records for tests: the samples, and hands played by bots."""

from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

import msgspec
import pytest
from msgspec.structs import asdict, replace

from sheepshead.bots.random import random_bot
from sheepshead.errors import Malformed
from sheepshead.hand.settle import settle
from sheepshead.hand.state import new_hand
from sheepshead.options import OPTIONS, read_rules
from sheepshead.records.reading import read_record
from sheepshead.records.record import Record, StatedResult, in_lowest_format, recorded
from sheepshead.rules import FIRST_OPTIONS
from sheepshead.selfplay import moves
from sheepshead.shuffle import Entropy, Proof, hashed, shuffled_deal

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "examples" / "records"
NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus")


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def as_json(record):
    return msgspec.json.decode(msgspec.json.encode(record))


def refusal(data):
    """The error that reading gives."""
    with pytest.raises(Malformed) as caught:
        read_record(msgspec.json.encode(data) if isinstance(data, dict) else data)
    return caught.value


def any_rules(rng, *, released=False):
    """If they are to be `released`, only the first release's options and values are used."""
    given = {"players": rng.randint(3, 7), "stakes": sorted(rng.choices(range(1, 9), k=3))}
    given["max_multiplier"] = rng.choice([4, 1024])
    for option in OPTIONS:
        if option.kind == "boolean":
            given[option.name] = rng.random() < 0.5
        elif option.kind == "choices":
            given[option.name] = [each.value for each in rng.sample(option.choices, 3)]
        elif option.kind == "choice" and (option.name != "partner" or given["players"] > 4):
            given[option.name] = rng.choice(option.choices).value
    if released:
        given = {name: value for name, value in given.items() if name in FIRST_OPTIONS}
        if given["no_pick"] == "dealers_choice":
            return any_rules(rng, released=True)
    return read_rules(given)


def played_record(rules, seed, bot=random_bot):
    """A whole hand as a table exports it, with names, times, a proof and a result."""
    rng = Random(seed)
    link, dealer, secret = rng.randint(2, 9), rng.randrange(rules.players), rng.randbytes(32).hex()
    proof = Proof(hashed(secret, link), link, secret, (Entropy(0, "cheese curds"),))
    deal = shuffled_deal(proof.seed, proof.entropy, rules, dealer)
    hand = new_hand(rules, deal, rng.choice([0, 0, 0, 2]))
    start = at = datetime(2026, 3, 14, 19, 30, tzinfo=UTC)
    actions = []
    for seat, action, hand in moves(hand, [bot] * rules.players, rng):  # noqa: B007, B020
        at += timedelta(milliseconds=100 * rng.randint(6, 60))
        by = "bot" if seat % 2 else rng.choice(["person"] * 9 + ["clock"])
        coached = by == "person" and rng.random() < 0.05
        actions.append(replace(recorded(seat, action), at=at, by=by, coached=coached))
    record = Record(
        table_id=rng.randbytes(8).hex(),
        number=link,
        names=NAMES[: rules.players],
        dealt_at=start,
        ended_at=at,
        rules=rules,
        dealer=dealer,
        doublers=hand.doublers,
        hands=deal.hands,
        blind=deal.blind,
        actions=tuple(actions),
        proof=proof,
        result=StatedResult(**asdict(settle(hand))),
    )
    return in_lowest_format(record)


def never_picks(view, rng):
    passes = [action for action in view.legal_actions if action.type == "pass"]
    return passes[0] if passes else random_bot(view, rng)


def records_of_every_kind(count, **which):
    """All pass in every other hand. Random bots do that too seldom to reach a tie."""
    return [
        played_record(
            any_rules(Random(seed), **which), seed, never_picks if seed % 2 else random_bot
        )
        for seed in range(count)
    ]
