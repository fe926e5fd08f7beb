from tests.support.lesson import DEAL, PASS, PICK, play_first_choices
from tests.support.players import Player, finished, full_table, ok, path, refused, wait_for

SLOW = {"pace_ms": 60_000}


def leave(person, table, seat):
    return person.http.delete(path(table, "seats", seat))


def test_a_private_table_needs_its_code_and_the_host_can_change_it(ann, bob):
    table = ann.open()
    refused(bob.post(path(table, "seats")), 403, "join_code_needed")
    refused(bob.post(path(table, "join-code")), 403, "not_host")
    changed = ok(ann.post(path(table, "join-code")))
    refused(bob.sit(table), 403, "join_code_needed")
    assert changed["join_code"] not in bob.get(path(table, "events")).text
    seated = ok(bob.sit(table, join_code=f" {changed['join_code'].lower()} "), 201)
    assert (seated["you"], seated["join_code"]) == (1, changed["join_code"])


def test_a_reserved_seat_is_its_players_alone_and_needs_no_code(url, ann, bob):
    table = ann.open(
        seats=[{"kind": "me"}, {"kind": "open", "player_id": bob.id}], fill_with="club"
    )
    refused(Player(url).sit(table, seat=1), 409, "seat_taken")
    (told,) = ok(bob.get("/v1/me/events"))["events"]
    assert (told["type"], told["table_id"], told["seat"]) == ("reserved", table["id"], 1)
    assert ok(bob.get("/v1/me"))["tables"] == []
    view = ok(bob.post(path(table, "seats")), 201)
    assert (view["you"], view["status"]) == (1, "playing")


def test_the_host_seats_bots_and_play_starts_with_the_last(ann, bob):
    table = ann.open(rules={"preset": "three_handed"}, public=True, **SLOW)
    refused(bob.post(path(table, "seats"), {"bot": "club"}), 403, "not_host")
    refused(ann.act(table, PASS), 409, "wrong_phase")
    views = [ok(ann.post(path(table, "seats"), {"bot": "random"}), 201) for _ in range(2)]
    assert [view["status"] for view in views] == ["waiting", "playing"]
    refused(ann.post(path(table, "seats"), {"bot": "club"}), 409, "table_full")


def test_a_seat_left_before_the_start_is_open_again(ann, bob):
    table = ann.open()
    ok(bob.sit(table), 201)
    refused(leave(bob, table, 0), 403, "not_host")
    refused(leave(ann, table, 9), 404, "no_such_seat")
    assert ok(leave(bob, table, 1))["seats"][1]["kind"] == "open"
    assert ok(bob.get("/v1/me"))["tables"] == []


def test_a_bot_finishes_the_hand_of_a_player_who_is_removed(ann, bob):
    table = ann.open(seats=[{"kind": "open"}], fill_with="club", deals=[DEAL])
    ok(bob.sit(table), 201)
    assert ok(leave(ann, table, 0))["seats"][0]["kind"] == "bot"
    assert finished(ann, table)["hands_played"] == 1
    assert ok(ann.get(path(table, "hands")))["hands"][0]["holders"][0]["name"] == "Bob"


def test_nobody_sees_two_hands_of_one_deal(url):
    table, people = full_table(url, deals=[DEAL, DEAL], **SLOW)
    ok(leave(people[3], table, 3))
    ok(leave(people[4], table, 4))
    refused(people[3].sit(table, seat=4), 409, "hand_in_play")
    claimed = ok(people[3].sit(table, seat=4, next_hand=True), 201)
    assert (claimed["you"], claimed["hand"]["cards"]) == (None, [])
    assert claimed["seats"][4]["claimed_by"]["player_id"] == people[3].id
    dealt = [event for event in people[3].events(table) if event["type"] == "hand_dealt"]
    assert [set(event["cards"]) for event in dealt] == [set(DEAL["hands"][3])]
    refused(people[4].sit(table, seat=4, next_hand=True), 409, "seat_taken")


def test_a_claim_seats_its_player_at_the_next_deal(ann, bob):
    table = ann.open(deals=[DEAL, DEAL], fill_with="club")
    ok(bob.sit(table, seat=2, next_hand=True), 201)
    while (view := ann.turn(table))["hand"]["number"] == 1:
        ok(ann.act(table, view["legal_actions"][0]))
    assert set(bob.view(table)["hand"]["cards"]) == set(DEAL["hands"][2])
    dealt = [event["cards"] for event in bob.events(table) if event["type"] == "hand_dealt"]
    assert list(map(len, dealt)) == [0, 6]


def test_a_bots_seat_and_score_can_be_taken_over_between_hands(url, bob):
    table, people = full_table(url, deals=[DEAL, DEAL], **SLOW)
    ok(people[0].act(table, PICK))
    play_first_choices(table, people)
    score = wait_for(bob, table, lambda view: view["last_hand"])["seats"][2]["score"]
    ok(leave(people[2], table, 2))
    refused(bob.sit(table), 409, "table_full")
    seat = ok(bob.sit(table, seat=2), 201)["seats"][2]
    assert (seat["name"], seat["score"]) == ("Bob", score)
    assert score


def test_the_host_ends_the_table_after_the_hand_in_play(ann, bob):
    table = ann.open(fill_with="club")
    refused(bob.post(path(table, "end")), 403, "not_host")
    refused(ann.post(path(table, "end"), {"cut_short": True}), 409, "not_stalled")
    ending = ok(ann.post(path(table, "end")))
    assert (ending["status"], ending["ending"]) == ("playing", True)
    assert ann.play_out(table)["hands_played"] == 1
    refused(ann.post(path(table, "end")), 409, "table_finished")


def test_a_rematch_keeps_the_settings_and_reserves_the_seats(ann, bob, url):
    seats = [{"kind": "me"}, {"kind": "open"}, {"kind": "bot", "bot": "random"}]
    table = ann.open(seats=seats, hand_count=3, rules={"preset": "four_handed"})
    ok(bob.sit(table), 201)
    refused(bob.post(path(table, "rematch")), 409, "table_not_finished")
    ok(ann.post(path(table, "end")))
    refused(Player(url).post(path(table, "rematch")), 403, "not_seated")

    new = ok(bob.post(path(table, "rematch")), 201)
    assert (new["rules"], new["hand_count"]) == (table["rules"], 3)
    assert [(seat["kind"], seat["player_id"]) for seat in new["seats"]] == [
        ("open", ann.id),
        ("player", bob.id),
        ("bot", None),
        ("open", None),
    ]
    assert new["commitment"] != table["commitment"]
    assert ann.view(table)["rematch_id"] == ok(ann.post(path(table, "rematch")), 201)["id"]
    assert ok(ann.post(path(new, "seats")), 201)["you"] == 0


def test_entropy_enters_the_proof_from_the_next_deal_on(ann):
    table = ann.open(fill_with="club", hand_count=2)
    ok(ann.post(path(table, "entropy"), {"entropy": "rain"}))
    ann.play_out(table)
    proofs = [ok(ann.get(path(table, "hands", n)))["proof"] for n in (1, 2)]
    assert [proof["entropy"] for proof in proofs] == [[], [{"seat": 0, "text": "rain"}]]
    assert {proof["commitment"] for proof in proofs} == {table["commitment"]}
