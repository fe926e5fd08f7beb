"""Each example plays, or follows, real hands."""

import os
import re
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.support.needs import need
from tests.support.pages import try_signing_up
from tests.support.players import ok
from tests.support.servers import Api
from tests.support.spec import ROOT, operations

pytestmark = pytest.mark.slow

EXAMPLES = ROOT / "examples"


def run(*command, **env):
    done = subprocess.run(
        command, env=os.environ | env, capture_output=True, text=True, timeout=180
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def played(spectator, output):
    """The views of the tables that a bot printed."""
    return [ok(spectator.get(f"/v1{path}")) for path in re.findall(r"/tables/\w+", output)]


def test_the_python_bot_is_short_and_plays_three_hands(generated, url, spectator):
    bot = EXAMPLES / "python/bot.py"
    assert len(bot.read_text().splitlines()) < 50
    output = run(sys.executable, bot, url, PYTHONPATH=generated)
    [view] = played(spectator, output)
    assert (view["status"], view["hands_played"]) == ("finished", 3)
    assert f"{view['seats'][0]['score']:+4} Python bot" in output


@pytest.mark.parametrize("tables", [5, pytest.param(50, marks=pytest.mark.slow)])
def test_the_node_bot_plays_at_many_tables_by_its_feed(url, spectator, tables):
    need("node")
    views = played(spectator, run("node", EXAMPLES / "node/bot.mjs", url, str(tables), "2"))
    assert [(view["status"], view["hands_played"]) for view in views] == [("finished", 2)] * tables
    assert len({view["seats"][0]["player_id"] for view in views}) == 1


@pytest.fixture(scope="module")
def other_origin():
    files = partial(SimpleHTTPRequestHandler, directory=EXAMPLES / "browser")
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def follow(chromium, other_origin):
    page, thrown = chromium.new_page(), []
    page.on("pageerror", thrown.append)

    def follow(server, table, token="", on_request=lambda _: None):
        page.on("request", on_request)
        page.goto(f"{other_origin}/follow.html")
        for label, text in {"Server": server, "Table id": table["id"], "Token": token}.items():
            page.get_by_label(label).fill(text)
        with page.expect_request(re.compile("/v1/")):
            page.get_by_role("button").click()
        return page

    yield follow
    page.close()
    assert thrown == []


def test_the_page_follows_a_seat_from_another_origin_with_no_token_in_a_url(follow, url, ann):
    table = ann.open(fill_with="random", hand_count=1)
    cards = ann.turn(table)["hand"]["cards"]
    asked = []
    page = follow(url, table, ann.token, lambda request: asked.append(request.url))
    expect(page.get_by_role("status")).to_have_text("Live")
    expect(page.locator("#cards")).to_have_text(" ".join(cards))
    expect(page.get_by_text(f"hand dealt {' '.join(cards)}")).to_be_visible()  # from the stream

    end = ann.play_out(table)
    expect(page.get_by_role("status")).to_have_text("The table has finished.")
    expect(page.locator("#events li")).to_have_count(end["version"])
    expect(page.locator("#scores")).to_contain_text(f"Ann: {end['seats'][0]['score']},")
    assert any("ticket=" in address for address in asked)
    assert sum(address.endswith(table["id"]) for address in asked) == 1, "later views are streamed"
    assert not any(ann.token in address for address in asked)


def test_the_page_misses_nothing_when_the_server_restarts(follow, stack, ann, tmp_path):
    table = ann.open(fill_with="random", hand_count=1)
    with Api(tmp_path, stack.redis.url, rate_limit="off") as api:
        page = follow(api.url, table)
        expect(page.get_by_role("status")).to_have_text("Live")
        api.kill()
        end = ann.play_out(table)
        api.start()
        expect(page.get_by_role("status")).to_have_text("The table has finished.")
        expect(page.locator("#events li")).to_have_count(end["version"])


def test_the_page_can_read_a_refusal(follow, url, ann):
    page = follow(url, ann.open(), "not-a-token")
    expect(page.get_by_role("status")).to_contain_text("This token is not known")
    expect(page.get_by_role("button")).to_be_visible()


def test_docs_shows_every_operation_and_can_try_one_with_no_outside_request(visit, url):
    page, asked = visit("about:blank"), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("/docs")
    assert '"token"' in try_signing_up(page)
    expect(page.locator(".opblock")).to_have_count(len(operations()))
    page.locator("#operations-tables-take_action .opblock-summary-control").click()
    expect(page.locator("#operations-tables-take_action")).to_contain_text("must_follow_suit")
    expect(page.locator(".errors-wrapper")).to_have_count(0)
    assert [each for each in asked if not each.startswith((url, "data:", "blob:"))] == []
