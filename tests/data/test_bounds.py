"""A hand costs the same to store, to cache and to read, whatever else its table has had."""

from random import Random

import msgspec
import pytest

from sheepshead.deal import random_deal
from sheepshead.options import make_rules
from sheepshead.table import seating
from sheepshead.table.events import RematchMade
from sheepshead.table.settings import player
from sheepshead.table.state import SUBTOTAL_EVERY
from sheepshead_service.clock import now
from sheepshead_service.commands.fixed_deals import BATCH
from sheepshead_service.data.auditing import audit
from sheepshead_service.log.event_log import CHECKPOINT_BYTES
from sheepshead_service.log.pack_format import BLOCK
from tests.support.packed import is_packed, pack
from tests.support.scribe import Scribe
from tests.support.stored import Api, drain, faults_of, rebuilt, service_on

DEALS = [random_deal(make_rules("standard"), n % 5, Random(n)) for n in range(1000)]
FIXED = msgspec.json.decode(msgspec.json.encode(DEALS))
BOTS = {"seats": [], "fill_with": "club", "pace_ms": 0}


@pytest.fixture
def ann(service):
    return Api.on(service).sign_up("Ann")


def bytes_sent_for(service, work, way="input"):
    before = service.redis.info("stats")[f"total_net_{way}_bytes"]
    work()
    return service.redis.info("stats")[f"total_net_{way}_bytes"] - before


def deals_played(api, table):
    count = len(api.get(f"/v1/tables/{table['id']}/hands")["hands"])
    records = [api.get(f"/v1/tables/{table['id']}/hands/{n + 1}") for n in range(count)]
    return [{name: record[name] for name in FIXED[0]} for record in records]


def test_a_hand_from_a_thousand_fixed_deals_writes_about_what_a_shuffled_one_does(service, ann):
    sent = []
    for deals in (None, FIXED):
        ann.post("/v1/tables", deals=deals, hand_count=10, **BOTS)
        sent.append(bytes_sent_for(service, lambda: drain(service)))
    assert sent[1] < 2 * sent[0]


@pytest.mark.parametrize("settings", [{}, {"fill_with": "club"}], ids=["waiting", "playing"])
def test_no_process_keeps_the_deals_or_reads_them_for_a_view(service, ann, settings):
    id = ann.post("/v1/tables", deals=FIXED, **settings)["id"]
    for process in (ann.service, service):
        assert len(msgspec.json.encode(process.table_log.load(id))) < 5000
    assert bytes_sent_for(service, lambda: ann.get(f"/v1/tables/{id}"), "output") < 10_000
    assert ann.get(f"/v1/tables/{id}/events")["events"][0]["fixed_deals"]


@pytest.mark.slow
@pytest.mark.parametrize("packed", [False, True])
def test_the_deals_are_played_in_order_and_again_in_a_rematch(service, ann, packed):
    table = ann.post("/v1/tables", deals=FIXED[: BATCH + 2], seats=[], pace_ms=0)
    for _ in range(5):
        ann.post(f"/v1/tables/{table['id']}/seats", bot="club")
    drain(service)
    if packed:
        pack(service)
    assert is_packed(service, f"table:{table['id']}") == packed
    rematch = ann.post(f"/v1/tables/{table['id']}/rematch")
    drain(service)
    assert rematch["fixed_deals"]
    assert deals_played(ann, table) == deals_played(ann, rematch) == FIXED[: BATCH + 2]
    assert faults_of(audit, service) == []


def test_a_table_made_again_under_its_id_has_its_own_deals(service, ann):
    """A request key gives the same id once its table has been deleted."""
    log, ids = service.table_log, set()
    for deals in (FIXED[:3], FIXED[5:8]):
        table = ann.post("/v1/tables", "again", deals=deals, **BOTS)
        drain(service)
        assert deals_played(ann, table) == deals
        assert log.delete(table["id"], log.load(table["id"]).version)
        ids.add(table["id"])
    assert len(ids) == 1


