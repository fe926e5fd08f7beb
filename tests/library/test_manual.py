"""The library's page, followed to the letter."""

import re
import runpy
import subprocess
import sys
from random import Random

import pytest

import sheepshead
from sheepshead import act, make_rules, new_hand, random_deal, seat_view
from tests.support.manual import ROOT, run_shell_blocks

pytestmark = pytest.mark.slow

PAGE = (ROOT / "docs/library.md").read_text()
ARENA = (ROOT / "docs/arena.md").read_text()
PLAYING, SEARCHING, LEARNING, READING = re.findall(r"```python\n(.*?)```", PAGE, re.S)


def printed(folder, *words):
    done = subprocess.run([sys.executable, *words], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_table_has_every_public_name_and_no_other():
    table = PAGE.split("| Name | Gives |")[1].split("\n\n")[0]
    names = re.findall(r"`(\w+)", "".join(re.findall(r"(?m)^\| ([^|]*)", table)))
    assert sorted(names) == sheepshead.__all__


def test_the_first_example_prints_a_finished_hand(tmp_path):
    verdict = sheepshead.referee(sheepshead.read_record(printed(tmp_path, "-c", PLAYING)))
    assert (verdict.legal, verdict.finished) == (True, True)


def test_the_pages_bots_play_unchanged_in_the_arena_and_with_the_library(tmp_path):
    (tmp_path / "search.py").write_text(SEARCHING)
    (tmp_path / "timid.py").write_text(re.search(r"```python\n(.*?)```", ARENA, re.S)[1])
    match = "arena search.py:choose timid.py:choose --deals 2 --jobs 1 --save hands.jsonl"
    printed(tmp_path, "-m", "sheepshead_cli", *match.split(), "--rule", "no_pick=forced_pick")
    assert len((tmp_path / "hands.jsonl").read_text().splitlines()) == 10

    rules = make_rules("called_ace", no_pick="forced_pick", crack="window")
    hand = new_hand(rules, random_deal(rules, 0, Random(0)))
    bots = [runpy.run_path(tmp_path / name)["choose"] for name in ("search.py", "timid.py")]
    while hand.turn is not None:
        hand = act(hand, hand.turn, bots[hand.turn % 2](seat_view(hand, hand.turn)))
    assert len(hand.tricks) == 6


def test_the_environments_example_pays_every_seat(tmp_path):
    rewards = re.findall(r"seat_\d gets (-?\d+)", printed(tmp_path, "-c", LEARNING))
    assert (len(rewards), sum(map(int, rewards))) == (5, 0)


def test_the_hands_that_the_arena_saves_are_read_in_bulk(tmp_path):
    run_shell_blocks("docs/arena.md", "", tmp_path, after="## Saving the hands")
    decisions = (tmp_path / "hands.jsonl").read_text().count('{"seat":')
    assert printed(tmp_path, "-c", READING) == f"{decisions} decisions\n"
    assert decisions > 3000
