"""Loading the keys and the receipts that a record is checked with."""

from collections.abc import Sequence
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
    unusable: list[tuple[str, str]]  # the file and the fault of each line that is no receipt


def _keys(_: click.Context, __: click.Parameter, files: Sequence[BinaryIO]) -> TrustedKeys | None:
    try:
        sets = [read_keys(file.read(MAX_KEY_BYTES + 1)).key_set for file in files]
    except Malformed as error:
        raise click.BadParameter(error.detail) from None
    return TrustedKeys(*(key for each in sets for key in each.keys)) if sets else None


keys_option = click.option(
    "--keys",
    metavar="JWKS",
    type=click.File("rb"),
    multiple=True,
    callback=_keys,
    help="Check signatures with these public keys: a saved copy of /v1/signing-keys.",
)


def load_receipts(files: Sequence[BinaryIO], keys: TrustedKeys) -> Receipts:
    """One bad line hides no other."""
    found = Receipts([], [])
    for file in files:
        for number, line in enumerate(_lines(file), 1):
            try:
                if line.strip():
                    found.signed.append(read_receipt(line, keys))
            except Malformed as error:
                found.unusable.append((file.name, f"Line {number}: {error.detail}"))
    return found


def _lines(file: BinaryIO) -> list[str]:
    data = file.read(MAX_RECEIPTS_BYTES + 1)
    if len(data) > MAX_RECEIPTS_BYTES:
        detail = f"A file of receipts is at most {MAX_RECEIPTS_BYTES:,} bytes. Split it."
        raise click.BadParameter(detail, param_hint="--receipts")
    return data.decode(encoding_of(data), "replace").splitlines()
