"""A follower fails alone, and catches up when it is mended."""

import math

import pytest
from prometheus_client.parser import text_string_to_metric_families

from sheepshead.pool.events import TableCounted
from sheepshead.table import seating, session
from sheepshead.table.settings import player
from sheepshead_service import keys
from sheepshead_service.commands import tables
from sheepshead_service.followers import FOLLOWERS, following
from sheepshead_service.followers.feeds import Feeds
from sheepshead_service.followers.name_index import NameIndex
from sheepshead_service.followers.pool_results import PoolResults
from sheepshead_service.followers.ratings import Ratings
from sheepshead_service.followers.table_lists import TableLists
from sheepshead_service.log import outbox
from sheepshead_service.pools_file import read_pools
from sheepshead_workers.work import work_on
from tests.support.club import Club, app_news
from tests.support.lesson import DEAL
from tests.support.pools import QUICK, leaderboard, pool_events, seat
from tests.support.scribe import Scribe
from tests.support.servers import Workers, eventually
from tests.support.stored import drain, lease_due, rebuilt, service_on


def by_follower(api, name):
    families = text_string_to_metric_families(api.ask("GET", "/metrics").text)
    return {
        sample.labels["follower"]: sample.value
        for family in families
        for sample in family.samples
        if sample.name == f"sheepshead_follower_{name}" and sample.value
    }


def feed_of(api):
    return api.get("/v1/me/events?limit=1000")["events"]


def news(api):
    return [event["type"] for event in feed_of(api)]


def ids(api, path):
    return [table["id"] for table in api.get(path)["tables"]]


def retried(service, monkeypatch):
    """Run the jobs that are due within a minute."""
    soon = outbox.now() + 60_000
    with monkeypatch.context() as later:
        later.setattr(outbox, "now", lambda: soon)
        for part in range(keys.PARTITIONS):
            for lease in lease_due(service.outbox, part, outbox.RETRY_LANE):
                service.outbox.release(lease, 1)
    drain(service)


@pytest.mark.slow
def test_with_one_players_feed_damaged_the_table_plays_on_and_the_feed_catches_up(
    tmp_path, service, ann, bob
):
    feed = keys.of_player(ann.get("/v1/me")["id"], "feed")
    service.redis.set(feed, "oops")
    seats = [{"kind": "me"}, {"kind": "open"}]
    made = ann.post("/v1/tables", seats=seats, fill_with="club", hand_count=2, pace_ms=0)
    path = f"/v1/tables/{made['id']}"
    bob.post(f"{path}/seats", join_code=made["join_code"])
    assert ids(ann, "/v1/me") == [made["id"]]

    with Workers(tmp_path, service.config.redis_url):
        view = ann.get(path)
        while view["status"] != "finished":
            for move in view["legal_actions"][:1]:
                ann.post(f"{path}/actions", **move)
            if view["hand"]["turn"] == 1:  # Bob moves only when his feed says so
                eventually(lambda view=view: feed_of(bob)[-1]["version"] >= view["version"])
                bob.post(f"{path}/actions", **bob.get(path)["legal_actions"][0])
            view = ann.get(f"{path}?after={view['version']}&wait=30")
        eventually(lambda: news(bob)[-1] == "finished")
        assert ids(ann, "/v1/me/tables?status=finished") == [made["id"]]
        eventually(lambda: by_follower(ann, "behind") == {"feeds": 1})
        assert set(by_follower(ann, "lag_seconds")) == {"feeds"}
        assert set(by_follower(ann, "failures_total")) == {"feeds"}
        assert service.survey().set_aside == 0

        told_to_bob = news(bob)
        service.redis.delete(feed)
        eventually(lambda: by_follower(ann, "behind") == {})
    assert news(ann) == ["seated", "finished"]
    assert news(bob) == told_to_bob


