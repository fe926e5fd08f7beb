"""The operator's settings. Each is read from `SHEEPSHEAD_` and its name in capitals."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Annotated, NamedTuple, get_args

PREFIX = "SHEEPSHEAD_"
LOG_LEVELS = ("info", "warning", "error")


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


def _app_keys(text: str) -> tuple[tuple[str, str], ...]:
    pairs = [re.fullmatch(r"([\w-]{1,40}):([!-~]{24,})", pair.strip()) for pair in text.split(",")]
    if not all(pairs):
        raise ValueError("list name:key pairs between commas, each key 24 characters or more")
    return tuple((pair[1], pair[2]) for pair in pairs if pair)


@dataclass(frozen=True)
class Config:
    """Each field is annotated with the function that reads it."""

    redis_url: Annotated[str, str] = ""
    queue_url: Annotated[str, str] = ""
    log_level: Annotated[str, _level] = "warning"

    cors_origins: Annotated[tuple[str, ...], _origins] = ("*",)
    trusted_proxies: Annotated[int, _count] = 0
    open_sign_up: Annotated[bool, _switch] = True
    app_keys: Annotated[tuple[tuple[str, str], ...], _app_keys] = ()  # each app's name and key
    heartbeat_seconds: Annotated[int, lambda text: max(1, _count(text))] = 15
    retention_days: Annotated[int, _count] = 0  # 0 keeps finished tables for ever
    pack_after_seconds: Annotated[int, _positive] = 86_400
    signing_key_file: Annotated[str, str] = ""
    retired_keys_file: Annotated[str, str] = ""

    rate_limit: Annotated[bool, _switch] = True
    limit_requests: Annotated[Rate, _rate] = Rate(30_000, 60)
    limit_sign_ups: Annotated[Rate, _rate] = Rate(300, 3600)
    limit_app_sign_ups: Annotated[Rate, _rate] = Rate(10_000, 3600)
    limit_new_tables: Annotated[Rate, _rate] = Rate(1000, 600)
    limit_reviews: Annotated[Rate, _rate] = Rate(120, 600)
    limit_bot_hands: Annotated[Rate, _rate] = Rate(50_000, 86_400)
    quota_tables: Annotated[int, _count] = 200
    quota_streams: Annotated[int, _count] = 200
    quota_long_polls: Annotated[int, _count] = 500

    @classmethod
    def from_env(cls, env: Mapping[str, str] = os.environ) -> "Config":
        given = {}
        for setting in fields(cls):
            name = PREFIX + setting.name.upper()
            if text := env.get(name, "").strip():
                try:
                    given[setting.name] = get_args(setting.type)[1](text)
                except ValueError as error:
                    raise BadSetting(f"{name} is not valid: {error}.") from None
        return cls(**given)
