"""The operator's commands, on a running server and on one that is stopped."""

import json
from functools import partial

import pytest

from sheepshead.records.reading import read_record
from sheepshead.records.referee import referee
from tests.support import tournaments
from tests.support.apps import App
from tests.support.evidence import KEYS, key_file
from tests.support.players import Player, ok, path, refused
from tests.support.servers import Serve
from tests.support.stored import command

pytestmark = pytest.mark.slow


@pytest.fixture
def run(stack, tmp_path):
    def run(*words, code=0):
        done = command(*words, redis_url=stack.redis.url, signing_key_file=key_file(tmp_path))
        assert done.returncode == code, done.stderr
        return done.complaint if code else done.stdout.decode().strip()

    return run


def test_it_ends_a_stalled_table_at_once_and_the_void_hand_is_signed(run, ann):
    table = ann.open(fill_with="club")
    ann.turn(table)
    assert run("end-table", table["id"]) == "It has ended, after 0 hands."
    assert ann.events(table)[-1]["reason"] == "operator_ended"
    verdict = referee(read_record(ann.get(path(table, "hands", 1)).content), KEYS)
    assert (verdict.result, verdict.signature.status) == (None, "valid")
    assert run("end-table", table["id"], code=2) == "Error: This table has finished."


def test_with_no_key_it_leaves_a_hand_unsigned_only_if_told_to(stack, ann):
    table = ann.open(fill_with="club")
    end = partial(command, "end-table", table["id"], redis_url=stack.redis.url)
    done = end()
    assert (done.returncode, ann.view(table)["status"]) == (2, "playing")
    assert "SHEEPSHEAD_SIGNING_KEY_FILE" in done.complaint
    assert (end("--allow-unsigned").returncode, ann.view(table)["status"]) == (0, "finished")


def test_it_can_let_the_hand_be_played_out(run, ann):
    table = ann.open(fill_with="club")
    assert run("end-table", table["id"], "--after-hand") == "It will end after this hand."
    assert ann.play_out(table)["hands_played"] == 1


def test_a_tournament_goes_on_without_a_table_that_it_ends(run, ann):
    tournament = tournaments.make(ann, bots=4, hand_count=5)
    tournaments.enter(ann, tournament)
    [table] = tournaments.tables_of(tournaments.start(ann, tournament))
    run("end-table", table["id"])
    assert tournaments.over(ann, tournament)["status"] == "finished"


def test_an_app_cannot_lift_the_operators_suspension(run, url):
    app = App(url)
    ann = app.sign_up("[bold]Ann")
    assert run("suspend", ann.id) == "[bold]Ann is suspended by the operator."
    assert ok(app.http.delete(f"/v1/players/{ann.id}/suspension"))["suspended_by"] == ["operator"]
    refused(ann.get("/v1/me"), 403, "suspended")
    assert run("suspend", ann.id, "--lift") == "[bold]Ann is not suspended."
    ok(ann.get("/v1/me"))


@pytest.mark.parametrize(
    ("verb", "thing"), [("end-table", "table"), ("suspend", "player"), ("erase", "player")]
)
def test_an_unknown_id_is_refused(run, verb, thing):
    assert run(verb, "a" * 24, code=2) == f"Error: There is no {thing} with this id."


def test_it_erases_a_player_with_no_server_running(tmp_path):
    with Serve(tmp_path, processes=1) as server:
        zeb = Player(server.url, "Zebulon")
        zeb.play_out(zeb.open(fill_with="club", hand_count=1))
    where = "--data-dir", tmp_path / "data"
    assert command("erase", zeb.id, *where).stdout == b"The player is erased.\n"
    lines = command("export", "-", *where).stdout
    assert b"Zebulon" not in lines
    assert [json.loads(line)["type"] for line in lines.splitlines()].count("log") == 1
