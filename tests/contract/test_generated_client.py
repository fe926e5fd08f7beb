"""A client generated from the spec is typed usefully, and survives what a later server adds."""

import copy
import importlib
import json
import subprocess
import sys

import httpx
import msgspec
import pytest

from sheepshead import read_record
from tests.support.players import ok
from tests.support.spec import ROOT, mismatches, objects_in, operations, resolved

pytestmark = pytest.mark.slow


@pytest.fixture
def load(generated, monkeypatch):
    monkeypatch.syspath_prepend(generated)
    return lambda name: importlib.import_module(f"sheepshead_client.{name}")


@pytest.fixture
def client(load, url, ann):
    return load("client").AuthenticatedClient(url, ann.token, verify_ssl=False)


@pytest.fixture
def later_server(load, url, ann):
    """Makes a client whose replies come from the real server, and are then changed."""

    def make(change, status=None):
        def relay(request):
            real = ann.http.request(request.method, request.url, content=request.content)
            reply = real.json()
            change(reply)
            return httpx.Response(status or real.status_code, json=reply)

        through = {"transport": httpx.MockTransport(relay)}
        return load("client").AuthenticatedClient(url, ann.token, httpx_args=through)

    return make


@pytest.fixture
def table(ann):
    """In its second hand, on Ann's turn."""
    table = ann.open(fill_with="random")
    while (view := ann.turn(table))["hand"]["number"] == 1:
        ok(ann.act(table, view["legal_actions"][0]))
    return view


def add_fields(reply):
    for part in list(objects_in(reply)):
        part["added_later"] = {"any": ["thing"]}


def test_every_operation_is_generated_and_no_model_has_a_made_up_name(generated, load):
    for operation in operations():
        assert load(f"api.{operation.terms['tags'][0]}.{operation.id}").sync_detailed
    names = [file.stem for file in generated.glob("sheepshead_client/models/*.py")]
    assert [name for name in names if any(word in name for word in ("type_", "_item"))] == []


def test_it_reads_every_example_of_a_reply_and_loses_nothing(load):
    replies = [resolved(each) for o in operations() for each in o.terms["responses"].values()]
    shown = [media for reply in replies for media in reply.get("content", {}).values()]
    for media in (media for media in shown if "example" in media):
        model = getattr(load("models"), media["schema"]["$ref"].rpartition("/")[2])
        again = json.dumps(model.from_dict(copy.deepcopy(media["example"])).to_dict())
        assert json.loads(again.replace("+00:00", "Z")) == media["example"]


def test_an_action_can_be_built_without_its_type(load):
    assert load("models").PlayAction(card="QC").to_dict() == {"type": "play", "card": "QC"}


def test_an_optional_body_can_be_left_out(load, client):
    assert load("api.tables.create_table").sync(client=client).status == "waiting"


def test_it_sends_a_record_as_json_or_as_a_file(load, client, table):
    referee, models = load("api.replays.referee_record"), load("models")
    record = load("api.replays.get_record").sync(table["id"], 1, client=client)
    assert referee.sync(client=client, body=models.WrittenRecord.from_dict(record.to_dict())).legal
    renege = json.loads(
        msgspec.json.encode(read_record((ROOT / "examples/records/renege.txt").read_bytes()))
    )
    assert not referee.sync(client=client, body=models.WrittenRecord.from_dict(renege)).legal


def test_it_survives_new_fields_everywhere(load, later_server, table):
    client, models = later_server(add_fields), load("models")
    view = load("api.tables.get_table").sync(table["id"], client=client)
    assert isinstance(view.hand, models.HandView)
    assert isinstance(view.last_hand.result, models.HandResult)
    assert view.legal_actions[0]["added_later"] == {"any": ["thing"]}
    assert mismatches(view.to_dict(), "TableView") == []
    page = load("api.events.list_events").sync(table["id"], client=client)
    assert not any(isinstance(event, models.OtherEvent) for event in page.events)
    assert mismatches(page.to_dict(), "EventPage") == []


def test_it_survives_a_new_status_and_new_values(load, later_server, table):
    def change(view):
        view["status"] = view["hand"]["phase"] = view["seats"][0]["kind"] = "new"
        view["rules"]["partner"] = view["last_hand"]["result"]["kind"] = "new"

    view = load("api.tables.get_table").sync(table["id"], client=later_server(change))
    read = [view.status, view.hand.phase, view.seats[0].kind, view.rules.partner]
    assert [*read, view.last_hand.result.kind] == ["new"] * 5
    assert mismatches(view.to_dict(), "TableView") == []


def test_it_survives_a_new_event_type(load, later_server, table):
    def change(page):
        page["events"][1] = {"seq": 2, "at": page["events"][1]["at"], "type": "toast", "to": "Ann"}

    page = load("api.events.list_events").sync(table["id"], client=later_server(change))
    first, new = page.events[:2]
    assert isinstance(first, load("models").TableOpenedEvent)
    assert (type(new).__name__, new.type_, new.seq, new["to"]) == ("OtherEvent", "toast", 2, "Ann")
    assert mismatches(page.to_dict(), "EventPage") == []


def test_it_sends_a_new_type_of_action_back_as_it_came(load, later_server, client, table):
    claim = {"type": "claim", "tricks": 2}
    later = later_server(lambda view: view["legal_actions"].append(claim))
    action = load("api.tables.get_table").sync(table["id"], client=later).legal_actions[-1]
    sent = []
    client.get_httpx_client().event_hooks["request"].append(sent.append)
    problem = load("api.tables.take_action").sync(table["id"], client=client, body=action)
    assert json.loads(sent[0].content) == claim
    assert problem.errors[0].pointer == "/type"  # this server does not know it


def test_it_survives_a_new_problem_code_and_a_new_http_status(load, later_server, ann):
    table, resume = ann.open(), load("api.tables.resume_table")
    client = later_server(lambda problem: problem.update(code="last_orders"))
    assert resume.sync(table["id"], client=client).code == "last_orders"
    reply = resume.sync_detailed(table["id"], client=later_server(add_fields, status=423))
    assert (reply.status_code, reply.parsed) == (423, None)


TYPED = """
from sheepshead_client import AuthenticatedClient, Client
from sheepshead_client.api.players import create_player
from sheepshead_client.api.tables import take_action
from sheepshead_client.models import Hint, NewPlayer, TableView

def play(client: AuthenticatedClient, view: TableView, hint: Hint) -> None:
    create_player.sync(client=Client(""), body=NewPlayer(name="Ann"))
    take_action.sync(view.id, client=client, body=view.legal_actions[0])
    take_action.sync(view.id, client=client, body=hint.options[0].action)
    take_action.sync(view.id, client=client, body=view)  # type: ignore[arg-type]
"""


def test_an_entry_of_legal_actions_has_the_type_of_the_body(generated):
    (generated / "typed.py").write_text(TYPED)
    command = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", "typed.py"]
    done = subprocess.run(command, cwd=generated, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
