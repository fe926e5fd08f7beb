"""A list as people really save it gives the names of a clean one, and says what was assumed."""

from datetime import datetime
from io import BytesIO
from random import Random
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from tests.support.players import ok, refused
from tests.support.tournaments import at, enter, make

PEOPLE = [("Ann", "Smith"), ("Jürgen", "Müller"), ("Mary Jo", "O'Brien"), ("José", "García")]
NAMES = [" ".join(person) for person in PEOPLE]


def listed(form, top="", end="\n"):
    lines = (form.format(n=n, first=first, last=last) for n, (first, last) in enumerate(PEOPLE, 1))
    return top + end.join(lines) + end


def workbook(active=0, **sheets):
    book, file = Workbook(), BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.active = active
    book.save(file)
    return file.getvalue()


def zipped(parts, how=ZIP_DEFLATED):
    with ZipFile(file := BytesIO(), "w", how) as packed:
        for name, data in parts.items():
            packed.writestr(name, data)
    return file.getvalue()


@pytest.fixture
def send(spectator):
    return lambda data, **query: spectator.post("/v1/name-lists", content=data, params=query)


@pytest.mark.parametrize(
    "text",
    [
        listed("{first} {last}"),
        listed("  {first}\u00a0 {last}\u200b ", end="\r\n\r\n"),
        listed("{first} {last},", end="\r"),
        listed("{first} {last}").replace("ü", "u\u0308"),
        listed('"{first} {last}"'),
        listed("{first} {last} <a{n}@example.com>"),
        *(
            listed(marker + "{first} {last}")
            for marker in ("{n}. ", "{n})", "({n}) ", "#{n} ", "{n} ", "{n} - ", "- ", "• ", "\t")
        ),
        listed("- [x] **{first} {last}**"),
    ],
)
def test_a_plain_list_is_read_with_nothing_to_remark_on(send, text):
    assert ok(send(text)) == {"names": NAMES, "notes": [], "questions": []}


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (listed("{first} {last}", "Name\n"), "heading: line 1, “Name”"),
        (listed("{n}. {first} {last}", "Coming on Friday:\n") + "5.\n", "line 1, “Coming"),
        (listed("{first} {last}", "```\n") + "```", "no name: line 1"),
        (listed("{n}.\t{first} {last}"), "from column 2."),
        (listed("{first},{last}"), "column 1 and then column 2"),
        (listed("{first} {last}, a{n}@example.com, paid"), "from column 1."),
        (listed("555-010{n};{first} {last};Wausau"), "from column 2."),
        (listed("{last}, {first}"), "last name first: line 1, “Smith, Ann”"),
        (listed("{n}. {last}, {first}", "Players\n"), "last name first: line 2"),
        (listed('"{last}, {first}",yes', "Name,Paid\n"), "last name first"),
        (listed("{last}, {first};10,50", "Name;Fee\n"), "last name first"),
        (listed("{last}, {first}", "Last, First\n"), "“First” and then column “Last”"),
        (listed("{last};{first}", "Name;Vorname\n"), "“Vorname” and then column “Name”"),
        (listed("{n}|{first} {last}", "sep=|\nNo.|Player\n"), "heading: line 2"),
        (listed("Aces\t{first} {last}", "Team name\tPlayer's name\n"), "“Player's name”"),
        (listed(",{first} {last},yes", "Players,,\n,,\n,Name,Paid\n") + ",Total,4", "line 8"),
        (listed("{first} {last},x", "Name,Paid\n") + ",x\n,\n,\n", "no name: line 6, “x”"),
        (
            listed(
                '3/{n}/2026 18:02:11,a@example.com,{first},{last},"See you,\nall"',
                "Timestamp,Email Address,First Name *,last_name,Comments\n",
            ),
            "“First Name *” and then column “last_name”",
        ),
        (
            listed("{first},{last},a@example.com", "Player First Name,Player's last name,Email\n"),
            "“Player First Name” and then column “Player's last name”",
        ),
        (", ".join(NAMES), "a person on each side"),
        ("; ".join(NAMES), "one person in each cell"),
    ],
)
def test_any_other_gives_the_same_names_and_says_how(send, text, note):
    reply = ok(send(text))
    assert reply["names"] == NAMES
    assert note in " ".join(reply["notes"])


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac-roman"]
)
def test_every_usual_encoding_and_line_end(send, encoding, end):
    reply = ok(send(listed("{first} {last}", end=end).encode(encoding)))
    assert reply["names"] == NAMES
    assert bool(reply["notes"]) != encoding.startswith("utf")


@pytest.mark.parametrize(
    ("data", "parameter", "readings"),
    [
        (
            "Smith, Ann",
            "commas",
            {"turn": ["Ann Smith"], "split": ["Smith", "Ann"], "keep": ["Smith, Ann"]}
            | {"cut": ["Smith"]},
        ),
        (
            "Smith\tAnn",
            "columns",
            {"1,2": ["Smith Ann"], "1": ["Smith"], "2": ["Ann"], "2,1": ["Ann Smith"]}
            | {"all": ["Smith", "Ann"]},
        ),
        (
            b"Ann\nZo\x91",
            "accents",
            {"windows-1252": ["Ann", "Zo\u2018"], "macroman": ["Ann", "Zoë"]},
        ),
        (workbook(May=[["Ann"]], June=[["Bob"]], Empty=[]), "sheet", {"1": ["Ann"], "2": ["Bob"]}),
    ],
    ids=["commas", "columns", "accents", "sheet"],
)
def test_what_is_ambiguous_is_asked_and_each_answer_is_heeded(send, data, parameter, readings):
    reply = ok(send(data))
    (question,) = reply["questions"]
    assert reply["notes"]
    assert (question["parameter"], reply["names"]) == (parameter, readings[question["chosen"]])
    values = [answer["value"] for answer in question["answers"]]
    assert {each: ok(send(data, **{parameter: each}))["names"] for each in values} == readings


