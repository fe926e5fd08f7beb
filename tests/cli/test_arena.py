"""`sheepshead arena`, with real worker processes and real bots' processes."""

import gzip
import json
import os
import re
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import msgspec
import pytest
from click.testing import CliRunner

from sheepshead import read_record, referee
from sheepshead.actions import PICK
from sheepshead.hand.view import seat_view
from sheepshead_cli.arena import arena
from sheepshead_cli.contest.entrants import entrant
from sheepshead_cli.contest.program import BotFault
from tests.support.deals import BLITZES
from tests.support.game import action, dealt

pytestmark = pytest.mark.slow

PAGE = (Path(__file__).parents[2] / "docs" / "arena.md").read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(line):
    return CliRunner().invoke(arena, shlex.split(line), catch_exceptions=False)


def result_of(line):
    done = run(f"{line} --json")
    assert done.exit_code == 0, done.output
    return json.loads(done.stdout)


def function(body):
    Path("bot.py").write_text(f"import os, random, sys, time\ndef choose(view):\n    {body}\n")
    return "bot.py:choose"


def program(script):
    return f"run:sh -c {shlex.quote(script)}"


def ask(name, game=None, seat=0, timeout=20):
    with entrant(name, timeout) as bot:
        return bot(seat_view((game or dealt(*BLITZES)).hand, seat), Random(0))


def is_running(pid):
    stat = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return bool(stat.strip()) and not stat.strip().startswith("Z")


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_the_match_on_the_page_prints_what_the_page_says():
    line, printed = re.search(r"\$ sheepshead arena (.*?)\n(.*?)```", PAGE, re.DOTALL).groups()
    assert run(line).stdout == printed


def test_the_function_on_the_page_plays_a_match_with_the_window_and_rule_overrides():
    Path("timid.py").write_text(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1])
    rules = "--preset called_ace --rule crack=window --rule blitz=off --rule stakes=1,2,4"
    result = result_of(f"timid:choose club --deals 6 --jobs 1 {rules} --rule players=6")
    assert (result["deals"], result["hands"], result["picks"]) == (6, 30, 0)
    changed = [result["rules"][name] for name in ("partner", "crack", "blitz", "stakes", "players")]
    assert changed == ["called_ace", "window", False, [1, 2, 4], 6]


def test_a_seed_gives_the_same_result_for_any_number_of_jobs():
    line = f"{function('''return random.choice(view['legal_actions'])''')} noisy --deals 7"
    assert result_of(f"{line} --jobs 1") == result_of(f"{line} --jobs 3")


def test_another_seed_gives_other_deals():
    gains = {result_of(f"club random --deals 7 --jobs 1 --seed {seed}")["gain"] for seed in (1, 2)}
    assert len(gains) == 2


def test_a_function_is_given_the_view_as_plain_json_and_may_print():
    name = function("print('hm'); open('seen', 'w').write(repr(view)); return {'type': 'pick'}")
    assert ask(name) == PICK
    view = msgspec.json.decode(msgspec.json.encode(seat_view(dealt(*BLITZES).hand, 0)))
    assert Path("seen").read_text() == repr(view | {"seed": Random(0).getrandbits(31)})


def test_a_function_beside_a_clone_of_the_project_gets_the_real_library():
    Path("sheepshead").mkdir()
    Path("sheepshead/pyproject.toml").touch()
    name = function("import sheepshead; return sheepshead.house_bot('club')(view)")
    assert ask(name) == ask("club")


def test_an_answer_may_have_its_cards_in_any_order_blank_lines_and_windows_line_ends():
    Path("answer").write_bytes(b'\xef\xbb\xbf{"blitz": ["QS", "QC"], "type": "pick"}\r\n')
    assert ask(program("read view; cat answer")) == action("pick QC QS")
    assert ask(program("""read view; echo; echo '{"type": "pick"}'""")) == PICK


def test_null_keeps_quiet_only_out_of_turn():
    game = dealt(*BLITZES, crack="window", partner="none").do("pick, bury 7S 7H")
    assert ask(program("echo null"), game, seat=1) is None
    with pytest.raises(BotFault, match="not one of its legal_actions"):
        ask(program("echo null"), game, seat=0)


@pytest.mark.parametrize(
    ("body", "says"),
    [
        ("return view['cars']", "failed: KeyError: 'cars', at line 3 of bot.py"),
        ("return (", r"failed: SyntaxError: .*\(bot.py, line 3\)"),
        ("sys.exit(3)", "failed: SystemExit: 3"),
        ("input()", "failed: EOFError"),
        ("os._exit(3)", "exited with status 3 without answering"),
        ("os.kill(os.getpid(), 9)", "was ended by signal 9"),
        ("return {'type': 'play', 'card': 'QC'}", r'holding QC QS .* legal_actions: \[{"type"'),
        ("return object()", 'answered "<object'),
    ],
)
def test_a_function_that_fails_is_told_how(body, says):
    with pytest.raises(BotFault, match=says):
        ask(function(body))


@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("no_such_bot:choose", "No module named 'no_such_bot'"),
        ("json:choose", "no function choose"),
    ],
)
def test_a_function_that_cannot_be_found_is_named(name, says):
    with pytest.raises(BotFault, match=says):
        ask(name)


