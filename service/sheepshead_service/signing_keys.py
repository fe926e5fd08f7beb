"""The server's keys. They come only from files: whoever can edit Redis could add one there."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeVar

from sheepshead.errors import Malformed
from sheepshead.records.evidence.keys import MAX_KEY_BYTES, SigningKey, TrustedKeys, read_keys
from sheepshead_service.config import PREFIX, BadSetting, Config

T = TypeVar("T")


class ServerKeys(NamedTuple):
    signing: SigningKey | None
    trusted: TrustedKeys | None  # its public half, and the retired ones


def load_keys(config: Config) -> ServerKeys:
    """Raises `BadSetting`, since a server that was meant to sign must not run unsigned."""
    signing = _read("SIGNING_KEY_FILE", config.signing_key_file, SigningKey.from_pem)
    retired = _read("RETIRED_KEYS_FILE", config.retired_keys_file, read_keys)
    public = [*([signing.public] if signing else ()), *(retired.key_set.keys if retired else ())]
    return ServerKeys(signing, TrustedKeys(*public) if public else None)


def _read(setting: str, name: str, read: Callable[[bytes], T]) -> T | None:
    path = Path(name).expanduser()
    try:
        if not name or path.is_char_device():  # Compose mounts /dev/null for a secret with no file
            return None
        with path.open("rb") as file:
            return read(file.read(MAX_KEY_BYTES + 1))
    except OSError as error:
        cause = f"The file cannot be read: {error.strerror}."
    except Malformed as error:
        cause = error.detail
    raise BadSetting(f"{PREFIX}{setting} is not valid: {path}. {cause}")
