"""`sheepshead bot`, against a real server."""

import json
import signal
import stat
import subprocess
from contextlib import ExitStack
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
from msgspec import to_builtins

from sheepshead import make_rules, random_deal
from sheepshead_cli.contest.entrants import short_name
from sheepshead_service import keys
from tests.support.ladder import RESULT, Author, gated
from tests.support.players import Player, ok, path, wait_for
from tests.support.servers import (
    SHEEPSHEAD,
    Api,
    RedisServer,
    Workers,
    environment,
    eventually,
    free_port,
)

pytestmark = pytest.mark.slow

QUICK = 'for_programs = true\nclock_seconds = 3600\nfill_after_seconds = 0\nfill_with = ["club"]'
POOLS = f"""
[bots]
{QUICK}
hand_count = 1
[hasty]
for_programs = true
hand_count = 1
clock_seconds = 1
fill_with = ["club"]
[empty]
for_programs = true
fill_with = []
[people]
"""


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    (folder / "pools.toml").write_text(POOLS)
    settings = {"pools_file": folder / "pools.toml"}
    with (
        RedisServer(folder) as redis,
        Workers(folder, redis.url, **settings),
        Api(folder, redis.url, **settings) as api,
    ):
        yield SimpleNamespace(
            url=api.url,
            redis=redis,
            other_api=lambda **more: Api(folder, redis.url, **settings, **more),
        )


@pytest.fixture
def author(club, tmp_path):
    return Author(tmp_path, club.url)


@pytest.fixture
def host(club):
    return Player(club.url, "Host")


def invite(host, bot, **settings):
    seats = [{"kind": "open", "player_id": bot.id}]
    return host.open(**{"seats": seats, "fill_with": "club", "hand_count": 1, **settings})


def test_it_plays_so_many_tables_as_one_player_and_reports_each(author, host):
    first, second = author.run("club", "--tables", 3), author.run("club", "--tables", 1)
    assert (first.returncode, first.stderr, second.returncode) == (0, "", 0)
    me, results = author.me(), RESULT.findall(first.stdout + second.stdout)
    assert (me["name"], me["tables"], me["seeks"]) == ("my club", [], [])
    played = ok(author.request("GET", "/v1/me/tables?status=finished"))["tables"]
    assert len(results) == 4
    assert {id: int(score) for score, _, id in results} == {
        t["id"]: t["your_score"] for t in played
    }

    profile = ok(host.get(f"/v1/players/{me['id']}"))
    [now] = profile["ratings"]
    assert (profile["bot"], now["tables"]) == (True, 4)
    said = (
        f"Rating {now['rating']:+.2f} ± {now['interval']:.2f}, number {now['rank']} on the ladder."
    )
    assert results[-1][1] == said
    assert f"{author.url}/pools/bots\n" in first.stdout

    [file] = author.token_files
    assert (str(file) in first.stdout, "Signed up" in second.stdout) == (True, False)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert file.read_text().strip() not in first.stdout + second.stdout


def test_a_bot_gets_the_view_that_the_arena_gives(author):
    bot = author.write(
        "import json\n"
        "def choose(view):\n"
        "    print(json.dumps([list(view), list(view['hand']), list(view['rules'])]))\n"
        "    return view['legal_actions'][0]"
    )
    arena = [*SHEEPSHEAD, "arena", bot, "club", "--deals", "2", "--jobs", "1"]
    [shape] = set(subprocess.run(arena, capture_output=True, text=True).stderr.splitlines())
    assert json.loads(shape)[0] == ["rules", "you", "hand", "legal_actions", "seed"]
    assert set(author.run(bot, "--tables", 1).stderr.splitlines()) == {shape}


def test_it_holds_tables_at_once_and_picks_them_up_after_a_stop(author):
    bot = author.write(gated(author.folder))
    with author.start(bot, "--at-once", 3, "--timeout", 600) as first:
        eventually(lambda: len(author.me()["tables"]) >= 3)
        first.stop()
    assert first.popen.returncode == 128 + signal.SIGTERM
    assert "Stopped. Tables still in play: 3. The clock plays them" in first.output
    me = author.me()
    assert me["seeks"] == []

    (author.folder / "open").touch()
    with author.start(bot, "--tables", 2) as second:
        assert {id for *_, id in second.results()} == {table["id"] for table in me["tables"]}
    assert author.me()["tables"] == []


