"""The whole service on Sentinels and on a Cluster, with TLS and passwords, through failovers."""

from contextlib import contextmanager, suppress

import pytest
import redis

from sheepshead_service import keys
from sheepshead_service.redis.connection import connect
from tests.operations.faults.clients import messages
from tests.operations.faults.rig import paused
from tests.support.lesson import DEAL, PASS, PICK
from tests.support.players import Player, client, finished, ok, path
from tests.support.servers import Api, Workers, eventually
from tests.support.topologies import cluster, sentinel_set

pytestmark = pytest.mark.slow


@contextmanager
def service(folder, url, **settings):
    # With so rare a heartbeat, only Pub/Sub can wake a stream within the test's patience.
    with (
        Workers(folder, url, **settings) as workers,
        Api(folder, url, heartbeat_seconds=3600) as api,
    ):
        yield Player(api.url), api
    assert "the-data" not in workers.output + api.output
    assert '"level":"error"' not in workers.output + api.output


def await_ready(api):
    with client(api.url) as http:
        eventually(lambda: http.get("/readyz").is_success, 60)


def await_copy(primary, replica):
    written = primary.ask("INFO", "replication")["master_repl_offset"]
    eventually(lambda: replica.ask("INFO", "replication")["slave_repl_offset"] >= written)


@contextmanager
def followed(ann, table):
    """What the block plays must reach a stream that was opened before it."""
    with ann.http.stream("GET", path(table, "stream")) as reply:
        told = (int(message["id"]) for message in messages(reply) if "id" in message)
        assert next(told) == 1
        yield
        assert list(told) == list(range(2, ann.view(table)["version"] + 1))


def test_play_goes_on_when_sentinels_replace_a_dead_primary(tmp_path):
    with sentinel_set(tmp_path) as servers, service(tmp_path, servers.url) as (ann, api):
        table = ann.open(fill_with="club", deals=[DEAL])
        with followed(ann, table):
            version = ok(ann.act(table, PICK, key="before"))["version"]
            await_copy(servers.primary, servers.replica)
            servers.sentinels[0].kill()
            servers.primary.kill()
            await_ready(api)
            assert servers.replica.is_primary
            assert ok(ann.act(table, PICK, key="before"))["version"] == version
            ann.play_out(table)


def test_a_failover_loses_what_the_replica_had_not_got_and_nothing_else(tmp_path):
    with sentinel_set(tmp_path) as servers, service(tmp_path, servers.url) as (ann, api):
        table = ann.open(fill_with="club", deals=[DEAL])
        await_copy(servers.primary, servers.replica)
        with paused(servers.replica.popen.pid):
            servers.primary.ask("CLIENT", "KILL", "TYPE", "replica")
            ok(ann.act(table, PICK, key="lost"))
            servers.primary.kill()
        await_ready(api)
        assert ann.view(table) == table
        ok(ann.act(table, PASS, key="lost"))
        ann.play_out(table)


def test_a_client_leaves_a_primary_that_is_deposed_or_silent(tmp_path):
    with sentinel_set(tmp_path) as servers:
        store = connect(servers.url)

        def uses(server):
            with suppress(redis.RedisError):
                return store.info("server")["tcp_port"] == server.port

        assert uses(servers.primary)
        servers.sentinels[0].ask("SENTINEL", "FAILOVER", "club")
        eventually(lambda: uses(servers.replica))
        assert servers.primary.is_primary  # it has not been told yet, and would still take writes
        eventually(lambda: servers.primary.is_in_step, 60)
        with paused(servers.replica.popen.pid):
            eventually(lambda: uses(servers.primary), 60)


def test_play_goes_on_when_a_cluster_replaces_a_dead_primary(tmp_path, redis_server):
    with (
        cluster(tmp_path) as nodes,
        service(tmp_path, nodes.url, queue_url=redis_server.url) as (ann, api),
    ):
        tables = [ann.open(fill_with="club", deals=[DEAL], public=True) for _ in range(8)]
        assert len(ok(ann.get("/v1/tables"))["tables"]) == 8
        assert len(list(connect(nodes.url).scan_iter("sheepshead:*:log"))) == 8
        with followed(ann, tables[0]):
            for primary, replica in zip(nodes.primaries, nodes.replicas, strict=True):
                await_copy(primary, replica)
                primary.kill()  # each in turn, so that the subscriptions' nodes may die too
                eventually(lambda replica=replica: replica.is_primary, 60)
                await_ready(api)
            for table in tables:
                eventually(lambda table=table: ann.act(table, PASS, key="once").is_success)
            for table in tables:
                ann.play_out(table)
        # A review whose job met a dead node is made again when its 30 s lease has lapsed.
        review = path(tables[0], "hands", 1, "review")
        eventually(lambda: ann.get(review, wait=30).status_code == 200, 120)
        assert "sheepshead_redis_up 1" in ann.get("/metrics").text


def test_play_goes_on_when_a_tables_slot_moves_to_another_node(tmp_path, redis_server):
    with (
        cluster(tmp_path, replicas=False) as nodes,
        service(tmp_path, nodes.url, queue_url=redis_server.url) as (ann, _),
    ):
        table = ann.open(fill_with="club", deals=[DEAL])
        log = keys.of_subject(f"table:{table['id']}", "log")
        slot = nodes.primaries[0].ask("CLUSTER", "KEYSLOT", log)
        old, new, _ = sorted(
            nodes.primaries, key=lambda node: -node.ask("CLUSTER", "COUNTKEYSINSLOT", slot)
        )
        old_id, new_id = (node.ask("CLUSTER", "MYID") for node in (old, new))
        new.ask("CLUSTER", "SETSLOT", slot, "IMPORTING", old_id)
        old.ask("CLUSTER", "SETSLOT", slot, "MIGRATING", new_id)
        moving = old.ask("CLUSTER", "GETKEYSINSLOT", slot, 100)
        old.ask(
            "MIGRATE", "127.0.0.1", new.port, "", 0, 5000, "AUTH", new.password, "KEYS", *moving
        )
        assert ann.view(table) == table
        for node in (new, old):
            node.ask("CLUSTER", "SETSLOT", slot, "NODE", new_id)
        ann.play_out(table)
        finished(ann, ann.open(seats=[], fill_with="club", hand_count=2))
