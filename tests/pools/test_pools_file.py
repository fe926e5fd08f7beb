"""The operator's file of pools."""

import re

import pytest

from sheepshead.errors import Malformed
from sheepshead.options import make_rules
from sheepshead.pool.terms import DEFAULT_POOLS, PoolTerms
from sheepshead_service.pools_file import read_pools
from tests.support.manual import ROOT
from tests.support.pools import api_with_pools, pools_file, seeks
from tests.support.stored import command

CLUB = """# Thursdays
[thursday]
name = "Donnerstag für alle"
rules = { preset = "called_ace", no_pick = "doubler" }
hand_count = 25
fill_with = []
"""
READ = PoolTerms(
    "Donnerstag für alle",
    rules=make_rules("called_ace", no_pick="doubler"),
    hand_count=25,
    fill_after_seconds=None,
    fill_with=(),
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_it_reads_the_same_however_it_was_saved(encoding, newline):
    assert read_pools(CLUB.replace("\n", newline).encode(encoding)) == {"thursday": READ}


@pytest.mark.parametrize("name", ["Mura 👨\u200d🎨", "Am\u00a0Abend"])
def test_a_name_can_have_joined_emoji_and_pasted_spaces(name):
    assert read_pools(f"[a]\nname = '{name}'".encode())["a"].name == name


def test_a_usual_pool_is_kept_by_naming_it_and_a_new_one_of_programs_starts_from_the_ladder():
    pools = read_pools(b"[bots]\n[called_ace]\n[mine]\nfor_programs = true\n")
    assert [pools[id] for id in ("bots", "called_ace")] == [
        DEFAULT_POOLS[id] for id in ("bots", "called_ace")
    ]
    assert (pools["mine"].name, pools["mine"].pace_ms, pools["mine"].hand_count) == ("mine", 0, 20)


def test_the_manuals_file_is_read():
    [example] = re.findall(r"```toml\n(.*?)```", (ROOT / "docs/pools.md").read_text(), re.DOTALL)
    assert list(read_pools(example.encode())) == ["standard", "bots", "thursday"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[a]\nhand_count = ", "not TOML"),
        ("[a]\n[a]", r"not TOML.*line 2"),
        ("[a]\nrules = " + "[" * 5000, "not TOML"),
        ("hand_count = 3", "'hand_count' is in no pool"),
        ("[Big]", "'Big' is no id"),
        ("[pools.a]\nhand_count = 3", r"its id alone, such as \[standard\]"),
        ("[club.a]\nhand_count = 3", r"In \[club\], 'a' is not a setting"),
        ("[a]\nhands_count = 3", "Did you mean 'hand_count'"),
        ("[a]\nhand_count = 0", r"In \[a\], hand_count is a whole number from 1 to 200, not 0"),
        ("[a]\nclock_seconds = true", "clock_seconds is a whole number"),
        ("[a]\nfor_programs = 'no'", "true or false"),
        ('[a]\nname = "x\\ny"', "name is one line"),
        ("[a]\nfill_with = ['clubs']", "Did you mean 'club'"),
        ("[a]\nfill_with = [[]]", "not a house bot"),
        ("[a]\nrules = 'called'", "not a preset"),
        ("[a.rules]\ncrack = false", "not a value of crack"),
        ("".join(f"[p{n}]\n" for n in range(21)), "20 is the most"),
        ("#" * 64_001, "over 64,000 bytes"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_named(text, cause):
    with pytest.raises(Malformed, match=cause):
        read_pools(text.encode())


def test_an_empty_file_turns_pools_off(redis_server, tmp_path):
    ann = api_with_pools(redis_server.url, tmp_path, "").sign_up("Ann")
    assert ann.get("/v1/pools") == {"pools": []}
    assert ann.ask("POST", seeks("standard")).json["detail"] == "This server has no pools."


def test_a_server_with_a_bad_file_does_not_start(tmp_path):
    path = pools_file(tmp_path, "[a]\npace_ms = -1")
    done = command("serve", "--port", 0, "--data-dir", tmp_path / "data", pools_file=path)
    assert done.returncode == 1
    assert f"SHEEPSHEAD_POOLS_FILE is not valid: {path}. In [a], pace_ms" in done.complaint
