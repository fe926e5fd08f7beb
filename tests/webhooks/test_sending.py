"""One sender, run a round at a time in this process, against receivers of every temper."""

import json
import ssl
import subprocess
import threading
import time
from contextlib import suppress

import pytest
from prometheus_client.parser import text_string_to_metric_families
from standardwebhooks import Webhook

from sheepshead_service import keys
from sheepshead_service.commands import webhooks
from sheepshead_service.commands.webhooks import Try
from sheepshead_service.errors import CorruptLog
from sheepshead_workers.webhooks import pacing, receiver, sender
from sheepshead_workers.webhooks.receiver import Failure, Receiver
from sheepshead_workers.webhooks.sender import Sender
from tests.support.club import Inbox, app_news, secret_of
from tests.support.servers import eventually
from tests.support.stored import Api, exported, imported, rebuilt, service_on

FEED = keys.of_app("club", "feed")


class Stepped(Sender):
    def __init__(self, service, inbox, secrets=None):
        super().__init__(
            service, "club", Receiver("club", inbox.url, secrets or [secret_of("club")])
        )
        self.service = service
        service.webhooks.begin("club")

    @property
    def standing(self):
        return self.service.webhooks.standing("club")

    def step(self):
        self.round(lambda: None)

    def until(self, check):
        eventually(lambda: self.step() or check())

    def settle(self):
        self.until(lambda: self.standing.backlog == 0 and not self._progress.counts)


@pytest.fixture
def quick(monkeypatch):
    monkeypatch.setattr(pacing, "FIRST_WAIT_MS", 20)


def add_events(host, count):
    """One real notice, and copies of it."""
    host.post("/v1/tables")
    redis = host.service.redis
    [(id, fields)] = redis.xrevrange(FEED, count=1)
    for more in range(1, count):
        redis.xadd(FEED, fields, id=int(id.split(b"-")[0]) + more)


def test_a_delivery_is_the_feeds_event_signed_with_every_secret(service, ann, inbox):
    secrets = [secret_of("old"), secret_of("new")]
    hook = Stepped(service, inbox, secrets)
    table = ann.post("/v1/tables")
    hook.settle()
    [delivery] = inbox.tries
    for secret in secrets:
        sent = Webhook(secret).verify(delivery.body, delivery.headers)
    event = {"seq": 1, "type": "seated", "at": sent["timestamp"], "table_id": table["id"]}
    event |= {"seat": 0, "version": table["version"], "player_id": ann.id}
    assert sent == {"type": "seated", "timestamp": event["at"], "data": event}
    assert (delivery.path, delivery.headers["content-type"]) == ("/hook", "application/json")


def test_a_new_webhook_gets_only_what_comes_after_it(service, ann, inbox):
    add_events(ann, 3)
    hook = Stepped(service, inbox)
    add_events(ann, 1)
    service.webhooks.begin("club")  # as each restart does
    hook.settle()
    assert inbox.taken == {4}


def test_waits_double_from_under_5_s_up_to_a_limit_and_retry_after_is_heeded():
    waits = [pacing.wait_ms(Try(1, failures), Failure("")) for failures in range(500)]
    assert 1000 < waits[0] < 4000
    assert all(waits[n] * 1.5 < waits[n + 1] for n in range(8))
    assert 400_000 < waits[-1] <= max(waits) <= webhooks.LONGEST_WAIT_MS
    assert pacing.wait_ms(Try(1), Failure("", retry_after=10**9)) == webhooks.LONGEST_WAIT_MS


@pytest.mark.parametrize(("asked", "least", "most"), [("60", 60, 60), ("soon", 1, 3), ("-9", 1, 3)])
def test_a_receiver_can_ask_for_a_longer_wait(service, ann, inbox, monkeypatch, asked, least, most):
    failed_at = sender.now() + 60_000  # so that the retry does not fall due
    monkeypatch.setattr(sender, "now", lambda: failed_at)
    inbox.answer = lambda _, handler: handler.reply(429, Retry_After=asked)
    hook = Stepped(service, inbox)
    add_events(ann, 1)
    hook.until(lambda: service.webhooks.retries("club"))
    due_at = service.redis.zscore(keys.of_app("club", "retries"), "1 1")
    assert least <= (due_at - failed_at) / 1000 <= most


