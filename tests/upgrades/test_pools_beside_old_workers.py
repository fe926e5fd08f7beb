"""The API is upgraded first, so a seek can come while only the last release's workers run."""

import pytest

from sheepshead_service import keys
from tests.support.pools import api_with_pools, leaderboard, seeks
from tests.support.servers import Workers, eventually

pytestmark = pytest.mark.slow


def test_the_seek_is_met_and_its_table_rated_once_a_new_worker_runs(
    tmp_path, redis_server, release
):
    ann = api_with_pools(redis_server.url, tmp_path).sign_up("Ann")
    redis, old = ann.service.redis, Workers(tmp_path, redis_server.url)
    old.command[:3] = [str(release / "sheepshead")]
    due = keys.due(keys.partition("pool:quick"), "people")
    with old:
        ann.post(seeks("quick"))
        asked_at = redis.zscore(due, "pool:quick")
        eventually(lambda: asked_at is None or redis.zscore(due, "pool:quick") != asked_at)
    with Workers(tmp_path, redis_server.url):
        [table] = eventually(lambda: ann.get("/v1/me")["tables"])
        ann.ask("DELETE", f"/v1/tables/{table['id']}/seats/{table['you']}")
        assert len(eventually(lambda: leaderboard(ann, "quick")["ratings"])) == 2
