"""Pools for tests: a settings file, and seeking in this process or over HTTP."""

from pathlib import Path

from sheepshead.pool.events import Matched
from sheepshead_service import keys
from tests.support.stored import Api, drain, service_on

QUICK = """
[quick]
hand_count = 2
pace_ms = 0
fill_after_seconds = 0
fill_with = ["club"]

[people_only]
hand_count = 1
pace_ms = 0
fill_with = []

[ladder]
for_programs = true
hand_count = 2
fill_after_seconds = 0
fill_with = ["club", "random"]
"""


def pools_file(folder, text=QUICK):
    path = Path(folder) / "pools.toml"
    path.write_text(text)
    return path


def api_with_pools(url, folder, text=QUICK, **settings):
    """In this process, with no workers: `drain` does their jobs."""
    return Api.on(service_on(url, pools_file=str(pools_file(folder, text)), **settings))


def seeks(pool):
    return f"/v1/pools/{pool}/seeks"


def id_of(player):
    return player.token.partition(".")[0]


def seat(pool, *players):
    """The path of the table that they are all given."""
    for each in players:
        each.post(seeks(pool))
    drain(service := players[0].service)
    return "/v1/tables/" + pool_events(service, pool, Matched)[-1].table_id


def play_together(*players):
    while any(each.get("/v1/me")["tables"] for each in players):
        for each in players:
            each.play_on()


def fall_silent(player, seconds):
    """As if nothing had been heard from them for this long."""
    service = player.service
    service.redis.pexpire(keys.of_player(id_of(player), "attending"), 1000 * (60 - seconds))


def look_again(service, pool):
    """Without waiting for the job that is due in a second."""
    service.outbox.mark(f"pool:{pool}", "people", 1)
    drain(service)


def pool_events(service, pool, kind):
    return [entry.event for entry, _ in service.logs.pools.scan(pool) if type(entry.event) is kind]


def leaderboard(api, pool, **query):
    asked = "&".join(f"{name}={value}" for name, value in query.items())
    return api.get(f"/v1/pools/{pool}/leaderboard?{asked}")