def test_a_seek_that_goes_is_made_again_and_ctrl_c_withdraws_it(author):
    with author.start("club", "--pool", "empty") as bot:
        eventually(lambda: author.me()["seeks"])
        assert author.request("DELETE", "/v1/pools/empty/seeks").status_code == 204
        eventually(lambda: author.me()["seeks"])
        bot.stop(signal.SIGINT)
    assert (bot.popen.returncode, bot.output.splitlines()[-1]) == (130, "Stopped.")
    assert author.me()["seeks"] == []


def test_an_invitation_takes_the_place_of_the_last_seek_though_the_feed_is_lost(club, author, host):
    with author.start("club", "--pool", "empty", "--tables", 2) as bot:
        first = invite(host, bot)
        bot.says(first["id"])
        eventually(lambda: author.me()["seeks"])
        assert club.redis.client().delete(keys.of_player(bot.id, "feed"))
        second = invite(host, bot, rules={"preset": "three_handed"})
        results = [result[1:] for result in bot.results()]
    assert results == [("Not rated.", first["id"]), ("Not rated.", second["id"])]
    assert author.me()["seeks"] == []


def test_a_table_that_the_clock_played_while_it_was_cut_off_counts(author):
    def played():
        return ok(author.request("GET", "/v1/me/tables?status=finished"))["tables"]

    with author.start("club", "--pool", "hasty", "--tables", 1) as bot:
        eventually(lambda: author.me()["seeks"] or author.me()["tables"] or played())
        bot.popen.send_signal(signal.SIGSTOP)
        eventually(lambda: author.me() and played(), 120)
        bot.popen.send_signal(signal.SIGCONT)
        assert [id for *_, id in bot.results()] == [table["id"] for table in played()]
    assert len(played()) == 1


def test_it_takes_over_a_seat_at_the_next_deal(author, host):
    table = host.open(fill_with="club", hand_count=2, rules={"no_pick": "forced_pick"})
    with author.start("club", "--no-seek", "--tables", 1) as bot:
        ok(host.post(path(table, "seats"), {"player_id": bot.id, "seat": 2}), 201)
        wait_for(host, table, lambda view: view["seats"][2]["claimed_by"])
        assert host.play_out(table)["seats"][2]["player_id"] == bot.id
        assert [id for *_, id in bot.results()] == [table["id"]]


def test_a_table_that_never_starts_does_not_keep_it_from_the_ladder(author, host):
    with author.start("club", "--no-seek") as bot:
        table = host.open(seats=[{"kind": "me"}, {"kind": "open", "player_id": bot.id}])
        bot.says(f"{table['id']}, which has not started")
    assert bot.output.splitlines()[-1] == "Stopped."
    done = author.run("club", "--no-invitations", "--tables", 1)
    [(_, rating, _)] = RESULT.findall(done.stdout)
    assert (rating[:6], host.view(table)["seats"][1]["kind"]) == ("Rating", "open")


def test_it_can_leave_invitations_alone(author, host):
    with author.start("club", "--no-seek", "--no-invitations") as bot:
        table = invite(host, bot)
    assert author.run("club", "--no-invitations", "--tables", 1).returncode == 0
    assert [each["table_id"] for each in author.me()["invitations"]] == [table["id"]]


def test_it_resumes_a_table_that_paused_while_it_was_slow(author, host):
    with author.start(author.write(gated(author.folder)), "--no-seek", "--timeout", 600) as bot:
        table = invite(host, bot, clock_seconds=1, hand_count=2)
        wait_for(host, table, lambda view: view["status"] == "paused")
        (author.folder / "open").touch()
        eventually(lambda: host.view(table)["status"] == "finished", 120)
    assert bot.output.count("A move came too late") == 1


