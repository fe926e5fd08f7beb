"""No operation gives away a secret or changes what it should not, whoever calls it."""

import json
from contextlib import closing

import httpx
import pytest

from sheepshead_service.api.spec.samples import BEGUN
from tests.support.access import Caller, Try, audit, hidden_places
from tests.support.apps import APP_KEYS
from tests.support.spec import Operation, operations
from tests.support.streams import messages
from tests.support.twin_tables import STAGES, Scene

ONCE = [Try()]
UNSTEADY = [Try(steady=False)]
AS_EACH_SEAT = [Try(), Try(query={"seat": 0})]
BY_APPS = [Try(), Try(app_key=APP_KEYS["club"])]
VIEWS = {"views": "true"}
RECEIPT = {"receipt": "true"}
WRONG_CODE = {"join_code": "AAAAAAAA"}

CALLS = {
    "create_player": [Try({"name": "Eve"})],
    "get_me": UNSTEADY,
    "list_my_events": UNSTEADY,
    "replace_my_token": ONCE,
    "reissue_token": ONCE,
    "get_player": ONCE,
    "rename_me": [Try({"name": "Eve"})],
    "erase_me": [Try(by_a_double=True)],
    "list_app_players": BY_APPS,
    "list_app_events": [Try(), Try(app_key=APP_KEYS["club"], steady=False)],
    "suspend_player": BY_APPS,
    "lift_suspension": BY_APPS,
    "erase_player": BY_APPS,
    "list_my_tournaments": ONCE,
    "get_rules": ONCE,
    "get_trick_taker": [Try(query={"cards": "KD,9D,TD,QH,TC"})],
    "create_table": [Try({})],
    "list_tables": UNSTEADY,
    "list_my_tables": ONCE,
    "list_pools": UNSTEADY,
    "create_seek": [Try(by_a_double=True)],
    "withdraw_seek": ONCE,
    "get_leaderboard": UNSTEADY,
    "get_rating_chart": ONCE,
    "get_table": [Try(), Try(query={"until": "turn", "after": 1})],
    # Each is legal for some other seat at one of the twins, in one of the stages.
    "take_action": [
        Try({"type": "call", "card": "AH", "under": "JC"}),
        Try({"type": "bury", "cards": ["AC", "AS"]}),
        Try({"type": "crack", "blitz": ["QH", "QD"]}),
        Try({"type": "recrack"}, RECEIPT),
        Try({"type": "play", "card": "AH"}),
    ],
    "resume_table": ONCE,
    "end_table": [Try({}), Try({"cut_short": True})],
    "create_rematch": ONCE,
    "take_seat": [Try({}), Try({"seat": 1, "next_hand": True} | WRONG_CODE), Try({"bot": "club"})],
    "leave_seat": ONCE,
    "add_entropy": [Try({"entropy": "mine"}, RECEIPT, seat_may_cause=["entropy_added"])],
    "change_join_code": ONCE,
    "list_events": ONCE,
    "stream_events": [Try(), Try(query=VIEWS), Try(query=VIEWS, by_ticket=True)],
    "create_stream_ticket": ONCE,
    "get_score_sheet": ONCE,
    "get_score_sheet_csv": ONCE,
    "get_player_figures_csv": ONCE,
    "enter_hand": [Try({"picker": 1, "outcome": "won"})],
    "correct_hand": [Try({"kind": "void"})],
    "enter_totals": [Try({"scores": [4, -1, -1, -1, -1]})],
    "rename_guest": [Try({"name": "Eve"})],
    "change_scorekeeper_key": ONCE,
    "get_record": [Try(), Try(query={"format": "text"})],
    "list_records": ONCE,
    "get_replay_step": [Try(), Try(query={"seat": 0, "step": 1})],
    "get_replay": AS_EACH_SEAT,
    "get_review": ONCE,
    "list_signing_keys": ONCE,
    "referee_record": [Try(BEGUN)],
    "replay_record": [Try(BEGUN)],
    "review_record": [Try(BEGUN | {"actions": []})],
    "ask_coach": [Try(seat_may_cause=["coach_asked"])],
    "create_dispute": [
        Try({"reason": "Hm."}, seat_may_cause=["dispute_raised", "dispute_audited"])
    ],
    "list_disputes": ONCE,
    "create_ruling": [Try({"ruling": "void"})],
    "create_tournament": [Try({"rounds": 1, "hand_count": 5})],
    "get_tournament": ONCE,
    "get_standings_csv": ONCE,
    "list_scorekeepers": ONCE,
    "start_round": ONCE,
    "end_tournament": ONCE,
    "change_tournament_join_code": ONCE,
    "enter_tournament": [Try({}), Try(WRONG_CODE), Try({"bot": "club"}), Try({"name": "Eve"})],
    "repeat_entrant_link": ONCE,
    "withdraw_entrant": ONCE,
    "enter_names": [Try({"names": ["Eve"]})],
    "bring_entrant_back": ONCE,
    "give_penalty": [Try({"units": 5, "reason": "Late."})],
    "lift_penalty": ONCE,
    "read_name_list": [Try("Eve")],
    "create_qr_code": [Try({"text": "Eve"})],
    "check_alive": ONCE,
    "check_ready": ONCE,
    "get_metrics": UNSTEADY,
}

