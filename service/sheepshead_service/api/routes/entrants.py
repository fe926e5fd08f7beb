from functools import cache
from typing import Annotated

from msgspec import Struct

from sheepshead.errors import Refusal
from sheepshead.tournament import entries
from sheepshead.tournament.events import TournamentEvent
from sheepshead.tournament.state import Entrant, Tournament
from sheepshead.tournament.view import TournamentView
from sheepshead_service.api.call import Call, address
from sheepshead_service.api.operations import Routes
from sheepshead_service.api.routes.tournaments import change
from sheepshead_service.api.schemas.tournaments import EntryRequest
from sheepshead_service.ids import new_id, sign

routes = Routes("entrants", "Entering a tournament, and withdrawing from it.")


class TournamentEntry(Struct):
    """Someone's entry in a tournament."""

    tournament_id: str
    entrant: Annotated[int, "Their number, from 1 in order of entry."]
    player_id: str
    name: str
    bot: str | None
    token: Annotated[str | None, "For a person entered by name: their token. Keep it private."]
    link: Annotated[str | None, "The path of a page that signs them in with that token."]


@routes.post(
    "/v1/tournaments/{id}/entrants",
    TournamentEntry,
    status=201,
    body=EntryRequest(),
    refusals=(
        *("join_code_needed", "not_host", "sign_up_closed", "already_entered", "entries_closed"),
        *("tournament_full", "too_many_changes", "quota_reached"),
    ),
    examples={
        "with a code": {"join_code": "K7MQ2XPD"},
        "a bot": {"bot": "club"},
        "a person, by name": {"name": "Ann"},
    },
)
def enter_tournament(call: Call, id: str) -> TournamentEntry:
    """Enter, or as host enter a bot or a person by name.

    A person entered by name is a new player, and counts as a sign-up. Hand them the `link`. No
    name is entered this way twice, so a request whose reply was lost is safe to send again.
    """
    me, given, player_id = call.me, call.body, new_id()
    pay_once = cache(lambda: _pay(call))  # a lost race decides again

    def decide(tournament: Tournament) -> list[TournamentEvent]:
        if "bot" in given:
            events = entries.enter_bot(
                tournament, me.id, player_id, given["bot"], given.get("name")
            )
        elif "name" in given:
            events = entries.enter_guest(tournament, me.id, player_id, given["name"])
        else:
            events = entries.enter(tournament, me.id, me.name, given.get("join_code"))
        pay_once()
        return events

    return _entry(call, id, call.service.tournaments.enter(id, decide, call.key))


@routes.post(
    "/v1/tournaments/{id}/entrants/{entrant}/link",
    TournamentEntry,
    refusals=("not_host", "no_such_entrant", "no_link"),
)
def repeat_entrant_link(call: Call, id: str, entrant: int) -> TournamentEntry:
    """As host, get again the link of a person whom you entered by name.

    It is the same link each time. Once they or you have replaced a token, it cannot be shown.
    """
    tournament = call.service.tournaments.tournament(id)
    entry = _entry(call, id, entries.find_guest(tournament, call.me.id, entrant))
    if entry.link is None:
        raise Refusal("no_link", "Their token or yours was replaced, or they were erased.")
    return entry


@routes.delete(
    "/v1/tournaments/{id}/entrants/{entrant}",
    TournamentView,
    refusals=("not_host", "no_such_entrant", "tournament_finished"),
)
def withdraw_entrant(call: Call, id: str, entrant: int) -> TournamentView:
    """Withdraw, or as host withdraw an entrant.

    Before the start this takes them off the list. After it, a bot plays out their round, they are
    drawn no more, and they rank below all who stayed.
    """
    return change(call, id, lambda tournament: entries.withdraw(tournament, call.me.id, entrant))


def _pay(call: Call) -> None:
    service = call.service
    if "bot" in call.body:
        service.limits.spend("new_tables", call.me.id)
    elif "name" in call.body:
        if not service.config.open_sign_up:
            raise Refusal("sign_up_closed", "On this server, players sign up through an app.")
        service.limits.spend("sign_ups", address(call.request))


def _entry(call: Call, id: str, entrant: Entrant) -> TournamentEntry:
    token = None
    if entrant.guest:
        # From a secret that is not stored, so that nothing in Redis gives a guest's token away.
        secret = sign(call.me.salt, "guest", call.credential, entrant.player_id)
        token = call.service.players.sign_up_guest(entrant.player_id, entrant.name, secret)
    link = token and call.public_path(f"/#token={token}")
    return TournamentEntry(
        id, entrant.number, entrant.player_id, entrant.name, entrant.bot, token, link
    )
