"""A player's finished tables and tournaments, and their name."""

from sheepshead.event import moment
from sheepshead.table import disputes, seating
from tests.support.packed import finished_tournament
from tests.support.players import ok, path, refused
from tests.support.scribe import Scribe
from tests.support.stored import Api, rebuilt


def test_a_row_says_when_the_table_ended_who_won_and_the_players_own_score(service):
    (ann, _), (bob, token) = map(service.players.sign_up, ("Ann", "Bob"))
    table = Scribe([ann, bob], 1, hand_count=4).until(lambda now: now.last_closed == 2)
    table.write(seating.leave(table.table, bob.id, 1)).finish()
    ended_at, first = moment(table.at), table.closed(1)
    table.write(disputes.raise_dispute(table.table, bob.id, "Bob", first, "Hm."))
    ruling = "adjust", (-5000, 5000, 0, 0, 0)
    table.write(disputes.rule(table.table, ann.id, *table.table.disputes, first, *ruling))
    table.save(service)
    rebuilt(service)

    api = Api(Api.on(service).app, token)
    [row] = api.get("/v1/me/tables?status=finished")["tables"]
    assert row["finished_at"] == ended_at.isoformat().replace("+00:00", "Z")
    assert (row["you"], row["winners"]) == (None, [1])
    assert row["your_score"] == 5000 + table.closed(2).result.payments[1]
    sheet = api.get(f"/v1/tables/{table.id}/hands")["players"]
    assert [each["score"] for each in sheet if each["player_id"] == bob.id] == [row["your_score"]]


def test_a_live_row_has_no_end_and_a_host_with_no_seat_has_no_score(service):
    ann = Api.on(service).sign_up("Ann")
    ann.post("/v1/tables", seats=[])
    [row] = ann.get("/v1/me/tables")["tables"]
    assert (row["finished_at"], row["winners"], row["your_score"]) == (None, None, None)


def test_finished_tournaments_stay_listed_for_a_host_who_did_not_play(service):
    ann = Api.on(service).sign_up("Ann")
    bob, cy = ann.sign_up("Bob"), ann.sign_up("Cy")
    done = finished_tournament(ann).id
    called_off, live = (
        ann.post("/v1/tournaments", rounds=1, hand_count=5, public=True)["id"] for _ in range(2)
    )
    bob.post(f"/v1/tournaments/{called_off}/entrants")
    ann.post(f"/v1/tournaments/{called_off}/end")
    for _ in range(2):
        first = ann.get("/v1/me/tournaments?limit=2")
        rest = ann.get(f"/v1/me/tournaments?limit=2&cursor={first['next']}")
        rows = first["tournaments"] + rest["tournaments"]
        assert {row["id"]: bool(row["finished_at"]) for row in rows} == {
            live: False,
            called_off: True,
            done: True,
        }
        assert (rows[-1]["id"], rest["next"]) == (done, None)
        assert [row["id"] for row in bob.get("/v1/me/tournaments")["tournaments"]] == [called_off]
        assert cy.get("/v1/me/tournaments") == {"tournaments": [], "next": None}
        service.redis.delete(*service.redis.keys("*:all_tournaments"))
        rebuilt(service)


def test_a_new_name_shows_from_now_on_and_played_hands_keep_the_old(ann, bob):
    table = ann.open(seats=[{"kind": "me"}, {"kind": "open"}], fill_with="club", hand_count=1)
    ok(bob.sit(table), 201)
    ok(ann.post(path(table, "end")))
    while (view := ann.view(table))["status"] != "finished":
        for person in (ann, bob):
            for action in person.view(table)["legal_actions"][:1]:
                person.act(table, action)
        ann.view(table, after=view["version"], wait=5)

    assert ok(bob.http.patch("/v1/me", json={"name": " Röb "}))["name"] == "Röb"
    assert ok(bob.get("/v1/me"))["name"] == ok(ann.get(f"/v1/players/{bob.id}"))["name"] == "Röb"
    assert ok(ann.get(path(table, "hands", 1)))["names"][1] == "Bob"
    assert ok(ann.post(path(table, "rematch")), 201)["seats"][1]["name"] == "Röb"
    for body in ({}, {"name": " "}, {"name": "A\nB"}, {"name": "Rob", "bot": True}):
        refused(bob.http.patch("/v1/me", json=body), 422, "invalid_request")
