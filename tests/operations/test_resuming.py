"""A stream that is cut and resumed equals one that is not."""

from itertools import cycle, islice

from tests.operations.faults.clients import messages
from tests.operations.faults.rig import killed
from tests.support.lesson import DEAL, PASS
from tests.support.players import client, full_table, ok, path


def events(reply):
    return (message for message in messages(reply) if "event" not in message)


def test_a_stream_cut_after_each_event_equals_one_that_stays_open_as_redis_restarts(rig, ann):
    table = ann.open(fill_with="club", deals=[DEAL])
    https, resumed = cycle([client(url, ann.token) for url in rig.urls]), []

    def resume_up_to(version):
        while len(resumed) < version:
            headers = {"Last-Event-ID": resumed[-1]["id"]} if resumed else {}
            with next(https).stream("GET", path(table, "stream"), headers=headers) as reply:
                resumed.append(next(events(reply)))

    with ann.http.stream("GET", path(table, "stream")) as uncut:
        turns = 0
        while (view := ann.turn(table))["status"] != "finished":
            resume_up_to(view["version"] - 1)
            if (turns := turns + 1) == 3:
                with killed(rig.redis):
                    pass
            ok(ann.act(table, view["legal_actions"][0]))
        resume_up_to(view["version"])
        assert turns > 3
        assert resumed == list(events(uncut))
    assert [int(message["id"]) for message in resumed] == list(range(1, view["version"] + 1))


def test_an_open_stream_says_so_when_the_log_loses_its_end(rig, url):
    table, people = full_table(url, deals=[DEAL])
    redis, key = rig.service.redis, rig.service.table_log.key(table["id"], "log")
    replica, version = redis.dump(key), table["version"]
    with people[0].http.stream("GET", path(table, "stream"), params={"after": version}) as reply:
        told = (each for each in messages(reply) if each.get("event") != "heartbeat")
        ok(people[0].act(table, PASS))
        assert '"passed"' in next(told)["data"]
        redis.restore(key, 0, replica, replace=True)
        rewind = next(told)
        assert (rewind["event"], rewind["id"]) == ("rewind", str(version))
        ok(people[0].act(table, {"type": "pick"}))
        (picked,) = islice(told, 1)
    assert picked["id"] == str(version + 1)
    assert '"picked"' in picked["data"]
