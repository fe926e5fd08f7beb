"""Who a bot is on a server: its kept token, and the lock that stops a second copy."""

import os
import re
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import Final

import click
from filelock import FileLock, Timeout

from sheepshead_cli.online.replies import Credentials, Me
from sheepshead_cli.online.report import say
from sheepshead_cli.online.server import CannotPlay, Refused, Server
from sheepshead_cli.output_file import output_file

TOKEN_VARIABLE: Final = "SHEEPSHEAD_BOT_TOKEN"
_TOKEN: Final = re.compile(r"[!-~]{1,1000}")


@asynccontextmanager
async def signed_in(server: Server, name: str) -> AsyncIterator[Me]:
    """Gives the server the bot's token. No other copy here can play as it meanwhile."""
    folder = Path(click.get_app_dir("sheepshead")) / "bots"
    with ExitStack() as locks:
        if token := os.environ.get(TOKEN_VARIABLE, "").strip():
            me = await _sign_in(server, token, TOKEN_VARIABLE)
        else:
            file = folder / f"{_file_name(server.url, name)}.token"
            try:
                locks.enter_context(_alone(file.with_suffix(".lock"), name))
                token = _kept(file) or await _sign_up(server, name, file)
            except OSError as error:
                raise CannotPlay(
                    f"Cannot keep a token in {file}: {error.strerror}. "
                    f"Mend that, or give a token in {TOKEN_VARIABLE}."
                ) from None
            me = await _sign_in(server, token, str(file))
        # One player can be reached by two URLs, or by the variable, which needs no folder.
        with suppress(OSError):
            locks.enter_context(_alone(folder / f"{_file_name(me.id)}.lock", me.name))
        yield me


def _file_name(*parts: str) -> str:
    """Readable, and distinct even where the file system ignores case."""
    words = re.findall(r"[a-z0-9]+", " ".join(reversed(parts)).lower())
    digest = sha256("\n".join(parts).encode(errors="replace")).hexdigest()
    return f"{'-'.join(words)[:80]}-{digest[:12]}"


@contextmanager
def _alone(path: Path, name: str) -> Iterator[None]:
    path.parent.mkdir(0o700, parents=True, exist_ok=True)
    try:
        lock = FileLock(path, mode=0o600).acquire(blocking=False)
    except Timeout:
        raise CannotPlay(
            f"Another `sheepshead bot` is playing as {name} on this server. "
            "Stop it, or give this one another --name."
        ) from None
    with lock:
        yield


def _kept(file: Path) -> str | None:
    try:
        # Even an empty file is somebody's, so it is reported and not replaced.
        return file.read_text("ascii", errors="replace").strip() or " "
    except FileNotFoundError:
        return None


async def _sign_up(server: Server, name: str, file: Path) -> str:
    try:
        # Opened first, so that no player is made whose token there is nowhere to keep.
        with output_file(str(file), private=True) as output:
            made = await server.post("/v1/players", {"name": name, "bot": True}, Credentials)
            output.write(f"{made.token}\n".encode())
    except Refused as refusal:
        if refusal.code != "sign_up_closed":
            raise
        raise CannotPlay(
            f"Sign-up is closed at {server.url}. "
            f"Ask its operator for a bot's token, and give it in {TOKEN_VARIABLE}."
        ) from None
    say(f"Signed up as a new player. Back up its token, which is in {file}")
    return made.token


async def _sign_in(server: Server, token: str, source: str) -> Me:
    remedy = "To start again as a new player, remove it or give another --name."
    if source == TOKEN_VARIABLE:
        remedy = "Mend it, or unset it to sign up."
    if not _TOKEN.fullmatch(token):  # httpx would quote it in its error
        raise CannotPlay(f"What is in {source} is not a token. {remedy}")
    server.token = token
    try:
        return await server.get("/v1/me", Me)
    except Refused as refusal:
        if refusal.status != 401:
            raise
        raise CannotPlay(f"{server.url} does not know the token in {source}. {remedy}") from None
