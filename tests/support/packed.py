"""Packing logs without waiting, and looking at packed ones."""

from msgspec.structs import replace

from sheepshead.actions import PASS
from sheepshead.event import moment
from sheepshead.records.replay import RefusedAttempt
from sheepshead_service.data.inventory import subjects
from sheepshead_service.log.outbox import Lease
from sheepshead_service.log.pack_format import BLOCK
from sheepshead_workers.work import work_on
from tests.support.scribe import Scribe
from tests.support.stored import Api, drain, rebuilt, service_on


def pack(service):
    """Every finished log, whether its time has come or not."""
    for subject in subjects(service.redis):
        log, id = service.logs.holding(str(subject))
        latest = log.load(id)
        assert log.packer.pack(id, latest.version) == log.kind.is_finished(latest.state)


def is_packed(service, subject):
    log, id = service.logs.holding(subject)
    return service.redis.xlen(log.key(id, "log")) == 1 and log.packs.start(subject).packed


def refuse(service, table, hand):
    """Note a refused attempt, as if it had been made in that hand."""
    attempt = RefusedAttempt(0, 1, PASS, "not_your_turn", "Wait.", moment(table.opened_at))
    service.table_log.note_refusal(replace(table, number=hand), attempt)


def finished_tournament(host):
    """One hand among five bots."""
    id = host.post("/v1/tournaments", rounds=1, hand_count=1, pace_ms=0)["id"]
    for _ in range(5):
        host.post(f"/v1/tournaments/{id}/entrants", bot="club")
    host.start(id)
    drain(host.service)
    return host.service.tournament_log.load(id).state


def raw_keys(redis, encode):
    """The keys of every packed log. A stream is a list of ids and fields."""

    def written(fields):
        return {name.decode(): encode(value) for name, value in fields.items()}

    found = {}
    for key in sorted(key for part in ("log", "notes", "pack") for key in redis.keys(f"*:{part}")):
        if key.endswith(b":log"):
            found[key.decode()] = [[id.decode(), written(each)] for id, each in redis.xrange(key)]
        else:
            found[key.decode()] = written(redis.hgetall(key))
    return found


def put_keys(redis, stored, decode):
    for key, value in stored.items():
        for id, fields in value if isinstance(value, list) else [(None, value)]:
            fields = {name: decode(each) for name, each in fields.items()}
            if id:
                redis.xadd(key, fields, id=id)
            else:
                redis.hset(key, mapping=fields)


def whole(service, id):
    """All that can be read of a table, with nothing cached."""
    (log := service.table_log).uncache(id)
    table = log.load(id).state
    refused = [log.refusals(table, hand) for hand in {1, table.number - 1} if hand]
    return table, log.between(id, 1, table.version), log.closed_hands(table), refused


def long_table(service, **terms):
    """It has several parts of each family. Gives its host's API too."""
    host, token = service.players.sign_up("Ann")
    table = Scribe([host], 1, hand_count=BLOCK + 2, **terms).finish().save(service)
    rebuilt(service)
    for hand in (1, BLOCK + 1):
        refuse(service, table.table, hand)
    return table, Api(Api.on(service).app, token)


def tend(service, subject, lane="bots", **settings):
    """A job in a new worker with these settings. Gives its next visit."""
    return work_on(service_on(service.config.redis_url, **settings), Lease(lane, subject, 0))
