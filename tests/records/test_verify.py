import json
import os
import subprocess
import sys

import msgspec
import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from sheepshead.options import make_rules
from sheepshead.records.reading import read_record
from sheepshead.records.referee import referee
from sheepshead_cli.main import main
from tests.support.records import SAMPLES, as_json, played_record, sample

LEGAL, FAULTY = str(SAMPLES / "exported.json"), str(SAMPLES / "renege.txt")
HOSTILE = ("\x1b[2J\x1b]0;x\x07", "[bold]B[/] :dog:", "a\nLegal.", "\u202eD\x9b", "Zoë 李")


def verify(*arguments, stdin=None):
    if isinstance(stdin, msgspec.Struct):
        stdin = msgspec.json.encode(stdin)
    runner = CliRunner(env={"COLUMNS": "80", "FORCE_COLOR": None}, catch_exceptions=False)
    return runner.invoke(main, ["verify", *arguments], input=stdin)


def words(text):
    return " ".join(text.split())


@pytest.mark.parametrize(
    ("files", "status"),
    [([LEGAL], 0), ([FAULTY], 1), ([__file__], 2), ([FAULTY, LEGAL], 1), ([__file__, FAULTY], 2)],
)
@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_the_exit_status_is_the_worst_of_the_files(files, status, flags):
    assert verify(*files, *flags).exit_code == status


def test_json_for_one_file_is_exactly_the_verdict():
    verdict = referee(read_record(sample("renege.txt")))
    assert json.loads(verify(FAULTY, "--json").stdout) == as_json(verdict)


def test_json_for_many_files_is_a_line_for_each():
    lines = verify("--json", LEGAL, "-", FAULTY, stdin='{"dealr": 1}').stdout.splitlines()
    legal, malformed, faulty = map(json.loads, lines)
    assert (legal["file"], legal["legal"], faulty["legal"]) == (LEGAL, True, False)
    assert (malformed["file"], malformed["error"]["path"]) == ("-", ["dealr"])


def test_a_legal_hand_is_shown_trick_by_trick_with_its_payment():
    shown = words(verify(LEGAL).stdout)
    for part in (
        "Cy J♦ K♣ 7♠ A♥ K♥ 9♥ dealer, partner",
        "Di picks showing Q♣ and Q♠.",
        "Cy declines (by the clock).",
        "4 8♦* >10♣ 9♣ 7♣ K♣ 14 Di",
        "The picker blitzed with Q♣ Q♠: ×2.",
        "Di 44 +4",
        "Shuffle Holds.",
        "the entropy of Ann. Whoever added entropy last could have chosen the deal",
        "Stated result Holds. Legal.",
    ):
        assert part in shown


@pytest.mark.parametrize(
    ("old", "new", "part"),
    [
        ("Bob -2, Cy +2", "Bob +2, Cy -2", "Stated result Fails. Fault: wrong_result"),
        ("Bob -2, Cy +2", "Bob +2, Cy -2", "The first difference is for Bob (seat 1)."),
        ("Seed: e7", "Seed: 00", "Stated result Not checked. Fault: bad_proof The seed is not"),
        ("Di picks", "Ed passes, Di picks", "step 0: not_your_turn Ed (seat 4) may not pass."),
        ("buries AS TS", "buries AS", "step 1: bad_bury Di (seat 3) may not bury A♠."),
    ],
)
def test_a_fault_is_shown_with_its_seat_and_its_rule(old, new, part):
    lines = sample("exported.txt").replace(old, new).splitlines()
    text = "\n".join(line for line in lines if not line.startswith("Times:"))
    assert part in words(verify("-", stdin=text).stdout)


@pytest.mark.parametrize("players", range(3, 8))
def test_a_hand_can_be_shown_wherever_it_stops(players):
    record = replace(played_record(make_rules(players=players), 2), names=None, result=None)
    for length in (0, 2, 12):
        result = verify("-", stdin=replace(record, actions=record.actions[:length]))
        assert "Legal so far. The record stops with Seat" in result.stdout


def test_long_names_hide_no_card():
    record = read_record(sample("exported.json"))
    names = tuple(letter * 40 for letter in "VWXYZ")
    shown = words(verify("-", stdin=replace(record, names=names)).stdout)
    assert "4 8♦* >10♣ 9♣ 7♣ K♣ 14" in shown
    assert "Q♦ A♦ K♦ 9♦ 10♣ 10♥" in shown


@pytest.mark.parametrize("flags", [[], ["--json"], ["--to", "text"], ["--to", "json"]])
def test_names_and_titles_stay_text(flags):
    record = replace(read_record(sample("exported.json")), names=HOSTILE, title="".join(HOSTILE))
    shown = verify("-", *flags, stdin=record).stdout
    assert shown.replace("\n", "").isprintable()
    assert "a\nLegal." not in shown
    assert ("[bold]B[/] :dog:" in shown) == (flags != ["--json"])


def test_a_file_name_stays_text():
    assert verify("\x1b[2J[bold]").stderr.startswith("\\x1b[2J[bold]: The file cannot be read")


@pytest.mark.parametrize("name", ["exported.json", "kitchen-table.txt", "renege.txt"])
@pytest.mark.parametrize("form", ["text", "json"])
def test_a_record_converts_to_either_form(name, form):
    converted = verify(str(SAMPLES / name), "--to", form).stdout_bytes
    assert converted.startswith(b"{") == (form == "json")
    assert read_record(converted) == read_record(sample(name))


def test_only_one_file_is_converted_at_a_time():
    assert "--to converts one file" in verify(LEGAL, LEGAL, "--to", "text").stderr


def test_files_that_cannot_be_records_do_not_stop_the_rest(tmp_path):
    with (tmp_path / "huge").open("wb") as huge:
        huge.truncate(2**33)
    result = verify(str(tmp_path / "missing"), str(tmp_path), huge.name, LEGAL)
    missing, folder, large = result.stderr.splitlines()
    assert "No such file" in missing
    assert "This is a folder" in folder
    assert "at most 131,072 bytes" in large
    assert "4 files: 1 legal, 3 not a record." in result.stdout


@pytest.mark.parametrize(("encoding", "name"), [("ascii", "Zo\\xeb \\u674e"), ("cp1252", "Zoë")])
def test_a_terminal_without_suit_symbols_gets_letters(encoding, name):
    record = replace(read_record(sample("exported.json")), names=HOSTILE)
    shown = subprocess.run(
        [sys.executable, "-m", "sheepshead_cli", "verify", "-"],
        input=msgspec.json.encode(record),
        env=os.environ | {"PYTHONIOENCODING": encoding},
        capture_output=True,
        check=True,
    ).stdout.decode(encoding)
    assert name in shown
    assert "10D" in shown
