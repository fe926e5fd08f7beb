"""A record as people really type and save it gives the same verdict as a clean one."""

import codecs
import json
import re

import pytest

from sheepshead.errors import Malformed
from sheepshead.records.reading import read_card, read_record
from sheepshead.records.referee import referee
from tests.support.records import sample

FORMS = ["exported.json", "exported.txt"]
CARD = re.compile(r"\b([789TJQKA])([CSHD])\b")


def cards_as(suits, ten="10", between=""):
    def spell(card):
        return card[1].replace("T", ten) + between + suits["CSHD".index(card[2])]

    return lambda text: CARD.sub(spell, text)


def outside_entropy(change):
    return lambda text: "cheese curds".join(map(change, text.split("cheese curds")))


CHANGES = {
    "symbols": cards_as("♣♠♥♦"),
    "outlines": cards_as("♧♤♡♢", "T"),
    "emoji": cards_as([suit + "\ufe0f" for suit in "♣♠❤♦"]),
    "symbols after a space": cards_as("♣♠♥♦", between=" "),
    "chat codes": cards_as([":clubs:", ":spades:", ":hearts:", ":diamonds:"]),
    "tens": cards_as("cshd"),
    "lower case": str.lower,
    "upper case": outside_entropy(lambda text: text.upper().replace("\\U", "\\u")),
    "blank lines": lambda text: "\n \n" + text.replace("\n", " \n\n\t"),
    "title": lambda text: "Friday's big hand: who was right?\n\n" + text,
    "two titles": lambda text: "[Club] night\nTable 3, hand 5\n=====\n" + text,
    "fence": lambda text: f"Look:\n```json\n{text}```\n",
    "fence on the same line": lambda text: f"```{text.strip()}```",
    "quoted reply": lambda text: "".join(f"> {line}\n" for line in text.splitlines()),
    "smart quotes": lambda text: re.sub(r'"([^"]*)"', r"“\1”", text),
    "hard spaces": lambda text: re.sub(r"(?<=[:,]) ", "\xa0", text),
    "zero widths": lambda text: text.replace(": ", "\u200b: "),
    "colours": lambda text: f"\x1b[1;31m{text}\x1b[0m",
    "crlf": lambda text: text.replace("\n", "\r\n") + "\x1a",
    "cr": lambda text: text.replace("\n", "\r"),
    "bom in text": lambda text: "\ufeff" + text,
    **{
        encoding: lambda text, encoding=encoding: text.encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
    },
    "big-endian bom": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
}


@pytest.mark.parametrize("name", FORMS)
@pytest.mark.parametrize("change", CHANGES)
def test_a_messy_record_gives_the_verdict_of_a_clean_one(name, change):
    clean = referee(read_record(sample("exported.json")))
    assert clean.legal
    assert referee(read_record(CHANGES[change](sample(name)))) == clean


@pytest.mark.parametrize("name", FORMS)
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-le", "utf-16-be"])
def test_names_keep_their_accents(name, encoding):
    data = sample(name).replace("Bob", "Jürgen O\u2019Šea").encode(encoding)
    assert read_record(data).names[1] == "Jürgen O\u2019Šea"


@pytest.mark.parametrize("name", FORMS)
def test_a_line_above_the_record_is_its_title(name):
    assert read_record("Rules question from Friday\n" + sample(name)).title == (
        "Rules question from Friday"
    )


def test_json_may_be_typed_loosely():
    clean = read_record(sample("exported.json"))
    given = json.loads(sample("exported.json"), parse_int=float)
    given["hands"] = [", ".join(hand).lower() for hand in given["hands"]]
    given["blind"] = " ".join(given["blind"])
    given["actions"][2] |= {"card": "", "cards": [], "blitz": None}
    del given["rules"], given["format"], given["doublers"]
    assert read_record(json.dumps(given).replace("}]", "},]")) == clean


def test_smart_quotes_inside_a_json_string_stay():
    assert read_record(sample("exported.json").replace("Bob", "“B”, ]")).names[1] == "“B”, ]"


@pytest.mark.parametrize("text", ["TD", "td", "10d", "10♦", "T♢", " 10 ♦\ufe0f ", "\uff34\uff24"])
def test_a_card_has_many_spellings(text):
    assert read_card(text) == "TD"


@pytest.mark.parametrize("text", ["", "T", "1D", "6D", "TX", "TD TD", "100D", "\ud800"])
def test_what_is_not_one_card_is_refused(text):
    with pytest.raises(Malformed):
        read_card(text)
