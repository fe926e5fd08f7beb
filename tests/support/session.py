"""A table driven by hand, with no server."""

from sheepshead.actions import PASS, PICK
from sheepshead.event import Entry
from sheepshead.table import session, turns
from sheepshead.table.chores import chores, perform
from sheepshead.table.fold import fold
from sheepshead.table.settings import OPEN, Settings, house_bot, player
from sheepshead_workers.thinking import think


class Session:
    """Seat n is the player `pn` unless it is one of `bots`. `p0` is the host."""

    def __init__(self, bots=(), open_seats=(), **settings):
        settings, self.table, self.log, self.now = Settings(**settings), None, [], 0
        self.fixed = lambda number: settings.deals[number - 1]
        seats = [
            house_bot("club", n) if n in bots else player(f"p{n}", f"Seat {n}")
            for n in range(settings.rules.players)
        ]
        seats = [OPEN if n in open_seats else holder for n, holder in enumerate(seats)]
        secrets = {"join_code": "CODE", "secret": "ab" * 32, "bot_seed": "seed"}
        self.commit(session.open_table("t", "p0", settings, seats, **secrets))

    def commit(self, events):
        for event in events:
            self.table = fold(self.table, event, self.now)
            self.log.append(Entry(self.table.version, self.now, event))

    def act(self, seat, *actions):
        for action in actions:
            self.commit(turns.act(self.table, seat, action))

    def next_chore(self):
        for chore in chores(self.table):
            self.now = max(self.now, chore.at)
            if events := perform(self.table, chore, think(self.table, chore), self.fixed):
                return self.commit(events)
        raise AssertionError("the table has nothing to do")

    def close_hand(self):
        self.next_chore()
        if self.table.status == "playing":
            self.next_chore()

    def pass_out(self):
        for seat in self.table.hand.order:
            self.act(seat, PASS)
        self.close_hand()

    def pick_and_play(self):
        """Gives the hand's multiplier."""
        self.act(self.table.hand.turn, PICK)
        return self.play_out()

    def play_out(self):
        while (turn := self.table.hand.turn) is not None:
            self.act(turn, turns.legal_actions(self.table, turn)[0])
        self.close_hand()
        return self.table.last_hand.result.multiplier

    def due(self):
        return [(chore.at - self.now, chore.kind, chore.seat) for chore in chores(self.table)]
