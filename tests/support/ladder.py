"""`sheepshead bot` as an author runs it, with a home folder of its own."""

import re
import subprocess
from pathlib import Path

from tests.support.players import client, ok
from tests.support.servers import SHEEPSHEAD, Process, environment, eventually

RESULT = re.compile(r"(?m)^Score ([+-]\d+), place \d of \d\. (.*) http\S+/tables/(\S+)$")


class Author:
    def __init__(self, folder, url):
        self.folder, self.url = Path(folder), url
        home = str(self.folder / "home")
        self.env = environment() | {"HOME": home, "XDG_CONFIG_HOME": home}
        self._started = 0

    def write(self, source, name="mine.py"):
        (self.folder / name).write_text(source)
        return f"{self.folder / name}:choose"

    def run(self, *words, **env):
        done = subprocess.run(
            self._command(words),
            env=self.env | env,
            cwd=self.folder,
            capture_output=True,
            text=True,
            timeout=300,
        )
        assert "Traceback" not in done.stderr, done.stderr
        return done

    def fails(self, *words, **env):
        """The one line that it ends with."""
        done = self.run(*words, **env)
        assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
        return done.stderr

    def start(self, *words):
        self._started += 1
        return Bot(self._command(words), self.folder / f"bot-{self._started}.log", self.env)

    @property
    def token_files(self):
        return sorted(self.folder.rglob("*.token"))

    def request(self, method, path):
        """As the author's one bot."""
        [file] = self.token_files
        with client(self.url, file.read_text().strip()) as http:
            return http.request(method, path)

    def me(self):
        return ok(self.request("GET", "/v1/me"))

    def _command(self, words):
        return [*SHEEPSHEAD, "bot", "--url", self.url, *map(str, words)]


class Bot(Process):
    def ready(self):
        if found := re.search(r"whose id is (\S+):", self.output):
            self.id = found[1]
        return found

    def says(self, text):
        eventually(lambda: text in self.output, 120, f"{text!r} in {self.log}")

    def results(self, seconds=300):
        """Each table's score, rating and id, once it has ended well."""
        assert self.popen.wait(seconds) == 0, self.output
        return RESULT.findall(self.output)


def gated(folder):
    """The source of a bot that stops at a real table until `open` is in the folder."""
    return f"""
import os, time
def choose(view):
    while view["hand"]["deadline"] and not os.path.exists({str(folder / "open")!r}):
        open({str(folder / "asked")!r}, "w").close()
        time.sleep(0.02)
    return view["legal_actions"][0]
"""
