"""Between a tournament and its tables: setting each up, and copying its scores back."""

from msgspec import UNSET
from msgspec.structs import replace

from sheepshead.table.counting import hands_by_seat
from sheepshead.table.events import TableEvent
from sheepshead.table.real_cards import seats as guests
from sheepshead.table.real_cards.dealing import FEWEST
from sheepshead.table.seating import unseat
from sheepshead.table.settings import Holder, Settings, guest, player
from sheepshead.table.state import Table
from sheepshead.tournament import events as ev
from sheepshead.tournament.names import filler_name, shown_names
from sheepshead.tournament.state import DrawnTable, Tournament


def settings_of(tournament: Tournament, drawn: DrawnTable) -> Settings:
    terms, seats = tournament.terms, len(drawn.seats)
    if terms.real_cards:
        settings = Settings(
            terms.rules, terms.hands_at(seats), tournament_id=tournament.id, cards="real"
        )
        return guests.settings_for(settings, holders_of(tournament, drawn))
    return Settings(
        rules=replace(terms.rules, players=seats),
        hand_count=terms.hands_at(seats),
        clock_seconds=terms.clock_seconds,
        pace_ms=terms.pace_ms,
        crack_window_ms=terms.crack_window_ms,
        coach=False,
        fill_with=terms.fill_with,
        tournament_id=tournament.id,
    )


def holders_of(tournament: Tournament, drawn: DrawnTable) -> list[Holder]:
    holders, names = [], shown_names(tournament)
    for seat, number in enumerate(drawn.seats):
        if number is None:
            holders.append(Holder("bot", None, filler_name(seat), tournament.terms.fill_with))
        elif (entrant := tournament.entrant(number)).bot:
            holders.append(Holder("bot", entrant.player_id, names[number], entrant.bot))
        elif tournament.terms.real_cards:
            holders.append(guest(names[number], entrant.player_id))
        else:
            holders.append(player(entrant.player_id, names[number]))
    return holders


def withdrawn_seats(tournament: Tournament, drawn: DrawnTable) -> dict[int, bool]:
    """Each with whether it was the host's doing."""
    entrants = {seat: tournament.entrant(n) for seat, n in enumerate(drawn.seats) if n}
    return {seat: entrant.by_host for seat, entrant in entrants.items() if entrant.withdrawn}


def must_stop(tournament: Tournament, drawn: DrawnTable) -> bool:
    """Whether the table's hand in play is its last, by the host's word or for want of entrants."""
    entrants = sum(number is not None for number in drawn.seats)
    needed = FEWEST if tournament.terms.real_cards else 1
    return tournament.cut_short or entrants - len(withdrawn_seats(tournament, drawn)) < needed


def follow_withdrawals(table: Table, seats: dict[int, bool]) -> list[TableEvent]:
    """A bot plays out the round for each person who has withdrawn, unless the cards are real."""
    if table.status == "finished":
        return []
    if table.real_cards:
        return guests.follow_withdrawals(table, seats)
    held = [seat for seat in seats if seat in table.people]
    return [event for seat in held for event in unseat(table, seat, removed=seats[seat])]


def score(tournament: Tournament, table: Table) -> list[ev.TournamentEvent]:
    """Copy the table's totals, if they have changed. Doing it twice changes nothing."""
    tally = ev.Tally(
        scores=tuple(seat.score for seat in table.seats),
        picks_won=tuple(seat.picks_won for seat in table.seats),
        hands=hands_by_seat(table),
        finished=table.status == "finished",
        open_disputes=table.open_disputes,
        played=_played_with_real_cards(table) if table.real_cards else UNSET,
    )
    return _scored(tournament, table.id, tally)


def write_off(tournament: Tournament, drawn: DrawnTable) -> list[ev.TournamentEvent]:
    """A table that cannot be read ends on its last known scores, so that the round can end."""
    return _scored(tournament, drawn.id, replace(drawn.tally, finished=True))


def _played_with_real_cards(table: Table) -> int:
    """Totals stand for the whole round."""
    has_totals = table.real_cards and table.real_cards.totals
    return (has_totals and table.settings.hand_count) or table.hands_played


def _scored(tournament: Tournament, table_id: str, tally: ev.Tally) -> list[ev.TournamentEvent]:
    # From the latest round back, since only a ruling or a correction changes an earlier one.
    for round_number, each in reversed(list(enumerate(tournament.rounds, 1))):
        for number, drawn in enumerate(each.tables, 1):
            if drawn.id == table_id:
                return [] if drawn.tally == tally else [ev.TableScored(round_number, number, tally)]
    return []
