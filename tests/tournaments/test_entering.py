from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.players import Player, client, ok, refused
from tests.support.tournaments import at, enter, make, over, read, start, when


def names(viewer, tournament):
    return [row["name"] for row in read(viewer, tournament)["standings"]]


def listed(player):
    return [(each["id"], each["you"]) for each in ok(player.get("/v1/me"))["tournaments"]]


def whoami(url, token):
    with client(url, token) as http:
        return http.get("/v1/me")


@pytest.mark.parametrize(
    ("change", "pointer"),
    [
        ({"rounds": 0}, "/rounds"),
        ({"rounds": 21}, "/rounds"),
        ({"rounds": None}, "/rounds"),
        ({"hand_count": 251}, "/hand_count"),
        ({"hand_count": "20"}, "/hand_count"),
        ({"hand_count": 21, "rules": {"players": 6}}, "/hand_count"),
        ({"rules": {"preset": "poker"}}, "/rules/preset"),
        ({"clock_seconds": None}, "/clock_seconds"),
        ({"name": " "}, "/name"),
        ({"coach": True}, "/coach"),
    ],
)
def test_bad_settings_are_refused_with_the_field(ann, change, pointer):
    asked = ann.post("/v1/tournaments", {"rounds": 3, "hand_count": 20, **change})
    assert refused(asked, 422, "invalid_request")["errors"][0]["pointer"] == pointer


def test_a_new_tournament_waits_with_nobody_entered(ann):
    made = ann.post("/v1/tournaments", {"rounds": 3, "hand_count": 20})
    view = ok(made, 201)
    assert made.headers["Location"] == at(view)
    assert (view["status"], view["standings"], view["rounds"]) == ("waiting", [], [])
    assert (view["clock_seconds"], view["you"], listed(ann)) == (60, None, [(view["id"], None)])


def test_a_private_tournament_needs_its_code_which_only_insiders_see(ann, bob, spectator):
    tournament = make(ann)
    assert ok(spectator.get(at(tournament)))["join_code"] is None
    assert read(bob, tournament)["join_code"] is None
    refused(bob.post(at(tournament, "entrants"), {}), 403, "join_code_needed")
    refused(bob.post(at(tournament, "join-code")), 403, "not_host")
    code = ok(ann.post(at(tournament, "join-code")))["join_code"]
    old = {"join_code": tournament["join_code"]}
    refused(bob.post(at(tournament, "entrants"), old), 403, "join_code_needed")
    entry = enter(bob, tournament, join_code=f" {code[:4].lower()} {code[4:]}")
    assert (entry["player_id"], entry["token"]) == (bob.id, None)
    assert read(bob, tournament)["join_code"] == code
    assert enter(ann, tournament)["entrant"] == 2
    assert listed(bob) == [(tournament["id"], 1)]


def test_a_second_entry_a_late_entry_and_a_strangers_start_are_refused(url, ann, bob):
    tournament = make(ann, bots=3, public=True)
    enter(bob, tournament)
    refused(bob.post(at(tournament, "entrants"), {}), 409, "already_entered")
    few = refused(ann.post(at(tournament, "start")), 409, "too_few_entrants")
    assert "It takes 5 to start, and there are 4" in few["detail"]
    enter(ann, tournament, bot="random")
    refused(bob.post(at(tournament, "start")), 403, "not_host")
    start(ann, tournament)
    refused(Player(url, "Cy").post(at(tournament, "entrants"), {}), 409, "entries_closed")
    refused(ann.post(at(tournament, "entrants"), {"bot": "club"}), 409, "entries_closed")
    refused(ann.post(at(tournament, "start")), 409, "round_in_play")
    ok(bob.http.delete(at(tournament, "entrants", 4)))
    over(ann, tournament)
    refused(ann.post(at(tournament, "start")), 409, "tournament_finished")


@pytest.mark.parametrize("body", [{"bot": "club"}, {"name": "Cy"}])
def test_only_the_host_enters_others(ann, bob, body):
    refused(bob.post(at(make(ann, public=True), "entrants"), body), 403, "not_host")


def test_each_entered_bot_has_an_id_and_a_name(ann):
    tournament = make(ann, bots=2)
    enter(ann, tournament, bot="expert", name="Rusty")
    rows = read(ann, tournament)["standings"]
    assert [row["name"] for row in rows] == ["Club bot 1", "Club bot 2", "Rusty"]
    assert len({row["player_id"] for row in rows} - {None}) == 3


def test_a_person_entered_by_name_signs_in_with_their_link(url, ann, stack):
    tournament = make(ann)
    entry = enter(ann, tournament, name="Oma Grete")
    assert entry["link"] == f"/tournaments/{tournament['id']}#token={entry['token']}"
    me = ok(whoami(url, entry["token"]))
    assert (me["id"], me["name"]) == (entry["player_id"], "Oma Grete")
    assert [each["id"] for each in me["tournaments"]] == [tournament["id"]]
    account = stack.redis.client().hgetall(f"sheepshead:player:{{{me['id']}}}:account")
    assert account[b"name"] == b"Oma Grete"
    assert entry["token"].partition(".")[2] not in str(account)


