"""Why each hand-written part of the Redis layer is there.

Each test shows redis-py's own way falling short, beside ours. When a new redis-py fails the first
half of a test, it has caught up, and that part of ours can go.
"""

from contextlib import ExitStack, suppress
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
import redis
from redis.backoff import NoBackoff
from redis.exceptions import RedisClusterException
from redis.multidb.exception import TemporaryUnavailableException
from redis.retry import Retry

from sheepshead_service.config import BadSetting
from sheepshead_service.errors import DamagedKey
from sheepshead_service.redis.connection import connect
from tests.operations.faults.relay import Relay
from tests.operations.faults.rig import paused
from tests.support.servers import RedisServer, eventually, free_port
from tests.support.topologies import (
    PASSWORD,
    SENTINEL_PASSWORD,
    certificate,
    cluster,
    data_server,
    sentinel,
    sentinel_url,
    tls_terms,
)

COUNT = "return redis.call('INCR', KEYS[1])"
NO_RETRIES = Retry(NoBackoff(), 0)


def port_used(client):
    with suppress(redis.RedisError):
        return client.info("server")["tcp_port"]


# client.py


def test_redis_py_does_not_say_that_a_key_is_damaged_or_which(redis_server):
    stock = redis_server.client()
    stock.set("table", "oops")
    with pytest.raises(redis.ResponseError) as refusal:
        stock.xlen("table")
    assert type(refusal.value) is redis.ResponseError
    assert "table" not in str(refusal.value)

    with pytest.raises(DamagedKey, match="table"):
        connect(redis_server.url).xlen("table")


@pytest.mark.slow
def test_redis_py_cannot_load_a_script_while_another_primary_is_down(tmp_path):
    with cluster(tmp_path, replicas=False) as nodes:
        holder, _, other = nodes.primaries  # the first holds the key "b"
        holder.ask("CONFIG", "SET", "cluster-require-full-coverage", "no")
        terms = {"password": PASSWORD, "retry": NO_RETRIES, **tls_terms(holder.pem)}
        stock = redis.RedisCluster("127.0.0.1", holder.port, **terms)
        other.kill()
        assert stock.incr("b") == 1
        with pytest.raises(redis.ConnectionError):
            stock.register_script(COUNT)(["b"])

        holder.ask("SCRIPT", "FLUSH")
        assert connect(nodes.url).register_script(COUNT)(["b"]) == 2


# pool.py


def test_redis_py_by_default_runs_a_script_again_when_its_reply_is_lost(redis_server):
    with Relay(redis_server.port) as relay:
        relay.drop_reply_to(b"stock")
        assert redis.Redis("127.0.0.1", urlsplit(relay.url).port).eval(COUNT, 1, "stock") == 2

        relay.drop_reply_to(b"ours")
        with pytest.raises(redis.ConnectionError):
            connect(relay.url).eval(COUNT, 1, "ours")
    assert redis_server.client().get("ours") == b"1"


def test_redis_py_waits_for_a_silent_server_every_time(tmp_path):
    # With TLS, the time-out comes while the socket is being opened. test_outages.py has the rest.
    with data_server(tmp_path, certificate(tmp_path)) as server, paused(server.popen.pid):
        stock = redis.Redis.from_url(server.url, socket_connect_timeout=0.05, retry=NO_RETRIES)
        for _ in range(5):
            with pytest.raises(redis.TimeoutError):
                stock.ping()

        with connect(server.url) as ours:
            with pytest.raises(redis.TimeoutError):
                ours.ping()
            with pytest.raises(redis.ConnectionError, match="stopped answering"):
                ours.ping()


def test_the_circuit_breaker_of_redis_py_raises_no_redis_error():
    """`MultiDBClient` does fail fast, but neither RQ nor the API would see that as an outage."""
    assert not issubclass(TemporaryUnavailableException, redis.RedisError)


@pytest.mark.parametrize(
    "write",
    [lambda client: client.incr("n"), lambda client: client.register_script(COUNT)(["n"])],
    ids=["command", "script"],
)
def test_redis_py_stays_connected_to_a_primary_that_has_become_a_replica(tmp_path, write):
    def reconnects(client):
        before = client.client_id()
        with pytest.raises(redis.ReadOnlyError):
            write(client)
        return client.client_id() != before

    with RedisServer(tmp_path) as new, RedisServer(tmp_path) as old:
        old.client().replicaof("127.0.0.1", new.port)
        old.client().script_load(COUNT)
        assert not reconnects(old.client())
        assert reconnects(connect(old.url))


# sentinels.py


@pytest.fixture
def watched(tmp_path):
    """One Sentinel, a primary, the replica that would replace it, and one that never would."""
    pem = certificate(tmp_path)
    with ExitStack() as stack:
        primary = stack.enter_context(data_server(tmp_path, pem))
        follow = f"replicaof 127.0.0.1 {primary.port}"
        heir = stack.enter_context(data_server(tmp_path, pem, follow))
        spare = stack.enter_context(data_server(tmp_path, pem, follow, "replica-priority 0"))
        eventually(lambda: heir.is_in_step and spare.is_in_step)
        watcher = stack.enter_context(sentinel(tmp_path, pem, primary, quorum=1))
        stock = redis.Sentinel(
            [("127.0.0.1", watcher.port)],
            sentinel_kwargs={"password": SENTINEL_PASSWORD, **tls_terms(pem)},
            password=PASSWORD,
            **tls_terms(pem),
        )
        eventually(lambda: len(stock.discover_slaves("club")) == 2)
        ours = connect(sentinel_url([watcher], pem))
        yield SimpleNamespace(
            primary=primary, heir=heir, spare=spare, sentinel=watcher, stock=stock, ours=ours
        )


