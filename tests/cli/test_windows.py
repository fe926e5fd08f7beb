"""What can be checked of Windows without it: the commands, with all that it lacks taken away."""

import subprocess
import sys
from pathlib import Path

import pytest

from sheepshead_cli.contest import entrants
from tests.support.manual import ROOT
from tests.support.servers import SHEEPSHEAD, environment

RECORDS = ROOT / "examples/records"
PORTABLE = ["verify", "review", "arena", "bot"]


@pytest.fixture
def run(tmp_path):
    def run(*words, start=SHEEPSHEAD, encoding="cp1252", columns=80):
        env = environment() | {"PYTHONIOENCODING": encoding, "COLUMNS": str(columns)}
        env["PYTHONPATH"] = str(Path(__file__).parent / "without_posix")
        done = subprocess.run(
            [*start, *words], env=env, cwd=tmp_path, capture_output=True, encoding=encoding
        )
        assert "Traceback" not in done.stderr, done.stderr
        assert "sitecustomize" not in done.stderr
        return done

    return run


def test_help_lists_every_command_and_marks_those_that_cannot_run(run):
    listed = run("--help").stdout.split("Commands:\n")[1].splitlines()
    assert len(listed) == 15
    assert [line.split()[0] for line in listed if "Needs Linux or macOS" not in line] == PORTABLE


@pytest.mark.parametrize("line", ["serve --port 1", "api", "worker", "import club.jsonl"])
def test_a_server_command_says_what_it_needs(run, line):
    done = run(*line.split())
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "needs Linux or macOS. On Windows, run it in WSL" in done.stderr


def test_the_librarys_example_runs(run):
    example = "import doctest, sheepshead; print(*doctest.testmod(sheepshead))"
    assert run("-c", example, start=[sys.executable]).stdout == "0 5\n"


@pytest.mark.slow
@pytest.mark.parametrize("columns", [20, 80])
@pytest.mark.parametrize(("command", "says"), [("verify", "Legal."), ("review", "In short")])
def test_a_record_is_drawn_in_a_legacy_encoding(run, tmp_path, command, says, columns):
    text = (RECORDS / "kitchen-table.txt").read_text("utf-8").replace("Ann", "Zoë羊")
    (tmp_path / "hand.txt").write_text(text, "utf-16", newline="\r\n")
    done = run(command, "hand.txt", encoding="cp437", columns=columns)
    assert done.returncode == 0
    assert says in done.stdout


def test_the_arena_plays_a_function_against_a_program_in_a_legacy_encoding(run, tmp_path):
    (tmp_path / "羊.py").write_text("def choose(view): return view['legal_actions'][0]")
    (tmp_path / "bot.py").write_text(
        "import json, sys\n"
        "for line in sys.stdin: print(json.dumps(json.loads(line)['legal_actions'][0]), flush=True)"
    )
    bots = "羊.py:choose", f"run:'{sys.executable}' bot.py"
    done = run("arena", *bots, "--deals", "2", "--jobs", "2", encoding="cp866")
    assert "+0.000 +/- 0.000 units a hand" in done.stdout


def test_the_arena_ends_a_bot_that_hangs(run, tmp_path):
    (tmp_path / "bot.py").write_text("import time\ndef choose(view): time.sleep(600)")
    done = run("arena", "bot.py:choose", "club", "--jobs", "1", "--timeout", "0.1")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "gave no answer in 0.1 s" in done.stderr


def test_a_backslash_in_a_command_is_part_of_a_path(monkeypatch):
    monkeypatch.setattr(entrants.os, "sep", "\\")
    words = entrants._command(r'run:sh bots\new.js "C:\My Bots\" #1')
    monkeypatch.undo()
    assert words[1:] == ["bots\\new.js", "C:\\My Bots\\", "#1"]
