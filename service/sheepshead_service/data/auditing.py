"""Judging every stored hand again. Folding trusts the log, so this is where it is doubted."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from sheepshead.deal import Deal
from sheepshead.errors import Malformed, Refusal
from sheepshead.event import Entry, Event
from sheepshead.hand.decide import decide
from sheepshead.hand.events import HandEvent, Move
from sheepshead.hand.fold import fold as fold_hand
from sheepshead.hand.state import new_hand
from sheepshead.records.evidence.keys import TrustedKeys
from sheepshead.records.evidence.signature import (
    SignatureCheck,
    SignatureStatus,
    check_hand,
    check_ruling,
)
from sheepshead.records.record import Record
from sheepshead.table import disputes, session
from sheepshead.table import events as ev
from sheepshead.table.fold import fold
from sheepshead.table.real_cards.auditing import entry_judged_again
from sheepshead.table.real_cards.events import Scoring
from sheepshead.table.recording import record_of, recorded_rulings
from sheepshead.table.signing import Signed
from sheepshead.table.state import ClosedHand, Table
from sheepshead_service.data import inventory
from sheepshead_service.data.watcher import Watcher
from sheepshead_service.errors import SIGNS_OF_DAMAGE, CorruptLog
from sheepshead_service.kinds.table_log import TableLog
from sheepshead_service.service import Service

_Entry = Entry[ev.TableEvent]


class Audited(NamedTuple):
    tables: int
    hands: int


class Signatures:
    """Which findings on a signature are faults, and a count of all of them."""

    def __init__(self, keys: TrustedKeys | None, failing: Collection[SignatureStatus]) -> None:
        self.keys = keys
        self.seen: Counter[SignatureStatus] = Counter()
        self._failing = failing

    def flaw(self, check: SignatureCheck) -> str | None:
        self.seen[check.status] += 1
        return check.detail if check.status in self._failing else None


def audit(service: Service, watcher: Watcher, signatures: Signatures | None = None) -> Audited:
    """It writes nothing. A hand still in play is left for the next audit."""
    tables = [subject for subject in inventory.subjects(service.redis) if subject.kind == "table"]
    count, signatures = 0, signatures or Signatures(service.keys.trusted, ["altered"])
    for subject in watcher.track(tables, "Auditing"):
        hands = set()
        with watcher.despite_damage("The audit of this table stops there."):
            for number, flaw in _findings(service.table_log, subject.id, signatures):
                hands.add(number)
                if flaw:
                    watcher.fault(f"Hand {number} of {subject}: {flaw}")
            service.table_log.packs.check_refusals(str(subject))
        count += len(hands)
    return Audited(len(tables), count)


def _findings(log: TableLog, id: str, signatures: Signatures) -> Iterator[tuple[int, str | None]]:
    """Each closed hand and each ruling: the hand's number, and its first flaw."""
    table: Table | None = None
    before_deal, entries, past = table, list[_Entry](), list[ClosedHand]()
    deals: Sequence[Deal] = ()
    records: list[Record] = []
    checkpoint = log.stored_checkpoint(id)
    for entry, _ in log.scan(id):
        event, before = entry.event, table
        try:
            table = fold(table, event, entry.at)
            if isinstance(event, ev.TableOpened):
                deals = event.settings.deals or ()
                if event.table_id != id:  # its signatures would hold, as that other table's
                    raise CorruptLog(f"{log.subject(id)} has the log of another table.")
            elif isinstance(event, ev.HandDealt):
                before_deal, entries = before, []
            entries.append(entry)
            if isinstance(event, ev.HandSettled | ev.HandVoided):
                assert before_deal and before and table.last_hand  # noqa: PT018
                past.append(table.last_hand)
                records.append(record := record_of(before, entries))
                unsound = signatures.flaw(check_hand(record, signatures.keys))
                yield len(past), _hand_flaw(record, before_deal, before, entries, deals) or unsound
            elif isinstance(event, ev.DisputeRuled) and before:
                ruling = recorded_rulings(table, event.hand)[-1]
                check = check_ruling(records[event.hand - 1], ruling, signatures.keys)
                hand, unsound = past[event.hand - 1], signatures.flaw(check)
                yield event.hand, _ruling_flaw(before, hand, entry.seq, event) or unsound
            elif isinstance(event, Scoring) and before:
                yield getattr(event, "number", table.number), _entry_flaw(before, entry.seq, event)
            if checkpoint and checkpoint.version == entry.seq and checkpoint.state != table:
                yield table.number, "The checkpoint differs from the log, and needs a rebuild."
        except SIGNS_OF_DAMAGE:
            place = f"Hand {len(past) + 1} of {log.subject(id)}: Event {entry.seq}"
            raise CorruptLog(f"{place} does not follow from those before it.") from None
    if table and log.redis.exists(log.key(id, "log")):
        for hand, row in zip(past, log.closed_hands(table), strict=False):
            if row != hand:
                yield hand.number, "The index of hands differs from the log, and needs a rebuild."


