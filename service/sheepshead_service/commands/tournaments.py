"""The commands on tournaments: each reads the log, lets the engine decide, and commits."""

import secrets
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, ExitStack, suppress
from functools import cache
from math import ceil
from typing import Final

from sheepshead.errors import Refusal
from sheepshead.table.settings import opening_format
from sheepshead.tournament import bot_play, entries
from sheepshead.tournament import events as ev
from sheepshead.tournament.fold import after
from sheepshead.tournament.state import Entrant, Tournament
from sheepshead.tournament.terms import IN_A_HAND, Terms
from sheepshead.tournament.view import TournamentView, players_view, spectators_view
from sheepshead_service.commands.limits import LimitName, Limits
from sheepshead_service.commands.players import Player
from sheepshead_service.config import Config
from sheepshead_service.errors import UNREADABLE
from sheepshead_service.followers.following import Following
from sheepshead_service.followers.table_lists import id_in
from sheepshead_service.followers.tournament_lists import TournamentLists
from sheepshead_service.ids import derived_id, new_id, new_join_code
from sheepshead_service.kinds.tournament_log import TournamentLog
from sheepshead_service.log.event_log import Commit
from sheepshead_service.redis.wakeups import Wakeups
from sheepshead_service.request_keys import RequestKey

MAX_LIVE: Final = 20
"""The tournaments that one player can host or be entered in at once."""

MAX_LISTED: Final = 200
VIEWS_KEPT: Final = 64

Decide = Callable[[Tournament], list[ev.TournamentEvent]]


