"""Whom a table's events name, and what an erasure does to the table."""

from msgspec.structs import replace

from sheepshead.erasure import ERASED_REASON, PlayerErased, without_words_of
from sheepshead.table import events as ev
from sheepshead.table.fold import after
from sheepshead.table.real_cards.events import HandCorrected, TotalsEntered
from sheepshead.table.seating import leave
from sheepshead.table.session import end_after_hand
from sheepshead.table.settings import Holder
from sheepshead.table.state import Table


def named_in(event: ev.TableEvent, table: Table) -> list[str]:
    """The players whose erasure must reach this event."""
    holders: tuple[Holder | None, ...] = (getattr(event, "holder", None),)
    ids = []
    if isinstance(event, ev.TableOpened):
        holders, ids = event.seats, [*table.hosts]
    elif isinstance(event, ev.DisputeRaised | HandCorrected | TotalsEntered):
        ids = [event.player_id] if event.player_id else []
    elif isinstance(event, ev.DisputeRuled):
        ids = [table.host_id]
    return ids + [each.player_id for each in holders if each and each.player_id and not each.bot]


def scrubbed(event: ev.TableEvent, table: Table, player_id: str) -> ev.TableEvent:
    if player_id not in named_in(event, table):
        return event
    if isinstance(event, ev.DisputeRuled):
        return replace(event, reason=event.reason and ERASED_REASON)
    return without_words_of(player_id, event)


def erase(table: Table, player_id: str) -> list[ev.TableEvent]:
    """They give up their seat, so that nobody waits for them. A tournament sees to its own."""
    events: list[ev.TableEvent] = []
    if table.status != "finished" and not table.settings.tournament_id:
        if (seat := table.seat_for(player_id)) is not None and not table.real_cards:
            events += leave(table, player_id, seat)
        left = after(table, events)
        wanted = left.people or any(each.claimant for each in left.seats)
        if player_id == table.host_id and not wanted:
            events += end_after_hand(left)
    return [*events, PlayerErased(player_id)]
