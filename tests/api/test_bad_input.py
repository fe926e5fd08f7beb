import json

import pytest

from tests.support.lesson import DEAL, PASS, PICK, play
from tests.support.players import client, full_table, ok, path, refused


@pytest.fixture(scope="module")
def game(url):
    table, people = full_table(url, deals=[DEAL])
    yield table, people
    assert people[0].view(table) == table, "a refused request changed the table"


@pytest.mark.parametrize(
    ("body", "pointer", "cause"),
    [
        ({"type": "play", "card": "1X"}, "/card", "'1X' is not a card"),
        ({"type": "play", "card": ["QC"]}, "/card", "is not a card"),
        ({"type": "play"}, "/card", "Missing"),
        ({"type": "pass", "card": "QC"}, "/card", "Unknown field"),
        ({"type": "pas"}, "/type", "Did you mean 'pass'?"),
        ({"type": ["pass"]}, "/type", "is not a known type"),
        ({}, "/type", "Give one of pass, pick"),
        ({"type": "bury", "cards": ["QC", "ZZ"]}, "/cards/1", "'ZZ' is not a card"),
        ({"type": "bury", "cards": "QC QS"}, "/cards", "list"),
        ({"type": "pick", "blitz": None}, "/blitz", "null"),
        ([], "", 'an object with a "type"'),
    ],
)
def test_a_misshapen_action_is_pointed_at(game, body, pointer, cause):
    table, people = game
    error = refused(people[0].act(table, body), 422, "invalid_request")["errors"][0]
    assert error["pointer"] == pointer
    assert cause in error["detail"]


@pytest.mark.parametrize(
    "body",
    [b'{"type": ', b"type=pass", b"\xff\xfe{", b'{"type": "\xff"}', b'"\\ud800"', b"[" * 100_000],
    ids=lambda body: repr(body[:12]),
)
def test_a_body_that_is_not_json_is_400(game, body):
    table, people = game
    refused(people[0].http.post(path(table, "actions"), content=body), 400, "not_json")


@pytest.mark.parametrize("body", [b"null", b"[]", b"5", b'"club"'])
def test_a_body_that_is_no_object_is_told_what_to_send(ann, body):
    problem = refused(ann.http.post("/v1/tables", content=body), 422, "invalid_request")
    assert problem["detail"] == "The body must be a JSON object. With no fields to give, send {}."


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_over_the_limit_is_413(game, chunked):
    table, people = game
    body = json.dumps({"type": "pass", "padding": "x" * 3_000_000}).encode()
    reply = people[0].http.post(path(table, "actions"), content=iter([body]) if chunked else body)
    assert "131,072 bytes" in refused(reply, 413, "body_too_large")["detail"]


def test_an_illegal_move_names_the_rule_and_the_cards(game):
    table, people = game
    refused(people[0].act(table, play("QC")), 409, "wrong_phase")
    refused(people[1].act(table, PICK), 409, "not_your_turn")
    bluff = people[0].act(table, {"type": "pick", "blitz": ["QH", "QD"]})
    assert "QH and QD" in refused(bluff, 409, "card_not_held")["detail"]


def test_only_a_seated_player_may_move(game, ann, spectator):
    table, _ = game
    refused(ann.act(table, PASS), 403, "not_seated")
    anonymous = spectator.post(path(table, "actions"), json=PASS)
    refused(anonymous, 401, "token_needed")
    assert anonymous.headers["WWW-Authenticate"] == "Bearer"


def test_a_wrong_token_is_never_a_spectator(url, game):
    table, people = game
    forged = f"{people[0].id}.{people[1].token.split('.')[1]}"
    for header in ("Bearer nonsense", f"Bearer {forged}", people[0].token, "Bearer", "Basic eDp5"):
        refused(client(url).get(path(table), headers={"Authorization": header}), 401, "bad_token")


@pytest.mark.parametrize(
    "query",
    ["wait=31", "wait=-1", "wait=nan", "after=x", "until=soon", "wiat=5", "after=1&after=2"],
)
def test_a_wrong_parameter_is_named(game, spectator, query):
    problem = refused(spectator.get(f"{path(game[0])}?{query}"), 422, "invalid_request")
    assert problem["errors"][0]["parameter"] == query.split("=")[0]


