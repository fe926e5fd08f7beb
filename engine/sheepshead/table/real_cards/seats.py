"""Players coming and going between hands."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from sheepshead.errors import Malformed, Refusal
from sheepshead.table.events import TableEvent
from sheepshead.table.permissions import (
    require_no_tournament,
    require_real_cards,
    require_such_seat,
    require_unfinished,
)
from sheepshead.table.real_cards import events as ev
from sheepshead.table.real_cards.dealing import FEWEST_WITH_PARTNER, MOST
from sheepshead.table.real_cards.keys import Asker, require_scorekeeper
from sheepshead.table.real_cards.limits import MAX_GUESTS, require_room
from sheepshead.table.real_cards.state import RealCards
from sheepshead.table.settings import Holder, Settings, guest
from sheepshead.table.state import Table
from sheepshead.text import plain_name

_ADD_AN_INITIAL = "If this is someone else, add an initial."


def settings_for(settings: Settings, holders: Sequence[Holder]) -> Settings:
    """For a new table of these people. Its rules keep their partner, for when there are five."""
    names = [plain_name(holder.name or "") for holder in holders]
    for seat, name in enumerate(names):
        if name in names[:seat]:
            detail = f"Two players are called {holders[seat].name}. Add an initial to one."
            raise Malformed(detail, "seats", seat, "name")
    rules = settings.rules
    if len(holders) >= FEWEST_WITH_PARTNER or rules.partner == "none":
        rules = replace(rules, players=len(holders))
    return replace(settings, rules=rules)


def seat_named(table: Table, name: str) -> int | None:
    names, wanted = [plain_name(each) for each in table.names], plain_name(name)
    return names.index(wanted) if wanted in names else None


def join(table: Table, asker: Asker, name: str, left_of: int | None = None) -> list[TableEvent]:
    """Someone who left gets their seat and its score back."""
    real, seat = _may_change(table, asker), seat_named(table, name)
    require_unfinished(table)
    if seat in real.present:
        raise Refusal("already_seated", f"{name} is at the table already. {_ADD_AN_INITIAL}")
    if seat in real.withdrawn:
        detail = f"{name} has withdrawn from the tournament. Its host can bring them back."
        raise Refusal("tournament_table", detail)
    if len(real.present) >= MOST:
        raise Refusal("table_full", f"A table seats {MOST}. Someone must leave first.")
    if seat is None:
        require_no_tournament(table, "joined by someone who was not drawn to it")
        if len(table.seats) >= MAX_GUESTS:
            raise Refusal("table_full", f"A sheet has room for {MAX_GUESTS}. Start a new table.")
        seat, holder, chairs = len(table.seats), guest(name), [*real.chairs, len(table.seats)]
    else:
        holder, chairs = table.seats[seat].holder, list(real.chairs)
    if left_of not in (None, seat):
        assert left_of is not None
        require_such_seat(table, left_of)
        chairs.remove(seat)
        chairs.insert(chairs.index(left_of) + 1, seat)
    return [ev.GuestSeated(seat, holder, tuple(chairs))]


def leave(table: Table, asker: Asker, seat: int) -> list[TableEvent]:
    real = _may_change(table, asker)
    require_such_seat(table, seat)
    require_unfinished(table)
    return [ev.GuestLeft(seat)] if seat in real.present else []


def follow_withdrawals(table: Table, withdrawn: Collection[int]) -> list[TableEvent]:
    """Unseat those who have left the tournament, and seat again those who were brought back."""
    real = require_real_cards(table)
    back = [seat for seat in real.withdrawn if seat not in withdrawn]
    return [
        *[ev.GuestSeated(seat, table.seats[seat].holder, real.chairs) for seat in back],
        *[ev.GuestLeft(seat, withdrawn=True) for seat in withdrawn if seat not in real.withdrawn],
    ]


def rename(table: Table, asker: Asker, seat: int, name: str) -> list[TableEvent]:
    _may_change(table, asker)
    require_such_seat(table, seat)
    require_no_tournament(table, "given other names")
    if seat_named(table, name) not in (None, seat):
        raise Refusal("already_seated", f"{name} is on the sheet already. {_ADD_AN_INITIAL}")
    holder = table.seats[seat].holder
    return [] if holder.name == name else [ev.GuestRenamed(seat, replace(holder, name=name))]


def _may_change(table: Table, asker: Asker) -> RealCards:
    require_scorekeeper(table, asker)
    require_room(real := require_real_cards(table))
    return real
