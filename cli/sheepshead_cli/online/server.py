"""Requests to a server, repeated until it answers them."""

import copy
from collections.abc import Callable
from typing import Final, Self, TypeVar
from uuid import uuid4

import httpx
import msgspec
import tenacity

from sheepshead_cli.online.replies import Problem

T = TypeVar("T")

PATIENCE_SECONDS: Final = 3600
"""How long one request is tried for."""

_TIMEOUT_SECONDS: Final = 10
_BACKOFF: Final = tenacity.wait_random_exponential(0.1, max=2)  # well inside a turn's clock
_FAILURES_WORTH_TELLING: Final = 3


class CannotPlay(Exception):
    """The run must end. The message says why, in a line."""


class Refused(CannotPlay):
    """The server said no, and would say so again."""

    def __init__(self, status: int, problem: Problem) -> None:
        super().__init__(f"The server refused: {problem.detail[:300]}")
        self.status, self.code = status, problem.code


class _Trouble(CannotPlay):
    """It may pass."""

    def __init__(self, what: str, retry_after: int = 0) -> None:
        super().__init__(what)
        self.retry_after = retry_after


class Server:
    """Until it has once answered as a Sheepshead server, a failure is taken for a wrong URL."""

    def __init__(self, url: str, warn: Callable[[str], None]) -> None:
        self.url, self.token = url, ""
        self._warn, self._known = warn, False
        self._failing: set[object] = set()
        try:
            self._certificates = httpx.create_ssl_context()
            self._http = httpx.AsyncClient(verify=self._certificates)
        except (ImportError, OSError, ValueError, httpx.InvalidURL) as error:
            what = "the proxy or the certificates that the environment names"
            raise CannotPlay(f"Cannot use {what}: {error}") from None

    def apart(self) -> Self:
        """With connections of its own, since httpx's pool slows by the square of its size."""
        other = copy.copy(self)
        other._http = httpx.AsyncClient(verify=self._certificates)
        return other

    async def aclose(self) -> None:
        await self._http.aclose()

    async def get(self, path: str, reply: type[T], **query: str | int) -> T:
        return self._read(await self._send("GET", path, None, query), reply)

    async def post(self, path: str, body: object, reply: type[T], **query: str | int) -> T:
        return self._read(await self._send("POST", path, msgspec.json.encode(body), query), reply)

    async def delete(self, path: str) -> None:
        await self._send("DELETE", path, None, {})

    async def _send(
        self, method: str, path: str, body: bytes | None, query: dict[str, str | int]
    ) -> httpx.Response:
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        if body is not None:
            headers |= {"Content-Type": "application/json", "Idempotency-Key": str(uuid4())}
        timeout = _TIMEOUT_SECONDS + int(query.get("wait", 0))
        request = self._http.build_request(
            method, self.url + path, params=query, content=body, headers=headers, timeout=timeout
        )
        retrying = tenacity.AsyncRetrying(
            retry=tenacity.retry_if_exception(lambda e: self._known and isinstance(e, _Trouble)),
            wait=lambda state: _BACKOFF(state) + _trouble(state).retry_after,
            stop=tenacity.stop_before_delay(PATIENCE_SECONDS),
            before_sleep=lambda state: self._tell(request, state),
            reraise=True,
        )
        try:
            response: httpx.Response = await retrying(self._try, request)
            if self._failing == {request}:
                self._warn("The server answers again.")
            return response
        finally:
            self._failing.discard(request)

    async def _try(self, request: httpx.Request) -> httpx.Response:
        try:
            response = await self._http.send(request)
        except httpx.RequestError as error:
            why = str(error).rstrip(".") or type(error).__name__
            raise _Trouble(f"Cannot reach {self.url}: {why[:200]}.") from None
        if response.is_success:
            return response
        status, wait = response.status_code, response.headers.get("Retry-After", "")
        retry_after = int(wait) if wait.isdecimal() and len(wait) < 10 else 0
        try:
            problem = msgspec.json.decode(response.content, type=Problem)
        except ValueError:  # such as a proxy's page, while the server behind it restarts
            to = f" to {response.headers['Location'][:200]}" if response.next_request else ""
            what = f"{self.url} answered {status}{to}, and not as a Sheepshead server."
            raise _Trouble(what, retry_after) from None
        self._known = True
        if status in (408, 429) or (status >= 500 and problem.code != "corrupt_log"):
            raise _Trouble(f"The server answered {status}: {problem.detail[:300]}", retry_after)
        raise Refused(status, problem)

    def _read(self, response: httpx.Response, reply: type[T]) -> T:
        try:
            read = msgspec.json.decode(response.content, type=reply)
        except ValueError as error:
            raise CannotPlay(
                f"{self.url} is not a Sheepshead server that this release can read: {error}."
            ) from None
        self._known = True
        return read

    def _tell(self, request: httpx.Request, state: tenacity.RetryCallState) -> None:
        """Once for an outage, however many tables meet it."""
        trouble = _trouble(state)
        if trouble.retry_after or state.attempt_number >= _FAILURES_WORTH_TELLING:
            if not self._failing:
                self._warn(f"{trouble} Trying again.")
            self._failing.add(request)


def _trouble(state: tenacity.RetryCallState) -> _Trouble:
    error = state.outcome and state.outcome.exception()
    assert isinstance(error, _Trouble)
    return error