def _hand_flaw(
    record: Record,
    before_deal: Table,
    before_close: Table,
    entries: Sequence[_Entry],
    deals: Sequence[Deal],
) -> str | None:
    dealt, closed = entries[0], entries[-1]
    verdict = disputes.judged_again(before_close, record)
    if flaw := disputes.flaw_in(verdict):
        return flaw
    # The referee has seen only the record. The log also says what came of each step.
    due = session.deal(before_deal, lambda number: deals[number - 1])[-1]
    if flaw := _difference(dealt.seq, dealt.event, due):
        return flaw
    stored = [entry for entry in entries if isinstance(entry.event, HandEvent)]
    for entry, right in zip_longest(stored, _replayed(record)):
        entry = entry or closed
        if flaw := _difference(entry.seq, entry.event, right):
            return flaw
    if isinstance(closed.event, ev.HandVoided):
        voided = ev.HandVoided(before_close.number, before_close.seed)
        return _difference(closed.seq, closed.event, voided)
    assert isinstance(closed.event, ev.HandSettled)
    if closed.event.doublers_due > before_close.doublers_due:
        # In release 1.0.0 the clock's pass earned a doubler too.
        before_close = replace(before_close, clock_passed=False)
    assert before_close.hand is not None
    settled = session.settle(before_close, before_close.hand)[0]
    return _difference(closed.seq, closed.event, settled)


def _replayed(record: Record) -> Iterator[HandEvent]:
    hand = new_hand(record.rules, record.deal, record.doublers)
    for written in record.actions:
        for event in decide(hand, written.seat, written.action):
            hand = fold_hand(hand, event)
            yield replace(event, by=written.by) if isinstance(event, Move) else event


def _ruling_flaw(table: Table, hand: ClosedHand, seq: int, ruled: ev.DisputeRuled) -> str | None:
    dispute = table.disputes[ruled.dispute - 1]
    terms = ruled.ruling, ruled.payments, ruled.reason
    try:
        return _difference(
            seq, ruled, disputes.rule(table, table.host_id, dispute, hand, *terms)[0]
        )
    except (Refusal, Malformed) as error:
        return f"Event {seq} (dispute_ruled): {error.detail}"


def _entry_flaw(table: Table, seq: int, entered: Scoring) -> str | None:
    """A scorekeeper's word has no signature. Only its arithmetic can be checked."""
    try:
        return _difference(seq, entered, next(iter(entry_judged_again(table, entered)), None))
    except (Refusal, Malformed) as error:
        return f"Event {seq} is against the rules: {error.detail}"


def _difference(seq: int, stored: Event, right: Event | None) -> str | None:
    if isinstance(stored, Signed):  # the rules give no signature
        stored = replace(stored, signature=None)
    if stored == right:
        return None
    says, should = msgspec.to_builtins(stored), msgspec.to_builtins(right) or {"type": "nothing"}
    if says["type"] != should["type"]:
        return f"Event {seq} is {says['type']}, but the rules give {should['type']}."
    name = next(name for name in says if says[name] != should[name])
    found, wanted = (msgspec.json.encode(each[name]).decode() for each in (says, should))
    return f"Event {seq} ({says['type']}) has {name} {found}, but the rules give {wanted}."