@pytest.mark.parametrize(
    ("script", "says"),
    [
        ("echo Loading", "wrote Loading, which is not JSON"),
        (r"printf '\033[2J\377\n'", r"wrote \?\[2J�, which is not JSON"),
        ("""echo '{"type": "pick", "why": 1}'""", "not one of its legal_actions"),
        ("echo '[[]]'", "not one of its legal_actions"),
        ("""echo '{"error": "no model"}'""", "failed: no model"),
        ("head -c 200000 /dev/zero", "more than 65,536 bytes"),
        ("true", "exited with status 0 without answering"),
    ],
)
def test_a_program_that_fails_is_told_how(script, says):
    with pytest.raises(BotFault, match=says):
        ask(program(script))


@pytest.mark.parametrize("script", ["printf null; sleep 600", "yes ''"])
def test_a_bot_that_never_finishes_its_answer_is_timed_out(script):
    with pytest.raises(BotFault, match=r"gave no answer in 0\.1 s.*flush it"):
        ask(program(script), timeout=0.1)


def test_a_failing_bot_ends_the_match_with_one_line():
    done = run(f"club {function('return 1 / 0')} --jobs 2")
    assert (done.exit_code, done.stdout) == (1, "")
    assert re.fullmatch(r"Error: In deal \d, bot.py:choose failed: ZeroDivision.*\n", done.stderr)


def test_ctrl_c_stops_a_stuck_bot_and_whatever_it_started():
    stuck = program("sleep 600 & echo $$ $! > started; mv started pids; wait")
    command = [sys.executable, "-m", "sheepshead_cli", "arena", stuck, "club", "--jobs", "1"]
    Path("hands.jsonl").write_text("earlier")
    with subprocess.Popen(
        [*command, "--save", "hands.jsonl"],
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as match:
        wait_until(Path("pids").exists)
        os.killpg(match.pid, signal.SIGINT)
        assert match.communicate(timeout=30)[1].strip() == "Aborted!"
    wait_until(lambda: not any(map(is_running, Path("pids").read_text().split())))
    assert (sorted(os.listdir()), Path("hands.jsonl").read_text()) == (
        ["hands.jsonl", "pids"],
        "earlier",
    )


def test_a_function_may_answer_with_the_librarys_bots_and_actions():
    assert ask(function("import sheepshead; return sheepshead.Action('pick')")) == PICK
    assert ask(function("import sheepshead; return sheepshead.advise(view).options[-1].action"))
    Path("mine.py").write_text("import sheepshead\nchoose = sheepshead.house_bot('club')")
    assert result_of("mine.py:choose club --deals 3 --jobs 1 --rule crack=window")["interval"] == 0


def test_saved_hands_are_legal_records_that_add_up_to_the_result_for_any_number_of_jobs():
    line = "random club --deals 7 --preset called_ace --rule crack=window --rule no_pick=doubler"
    result = result_of(f"{line} --jobs 1 --save one.jsonl")
    assert result == result_of(f"{line} --jobs 3 --save three.jsonl.gz")
    saved = Path("one.jsonl").read_bytes()
    assert saved == gzip.decompress(Path("three.jsonl.gz").read_bytes())
    records = [read_record(each) for each in saved.splitlines()]
    assert all(verdict.legal and verdict.finished for verdict in map(referee, records))
    played = [record.number for record in records if record.result.kind != "doubler"]
    assert played == sorted([*range(1, 8)] * 5)
    assert len(records) > len(played)
    units = sum(record.result.payments[record.names.index("bot")] for record in records)
    assert units / result["hands"] == pytest.approx(result["gain"])


def test_a_match_that_fails_leaves_the_file_as_it_was():
    Path("hands.jsonl").write_text("earlier")
    late = function("return view['legal_actions'][9999 * (view['hand']['dealer'] == 3)]")
    done = run(f"{late} club --jobs 2 --save hands.jsonl")
    assert (done.exit_code, done.stderr[:17]) == (1, "Error: In deal 3,")
    assert Path("hands.jsonl").read_text() == "earlier"
    assert not list(Path().glob(".*"))


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")
def test_a_full_disk_ends_the_match_with_one_line():
    done = run("club club --jobs 1 --save /dev/full")
    assert done.exit_code == 1
    assert done.stderr == "Error: Cannot write /dev/full: No space left on device.\n"


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("clbu random", "Did you mean 'club'?"),
        ("club bot.py", "bot.py:choose"),
        ("club my_bot", "file.py:function"),
        ("missing.py:choose club", "There is no file 'missing.py'"),
        ("run: club", "Put a command after run:"),
        ("run:./missing club", "not on the PATH"),
        ('"run:sh \'" club', "No closing quotation"),
        ("run:false club --save missing/hands.jsonl", "Cannot write missing/hands.jsonl: No such"),
        ("run:false club --save .", "is a directory"),
        ("run:false club --save -", "Name a file"),
        ("club club --deals 1", "2<=x"),
        ("club club --timeout nan", "more than 0 seconds"),
        ("club club --rule crack", "Write NAME=VALUE"),
        ("club club --rule crak=off", "Did you mean 'crack'?"),
        ("club club --rule blitz=maybe", "true or false"),
        ("club club --rule stakes=3,2,1", "below the one before"),
        ("club club --rule players=many", "from 3 to 7"),
        ("club club --preset called_ace --rule players=3", "cannot go with players 3"),
    ],
)
def test_a_bad_command_line_is_refused_with_the_reason(line, says):
    done = run(line)
    assert done.exit_code == 2
    assert says in done.stderr
