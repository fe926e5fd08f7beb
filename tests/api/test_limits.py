"""Rate limits, quotas, app keys and CORS, on API processes with settings of their own."""

from itertools import count
from time import sleep

import pytest

from tests.support.players import client, ok, path, refused
from tests.support.servers import Api, RedisServer, eventually
from tests.support.spec import operations

pytestmark = pytest.mark.slow

APP_KEY, OTHER_KEY = "k" * 24, "o" * 24
SETTINGS = {
    "limit_requests": "30/600",
    "limit_sign_ups": "2/4",
    "limit_app_sign_ups": "50/600",
    "quota_tables": 2,
    "quota_streams": 1,
    "heartbeat_seconds": 1,
    "trusted_proxies": 1,
    "app_keys": f"club:{APP_KEY}, other:{OTHER_KEY}",
}
ADDRESSES = (f"192.0.2.{n}" for n in count(1))


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    """Two on one Redis. The second is closed to the public, and to other origins but one."""
    folder = tmp_path_factory.mktemp("limits")
    closed = {"open_sign_up": "off", "cors_origins": "https://club.example/", "trusted_proxies": 0}
    with (
        RedisServer(folder) as redis,
        Api(folder, redis.url, **SETTINGS) as first,
        Api(folder, redis.url, **SETTINGS | closed) as second,
    ):
        yield first.url, second.url


def sign_up(url, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return client(url).post("/v1/players", json={"name": "Ann"}, headers=headers)


def new_token(url):
    return ok(sign_up(url, X_App_Key=APP_KEY), 201)["token"]


def test_a_tokens_limit_is_shared_by_all_processes_and_named(servers):
    token = new_token(servers[0])
    clients = [client(url, token) for url in servers]
    replies = [clients[n % 2].get("/v1/me") for n in range(31)]
    assert [reply.status_code for reply in replies] == [200] * 30 + [429]
    problem = refused(replies[-1], 429, "rate_limited")
    assert problem["limit"] == "requests"
    assert 1 <= problem["retry_after"] == int(replies[-1].headers["Retry-After"]) <= 20
    ok(client(servers[0], new_token(servers[0])).get("/v1/me"))


def test_sign_up_is_limited_by_address_and_retry_after_is_long_enough(servers):
    address = next(ADDRESSES)

    def from_behind_the_proxy():
        # Only the last entry is the proxy's own. The client can write anything before it.
        return sign_up(servers[0], X_Forwarded_For=f"{next(ADDRESSES)}, {address}")

    reply = next(reply for _ in range(20) if (reply := from_behind_the_proxy()).is_error)
    assert refused(reply, 429, "rate_limited")["limit"] == "sign_ups"
    ok(sign_up(servers[0], X_Forwarded_For=next(ADDRESSES)), 201)
    ok(sign_up(servers[0], X_Forwarded_For=address, X_App_Key=APP_KEY), 201)
    sleep(int(reply.headers["Retry-After"]))
    ok(from_behind_the_proxy(), 201)


def test_a_forwarded_address_is_ignored_without_a_trusted_proxy(servers):
    http = client(servers[1])
    replies = [
        http.get("/v1/rules", headers={"X-Forwarded-For": next(ADDRESSES)}) for _ in range(40)
    ]
    refused(replies[-1], 429, "rate_limited")


def test_a_player_has_a_quota_of_live_tables(servers):
    http, host = (client(servers[0], new_token(servers[0])) for _ in range(2))
    keyed = {"Idempotency-Key": "first"}
    first, _ = ok(http.post("/v1/tables", headers=keyed), 201), ok(http.post("/v1/tables"), 201)
    assert refused(http.post("/v1/tables"), 429, "quota_reached")["limit"] == "tables"
    public = ok(host.post("/v1/tables", json={"public": True}), 201)
    refused(http.post(path(public, "seats")), 429, "quota_reached")
    assert ok(http.post("/v1/tables", headers=keyed), 201) == first
    ok(http.post(path(first, "end")))
    ok(http.post("/v1/tables"), 201)


def test_a_player_has_a_quota_of_open_streams(servers):
    token = new_token(servers[0])
    here, there = (client(url, token) for url in servers)
    target = path(ok(here.post("/v1/tables"), 201), "stream")
    with here.stream("GET", target):
        assert refused(there.get(target), 429, "quota_reached")["limit"] == "streams"

    def reopens():
        sleep(0.5)
        with there.stream("GET", target) as response:
            return response.status_code == 200

    eventually(reopens)


def test_closed_sign_up_admits_only_apps(servers):
    refused(sign_up(servers[1]), 403, "sign_up_closed")
    refused(sign_up(servers[1], X_App_Key="wrong"), 401, "bad_app_key")
    ok(sign_up(servers[1], X_App_Key=APP_KEY), 201)


def test_an_app_reissues_the_tokens_of_its_own_players_only(servers):
    url = servers[0]
    made = ok(sign_up(url, X_App_Key=APP_KEY), 201)
    target = f"/v1/players/{made['id']}/token"
    refused(client(url).post(target), 401, "bad_app_key")
    refused(client(url).post(target, headers={"X-App-Key": OTHER_KEY}), 404, "not_found")
    new = ok(client(url).post(target, headers={"X-App-Key": APP_KEY}))["token"]
    refused(client(url, made["token"]).get("/v1/me"), 401, "bad_token")
    assert ok(client(url, new).get("/v1/me"))["id"] == made["id"]


@pytest.mark.parametrize("target", ["/v1/rules", "/v1/me", "/v1/nothing", "/openapi.yaml"])
def test_every_reply_allows_other_origins_by_default(spectator, target):
    headers = spectator.get(target, headers={"Origin": "https://any.example"}).headers
    assert headers["Access-Control-Allow-Origin"] == "*"
    assert "Retry-After" in headers["Access-Control-Expose-Headers"]


def test_a_preflight_needs_no_token_and_only_listed_origins_pass(servers):
    def preflight(origin):
        asks = {
            "Origin": origin,
            "Access-Control-Request-Method": "POST",
            "Access-Control-Request-Headers": "authorization, idempotency-key",
        }
        return client(servers[1]).options("/v1/tables", headers=asks)

    allowed = preflight("https://club.example")
    assert allowed.is_success
    assert allowed.headers["Access-Control-Allow-Origin"] == "https://club.example"
    assert allowed.headers["Access-Control-Allow-Headers"] == "authorization, idempotency-key"
    methods = allowed.headers["Access-Control-Allow-Methods"].split(", ")
    assert {operation.method for operation in operations()} <= set(methods)
    for stranger in ("https://club.example.evil.example", "https://clubxexample"):
        assert "Access-Control-Allow-Origin" not in preflight(stranger).headers