def fail_over(watched):
    def begun():
        with suppress(redis.ResponseError):  # the Sentinel may not have heard from the heir yet
            return watched.sentinel.ask("SENTINEL", "FAILOVER", "club")

    eventually(begun)


@pytest.mark.slow
def test_redis_py_goes_on_writing_to_a_primary_that_has_been_replaced(watched):
    # The Sentinel would demote it some seconds later. This keeps it as it is in between.
    watched.primary.ask("ACL", "SETUSER", "default", "-slaveof", "-replicaof")
    stock = watched.stock.master_for("club")
    assert port_used(stock) == port_used(watched.ours) == watched.primary.port
    fail_over(watched)
    eventually(lambda: watched.stock.discover_master("club")[1] == watched.heir.port)
    eventually(lambda: port_used(watched.ours) == watched.heir.port)
    assert stock.set("lost", 1)
    assert (watched.primary.ask("GET", "lost"), watched.heir.ask("GET", "lost")) == (b"1", None)


@pytest.mark.slow
def test_redis_py_names_the_old_primary_until_every_replica_follows_the_new(watched):
    # This stands in for a replica that takes a long time to copy the data.
    watched.spare.ask("CONFIG", "SET", "masterauth", "wrong")
    fail_over(watched)
    eventually(lambda: port_used(watched.ours) == watched.heir.port)
    assert watched.stock.discover_master("club")[1] == watched.primary.port


@pytest.mark.slow
def test_redis_py_cannot_reconnect_while_the_sentinels_are_down(watched):
    stock = watched.stock.master_for("club")
    assert port_used(stock) == port_used(watched.ours) == watched.primary.port
    watched.sentinel.kill()
    watched.primary.ask("CLIENT", "KILL", "TYPE", "normal")
    with pytest.raises(redis.sentinel.MasterNotFoundError):
        stock.ping()
    assert watched.ours.ping()


# cluster.py


@pytest.fixture
def lone_node(tmp_path):
    """A Cluster of one node, which clients reach through a relay."""
    flags = ("--cluster-enabled", "yes", "--cluster-port", free_port())
    with RedisServer(tmp_path, *flags) as node, Relay(node.port) as relay:
        port, admin = urlsplit(relay.url).port, node.client()
        admin.config_set("cluster-announce-ip", "127.0.0.1", "cluster-announce-port", port)
        admin.execute_command("CLUSTER", "ADDSLOTSRANGE", 0, 16383)
        eventually(lambda: b"cluster_state:ok" in admin.execute_command("CLUSTER", "INFO"))
        url = f"redis+cluster://127.0.0.1:{port}"
        yield SimpleNamespace(server=node, relay=relay, port=port, url=url)


def test_redis_py_cannot_make_a_client_while_the_cluster_is_down(redis_server):
    redis_server.kill()
    with pytest.raises(RedisClusterException):
        redis.RedisCluster("127.0.0.1", redis_server.port)

    ours = connect(f"redis+cluster://127.0.0.1:{redis_server.port}")
    with pytest.raises(redis.ConnectionError):
        ours.get("n")


@pytest.mark.slow
def test_redis_py_raises_no_redis_error_when_the_cluster_goes_down(lone_node):
    def error_of(read):
        with pytest.raises((redis.RedisError, RedisClusterException)) as failure:
            read()
        return failure.value

    stock = redis.RedisCluster("127.0.0.1", lone_node.port, retry=NO_RETRIES)
    ours = connect(lone_node.url)
    assert ours.set("n", 1)
    lone_node.server.kill()
    eventually(lambda: not isinstance(error_of(lambda: stock.get("n")), redis.RedisError))

    for read in (lambda: ours.get("n"), lambda: ours.pipeline(False).get("n").execute()):
        eventually(lambda read=read: "The Cluster cannot be used" in str(error_of(read)))
        assert isinstance(error_of(read), redis.ConnectionError)


@pytest.mark.slow
def test_redis_py_repeats_the_commands_of_a_cluster_pipeline_even_with_no_retries(lone_node):
    """Ours does not mend this, so a pipeline may hold only commands that are safe to repeat."""
    stock = redis.RedisCluster("127.0.0.1", lone_node.port, retry=NO_RETRIES)
    lone_node.relay.drop_reply_to(b"piped")
    assert stock.pipeline().incr("piped").execute() == [2]

    ours = connect(lone_node.url)
    lone_node.relay.drop_reply_to(b"alone")
    with pytest.raises(redis.ConnectionError):
        ours.register_script(COUNT)(["alone"])
    assert ours.get("alone") == b"1"


# url.py


@pytest.mark.parametrize("url", ["redis+sentinel://a:1,b:2/club", "redis+cluster://a:1,b:2"])
def test_redis_py_has_no_url_for_several_servers(url):
    for written in (url, "redis://" + url.partition("://")[2]):
        with pytest.raises(ValueError, match=r"schemes|Port"):
            redis.connection.parse_url(written)
    connect(url)


def test_redis_py_quotes_a_password_that_is_not_escaped(redis_server):
    url = redis_server.url.replace("//", "//:hunter/2@")
    with pytest.raises(ValueError, match="hunter"):
        redis.Redis.from_url(url)
    with pytest.raises(BadSetting) as refusal:
        connect(url)
    assert "hunter" not in str(refusal.value)


def test_redis_py_lets_a_url_override_the_code_and_ignores_a_bad_database(redis_server):
    url = f"{redis_server.url}?decode_responses=yes"
    assert redis.Redis.from_url(url, decode_responses=False).echo("text") == "text"
    typo = f"{redis_server.url}/1O"
    assert redis.Redis.from_url(typo).client_info()["db"] == 0

    for each in (url, typo):
        with pytest.raises(BadSetting):
            connect(each)
