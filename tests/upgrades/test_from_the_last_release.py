"""The last release, really installed, hands a club over to this one in mid-hand."""

import json
import subprocess
from collections import Counter
from contextlib import ExitStack

import msgspec
import pytest

from sheepshead.hand.settle import settle, settlement_of
from sheepshead.records.referee import walk
from sheepshead.table.formats import read_event
from sheepshead_service import keys
from sheepshead_service.data.auditing import audit
from tests.support import tournaments
from tests.support.players import Player, ok, path
from tests.support.records import records_of_every_kind
from tests.support.servers import Api, Workers, eventually
from tests.support.stored import cut_to, faults_of, service_on

pytestmark = pytest.mark.slow


class Club:
    """Two `api` and two `worker` commands, and Ann, who plays at tables and in a tournament."""

    def __init__(self, stack, folder, redis_url, release):
        self.service = service_on(redis_url)
        self.apis = [Api(folder, redis_url, rate_limit="off") for _ in range(2)]
        self.workers = [Workers(folder, redis_url) for _ in range(2)]
        self._new_command = self.apis[0].command[:3]
        for server in (*self.apis, *self.workers):
            server.command[:3] = [str(release / "sheepshead")]
            stack.enter_context(server)
        self.ann, self.earlier = Player(self.apis[0].url), {}
        self.tables = [
            self.ann.open(fill_with="club", hand_count=8, public=True),
            self.ann.open(fill_with="club", hand_count=8, rules={"preset": "called_ace"}),
        ]
        # Bots alone, slow enough to be in mid-hand at every step of the upgrade.
        self.tables.append(self.ann.open(seats=[], fill_with="club", hand_count=12, pace_ms=50))
        self.tournament = tournaments.make(self.ann, bots=9, rounds=2, hand_count=5)
        tournaments.enter(self.ann, self.tournament)
        tournaments.start(self.ann, self.tournament)

    def upgrade(self, server):
        server.stop()
        server.command[:1] = self._new_command
        server.start()

    def use(self, api):
        self.ann.http.base_url = api.url

    def her_tables(self):
        return [table for table in ok(self.ann.get("/v1/me"))["tables"] if table["you"] is not None]

    def play(self, moves):
        """At each of her tables. Every reply must be a success."""
        for _ in range(moves):
            for table in self.her_tables():
                for action in self.ann.turn(table)["legal_actions"][:1]:
                    ok(self.ann.act(table, action))

    def remember_replies(self):
        ann, table = self.ann, self.tables[0]
        view = ann.turn(table)
        self.keyed = view["legal_actions"][0], f"move {view['version']}"
        ok(ann.act(table, *self.keyed))
        feed = ok(ann.get("/v1/me/events", limit=1000))["events"]
        self.earlier[f"/v1/me/events?limit={len(feed)}"] = {"events": feed}
        self.earlier[f"{path(table, 'events')}?limit={view['version']}"] = {
            "events": ann.events(table)[: view["version"]]
        }
        closed = view["last_hand"]["number"]
        self.earlier[f"{path(table, 'hands')}?limit={closed}"] = {
            "hands": ok(ann.get(path(table, "hands"), limit=closed))["hands"]
        }
        for part in (closed, f"{closed}/frames"):
            self.earlier[path(table, "hands", part)] = ok(ann.get(path(table, "hands", part)))

    def finish_and_check(self):
        ann, service = self.ann, self.service

        def all_over():
            self.play(1)
            me = ok(ann.get("/v1/me"))
            return not me["tables"] and not me["tournaments"]

        eventually(all_over, 150)
        view = tournaments.read(ann, self.tournament)
        assert view["finish_reason"] == "rounds_played"
        assert {row["hands_played"] for row in view["standings"]} == {10}
        assert tournaments.figures(view) == tournaments.recount(service.table_log, view)
        scored = [e.event for e, _ in service.tournament_log.scan(view["id"])]
        tallies = [event.tally for event in scored if hasattr(event, "tally")]
        assert all(tally.hands == (5,) * 5 for tally in tallies if tally.finished)
        for table in self.tables:
            assert ann.view(table)["hands_played"] == table["hand_count"]

        for target, then in self.earlier.items():
            assert cut_to(then, ok(ann.http.get(target))) == then, target
        version = ann.view(self.tables[0])["version"]
        assert ok(ann.act(self.tables[0], *self.keyed))["version"] == version

        eventually(lambda: not service.survey().behind.total())
        feed = ok(ann.get("/v1/me/events", limit=1000))["events"]
        assert [event["seq"] for event in feed] == list(range(1, len(feed) + 1))
        told = Counter((e["table_id"], e["type"], e["version"]) for e in feed)
        assert set(told.values()) == {1}
        kinds = Counter(event["type"] for event in feed)
        assert (kinds["seated"], kinds["finished"]) == (4, 4)
        assert len(ok(ann.get("/v1/me/tables", status="finished"))["tables"]) == 5
        assert ok(ann.get("/v1/tables"))["tables"] == []
        assert service.survey().set_aside == 0
        assert faults_of(audit, service) == []


