"""A player's invitations, as `GET /v1/me` gives them."""

from datetime import datetime
from functools import cache
from typing import Annotated

from msgspec import Struct

from sheepshead.event import moment
from sheepshead.table.view import TableSummary, table_summary
from sheepshead_service.api.call import Call


class Invitation(Struct):
    """A seat reserved for a player. Sit down to accept it, or leave the seat to decline."""

    table_id: str
    seat: int
    host_id: str
    host_name: Annotated[str | None, "Null if the host has been erased."]
    at: datetime
    table: TableSummary


def invitations_of(call: Call) -> list[Invitation]:
    service, me, found = call.service, call.me, []
    find_player = cache(service.players.find)
    for _, table in service.table_reader.listed(service.invitations.latest(me.id)):
        if made := table.reservation_for(me.id):  # the list can be a moment behind the log
            host = find_player(table.host_id)
            by = table.host_id, host.name if host else None
            summary = table_summary(table, me.id)
            found.append(Invitation(table.id, made.seat, *by, moment(made.at), summary))
    return found
