"""How much one player can set going. No worker runs here, so no hand is ever finished."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, suppress

import pytest

from sheepshead_service.commands.limits import Limits
from sheepshead_service.config import Config
from sheepshead_service.errors import OverLimit
from tests.support.players import Player, client, ok, path, refused
from tests.support.servers import Api, RedisServer
from tests.support.tournaments import at, enter, make, read

pytestmark = pytest.mark.slow

# So long a span that not one hand comes back by itself during a test.
SETTINGS = {"limit_bot_hands": "1500/9000000", "quota_tables": 5, "quota_long_polls": 2}
BOTS = {"seats": [], "fill_with": "club"}


@pytest.fixture(scope="module")
def urls(tmp_path_factory):
    folder = tmp_path_factory.mktemp("allowances")
    with ExitStack() as running:
        redis = running.enter_context(RedisServer(folder))
        yield [running.enter_context(Api(folder, redis.url, **SETTINGS)).url for _ in range(2)]


@pytest.fixture
def url(urls):
    return urls[0]


def at_once(urls, player, requests, key=None):
    """POST each path and body, spread over the processes. Counts the statuses."""
    clients = [client(url, player.token) for url in urls]
    headers = {"Idempotency-Key": key} if key else {}

    def post(number, request):
        return clients[number % 2].post(request[0], json=request[1], headers=headers).status_code

    with ThreadPoolExecutor(len(requests)) as pool:
        return Counter(pool.map(post, range(len(requests)), requests))


def over_the_limit(reply):
    problem = refused(reply, 429, "rate_limited")
    assert problem["limit"] == "bot_hands"
    assert "bot_hands limit is 1,500" in problem["detail"]


def has_left(player, hands):
    """Checks that just so many can still be ordered, and uses them up."""
    while hands:
        hands -= player.open(**BOTS, hand_count=min(hands, 1000))["hand_count"]
    over_the_limit(player.post("/v1/tables", {**BOTS, "hand_count": 1}))


def test_a_table_of_bots_is_charged_and_one_with_a_person_is_not(ann, bob):
    ann.open(**BOTS)
    ann.open(fill_with="club", hand_count=1000)
    has_left(ann, 500)
    bob.open(**BOTS)


def test_a_retry_is_charged_once(urls, ann):
    assert at_once(urls, ann, [("/v1/tables", {**BOTS, "hand_count": 600})] * 12, "k") == {201: 12}
    has_left(ann, 900)


def test_ending_a_table_gives_back_its_unplayed_hands_once(ann):
    table = ann.open(**BOTS)
    for _ in range(2):
        ok(ann.post(path(table, "end")))
    has_left(ann, 1499)


def test_the_bot_that_fills_the_last_seat_is_charged_for_the_table(ann):
    first, second = (ann.open(seats=[{"kind": "open"}], fill_with="club") for _ in range(2))
    ok(ann.sit(first, bot="club"), 201)
    over_the_limit(ann.sit(second, bot="club"))
    assert ok(ann.sit(second), 201)["status"] == "playing"


def test_leaving_charges_the_host_and_past_the_limit_ends_the_table(ann, bob):
    terms = {"seats": [{"kind": "open"}], "fill_with": "club", "hand_count": 1000}
    tables = [ann.open(**terms) for _ in range(2)]
    for table in tables:
        ok(bob.sit(table), 201)
    assert [ok(bob.http.delete(path(t, "seats", 0)))["ending"] for t in tables] == [False, True]
    has_left(ann, 500)
    has_left(bob, 1500)


def test_a_process_that_missed_an_arrival_does_not_charge_for_a_departure(urls, ann):
    seats = [{"kind": "me"}, {"kind": "open"}]
    table = ann.open(seats=seats, fill_with="club", hand_count=1000)
    ok(Player(urls[1]).sit(table), 201)
    ok(ann.http.delete(path(table, "seats", 0)))
    has_left(ann, 1500)


def test_a_tournament_is_charged_for_bots_guests_and_fillers_but_not_players(ann, bob):
    tournament = make(ann, bots=4, rounds=5, hand_count=101, public=True)
    for _ in range(2):
        ok(ann.post(at(tournament, "entrants"), {"name": "Oma"}, key="oma"), 201)
    enter(bob, tournament)
    ok(ann.post(at(tournament, "start")))  # two tables of five, so four fillers
    has_left(ann, 1500 - 9 * 101)


def test_the_entry_past_the_limit_is_refused_and_calling_off_gives_all_back(ann):
    tournament = make(ann, bots=7, rounds=4, hand_count=250)
    over_the_limit(ann.post(at(tournament, "entrants"), {"bot": "club"}))
    assert len(read(ann, tournament)["standings"]) == 7
    other = make(ann, rounds=4, hand_count=250)
    over_the_limit(ann.post(at(other, "entrants"), {"name": "Oma"}))
    ok(ann.post(at(tournament, "end")))
    has_left(ann, 1500)


@pytest.mark.parametrize(("cut_short", "kept"), [(False, 250), (True, 1)])
def test_ending_a_tournament_gives_back_what_will_not_be_played(ann, cut_short, kept):
    tournament = make(ann, bots=5, rounds=4, hand_count=250)
    ok(ann.post(at(tournament, "start")))
    ok(ann.post(at(tournament, "end"), {"cut_short": cut_short}))
    has_left(ann, 1500 - kept)


def test_tables_made_or_joined_at_once_fill_the_quota_exactly(urls, ann, bob):
    assert at_once(urls, ann, [("/v1/tables", {})] * 30) == {201: 5, 429: 25}
    hosts = [Player(urls[0]) for _ in range(4)]
    seats = [(path(host.open(public=True), "seats"), {}) for host in hosts * 5]
    assert at_once(urls, bob, seats) == {201: 5, 429: 15}


def test_tournaments_made_or_entered_at_once_fill_the_quota_exactly(urls, ann, bob):
    new = ("/v1/tournaments", {"rounds": 1, "hand_count": 1})
    assert at_once(urls, ann, [new] * 40) == {201: 20, 429: 20}
    hosts = [Player(urls[0]) for _ in range(2)]
    entries = [(at(make(host, public=True), "entrants"), {}) for host in hosts * 20]
    assert at_once(urls, bob, entries) == {201: 20, 429: 20}


def test_a_refused_table_holds_no_place(ann):
    ann.open(**BOTS)
    for _ in range(5):
        over_the_limit(ann.post("/v1/tables", BOTS))
    ann.open()


def test_one_player_cannot_use_up_a_tournaments_entries(ann, bob):
    tournament = make(ann, public=True)
    for _ in range(10):
        ok(bob.http.delete(at(tournament, "entrants", enter(bob, tournament)["entrant"])))
    problem = refused(bob.post(at(tournament, "entrants"), {}), 409, "too_many_changes")
    assert "10 times" in problem["detail"]
    enter(ann, tournament)


def test_long_polls_have_one_quota_over_every_route_and_process(urls, ann, bob):
    table, there = ann.open(), client(urls[1], ann.token)
    routes = [path(table), path(table, "events"), "/v1/me/events", at(make(ann))]
    with ThreadPoolExecutor(3) as pool:
        polls = [pool.submit(ann.get, path(table), after=1, wait=30) for _ in range(3)]
        refused(next(as_completed(polls)).result(), 429, "quota_reached")
        for route in routes:
            reply = there.get(route, params={"after": 1, "wait": 30})
            assert refused(reply, 429, "quota_reached")["limit"] == "long_polls"
        ann.view(table)
        bob.view(table, wait=30)
        ok(bob.sit(table), 201)
    assert sorted(poll.result().status_code for poll in polls) == [200, 200, 429]
    ann.view(table, wait=30)


def test_each_process_counts_a_hundredth_of_the_long_polls_without_redis(redis_server):
    redis, config = redis_server.client(), Config(quota_long_polls=200)
    here, there = Limits(redis, config), Limits(redis, config)

    def open_all(limits, polls):
        opened = []
        with suppress(OverLimit):
            while len(opened) < 1000:
                opened.append(polls.enter_context(limits.long_poll("ann")))
        return len(opened)

    with here.long_poll("ann"), here.long_poll("ann"):
        assert redis.keys() == []
    for _ in range(2):  # closing gives every place back
        with ExitStack() as polls:
            assert (open_all(here, polls), open_all(there, polls)) == (200, 2)