@pytest.fixture
def club(tmp_path, redis_server, release):
    with ExitStack() as stack:
        club = Club(stack, tmp_path, redis_server.url, release)
        while not club.ann.view(club.tables[0])["last_hand"]:
            club.play(1)
        club.play(2)
        club.remember_replies()
        yield club


def test_by_the_manual_no_request_fails(club):
    """The APIs one at a time, and then the workers."""
    for api, other in (club.apis, club.apis[::-1]):
        club.use(other)
        club.upgrade(api)
        for each in club.apis:
            club.use(each)
            club.play(1)
    for workers in club.workers:
        club.upgrade(workers)
        club.play(7)
    club.finish_and_check()


def test_what_an_old_worker_sets_aside_for_its_later_format_is_taken_up(club):
    (old_api, new_api), (old_workers, new_workers) = club.apis, club.workers
    club.upgrade(new_api)
    club.use(new_api)
    old_workers.stop()
    club.upgrade(new_workers)
    service, tables = club.service, club.her_tables()
    while any(service.table_log.load(table["id"]).format == 1 for table in tables):
        club.play(1)
    club.remember_replies()
    views = [club.ann.turn(table) for table in tables]

    new_workers.stop()
    old_workers.start()
    subjects = [f"table:{table['id']}" for table in tables]
    subjects.append(f"tournament:{club.tournament['id']}")
    for view in views:
        ok(club.ann.act(view, view["legal_actions"][0]))
    for subject in subjects:
        service.outbox.mark(subject, "people", 0)  # as the check of the round would, in a minute
        failures = keys.failures(keys.partition(subject))
        eventually(lambda failures=failures, subject=subject: service.redis.hget(failures, subject))
    club.use(old_api)
    assert club.ann.get(path(tables[0])).json()["code"] == "corrupt_log"

    club.use(new_api)
    new_workers.start()
    club.play(3)
    club.upgrade(old_workers)
    club.upgrade(old_api)
    club.use(old_api)
    club.finish_and_check()


def test_every_result_that_it_stored_reads_as_the_one_that_is_stored_today(release):
    records = records_of_every_kind(3000, released=True)
    judge = (
        "import sys, msgspec, sheepshead as s\n"
        "for line in sys.stdin.buffer:\n"
        "    print(msgspec.json.encode(s.referee(s.read_record(line)).result).decode())"
    )
    lines = msgspec.json.Encoder().encode_lines(records)
    done = subprocess.run([release / "python", "-c", judge], input=lines, capture_output=True)
    kinds, ties = set(), set()
    for record, line in zip(records, done.stdout.splitlines(), strict=True):
        hand, result = walk(record).end, json.loads(line)
        stored = {"type": "hand_settled", "number": 1, "result": result, "blind": record.blind}
        stored |= {"bury": hand.bury, "under_card": hand.under, "recracker": hand.recracker}
        event = read_event(msgspec.json.encode(stored | {"seed": None, "doublers_due": 0}))
        assert event.result == settlement_of(hand)
        assert msgspec.json.encode(settle(hand)) == line
        kinds.add(result["kind"])
        if event.result.count.tied or event.result.count.on_trump:
            ties.add(result["kind"])
    assert len(kinds) == 5
    assert ties == {"leaster", "moster", "schwanzer"}
