from collections.abc import Sequence
from typing import Annotated, Final

from msgspec import Struct

from sheepshead.errors import Refusal
from sheepshead.tournament import entries, penalties
from sheepshead.tournament.events import TournamentEvent
from sheepshead.tournament.names import shown_names
from sheepshead.tournament.state import Entrant, Tournament
from sheepshead.tournament.view import TournamentView
from sheepshead_service.api.call import Call, address
from sheepshead_service.api.operations import Routes
from sheepshead_service.api.routes.tournaments import change
from sheepshead_service.api.schemas.tournaments import (
    EntryListRequest,
    EntryRequest,
    PenaltyRequest,
)
from sheepshead_service.ids import new_id, sign

routes = Routes("entrants", "Entering a tournament, withdrawing from it, and penalties.")

MAX_LIST_BYTES: Final = 512 * 1024
"""Enough for the longest list with every character escaped."""

_ENTERING: Final = ("not_host", "entries_closed", "tournament_full", "too_many_changes")


class TournamentEntry(Struct):
    """Someone's entry in a tournament."""

    tournament_id: str
    entrant: Annotated[int, "Their number, from 1 in order of entry."]
    player_id: str
    name: Annotated[str, "As in the standings."]
    bot: str | None
    token: Annotated[
        str | None,
        "For a person entered by name: their token. Keep it private. "
        "At real cards it comes only when their link is asked for.",
    ]
    link: Annotated[str | None, "The path of the tournament's page, which signs them in."]


class TournamentEntries(Struct):
    """What came of a list of names."""

    entered: list[TournamentEntry]
    skipped: Annotated[list[str], "The names that were in the standings already."]


@routes.post(
    "/v1/tournaments/{id}/entrants",
    TournamentEntry,
    status=201,
    body=EntryRequest(),
    refusals=(
        *("join_code_needed", "sign_up_closed", "already_entered", *_ENTERING),
        *("quota_reached", "real_cards", "no_such_entrant"),
    ),
    examples={
        "with a code": {"join_code": "K7MQ2XPD"},
        "a bot": {"bot": "club"},
        "a person, by name": {"name": "Ann"},
    },
)
def enter_tournament(call: Call, id: str) -> TournamentEntry:
    """Enter, or as host enter a bot or a person by name.

    With virtual cards, a person entered by name is a new player, and counts as a sign-up. Hand them
    the `link`. Unless it is a `namesake`, no name is entered this way twice, so a request whose
    reply was lost is safe to send again. Between rounds, only the host can make entries.

    Names that differ only in capitals, spacing or Unicode form are namesakes. A tournament takes
    5,000 entries, withdrawals, returns and new join codes, and any player but the host can enter 10
    times.
    """
    me, given, player_id = call.me, call.body, new_id()
    name, namesake = given.get("name"), given.get("namesake", False)

    def decide(tournament: Tournament) -> list[TournamentEvent]:
        if bot := given.get("bot"):
            return entries.enter_bot(tournament, me.id, player_id, bot, name, namesake=namesake)
        if name:
            return entries.enter_guest(tournament, me.id, player_id, name, namesake=namesake)
        return entries.enter(tournament, me.id, me.name, given.get("join_code"))

    tournament, entrant = call.service.tournaments.enter(
        id, decide, call.key, address(call.request)
    )
    return _entries(call, tournament, [entrant], links=not tournament.terms.real_cards)[0]


@routes.post(
    "/v1/tournaments/{id}/entrants/batch",
    TournamentEntries,
    status=201,
    body=EntryListRequest(),
    max_bytes=MAX_LIST_BYTES,
    refusals=("sign_up_closed", *_ENTERING),
    examples={"with two of one name": {"names": ["Ann", "Mike", "Mike"]}},
)
def enter_names(call: Call, id: str) -> TournamentEntries:
    """As host, enter a list of people by name: all of them, or none.

    Those who are in the standings already are skipped, so the same list again enters nobody, and a
    longer one only its new names. With virtual cards each counts as a sign-up.
    """
    tournament, entered, skipped = call.service.tournaments.enter_list(
        id, call.me, call.body["names"], call.key, address(call.request)
    )
    links = not tournament.terms.real_cards
    return TournamentEntries(_entries(call, tournament, entered, links=links), skipped)


