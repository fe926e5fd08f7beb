"""Making a signing key, and the one that `serve` keeps in its data folder."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Final

import click
from cryptography.hazmat.primitives import serialization as pem
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from sheepshead.records.evidence.keys import SigningKey
from sheepshead_service.config import PREFIX

_SETTING: Final = PREFIX + "SIGNING_KEY_FILE"
_NAME: Final = "signing-key.pem"


def write_new_key(path: Path) -> SigningKey:
    """The file is its owner's alone, and replaces none."""
    private = Ed25519PrivateKey.generate()
    text = private.private_bytes(pem.Encoding.PEM, pem.PrivateFormat.PKCS8, pem.NoEncryption())
    with open(path, "xb", 0, opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        try:
            file.write(text)
            os.fsync(file.fileno())
        except OSError:
            path.unlink()
            raise
    return SigningKey(private)


def make_and_use(folder: Path) -> bool:
    """Whether the folder's key is now the one in use."""
    if _is_set():
        return False
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        with suppress(FileExistsError):
            write_new_key(folder / _NAME)
    except OSError as error:  # a `serve` on another's Redis has no other need of the folder
        click.echo(f"Cannot keep a signing key in {folder}: {error.strerror}.", err=True)
    use(folder)
    return _is_set()


def use(folder: Path) -> None:
    """Unless the operator has named a key."""
    if not _is_set() and os.path.exists(folder / _NAME):
        os.environ[_SETTING] = str(folder / _NAME)


def _is_set() -> bool:
    return bool(os.environ.get(_SETTING, "").strip())
