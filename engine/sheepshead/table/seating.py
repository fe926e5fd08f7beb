"""Sitting down, inviting and getting up."""

from hmac import compare_digest
from typing import Final

from sheepshead.errors import Refusal
from sheepshead.table import events as ev
from sheepshead.table.fold import after
from sheepshead.table.permissions import (
    require_casual,
    require_host,
    require_no_tournament,
    require_seat,
    require_such_seat,
    require_unfinished,
    require_virtual,
)
from sheepshead.table.session import abandon, finish_if_deserted, start_if_full
from sheepshead.table.settings import OPEN, STAND_IN, Holder, house_bot, reserved
from sheepshead.table.state import Table
from sheepshead.table.turns import everyone_is_away

MAX_ASIDES: Final = 200
"""How often one player can claim a seat, or change entropy or the join code, between deals."""

MAX_SEATINGS: Final = 1000
"""How often seats can change. The host and invited players get as many again, so that nobody
else can use up a table's allowance and keep it from starting."""

MAX_SEATINGS_EACH: Final = 50
"""How often one player, other than the host, can sit down at a table."""

MAX_INVITATIONS: Final = 500
MAX_INVITATIONS_EACH: Final = 20
"""How often a table can invite one player. Each time takes a place in that player's feed."""


def sit(
    table: Table,
    person: Holder,
    seat: int | None = None,
    join_code: str | None = None,
    entropy: str | None = None,
    next_hand: bool = False,
) -> list[ev.TableEvent]:
    """Take an open seat or a bot's. In mid-hand a bot's can only be claimed for the next."""
    mine = table.seat_for(person.player_id)
    _require_seats_can_change(table, trusted=mine is not None or person.player_id == table.host_id)
    if person.player_id != table.host_id:
        _require_room_for_change(table, person.player_id)
        if _times_seated(table, person.player_id) >= MAX_SEATINGS_EACH:
            detail = f"A player can sit down at one table {MAX_SEATINGS_EACH} times."
            raise Refusal("too_many_changes", detail)
    if mine is None:
        _require_admission(table, person, join_code)
        seat = _vacancy(table, seat, take_over=True)
    elif not table.seats[mine].invitee:
        raise Refusal("already_seated", f"A player has one seat, and yours is seat {mine}.")
    elif seat in (None, mine):
        seat = mine
    else:
        raise Refusal("already_seated", f"Seat {mine} is reserved for you: take that one.")

    if table.hand_in_play and not next_hand:
        raise Refusal(
            "hand_in_play",
            "A bot's seat can be taken only between hands. "
            'Send "next_hand": true to be seated at the next deal.',
        )
    events: list[ev.TableEvent] = [
        ev.SeatClaimed(seat, person) if table.hand_in_play else ev.SeatTaken(seat, person)
    ]
    if entropy:
        events.append(ev.EntropyAdded(seat, entropy))
    return events + start_if_full(after(table, events))


def seat_bot(table: Table, player_id: str, bot: str, seat: int | None) -> list[ev.TableEvent]:
    require_host(table, player_id, "seat a bot")
    _require_seats_can_change(table, trusted=True)
    seat = _vacancy(table, seat, take_over=False)
    taken = ev.SeatTaken(seat, house_bot(bot, seat))
    return [taken, *start_if_full(after(table, [taken]))]


def invite(
    table: Table, host_id: str, player_id: str, name: str, seat: int | None
) -> list[ev.TableEvent]:
    """Reserve an open seat or, once play has begun, a bot's. It lets a removed player back in."""
    require_host(table, host_id, "invite a player")
    _require_seats_can_change(table, trusted=True)
    if (theirs := table.seat_for(player_id)) is not None:
        state = "reserved for them" if table.seats[theirs].invitee else "theirs"
        raise Refusal("already_seated", f"A player has one seat, and seat {theirs} is {state}.")
    invited = [each.player_id for each in table.reservations]
    if len(invited) >= MAX_INVITATIONS or invited.count(player_id) >= MAX_INVITATIONS_EACH:
        raise Refusal(
            "too_many_changes",
            f"A table can send {MAX_INVITATIONS} invitations, "
            f"and {MAX_INVITATIONS_EACH} to one player.",
        )
    started = table.status != "waiting"
    if started and seat is None:
        seat = next((n for n, each in enumerate(table.seats) if not each.spoken_for_by), None)
        if seat is None:
            raise Refusal("table_full", "No bot has a seat that is not claimed or reserved.")
    return [ev.SeatReserved(_vacancy(table, seat, take_over=started), reserved(player_id, name))]