class Tournaments:
    def __init__(
        self,
        log: TournamentLog,
        following: Following,
        wakeups: Wakeups,
        limits: Limits,
        config: Config,
    ) -> None:
        self._log = log
        self._following = following
        self._lists = following.the(TournamentLists)
        self._wakeups = wakeups
        self._limits = limits
        self._config = config
        self._views: dict[str, tuple[Tournament, TournamentView]] = {}

    def open(self, host: Player, terms: Terms, key: RequestKey | None) -> Tournament:
        id = derived_id(host.salt, "tournament", key.name) if key else new_id()

        with ExitStack() as places:

            def decide() -> list[ev.TournamentEvent]:
                places.enter_context(self._place(host.id, id))
                self._limits.spend("new_tables", host.id)
                code, secret = new_join_code(), secrets.token_hex(32)
                format = opening_format(terms.rules, terms.fill_with, real_cards=terms.real_cards)
                return [ev.TournamentOpened(format, id, host.id, terms, code, secret)]

            return self._followed(id, self._log.create(id, decide, key))

    def change(self, id: str, decide: Decide, key: RequestKey | None) -> Tournament:
        tournament = self._commit(id, decide, key).state
        if tournament.ending or tournament.status == "finished":
            played = bot_play.hands_before_the_end(tournament)
            self._limits.refund_bot_hands(tournament.host_id, self._log.subject(id), played)
        return tournament

    def enter(
        self, id: str, decide: Decide, key: RequestKey | None, address: str
    ) -> tuple[Tournament, Entrant]:
        """For a change that adds an entrant, or brings one back. A repeat gives the same one."""
        commit = self._commit_entries(id, decide, key, address)
        event = self._log.between(id, commit.seq, commit.seq)[0].event
        assert isinstance(event, ev.EntrantAdded | ev.EntrantReturned)
        return commit.state, commit.state.entrant(event.entrant)

    def enter_list(
        self, id: str, host: Player, names: Sequence[str], key: RequestKey | None, address: str
    ) -> tuple[Tournament, list[Entrant], list[str]]:
        """Gives those who were entered, and the names that were skipped."""
        # A repeat has the same ids, and so can tell whom its first try entered.
        seed = f"{key.name} {key.request}" if key else new_id()
        by_id = {derived_id(host.salt, "guest", seed, n): name for n, name in enumerate(names)}
        tournament = self._commit_entries(
            id, lambda tournament: entries.enter_list(tournament, host.id, by_id), key, address
        ).state
        entered = {each.player_id: each for each in tournament.entrants if each.player_id in by_id}
        skipped = [name for player_id, name in by_id.items() if player_id not in entered]
        return tournament, list(entered.values()), skipped

    def require_open_sign_up(self) -> None:
        if not self._config.open_sign_up:
            raise Refusal("sign_up_closed", "On this server, players sign up through an app.")

    def tournament(self, id: str) -> Tournament:
        return self._log.load(id).state

    def wait_for(self, id: str, ready: Callable[[Tournament], bool], seconds: float) -> Tournament:
        """The tournament once it is ready, or as it is when the time is up."""
        return self._wakeups.poll(
            self._log.subject(id), lambda news: self._log.load(id, news).state, ready, seconds
        )

    def live(self, player_id: str) -> list[Tournament]:
        """Newest first. The list can be a moment behind the logs, so each entry is checked."""
        listed = self._lists.ids(player_id, MAX_LISTED)
        return [found for id in listed if (found := self._if_live(id, player_id))]

    def history(
        self, player_id: str, cursor: str | None, most: int
    ) -> tuple[list[Tournament], str | None]:
        """A page of all that they hosted or entered, newest first, and the cursor of the next."""
        listings, found = self._lists.page(player_id, cursor, most + 1), []
        for listing in listings[:most]:
            with suppress(*UNREADABLE):
                if snapshot := self._log.find(id_in(listing)):
                    found.append(snapshot.state)
        return found, listings[most - 1] if len(listings) > most else None

    def view(self, tournament: Tournament, player_id: str | None) -> TournamentView:
        """A whole room may be watching, so the standings are added up once for each change."""
        kept = self._views.pop(tournament.id, None)
        shared = kept[1] if kept and kept[0] is tournament else spectators_view(tournament)
        self._views[tournament.id] = tournament, shared
        if len(self._views) > VIEWS_KEPT:
            del self._views[next(iter(self._views))]
        return players_view(tournament, shared, player_id) if player_id else shared

    def _commit_entries(
        self, id: str, decide: Decide, key: RequestKey | None, address: str
    ) -> Commit[Tournament]:
        """Only what is entered is paid for, however often a lost race decides again."""
        paid = Counter[tuple[LimitName, str]]()

        def settle(owed: dict[tuple[LimitName, str], int]) -> None:
            for limit in owed.keys() | paid.keys():
                self._limits.spend(*limit, owed.get(limit, 0) - paid[limit])
                paid[limit] = owed.get(limit, 0)

        def paid_for(tournament: Tournament) -> list[ev.TournamentEvent]:
            events = decide(tournament)
            added = [event for event in events if isinstance(event, ev.EntrantAdded)]
            guests, bots = sum(each.guest for each in added), sum(bool(each.bot) for each in added)
            if tournament.terms.real_cards:  # no accounts, but they do take room
                settle({("new_tables", tournament.host_id): ceil(guests / IN_A_HAND)})
                return events
            if guests:
                self.require_open_sign_up()
            settle({("new_tables", tournament.host_id): bots, ("sign_ups", address): guests})
            return events

        try:
            commit = self._commit(id, paid_for, key)
        except Refusal:
            settle({})
            raise
        if commit.repeated:
            settle({})
        return commit

    def _commit(self, id: str, decide: Decide, key: RequestKey | None) -> Commit[Tournament]:
        with ExitStack() as places:
            reserve_once = cache(lambda who: places.enter_context(self._place(who, id)))

            def within_limits(tournament: Tournament) -> list[ev.TournamentEvent]:
                events = decide(tournament)
                match events:
                    case [ev.EntrantAdded(bot=None, guest=False, player_id=who)] if (
                        who != tournament.host_id
                    ):
                        reserve_once(who)
                    case [ev.EntrantReturned(number)]:
                        entrant = tournament.entrant(number)
                        if not entrant.bot and entrant.player_id != tournament.host_id:
                            reserve_once(entrant.player_id)
                        self._order_bot_hands(after(tournament, events, 0))
                    case [ev.EntrantAdded() | ev.RoundDrawn(round=1), *_]:
                        self._order_bot_hands(after(tournament, events, 0))
                return events

            commit = self._log.commit(id, within_limits, key)
            self._followed(id, commit)
            return commit

    def _order_bot_hands(self, tournament: Tournament) -> None:
        hands, subject = bot_play.hands_for_bots(tournament), self._log.subject(tournament.id)
        self._limits.order_bot_hands(tournament.host_id, subject, hands)

    def _place(self, player_id: str, id: str) -> AbstractContextManager[None]:
        listed = self._lists.ids(player_id, MAX_LISTED)
        stale = [each for each in listed if not self._if_live(each, player_id)]
        return self._limits.reserve("tournaments", MAX_LIVE, player_id, id, stale)

    def _if_live(self, id: str, player_id: str) -> Tournament | None:
        with suppress(*UNREADABLE):
            found = self._log.find(id)
            if found and found.state.status != "finished" and found.state.takes_part(player_id):
                return found.state
        return None

    def _followed(self, id: str, commit: Commit[Tournament]) -> Tournament:
        self._following.catch_up_at_once(self._log, id, commit.snapshot)
        return commit.state