@pytest.mark.slow
@pytest.mark.parametrize("broken_part", ["apply", "wants"])
@pytest.mark.parametrize("broken", FOLLOWERS, ids=lambda follower: follower.name)
def test_while_any_one_follower_raises_play_and_the_others_go_on(
    service, bob, broken, broken_part, monkeypatch
):
    ann, cy = Club(service).sign_up("Ann"), bob.sign_up("Cy")
    cy.service.pools.offered = read_pools(QUICK.encode())

    def derived():
        return {
            "lobby": ids(ann, "/v1/tables") == [waiting],
            "table_lists": len(ids(ann, "/v1/me/tables?status=finished")) == 1,
            "tournament_lists": len(ann.get("/v1/me")["tournaments"]) == 1,
            "dispute_lists": len(ann.get("/v1/me")["disputes"]) == 1,
            "invitations": len(bob.get("/v1/me")["invitations"]) == 1,
            "standings": ann.get(tournament)["rounds"][0]["status"] == "finished",
            "pool_results": len(pool_events(service, "quick", TableCounted)) == 1,
            "ratings": len(leaderboard(cy, "quick")["ratings"]) == 2,
            "lifetimes": ann.get(f"/v1/players/{ann.id}")["stats"]["hands"] == 1,
            "name_index": f"table:{waiting}" in dict(NameIndex(service.logs).logs_naming(ann.id)),
            "feeds": news(ann).count("finished") == 1,
            "app_feeds": [each.type for each in app_news(service)].count("finished") == 1,
        }

    with monkeypatch.context() as patch:
        patch.setattr(broken, broken_part, lambda *_: 1 / 0)
        for_bob = {"kind": "open", "player_id": bob.get("/v1/me")["id"]}
        waiting = ann.post("/v1/tables", seats=[for_bob], public=True)["id"]
        made = ann.post("/v1/tournaments", rounds=2, hand_count=1, pace_ms=0, manual_rounds=True)
        tournament = f"/v1/tournaments/{made['id']}"
        for entry in ({}, *[{"bot": "club"}] * 4):
            ann.post(f"{tournament}/entrants", **entry)
        ann.start(made["id"])
        drain(service)
        table = f"/v1/tables/{ann.get(tournament)['rounds'][0]['tables'][0]['id']}"
        while moves := ann.get(table)["legal_actions"]:
            ann.post(f"{table}/actions", **moves[0])
            drain(service)
        assert ann.get(table)["status"] == "finished"
        ann.post(f"{table}/hands/1/disputes", reason="Hm.")
        drain(service)
        rated = seat("quick", cy)
        while moves := cy.get(rated)["legal_actions"]:
            cy.post(f"{rated}/actions", **moves[0])
            drain(service)
        starved = {broken, Ratings} if broken is PoolResults else {broken}
        assert derived() == {each.name: each not in starved for each in FOLLOWERS}
        assert set(by_follower(ann, "behind")) == {broken.name}
        assert set(by_follower(ann, "failures_total")) == {broken.name}

    retried(service, monkeypatch)
    assert all(derived().values())
    assert by_follower(ann, "lag_seconds") == by_follower(ann, "behind") == {}


def test_lag_shows_while_no_worker_runs(service, ann, bob, monkeypatch):
    monkeypatch.setattr(tables, "QUIET_SECONDS", math.inf)  # as in a busy spell
    seats = [{"kind": "me"}, {"kind": "open"}]
    made = ann.post("/v1/tables", seats=seats, fill_with="club", deals=[DEAL])
    bob.post(f"/v1/tables/{made['id']}/seats", join_code=made["join_code"])
    assert by_follower(ann, "behind") == {}
    ann.post(f"/v1/tables/{made['id']}/actions", type="pass")
    eventually(lambda: set(by_follower(ann, "lag_seconds")) == {"feeds"})
    drain(service)
    assert by_follower(ann, "behind") == {}


def test_a_log_is_not_deleted_before_every_follower_has_had_it(service, monkeypatch):
    host = service.players.sign_up("Ann")[0]
    old = Scribe([host], hand_count=1, days_ago=31).finish().save(service)
    worker = service_on(service.config.redis_url, retention_days=30)
    worker.outbox.mark(f"table:{old.id}", "bots", 0)
    with monkeypatch.context() as patch:
        patch.setattr(TableLists, "apply", lambda *_: 1 / 0)
        drain(worker)
        assert worker.table_log.find(old.id)
    retried(worker, monkeypatch)
    assert not worker.table_log.find(old.id)


