"""Entering and withdrawing."""

from typing import Final
from unicodedata import normalize

from sheepshead.errors import Refusal, quoted
from sheepshead.table.seating import same_code
from sheepshead.tournament import events as ev
from sheepshead.tournament.permissions import require_host, require_unfinished
from sheepshead.tournament.state import Entrant, Tournament
from sheepshead.tournament.terms import MAX_ENTRANTS

MAX_CHANGES: Final = 5 * MAX_ENTRANTS
"""Entries, withdrawals and new join codes, before the start."""

MAX_ENTRIES_EACH: Final = 10
"""How often one player, other than the host, can enter. So nobody can use up the changes."""

MAX_HANDS_HELD: Final = 500_000
"""Entrants × rounds × hands, which bounds what one tournament can store."""


def enter(
    tournament: Tournament, player_id: str, name: str, join_code: str | None = None
) -> list[ev.TournamentEvent]:
    entry = tournament.entry_of(player_id)
    if entry and not entry.withdrawn:
        raise Refusal("already_entered", f"You are entered already, as entrant {entry.number}.")
    _require_room(tournament)
    entries = sum(each.player_id == player_id for each in tournament.entrants)
    if entries >= MAX_ENTRIES_EACH and player_id != tournament.host_id:
        detail = f"A player can enter one tournament {MAX_ENTRIES_EACH} times."
        raise Refusal("too_many_changes", detail)
    admitted = tournament.terms.public or player_id == tournament.host_id
    if not admitted and not same_code(join_code, tournament.join_code):
        wrong = "That is not its join code." if join_code else "This tournament is private."
        raise Refusal("join_code_needed", f"{wrong} Ask the host for the join_code.")
    return [ev.EntrantAdded(len(tournament.entrants) + 1, player_id, name)]


def enter_bot(
    tournament: Tournament, asker_id: str, new_id: str, bot: str, name: str | None = None
) -> list[ev.TournamentEvent]:
    require_host(tournament, asker_id, "enter a bot")
    _require_room(tournament)
    number = len(tournament.entrants) + 1
    if name:
        _require_new_name(tournament, name)
    return [ev.EntrantAdded(number, new_id, name or f"{bot.title()} bot {number}", bot)]


def enter_guest(
    tournament: Tournament, asker_id: str, new_id: str, name: str
) -> list[ev.TournamentEvent]:
    require_host(tournament, asker_id, "enter someone by name")
    _require_room(tournament)
    _require_new_name(tournament, name)
    return [ev.EntrantAdded(len(tournament.entrants) + 1, new_id, name, guest=True)]


def find_guest(tournament: Tournament, asker_id: str, number: int) -> Entrant:
    require_host(tournament, asker_id, "see an entrant's link")
    entrant = tournament.entrant(number)
    if not entrant.guest:
        raise Refusal("no_link", "Only those whom the host entered by name have a link.")
    return entrant


def withdraw(tournament: Tournament, asker_id: str, number: int) -> list[ev.TournamentEvent]:
    entrant = tournament.entrant(number)
    by_host = entrant.player_id != asker_id
    if by_host:
        require_host(tournament, asker_id, "withdraw another entrant")
    if entrant.withdrawn:
        return []
    require_unfinished(tournament)
    return [ev.EntrantWithdrawn(number, by_host)]


def change_join_code(
    tournament: Tournament, asker_id: str, join_code: str
) -> list[ev.TournamentEvent]:
    require_host(tournament, asker_id, "change the join code")
    _require_entries_open(tournament)
    return [ev.JoinCodeChanged(join_code)]


def _require_entries_open(tournament: Tournament) -> None:
    if tournament.status != "waiting":
        state = "started" if tournament.status == "playing" else "finished"
        raise Refusal("entries_closed", f"Entries are closed: this tournament has {state}.")
    if tournament.version > MAX_CHANGES:
        detail = f"A tournament takes {MAX_CHANGES:,} entries, withdrawals and new join codes."
        raise Refusal("too_many_changes", detail)


def _require_room(tournament: Tournament) -> None:
    _require_entries_open(tournament)
    terms = tournament.terms
    most = min(MAX_ENTRANTS, MAX_HANDS_HELD // (terms.rounds * terms.hand_count))
    if len(tournament.field) >= most:
        raise Refusal("tournament_full", f"A tournament this long takes {most:,} entrants.")


def _require_new_name(tournament: Tournament, name: str) -> None:
    """A host who sends a name twice, not having seen the reply, must not enter it twice."""
    wanted = _plain(name)
    for entrant in tournament.field:
        if _plain(entrant.name) == wanted:
            raise Refusal(
                "already_entered",
                f"{quoted(entrant.name)} is entered already, as entrant {entrant.number}. "
                "If this is someone else, add an initial.",
            )


def _plain(name: str) -> list[str]:
    return normalize("NFKC", name).casefold().split()
