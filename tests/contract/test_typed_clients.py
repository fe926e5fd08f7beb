"""Clients generated for TypeScript, Java and Go compile, and play on a real server."""

import json
import os
import re
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.support.needs import lacking, need
from tests.support.players import client, ok
from tests.support.servers import Serve
from tests.support.spec import ROOT, objects_in

pytestmark = pytest.mark.slow

CALLS = Path(__file__).parent / "calls"
APP_KEY = "a-key-for-typed-clients-and-nobody-else"
[GENERATOR] = set(re.findall(r"openapi-generator-cli@\S+", (ROOT / "docs/clients.md").read_text()))
ANNOTATIONS = Path("/usr/share/java/jakarta-annotation-api.jar")


class Built(NamedTuple):
    folder: Path
    bot: list
    calls: list


def run(folder, *command):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def generate(folder, spec):
    """Runs openapi-generator with the example's config, and gives the generator's jar."""
    need("uv", "java")
    tools = folder.parent / "generator"
    install = ["uv", "pip", "install", "--python", sys.executable, "--target", tools]
    run(folder, *install, GENERATOR.replace("@", "=="))
    [jar] = tools.glob("*/*.jar")
    run(folder, "java", "-jar", jar, "generate", "-c", "openapi-generator.yaml", "-i", spec)
    return jar


def typescript(folder, spec):
    need("node", "npm")
    shutil.copy(CALLS / "calls.ts", folder)
    run(folder, "npm", "ci")
    run(folder, "npx", "openapi-typescript", spec, "-o", "sheepshead.d.ts")
    run(folder, "npx", "tsc", "--strict")
    return Built(folder, ["node", "dist/bot.js"], ["node", "dist/calls.js"])


def java(folder, spec):
    need("javac")
    if not ANNOTATIONS.exists():
        lacking("Debian's libjakarta-annotation-api-java is not installed")
    # The generator's jar holds Jackson, so this needs no Maven repository.
    path = os.pathsep.join(map(str, ["classes", generate(folder, spec), ANNOTATIONS]))
    sources = [*folder.glob("client/src/main/**/*.java"), "Bot.java", CALLS / "Calls.java"]
    run(folder, "javac", "-encoding", "UTF-8", "-proc:none", "-cp", path, "-d", "classes", *sources)
    return Built(folder, ["java", "-cp", path, "Bot"], ["java", "-ea", "-cp", path, "Calls"])


def go(folder, spec):
    need("go")
    generate(folder, spec)
    (folder / "calls").mkdir()
    shutil.copy(CALLS / "calls.go", folder / "calls")
    run(folder, "go", "build", "-o", "bin/", "./...")
    return Built(folder, ["bin/bot"], ["bin/calls"])


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("typed")
    with Serve(folder, processes=1, app_keys=f"club:{APP_KEY}") as server:
        yield server


@pytest.fixture(scope="module", params=[typescript, java, go])
def built(request, server, tmp_path_factory):
    """A copy of the example, without what an earlier build left in it, built afresh."""
    language = request.param.__name__
    folder = tmp_path_factory.mktemp(language) / "example"
    folder.mkdir()
    for file in (ROOT / "examples" / language).iterdir():
        if file.is_file():
            shutil.copy(file, folder)
    return request.param(folder, f"{server.url}/openapi.yaml")


def as_later(reply):
    """Adds values, an event, an action and a score that this spec's clients have never seen."""
    if "events" in reply:
        reply["events"].insert(1, {"seq": 2, "at": reply["events"][0]["at"], "type": "toast"})
    if reply.get("status") == "finished":
        reply["legal_actions"].append({"type": "toast"})
    if "status" in reply and reply["status"] != "finished":
        reply["status"] = reply["rules"]["partner"] = "new"
    for seat in reply.get("seats", ()):
        seat.update(kind="new", bot="new", score=seat["score"] + 2**40)
    for part in list(objects_in(reply)):
        part["added_later"] = {"any": ["thing"]}
    return reply


@pytest.fixture
def later_server(server):
    """The address of a relay to the real server, which answers as a later release might."""

    class Relay(BaseHTTPRequestHandler):
        def relay(self):
            sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            body = json.loads(sent or "null", object_hook=without_additions)
            token = self.headers.get("Authorization", "").removeprefix("Bearer ")
            with client(server.url, token) as http:
                real = http.request(self.command, self.path, json=body)
            reply = json.dumps(as_later(real.json())).encode() if real.is_success else real.content
            self.send_response(real.status_code)
            self.send_header("Content-Type", real.headers["Content-Type"])
            self.send_header("Content-Length", str(len(reply)))
            self.send_header("Connection", "close")
            self.end_headers()
            self.wfile.write(reply)

        do_GET = do_POST = relay

    def without_additions(part):
        return {name: value for name, value in part.items() if name != "added_later"}

    with ThreadingHTTPServer(("127.0.0.1", 0), Relay) as relay:
        threading.Thread(target=relay.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{relay.server_port}"
        relay.shutdown()


def check_the_hand(output, server, added=0):
    """What an example printed is what the server says."""
    table = "/v1" + re.search(r"/tables/\w+", output)[0]
    with client(server.url) as http:
        view, events = ok(http.get(table)), ok(http.get(f"{table}/events"))["events"]
    assert (view["status"], view["hands_played"]) == ("finished", 1)
    tricks = [event for event in events if event["type"] == "trick_won"]
    assert output.splitlines()[1:] == [
        *(f"Seat {trick['seat']} takes {trick['points']} points" for trick in tricks),
        *(f"{seat['score'] + added:+4} {seat['name']}" for seat in view["seats"]),
        "The record's signature is valid",
    ]


def test_the_example_plays_a_hand(built, server):
    check_the_hand(run(built.folder, *built.bot, server.url), server)


def test_the_example_survives_what_a_later_server_adds(built, server, later_server):
    check_the_hand(run(built.folder, *built.bot, later_server), server, added=2**40)


def test_an_app_makes_the_other_documented_calls_for_its_player(built, server):
    run(built.folder, *built.calls, server.url, APP_KEY)
