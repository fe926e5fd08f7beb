"""Results become ratings, each once, and the same after a rebuild or a move."""

from itertools import pairwise
from random import Random

import pytest

from sheepshead.pool import events as ev
from sheepshead.pool.rating import Luck, rate
from sheepshead_service import keys
from sheepshead_service.followers.ratings import MOST_POINTS, Ratings
from sheepshead_service.ids import new_id
from sheepshead_workers import pool_chores
from tests.support.pools import (
    api_with_pools,
    id_of,
    leaderboard,
    look_again,
    play_together,
    pool_events,
    seat,
    seeks,
)
from tests.support.servers import RedisServer
from tests.support.stored import Api, command, contents, drain, exported, imported, rebuilt


def made_up(players, tables, seed=0):
    """Results written straight to the log of the pool `quick`. It is left for the workers."""
    rng, names = Random(seed), [*map(id_of, players), "house:club"]
    players[0].post(seeks("quick"))
    players[0].ask("DELETE", seeks("quick"))
    for _ in range(tables):
        scores = [rng.randint(-20, 20) for _ in range(4)]
        terms = tuple(rng.sample(names, 5)), (*scores, -sum(scores)), (10,) * 5, 1500
        counted = [ev.TableCounted(new_id(), *terms)]
        players[0].service.logs.pools.commit("quick", lambda _, counted=counted: counted)


def recounted(service):
    ratings, luck = {}, Luck()
    for result in pool_events(service, "quick", ev.TableCounted):
        new, luck = rate(ratings, luck, result)
        ratings |= new
    return {who: (round(each.units, 3), each.hands) for who, each in ratings.items()}


def as_shown(api):
    rows = leaderboard(api, "quick")["ratings"]
    return {r["player_id"] or f"house:{r['bot']}": (r["rating"], r["hands"]) for r in rows}


def profile(player):
    return Api(player.app).get(f"/v1/players/{id_of(player)}")


def chart(player):
    return player.get(f"/v1/players/{id_of(player)}/ratings/quick")["points"]


def test_a_player_is_on_the_leaderboard_from_their_first_table_beside_the_house_bot(api, ann):
    table = seat("quick", ann)
    assert leaderboard(api, "quick") == {"ratings": [], "next": None}
    assert (profile(ann)["ratings"], chart(ann)) == ([], [])
    ann.play_on()

    rows = {each["name"]: each for each in leaderboard(api, "quick")["ratings"]}
    assert [(r["player_id"], r["bot"], r["hands"]) for r in (rows["Ann"], rows["club"])] == [
        (id_of(ann), None, 2),
        (None, "club", 8),
    ]
    view = ann.get(table)
    score = view["seats"][view["you"]]["score"]
    assert (rows["Ann"]["rating"] > 0, rows["Ann"]["rating"] < 0) == (score > 0, score < 0)
    figures = {
        name: rows["Ann"][name] for name in ("rating", "interval", "hands", "tables", "rank")
    }
    assert profile(ann)["ratings"] == [figures | {"pool_id": "quick"}]
    [point] = chart(ann)
    assert (point["rating"], point["interval"]) == (figures["rating"], figures["interval"])
    assert leaderboard(api, "people_only")["ratings"] == []


def test_the_result_is_what_the_score_sheet_says(api, five):
    table = seat("people_only", *five)
    play_together(*five)
    sheet = api.get(f"{table}/hands")
    [counted] = pool_events(api.service, "people_only", ev.TableCounted)
    assert list(zip(counted.seats, counted.scores, counted.hands, strict=True)) == [
        (each["player_id"], each["score"], each["hands_played"]) for each in sheet["players"]
    ]
    assert counted.squares == sum(paid**2 for paid in sheet["hands"][0]["payments"])


def test_a_hosts_table_is_never_rated(ann):
    ann.post("/v1/tables", fill_with="club", hand_count=1, pace_ms=0)
    ann.play_on()
    assert (profile(ann)["stats"]["hands"], profile(ann)["ratings"]) == (1, [])


