"""A page of the score sheet is read by itself, and says what a count from the first hand would."""

from collections import Counter
from itertools import accumulate
from types import SimpleNamespace

import pytest
from msgspec.structs import asdict

from sheepshead.deal import speaking_order
from sheepshead.options import make_rules
from sheepshead.table import disputes, seating, session
from sheepshead.table.figures import player_figures
from sheepshead.table.settings import player
from sheepshead.table.sheet import sheet_rows
from sheepshead.table.state import SUBTOTAL_EVERY, Counts
from tests.support.scribe import Scribe

HANDS = 2 * SUBTOTAL_EVERY + 12
PEOPLE = [SimpleNamespace(id=id, name=id.title()) for id in ("ann", "bob")]


class Evening(Scribe):
    """Bob changes seats, hands are ruled on long after and more than once, and the last is void."""

    def __init__(self, rules):
        super().__init__(PEOPLE, rules=rules)
        self.hands, self.rows_read = [], 0
        for number in range(1, HANDS):
            self.until(lambda table, number=number: table.last_closed == number)
            self.hands.append(self.table.last_hand)
            if number in (20, 70):
                self.write(seating.leave(self.table, "bob", self.table.seat_of("bob")))
            if number in (30, 70):
                self.write(seating.sit(self.table, player("bob", "Bob"), number // 20, "ABCD2345"))
            if number in (SUBTOTAL_EVERY, SUBTOTAL_EVERY + 10, HANDS - 1):
                self.rule_on(3, SUBTOTAL_EVERY, number - 9, number)
        self.until(lambda table: table.hand_in_play and table.hand.turn == table.seat_of("bob"))
        self.write(session.end(self.table, "ann", self.at + session.STALL_MS, cut_short=True))
        self.hands.append(self.table.last_hand)
        self.rule_on(self.table.last_closed)

    def rule_on(self, *numbers):
        for hand in (self.hands[number - 1] for number in numbers):
            who = PEOPLE[len(self.table.disputes) % 2].id
            self.write(disputes.raise_dispute(self.table, who, "Ann", hand, "Talk."))
            paid = [self.rng.randint(-9, 9) for _ in self.table.seats[1:]]
            terms = self.rng.choice(["adjust", "adjust", "void", "stand"]), [*paid, -sum(paid)]
            self.write(disputes.rule(self.table, "ann", self.table.disputes[-1], hand, *terms))

    def read(self, first, last):
        self.rows_read += last - first + 1
        return self.hands[first - 1 : last]

    def rows(self, after=0, limit=1000):
        return sheet_rows(self.table, self.read, after, limit)


@pytest.fixture(scope="module", params=[{"players": 6}, {"no_pick": "doubler"}], ids=str)
def evening(request):
    return Evening(make_rules("standard", **request.param))


def test_every_page_has_the_running_totals_of_the_whole_sheet(evening):
    whole = evening.rows()
    assert [row.number for row in whole] == list(range(1, HANDS + 1))
    for number, seat in enumerate(evening.table.seats):
        totals = list(accumulate(row.payments[number] for row in whole))
        assert [row.totals[number] for row in whole] == totals
        assert totals[-1] == seat.score
    for after in [*range(HANDS + 2), 4000]:
        evening.rows_read = 0
        assert evening.rows(after, 3) == whole[after : after + 3]
        assert evening.rows_read < SUBTOTAL_EVERY + 3


def test_the_figures_equal_a_count_of_every_row_and_read_only_those_ruled_on(evening):
    counted = Counter()
    for row in evening.rows():
        for seat, who in enumerate(row.holders):
            counted[who.name, "score"] += row.payments[seat]
            playing = seat in speaking_order(len(row.holders), row.dealer)
            if playing and row.kind not in ("doubler", "void"):
                counted[who.name, "hands_played"] += 1
                counted[who.name, "times_partner"] += row.partner == seat
                did = row.picker == seat, row.cracker == seat, row.kind == "leaster"
                for name, done in zip(("picks", "cracks", "leasters"), did, strict=True):
                    counted[who.name, name] += done
                    counted[who.name, f"{name}_won"] += done and row.payments[seat] > 0
    evening.rows_read = 0
    figures = player_figures(evening.table, evening.read)
    assert evening.rows_read == len({dispute.hand for dispute in evening.table.disputes})
    assert counted == Counter(
        {(each.name, name): getattr(each, name) for each in figures for name in asdict(Counts())}
    )
    assert [each.seat for each in figures if each.name == "Bob"] == [3]