def test_a_slow_run_that_undoes_a_later_one_is_put_right(service, ann, monkeypatch):
    apply = TableLists.apply

    def overtaken(follower, entries, table):
        monkeypatch.setattr(TableLists, "apply", apply)
        ann.post(f"/v1/tables/{table.id}/end")
        drain(service)
        apply(follower, entries, table)

    monkeypatch.setattr(TableLists, "apply", overtaken)
    host_id = ann.post("/v1/tables")["host_id"]
    assert len(service.table_lists.page(host_id, "live", None, 9)) == 1
    drain(service)
    assert len(service.table_lists.page(host_id, "live", None, 9)) == 0


def test_a_slow_run_is_put_right_even_if_the_later_one_stores_its_cursor_last(
    service, ann, monkeypatch
):
    id = (made := ann.post("/v1/tables", public=True))["id"]
    log, write = service.table_log, service.following._cursors.write
    older = log.commit(id, lambda table: seating.sit(table, player("bob", "Bob"))).snapshot
    later = log.commit(id, lambda t: session.end(t, made["host_id"], 0, cut_short=False)).snapshot

    def overtaken(*cursors):
        monkeypatch.undo()
        service.following.catch_up_at_once(log, id, older)
        write(*cursors)

    monkeypatch.setattr(service.following._cursors, "write", overtaken)
    service.following.catch_up_at_once(log, id, later)
    assert service.table_lists.page("bob", "live", None, 9)
    drain(service)
    assert not service.table_lists.page("bob", "live", None, 9)


def test_a_long_backlog_is_read_only_in_the_retry_lane(service, ann, monkeypatch):
    monkeypatch.setattr(following, "MOST_IN_HASTE", 60)
    apply, read = Feeds.apply, []
    monkeypatch.setattr(Feeds, "apply", lambda *_: 1 / 0)
    id = ann.post("/v1/tables", fill_with="club", hand_count=3, pace_ms=0)["id"]
    ann.play_on()
    monkeypatch.setattr(Feeds, "apply", lambda *given: (read.append(given), apply(*given)))
    work_on(service, outbox.Lease("people", f"table:{id}", 0))
    assert read == []
    drain(service)
    assert news(ann) == ["seated", "finished"]


def test_a_rebuild_does_not_tell_again_what_a_long_feed_has_let_go(service, ann):
    for _ in range(3):
        table = ann.post("/v1/tables")
        ann.post(f"/v1/tables/{table['id']}/end")
    service.redis.xtrim(keys.of_player(table["host_id"], "feed"), 2, approximate=False)
    before = feed_of(ann)
    service.redis.set(keys.of_player(table["host_id"], "told"), "oops")
    rebuilt(service)
    assert feed_of(ann) == before


def test_a_rebuild_takes_a_bad_notice_out_and_the_numbers_go_on(service, ann):
    table = ann.post("/v1/tables")
    service.redis.xadd(keys.of_player(table["host_id"], "feed"), {"x": "y"}, id="2-0")
    assert ann.ask("GET", "/v1/me/events").json["code"] == "corrupt_log"
    rebuilt(service)
    ann.post(f"/v1/tables/{table['id']}/end")
    assert [(each["seq"], each["type"]) for each in feed_of(ann)] == [
        (1, "seated"),
        (3, "finished"),
    ]


@pytest.mark.parametrize("harm", ["set", "delete"])
def test_a_rebuild_tells_nothing_again_even_if_the_record_of_what_was_told_is_lost(
    service, ann, harm
):
    host_id = ann.post("/v1/tables", fill_with="club", hand_count=1, pace_ms=0)["host_id"]
    ann.play_on()
    ann.post("/v1/tables", fill_with="club", deals=[DEAL])
    before, told = ann.get("/v1/me/events"), keys.of_player(host_id, "told")
    service.redis.set(told, "oops") if harm == "set" else service.redis.delete(told)
    rebuilt(service)
    drain(service)
    assert ann.get("/v1/me/events") == before


def test_a_rebuild_replaces_a_damaged_feed_and_gives_it_what_it_missed(service, ann):
    feed = keys.of_player(ann.get("/v1/me")["id"], "feed")
    service.redis.set(feed, "oops")
    ann.post("/v1/tables", fill_with="club", deals=[DEAL])
    assert ann.ask("GET", "/v1/me/events").json["code"] == "corrupt_log"
    rebuilt(service)
    assert news(ann) == ["seated", "your_turn"]
