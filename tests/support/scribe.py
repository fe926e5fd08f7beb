"""Tables played with no server, on a clock of their own, and then written to Redis as logs."""

import random

import msgspec

from sheepshead.event import Entry
from sheepshead.options import make_rules
from sheepshead.table import chores, session, turns
from sheepshead.table.fold import fold
from sheepshead.table.settings import OPEN, Settings, house_bot, player
from sheepshead.table.signing import signed
from sheepshead_service.clock import now
from sheepshead_service.ids import new_id
from sheepshead_workers.thinking import think

DAY_MS = 24 * 60 * 60 * 1000


class Scribe:
    """`people` sit from seat 0 on, and the first is the host. Club bots fill the other seats."""

    def __init__(
        self, people, seed=0, *, days_ago=0, rules=None, waiting=False, key=None, **settings
    ):
        self.key = key
        self.rng, self.entries, self.table = random.Random(seed), [], None
        self.at = now() - int(days_ago * DAY_MS) - 60_000
        self.id = new_id()
        settings = Settings(rules or make_rules("standard"), **{"pace_ms": 0, **settings})
        self.fixed = lambda number: settings.deals[number - 1]
        seats = [player(person.id, person.name) for person in people]
        for seat in range(len(seats), settings.rules.players):
            seats.append(OPEN if waiting else house_bot("club", seat))
        secret, bot_seed = self.rng.randbytes(32).hex(), self.rng.randbytes(16).hex()
        secrets = {"join_code": "ABCD2345", "secret": secret, "bot_seed": bot_seed}
        self.write(session.open_table(self.id, people[0].id, settings, seats, **secrets))

    def write(self, events):
        self.at += 1
        for event in signed(self.table, events, self.key, self.between):
            self.table = fold(self.table, event, self.at)
            self.entries.append(Entry(self.table.version, self.at, event))
        return self

    def between(self, first, last):
        return self.entries[first - 1 : last]

    def step(self, *, away=False):
        """One commit. People move at random, unless they are `away`, when the clock does."""
        table = self.table
        for chore in chores.chores(table):
            if chore.kind == "time_out" and not away:
                continue
            if events := chores.perform(table, chore, think(table, chore), self.fixed):
                return self.write(events)
        seat = table.hand.turn
        return self.write(turns.act(table, seat, self.rng.choice(turns.legal_actions(table, seat))))

    def until(self, condition, **how):
        while not condition(self.table):
            self.step(**how)
        return self

    def finish(self):
        return self.until(lambda table: table.status == "finished")

    def first(self, kind, hand=1):
        """The first entry of this type from the given hand's deal on."""
        dealt = [each.seq for each in self.entries if type(each.event).__name__ == "HandDealt"]
        return next(
            each for each in self.entries[dealt[hand - 1] - 1 :] if type(each.event) is kind
        )

    def forge(self, entry, **changes):
        """Store something other than what happened."""
        forged = msgspec.structs.replace(entry.event, **changes)
        self.entries[entry.seq - 1] = entry._replace(event=forged)
        return self

    def save(self, service):
        """Only the log. A rebuild makes the rest."""
        key, pipeline = service.table_log.key(self.id, "log"), service.redis.pipeline()
        for seq, at, event in self.entries:
            stored = event if isinstance(event, bytes) else msgspec.json.encode(event)
            pipeline.xadd(key, {"event": stored, "at": at, "commit": f"c{at}"}, id=f"{seq}-0")
        pipeline.execute()
        return self