def test_pages_run_best_first_with_no_gap(api, five):
    made_up(five, 30)
    drain(api.service)
    rows, page = [], {"next": "0"}
    while page["next"]:
        page = leaderboard(api, "quick", limit=2, cursor=page["next"])
        rows += page["ratings"]
    assert rows == leaderboard(api, "quick")["ratings"]
    assert [each["rank"] for each in rows] == [1, 2, 3, 4, 5, 6]
    assert rows == sorted(rows, key=lambda each: -each["rating"])
    assert as_shown(api) == recounted(api.service)


def test_a_chart_stays_short_and_keeps_its_first_point_and_its_last(api, five):
    made_up(five, 600)
    drain(api.service)
    points, [now] = chart(five[0]), profile(five[0])["ratings"]
    assert MOST_POINTS // 2 <= len(points) <= MOST_POINTS + 1
    hands = [each["hands"] for each in points]
    assert (hands[0], hands[-1], points[-1]["rating"]) == (10, now["hands"], now["rating"])
    assert len({later - earlier for earlier, later in pairwise(hands[:-1])}) == 1


def test_a_table_counts_once_however_often_its_followers_run(api, ann):
    table = seat("quick", ann).rpartition("/")[2]
    ann.play_on()
    service, before = api.service, leaderboard(api, "quick")
    for log, id in ((service.table_log, table), (service.logs.pools, "quick")) * 2:
        assert service.following.replay(log, id, log.load(id)) == {}
    pool = service.logs.pools.load("quick")
    service.ratings.apply(service.logs.pools.between("quick", 2, pool.version), pool.state)
    assert leaderboard(api, "quick") == before
    assert len(pool_events(service, "quick", ev.TableCounted)) == 1


def test_a_run_that_is_overtaken_counts_nothing_twice(api, five, monkeypatch):
    made_up(five, 25)
    service, log = api.service, api.service.logs.pools
    ratings, rival, write = service.ratings, Ratings(service.logs), service.ratings._write
    last = log.between("quick", 4, 4), log.load("quick").state

    def overtaken(*terms):
        rival.apply(*last)
        return write(*terms)

    monkeypatch.setattr(ratings, "_write", overtaken)
    ratings.apply(*last)
    assert as_shown(api) == recounted(service)


@pytest.mark.parametrize("damage", ["none", "gone", "wrong type", "wrong figure", "unreadable"])
def test_a_rebuild_gives_the_same_ratings(api, five, damage):
    service, redis = api.service, api.service.redis
    made_up(five, 35)
    drain(service)
    before, ratings = contents(redis), keys.of_pool("quick", "ratings")
    if damage == "gone":
        redis.delete(ratings, keys.of_pool("quick", "board"), *redis.keys("*:pools"))
    elif damage == "wrong type":
        redis.set(keys.of_pool("quick", "board"), "?")
        redis.set(keys.of_player(id_of(five[0]), "pools"), "?")
    elif damage != "none":
        redis.hset(ratings, id_of(five[0]), "[9.0,0.1,1,1]" if damage == "wrong figure" else "?")
    if damage in ("wrong type", "unreadable"):
        assert api.ask("GET", "/v1/pools/quick/leaderboard").json["code"] == "corrupt_log"
    rebuilt(service)
    assert contents(redis) == before


def test_one_players_damaged_key_stops_neither_the_ratings_nor_their_erasure(api, five):
    api.service.redis.set(keys.of_player(id_of(five[0]), "pools"), "?")
    made_up(five, 5)
    drain(api.service)
    assert as_shown(api) == recounted(api.service)
    assert five[0].ask("DELETE", "/v1/me").status_code == 204
    assert id_of(five[0]) not in as_shown(api)


