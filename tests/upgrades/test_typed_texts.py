"""A text that the last release read rightly is the same record, with the same verdict."""

import json
import re
import subprocess
from random import Random

import pytest
from msgspec.structs import replace

from sheepshead import read_record, referee, write_notation
from tests.support.records import as_json
from tests.support.typist import any_hand

pytestmark = pytest.mark.slow

NAMES = """King Ace Me I Score Queen Jack Ten Hearts Trump Will Winner Double Crackers Doubler Dime
    Tournament Leaster Game Takes Lost He We The Rest So Schneider Nickel Won Hand Note Assumed
    Remark CA DJ T K Zoë O'Neil Jo-Ann J.R. Ann Bob""".split()  # noqa: SIM905
NAMES += ["Mary Jo", "Bob the Builder", "Ace Hearts", "Player 1", "Ed (host)", "Al Jr."]
TITLES = [
    *("Friday night, last hand", "Rules question from Friday", "Table 3, hand 5", "Hand 12"),
    *("Who was right?", "St. Mary's hall, 14 March 2026", "Date: 3/14/2026", "The queen of clubs"),
    *("Sheepshead", "Quarter finals", "A high stakes hand", "Please double check", "Trick 4 again"),
    *("Was the 9C a renege?", "Schneider Memorial", "What a score!", "[Club] night", "Game 2"),
    *("Played at the Legion", "My best hand ever", "Players' night out", "Dealer trouble at 9"),
]
PAST = {"passes": "passed", "picks": "picked up", "leads": "led", "buries": "buried"}
CHANGES = [
    str.lower,
    lambda text: re.sub(r"\b(passes|picks|leads|buries)\b", lambda verb: PAST[verb[0]], text),
    lambda text: re.sub(r"\bT([CSHD])\b", r"10\1", text),
    lambda text: re.sub(r"(?m)^(.* leads )", r"- 1. \1", text),
    lambda text: re.sub(r"(?<=[789TJQKA][CSHD]) (?=[789TJQKA][CSHD]\b)", ", ", text),
    lambda text: text.replace(" leads ", ": "),
    lambda text: re.sub(r"(?m)(?<=[789TJQKA][CSHD])$", ".  # noted", text),
    lambda text: re.sub(r"(?m)^(?!Blind)[^:\n]*: [789TJQKA][CSHD] .*\n", "", text),
    lambda text: re.sub(r"(?m)^[^:\n]*: [789TJQKA][CSHD] .*\n", "", text),
    lambda text: text.rstrip().rpartition("\n")[0],
]
THEN = """
import json, sys, msgspec
from sheepshead import Malformed, read_record, referee
for text in json.load(sys.stdin):
    try:
        record = read_record(text)
        print(msgspec.json.encode([record, referee(record)]).decode())
    except Malformed:
        print("null")
"""


def any_text(seed):
    rng, (record, _) = Random(seed), any_hand(seed, released=True)
    names = tuple(rng.sample(NAMES, record.rules.players))
    plain = {"table_id": None, "number": None, "dealt_at": None, "ended_at": None}
    actions = tuple(replace(action, at=None, by=None, coached=False) for action in record.actions)
    text = write_notation(replace(record, names=names, actions=actions, **plain))
    text = text.replace("Format: 1\n", "")
    if rng.random() < 0.5:  # as a person would, who knows of no need for quotes
        text = text.replace('"', "")
    for change in rng.sample(CHANGES, rng.randint(0, 3)):
        text = change(text)
    if (result := referee(record).result) and rng.random() < 0.3:
        text += f"\nPayments: {' '.join(map(str, result.payments))}"
    return "\n".join([*rng.sample(TITLES, rng.randint(0, 2)), text])


def test_texts_that_the_last_release_read_are_read_the_same(release, tmp_path):
    texts = [any_text(seed) for seed in range(1500)]
    command = [release / "python", "-c", THEN]
    ran = subprocess.run(
        command, input=json.dumps(texts).encode(), cwd=tmp_path, capture_output=True
    )
    assert ran.returncode == 0, ran.stderr
    compared = 0
    for text, then in zip(texts, map(json.loads, ran.stdout.splitlines()), strict=True):
        # Nothing was written out of turn, so that fault was a misreading.
        if then and (then[1]["fault"] or {}).get("code") not in ("not_your_turn", "wrong_phase"):
            record = read_record(text)
            assert as_json(record) == then[0], text
            now = as_json(referee(record))
            for field in ("legal", "finished", "fault", "steps", "result"):
                assert now[field] == then[1][field], text
            compared += 1
    assert compared > 1000
