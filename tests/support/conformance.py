"""Hands with known answers, kept outside the project. Tests that need them skip without them."""

import gzip
import json
import os
from functools import cache
from pathlib import Path

import pytest

FOLDER = Path(os.environ.get("CONFORMANCE_DIR", "/nonexistent"))

needs_cases = pytest.mark.skipif(not FOLDER.is_dir(), reason="CONFORMANCE_DIR names no folder")


@cache
def cases():
    found = []
    for path in sorted(FOLDER.glob("*.jsonl.gz")):
        with gzip.open(path) as lines:
            found += map(json.loads, lines)
    assert found, f"no cases in {FOLDER}"
    return found


def answers(verdict, expect):
    """The parts of a JSON verdict that `expect` speaks of, in its shape."""
    steps = verdict["steps"]
    given = {
        "legal": verdict["legal"],
        "finished": verdict["finished"],
        "choices": [len(step["legal_actions"]) for step in steps],
        "playable": [
            sorted(action["card"] for action in step["legal_actions"] if action["type"] == "play")
            for step in steps
            if step["action"]["type"] == "play"
        ],
    }
    for part in ("result", "fault"):
        given[part] = verdict[part] and {key: verdict[part][key] for key in expect.get(part, ())}
    return {key: given[key] for key in expect}


def expected(case):
    expect = dict(case["expect"])
    if "playable" in expect:
        expect["playable"] = [sorted(cards) for cards in expect["playable"]]
    return expect
