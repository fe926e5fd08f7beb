"""Signing keys for tests, and reading what they signed."""

import base64
import json
from pathlib import Path

import msgspec
from cryptography.hazmat.primitives import serialization as pem
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from sheepshead.records.evidence.keys import SigningKey, TrustedKeys

HEADER = "Sheepshead-Receipt"


def _private(seed):
    return Ed25519PrivateKey.from_private_bytes(bytes(range(seed, seed + 32)))


KEY, OTHER_KEY = SigningKey(_private(0)), SigningKey(_private(1))
"""The first is that of the manual's test vector."""

KEYS = TrustedKeys(KEY.public)


def key_file(folder, seed=0):
    path = Path(folder) / f"signing-{seed}.pem"
    how = pem.Encoding.PEM, pem.PrivateFormat.PKCS8, pem.NoEncryption()
    path.write_bytes(_private(seed).private_bytes(*how))
    return str(path)


def keys_file(folder, keys=KEYS):
    path = Path(folder) / "keys.json"
    path.write_bytes(msgspec.json.encode(keys.key_set))
    return str(path)


def payload(jws):
    return json.loads(base64.urlsafe_b64decode(jws.split(".")[1] + "=="))
