"""The `Times:` lines: when each action was taken, mostly in seconds after the one before."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta

from sheepshead.errors import Malformed, quoted
from sheepshead.records import values
from sheepshead.records.spelling import folded


def read_times(text: str, last: datetime | None) -> Iterator[datetime | None]:
    for word in folded(text).replace(",", " ").upper().split():
        gap = re.fullmatch(r"\+([0-9]{1,9})(?:\.([0-9]{1,6}))?", word)
        if word == "-":
            yield None
            continue
        if not gap:
            last = values.moment(word)
        elif last is None:
            raise Malformed(f"{quoted(word)} has no time to count from. Add a `Dealt:` line.")
        else:
            micros = int((gap[2] or "").ljust(6, "0"))
            try:
                last += timedelta(seconds=int(gap[1]), microseconds=micros)
            except OverflowError:
                raise Malformed(f"{quoted(word)} runs past the end of the calendar.") from None
        yield last


def write_times(times: Iterable[datetime | None], last: datetime | None) -> Iterator[str]:
    for at in times:
        if at is None:
            yield "-"
            continue
        gap = at - last if last and at.utcoffset() == last.utcoffset() else None
        if gap is not None and gap.days == 0:
            yield f"+{gap.seconds}.{gap.microseconds:06}".rstrip("0").rstrip(".")
        else:
            yield written_time(at)
        last = at


def written_time(at: datetime) -> str:
    return at.isoformat().replace("+00:00", "Z")
