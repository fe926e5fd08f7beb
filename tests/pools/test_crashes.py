"""Each seeker is seated once and each table counted once, whatever dies."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from sheepshead.pool import events as ev
from sheepshead_service import keys
from sheepshead_service.data.inventory import subjects
from tests.support import servers
from tests.support.players import Player, ok, path
from tests.support.pools import id_of, leaderboard, pool_events, pools_file, seeks
from tests.support.servers import RedisServer, Workers, eventually
from tests.support.stored import drain, drain_despite_deaths, rebuilt, service_on
from tests.support.topologies import cluster


def tables_in(service):
    found = (each.id for each in subjects(service.redis) if each.kind == "table")
    return [service.table_log.load(id).state for id in found]


def test_a_job_can_die_after_any_write(api, monkeypatch):
    service, people = api.service, [api.sign_up(f"Seeker {n}") for n in range(13)]
    for each in people:
        each.post(seeks("quick"))
    deaths = drain_despite_deaths(service_on(service.config.redis_url), monkeypatch)
    for each in people:
        [table] = each.get("/v1/me")["tables"]
        each.ask("DELETE", f"/v1/tables/{table['id']}/seats/{table['you']}")
    deaths += drain_despite_deaths(service_on(service.config.redis_url), monkeypatch)

    assert deaths["pool"] > 10 < deaths["table"]
    assert [each.status for each in tables_in(service)] == ["finished"] * 3
    board = leaderboard(api, "quick")
    assert {row["player_id"]: row["hands"] for row in board["ratings"]} == {
        None: 4,
        **dict.fromkeys(map(id_of, people), 2),
    }
    rebuilt(service)
    drain(service)
    assert leaderboard(api, "quick") == board


@pytest.mark.slow
@pytest.mark.parametrize(
    ("count", "store"),
    [
        (25, "one Redis"),
        pytest.param(200, "one Redis", marks=pytest.mark.slow),
        pytest.param(200, "a Cluster", marks=pytest.mark.slow),
    ],
)
def test_simultaneous_seekers_are_each_seated_once_while_the_workers_are_killed(
    tmp_path, count, store
):
    with ExitStack() as stack:
        url = queue_url = stack.enter_context(RedisServer(tmp_path)).url
        if store == "a Cluster":
            url = stack.enter_context(cluster(tmp_path, replicas=False)).url
        text = "[crowd]\nhand_count = 1\npace_ms = 0\nclock_seconds = 3600\nfill_with = []"
        terms = {"pools_file": pools_file(tmp_path, text), "processes": 2}
        api, service = stack.enter_context(servers.Api(tmp_path, url, **terms)), service_on(url)
        workers = stack.enter_context(Workers(tmp_path, url, queue_url=queue_url))
        anyone, *people = [Player(api.url, f"Seeker {n}") for n in range(1 + count)]
        threads = stack.enter_context(ThreadPoolExecutor(count))

        def kill_once(happened):
            eventually(lambda: pool_events(service, "crowd", happened), 120)
            workers.kill()
            workers.start()

        def seek_and_wait(person):
            after = ok(person.post(seeks("crowd"), key="once"), 201)["feed_seq"]
            return eventually(
                lambda: ok(person.get("/v1/me/events", after=after, wait=5))["events"], 180
            )[0]

        told = threads.map(seek_and_wait, people)
        kill_once(ev.Matched)
        told, tables = list(told), tables_in(service)
        seats = Counter((id, table.id) for table in tables for id in table.have_sat)
        assert seats == Counter((p.id, n["table_id"]) for p, n in zip(people, told, strict=True))
        assert (len(tables), {each["type"] for each in told}) == (count // 5, {"seated"})

        def leave(person, notice):
            ok(person.http.delete(path({"id": notice["table_id"]}, "seats", notice["seat"])))

        left = threads.map(leave, people, told)
        kill_once(ev.TableCounted)
        list(left)

        def board():
            pages = (
                ok(anyone.get("/v1/pools/crowd/leaderboard", cursor=after, limit=100))
                for after in (0, 100)
            )
            return [row for page in pages for row in page["ratings"]]

        eventually(lambda: len(board()) == count, 120)
        rows = board()  # again, since the last result may have come between the two pages
        assert {(row["hands"], row["tables"]) for row in rows} == {(1, 1)}
        assert len(tables_in(service)) == len(pool_events(service, "crowd", ev.TableCounted))
        workers.stop()
        service.redis.delete(keys.of_pool("crowd", "ratings"))
        rebuilt(service)
        assert board() == rows
        service.accounts.suspend(rows[0]["player_id"], "operator")
        profile = ok(anyone.get(f"/v1/players/{rows[1]['player_id']}"))
        assert profile["ratings"][0]["rank"] == 1
