"""Webhooks under the real `worker` and `serve`."""

import signal

import psutil
import pytest

from tests.operations.faults.rig import children, send
from tests.support.club import Club, Inbox, app_news, key_of, secret_of, settings_for
from tests.support.players import client, ok
from tests.support.servers import Serve, Workers, eventually
from tests.support.stored import exported, imported, rebuilt, service_on
from tests.support.topologies import cluster

pytestmark = pytest.mark.slow


def test_a_receiver_that_hangs_holds_up_no_game_and_no_other_app_and_misses_nothing(
    tmp_path, service, ann, inbox
):
    url, bob = service.config.redis_url, Club(service, "other").sign_up("Bob")
    inbox.answer = inbox.hang
    with Inbox() as other:
        settings = settings_for(club=inbox, other=other)
        with Workers(tmp_path, url, **settings) as first:
            for _ in range(12):
                ann.post("/v1/tables")
            eventually(lambda: inbox.tries, 90)
            with Workers(tmp_path, url, **settings):
                for host in (ann, bob):
                    id = host.post("/v1/tables", fill_with="club", hand_count=1, pace_ms=0)["id"]
                    path = f"/v1/tables/{id}"
                    while moves := host.get(f"{path}?until=turn&wait=30")["legal_actions"]:
                        host.post(f"{path}/actions", **moves[0])
                eventually(lambda: any(each.event["type"] == "finished" for each in other.tries))
                assert {each.event["player_id"] for each in other.tries} == {bob.id}
                assert not inbox.taken

                send(children(first), signal.SIGKILL)
                first.kill()
                inbox.answer = lambda *_: 200
                eventually(lambda: app_news(service)[-1].type == "finished")
                eventually(lambda: inbox.taken == {each.seq for each in app_news(service)}, 60)
                assert other.taken == {each.seq for each in app_news(service, "other")}


def test_serve_sends_from_its_first_request_and_replaces_a_sender_that_dies(tmp_path, inbox):
    inbox.answer = lambda *_: 500 if len(inbox.tries) == 1 else 200
    with Serve(tmp_path, processes=1, **settings_for(club=inbox)) as server:
        http = client(server.url)
        app = {"X-App-Key": key_of("club")}
        ann = ok(http.post("/v1/players", json={"name": "Ann"}, headers=app), 201)
        http.headers["Authorization"] = f"Bearer {ann['token']}"
        ok(http.post("/v1/tables", json={}), 201)
        eventually(lambda: inbox.taken == {1}, 90)

        below = psutil.Process(server.popen.pid).children()
        [sender] = [each for each in below if each.cmdline()[-1] == "webhooks"]
        sender.kill()
        eventually(lambda: "The webhook sender stopped" in server.output)
        ok(http.post("/v1/tables", json={}), 201)
        eventually(lambda: not sender.is_running() and inbox.taken == {1, 2})
    assert "The webhook of the app club failed: it answered 500." in server.output
    assert secret_of("club")[6:] not in server.output
    assert inbox.url not in server.output


def test_a_feed_and_its_webhook_move_to_a_cluster_and_go_on(tmp_path, service, ann, inbox):
    ann.post("/v1/tables")
    service.webhooks.begin("club")
    ann.post("/v1/tables")
    inbox.answer = lambda *_: 500 if len(inbox.tries) == 1 else 200
    settings = settings_for(club=inbox) | {"queue_url": service.config.redis_url}
    with cluster(tmp_path, replicas=False) as nodes:
        imported(moved := service_on(nodes.url), exported(service))
        with Workers(tmp_path, nodes.url, **settings):
            Club(moved).sign_up("Bob").post("/v1/tables")
            rebuilt(moved)
            eventually(lambda: moved.webhooks.standing("club").backlog == 0, 90)
        assert (len(app_news(moved)), inbox.taken) == (3, {2, 3})
        assert b'"type":"webhook","seq":3' in exported(moved)