@pytest.mark.parametrize("answer", ["actions[0]", "None", "wait_for_the_lead() or actions[0]"])
def test_in_the_window_it_cracks_or_keeps_quiet_or_is_beaten_by_the_lead(author, host, answer):
    source = f"""
import os, time
def wait_for_the_lead():
    while not os.path.exists({str(author.folder / "led")!r}):
        time.sleep(0.02)
def choose(view):
    actions = view["legal_actions"]
    if view["hand"]["turn"] == view["you"] or view["rules"]["crack"] != "window":
        return actions[0]
    print("Asked to", actions[0]["type"])
    return {answer}
"""
    rules = {"preset": "called_ace", "crack": "window"}
    deal = to_builtins(random_deal(make_rules(), 4, Random(3)))
    with author.start(author.write(source), "--no-seek", "--tables", 1, "--timeout", 600) as bot:
        others = [Player(author.url) for _ in range(3)]
        seats = [{"kind": "me"}, {"kind": "open", "player_id": bot.id}]
        table = host.open(seats=seats, rules=rules, deals=[deal], hand_count=1)
        for other in others:
            ok(other.sit(table), 201)
        host.turn(table)
        view = ok(host.act(table, {"type": "pick"}))
        while not view["hand"]["window"]:
            action = next(a for a in view["legal_actions"] if a.get("card") not in deal["hands"][1])
            view = ok(host.act(table, action))
        bot.says("Asked to crack")
        if answer == "actions[0]":
            wait_for(host, table, lambda view: view["hand"]["cracker"] == 1)
        lead = next(a for a in host.view(table)["legal_actions"] if a["type"] == "play")
        ok(host.act(table, lead))
        (author.folder / "led").touch()
        view = wait_for(host, table, lambda view: len(view["hand"]["trick"]) == 2)
    assert view["hand"]["cracker"] == (1 if answer == "actions[0]" else None)
    assert (bot.output.count("Asked to"), bot.output.count("too late")) == (1, 0)


@pytest.mark.parametrize(
    ("body", "says"),
    [
        ("return view['cars']", "failed: KeyError: 'cars', at line 2 of mine.py."),
        ("return {'type': 'pick'}", "is not one of its legal_actions"),
    ],
)
def test_a_broken_bot_never_signs_up(author, body, says):
    assert says in author.fails(author.write(f"def choose(view):\n    {body}"))
    assert author.token_files == []


def test_a_slow_bot_gets_one_line(author):
    bot = author.write("import time\ndef choose(view): time.sleep(600)")
    assert "gave no answer in 0.1 s. Speed it up" in author.fails(bot, "--timeout", 0.1)


def test_a_bot_that_fails_at_a_table_gets_one_line_and_leaves_no_seek(author):
    bot = "def choose(view):\n    assert not view['hand']['deadline'], 'Oh\\x1b[2J'\n"
    line = author.fails(author.write(bot + "    return view['legal_actions'][0]"))
    assert "AssertionError: Oh?[2J, at line 2 of mine.py. Tables still in play" in line
    assert author.me()["seeks"] == []


def test_a_wrong_url_or_pool_gets_one_line(author):
    assert "Cannot reach" in author.fails("club", "--url", f"http://127.0.0.1:{free_port()}")
    assert "has no /v1/pools. Check --url" in author.fails("club", "--url", f"{author.url}/v1")
    assert "'people' is not a pool for programs" in author.fails("club", "--pool", "people")
    assert "Write it as http://" in author.run("club", "--url", "127.0.0.1").stderr
    assert author.token_files == []


def test_an_unusable_environment_gets_one_line(author):
    assert "Cannot use the proxy or" in author.fails("club", SSL_CERT_FILE="no-such-file")
    (author.folder / "home").touch()
    assert "Cannot keep a token in" in author.fails("club")


def test_a_closed_output_ends_it_and_leaves_no_seek(author):
    command = [*SHEEPSHEAD, "bot", "club", "--url", author.url]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=author.env, **pipes) as bot:
        assert any(line.startswith("Score") for line in bot.stdout)
        bot.stdout.close()
        [line] = bot.stderr
    assert line.startswith("Error: The output can no longer be written.")
    assert (bot.returncode, author.me()["seeks"]) == (1, [])


