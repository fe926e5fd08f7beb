import json

import pytest

from sheepshead.records.limits import MAX_ACTIONS
from sheepshead.records.reading import MAX_RECORD_BYTES, read_record
from sheepshead.records.referee import referee
from tests.support.records import refusal, sample

TEXT = sample("exported.json")
GONE = object()


def changed(path, value):
    given = holder = json.loads(TEXT)
    for part in path[:-1]:
        holder = holder[part]
    if value is GONE:
        del holder[path[-1]]
    else:
        holder[path[-1]] = value
    return json.dumps(given)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (("hands", 1, 2), "JC", "JC is dealt twice: in seat 0's hand and in seat 1's hand"),
        (("hands", 1), "QH AC 8C 7C KS", "has 5 cards, but needs 6"),
        (("hands", 1, 2), "6C", "nothing below a seven"),
        (("hands", 1, 2), "Q?", "lost in saving"),
        (("hands",), GONE, "needs its hands"),
        (("blind",), None, "needs its blind"),
        (("dealr",), 1, "Did you mean 'dealer'?"),
        (("dealer",), 5, "a seat's number from 0 to 4, not 5"),
        (("dealer",), True, "not true"),
        (("dealer",), 1.5, "not 1.5"),
        (("dealer",), "1", "not '1'"),
        (("dealer",), float("nan"), "not nan"),
        (("doublers",), 11, "from 0 to 10"),
        (("format",), 3, "Upgrade"),
        (("names",), ["Ann"], "for 5 players, but 1 are named"),
        (("names", 0), "A" * 41, "at most 40"),
        (("names", 0), "\ud800", "lone surrogate"),
        (("title",), "A" * 201, "at most 200"),
        (("dealt_at",), "Friday", "a time such as"),
        (("rules", "crak"), "off", "Did you mean 'crack'?"),
        (("actions",), [{"seat": 0, "type": "pass"}] * (MAX_ACTIONS + 1), "at most 100"),
        (("actions", 0), "pass", "an action as an object"),
        (("actions", 0, "type"), "pik", "Did you mean 'pick'?"),
        (("actions", 0, "seat"), -1, "from 0 to 4"),
        (("actions", 0, "card"), "QC", "'card' goes with play or call, not with pick"),
        (("actions", 0, "by"), "dog", "Choose from person, bot, clock"),
        (("actions", 1, "cards"), GONE, "A bury needs its cards"),
        (("actions", 9, "card"), GONE, "A play needs its card"),
        (("actions", 9, "card"), "QC QS", "not one card"),
        (("proof", "seed"), "abc", "64 hex digits"),
        (("proof", "commitment"), "g" * 64, "64 hex digits"),
        (("proof", "link"), 0, "from 1 to 4,096"),
        (("proof", "link"), 4097, "from 1 to 4,096"),
        (("proof", "entropy", 0, "seat"), 300, "from 0 to 4"),
        (("proof", "entropy", 0, "text"), "x" * 257, "at most 256"),
        (("result", "partner"), 9, "from 0 to 4"),
        (("result", "payment"), [], "Did you mean 'payments'?"),
    ],
)
def test_an_error_points_at_its_field_and_names_its_cause(path, value, cause):
    error = refusal(changed(path, value))
    assert error.path == path
    assert error.detail.startswith(f"At {path[0]}")
    assert cause in error.detail


def test_a_newer_format_is_named_before_its_unknown_fields():
    assert "format 3" in refusal('{"novelty": 1, "format": 3}').detail


def test_a_seat_has_one_entropy_text():
    error = refusal(changed(("proof", "entropy"), [{"seat": 1, "text": "a"}] * 2))
    assert error.path == ("proof", "entropy", 1)


@pytest.mark.parametrize("key", ["seat", "Seat"])
def test_a_key_given_twice_is_not_guessed_at(key):
    error = refusal(TEXT.replace('"type": "bury"', f'"type": "bury", "{key}": 0'))
    assert error.detail == "At actions[1].seat: 'seat' is given twice. Keep one."


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ('A title\n\n{"dealer": 1\n "hands": []}', "Line 4, column 2: this is not valid JSON"),
        ('{"dealer": 1,', "stops before it is complete"),
        ("{}\n{}", "Line 2, column 1: the record has ended"),
        ("[\n{}\n]", "a record as an object, not a list"),
        ("", "not a record"),
        ("null", "not a record"),
        (b"\x89PNG\r\n\x1a\n\x81", "not text in UTF-8: byte 1 "),
        (b"\xef\xbb\xbfZo\xeb's hand", "not text in UTF-8: byte 6 "),
        ("{}".encode("utf-16")[:-1], "not text in UTF-16"),
        ('{\n"title": "\ud800"}', "Line 2: '\\ud800' is not a character"),
        ('{"\\udc00": 1}', "lone surrogate"),
        ('{"dealer": ' + "9" * 9000 + "}", "not inf"),
        ('{"a":' * 20_000, "at most 8 levels"),
        ("[" * 100_000, "at most 8 levels"),
        (b" " * (MAX_RECORD_BYTES + 1), "at most 131,072 bytes"),
        ("é" * MAX_RECORD_BYTES, "at most 131,072 bytes"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_what_is_not_a_record_gets_its_cause(data, cause):
    assert cause in refusal(data).detail


def test_a_record_of_exactly_the_limit_is_read():
    assert read_record(TEXT.encode().ljust(MAX_RECORD_BYTES)) == read_record(TEXT)


@pytest.mark.parametrize(
    ("cards", "code"),
    [
        ("AS TS 9S", "bad_bury"),
        ("AS AS", "bad_bury"),
        ("AS", "bad_bury"),
        ("AS AH", "card_not_held"),
    ],
)
def test_a_bury_against_the_rules_is_the_referees_to_find(cards, code):
    fault = referee(read_record(changed(("actions", 1, "cards"), cards))).fault
    assert (fault.step, fault.code) == (1, code)
