"""Entering, withdrawing and coming back. After the start, only the host can let anyone in."""

from collections import Counter
from collections.abc import Mapping
from typing import Final

from sheepshead.errors import Refusal, quoted
from sheepshead.table.seating import same_code
from sheepshead.text import plain_name
from sheepshead.tournament import events as ev
from sheepshead.tournament.names import shown_names
from sheepshead.tournament.permissions import require_host, require_listed, require_unfinished
from sheepshead.tournament.shut_out import cannot_play, entries_closed, too_late
from sheepshead.tournament.state import Entrant, Tournament
from sheepshead.tournament.terms import MAX_ENTRANTS

MAX_CHANGES: Final = 5 * MAX_ENTRANTS
"""Entries, withdrawals, returns and new join codes."""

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
    if tournament.status != "waiting" and player_id != tournament.host_id:
        raise Refusal("entries_closed", cannot_play(tournament, player_id) or too_late(tournament))
    if entry and entry.listed:
        return bring_back(tournament, player_id, entry.number)
    _require_entries_open(tournament)
    _require_room(tournament)
    entries = sum(each.player_id == player_id for each in tournament.entrants)
    if entries >= MAX_ENTRIES_EACH and player_id != tournament.host_id:
        detail = f"A player can enter one tournament {MAX_ENTRIES_EACH} times."
        raise Refusal("too_many_changes", detail)
    admitted = tournament.terms.public or player_id == tournament.host_id
    if not admitted and not same_code(join_code, tournament.join_code):
        wrong = "That is not its join code." if join_code else "This tournament is private."
        raise Refusal("join_code_needed", f"{wrong} Ask the host for the link to enter.")
    return [ev.EntrantAdded(len(tournament.entrants) + 1, player_id, name)]


def enter_bot(
    tournament: Tournament,
    asker_id: str,
    new_id: str,
    bot: str,
    name: str | None = None,
    *,
    namesake: bool = False,
) -> list[ev.TournamentEvent]:
    require_host(tournament, asker_id, "enter a bot")
    if tournament.terms.real_cards:
        raise Refusal("real_cards", "This tournament is played with real cards, so it has no bots.")
    _require_entries_open(tournament)
    _require_room(tournament)
    number = len(tournament.entrants) + 1
    if name and not namesake:
        _require_new_name(tournament, name)
    return [ev.EntrantAdded(number, new_id, name or f"{bot.title()} bot {number}", bot)]


def enter_guest(
    tournament: Tournament, asker_id: str, new_id: str, name: str, *, namesake: bool = False
) -> list[ev.TournamentEvent]:
    """The name of one who has withdrawn brings them back, unless this is a `namesake`."""
    require_host(tournament, asker_id, "enter someone by name")
    for number, shown in ({} if namesake else shown_names(tournament)).items():
        if plain_name(shown) == plain_name(name) and tournament.entrant(number).withdrawn:
            return bring_back(tournament, asker_id, number)
    _require_entries_open(tournament)
    _require_room(tournament)
    if not namesake:
        _require_new_name(tournament, name)
    return [ev.EntrantAdded(len(tournament.entrants) + 1, new_id, name, guest=True)]


def enter_list(
    tournament: Tournament, asker_id: str, names: Mapping[str, str]
) -> list[ev.TournamentEvent]:
    """All who are not in the standings yet, or none. `names` is by the id that each would get.

    A name that is listed twice is two people, so the same list a second time enters nobody.
    """
    require_host(tournament, asker_id, "enter people by name")
    _require_entries_open(tournament)
    entered = Counter(plain_name(each.name) for each in tournament.listed)
    entered |= Counter(map(plain_name, shown_names(tournament).values()))
    events: list[ev.TournamentEvent] = []
    for new_id, name in names.items():
        entered[key := plain_name(name)] -= 1
        if entered[key] < 0:
            number = len(tournament.entrants) + len(events) + 1
            events.append(ev.EntrantAdded(number, new_id, name, guest=True))
    if events:
        _require_room(tournament, len(events))
    return events


def bring_back(tournament: Tournament, asker_id: str, number: int) -> list[ev.TournamentEvent]:
    """At real cards no bot has taken their seat, so this need not wait for the round to end."""
    require_host(tournament, asker_id, "bring an entrant back")
    entrant = require_listed(tournament, number)
    if not entrant.withdrawn:
        return []
    if tournament.is_erased(entrant.player_id):
        raise Refusal("no_such_entrant", f"Entrant {number} was erased, and cannot come back.")
    if not (tournament.terms.real_cards and tournament.round_in_play):
        _require_entries_open(tournament)
    _require_room(tournament)
    return [ev.EntrantReturned(number)]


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
    if tournament.status != "waiting":
        state = "started" if tournament.status == "playing" else "finished"
        raise Refusal("entries_closed", f"The join code is done with: this tournament has {state}.")
    _require_changes_left(tournament, 1)
    return [ev.JoinCodeChanged(join_code)]


def _require_entries_open(tournament: Tournament) -> None:
    if not tournament.can_draw:
        advice = "Enter them once it ends, and they will play in the next."
        raise Refusal("entries_closed", entries_closed(tournament, advice))


def _require_changes_left(tournament: Tournament, wanted: int) -> None:
    if tournament.changes + wanted > MAX_CHANGES:
        detail = f"A tournament takes {MAX_CHANGES:,} entries, withdrawals and new join codes."
        raise Refusal("too_many_changes", detail)


def _require_room(tournament: Tournament, wanted: int = 1) -> None:
    _require_changes_left(tournament, wanted)
    terms, have = tournament.terms, len(tournament.field)
    most = min(MAX_ENTRANTS, MAX_HANDS_HELD // (terms.rounds * terms.hand_count))
    if have + wanted > most:
        over = f" It has {have:,}, and these are {wanted:,} more." if wanted > 1 else ""
        raise Refusal("tournament_full", f"A tournament this long takes {most:,} entrants.{over}")


def _require_new_name(tournament: Tournament, name: str) -> None:
    """A host who sends a name twice, not having seen the reply, must not enter it twice."""
    wanted, shown = plain_name(name), shown_names(tournament)
    for entrant in tournament.field:
        if wanted in (plain_name(entrant.name), plain_name(shown[entrant.number])):
            raise Refusal(
                "already_entered",
                f"{quoted(shown[entrant.number])} is entered already, as entrant {entrant.number}. "
                "If this is someone else, add an initial, or enter them as a namesake.",
            )
