import pytest

from tests.support.players import Player, ok, path
from tests.support.servers import Api, Workers, eventually

pytestmark = pytest.mark.slow


def test_a_seat_that_the_last_release_reserved_becomes_an_invitation(
    tmp_path, redis_server, release
):
    """With no rebuild, and with nothing more happening at the table."""
    old = Api(tmp_path, redis_server.url)
    old.command[:3] = [str(release / "sheepshead")]
    with old:
        ann, bob = Player(old.url), Player(old.url, "Bob")
        table = ann.open(seats=[{"kind": "me"}, {"kind": "open", "player_id": bob.id}])
    with Api(tmp_path, redis_server.url) as api, Workers(tmp_path, redis_server.url):
        bob.http.base_url = api.url
        (invitation,) = eventually(lambda: ok(bob.get("/v1/me"))["invitations"])
        assert (invitation["table_id"], invitation["seat"]) == (table["id"], 1)
        assert ok(bob.post(path(table, "seats")), 201)["you"] == 1
