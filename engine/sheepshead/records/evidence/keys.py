"""Ed25519 keys: signing with a private one, and checking with a set of public ones."""

import json
from collections.abc import Mapping
from hashlib import sha256
from typing import Annotated, Final, Literal, NamedTuple, Self

import jwt
import msgspec
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from cryptography.hazmat.primitives.serialization import load_pem_private_key
from jwt.algorithms import OKPAlgorithm
from jwt.utils import base64url_decode, base64url_encode

from sheepshead.errors import Malformed, quoted
from sheepshead.records.evidence.facts import canonical

MAX_KEY_BYTES: Final = 64 * 1024
"""Of a file. A public key takes about 200."""

_ALGORITHM: Final = "EdDSA"  # more libraries know this name than RFC 9864's `Ed25519`
_JWS: Final = jwt.PyJWS([_ALGORITHM])


class PublicKey(msgspec.Struct, frozen=True, kw_only=True):
    """A JSON Web Key, as in RFC 8037."""

    kty: Literal["OKP"]
    crv: Literal["Ed25519"]
    x: str
    kid: Annotated[str, "Its RFC 7638 thumbprint, by which a signature names it."] = ""
    alg: str = _ALGORITHM
    use: str = "sig"


class KeySet(msgspec.Struct, frozen=True):
    """A JWK set: the key that signs now, if any, and then the retired ones."""

    keys: tuple[PublicKey, ...]


class Opened(NamedTuple):
    status: Literal["valid", "altered", "unknown_key"]
    key_id: str | None = None
    payload: bytes = b""


class TrustedKeys:
    """Public keys that came from a file. A signature can name one, and can never bring its own."""

    def __init__(self, *keys: PublicKey) -> None:
        named = {key.kid: key for key in map(_with_id, keys)}
        self.key_set = KeySet(tuple(named.values()))
        self._by_id: Mapping[str, Ed25519PublicKey] = {
            id: Ed25519PublicKey.from_public_bytes(base64url_decode(key.x))
            for id, key in named.items()
        }

    def open(self, jws: str) -> Opened:
        key_id = None
        try:
            key_id = _JWS.get_unverified_header(jws).get("kid")
            if not key_id or key_id not in self._by_id:
                return Opened("unknown_key" if key_id else "altered", key_id)
            return Opened("valid", key_id, _JWS.decode(jws, self._by_id[key_id], [_ALGORITHM]))
        except (jwt.InvalidTokenError, RecursionError):
            return Opened("altered", key_id)


class SigningKey:
    def __init__(self, private: Ed25519PrivateKey) -> None:
        self._private = private
        jwk = OKPAlgorithm.to_jwk(private.public_key(), as_dict=True)
        self.public = _with_id(msgspec.convert(jwk, PublicKey))

    @classmethod
    def from_pem(cls, pem: bytes) -> Self:
        try:
            private = load_pem_private_key(pem, password=None)
        except (ValueError, TypeError, UnsupportedAlgorithm):
            private = None
        if not isinstance(private, Ed25519PrivateKey):
            raise Malformed(
                "This is not an Ed25519 private key in PEM with no password. "
                "`sheepshead keygen` makes one."
            )
        return cls(private)

    def sign(self, facts: bytes) -> str:
        """A compact JWS. The same facts always give the same one."""
        return _JWS.encode(facts, self._private, _ALGORITHM, {"kid": self.public.kid, "typ": None})


def read_keys(data: bytes | str) -> TrustedKeys:
    """The keys in a JWK set, such as `GET /v1/signing-keys` gives. Raises `Malformed`."""
    if len(data) > MAX_KEY_BYTES:
        raise Malformed(f"A set of keys is at most {MAX_KEY_BYTES:,} bytes, and this is longer.")
    try:
        return TrustedKeys(*msgspec.convert(json.loads(data), KeySet).keys)
    except (ValueError, RecursionError) as error:
        raise Malformed(
            f"This is not a JWK set of Ed25519 keys, such as /v1/signing-keys gives: "
            f"{quoted(str(error))}."
        ) from None


def _with_id(key: PublicKey) -> PublicKey:
    digest = sha256(canonical({"crv": key.crv, "kty": key.kty, "x": key.x})).digest()
    return msgspec.structs.replace(key, kid=base64url_encode(digest).decode())