EVERYDAY = ("the viewer may crack", "the under card is led")
SLOW = pytest.mark.slow
BY_ID = {operation.id: operation for operation in operations()}


@pytest.fixture(scope="module")
def scenes(url):
    """For the tests that show that the audit can fail."""
    return [Scene(url, twin, "the under card is led", public=False) for twin in (0, 1)]


def test_the_twins_deal_every_hidden_card_differently():
    first, second = hidden_places()
    assert first.keys() == second.keys()
    assert [card for card in first if first[card] == second[card]] == []


@pytest.mark.parametrize(
    "stage", [each if each in EVERYDAY else pytest.param(each, marks=SLOW) for each in STAGES]
)
@pytest.mark.slow
def test_no_operation_leaks_a_secret_or_changes_what_it_should_not(url, stage):
    assert CALLS.keys() <= BY_ID.keys()
    public = stage == "the blind is picked up"
    scenes = [Scene(url, twin, stage, public=public) for twin in (0, 1)]
    got = {}
    for role in ("nobody", "stranger", "app", "seat", "host"):
        callers = [Caller(scene, role) for scene in scenes]
        for operation in operations():
            if role != "host" or operation.method == "GET":  # the host may change much
                got[role, operation.id] = audit(callers, operation, CALLS)
        for caller in callers:
            caller.check_changes()
    assert all(person.get("/v1/me").is_success for scene in scenes for person in scene.people)
    assert got["nobody", "get_record"] == {200, 409, 404}
    assert (got["nobody", "take_action"], got["stranger", "take_action"]) == ({401}, {403})
    assert (got["app", "take_action"], got["app", "erase_player"]) == ({403}, {404})
    assert got["stranger", "erase_player"] == {401, 404}
    assert (200 in got["seat", "ask_coach"]) == (stage == "the viewer may crack")


def test_an_operation_that_the_audit_cannot_call_fails_it(scenes):
    new = Operation("peek", "GET", "/v1/tables/{id}/peek", {})
    with pytest.raises(AssertionError, match="Say how to call peek"):
        audit([Caller(scene, "nobody") for scene in scenes], new, CALLS)


def tampered(scene, change):
    """A spectator of a server that has a fault: `change` adds to its replies from the picker's."""
    caller = Caller(scene, "nobody")
    honest = caller.http

    def relay(request):
        reply = honest.send(request).json()
        change(reply, scene.people[0].view(scene.table))
        return httpx.Response(200, content=json.dumps(reply, separators=(",", ":")))

    caller.http = httpx.Client(base_url=scene.url, transport=httpx.MockTransport(relay))
    return caller


@pytest.mark.parametrize(
    ("operation", "secret", "complaint"),
    [
        ("get_table", lambda view: view["hand"]["bury"], "a secret leaked"),
        ("list_events", lambda view: view["hand"]["under_card"][0] == "T", "a secret leaked"),
        ("list_tables", lambda view: view["hand"]["cards"][0], "a card leaked"),
        ("get_score_sheet", lambda view: view["join_code"], "join code leaked"),
    ],
)
def test_a_planted_leak_fails_the_audit(scenes, operation, secret, complaint):
    callers = [tampered(s, lambda reply, view: reply.update(extra=secret(view))) for s in scenes]
    with pytest.raises(AssertionError, match=complaint):
        audit(callers, BY_ID[operation], CALLS)


@pytest.mark.parametrize(
    ("secret", "complaint"),
    [
        (lambda view: view["hand"]["bury"], "a secret leaked"),
        (lambda view: view["join_code"], "join code leaked"),
    ],
)
def test_a_leak_planted_in_a_streamed_view_fails_the_audit(scenes, secret, complaint):
    def leaky(scene):
        caller = Caller(scene, "nobody")
        honest, start = caller.http, b"event: view\ndata: {"
        extra = json.dumps(secret(scene.people[0].view(scene.table))).encode()

        def lines(request):
            with closing(honest.send(request, stream=True)) as reply:
                for message in messages(reply):
                    text = "".join(f"{name}: {value}\n" for name, value in message.items())
                    yield f"{text}\n".encode().replace(start, start + b'"extra":%s,' % extra)

        def relay(request):
            headers = {"Content-Type": "text/event-stream"}
            return httpx.Response(200, headers=headers, content=lines(request))

        caller.http = httpx.Client(base_url=scene.url, transport=httpx.MockTransport(relay))
        return caller

    with pytest.raises(AssertionError, match=rf"{complaint}( from .*'views'|$|\n)"):
        audit([leaky(scene) for scene in scenes], BY_ID["stream_events"], CALLS)


@pytest.mark.parametrize("operation", ["end_table", "repeat_entrant_link", "withdraw_entrant"])
def test_a_stranger_with_the_powers_of_the_host_fails_the_audit(scenes, operation):
    callers = [Caller(scene, "stranger") for scene in scenes]
    for caller in callers:
        caller.http = caller.scene.host.http
    with pytest.raises(AssertionError, match=r"changed|join code leaked"):
        audit(callers, BY_ID[operation], CALLS)
