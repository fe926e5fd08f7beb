"""The log's cache and checkpoints are only shortcuts: dropping them changes nothing."""

import pytest

from sheepshead import Refusal
from sheepshead.actions import PASS, PICK
from sheepshead.table import turns
from sheepshead_service.kinds.table_log import TableLog
from sheepshead_service.redis.connection import connect
from tests.support.lesson import DEAL
from tests.support.players import finished, full_table


@pytest.fixture
def new_log(stack):
    return lambda: TableLog(connect(stack.redis.url))


def test_cache_checkpoint_and_whole_log_fold_to_the_same_table(ann, new_log):
    table, following = ann.open(seats=[], fill_with="club", hand_count=12), new_log()
    following.load(table["id"])
    finished(ann, table)
    from_cache, from_checkpoint = following.load(table["id"]), new_log().load(table["id"])
    assert following.redis.hdel(following.key(table["id"], "notes"), "checkpoint")
    assert from_cache.state == from_checkpoint.state == new_log().load(table["id"]).state


def test_a_cold_read_starts_at_the_current_hand(ann, new_log):
    table, log = ann.open(deals=[DEAL, DEAL], fill_with="club"), new_log()
    while (view := ann.turn(table))["hand"]["number"] == 1:
        ann.act(table, view["legal_actions"][0])
    key = log.key(table["id"], "log")
    whole = log.redis.dump(key)
    assert log.redis.xdel(key, "5-0")
    assert log.load(table["id"]).version == view["version"]
    log.redis.restore(key, 0, whole, replace=True)


def test_a_version_that_comes_again_with_other_events_is_not_trusted(url, new_log):
    """What a failover to a replica that is one commit behind looks like."""
    table, _ = full_table(url, deals=[DEAL])
    id, stale, other = table["id"], new_log(), new_log()
    key = stale.key(id, "log")
    replica = stale.redis.dump(key)
    stale.commit(id, lambda table: turns.act(table, 0, PASS))
    stale.redis.restore(key, 0, replica, replace=True)
    other.commit(id, lambda table: turns.act(table, 0, PICK))

    with pytest.raises(Refusal, match="the bury phase"):
        stale.commit(id, lambda table: turns.act(table, 1, PASS))
    assert stale.load(id).state == new_log().load(id).state