@pytest.mark.usefixtures("quick")
def test_each_try_of_an_event_has_the_same_id_and_no_other_event_has(service, ann, inbox):
    inbox.answer = lambda delivery, _: 200 if len(inbox.tries_of(delivery.seq)) == 3 else 500
    hook = Stepped(service, inbox)
    add_events(ann, 2)
    hook.settle()
    assert len(inbox.tries) == 6
    assert len({(each.headers["webhook-id"], each.body) for each in inbox.tries}) == 2
    assert len({each.headers["webhook-id"] for each in inbox.tries}) == 2


@pytest.mark.usefixtures("quick")
@pytest.mark.parametrize("temper", ["refuses", "hangs"])
def test_one_event_that_is_never_taken_holds_up_no_other(service, ann, inbox, temper):
    bad = inbox.hang if temper == "hangs" else lambda: 400
    inbox.answer = lambda delivery, _: bad() if delivery.seq == 1 else 200
    hook = Stepped(service, inbox)
    add_events(ann, 100)
    hook.until(lambda: len(inbox.taken) == 99)
    assert len(inbox.tries_of(1)) == 1 or temper == "refuses"


def test_an_event_that_is_still_refused_when_old_is_dropped(service, ann, inbox, monkeypatch):
    monkeypatch.setattr(sender, "GIVE_UP_MS", -1000)
    inbox.answer = lambda delivery, _: 400 if delivery.seq == 1 else 200
    hook = Stepped(service, inbox)
    add_events(ann, 2)
    hook.settle()
    assert hook.standing.counts == {"place": 2, "delivered": 1, "failed": 1, "dropped": 1}


def test_posts_go_out_side_by_side_up_to_a_limit(service, ann, inbox):
    hook = Stepped(service, inbox)
    add_events(ann, 50)
    hook.settle()
    inbox.answer = inbox.hang
    add_events(ann, 100)
    hook.until(lambda: len(inbox.tries) >= 50 + pacing.MOST_AT_ONCE)
    hook.step()
    assert len(hook._in_hand) == pacing.MOST_AT_ONCE


@pytest.mark.usefixtures("quick")
def test_a_receiver_that_is_down_is_only_probed_and_then_gets_it_all(
    service, ann, inbox, monkeypatch, caplog
):
    monkeypatch.setattr(pacing, "PROBE_SECONDS", 3600)
    inbox.answer = lambda *_: 503
    hook = Stepped(service, inbox)
    add_events(ann, 300)
    hook.until(lambda: hook._pace.is_down and not hook._in_hand)
    tried = len(inbox.tries)
    for _ in range(20):
        hook.step()
    assert len(inbox.tries) == tried
    assert len({each.seq for each in inbox.tries}) <= pacing.DOWN_AFTER + pacing.FEWEST_AT_ONCE
    assert hook.standing.backlog == 300

    inbox.answer = lambda *_: 200
    monkeypatch.setattr(pacing, "PROBE_SECONDS", 0)
    hook.settle()
    assert inbox.taken == set(range(1, 301))
    for news in ("failed: it answered 503.", "seems to be down", "is up again."):
        assert f"The webhook of the app club {news}" in caplog.text