def test_a_cached_table_of_one_event_is_checked_against_its_log(service, ann):
    log, id = service.table_log, ann.post("/v1/tables", "again", hand_count=1)["id"]
    first = log.load(id)
    assert first.version == 1
    assert log.load(id) is first
    assert ann.service.table_log.delete(id, 1)
    ann.post("/v1/tables", "again", hand_count=2)
    assert log.load(id).state.settings.hand_count == 2
    assert ann.service.table_log.delete(id, 1)
    assert log.find(id) is None
    ann.post("/v1/tables", "again")
    assert log.load(id).version == 1
    ann.post(f"/v1/tables/{id}/seats", bot="club")
    assert log.load(id).version == 2


@pytest.mark.slow
def test_a_page_of_the_score_sheet_reads_no_row_far_from_it(service, ann):
    hands = 2 * SUBTOTAL_EVERY + 5
    id = ann.post("/v1/tables", hand_count=hands, **BOTS)["id"]
    drain(service)
    log, sheet = service.table_log, f"/v1/tables/{id}/hands"
    page = ann.get(f"{sheet}?after={hands - 4}&limit=3")
    assert page["hands"] == ann.get(f"{sheet}?limit={hands}")["hands"][-4:-1]

    def see_only_the_page_is_readable():
        cold = Api.on(service)
        assert cold.get(f"{sheet}?after={hands - 4}&limit=3") == page
        assert cold.ask("GET", f"/v1/tables/{id}/players.csv").status_code == 200
        assert cold.ask("GET", sheet).json["code"] == "corrupt_log"

    for row in range(2 * SUBTOTAL_EVERY):
        service.redis.lset(log.key(id, "index"), row, "oops")
    see_only_the_page_is_readable()
    pack(service)
    unread = [f"index:{block}" for block in range(2 * SUBTOTAL_EVERY // BLOCK)]
    assert service.redis.hdel(log.key(id, "pack"), "events:0", *unread) == len(unread) + 1
    see_only_the_page_is_readable()


@pytest.mark.slow
def test_a_state_swollen_by_changes_of_seat_is_stored_less_often(service):
    host = service.players.sign_up("Ann")[0]
    table = Scribe([host], waiting=True, hand_count=40)
    for _ in range(900):
        table.write(seating.leave(table.table, host.id, 0))
        table.write(seating.sit(table.table, player(host.id, "A long name " * 3), 0))
    table.write(seating.leave(table.table, host.id, 0))
    for _ in range(5):
        table.write(seating.seat_bot(table.table, host.id, "club", None))
    table.save(service)
    rebuilt(service)
    size = len(msgspec.json.encode(table.table))
    assert size > 6 * CHECKPOINT_BYTES
    assert bytes_sent_for(service, lambda: drain(service)) < 40 * size / 2
    assert service_on(service.config.redis_url).table_log.load(table.id).state.hands_played == 40


def test_a_job_gives_a_table_at_rest_a_checkpoint_that_this_release_can_use(service):
    table = Scribe([service.players.sign_up("Ann")[0]])
    table.until(lambda table: table.number == 4 and table.hand.turn == 0).save(service)
    log = service.table_log
    service.redis.hset(log.key(table.id, "notes"), "checkpoint", "of an earlier shape")
    service.outbox.mark(log.subject(table.id), "bots", now())
    drain(service)
    service.redis.xdel(log.key(table.id, "log"), 5)  # only a reader from the start would notice
    assert service_on(service.config.redis_url).table_log.load(table.id).state == table.table


@pytest.mark.parametrize("since", ["grown", "packed", "deleted"])
def test_a_late_job_stores_no_checkpoint_for_a_log_that_has_changed(service, since):
    table = Scribe([service.players.sign_up("Ann")[0]], hand_count=1).finish().save(service)
    log, read = service.table_log, service.table_log.load(table.id)
    if since == "grown":
        log.commit(table.id, lambda _: [RematchMade("other")])
    elif since == "packed":
        pack(service)
    else:
        log.delete(table.id, read.version)
    log.mend_checkpoint(table.id, read)
    assert not service.redis.hexists(log.key(table.id, "notes"), "checkpoint")
