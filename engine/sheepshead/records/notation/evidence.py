"""The lines that a server adds in format 2: the players' ids, the rulings and the signature."""

import re
from collections.abc import Iterator, Sequence
from typing import Final

from sheepshead.errors import Malformed
from sheepshead.records.evidence.facts import without_payloads
from sheepshead.records.notation.times import written_time
from sheepshead.records.notation.words import free_text, in_quotes
from sheepshead.records.record import Record, RecordedRuling

_WIDTH: Final = 4000  # only an altered record's signature, which keeps its payload, is longer
_RULING: Final = re.compile(
    r"(?P<number>[0-9]{1,13}) (?P<ruling>\w+)(?P<payments>(?: [+-]?[0-9]{1,13})*), "
    r"dispute (?P<dispute>[0-9]{1,13}), host (?P<host_id>\w+)(?P<host_played> \(played\))?, "
    r"at (?P<at>[^\s,]+)(?:, signed (?P<signature>[^\s,]+))?(?:, reason (?P<reason>.*))?".replace(
        " ", r"\s+"
    ),
    re.IGNORECASE,
)


def write_evidence(record: Record) -> Iterator[str]:
    record = without_payloads(record)  # the rest of the text says all that they do
    if record.player_ids:
        yield f"Ids: {' '.join(id or '-' for id in record.player_ids)}"
    for start in range(0, len(signature := record.signature or ""), _WIDTH):
        yield f"Signature: {signature[start : start + _WIDTH]}"
    yield from map(_ruling, record.rulings or ())


def read_ids(text: str) -> Sequence[str | None]:
    return [None if id == "-" else id for id in text.split()]


def read_ruling(text: str) -> dict[str, object]:
    if not (found := _RULING.fullmatch(text)):
        raise Malformed("This is not a ruling as the server writes one. Copy the line again.")
    return found.groupdict() | {
        "number": int(found["number"]),
        "dispute": int(found["dispute"]),
        "payments": [int(number) for number in found["payments"].split()],
        "host_played": bool(found["host_played"]),
        "reason": found["reason"] and free_text(found["reason"]),
    }


def _ruling(ruling: RecordedRuling) -> str:
    paid = (f"{number:+}" if number else "0" for number in ruling.payments)
    parts = [
        " ".join([f"Ruling: {ruling.number} {ruling.ruling}", *paid]),
        f"dispute {ruling.dispute}",
        f"host {ruling.host_id}{' (played)' * ruling.host_played}",
        f"at {written_time(ruling.at)}",
        ruling.signature and f"signed {ruling.signature}",
        None if ruling.reason is None else f"reason {in_quotes(ruling.reason)}",
    ]
    return ", ".join(filter(None, parts))