@pytest.mark.usefixtures("quick")
def test_what_leaves_the_feed_unsent_is_counted_and_the_rest_goes_on(service, ann, inbox, caplog):
    inbox.answer = lambda delivery, _: 500 if delivery.seq == 1 else 200
    hook = Stepped(service, inbox)
    add_events(ann, 1)
    hook.until(lambda: service.webhooks.retries("club"))
    add_events(ann, 9)
    service.redis.xtrim(FEED, 4, approximate=False)
    service.redis.xadd(FEED, {"notice": "oops"}, id=11)
    service.redis.zadd(keys.of_app("club", "retries"), {"oops": 0})
    add_events(ann, 1)
    hook.settle()
    assert inbox.taken == {7, 8, 9, 10, 12}
    assert "has lost events" in caplog.text

    api = Api.on(service_on(service.config.redis_url, app_webhooks=(("club", inbox.url),)))
    add_events(ann, 2)
    time.sleep(0.002)
    shown = {
        sample.labels.get("outcome", sample.name): sample.value
        for family in text_string_to_metric_families(api.ask("GET", "/metrics").text)
        for sample in family.samples
        if sample.labels.get("app") == "club"
    }
    assert (shown["delivered"], shown["dropped"], shown["sheepshead_webhook_backlog"]) == (5, 7, 2)
    assert shown["failed"] > 0 < shown["sheepshead_webhook_lag_seconds"]


def test_one_sender_has_the_webhook_and_the_next_sends_what_it_left(service, ann, inbox):
    inbox.answer = lambda delivery, _: inbox.hang() if delivery.seq == 2 else 200
    first, second = Stepped(service, inbox), Stepped(service, inbox)
    add_events(ann, 3)
    first.until(lambda: second.step() or first.standing.counts.get("delivered") == 2)
    eventually(lambda: len(inbox.tries) == 3)
    inbox.answer = lambda *_: 200
    service.redis.pexpire(keys.of_app("club", "sender"), 3_600_000)  # as if the clock went back
    second.settle()
    first.step()
    assert not first._in_hand
    assert (inbox.taken, len(inbox.tries_of(1))) == ({1, 2, 3}, 1)


def test_a_retry_is_not_kept_waiting_by_a_clock_that_went_back(service, ann, inbox, monkeypatch):
    inbox.answer = lambda *_: 500 if len(inbox.tries) == 1 else 200
    monkeypatch.setattr(sender, "now", lambda: webhooks.now() + 86_400_000)
    hook = Stepped(service, inbox)
    add_events(ann, 1)
    hook.settle()
    assert inbox.taken == {1}


def test_an_import_under_a_running_sender_sends_only_what_was_owed(service, ann, inbox):
    inbox.answer = lambda delivery, _: 500 if delivery.seq == 2 else 200
    hook = Stepped(service, inbox)
    add_events(ann, 3)
    hook.until(lambda: hook.standing.counts["place"] == 3 and not hook._in_hand)
    add_events(ann, 1)
    rebuilt(service)
    export, events, first_try = exported(service), app_news(service), inbox.tries_of(2)[0]
    service.redis.flushall()
    inbox.answer, inbox.tries = lambda *_: 200, []
    hook.step()
    imported(service, export)
    hook.settle()
    assert app_news(service) == events
    assert sorted(each.seq for each in inbox.tries) == [2, 4]
    assert inbox.tries_of(2)[0].headers["webhook-id"] == first_try.headers["webhook-id"]


def test_an_import_of_a_feed_that_had_no_webhook_sends_none_of_it(service, ann, inbox):
    add_events(ann, 3)
    export = exported(service)
    service.redis.flushall()
    (hook := Stepped(service, inbox)).step()
    imported(service, export)
    hook.step()
    add_events(ann, 1)
    hook.settle()
    assert inbox.taken == {4}


@pytest.mark.parametrize("part", ["feed", "retries"])
def test_after_damage_and_a_rebuild_nothing_new_is_skipped(service, ann, inbox, part):
    hook = Stepped(service, inbox)
    add_events(ann, 1)
    hook.settle()
    service.redis.set(keys.of_app("club", part), "oops")
    tables = {ann.post("/v1/tables")["id"] for _ in range(3)}
    with pytest.raises(CorruptLog):
        hook.step()
    rebuilt(service)
    hook.settle()
    assert {each.event["table_id"] for each in inbox.tries[1:]} == tables
    assert len({each.headers["webhook-id"] for each in inbox.tries}) == 4