@routes.post(
    "/v1/tournaments/{id}/entrants/{entrant}/link",
    TournamentEntry,
    refusals=("not_host", "no_such_entrant", "no_link", "sign_up_closed"),
)
def repeat_entrant_link(call: Call, id: str, entrant: int) -> TournamentEntry:
    """As host, get the link of a person whom you entered by name.

    It is the same link each time. Once they or you have replaced a token, it cannot be shown. At
    real cards the first request makes them a player, and counts as a sign-up.

    Whoever has the link plays as that entrant and sees their cards. The entrant can end it with
    `POST /v1/me/token`. At real cards, erasing them needs the player that this makes.
    """
    service = call.service
    tournament = service.tournaments.tournament(id)
    guest = entries.find_guest(tournament, call.me.id, entrant)
    if tournament.terms.real_cards and not service.accounts.find(guest.player_id):
        service.tournaments.require_open_sign_up()
        service.limits.spend("sign_ups", address(call.request))
    [entry] = _entries(call, tournament, [guest], links=True)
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

    Before the start this takes them off the list. After it, they are drawn no more, and rank below
    all who stayed. A bot plays out their round, or at real cards their table goes on without them.

    A table ends after the hand in play once all of its entrants have withdrawn. At real cards it
    ends when those who are left have had their hands, or are fewer than three.
    """
    return change(call, id, lambda tournament: entries.withdraw(tournament, call.me.id, entrant))


@routes.post(
    "/v1/tournaments/{id}/entrants/{entrant}/return",
    TournamentView,
    refusals=("no_such_entrant", *_ENTERING, "quota_reached"),
)
def bring_entrant_back(call: Call, id: str, entrant: int) -> TournamentView:
    """As host, bring back an entrant who has withdrawn, with their score.

    They are drawn in the next round. In mid-round, at real cards they have their seat again a
    moment later, and with virtual cards this is refused.
    """
    return change(call, id, lambda tournament: entries.bring_back(tournament, call.me.id, entrant))


@routes.post(
    "/v1/tournaments/{id}/entrants/{entrant}/penalties",
    TournamentView,
    status=201,
    body=PenaltyRequest(),
    refusals=("not_host", "no_such_entrant", "too_many_changes"),
    examples={"a revoke": {"units": 5, "reason": "Did not follow suit in hand 7."}},
)
def give_penalty(call: Call, id: str, entrant: int) -> TournamentView:
    """As host, take units off one entrant's score, even after the finish.

    Nobody else gains them, and no table's sheet changes.

    A tournament takes 1,000 penalties, and 20 for one entrant. The reason is erased with the host
    or with that entrant.
    """
    return change(call, id, lambda t: penalties.give(t, call.me.id, entrant, **call.body))


@routes.delete(
    "/v1/tournaments/{id}/entrants/{entrant}/penalties/{penalty}",
    TournamentView,
    refusals=("not_host", "no_such_entrant", "no_such_penalty"),
)
def lift_penalty(call: Call, id: str, entrant: int, penalty: int) -> TournamentView:
    """As host, give a penalty's units back. It stays in the standings, marked as lifted."""
    return change(call, id, lambda t: penalties.lift(t, call.me.id, entrant, penalty))


def _entries(
    call: Call, tournament: Tournament, entrants: Sequence[Entrant], *, links: bool
) -> list[TournamentEntry]:
    id, names, made = tournament.id, shown_names(tournament), []
    for each in entrants:
        token = _token(call, each) if links and each.guest else None
        link = token and call.public_path(f"/tournaments/{id}#token={token}")
        name = names.get(each.number, each.name)
        made.append(TournamentEntry(id, each.number, each.player_id, name, each.bot, token, link))
    return made


def _token(call: Call, guest: Entrant) -> str | None:
    # From a secret that is not stored, so that nothing in Redis gives a guest's token away.
    secret = sign(call.me.salt, "guest", call.credential, guest.player_id)
    return call.service.players.sign_up_guest(guest.player_id, guest.name, secret)
