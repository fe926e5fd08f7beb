"""What a player's receipt says. It has nothing that they did not send, or that anyone cannot see.

Each function takes the entries from a deal, or from the table's opening, to the end of the
request's commit. So a retry gets the same receipt, however far play has gone since.
"""

from collections.abc import Sequence

from sheepshead.actions import Action
from sheepshead.event import Entry
from sheepshead.hand.events import Move
from sheepshead.records.evidence.receipts import EntropyReceipt, MoveReceipt, others_digest
from sheepshead.shuffle import Entropy
from sheepshead.table import events as ev
from sheepshead.table.state import Table

Entries = Sequence[Entry[ev.TableEvent]]


def move_receipt(table: Table, entries: Entries, player_id: str, sent: Action) -> MoveReceipt:
    dealt = entries[0].event
    assert isinstance(dealt, ev.HandDealt)
    moves = [(seq, event.seat) for seq, _, event in entries if isinstance(event, Move)]
    return MoveReceipt(table.id, dealt.number, *moves[-1], player_id, len(moves) - 1, sent)


def entropy_receipt(
    table: Table, entries: Entries, player_id: str, sent: str | None
) -> EntropyReceipt:
    dealt = entries[0].event
    number, before = (dealt.number, dealt.entropy) if isinstance(dealt, ev.HandDealt) else (0, ())
    standing, place = {part.seat: part for part in before}, (0, 0)
    for seq, _, event in entries:
        if isinstance(event, ev.SeatTaken | ev.SeatLeft | ev.SeatClaimed | ev.EntropyAdded):
            place = seq, event.seat
            standing.pop(event.seat, None)
        if isinstance(event, ev.EntropyAdded):
            standing[event.seat] = Entropy(event.seat, event.text)
    others = others_digest([*standing.values()], place[1])
    return EntropyReceipt(table.id, number + 1, *place, player_id, table.commitment, sent, others)
