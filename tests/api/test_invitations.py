from tests.support.players import Player, ok, path, refused, wait_for
from tests.support.servers import eventually


def invite(host, table, guest, **more):
    return host.post(path(table, "seats"), {"player_id": guest.id, **more})


def invitations(player):
    return [(each["table_id"], each["seat"]) for each in ok(player.get("/v1/me"))["invitations"]]


def feed(player):
    return ok(player.get("/v1/me/events"))["events"]


def test_a_player_invited_in_mid_game_finds_it_and_is_dealt_in(ann, bob):
    table = ann.open(fill_with="club")
    reply = ann.post(path(table, "seats"), {"player_id": bob.id, "seat": 2}, "once", receipt=True)
    assert ok(reply, 201)["seats"][2]["reserved_for"]["name"] == "Bob"
    assert "Sheepshead-Receipt" not in reply.headers
    ok(ann.post(path(table, "seats"), {"player_id": bob.id, "seat": 2}, "once", receipt=True), 201)

    me = ok(bob.get("/v1/me"))
    (invitation,) = me["invitations"]
    assert (invitation["host_name"], invitation["table"]["id"]) == ("Ann", table["id"])
    assert (me["tables"], invitation["seat"]) == ([], 2)
    assert [(each["type"], each["seat"]) for each in feed(bob)] == [("reserved", 2)]

    ok(bob.post(path(table, "seats"), {"next_hand": True}), 201)
    assert invitations(bob) == []
    while bob.view(table)["you"] is None:
        view = wait_for(ann, table, lambda v: v["legal_actions"] or v["seats"][2]["player_id"])
        for action in view["legal_actions"][:1]:
            ok(ann.act(table, action))


def test_an_invitation_goes_when_it_is_taken_declined_or_withdrawn_or_the_table_ends(ann, bob):
    table = ann.open(seats=[{"kind": "me"}, {"kind": "open", "player_id": bob.id}])
    for drop in (bob, ann):
        assert invitations(bob) == [(table["id"], 1)]
        ok(drop.http.delete(path(table, "seats", 1)))
        assert invitations(bob) == []
        ok(invite(ann, table, bob), 201)
    ok(bob.post(path(table, "seats")), 201)
    assert invitations(bob) == []

    ok(ann.post(path(table, "end")))
    rematch = ok(ann.post(path(table, "rematch")), 201)
    assert invitations(bob) == [(rematch["id"], 1)]
    ok(ann.post(path(rematch, "end")))
    assert invitations(bob) == []


def test_a_bad_invitation_is_refused_with_its_cause(ann, bob):
    table = ann.open()
    refused(invite(bob, table, bob), 403, "not_host")
    for more in ({"player_id": "a" * 24}, {"bot": "club"}, {"entropy": "x"}):
        refused(invite(ann, table, bob, **more), 422, "invalid_request")
    assert ann.view(table)["version"] == table["version"]


def test_a_removed_player_is_told_and_refused_until_invited(ann, bob):
    table = ann.open(public=True)
    ok(bob.sit(table), 201)
    ok(ann.http.delete(path(table, "seats", 1)))
    assert (feed(bob)[-1]["type"], feed(bob)[-1]["removed"]) == ("unseated", True)
    refused(bob.sit(table), 403, "removed_by_host")
    ok(invite(ann, table, bob), 201)
    ok(bob.sit(table), 201)
    ok(bob.http.delete(path(table, "seats", 1)))
    assert feed(bob)[-1]["removed"] is False


def test_a_player_ends_the_table_that_its_host_left(url, ann, bob):
    table = ann.open()
    ok(bob.sit(table), 201)
    refused(bob.post(path(table, "end")), 403, "not_host")
    ok(ann.http.delete(path(table, "seats", 0)))
    refused(Player(url).post(path(table, "end")), 403, "not_host")
    assert bob.view(table)["may_end"]
    assert ok(bob.post(path(table, "end")))["status"] == "finished"
    eventually(lambda: ok(ann.get("/v1/me"))["tables"] == [])
