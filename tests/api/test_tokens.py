from tests.support.players import client, ok, refused


def test_the_old_token_works_until_the_new_one_is_used(url, ann):
    lost = ok(ann.post("/v1/me/token"))["token"]
    new = ok(ann.post("/v1/me/token"))["token"]
    ok(ann.get("/v1/me"))
    assert ok(client(url, new).get("/v1/me"))["id"] == ann.id
    for dead in (ann.token, lost):
        refused(client(url, dead).get("/v1/me"), 401, "bad_token")


def test_a_repeated_replacement_gives_the_same_token(ann):
    first, again, other = (ok(ann.post("/v1/me/token", key=key)) for key in "aab")
    assert first == again != other


def test_a_token_is_stored_only_as_a_hash(stack, ann):
    redis = stack.redis.client()
    (account,) = redis.scan_iter(f"*{ann.id}*", count=100_000)
    assert ann.token.split(".")[1] not in str(redis.hgetall(account))