def leave(table: Table, player_id: str, seat: int) -> list[ev.TableEvent]:
    """Give up a seat, a claim or a reservation. The host may clear anyone's."""
    require_such_seat(table, seat)
    place = table.seats[seat]
    holder, removed = place.holder, place.spoken_for_by != player_id
    if removed:
        require_host(table, player_id, "clear another's seat")
    require_unfinished(table)
    require_no_tournament(table, "left: withdraw from the tournament instead")
    if place.claimant:
        withdrawn = ev.SeatClaimed(seat, None, removed)
        return [withdrawn, *finish_if_deserted(after(table, [withdrawn]))]
    if place.invitee and holder.kind == "bot":
        return [ev.SeatReserved(seat, None)]
    if holder == OPEN or (holder.kind == "bot" and table.status != "waiting"):
        raise Refusal("seat_not_held", f"No player holds seat {seat}.")
    events = unseat(table, seat, removed=removed)
    table = after(table, events)
    endless = table.settings.hand_count is None and not table.ending
    if endless and table.began_with_people and not table.people:
        events += abandon(table)
    return events


def unseat(table: Table, seat: int, *, removed: bool) -> list[ev.TableEvent]:
    """Once play has begun a bot takes the seat, with its cards and its score."""
    heir = house_bot(table.settings.fill_with or STAND_IN, seat)
    left = ev.SeatLeft(seat, removed, OPEN if table.status == "waiting" else heir)
    if table.status == "paused" and not everyone_is_away(after(table, [left])):
        return [left, ev.TableResumed()]
    return [left]


def add_entropy(table: Table, player_id: str, text: str) -> list[ev.TableEvent]:
    seat = require_seat(table, player_id)
    _require_room_for_change(table, player_id)
    return [ev.EntropyAdded(seat, text)]


def change_join_code(table: Table, player_id: str, join_code: str) -> list[ev.TableEvent]:
    require_host(table, player_id, "change the join code")
    require_virtual(table, "it has a scorekeeper's key, and no join code")
    _require_room_for_change(table, player_id)
    return [ev.JoinCodeChanged(join_code)]


def same_code(given: str | None, code: str) -> bool:
    """Codes get read aloud and typed, so case and stray spaces do not matter."""
    return compare_digest("".join((given or "").split()).upper().encode(), code.encode())


def _require_admission(table: Table, person: Holder, join_code: str | None) -> None:
    if table.keeps_out(person.player_id):
        detail = "The host removed you from this table. You can sit again if they invite you."
        raise Refusal("removed_by_host", detail)
    if table.settings.public or person.player_id == table.host_id:
        return
    if not same_code(join_code, table.join_code):
        wrong = "That is not this table's join code." if join_code else "This table is private."
        raise Refusal("join_code_needed", f"{wrong} Ask someone at it for the invite link.")


def _vacancy(table: Table, seat: int | None, *, take_over: bool) -> int:
    if seat is None:
        for number, each in enumerate(table.seats):
            if each.holder == OPEN:
                return number
        bots = take_over and any(each.holder.kind == "bot" for each in table.seats)
        advice = " To take over a bot's, name its seat." if bots else ""
        raise Refusal("table_full", f"No seat is open.{advice}")
    require_such_seat(table, seat)
    place = table.seats[seat]
    promised = place.claimant or place.invitee
    if place.holder == OPEN or (take_over and place.holder.kind == "bot" and not promised):
        return seat
    state = "reserved" if promised else "taken"
    raise Refusal("seat_taken", f"Seat {seat} is {state}.")


def _require_seats_can_change(table: Table, *, trusted: bool) -> None:
    require_virtual(table, "its scorekeeper adds players by name")
    require_casual(table, "joined")
    require_unfinished(table)
    # Claims and entropy count only until the next deal. The rest is kept for good.
    if max(map(len, (table.seatings, table.asides, table.removals))) >= MAX_SEATINGS * (
        2 if trusted else 1
    ):
        raise Refusal("too_many_changes", "Seats have changed too often at this table.")


def _require_room_for_change(table: Table, player_id: str | None) -> None:
    require_unfinished(table)
    if table.asides.count(player_id) >= MAX_ASIDES or len(table.asides) >= 2 * MAX_SEATINGS:
        raise Refusal(
            "too_many_changes",
            f"Between deals a table takes {2 * MAX_SEATINGS:,} such changes, "
            f"and {MAX_ASIDES} from one player. Wait for the next deal.",
        )


def _times_seated(table: Table, player_id: str | None) -> int:
    holders = (each.holder for each in table.seatings)
    return sum(holder.kind == "player" and holder.player_id == player_id for holder in holders)
