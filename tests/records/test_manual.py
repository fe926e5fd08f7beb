"""The examples in docs/records.md are true."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from sheepshead.records import limits
from sheepshead.records.notation.format_words import HEADINGS
from sheepshead.records.reading import read_record
from sheepshead.records.record import Record
from sheepshead.records.referee import referee
from tests.support.records import ROOT, sample

PAGE = (ROOT / "docs" / "records.md").read_text(encoding="utf-8")


def blocks(label):
    return re.findall(rf"```{label}\n(.*?)```", PAGE, re.DOTALL)


def test_the_records_on_the_page_get_the_verdicts_that_it_implies():
    renege, club_night, typed, schwanzer = blocks("record")
    assert renege == sample("renege.txt")
    verdicts = [referee(read_record(text)) for text in (club_night, typed, schwanzer)]
    assert all(each.legal for each in verdicts)
    assert [each.finished for each in verdicts] == [False, True, True]


@pytest.mark.parametrize("session", blocks("console"), ids=lambda text: text[:40])
def test_the_commands_on_the_page_print_what_it_shows(session):
    command, _, shown = session.removeprefix("$ ").partition("\n")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = {"PATH": path, "PYTHONIOENCODING": "utf-8", "COLUMNS": "80"}
    ran = subprocess.run(command, shell=True, cwd=ROOT, env=env, capture_output=True)
    pattern = ".*".join(map(re.escape, shown.split("...")))
    assert re.fullmatch(pattern, (ran.stdout + ran.stderr).decode(), re.DOTALL)


def test_the_python_on_the_page_runs(monkeypatch):
    monkeypatch.chdir(ROOT)
    [program] = blocks("python")
    exec(program, {})


def test_every_action_in_the_table_of_actions_can_be_read():
    table = PAGE.partition("| Write | For |")[2].partition("\n\n")[0]
    cells = " ".join(row.split("|")[1] for row in table.strip().splitlines())
    deal = sample("exported.txt").partition("Di picks")[0] + "Format: 2\n"
    examples = re.findall("`(.*?)`", cells)
    assert len(examples) > 10
    for example in examples:
        assert read_record(deal + example).actions, example


def test_the_page_has_every_heading_field_and_limit():
    for heading in HEADINGS:
        assert f"`{heading.capitalize()}:`" in PAGE
    for field in Record.__struct_fields__:
        assert f"`{field}`" in PAGE
    table = PAGE.partition("| Limit |")[2]
    for name in set(vars(limits)) - {"MAX_NUMBER", "MAX_TITLE_LINES"}:
        assert not name.startswith("MAX_") or f" {getattr(limits, name):,} " in table