def test_ratings_move_with_an_export_and_a_table_in_play_still_counts(api, five, tmp_path):
    made_up(five, 12)
    seat("quick", five[0])
    five[1].post(seeks("people_only"))
    before = leaderboard(api, "quick"), chart(five[0])
    with RedisServer(tmp_path) as other:
        moved = api_with_pools(other.url, tmp_path)
        imported(moved.service, exported(api.service))
        ann = Api(moved.app, five[0].token)
        assert (leaderboard(moved, "quick"), chart(ann)) == before
        ann.play_on()
        assert profile(ann)["ratings"][0]["hands"] == before[1][-1]["hands"] + 2
        assert moved.get("/v1/pools")["pools"][1]["waiting"] == 0  # nobody has attended it here


def test_ratings_outlast_their_tables(api, ann):
    log, table = api.service.table_log, seat("quick", ann).rpartition("/")[2]
    ann.play_on()
    before = leaderboard(api, "quick")
    assert log.delete(table, log.load(table).version)
    rebuilt(api.service)
    assert leaderboard(api, "quick") == before


def test_a_suspended_or_erased_player_leaves_no_gap_and_changes_no_other_rating(api, five):
    service = api.service
    made_up(five, 20)
    drain(service)
    before = leaderboard(api, "quick")["ratings"]
    first, second = [each["player_id"] for each in before if each["player_id"]][:2]
    assert command("suspend", first, redis_url=service.config.redis_url).returncode == 0
    service.erasures.begin(second)
    drain(service)
    others = [each for each in before if each["player_id"] not in (first, second)]
    for _ in range(2):
        assert leaderboard(api, "quick")["ratings"] == [
            each | {"rank": rank} for rank, each in enumerate(others, 1)
        ]
        rebuilt(service)
    assert api.get(f"/v1/players/{first}")["ratings"][0]["rank"] is None
    assert api.ask("GET", f"/v1/players/{second}/ratings/quick").status_code == 404
    assert service.redis.keys(f"*{second}*") == [keys.of_player(second, "account").encode()]
    service.accounts.suspend(first, "operator", lift=True)
    assert as_shown(api)[first] == recounted(service)[first]


def test_a_table_that_the_operator_ends_counts_as_far_as_it_got(api, ann):
    table = seat("quick", ann)
    while (view := ann.get(table))["hands_played"] < 1:
        ann.post(f"{table}/actions", **view["legal_actions"][0])
        drain(api.service)
    api.service.tables.end_as_operator(view["id"], after_hand=False)
    drain(api.service)
    assert profile(ann)["ratings"][0]["hands"] == 1


def test_a_result_that_a_failover_lost_is_counted_again(api, ann, monkeypatch):
    service, log = api.service, api.service.logs.pools
    seat("quick", ann)
    kept = log.load("quick").version
    ann.play_on()
    before = leaderboard(api, "quick")
    service.redis.xdel(log.key("quick", "log"), f"{kept + 1}-0")
    service.redis.execute_command(
        "XSETID", log.key("quick", "log"), f"{kept}-0", "MAXDELETEDID", "0-1"
    )
    service.redis.delete(log.key("quick", "notes"), *service.redis.keys("*pool:quick:[rbc]*"))
    assert leaderboard(api, "quick")["ratings"] == []
    monkeypatch.setattr(pool_chores, "CHECK_MS", 0)
    service.outbox.mark("pool:quick", "people", 1)
    drain(service)
    assert leaderboard(api, "quick") == before


@pytest.mark.parametrize("fate", ["gone", "damaged"])
def test_a_table_that_cannot_be_read_is_written_off(api, ann, monkeypatch, fate):
    service, log = api.service, api.service.table_log
    table = seat("quick", ann).rpartition("/")[2]
    service.redis.delete(log.key(table, "log"))
    if fate == "damaged":
        service.redis.xadd(log.key(table, "log"), {"event": "?"}, id="1-0")
    monkeypatch.setattr(pool_chores, "CHECK_MS", 0)
    look_again(service, "quick")
    assert pool_events(service, "quick", ev.TableLost) == [ev.TableLost(table)]
    assert service.logs.pools.load("quick").state.in_play == {}
