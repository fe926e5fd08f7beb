"""examples/club-app, against the real server."""

import html
import json
import re
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest
from standardwebhooks import Webhook

from tests.support.club import key_of, secret_of, settings_for
from tests.support.manual import ROOT
from tests.support.players import client, ok
from tests.support.servers import Serve, environment, eventually

pytestmark = pytest.mark.slow


@contextmanager
def running_site(folder, listener, server):
    """It listens on the test's own socket, so nothing else can ever have the webhook's port."""
    settings = {"SERVER": server.url, "DATABASE": folder / "club.db", "PACE_MS": 0}
    settings |= {"APP_KEY": key_of("club"), "WEBHOOK_SECRET": secret_of("club"), "SECRET_KEY": "s"}
    env = environment() | {f"CLUB_{name}": str(value) for name, value in settings.items()}
    command = [sys.executable, "-m", "gunicorn", "--chdir", ROOT / "examples/club-app"]
    command += ["--bind", f"fd://{listener.fileno()}", "--threads", "4", "club:app"]
    with (folder / "club.log").open("a") as log:
        site = subprocess.Popen(
            command, env=env, pass_fds=[listener.fileno()], stdout=log, stderr=log
        )
    try:
        yield
    finally:
        site.send_signal(signal.SIGQUIT)
        site.wait(60)


def submit(browser, page, path, **form):
    """Send a page's form, with its hidden fields."""
    form |= dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page))
    reply = browser.post(path, data=form)
    assert reply.status_code == 302, reply.text
    return reply.headers["Location"]


def test_it_seats_its_members_hears_of_their_turns_and_shows_their_figures(tmp_path):
    def stored(query):
        with closing(sqlite3.connect(tmp_path / "club.db", timeout=30)) as database:
            return database.execute(query).fetchall()

    def turns():
        return re.findall(r"Your turn, (\w+): (\S+)", (tmp_path / "club.log").read_text())

    def feed():
        return ok(app.get("/v1/app/events"))["events"]

    listener = socket.create_server(("127.0.0.1", 0))
    site = f"http://127.0.0.1:{listener.getsockname()[1]}"
    settings = settings_for(club=SimpleNamespace(url=f"{site}/webhook"))
    with listener, Serve(tmp_path, processes=1, **settings) as server:
        (app := client(server.url)).headers["X-App-Key"] = key_of("club")
        with running_site(tmp_path, listener, server):
            browsers = {name: client(site) for name in ("Ann", "<Bob>")}
            for name, browser in browsers.items():
                page = browser.get("/").text
                for _ in range(2):
                    submit(browser, page, "/members", name=name)
            ids = dict(stored("SELECT name, player_id FROM members"))
            assert len(ok(app.get("/v1/app/players"))["players"]) == len(ids) == 2
            ann, by_id = browsers["Ann"], {ids[name]: each for name, each in browsers.items()}
            page = ann.get("/").text
            assert "&lt;Bob&gt;" in page
            submit(ann, page, "/tables", guest=ids["<Bob>"])

            # Nobody looks at the table until the webhook has called them to it.
            answered, is_over = 0, "SELECT 1 FROM news WHERE type = 'finished'"
            while eventually(lambda n=answered: turns()[n:] or stored(is_over), 90):
                if not turns()[answered:]:
                    break
                player_id, path = turns()[answered]
                answered += 1
                page = by_id[player_id].get(path).text
                for action in re.findall(r"name=\"action\" value='(.*?)'", page)[-1:]:
                    submit(by_id[player_id], page, path, action=html.unescape(action))
            assert answered >= 12

            for id, browser in by_id.items():
                eventually(lambda b=browser: "<th>Hands</th><td>1</td>" in b.get("/").text)
                units = ok(app.get(f"/v1/players/{id}"))["stats"]["units"]
                assert f"<th>Units</th><td>{units}</td>" in browser.get("/").text

            turn = next(each for each in feed() if each["type"] == "your_turn")
            for secret, event, status in [("club", turn, 204), ("other", turn | {"seq": 999}, 401)]:
                body, time = json.dumps({"data": event}), datetime.now(UTC)
                headers = {"webhook-id": "msg_1", "webhook-timestamp": str(int(time.timestamp()))}
                headers["webhook-signature"] = Webhook(secret_of(secret)).sign("msg_1", time, body)
                assert ann.post("/webhook", content=body, headers=headers).status_code == status
            eventually(lambda: len(turns()) == [e["type"] for e in feed()].count("your_turn"))

            assert app.delete(f"/v1/players/{ids['<Bob>']}").status_code == 204
            assert "Bob" not in ann.get("/").text
            assert stored("SELECT name FROM members") == [("Ann",)]
            assert 'action="/members"' in browsers["<Bob>"].get("/", follow_redirects=True).text

    # With no webhook at all, it finds in the feed what came while it was away.
    alone = {"app_keys": settings["app_keys"]}
    with (
        socket.create_server(("127.0.0.1", 0)) as other,
        Serve(tmp_path, processes=1, **alone) as server,
    ):
        (app := client(server.url)).headers["X-App-Key"] = key_of("club")
        ok(app.post("/v1/tables", json={}, headers={"X-Player-Id": ids["Ann"]}), 201)
        with running_site(tmp_path, other, server):
            told = [(each["seq"], each["type"]) for each in feed()]
            eventually(lambda: stored("SELECT seq, type FROM news ORDER BY seq") == told, 90)
    assert len(turns()) == [type for _, type in told].count("your_turn")
    assert not re.search(rb"[a-z2-7]{24}\.[\w-]{43}", (tmp_path / "club.db").read_bytes())
