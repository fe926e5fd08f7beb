"""openapi.yaml is current, valid and complete, and its examples are true."""

import ast
import copy
import json
import re
from typing import get_args

import jsonschema_rs
import msgspec
import pytest
from ruamel.yaml import YAML
from schemathesis.specs.openapi.definitions import OPENAPI_31_VALIDATOR

from sheepshead import Malformed, read_record, referee
from sheepshead.actions import ActionType
from sheepshead.cards import DECK
from sheepshead.errors import RuleCode
from sheepshead.records.record import Record, RecordedAction, StatedResult
from sheepshead.shuffle import Entropy, Proof
from sheepshead_service.api.app import create_app
from sheepshead_service.api.codes import CODES
from sheepshead_service.api.spec import document, samples
from sheepshead_service.config import Config
from tests.support.players import ok, path
from tests.support.spec import (
    ROOT,
    SPEC_FILE,
    filled_in,
    mismatches,
    objects_in,
    operations,
    resolved,
    spec,
)

SCHEMAS = spec()["components"]["schemas"]
EXPORTED = json.loads((ROOT / "examples/records/exported.json").read_text())


def test_the_committed_spec_is_the_one_that_is_served(spectator):
    served = spectator.get("/openapi.yaml")
    stale = served.content != SPEC_FILE.read_bytes()
    assert not stale, "Run: python -m sheepshead_service.api.spec > openapi.yaml"


def test_yaml_1_1_and_1_2_both_read_it_as_it_was_meant():
    meant = json.loads(json.dumps(document()))
    assert spec() == meant
    assert YAML(typ="safe", pure=True).load(SPEC_FILE) == meant


def test_it_is_valid_openapi_3_1():
    assert [error.message for error in OPENAPI_31_VALIDATOR.iter_errors(spec())] == []
    for schema in SCHEMAS.values():
        jsonschema_rs.meta.validate(schema)


def test_every_component_is_used_and_every_reference_resolves():
    used = {part["$ref"] for part in objects_in(spec()) if "$ref" in part}
    sections = spec()["components"].keys() - {"securitySchemes"}
    made = {f"#/components/{s}/{name}" for s in sections for name in spec()["components"][s]}
    assert used == made


def test_each_operation_has_its_own_id_and_a_summary():
    assert len({operation.id for operation in operations()}) == len(operations())
    assert all(operation.terms["summary"] for operation in operations())


def test_every_route_under_v1_is_in_the_spec():
    app = create_app(Config(redis_url="redis://127.0.0.1:1"))  # it connects only for a request
    routed = {
        (method, re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule.rule))
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }
    declared = {(operation.method, operation.path) for operation in operations()}
    assert {route for route in routed if route[1].startswith("/v1")} <= declared <= routed


