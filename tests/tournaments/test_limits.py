"""Limits, on an app in this process with a Redis of its own."""

import httpx
import pytest

from sheepshead.errors import Refusal
from sheepshead.tournament import entries
from sheepshead.tournament.events import TournamentOpened
from sheepshead.tournament.fold import after
from sheepshead.tournament.terms import Terms
from sheepshead_service.api.app import create_app
from sheepshead_service.config import Config, Rate
from tests.support import players
from tests.support.players import Player, ok, refused
from tests.support.tournaments import at, enter, make, read


@pytest.fixture
def serve(redis_server, monkeypatch):
    def serve(**settings):
        app = create_app(Config(redis_url=redis_server.url, **settings))
        terms = {"transport": httpx.WSGITransport(app), "base_url": "http://app"}
        monkeypatch.setattr(players, "client", lambda _: httpx.Client(**terms))
        return players.client(None)

    return serve


def test_a_person_entered_by_name_counts_as_a_sign_up_once(serve):
    host = Player(serve(limit_sign_ups=Rate(3, 3600)))
    tournament = make(host)
    for key in ("Bob", "Bob", "Cy"):
        ok(host.post(at(tournament, "entrants"), {"name": key}, key=key), 201)
    over = refused(host.post(at(tournament, "entrants"), {"name": "Di"}), 429, "rate_limited")
    assert (over["limit"], len(read(host, tournament)["standings"])) == ("sign_ups", 2)


def test_a_host_cannot_get_round_closed_sign_up(serve):
    host = Player(serve())
    host.http = serve(open_sign_up=False)
    host.http.headers["Authorization"] = f"Bearer {host.token}"
    refused(host.post(at(make(host), "entrants"), {"name": "Bob"}), 403, "sign_up_closed")


def test_a_tournament_and_each_bot_count_as_a_new_table(serve):
    host = Player(serve(limit_new_tables=Rate(3, 3600)))
    tournament = make(host, bots=2)
    over = refused(host.post(at(tournament, "entrants"), {"bot": "club"}), 429, "rate_limited")
    assert over["limit"] == "new_tables"


def test_a_player_has_twenty_live_tournaments_at_most(serve):
    host, other = Player(serve()), Player(None)
    first, *_ = [make(host) for _ in range(20)]
    enter(host, first)
    elsewhere = make(other, public=True)
    refused(host.post(at(elsewhere, "entrants"), {}), 429, "quota_reached")
    refused(host.post("/v1/tournaments", {"rounds": 1, "hand_count": 1}), 429, "quota_reached")
    ok(host.post(at(first, "end")))
    enter(host, elsewhere)


def empty():
    return after(None, [TournamentOpened(1, "id", "host", Terms(1, 1), "CODE", "secret")], 0)


def test_a_tournament_takes_a_thousand_entrants():
    tournament = empty()
    for n in range(1000):
        tournament = after(tournament, entries.enter(tournament, f"p{n}", "P", "code"), 0)
    with pytest.raises(Refusal, match="takes 1,000 entrants"):
        entries.enter_bot(tournament, "host", "bot", "club")


def test_entries_cannot_churn_for_ever():
    tournament = empty()
    for _ in range(5000):
        tournament = after(tournament, entries.change_join_code(tournament, "host", "CODE"), 0)
    with pytest.raises(Refusal, match="takes 5,000 entries"):
        entries.enter(tournament, "host", "Ann")
