"""The forms of a Redis URL, and what start-up says of a bad one."""

import click
import pytest

from sheepshead_cli.running.processes import require_queue, require_redis
from sheepshead_service.config import BadSetting
from sheepshead_service.redis.connection import connect
from sheepshead_service.redis.url import parse_url
from tests.support.servers import RedisServer, free_port
from tests.support.topologies import PASSWORD, certificate, data_server


@pytest.mark.parametrize(
    ("url", "parts"),
    [
        ("redis://db", {"addresses": (("db", 6379),), "db": 0, "tls": None, "login": {}}),
        (" REDIS://[::1]:7000/3\n", {"addresses": (("::1", 7000),), "db": 3}),
        ("redis://me:a%2Fb:c@d@db/", {"login": {"username": "me", "password": "a/b:c@d"}}),
        ("unix:///a%20b/r.sock?db=2&password=a+b", {"socket": "/a b/r.sock", "db": 2}),
        ("redis://db?password=a+b", {"login": {"password": "a+b"}}),
        ("rediss://db", {"tls": {"ssl_check_hostname": True}}),
        (
            "redis+sentinel://:one@a,b:5000/club/2?sentinel_password=two",
            {
                "addresses": (("a", 26379), ("b", 5000)),
                "name": "club",
                "db": 2,
                "login": {"password": "one"},
                "sentinel_login": {"password": "two"},
            },
        ),
        ("rediss+cluster://a:1,b", {"form": "cluster", "addresses": (("a", 1), ("b", 6379))}),
    ],
)
def test_a_url_is_read_into_its_parts(url, parts):
    assert parts.items() <= parse_url(url)._asdict().items()


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("db:6379", "must start with"),
        ("redis://:hunter#2@db", "%23"),
        ("redis://:hunter/2@db", "%2F"),
        ("redis://:hunter?2@db", "%3F"),
        ("redis://:hunter2@a,b", "list of servers"),
        ("redis://:hunter2@db:99999", "host:port"),
        ("redis+sentinel://:hunter2@a,b", "Name the primary"),
        ("redis+cluster://:hunter2@a/1", "on a Cluster it is 0"),
        ("redis://:hunter2@db?retry_on_timeout=true", "Its options can be"),
        ("redis://:hunter2@db?ssl_ca_certs=ca.pem", "starts with rediss"),
        ("rediss://:hunter2@db?ssl_check_hostname=maybe", "true or false"),
    ],
)
def test_a_bad_url_is_explained_without_its_password(url, cause):
    with pytest.raises(BadSetting, match=cause) as refusal:
        parse_url(url)
    assert "hunter" not in str(refusal.value)


@pytest.mark.parametrize("scheme", ["redis", "redis+sentinel", "redis+cluster"])
def test_a_client_is_made_with_redis_down_and_start_up_says_that_it_is(scheme):
    url = f"{scheme}://:hunter2@127.0.0.1:{free_port()}/0"
    connect(url)
    with pytest.raises(click.ClickException, match="Cannot reach Redis at") as refusal:
        require_redis(url)
    assert "hunter" not in refusal.value.message


def test_the_queues_need_a_url_of_their_own_beside_a_cluster():
    require_queue("redis+cluster://a", "redis://b")
    with pytest.raises(click.ClickException, match="Give --queue-url"):
        require_queue("redis+cluster://a", None)


def test_a_node_of_a_cluster_is_not_taken_for_a_single_server(tmp_path):
    with (
        RedisServer(tmp_path, "--cluster-enabled", "yes", "--cluster-port", free_port()) as node,
        pytest.raises(click.ClickException, match=r"start its URL with redis\+cluster://"),
    ):
        require_redis(node.url)


def test_tls_checks_the_certificate_and_the_server_checks_the_password(tmp_path):
    pem = certificate(tmp_path)
    with data_server(tmp_path, pem) as server:
        require_redis(server.url)
        stranger = server.url.replace(f"ca_certs={pem}", f"ca_certs={certificate(tmp_path)}")
        for url, cause in [
            (stranger, "certificate verify failed"),
            (server.url.replace("the-data", "another"), "invalid username-password"),
        ]:
            with pytest.raises(click.ClickException, match=cause) as refusal:
                require_redis(url)
            assert PASSWORD[:4] not in refusal.value.message
