"""Writing a closed hand's events out as a record."""

from collections.abc import Sequence

from msgspec.structs import asdict, replace

from sheepshead.actions import DECLINE, GO_ALONE, PASS, PLAY, Action
from sheepshead.event import Entry, moment
from sheepshead.hand import events as hand
from sheepshead.hand.explanation import result_of
from sheepshead.records.record import Record, RecordedAction, StatedResult, recorded
from sheepshead.shuffle import Proof
from sheepshead.table import events as ev
from sheepshead.table.fold import rules_of
from sheepshead.table.state import Table


def record_of(table: Table, entries: Sequence[Entry[ev.TableEvent]]) -> Record:
    """`entries` run from the hand's deal to the event that closed it."""
    first, last = entries[0], entries[-1]
    dealt, closed = first.event, last.event
    if not (isinstance(dealt, ev.HandDealt) and isinstance(closed, ev.HandSettled | ev.HandVoided)):
        raise ValueError(f"Events {first.seq} to {last.seq} are not a whole hand.")
    rules, proof, result = rules_of(table, dealt), None, None
    if isinstance(closed, ev.HandSettled):
        result = StatedResult(**asdict(result_of(closed.result, rules)))
    if table.commitment and dealt.seed:
        proof = Proof(table.commitment, dealt.number, dealt.seed, dealt.entropy)
    return Record(
        table_id=table.id,
        number=dealt.number,
        names=tuple(holder.name or "" for holder in table.holders_at(first.seq)),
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
    )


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
