"""An app's sign-ups and reissued tokens, sent again with the same Idempotency-Key."""

from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from tests.support.players import client, ok, refused
from tests.support.servers import Api, RedisServer

CLUB, OTHER = "k" * 24, "o" * 24


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("apps")) as server:
        yield server


@pytest.fixture(scope="module")
def url(redis, tmp_path_factory):
    keys = f"club:{CLUB}, other:{OTHER}"
    with Api(tmp_path_factory.mktemp("apps"), redis.url, app_keys=keys, processes=2) as api:
        yield api.url


@pytest.fixture
def key():
    return str(uuid4())


def sign_up(url, key, app=CLUB, name="Ann"):
    headers = {"Idempotency-Key": key} | ({"X-App-Key": app} if app else {})
    return client(url).post("/v1/players", json={"name": name}, headers=headers)


def reissue(url, player, key):
    headers = {"Idempotency-Key": key, "X-App-Key": CLUB}
    return ok(client(url).post(f"/v1/players/{player['id']}/token", headers=headers))


def me(url, credentials):
    return client(url, credentials["token"]).get("/v1/me")


def test_retries_get_the_same_player_and_token_even_at_once(url, key):
    with ThreadPoolExecutor(8) as pool:
        first, *others = pool.map(lambda _: ok(sign_up(url, key), 201), range(16))
    assert others == [first] * 15
    assert ok(me(url, first))["id"] == first["id"]
    assert ok(sign_up(url, key), 201) == first


def test_an_apps_key_may_be_long_and_an_empty_one_is_none(url, key):
    assert ok(sign_up(url, key * 50), 201) == ok(sign_up(url, key * 50), 201)
    assert ok(sign_up(url, ""), 201) != ok(sign_up(url, ""), 201)


def test_the_same_key_with_another_name_is_refused(url, key):
    ann = ok(sign_up(url, key), 201)
    refused(sign_up(url, key, name="Bob"), 422, "idempotency_key_reused")
    assert ok(me(url, ann))["name"] == "Ann"


def test_a_refusal_does_not_use_the_key_up(url, key):
    refused(sign_up(url, key, name=""), 422, "invalid_request")
    refused(sign_up(url, key, app="wrong"), 401, "bad_app_key")
    ok(sign_up(url, key), 201)


def test_a_key_is_one_apps_own_and_gives_a_stranger_nothing(url, key):
    made = [ok(sign_up(url, key, app), 201) for app in (CLUB, OTHER, None, None)]
    made.append(ok(sign_up(url, key + "2"), 201))
    assert len({each["id"] for each in made}) == 5


def test_a_late_retry_gets_a_working_token_and_never_a_replaced_one(url, key):
    first = ok(sign_up(url, key), 201)
    second = ok(client(url, first["token"]).post("/v1/me/token"))
    ok(me(url, second))
    late = ok(sign_up(url, key), 201)
    ok(me(url, second))  # a stray retry signs nobody out
    assert ok(me(url, late))["id"] == first["id"]
    refused(me(url, first), 401, "bad_token")


def test_a_retried_reissue_gives_the_same_token_and_never_a_replaced_one(url, key):
    ann = ok(sign_up(url, key), 201)
    first, again, other, late = (reissue(url, ann, each) for each in "aaba")
    assert first == again
    ok(me(url, late))
    for dead in (ann, first, other):
        refused(me(url, dead), 401, "bad_token")


def test_redis_is_never_sent_a_token_or_a_key(url, redis, key):
    ann = ok(sign_up(url, key), 201)
    tokens = [ann, reissue(url, ann, key), ok(sign_up(url, key), 201)]
    written = b"".join(file.read_bytes() for file in redis.log.parent.rglob("*.aof")).decode()
    assert ann["id"] in written
    for secret in (CLUB, key, *(each["token"].split(".")[1] for each in tokens)):
        assert secret not in written
