"""Typed hands with known answers, kept outside the project. The test skips without them."""

import json
import os
from pathlib import Path

import pytest

from sheepshead import Malformed, read_record, referee

FOLDER = Path(os.environ.get("TYPED_HANDS_DIR", "/nonexistent"))
EXPECTED = json.loads((FOLDER / "expected.json").read_text()) if FOLDER.is_dir() else {}


@pytest.mark.skipif(not FOLDER.is_dir(), reason="TYPED_HANDS_DIR names no folder")
@pytest.mark.parametrize("name", EXPECTED)
def test_a_typed_hand_gives_its_answer(name):
    expect = EXPECTED[name]
    try:
        verdict = referee(read_record((FOLDER / name).read_bytes()))
    except Malformed as error:
        if expect.get("or_asks") and error.line:
            return
        raise
    assert (verdict.fault and verdict.fault.code) == expect.get("fault")
    if verdict.fault:
        assert expect.get("detail_has", "") in verdict.fault.detail
    else:
        assert list(verdict.result.payments) == expect["payments"]
