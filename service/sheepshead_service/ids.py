"""Ids and codes that cannot be guessed."""

import hmac
import secrets
from base64 import b32encode
from typing import Final

ID_PATTERN: Final = "[a-z2-7]{24}"
POOL_ID_PATTERN: Final = "[a-z0-9_-]{1,40}"

_CODE_LETTERS: Final = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that look alike


def new_id() -> str:
    return _as_id(secrets.token_bytes(15))


def derived_id(secret: str, *parts: object) -> str:
    """The same for the same inputs, so that making something twice makes it once."""
    return _as_id(sign(secret, *parts))


def sign(secret: str, *parts: object) -> bytes:
    return hmac.digest(secret.encode(), "\n".join(map(str, parts)).encode(), "sha256")


def new_join_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(8))


def _as_id(data: bytes) -> str:
    return b32encode(data[:15]).decode().lower()
