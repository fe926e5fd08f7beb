"""The cache of folded state is bounded by size."""

from typing import NamedTuple

import pytest

from sheepshead_service.log import cache
from sheepshead_service.log.cache import MEASURE_EVERY, Cache
from tests.support.scribe import Scribe


class Snapshot(NamedTuple):
    version: int
    state: str


@pytest.fixture
def small(monkeypatch):
    monkeypatch.setattr(cache, "CACHE_BYTES", 1000)
    kept = Cache()
    for id in "abc":
        kept.put(id, Snapshot(1, "x" * 300))
    return kept


def held(kept):
    return "".join(filter(kept.get, "abcd"))


def test_what_was_put_longest_ago_makes_room(small):
    small.put("a", small.get("a"))
    small.put("d", Snapshot(1, "x" * 300))
    assert held(small) == "acd"


def test_a_state_that_grows_pushes_others_out(small):
    for version in range(2, 2 + MEASURE_EVERY):
        small.put("c", Snapshot(version, "x" * 600))
    assert held(small) == "bc"


def test_one_that_is_over_the_bound_stays_alone_and_its_room_comes_back(small):
    small.put("d", Snapshot(1, "x" * 5000))
    assert held(small) == "d"
    small.drop("d")
    assert small.size == 0


def test_a_process_keeps_only_the_tables_that_fit(service, monkeypatch):
    monkeypatch.setattr(cache, "CACHE_BYTES", 25_000)
    host, log = service.players.sign_up("Ann")[0], service.table_log
    tables = [Scribe([host], n, hand_count=1).finish().save(service) for n in range(12)]
    for table in tables * 2:
        assert log.load(table.id).state == table.table
    kept = [bool(log.cached(table.id)) for table in tables]
    assert kept == sorted(kept)
    assert 2 <= sum(kept) <= 6
