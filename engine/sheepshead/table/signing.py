"""Signing each hand and each ruling as it is committed. To sign later would bless an edit.

The log keeps the JWS without its payload, which is made again from the events.
"""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from sheepshead.event import Entry
from sheepshead.records.evidence.facts import detached, hand_facts, ruling_facts
from sheepshead.records.evidence.keys import SigningKey
from sheepshead.table import events as ev
from sheepshead.table.fold import after
from sheepshead.table.recording import recorded_rulings, signable_record
from sheepshead.table.state import Table

ReadEntries = Callable[[int, int], Sequence[Entry[ev.TableEvent]]]
"""Gives a table's stored entries from one `seq` to another, with both ends."""

Signed = ev.HandSettled | ev.HandVoided | ev.DisputeRuled


def signed(
    table: Table, events: list[ev.TableEvent], key: SigningKey | None, read: ReadEntries
) -> list[ev.TableEvent]:
    """The events that are about to follow `table`, with their signatures."""
    if key is None:
        return events
    return [
        replace(event, signature=detached(key.sign(_facts(table, events[: place + 1], read))))
        if isinstance(event, Signed)
        else event
        for place, event in enumerate(events)
    ]


def _facts(table: Table, events: Sequence[ev.TableEvent], read: ReadEntries) -> bytes:
    """Of the last event. Times are not signed, so those that it lacks do not matter."""
    last, later = events[-1], after(table, events)
    if isinstance(last, ev.DisputeRuled):
        return ruling_facts(table.id, last.hand, recorded_rulings(later, last.hand)[-1])
    first = later.dealt_seq
    stored = read(first, table.version) if first <= table.version else ()
    new = [Entry(seq, 0, event) for seq, event in enumerate(events, table.version + 1)]
    return hand_facts(signable_record(later, [*stored, *(e for e in new if e.seq >= first)]))
