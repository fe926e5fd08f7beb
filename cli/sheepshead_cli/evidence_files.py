"""Loading the keys and the receipts that a record is checked with."""

from typing import BinaryIO, Final, NamedTuple

import click

from sheepshead.errors import Malformed
from sheepshead.records.evidence.keys import MAX_KEY_BYTES, TrustedKeys, read_keys
from sheepshead.records.evidence.receipts import Receipt, read_receipt
from sheepshead.text import encoding_of

MAX_RECEIPTS_BYTES: Final = 16 * 1024 * 1024
"""A player's receipts for a table of 1,000 hands take about 5 MB."""


class Receipts(NamedTuple):
    signed: list[Receipt]
    unusable: list[str]  # a sentence for each line that is no receipt of these keys


def _keys(_: click.Context, __: click.Parameter, file: BinaryIO | None) -> TrustedKeys | None:
    try:
        return read_keys(file.read(MAX_KEY_BYTES + 1)) if file else None
    except Malformed as error:
        raise click.BadParameter(error.detail) from None


keys_option = click.option(
    "--keys",
    metavar="JWKS",
    type=click.File("rb"),
    callback=_keys,
    help="Check signatures with these public keys: a saved copy of /v1/signing-keys.",
)


def load_receipts(file: BinaryIO, keys: TrustedKeys) -> Receipts:
    """One bad line hides no other."""
    data = file.read(MAX_RECEIPTS_BYTES + 1)
    if len(data) > MAX_RECEIPTS_BYTES:
        detail = f"A file of receipts is at most {MAX_RECEIPTS_BYTES:,} bytes. Split it."
        raise click.BadParameter(detail, param_hint="--receipts")
    found = Receipts([], [])
    for number, line in enumerate(data.decode(encoding_of(data), "replace").splitlines(), 1):
        try:
            if line.strip():
                found.signed.append(read_receipt(line, keys))
        except Malformed as error:
            found.unusable.append(f"Line {number}: {error.detail}")
    return found
