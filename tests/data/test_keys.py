"""keys.py and the manual name every key."""

import re

import pytest

from sheepshead_service.followers import FOLLOWERS
from tests.data.freeze import fill
from tests.support.manual import ROOT


def test_no_other_source_file_spells_a_key():
    for folder in ("service", "workers", "cli"):
        for source in [*(ROOT / folder).rglob("*.py"), *(ROOT / folder).rglob("*.lua")]:
            if source.name != "keys.py":
                text = source.read_text()
                assert not re.search(r"""["']sheepshead:|keys\._|keys\.\w+\(.*\) \+ """, text), (
                    source
                )


@pytest.mark.slow
def test_the_manual_has_every_key_that_a_busy_club_leaves(service):
    ann, _, _ = fill(service)
    ann.post("/v1/tables", key="once", public=True)
    table = (ROOT / "docs/data.md").read_text().split("## Keys")[1].split("\n## ")[0]
    listed = {
        word for row in re.findall(r"(?m)^\| ([^|]*)", table) for word in re.findall(r"\w+", row)
    }
    stored = {key.decode().split(":", 1)[1] for key in service.redis.keys("*")}
    words = {word for key in stored for word in re.sub(r"{\w+}|[a-z2-7]{24}", "", key).split(":")}
    assert len(words) > 15
    followers = {follower.name for follower in FOLLOWERS}
    # What is left stands for SUBJECT and LANE.
    assert words - listed - followers == {"", "table", "tournament", "standard", "people", "bots"}
