"""What test_typed_clients.py needs of the spec, checked for every schema and with no toolchain."""

import json
import re
import subprocess

import pytest
import yaml

from tests.support.needs import lacking
from tests.support.release import COMMIT
from tests.support.spec import ROOT, mismatches, objects_in, operations, resolved, spec

SCHEMAS = spec()["components"]["schemas"]
EXPORTED = json.loads((ROOT / "examples/records/exported.json").read_text())


def config(language):
    return yaml.safe_load((ROOT / "examples" / language / "openapi-generator.yaml").read_text())


def fields():
    """The name of each field of each object, its schema, and whether it is required."""
    for part in objects_in(spec()):
        for name, field in part.get("properties", {}).items():
            yield name, field, name in part.get("required", ())


def test_no_optional_field_has_a_default_which_typescript_would_require():
    assert [name for name, field, needed in fields() if "default" in field and not needed] == []
    assert "By default, `600`." in SCHEMAS["NewTable"]["properties"]["pace_ms"]["description"]


def test_every_tagged_union_is_named_and_is_nothing_but_its_members():
    unions = [part for part in objects_in(spec()) if "oneOf" in part]
    assert len(unions) >= 4
    for union in unions:
        assert union in SCHEMAS.values()
        assert not union.keys() & {"properties", "allOf", "anyOf"}, "TypeScript intersects these"
        mapped = union["discriminator"]["mapping"].values()
        others = [each["$ref"] for each in union["oneOf"] if each["$ref"] not in mapped]
        assert all("/Other" in name for name in others)


def test_java_is_given_a_type_for_every_union_with_a_list_in_it():
    mapped = [SCHEMAS[name] for name in config("java")["schemaMappings"]]
    for part in objects_in(spec()):
        choices = [resolved(each) for each in part.get("anyOf", ()) if each != {"type": "null"}]
        if len(choices) > 1 and any("items" in each for each in choices):
            assert part in mapped


def test_java_is_told_of_every_tagged_union_that_may_be_null():
    nullable = {
        f"{owner}.{name}.x-setter-extra-annotation"
        for owner, schema in SCHEMAS.items()
        for name, field in schema.get("properties", {}).items()
        if any("oneOf" in resolved(each) for each in field.get("anyOf", ()))
    }
    assert nullable == config("java")["injectModelVendorExtensions"].keys()


def test_go_renames_every_schema_that_is_called_as_anothers_constructor_is():
    clashing = {f"New{name}" for name in SCHEMAS} & SCHEMAS.keys()
    assert clashing <= config("go")["modelNameMappings"].keys()


def test_units_have_64_bits_and_so_have_fractions():
    for name, field, _ in fields():
        for part in objects_in(field):
            if "integer" in part.get("type", ()) and re.search("payment|score|total|units", name):
                assert part.get("format") == "int64", name
    for part in objects_in(spec()):
        if part.get("type") in ("number", ["number", "null"]):
            assert part.get("format") == "double", part


@pytest.mark.parametrize(
    ("written", "either"), [("RulesRequest", "AnyRules"), ("WrittenRecord", "AnyRecord")]
)
def test_whatever_takes_rules_or_a_record_takes_them_as_they_were_received(written, either):
    rest = spec() | {"components": spec()["components"] | {"schemas": SCHEMAS | {either: {}}}}
    assert f"#/components/schemas/{written}" not in [part.get("$ref") for part in objects_in(rest)]


def test_what_is_sent_back_is_still_held_to_the_terms_of_a_request():
    rules = EXPORTED["rules"]
    assert mismatches(rules, "AnyRules") == mismatches(EXPORTED, "AnyRecord") == []
    for later in (rules | {"partner": "new"}, rules | {"new": True}):
        assert mismatches(later, "Rules") == []
        assert mismatches(later, "AnyRules")
        assert mismatches(EXPORTED | {"rules": later}, "AnyRecord")


@pytest.fixture(scope="module")
def released():
    shown = subprocess.run(["git", "show", f"{COMMIT}:openapi.yaml"], cwd=ROOT, capture_output=True)
    if shown.returncode:
        lacking(f"this checkout lacks commit {COMMIT}")
    return yaml.load(shown.stdout, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def test_released_operations_keep_their_ids_tags_and_parameters(released):
    now = {(each.path, each.method.lower()): each.terms for each in operations()}
    shared = released["components"]["parameters"]
    for path, methods in released["paths"].items():
        for method, was in methods.items():
            terms = now[path, method]
            assert (terms["operationId"], terms["tags"]) == (was["operationId"], was["tags"])
            taken = {resolved(each)["name"] for each in terms.get("parameters", ())}
            for each in was.get("parameters", ()):
                assert shared.get(each.get("$ref", "").split("/")[-1], each)["name"] in taken


def test_released_schemas_keep_their_names_fields_and_values(released):
    for name, was in released["components"]["schemas"].items():
        now = SCHEMAS[name]
        assert set(was.get("enum", ())) <= set(now.get("enum", ())), name
        if "oneOf" in was:
            assert all(member in now["oneOf"] for member in was["oneOf"]), name
            continue
        for field, schema in was.get("properties", {}).items():
            values = now["properties"][field].get("enum", ())
            assert set(schema.get("enum", ())) <= set(values), (name, field)
        needed_then, needed_now = set(was.get("required", ())), set(now.get("required", ()))
        is_request = was.get("additionalProperties") is False
        assert needed_now <= needed_then if is_request else needed_then <= needed_now, name
