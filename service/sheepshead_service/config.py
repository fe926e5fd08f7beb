"""The operator's settings. Each is read from `SHEEPSHEAD_` and its name in capitals."""

import os
import re
from base64 import b64decode
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, fields
from typing import Annotated, NamedTuple, get_args

PREFIX = "SHEEPSHEAD_"
LOG_LEVELS = ("info", "warning", "error")

_Pairs = tuple[tuple[str, str], ...]


class BadSetting(Exception):
    pass


class Rate(NamedTuple):
    """Up to `size` requests at once, refilled evenly over `seconds`."""

    size: int
    seconds: int


def _rate(text: str) -> Rate:
    if not (match := re.fullmatch(r"([1-9]\d{0,8})\s*/\s*([1-9]\d{0,6})", text)):
        raise ValueError("write it as requests/seconds, such as 300/3600")
    return Rate(int(match[1]), int(match[2]))


def _switch(text: str) -> bool:
    if text.lower() not in ("on", "off", "true", "false", "1", "0"):
        raise ValueError("it is on or off")
    return text.lower() in ("on", "true", "1")


def _count(text: str) -> int:
    if not re.fullmatch(r"\d{1,9}", text):
        raise ValueError("it is a whole number")
    return int(text)


def _positive(text: str) -> int:
    if (count := _count(text)) < 1:
        raise ValueError("it is 1 at least")
    return count


def _level(text: str) -> str:
    if text.lower() not in LOG_LEVELS:
        raise ValueError("it is info, warning or error")
    return text.lower()


def _origins(text: str) -> tuple[str, ...]:
    origins = tuple(origin.rstrip("/").lower() for origin in text.replace(",", " ").split())
    if not all(re.fullmatch(r"\*|[a-z][a-z0-9+.-]*://[^/*]+", origin) for origin in origins):
        raise ValueError("list whole origins, such as https://club.example, or *")
    return origins


def _app_keys(text: str) -> _Pairs:
    pairs = [re.fullmatch(r"([\w-]{1,40}):([!-~]{24,})", pair.strip()) for pair in text.split(",")]
    if not all(pairs):
        raise ValueError("list name:key pairs between commas, each key 24 characters or more")
    return tuple((pair[1], pair[2]) for pair in pairs if pair)


def _for_apps(text: str, form: str, fault: Callable[[str], str | None]) -> _Pairs:
    """An error gives an entry's number and never its text, which may be a secret."""
    pairs = []
    for number, entry in enumerate(text.split(","), 1):
        name, colon, value = entry.strip().partition(":")
        if not colon or value.startswith("//"):
            raise ValueError(f"list {form} pairs between commas, which entry {number} is not")
        if cause := fault(value):
            raise ValueError(f"in entry {number}, {cause}")
        pairs.append((name, value))
    return tuple(pairs)


def _url_fault(text: str) -> str | None:
    import httpx  # slow to load, and most servers have no webhook

    try:
        url = httpx.URL(text)
        is_whole = url.host and 0 < (80 if url.port is None else url.port) < 65_536
    except (httpx.InvalidURL, ValueError):
        return "the URL cannot be read"
    if url.scheme not in ("http", "https"):
        return "the URL must start with https:// or http://"
    if url.userinfo:
        return "the URL must have no user or password, since the signature shows who is calling"
    if not is_whole or re.search(r"[\s#]", text):
        return "the URL needs a host, a port from 1 to 65535 if any, and no space or #"
    return None


def _secret_fault(text: str) -> str | None:
    with suppress(ValueError):
        encoded = text.removeprefix("whsec_").rstrip("=")
        secret = b64decode(encoded + "=" * (-len(encoded) % 4), validate=True)
        if text.startswith("whsec_") and 24 <= len(secret) <= 64:
            return None
    return "a secret is whsec_ and 24 to 64 bytes in base64, as from `openssl rand -base64 32`"


def _webhooks(text: str) -> _Pairs:
    return _for_apps(text, "name:url", _url_fault)


def _webhook_secrets(text: str) -> _Pairs:
    return _for_apps(text, "name:whsec_…", _secret_fault)


@dataclass(frozen=True)
class Config:
    """Each field is annotated with the function that reads it."""

    redis_url: Annotated[str, str] = ""
    queue_url: Annotated[str, str] = ""
    log_level: Annotated[str, _level] = "warning"

    cors_origins: Annotated[tuple[str, ...], _origins] = ("*",)
    trusted_proxies: Annotated[int, _count] = 0  # above 0, X-Forwarded-Prefix is read too
    open_sign_up: Annotated[bool, _switch] = True
    app_keys: Annotated[_Pairs, _app_keys] = ()  # each app's name and key
    app_webhooks: Annotated[_Pairs, _webhooks] = ()
    app_webhook_secrets: Annotated[_Pairs, _webhook_secrets] = ()  # an app can have several
    heartbeat_seconds: Annotated[int, lambda text: max(1, _count(text))] = 15
    retention_days: Annotated[int, _count] = 0  # 0 keeps finished tables for ever
    pack_after_seconds: Annotated[int, _positive] = 86_400
    signing_key_file: Annotated[str, str] = ""
    retired_keys_file: Annotated[str, str] = ""
    pools_file: Annotated[str, str] = ""

    rate_limit: Annotated[bool, _switch] = True
    limit_requests: Annotated[Rate, _rate] = Rate(30_000, 60)
    limit_sign_ups: Annotated[Rate, _rate] = Rate(300, 3600)
    limit_app_sign_ups: Annotated[Rate, _rate] = Rate(10_000, 3600)
    limit_new_tables: Annotated[Rate, _rate] = Rate(1000, 600)
    limit_reviews: Annotated[Rate, _rate] = Rate(120, 600)
    limit_qr_codes: Annotated[Rate, _rate] = Rate(2000, 600)
    limit_name_lists: Annotated[Rate, _rate] = Rate(300, 600)
    limit_bot_hands: Annotated[Rate, _rate] = Rate(50_000, 86_400)
    quota_tables: Annotated[int, _count] = 200
    quota_streams: Annotated[int, _count] = 200
    quota_long_polls: Annotated[int, _count] = 500  # each extra API process can allow 1% more

    @classmethod
    def from_env(cls, env: Mapping[str, str] = os.environ) -> "Config":
        given = {}
        for setting in fields(cls):
            if text := env.get(PREFIX + setting.name.upper(), "").strip():
                try:
                    given[setting.name] = get_args(setting.type)[1](text)
                except ValueError as error:
                    raise _bad(setting.name, str(error)) from None
        config = cls(**given)
        config._check_webhooks()
        return config

    def secrets_of(self, app: str) -> list[str]:
        return [secret for name, secret in self.app_webhook_secrets if name == app]

    def _check_webhooks(self) -> None:
        for setting in ("app_webhooks", "app_webhook_secrets"):
            for number, (app, _) in enumerate(getattr(self, setting), 1):
                if app not in dict(self.app_keys):
                    raise _bad(setting, f"entry {number} names no app in {PREFIX}APP_KEYS")
        for app, urls in Counter(app for app, _ in self.app_webhooks).items():
            if urls > 1:
                raise _bad("app_webhooks", f"the app {app} has more than one URL")
            if not self.secrets_of(app):
                cause = f"the app {app} has no secret in {PREFIX}APP_WEBHOOK_SECRETS"
                raise _bad("app_webhooks", cause)


def _bad(setting: str, cause: str) -> BadSetting:
    return BadSetting(f"{PREFIX}{setting.upper()} is not valid: {cause}.")
