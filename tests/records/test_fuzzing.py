"""Whatever the bytes, reading gives `Malformed` or a record that can be judged and written."""

import json
import re
from collections import Counter
from random import Random

import msgspec
import pytest

from sheepshead.errors import Malformed
from sheepshead.records.notation import format_words, title_words, vocabulary, write_notation
from sheepshead.records.notation.format_words import HEADINGS, RESERVED
from sheepshead.records.reading import read_record
from sheepshead.records.referee import referee
from tests.support.records import sample
from tests.support.typist import Typist, any_hand

pytestmark = pytest.mark.slow

SCRAPS = [
    *'"“\\{}[](),:;#.-+\n\r\t\x00\x1b`♦\ufe0f\xa0²\u0663\ud800 ',
    *("", "QC", "JD", "10", "0", "-1", "7", "1e999", "9" * 30, "null", "Ann", "seat 2", "\\ud800"),
    *sorted(RESERVED),
    *(f"\n{heading}: " for heading in HEADINGS),
]
VALUES = [None, True, -1, 0, 3, 2.5, 10**30, float("inf"), "", "QC", "pass", "\ud800", "0" * 64]
VALUES += [[], [[]], [None], [1], ["QC"], {}, {"": {}}, "0001-01-01T00:00:00+23:59"]


def with_scraps(text, rng):
    pieces = re.split(r"(\W)", text)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(pieces))
        pieces[at : at + rng.choice([0, 1, 1, 6])] = rng.choice([SCRAPS, pieces])[
            rng.randrange(len(SCRAPS)) :
        ][:1]
    return "".join(pieces)


def with_lines_moved(text, rng):
    lines = text.splitlines()
    for _ in range(rng.randint(1, 4)):
        line = lines.pop(rng.randrange(len(lines)))
        for _ in range(rng.choice([0, 0, 1, 2])):
            lines.insert(rng.randint(0, len(lines)), line)
    return "\n".join(lines)


def with_bytes_changed(text, rng):
    data = bytearray(text.encode(rng.choice(["utf-8", "utf-16", "utf-16-be"])))
    at = rng.randrange(len(data))
    data[at : at + rng.choice([1, 2, 9999])] = rng.randbytes(rng.randint(0, 2))
    return bytes(data)


def with_a_value_changed(text, rng):
    given = holder = json.loads(text)
    while True:
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], dict | list) and rng.random() < 0.8):
            holder[key] = rng.choice(VALUES)
            return json.dumps(given)
        holder = holder[key]


def outcome(data):
    try:
        record = read_record(data)
    except Malformed as error:
        message = msgspec.json.encode([error.detail, error.path])
        assert len(message) < 2000
        return "refused"
    msgspec.json.encode(referee(record))
    assert read_record(write_notation(record)) == record
    return "read"


def phrases(table):
    if isinstance(table, dict):
        table = (*table, *table.values())
    if isinstance(table, tuple):
        return [phrase for each in table for phrase in phrases(each)]
    return [table] if isinstance(table, str) else []


WORDS = vars(format_words) | vars(vocabulary) | vars(title_words)
TABLES = [found for name, t in WORDS.items() if name.isupper() and (found := phrases(t))]


def with_words_added(seed):
    rng, (record, end) = Random(seed), any_hand(seed % 40)
    pieces = re.split(r"(\s)", Typist(record, end, rng).text())
    for _ in range(rng.randint(1, 2)):
        tables = [rng.choice(TABLES), record.names, pieces, SCRAPS, "()\n:.?*2", "\n"]
        added = [rng.choice(rng.choice(tables)) for _ in range(rng.randint(0, 4))]
        at = rng.randrange(len(pieces))
        pieces[at : at + rng.choice([0, 0, 1, 9])] = [f" {' '.join(added)} "]
    return "".join(pieces)


def test_a_typed_hand_with_any_words_added_is_read_or_refused_and_nothing_else():
    assert {outcome(with_words_added(seed)) for seed in range(300)} == {"read", "refused"}


@pytest.mark.parametrize(
    ("name", "mangle"),
    [
        *(
            (name, mangle)
            for name in ("exported.json", "exported.txt", "kitchen-table.txt")
            for mangle in (with_scraps, with_lines_moved, with_bytes_changed)
        ),
        ("exported.json", with_a_value_changed),
    ],
)
def test_a_mangled_record_is_read_or_refused_and_nothing_else(name, mangle):
    rng, text = Random(4), sample(name)
    outcomes = Counter(outcome(mangle(text, rng)) for _ in range(120))
    assert set(outcomes) == {"read", "refused"}
