"""One Chromium window whose tabs are really hidden, and really kept for the Back button.

Playwright makes every page believe that it is seen, so this speaks the DevTools protocol itself.
"""

import json
import os
import select
import signal
import subprocess
from itertools import count

from tests.support.servers import eventually

FLAGS = [
    "--headless",
    "--remote-debugging-pipe",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--force-prefers-reduced-motion",
]
WATCH = """
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));

    window.pending = [];
    window.dropped = [];
    const realFetch = fetch;
    window.fetch = (url, options) => {
        pending.push(url);
        const reply = realFetch(url, options);
        reply
            .then((response) => response.clone().text())
            .catch(() => dropped.push(url))
            .then(() => pending.splice(pending.indexOf(url), 1));
        return reply;
    };
"""
"""Gives each page `errors`, and the addresses of its `pending` and `dropped` requests."""


class Window:
    def __init__(self, program, folder, url):
        self.url, self.tabs = url, []
        self._ids, self._unread = count(1), b""
        flags = [*FLAGS, f"--user-data-dir={folder}", *["--no-sandbox"] * (os.geteuid() == 0)]
        # Chromium reads commands from descriptor 3, and answers on 4.
        command = ["sh", "-c", 'exec "$@" 3<&0 4>&1 >/dev/null 2>&1', "sh", program, *flags]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
        self._process = subprocess.Popen([*command, "about:blank"], **pipes, start_new_session=True)

    def close(self):
        with self._process:
            os.killpg(self._process.pid, signal.SIGKILL)

    def sign_in(self, player):
        self.open("/replay").run(f"localStorage.setItem('sheepshead.token', '{player.token}')")

    def open(self, path):
        """A new tab, in front of the others."""
        self.tabs.append(tab := Tab(self))
        tab.show()
        tab.go(path)
        return tab

    def send(self, method, session=None, **params):
        message = {"id": next(self._ids), "method": method, "params": params}
        message |= {"sessionId": session} if session else {}
        self._process.stdin.write(json.dumps(message).encode() + b"\0")
        while (reply := self._read()).get("id") != message["id"]:
            pass
        return reply.get("result", {})  # there is none from a page that is being left

    def _read(self):
        while b"\0" not in self._unread:
            # A tab that waits for a free connection answers nothing.
            assert select.select([self._process.stdout], [], [], 60)[0], "the tab is frozen"
            more = self._process.stdout.read(65536)
            assert more, "Chromium has gone"
            self._unread += more
        message, self._unread = self._unread.split(b"\0", 1)
        return json.loads(message)


class Tab:
    def __init__(self, window):
        self._window = window
        target = window.send("Target.createTarget", url="about:blank")
        self._session = window.send("Target.attachToTarget", **target, flatten=True)["sessionId"]
        self._send("Page.enable")
        self._send("Page.addScriptToEvaluateOnNewDocument", source=WATCH)

    def run(self, script):
        result = self._send("Runtime.evaluate", expression=script, returnByValue=True)
        return result.get("result", {}).get("value")

    def until(self, script):
        return eventually(lambda: self.run(script), 60, script)

    def says(self, selector, words):
        self.until(f"document.querySelector('{selector}')?.textContent.includes('{words}')")

    def go(self, path):
        address = self._window.url + path
        self.run(f"location.assign('{address}')")
        self.until(f"location.href === '{address}' && document.readyState === 'complete'")

    def show(self):
        self._send("Page.bringToFront")
        self.until("!document.hidden")

    def _send(self, method, **params):
        return self._window.send(method, self._session, **params)
