"""However a text was saved, the same text is read."""

import json
from random import Random

import pytest

from sheepshead.records.decoding import lines_of
from sheepshead.text import encoding_of, json_encoding
from tests.support.records import refusal, sample

WESTERN = ("É", "Zoë", "Jürgen O\u2019Šea", "Ægir Þór", "Œuvre €5", "OTTO", "MZ")
NAMES = (*WESTERN, "Дмитрий", "李", "山田太郎", "김철수", "محمد", "🐑", "Łukasz")
MARKED = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
UNMARKED = ("utf-8", "utf-16-le", "utf-16-be", "cp1252")


def typed(rng, encoding):
    names, hearts = (WESTERN, "AH") if encoding == "cp1252" else (NAMES, "A♥")
    text = sample(rng.choice(["exported.json", "exported.txt", "renege.txt"]))
    text = text.encode(encoding, "ignore").decode(encoding)
    for old, new in [
        ("Bob", rng.choice(names)),
        ("AH", hearts),
        ("QD", "\x1b[31mQD\x1b[0m"),
        (", ", ",\xa0"),
        ("\n", "\r\n"),
    ]:
        text = text.replace(old, new) if rng.random() < 0.5 else text
    title = rng.choice(["", rng.choice(names) + "\n"])
    return title + text[: rng.choice([80, 300, None])] + rng.choice(["", "\x1a", "\n# José"])


@pytest.mark.parametrize(
    ("mark", "encoding"), [*(("\ufeff", e) for e in MARKED), *(("", e) for e in UNMARKED)]
)
def test_a_record_gives_the_lines_that_were_typed(mark, encoding):
    rng = Random(encoding)
    for _ in range(60):
        text = typed(rng, encoding)
        assert lines_of((mark + text).encode(encoding)) == lines_of(text)


def test_valid_utf_8_is_utf_8_whatever_else_it_looks_like():
    decoys = ("GIF89a", "%PDF-", "+/v8", "~{", "Ã©", "# coding: cp1252\n", "<meta charset=utf-16>")
    rng, controls = Random(0), [chr(code) for code in (*range(1, 32), 127)]
    for _ in range(1000):
        text = "".join(rng.choices([*decoys, *NAMES, *controls], k=rng.choice([1, 2, 5, 30])))
        data = text.encode()
        assert data.decode(encoding_of(data)) == data.decode(json_encoding(data)) == text


@pytest.mark.parametrize(("mark", "encoding"), [("", "utf-8"), *(("\ufeff", e) for e in MARKED)])
def test_json_is_known_by_its_start_however_short_it_is_or_late_its_accents_come(mark, encoding):
    given = [{}, *({name: name} for name in NAMES), {"a" * 300_000: "É"}]
    for text in (json.dumps(each, ensure_ascii=False) for each in given):
        data = (mark + text).encode(encoding)
        assert data.decode(json_encoding(data)) == text


def test_binary_junk_is_said_not_to_be_text():
    rng = Random(0)
    for _ in range(50):
        detail = refusal(rng.randbytes(rng.choice([500, 5000]))).detail
        assert "not text" in detail or "not a character of text" in detail
