"""Limits, on an app in this process with a Redis of its own."""

import httpx
import pytest

from sheepshead.errors import Refusal
from sheepshead.tournament import entries, penalties, rounds
from sheepshead.tournament.bot_play import hands_for_bots
from sheepshead.tournament.events import (
    EntrantReturned,
    EntrantWithdrawn,
    RoundEnded,
    TournamentOpened,
)
from sheepshead.tournament.fold import after
from sheepshead.tournament.terms import Terms
from sheepshead_service.api.app import create_app
from sheepshead_service.config import Config, Rate
from sheepshead_service.ids import derived_id
from tests.support import players
from tests.support.players import Player, ok, refused
from tests.support.tournaments import at, enter, enter_all, make, read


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


def test_a_list_counts_each_new_name_as_a_sign_up_and_a_refused_one_costs_nothing(serve):
    host = Player(serve(limit_sign_ups=Rate(7, 9_000_000), limit_bot_hands=Rate(100, 9_000_000)))
    long, short = make(host, hand_count=250), make(host)

    def limit_met(tournament, names):
        asked = host.post(at(tournament, "entrants", "batch"), {"names": list(names)})
        return refused(asked, 429, "rate_limited")

    assert (
        "That is 8 at once, and the sign_ups limit is 7" in limit_met(short, "ABCDEFGH")["detail"]
    )
    assert limit_met(short, "ABCDEFG")["limit"] == "sign_ups"  # the host was the first
    assert limit_met(long, "ABC")["limit"] == "bot_hands"
    assert read(host, long)["standings"] == read(host, short)["standings"] == []
    for _ in range(2):
        ok(host.post(at(short, "entrants"), {"name": "A", "namesake": True}, key="k"), 201)
    enter_all(host, short, list("ABC"))
    enter_all(host, short, list("ABCDEF"))
    assert limit_met(short, "G")["limit"] == "sign_ups"


def test_real_cards_need_no_sign_up_and_no_bot_hands_until_a_link_is_wanted(serve):
    limits = {"limit_sign_ups": Rate(2, 9_000_000), "limit_bot_hands": Rate(1, 9_000_000)}
    host = Player(open_server := serve(**limits))
    host.http = closed_server = serve(open_sign_up=False, **limits)
    for http in (open_server, closed_server):
        http.headers["Authorization"] = f"Bearer {host.token}"
    tournament = make(host, cards="real", hand_count=20)
    [first, _] = enter_all(host, tournament, ["Al", "Bo"])["entered"]
    assert (first["link"], enter(host, tournament, name="Cy")["token"]) == (None, None)
    refused(host.get(f"/v1/players/{first['player_id']}"), 404, "not_found")
    refused(host.post(at(tournament, "entrants", 1, "link")), 403, "sign_up_closed")
    [link] = {ok(open_server.post(at(tournament, "entrants", 1, "link")))["link"] for _ in "12"}
    assert ok(host.post(at(tournament, "entrants", 1, "link")))["link"] == link
    refused(open_server.post(at(tournament, "entrants", 2, "link")), 429, "rate_limited")


def test_five_names_at_real_cards_count_as_a_new_table(serve):
    host = Player(serve(limit_new_tables=Rate(3, 9_000_000)))
    tournament = make(host, cards="real")
    enter_all(host, tournament, list("ABCDEFGHIJ"))
    over = refused(host.post(at(tournament, "entrants"), {"name": "K"}), 429, "rate_limited")
    assert over["limit"] == "new_tables"


def test_a_host_cannot_get_round_closed_sign_up(serve):
    host = Player(serve())
    host.http = serve(open_sign_up=False)
    host.http.headers["Authorization"] = f"Bearer {host.token}"
    refused(host.post(at(make(host), "entrants"), {"name": "Bob"}), 403, "sign_up_closed")
    listed = host.post(at(make(host), "entrants", "batch"), {"names": ["Bob"]})
    refused(listed, 403, "sign_up_closed")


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
    return after(None, [TournamentOpened(1, "id", "host", Terms(2, 1), "CODE", "secret")], 0)


def after_a_round(entrants):
    tournament = empty()
    names = {f"p{n}": "P" for n in range(entrants)}
    tournament = after(tournament, entries.enter_list(tournament, "host", names), 0)
    return after(tournament, [*rounds.start(tournament, "host", derived_id), RoundEnded(1)], 0)


def test_a_late_bot_is_charged_with_its_fillers_for_the_rounds_that_it_plays():
    tournament = after_a_round(5)
    late = after(tournament, entries.enter_bot(tournament, "host", "bot", "club"), 0)
    assert (hands_for_bots(tournament), hands_for_bots(late)) == (2, 3)


def test_a_return_needs_room_and_counts_as_a_change():
    tournament = after(after_a_round(1000), [EntrantWithdrawn(1, by_host=True)], 0)
    filled = after(tournament, entries.enter_bot(tournament, "host", "bot", "club"), 0)
    with pytest.raises(Refusal, match="takes 1,000 entrants"):
        entries.bring_back(filled, "host", 1)
    tournament = after(tournament, [EntrantReturned(1), EntrantWithdrawn(1, True)] * 2000, 0)
    with pytest.raises(Refusal, match="takes 5,000 entries"):
        entries.bring_back(tournament, "host", 1)


def test_a_tournament_takes_a_thousand_penalties():
    tournament = after_a_round(100)
    for n in range(1000):
        tournament = after(tournament, penalties.give(tournament, "host", 1 + n % 99, 1, "Hm"), 0)
    with pytest.raises(Refusal, match="takes 1,000 penalties"):
        penalties.give(tournament, "host", 100, 1, "Hm")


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
