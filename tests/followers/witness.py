"""A follower that the product does not have. It notes each card that it is given."""

from sheepshead.hand.events import CardPlayed
from sheepshead_service.followers import FOLLOWERS
from sheepshead_service.followers.follower import Follower
from sheepshead_service.kinds.table_log import TableLog


class Witness(Follower):
    name = "witness"
    follows = TableLog
    events = CardPlayed

    def apply(self, entries, state):
        for entry in entries:
            self.redis.rpush(f"witness:{state.id}", entry.seq)
            while self.redis.get("witness:hang at") == b"%d" % entry.seq:
                self.redis.set("witness:hanging", 1)


def add():
    FOLLOWERS.append(Witness)
