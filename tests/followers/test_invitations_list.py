from sheepshead_service import keys
from sheepshead_service.api.app import create_app
from sheepshead_service.config import Config
from sheepshead_service.followers.invitations import INVITATIONS_LISTED
from tests.support.stored import Api, drain, rebuilt


def invite(host, guest):
    seats = [{"kind": "open", "player_id": guest.get("/v1/me")["id"]}]
    return host.post("/v1/tables", seats=seats)["id"]


def listed(player):
    return [each["table_id"] for each in player.get("/v1/me")["invitations"]]


def stored(service, player):
    return service.invitations.latest(player.get("/v1/me")["id"])


def test_one_hosts_flood_pushes_out_only_their_own(service, ann, bob):
    from_ann, pest = invite(ann, bob), ann.sign_up("Pest")
    flood = [invite(pest, bob) for _ in range(INVITATIONS_LISTED + 5)]
    expected = [*reversed(flood[1 - INVITATIONS_LISTED :]), from_ann]
    assert listed(bob) == expected
    key = keys.of_player(bob.get("/v1/me")["id"], "invitations")
    assert service.redis.zcard(key) == INVITATIONS_LISTED
    service.redis.set(key, "damaged")
    rebuilt(service)
    assert listed(bob) == expected


def test_invitations_take_nothing_from_the_quota_until_one_is_accepted(redis_server):
    ann = Api(create_app(Config(redis_url=redis_server.url, quota_tables=1))).sign_up("Ann")
    first, second = (invite(ann.sign_up(name), ann) for name in ("Bob", "Cy"))
    ann.post(f"/v1/tables/{first}/seats")
    assert ann.ask("POST", f"/v1/tables/{second}/seats").json["code"] == "quota_reached"
    assert listed(ann) == [second]


def test_nothing_is_kept_of_an_invitation_that_is_over_even_by_a_rebuild(service, ann, bob):
    cy = ann.sign_up("Cy")
    path = f"/v1/tables/{ann.post('/v1/tables', fill_with='club', hand_count=1, pace_ms=0)['id']}"
    for guest in (bob, cy):
        ann.ask("DELETE", f"{path}/seats/1")
        ann.post(f"{path}/seats", player_id=guest.get("/v1/me")["id"], seat=1)
    rebuilt(service)
    assert (stored(service, bob), len(stored(service, cy))) == ([], 1)
    ann.play_on()
    assert stored(service, cy) == []


def test_a_host_is_not_invited_to_their_own_table(service, ann):
    invite(ann, ann)
    drain(service)
    assert listed(ann) == []