def test_of_two_copies_started_at_once_one_plays(author):
    with ExitStack() as stack:
        copies = [author.start("club", "--no-seek") for _ in range(2)]
        for copy in copies:
            copy._up = lambda: True  # so that the second does not wait for the first
            stack.enter_context(copy)
        [loser] = eventually(lambda: [copy for copy in copies if copy.popen.poll() is not None])
        assert "Another `sheepshead bot` is playing as my club" in loser.output
        eventually(next(copy for copy in copies if copy is not loser).ready)
        [file] = author.token_files
        line = author.fails("random", SHEEPSHEAD_BOT_TOKEN=file.read_text())
        assert "Another `sheepshead bot` is playing as my club" in line


@pytest.mark.parametrize(
    ("kept", "says"), [("forgotten", "does not know the token in"), ("", "is not a token")]
)
def test_a_kept_token_that_does_not_work_is_reported_and_kept(author, kept, says):
    with author.start("club", "--no-seek"):
        [file] = author.token_files
    file.write_text(kept)
    line = author.fails("club")
    assert says in line
    assert str(file) in line
    assert (file.read_text(), author.token_files) == (kept, [file])


def test_a_suspension_ends_it_with_one_line(club, author):
    with author.start("club", "--no-seek") as bot:
        command = [*SHEEPSHEAD, "suspend", bot.id]
        subprocess.run(command, env=environment(redis_url=club.redis.url), check=True)
        assert bot.popen.wait(60) == 1
    assert bot.output.splitlines()[2:] == [
        "Error: The server refused: This player is suspended. Ask whoever runs the club."
    ]


def test_with_sign_up_closed_it_plays_by_a_given_token_and_waits_out_a_limit(club, author, host):
    token = ok(host.post("/v1/players", {"name": "Given", "bot": True}), 201)["token"]
    with club.other_api(open_sign_up="off", limit_new_tables="1/2") as api:
        author.url = api.url
        assert "Sign-up is closed" in author.fails("club")
        done = author.run("club", "--tables", 2, SHEEPSHEAD_BOT_TOKEN=token)
    assert (done.returncode, len(RESULT.findall(done.stdout))) == (0, 2)
    assert "Playing as Given" in done.stdout
    assert [each for each in author.folder.rglob("bots/*") if each.suffix != ".lock"] == []


def test_it_waits_out_the_503s_of_a_server_whose_redis_is_down(club, author):
    with author.start(author.write(gated(author.folder)), "--tables", 2, "--timeout", 600) as bot:
        eventually((author.folder / "asked").exists)
        club.redis.kill()
        try:
            (author.folder / "open").touch()
            bot.says("The server answered 503")
        finally:
            club.redis.start()
        assert len(bot.results()) == 2
    assert (author.me()["tables"], author.me()["seeks"]) == ([], [])


def test_it_runs_without_what_windows_lacks_and_without_the_servers_libraries(author):
    for library in ("flask", "redis"):
        (author.folder / f"{library}.py").write_text("raise ImportError")
    env = {"PYTHONPATH": f"{Path(__file__).parent / 'without_posix'}:{author.folder}"}
    bot = author.write("def choose(view): return view['legal_actions'][0]")
    done = author.run(bot, "--tables", 1, "--name", "羊", PYTHONIOENCODING="cp866", **env)
    assert done.returncode == 0, done.stderr
    assert "Playing as \\u7f8a" in done.stdout
    assert " +/- " in done.stdout


@pytest.mark.parametrize(
    ("bot", "name"),
    [
        ("expert", "my expert"),
        ("bots/timid.py:choose", "timid"),
        ("club.bots:bold", "club.bots.bold"),
        ("run:sh -e README.md --key secret", "README"),
        ("run:sh -c true", "sh"),
    ],
)
def test_a_bot_is_named_after_its_file(bot, name, monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[2])
    assert short_name(bot) == name
