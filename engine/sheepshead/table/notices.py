"""What a table has to tell its players, for the feed that covers all of a player's tables."""

from typing import Literal, NamedTuple

from sheepshead.table.state import Table
from sheepshead.table.turns import legal_actions

NoticeType = Literal["seated", "your_turn", "paused", "finished", "unseated", "reserved"]


class Notice(NamedTuple):
    seq: int  # the event since which it has been true
    type: NoticeType
    seat: int


def notices(table: Table) -> dict[str, list[Notice]]:
    """What is true now for each player who has sat here or is awaited, oldest first."""
    told: dict[str, list[Notice]] = {}
    sitting: dict[int, str | None] = {}
    for seating in table.seatings:
        if leaver := sitting.get(seating.seat):
            told[leaver] = [Notice(seating.seq, "unseated", seating.seat)]
        comer = seating.holder.player_id if seating.holder.kind == "player" else None
        if comer:
            told[comer] = [Notice(seating.seq, "seated", seating.seat)]
        sitting[seating.seat] = comer
    for seat, holder in enumerate(each.holder for each in table.seats):
        if holder.kind == "open" and holder.player_id:
            told[holder.player_id] = [Notice(1, "reserved", seat)]
    for seat, player_id in sitting.items():
        if player_id is None:
            continue
        if table.status == "paused" or table.status == "finished":
            told[player_id].append(Notice(table.status_seq, table.status, seat))
        elif legal_actions(table, seat):
            told[player_id].append(Notice(table.moved_seq, "your_turn", seat))
    return told