def test_a_lost_reply_neither_doubles_a_guest_nor_loses_their_link(ann, bob):
    tournament = make(ann, bots=1)
    first, again = (
        ok(ann.post(at(tournament, "entrants"), {"name": "Cy Young"}, key="k"), 201) for _ in "12"
    )
    assert first == again
    unkeyed = ann.post(at(tournament, "entrants"), {"name": "cy  YOUNG"})
    assert "entrant 2" in refused(unkeyed, 409, "already_entered")["detail"]
    assert ok(ann.post(at(tournament, "entrants", 2, "link"))) == first
    assert names(ann, tournament) == ["Club bot 1", "Cy Young"]
    refused(bob.post(at(tournament, "entrants", 2, "link")), 403, "not_host")
    refused(ann.post(at(tournament, "entrants", 1, "link")), 409, "no_link")
    refused(ann.post(at(tournament, "entrants", 3, "link")), 404, "no_such_entrant")


def test_a_guest_whose_account_was_never_written_gets_it_with_their_link(url, ann, stack):
    tournament = make(ann)
    entry = enter(ann, tournament, name="Cy")
    stack.redis.client().delete(f"sheepshead:player:{{{entry['player_id']}}}:account")
    refused(whoami(url, entry["token"]), 401, "bad_token")
    assert ok(ann.post(at(tournament, "entrants", 1, "link"))) == entry
    ok(whoami(url, entry["token"]))


def test_a_guest_who_replaces_their_token_is_out_of_the_hosts_reach(url, ann):
    tournament = make(ann)
    given = enter(ann, tournament, name="Cy")["token"]
    with client(url, given) as guest:
        own = ok(guest.post("/v1/me/token"))["token"]
    ok(whoami(url, own))
    refused(ann.post(at(tournament, "entrants", 1, "link")), 409, "no_link")
    refused(whoami(url, given), 401, "bad_token")
    ok(whoami(url, own))


def test_a_repeated_request_changes_nothing(ann):
    terms = {"rounds": 2, "hand_count": 1, "pace_ms": 0, "manual_rounds": True}
    tournament, again = (ok(ann.post("/v1/tournaments", terms, key="k"), 201) for _ in "12")
    assert tournament["id"] == again["id"]
    other = ann.post("/v1/tournaments", {**terms, "rounds": 3}, key="k")
    refused(other, 422, "idempotency_key_reused")
    codes = {ok(ann.post(at(tournament, "join-code"), key="k"))["join_code"] for _ in "12"}
    assert len(codes) == 1
    for key in "aabbccddee":
        ok(ann.post(at(tournament, "entrants"), {"bot": "club"}, key=key), 201)
    ok(ann.post(at(tournament, "start"), key="k"))
    when(ann, tournament, lambda view: view["rounds"] and view["rounds"][0]["status"] == "finished")
    view = ok(ann.post(at(tournament, "start"), key="k"))
    assert (len(view["standings"]), len(view["rounds"])) == (5, 1)
    assert ok(ann.post(at(tournament, "entrants"), {"bot": "club"}, key="b"), 201)["entrant"] == 2
    assert {ok(ann.post(at(tournament, "end"), key="k"))["status"] for _ in "12"} == {"finished"}


def test_a_rush_at_the_door_enters_each_player_once(stack, ann):
    tournament = make(ann, public=True)
    people = [Player(api.url, f"P{n}") for n in range(6) for api in (stack.api, stack.other_api)]
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda p: p.post(at(tournament, "entrants"), {}), people * 2))
    assert sorted(reply.status_code for reply in replies) == [201] * 12 + [409] * 12
    rows = read(ann, tournament)["standings"]
    assert sorted(row["entrant"] for row in rows) == list(range(1, 13))
    assert {row["player_id"] for row in rows} == {person.id for person in people}


def test_before_the_start_a_withdrawal_takes_a_player_off_the_list(ann, bob):
    tournament = make(ann, bots=1, public=True)
    enter(bob, tournament)
    refused(bob.http.delete(at(tournament, "entrants", 1)), 403, "not_host")
    refused(ann.http.delete(at(tournament, "entrants", 0)), 404, "no_such_entrant")
    assert ok(bob.http.delete(at(tournament, "entrants", 2)))["you"] is None
    assert (names(ann, tournament), listed(bob)) == (["Club bot 1"], [])
    assert enter(bob, tournament)["entrant"] == 3
    assert (names(ann, tournament), listed(bob)) == (["Club bot 1", "Bob"], [(tournament["id"], 3)])
