"""Reading a record from outside."""

import msgspec

from sheepshead.deal import check_deal
from sheepshead.errors import Malformed
from sheepshead.options import read_rules
from sheepshead.records.record import Record

MAX_RECORD_BYTES = 64 * 1024


def read_record(data: bytes | str) -> Record:
    """The record in a file or a pasted text. Raises `Malformed` with the place and the cause."""
    try:
        given = msgspec.json.decode(data)
        given["rules"] = msgspec.to_builtins(read_rules(given.get("rules", {})))
        record = msgspec.convert(given, Record)
    except msgspec.DecodeError as error:
        raise Malformed(str(error)) from error
    check_deal(record.deal, record.rules)
    return record