def test_names_that_look_like_something_else_are_kept(send):
    names = ["Gary Player", "Last", "50 Cent", "Bob Jones, Jr.", '"Doc" Lee', "李", "Ann", "Ann"]
    assert ok(send("\n".join(names))) == {"names": names, "notes": [], "questions": []}
    reply = ok(send("Ann\nBob 555-0101\nMicha? Nowak"))
    assert len(reply["names"]) == 3
    assert "may not be a name: line 2, “Bob 555-0101”; line 3" in reply["notes"][0]


def test_our_own_standings_give_their_names_back(send, ann):
    names = ["=1+1", "-Bob", "@cy", "+Dee;=x", "'Ole", 'Ed "Ace" Roy', "Zoë", "3. Flo", "Name"]
    tournament = make(ann)
    for name in names:
        enter(ann, tournament, name=name)
    assert ok(send(ann.get(at(tournament, "standings.csv")).content))["names"] == names


def test_a_workbook_is_read_at_its_open_sheet_but_not_at_a_cover(send):
    rows = [["Sign-up"], [], ["When", "Surname", "First name", "Paid"]]
    rows += [[datetime(2026, 3, 1), last, first, True] for first, last in PEOPLE]
    assert ok(send(workbook(Names=rows)))["names"] == NAMES
    assert ok(send(workbook(Cover=[["Our club"]], Names=rows)))["names"] == NAMES
    assert ok(send(workbook(1, Old=[["Zed"]] * 20, Names=rows)))["names"] == NAMES


BOOK = ZipFile(BytesIO(workbook(Names=[["Ann"]])))
PARTS = {name: BOOK.read(name) for name in BOOK.namelist()}
SHEET = "xl/worksheets/sheet1.xml"
ENTITIES = b'<!DOCTYPE worksheet [<!ENTITY a "Ann">]>'

FAULTS = {
    "There are no names": ["", " \n,,\n", "Name,Email\n", workbook(Empty=[])],
    "Line 3: “WWW": [f"Ann\n\n{'W' * 41}", workbook(Names=[["Ann"], [], ["W" * 41]])],
    "Line 2: “B\ufffdob” cannot be a name. The text may not hold control": ["Ann\nB\u202eob"],
    "Line 2: “\u3164” cannot be a name. The text may not be blank": ["Ann\n\u3164"],
    "Line 2: A cell starts with a quote": ['Name,Note\nAnn,"late\nBob,\nCy,'],
    "Line 2: This is not readable text": [b"\xef\xbb\xbfAnn\nB\xffb"],
    "Line 1001: A list may have 1,000 names": ["Ann\n" * 1001],
    "Line 5001: A list may have 5,000 lines": ["A\n" * 200_000],
    "more than 50,000 cells": ["A;" * 200_000],
    "neither plain text nor an .xlsx": [b"\xd0\xcf\x11\xe0\xa1\xb1", b"%PDF-1.7", b"{\\rtf1 Ann}"],
    "unpacks to more than 2 MiB": [zipped(PARTS | {"more": b" " * 2**21})],
    "damaged, or is not an Excel workbook": [
        zipped({"content.xml": "Ann"}),
        zipped(PARTS)[:-40],
        zipped(PARTS, ZIP_BZIP2),
        zipped(PARTS | {SHEET: ENTITIES + PARTS[SHEET]}),
    ],
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_refusal_names_its_cause(send, cause):
    for data in FAULTS[cause]:
        assert cause in refused(send(data), 422, "invalid_request")["detail"]


def test_every_bad_line_is_named_at_once(send):
    errors = refused(send(f"{'W' * 41}\nAnn\n{'M' * 41}"), 422, "invalid_request")["errors"]
    assert [error["line"] for error in errors] == [1, 3]


def test_the_longest_list_is_taken_and_a_larger_body_is_not(send):
    assert len(ok(send(f"{'W' * 40},{'x' * 400}@example.com\n" * 1000))["names"]) == 1000
    assert "524,288 bytes" in refused(send(b"A" * 524_289), 413, "body_too_large")["detail"]


@pytest.mark.slow
def test_any_jumble_gives_names_that_can_be_entered_or_a_refusal(send, ann):
    pieces = [*'\n\n\n,,;\t"" -*:\0\r', "Ann", "Bob Lee", "Name", "First", "1.", "sep=", "Jr", "é"]
    rng, names = Random(0), set()
    for _ in range(400):
        text = "".join(rng.choices(pieces, k=rng.randrange(14)))
        query = rng.choice([{}, {"columns": "all"}, {"columns": "9,1"}, {"commas": "split"}])
        reply = send(text.encode(rng.choice(["utf-8", "utf-16", "cp1252"])), **query)
        assert reply.status_code in (200, 422), text
        names.update(reply.json().get("names", ()))
    batch = ann.post(at(make(ann), "entrants", "batch"), {"names": sorted(names)})
    assert len(ok(batch, 201)["entered"]) == len(names) > 50
