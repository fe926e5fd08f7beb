"""Two tables that differ only in their secrets, to be looked at by the same kinds of caller."""

from tests.support.deals import UNDER
from tests.support.players import Player, ok, path
from tests.support.servers import eventually

VIEWER = 4
RULES = {"preset": "called_ace", "name_recracker": False, "no_pick": "schwanzer"}

SHUFFLED = (
    "JH JD AD TD KD AS / QH QD TC KC KH 9H / QC JC 9C 8S AH 7H / QS JS TS KS 9S TH"
    " / 8D 7D 8C 7C 7S 8H",
    "9D AC",
)
"""`UNDER`, with every card but the viewer's dealt elsewhere. The partner is seat 2, not seat 1."""

STAGES = {
    "the blind is picked up": 1,
    "the viewer may crack": 6,
    "the recrack round is half answered": 9,
    "the under card is led": 12,
}
"""By how many moves have been made."""


def deal(hands, blind):
    return {
        "dealer": 4,
        "hands": [each.split() for each in hands.split("/")],
        "blind": blind.split(),
    }


def moves(under, bury, partner):
    """Each twin's look the same from outside."""
    decline = {"type": "decline"}
    return [
        (0, {"type": "pick"}),
        (0, {"type": "call", "card": "AH", "under": under}),
        (0, {"type": "bury", "cards": bury}),
        *((seat, decline) for seat in (1, 2, 3)),
        (VIEWER, {"type": "crack"}),
        *((seat, {"type": "recrack"} if seat == partner else decline) for seat in range(4)),
        (0, {"type": "play", "card": under}),
    ]


TWINS = (
    (deal(*UNDER), moves("JC", ["AC", "AS"], partner=1)),
    (deal(*SHUFFLED), moves("TD", ["KD", "9D"], partner=2)),
)


class Scene:
    """A table of five people whose host looks on, and a tournament that they have entered.

    Hand 1 is settled and disputed, hand 2 is in play, and hand 3 is still to be dealt.
    """

    def __init__(self, url, twin, stage, *, public):
        self.url = url
        self.host, self.stranger = Player(url, "Host"), Player(url, "Stranger")
        self.people = [Player(url, f"Seat {seat}") for seat in range(5)]
        cards, script = TWINS[twin]
        deals = [TWINS[0][0], cards, TWINS[1 - twin][0]]
        self.table = self.host.open(rules=RULES, seats=[], deals=deals, coach=True, public=public)
        for person in self.people:
            ok(person.sit(self.table), 201)
        self._play([(seat, {"type": "pass"}) for seat in range(5)])
        self.people[0].turn(self.table)
        complaint = {"reason": "I doubt it."}
        ok(self.people[0].post(path(self.table, "hands", 1, "disputes"), complaint), 201)
        self.await_audits()
        self._play(script[: STAGES[stage]])
        self.tournament = self._tournament()

    def await_audits(self):
        def disputes():
            return ok(self.host.get(path(self.table, "disputes")))["disputes"]

        eventually(lambda: all(dispute["audit"] for dispute in disputes()))

    def _play(self, script):
        for seat, action in script:
            ok(self.people[seat].act(self.table, action))

    def _tournament(self):
        made = ok(self.host.post("/v1/tournaments", {"rounds": 1, "hand_count": 5}), 201)
        entrants = f"/v1/tournaments/{made['id']}/entrants"
        self.guest = ok(self.host.post(entrants, {"name": "Guest"}), 201)
        for person in self.people:
            ok(person.post(entrants, {"join_code": made["join_code"]}), 201)
        return made