@pytest.fixture
def post(service, ann):
    ann.post("/v1/tables")
    [event] = app_news(service)

    def post(inbox, times=1):
        to = Receiver("club", inbox.url, [secret_of("club")])
        return [to.post(event).result(30) for _ in range(times)][-1]

    return post


@pytest.mark.parametrize("status", [301, 302, 307, 308])
def test_a_redirect_is_a_failure_and_is_not_followed(post, inbox, status):
    with Inbox() as elsewhere:
        inbox.answer = lambda _, handler: handler.reply(status, Location=elsewhere.url)
        assert post(inbox).cause == f"it answered {status}, and no redirect is followed"
        assert elsewhere.tries == []


def test_no_proxy_password_or_cookie_is_picked_up(post, inbox, monkeypatch, tmp_path):
    (netrc := tmp_path / ".netrc").write_text("default login ann password hush\n")
    inbox.answer = lambda _, handler: handler.reply(200, Set_Cookie="a=b", Connection="close")
    with Inbox() as proxy:
        for name in ("http_proxy", "HTTP_PROXY", "all_proxy"):
            monkeypatch.setenv(name, proxy.url.removesuffix("/hook"))
        for name, value in {
            "NETRC": netrc,
            "HOME": tmp_path,
            "no_proxy": "",
            "NO_PROXY": "",
        }.items():
            monkeypatch.setenv(name, str(value))
        assert post(inbox, times=2) is None
    assert proxy.tries == []
    assert not {"authorization", "cookie"} & inbox.tries[1].headers.keys()


def endless(start, piece, pause, hung_up):
    def answer(_, handler):
        handler.wfile.write(start)
        with suppress(OSError):
            while not handler.server.closing.wait(pause):
                handler.wfile.write(piece)
        hung_up.set()

    return answer


@pytest.mark.parametrize(
    ("start", "piece", "pause", "cause"),
    [
        (b"HTTP/1.1 200 OK\r\nX: ", b"x", 0.05, "did not answer"),
        (b"", b"HTTP/1.1 102 Processing\r\n\r\n", 0.05, "did not answer"),
        (b"HTTP/1.1 200 OK\r\nX: ", b"x" * 9999, 0, "no proper reply"),
        (b"hush\r\n\r\n", b"x", 0.05, "no proper reply"),
        (b"HTTP/1.1 200 OK\r\n\r\n", b"x", 0.05, None),
        (b"HTTP/1.1 200 OK\r\nContent-Encoding: gzip\r\n\r\n", b"x" * 9999, 0, None),
    ],
    ids=["slow headers", "102s", "huge headers", "not HTTP", "slow body", "huge body"],
)
def test_a_reply_that_never_ends_is_cut_off(post, inbox, monkeypatch, start, piece, pause, cause):
    monkeypatch.setattr(receiver, "TIME_LIMIT_SECONDS", 0.5 if cause == "did not answer" else 600)
    monkeypatch.setattr(receiver, "REPLY_SECONDS", 0.2 if pause else 600)
    inbox.answer = endless(start, piece, pause, hung_up := threading.Event())
    failure = post(inbox)
    assert cause in failure.cause if cause else failure is None
    assert "hush" not in json.dumps(failure)
    assert hung_up.wait(30)


@pytest.mark.slow
def test_a_connection_is_used_again_and_closed_once_idle(post, inbox, monkeypatch):
    handlers = []
    monkeypatch.setattr(receiver, "IDLE_SECONDS", 2)
    inbox.answer = lambda _, handler: handlers.append(handler) or 204
    assert post(inbox, times=5) is None
    assert len(set(handlers)) < 5
    eventually(lambda: handlers[-1].rfile.closed)


def test_a_certificate_must_be_trusted(post, tmp_path, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    make = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=club"
    make += f" -addext subjectAltName=IP:127.0.0.1 -keyout {key} -out {certificate}"
    subprocess.run(make.split(), check=True, capture_output=True)
    (tls := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)).load_cert_chain(certificate, key)
    with Inbox(tls=tls) as inbox:
        assert post(inbox).cause == "its certificate is not trusted"
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert post(inbox) is None
