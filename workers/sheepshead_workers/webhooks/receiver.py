"""One app's address, and a signed POST to it, as https://www.standardwebhooks.com has it."""

import asyncio
import re
import socket
import ssl
import threading
import time
from collections import deque
from concurrent.futures import Future
from contextlib import aclosing, suppress
from datetime import UTC, datetime
from functools import partial
from hashlib import sha256
from importlib.metadata import version
from typing import Final, NamedTuple

import httpx
import msgspec
from standardwebhooks import Webhook

from sheepshead_service.followers.app_feeds import AppEvent

TIME_LIMIT_SECONDS: Final = 15.0
"""For the whole of a try, from looking up the host to the end of the reply's headers."""

MOST_REPLY_BYTES: Final = 16_384
REPLY_SECONDS: Final = 1.0
"""A reply's body is read only so that its connection can be used again, and only this far."""

IDLE_SECONDS: Final = 1.0
"""Many servers close a connection that is idle for 2 s, and a post that meets that fails."""

_OVERLOADED: Final = (429, 502, 503, 504)
_AGENT: Final = f"sheepshead/{version('sheepshead')}"


class Failure(NamedTuple):
    cause: str  # fit for a log, so never the receiver's own words, or its address
    overloaded: bool = False
    retry_after: int = 0  # seconds


class Receiver:
    """Posts run on an event loop, where one time limit can cover every step of each."""

    def __init__(self, app: str, url: str, secrets: list[str]) -> None:
        self._app, self._url = app, httpx.URL(url)
        self._signers = [Webhook(secret) for secret in secrets]
        self._tls = ssl.create_default_context()
        # A transport for each connection: httpx's own pool costs more with each one that it holds.
        self._idle: deque[tuple[float, httpx.AsyncHTTPTransport]] = deque()  # oldest first
        self._loop = asyncio.new_event_loop()
        run = partial(self._loop.run_until_complete, self._close_idle())
        threading.Thread(target=run, daemon=True).start()

    def post(self, event: AppEvent) -> Future[Failure | None]:
        return asyncio.run_coroutine_threadsafe(self._post(self._request(event)), self._loop)

    def _request(self, event: AppEvent) -> httpx.Request:
        body = msgspec.json.encode({"type": event.type, "timestamp": event.at, "data": event})
        # Not the `seq` alone, which can come again with another event after a failover.
        names = [self._app, event.seq, event.at, event.player_id, event.table_id]
        id, sent_at = (
            f"msg_{sha256(msgspec.json.encode(names)).hexdigest()[:32]}",
            datetime.now(UTC),
        )
        signatures = [signer.sign(id, sent_at, body.decode()) for signer in self._signers]
        headers = {
            "Content-Type": "application/json",
            "User-Agent": _AGENT,
            "webhook-id": id,
            "webhook-timestamp": str(int(sent_at.timestamp())),
            "webhook-signature": " ".join(signatures),
        }
        return httpx.Request("POST", self._url, headers=headers, content=body)

    async def _post(self, request: httpx.Request) -> Failure | None:
        # A bare transport follows no redirect, keeps no cookie, and looks for no proxy or .netrc.
        transport = self._idle.pop()[1] if self._idle else httpx.AsyncHTTPTransport(self._tls)
        try:
            async with asyncio.timeout(TIME_LIMIT_SECONDS):
                reply = await transport.handle_async_request(request)
            await _discard_body(reply)
        except TimeoutError:
            return Failure(f"it did not answer in {TIME_LIMIT_SECONDS:g} s", overloaded=True)
        except Exception as error:
            return Failure(_cause(error))
        finally:
            self._idle.append((time.monotonic(), transport))
        return None if reply.is_success else _refusal(reply)

    async def _close_idle(self) -> None:
        while True:
            await asyncio.sleep(IDLE_SECONDS / 2)
            while self._idle and time.monotonic() - self._idle[0][0] > IDLE_SECONDS:
                with suppress(Exception):
                    await self._idle.popleft()[1].aclose()


def _refusal(reply: httpx.Response) -> Failure:
    wait = reply.headers.get("Retry-After", "")
    return Failure(
        f"it answered {reply.status_code}" + ", and no redirect is followed" * reply.is_redirect,
        overloaded=reply.status_code in _OVERLOADED,
        retry_after=int(wait) if re.fullmatch("[0-9]{1,9}", wait) else 0,
    )


async def _discard_body(reply: httpx.Response) -> None:
    with suppress(Exception):  # the status has said all that matters
        async with asyncio.timeout(REPLY_SECONDS), aclosing(reply):
            async for _ in reply.aiter_raw():  # raw, so that nothing is decompressed
                if reply.num_bytes_downloaded > MOST_REPLY_BYTES:
                    break


def _cause(error: BaseException) -> str:
    behind: BaseException | None = error
    while behind:
        if isinstance(behind, ssl.SSLCertVerificationError):
            return "its certificate is not trusted"
        if isinstance(behind, ssl.SSLError):
            return "TLS failed"
        if isinstance(behind, socket.gaierror):
            return "its host name was not found"
        behind = behind.__cause__ or behind.__context__
    if isinstance(error, httpx.ConnectError):
        return "it took no connection"
    return f"it gave no proper reply ({type(error).__name__})"
