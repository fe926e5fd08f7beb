from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from tests.support.lesson import DEAL, PASS, PICK
from tests.support.players import Player, client, full_table, ok, path, refused


def at_once(calls):
    start = Barrier(len(calls))

    def run(call):
        start.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def rivals(stack, person, target, bodies, **headers):
    """The same player's requests at one moment, spread over both API processes."""
    clients = [client((stack.api, stack.other_api)[n % 2].url, person.token) for n in range(20)]
    return at_once(
        [
            lambda http=http, n=n: http.post(target, json=bodies[n % len(bodies)], headers=headers)
            for n, http in enumerate(clients)
        ]
    )


def test_twenty_rival_requests_for_one_turn_give_one_success(stack, url):
    table, people = full_table(url, deals=[DEAL])
    replies = rivals(stack, people[0], path(table, "actions"), [PASS, PASS, PICK])
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 19
    assert len(people[0].events(table, table["version"])) == 1


def test_twenty_requests_with_one_key_all_succeed_and_make_one_event(stack, url):
    table, people = full_table(url, deals=[DEAL])
    replies = rivals(stack, people[0], path(table, "actions"), [PASS], **{"Idempotency-Key": "k"})
    assert [reply.status_code for reply in replies] == [200] * 20
    assert len(people[0].events(table, table["version"])) == 1


def test_twenty_requests_with_one_key_make_one_table(stack, ann):
    replies = rivals(stack, ann, "/v1/tables", [{}], **{"Idempotency-Key": "mine"})
    assert len({ok(reply, 201)["id"] for reply in replies}) == 1
    assert len(ok(ann.get("/v1/me"))["tables"]) == 1


def test_a_late_retry_gets_the_first_status_and_adds_no_event(stack, url):
    table, people = full_table(url, deals=[DEAL])
    ok(people[0].act(table, PASS, key="lost reply", version=table["version"]))
    later = ok(people[1].act(table, PASS))
    for api in (stack.api, stack.other_api):
        people[0].http.base_url = api.url
        retried = ok(people[0].act(table, PASS, key="lost reply", version=table["version"]))
        assert (retried["you"], retried["version"]) == (0, later["version"])


def test_a_retry_that_would_be_legal_again_changes_nothing(ann):
    table = ann.open(deals=[DEAL, DEAL], fill_with="club")
    ok(ann.act(table, PASS, key="once"))
    while (view := ann.turn(table))["hand"]["number"] == 1:
        ok(ann.act(table, view["legal_actions"][0]))
    assert PASS in view["legal_actions"]
    assert ok(ann.act(table, PASS, key="once")) == view


def test_a_key_with_another_body_is_refused(url, ann):
    table, people = full_table(url, deals=[DEAL])
    ok(people[0].act(table, PICK, key="k"))
    refused(people[0].act(table, PASS, key="k"), 422, "idempotency_key_reused")
    ok(ann.post("/v1/tables", {"public": False, "pace_ms": 5}, key="k"), 201)
    ok(ann.post("/v1/tables", {"pace_ms": 5, "public": False}, key="k"), 201)
    refused(ann.post("/v1/tables", {"pace_ms": 6}, key="k"), 422, "idempotency_key_reused")


def test_a_refusal_does_not_use_a_key_up(url):
    table, people = full_table(url, deals=[DEAL])
    refused(people[1].act(table, PICK, key="k"), 409, "not_your_turn")
    ok(people[0].act(table, PASS))
    assert ok(people[1].act(table, PASS, key="k"))["hand"]["passed"] == [0, 1]


def test_a_key_belongs_to_one_player_and_one_path(url):
    table, people = full_table(url, deals=[DEAL])
    ok(people[0].act(table, PASS, key="k"))
    assert ok(people[1].act(table, PASS, key="k"))["hand"]["passed"] == [0, 1]
    ok(people[0].post(path(table, "entropy"), {"entropy": "x"}, key="k"))
    assert people[0].events(table)[-1]["type"] == "entropy_added"


def test_a_retried_seat_is_the_same_seat(ann, bob):
    table = ann.open(public=True)
    first, again = (ok(bob.post(path(table, "seats"), {}, key="sit"), 201) for _ in range(2))
    assert again == first
    refused(bob.sit(table), 409, "already_seated")


def test_an_action_for_an_old_version_is_refused(url):
    table, people = full_table(url, deals=[DEAL])
    refused(people[0].act(table, PASS, version=table["version"] - 1), 409, "stale_version")
    ok(people[0].act(table, PASS, version=table["version"]))


def test_players_racing_for_seats_get_one_each_or_a_refusal(stack, ann):
    table = ann.open(seats=[{"kind": "me"}, {"kind": "open"}, {"kind": "open"}], fill_with="club")
    racers = [Player((stack.api, stack.other_api)[n % 2].url) for n in range(6)]
    replies = at_once([lambda racer=racer: racer.sit(table) for racer in racers])
    assert sorted(reply.json()["you"] for reply in replies if reply.status_code == 201) == [1, 2]
    assert [reply.json()["code"] for reply in replies if reply.is_error] == ["table_full"] * 4


def test_players_racing_for_one_seat_leave_it_with_one(stack, ann):
    table = ann.open()
    racers = [Player(api.url) for api in (stack.api, stack.other_api)]
    replies = at_once([lambda racer=racer: racer.sit(table, seat=3) for racer in racers])
    assert sorted(reply.json().get("code", "") for reply in replies) == ["", "seat_taken"]