def with_hand(seat, cards):
    return {**DEAL, "hands": [cards if n == seat else hand for n, hand in enumerate(DEAL["hands"])]}


@pytest.mark.parametrize(
    ("settings", "pointer", "cause"),
    [
        ({"deals": [{**DEAL, "blind": ["KH", "QC"]}]}, "/deals/0/blind/1", "QC is dealt twice"),
        ({"deals": [DEAL, with_hand(2, ["QH"])]}, "/deals/1/hands/2", "needs 6"),
        ({"deals": [DEAL], "rules": {"players": 6}}, "/deals/0/hands", "6 players need 6 hands"),
        ({"deals": []}, "/deals", "1 to 1,000"),
        ({"rules": {"no_pik": "doubler"}}, "/rules/no_pik", "Did you mean 'no_pick'?"),
        ({"rules": {"preset": "calledace"}}, "/rules/preset", "Did you mean 'called_ace'?"),
        ({"rules": {"players": 3, "partner": "called_ace"}}, "/rules/partner", "cannot go with"),
        ({"rules": {"stakes": [3, 2, 1]}}, "/rules/stakes", "below the one before"),
        ({"rules": "standard"}, "/rules", "an object"),
        ({"seats": [{"kind": "me"}, {"kind": "me"}]}, "/seats/1", "only one seat"),
        ({"seats": [{"kind": "open"}] * 6}, "/seats", "5 players"),
        ({"seats": [{"kind": "open", "player_id": "a" * 24}]}, "/seats/0/player_id", "No player"),
        ({"seats": [{"kind": "bot", "bot": "clubs"}]}, "/seats/0/bot", "Did you mean 'club'?"),
        ({"hand_count": 1001}, "/hand_count", "from 1 to 1,000"),
        ({"hand_count": "5"}, "/hand_count", "not a whole number"),
        ({"hand_count": True}, "/hand_count", "not a whole number"),
        ({"public": "yes"}, "/public", "true or false"),
        ({"colour": "green"}, "/colour", "Unknown field"),
    ],
)
def test_bad_settings_make_no_table(ann, settings, pointer, cause):
    error = refused(ann.post("/v1/tables", settings), 422, "invalid_request")["errors"][0]
    assert error["pointer"] == pointer
    assert cause in error["detail"]
    assert ok(ann.get("/v1/me"))["tables"] == []


def test_null_is_the_same_as_leaving_a_choice_out(ann, bob):
    table = ann.open(deals=None, seats=[{"kind": "open", "player_id": None}])
    assert ok(bob.sit(table, seat=None, entropy=None, bot=None), 201)["you"] == 0


def test_a_whole_number_may_be_written_with_a_point(ann):
    view = ann.open(hand_count=7.0, rules={"players": 4.0})
    assert json.dumps([view["hand_count"], view["rules"]["players"]]) == "[7, 4]"


@pytest.mark.parametrize("name", ["", "   ", "x" * 41, "a\nb", "a\x1b[31m", "\u202eevil", 7, None])
def test_a_name_is_one_short_line_of_text(spectator, name):
    refused(spectator.post("/v1/players", json={"name": name}), 422, "invalid_request")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_a_body_is_json_whatever_its_content_type_or_byte_order_mark(spectator, encoding):
    body = '{"name": " Jörg <b>🐑 "}\r\n'.encode(encoding)
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    made = ok(spectator.post("/v1/players", content=body, headers=form), 201)
    assert made["name"] == "Jörg <b>🐑"


def test_the_frameworks_own_errors_are_problems(spectator):
    refused(spectator.get("/v1/nothing"), 404, "not_found")
    refused(spectator.get("/v1/tables/" + "a" * 24), 404, "not_found")
    refused(spectator.get("/v1/tables/%7B1%7D:log"), 404, "not_found")
    wrong = spectator.put("/v1/players")
    refused(wrong, 405, "method_not_allowed")
    assert "POST" in wrong.headers["Allow"]