def codes_raised(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and node.args:
            name = getattr(node.func, "id", None)
            if name in ("Refusal", "OverLimit", "_problem"):
                parts = ast.walk(node.args[0])
                yield from (part.value for part in parts if isinstance(part, ast.Constant))


def test_every_code_in_the_source_is_listed_with_its_meaning():
    files = [
        file for top in ("engine", "service", "workers") for file in ROOT.glob(f"{top}/**/*.py")
    ]
    raised = {code for file in files for code in codes_raised(file.read_text())}
    assert {"not_host", "quota_reached", "internal_error"} <= raised
    assert (raised | set(get_args(RuleCode))) - CODES.keys() == set()
    assert SCHEMAS["ProblemCode"]["x-extensible-enum"] == list(CODES)


def test_every_refusal_is_listed_under_some_operation():
    said = json.dumps(spec()["paths"])
    own = [code for code, (status, _) in CODES.items() if status in (403, 404, 409)]
    assert [code for code in own if f"`{code}`" not in said] == []


def test_nothing_in_a_reply_is_closed_to_additions():
    seen, waiting = set(), [operation.terms["responses"] for operation in operations()]
    while waiting:
        for part in objects_in(waiting.pop()):
            assert part.get("additionalProperties") is not False, part
            assert "enum" not in part or list(part) == ["enum"], part  # alone, it is under `not`
            if "discriminator" in part:
                assert part["oneOf"][-1]["$ref"].rpartition("/")[2].startswith("Other")
            if "$ref" in part and part["$ref"] not in seen:
                seen.add(part["$ref"])
                waiting.append(resolved(part))
    assert {"#/components/schemas/PlayAction", "#/components/schemas/OtherEvent"} <= seen


def test_a_request_takes_only_known_actions_and_a_reply_may_hold_any():
    assert list(SCHEMAS["Action"]["discriminator"]["mapping"]) == list(get_args(ActionType))
    assert mismatches({"type": "play", "card": "QC"}, "ActionRequest") == []
    for later in ({"type": "claim"}, {"type": "play", "card": "QC", "flourish": True}):
        assert mismatches(later, "Action") == []
        assert mismatches(later, "ActionRequest")
    assert mismatches({"type": "play"}, "Action")


def test_the_pattern_of_a_card_matches_the_deck():
    pairs = [a + b for a in map(chr, range(128)) for b in map(chr, range(128))]
    assert set(filter(re.compile(SCHEMAS["Card"]["pattern"]).search, pairs)) == set(DECK)


def test_every_example_fits_its_schema():
    checked = 0
    for part in objects_in(spec()):
        shown = [part["example"]] if "example" in part else []
        for example in shown + [each["value"] for each in part.get("examples", {}).values()]:
            assert mismatches(example, part["schema"]) == []
            checked += 1
    assert checked > 30


def test_the_server_takes_every_example_of_a_request(ann):
    table = ann.open()
    tournament = ok(ann.post("/v1/tournaments", {"rounds": 1, "hand_count": 5}), 201)
    for operation in operations():
        body = resolved(operation.terms.get("requestBody", {})).get("content", {})
        id = (tournament if "/tournaments" in operation.path else table)["id"]
        address = filled_in(operation.path, id)
        for example in body.get("application/json", {}).get("examples", {}).values():
            reply = ann.http.request(operation.method, address, json=example["value"])
            assert reply.status_code in (200, 201, 403, 404, 409)
    for content in ({"json": samples.BEGUN}, {"content": samples.NOTATION}):
        assert ok(ann.http.post("/v1/replays", **content))["legal"]


def test_the_examples_of_problems_are_what_the_server_says(ann, bob):
    table = ann.open()
    assert bob.act(table, {"type": "pass"}).json() == samples.problem(403)
    assert ann.act(table, {"type": "play", "card": "10H"}).json() == samples.problem(422)
    assert samples.problem(409)["code"] == "must_follow_suit"


def test_every_link_names_an_operation_and_its_parameters():
    by_id = {operation.id: operation for operation in operations()}
    for link in spec()["components"]["links"].values():
        taken = [resolved(each) for each in by_id[link["operationId"]].terms.get("parameters", ())]
        needed = {each["name"] for each in taken if each.get("required")}
        assert needed <= set(link.get("parameters", ())) <= {each["name"] for each in taken}


def field_at(schema, pointer):
    for step in pointer.split("/")[1:]:
        schema = resolved(resolved(schema).get("anyOf", [schema])[0])
        schema = schema["items"] if step.isdigit() else schema["properties"][step]
    return schema


def test_every_link_points_at_a_field_of_its_reply():
    replies = [resolved(each) for o in operations() for each in o.terms["responses"].values()]
    pointed = [
        field_at(reply["content"]["application/json"]["schema"], pointer)
        for reply in replies
        for link in reply.get("links", {}).values()
        for pointer in re.findall(r"\$response.body#([\w/]+)", json.dumps(resolved(link)))
    ]
    assert len(pointed) > 100


def test_all_that_a_table_says_fits_the_spec(ann):
    table = ann.open(fill_with="random", hand_count=2, rules={"preset": "called_ace"})
    assert mismatches(ann.play_out(table), "TableView") == []
    page = ok(ann.get(path(table, "events")))
    assert mismatches(page, "EventPage") == []
    known = SCHEMAS["TableEvent"]["discriminator"]["mapping"]
    assert {event["type"] for event in page["events"]} <= known.keys()
    assert mismatches(ok(ann.get(path(table, "hands", 1, "frames"), seat=1)), "Replay") == []
    assert mismatches(ok(ann.get(path(table, "hands", 1))), "WrittenRecord") == []


@pytest.mark.parametrize(
    ("name", "struct"),
    [
        ("WrittenRecord", Record),
        ("WrittenAction", RecordedAction),
        ("WrittenResult", StatedResult),
        ("WrittenProof", Proof),
        ("WrittenEntropy", Entropy),
    ],
)
def test_a_written_record_has_the_fields_that_the_reader_knows(name, struct):
    assert SCHEMAS[name]["properties"].keys() == set(struct.__struct_fields__)


def is_read(record):
    try:
        return bool(referee(read_record(msgspec.json.encode(record))))
    except Malformed:
        return False


def variants(record):
    """The record with each field in turn left out, null, or of the wrong type."""
    for index, part in enumerate(objects_in(record)):
        for name in part if index < 6 or "seat" not in part else ():
            for value in (..., None, {"odd": 1}, -(10**13)):
                changed = copy.deepcopy(record)
                place = list(objects_in(changed))[index]
                place.pop(name) if value is ... else place.update({name: value})
                yield name, value, changed


def test_the_schema_of_a_record_and_its_reader_agree_field_by_field():
    for name, value, record in variants(EXPORTED):
        fits = not mismatches(record, "WrittenRecord")
        needed_by_its_type = name in ("card", "cards") and value in (..., None)
        assert fits == is_read(record) or needed_by_its_type, (name, value)


def test_a_record_may_be_written_loosely():
    loose = samples.BEGUN | {"rules": "called_ace", "blind": "10♥ 8h", "title": None}
    assert is_read(loose)
    assert mismatches(loose, "WrittenRecord") == []
