"""The server's keys. They come only from files: whoever can edit Redis could add one there."""

from typing import NamedTuple

from sheepshead.records.evidence.keys import MAX_KEY_BYTES, SigningKey, TrustedKeys, read_keys
from sheepshead_service.config import Config
from sheepshead_service.settings_files import read_file


class ServerKeys(NamedTuple):
    signing: SigningKey | None
    trusted: TrustedKeys | None  # its public half, and the retired ones


def load_keys(config: Config) -> ServerKeys:
    """Raises `BadSetting`, since a server that was meant to sign must not run unsigned."""
    signing = read_file(
        "SIGNING_KEY_FILE", config.signing_key_file, MAX_KEY_BYTES, SigningKey.from_pem
    )
    retired = read_file("RETIRED_KEYS_FILE", config.retired_keys_file, MAX_KEY_BYTES, read_keys)
    public = [*([signing.public] if signing else ()), *(retired.key_set.keys if retired else ())]
    return ServerKeys(signing, TrustedKeys(*public) if public else None)
