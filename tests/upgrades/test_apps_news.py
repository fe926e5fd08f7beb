"""What an app's players did under the last release is not news to the app."""

import subprocess

import pytest
from redis import Redis

from sheepshead_service import keys
from tests.support.apps import APP_KEYS_SETTING, App
from tests.support.club import app_news
from tests.support.players import path
from tests.support.servers import Api, Workers, eventually
from tests.support.stored import Api as InProcess
from tests.support.stored import drain, imported, rebuilt, service_on

pytestmark = pytest.mark.slow


def announced(url, view):
    with Redis.from_url(url) as redis:
        noted = redis.hget(keys.of_subject(f"table:{view['id']}", "notes"), "announced")
    return int(noted or 0) >= view["version"]


def test_by_an_upgrade_or_by_an_import_its_feed_starts_empty(tmp_path, redis_server, release):
    url, old = redis_server.url, str(release / "sheepshead")
    api, workers = Api(tmp_path, url, app_keys=APP_KEYS_SETTING), Workers(tmp_path, url)
    api.command[:3] = workers.command[:3] = [old]
    with api, workers:
        ann = App(api.url).sign_up()
        ann.http.headers["Authorization"] = f"Bearer {ann.token}"
        played = ann.play_out(ann.open(fill_with="club", hand_count=1))
        waiting = ann.open()
        # News that the old workers leave unannounced is still news. The player's feed cannot show
        # that they are done, since the old API writes to it too.
        eventually(lambda: announced(url, played) and announced(url, waiting))
    export = subprocess.run([old, "export", "-", "--redis-url", url], capture_output=True).stdout

    for moved in (False, True):
        service = service_on(url)
        if moved:
            service.redis.flushall()
            imported(service, export)
        list(service.upkeep.walk())
        drain(service)
        rebuilt(service)
        InProcess(InProcess.on(service).app, ann.token).post(path(waiting, "end"))
        news = [(each.type, each.table_id) for each in app_news(service)]
        assert news == [("finished", waiting["id"])]
