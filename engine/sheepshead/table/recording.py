"""Writing a closed hand's events out as a record."""

from collections.abc import Sequence

from msgspec import UNSET
from msgspec.structs import asdict, replace

from sheepshead.actions import DECLINE, GO_ALONE, PASS, PLAY, Action
from sheepshead.event import Entry, moment
from sheepshead.hand import events as hand
from sheepshead.hand.explanation import result_of
from sheepshead.records.evidence.facts import with_payloads
from sheepshead.records.limits import MAX_RULINGS, MAX_TEXT
from sheepshead.records.record import (
    Record,
    RecordedAction,
    RecordedRuling,
    StatedResult,
    in_lowest_format,
    recorded,
)
from sheepshead.shuffle import Proof
from sheepshead.table import events as ev
from sheepshead.table.fold import rules_of
from sheepshead.table.state import Table


def record_of(table: Table, entries: Sequence[Entry[ev.TableEvent]]) -> Record:
    """`entries` run from the hand's deal to the event that closed it."""
    record, closed = signable_record(table, entries), entries[-1].event
    assert isinstance(closed, ev.HandSettled | ev.HandVoided)
    if closed.signature:
        record = replace(record, signature=closed.signature)
    else:  # so that it stays in format 1
        record = replace(record, player_ids=UNSET)
    rulings = recorded_rulings(table, closed.number)[-MAX_RULINGS:]
    return in_lowest_format(with_payloads(replace(record, rulings=rulings)))


def recorded_rulings(table: Table, hand: int) -> tuple[RecordedRuling, ...]:
    """All of them, oldest first. Their signatures lack their payloads."""
    made = [
        (each, its.number) for its in table.disputes if its.hand == hand for each in its.rulings
    ]
    return tuple(
        RecordedRuling(
            number=number,
            dispute=dispute,
            ruling=each.ruling,
            payments=each.payments,
            host_id=table.host_id,
            host_played=each.host_played,
            at=each.at,
            reason=each.reason and _cut(each.reason),
            signature=each.signature,
        )
        for number, (each, dispute) in enumerate(sorted(made, key=lambda pair: pair[0].seq), 1)
    )


def signable_record(table: Table, entries: Sequence[Entry[ev.TableEvent]]) -> Record:
    """With the players' ids, and without signature or rulings."""
    first, last = entries[0], entries[-1]
    dealt, closed = first.event, last.event
    if not (isinstance(dealt, ev.HandDealt) and isinstance(closed, ev.HandSettled | ev.HandVoided)):
        raise ValueError(f"Events {first.seq} to {last.seq} are not a whole hand.")
    rules, proof, result = rules_of(table, dealt), None, None
    if isinstance(closed, ev.HandSettled):
        result = StatedResult(**asdict(result_of(closed.result, rules)))
    if table.commitment and dealt.seed:
        proof = Proof(table.commitment, dealt.number, dealt.seed, dealt.entropy)
    holders = table.holders_at(first.seq)
    return Record(
        table_id=table.id,
        number=dealt.number,
        names=tuple(holder.name or "" for holder in holders),
        dealt_at=moment(first.at),
        ended_at=moment(last.at),
        rules=rules,
        dealer=dealt.deal.dealer,
        doublers=dealt.doublers,
        hands=dealt.deal.hands,
        blind=dealt.deal.blind,
        actions=_actions(entries),
        proof=proof,
        result=result,
        player_ids=tuple(holder.person_id for holder in holders),
    )


def _cut(reason: str) -> str:
    return reason if len(reason) <= MAX_TEXT else reason[: MAX_TEXT - 1] + "…"


def _actions(entries: Sequence[Entry[ev.TableEvent]]) -> tuple[RecordedAction, ...]:
    actions, coached = [], set()
    for _, at, event in entries:
        if isinstance(event, ev.CoachAsked):
            coached.add(event.seat)
        elif isinstance(event, hand.Move):
            written = recorded(event.seat, _action(event))
            actions.append(
                replace(written, at=moment(at), by=event.by, coached=event.seat in coached)
            )
            coached.discard(event.seat)
    return tuple(actions)


def _action(move: hand.Move) -> Action:
    match move:
        case hand.CardPlayed():
            return PLAY[move.card]
        case hand.Passed():
            return PASS
        case hand.Picked():
            return Action("pick", blitz=move.blitz)
        case hand.Chose():
            return Action("choose", no_pick=move.no_pick)
        case hand.Called():
            return Action("call", move.card, move.under or "")
        case hand.WentAlone():
            return GO_ALONE
        case hand.Buried():
            return Action("bury", cards=move.cards)
        case hand.Cracked():
            return Action("crack", blitz=move.blitz)
        case hand.Recracked() | hand.AnsweredInSecret(recrack=True):
            return Action("recrack", blitz=move.blitz)
        case hand.Declined() | hand.AnsweredInSecret():
            return DECLINE
    raise ValueError(f"{type(move).__name__} stands for no action.")
