"""What a table's view says of the viewer in particular."""

from types import SimpleNamespace

import pytest

from sheepshead import Refusal
from sheepshead.table import seating, session
from sheepshead.table.settings import player
from sheepshead.table.view import table_view
from tests.support.scribe import Scribe

PEOPLE = [SimpleNamespace(id=name.lower(), name=name) for name in ("Ann", "Bob", "Cy")]


def cuts_short(table, who, now):
    try:
        return bool(session.end(table, who, now, cut_short=True))
    except Refusal:
        return False


@pytest.mark.parametrize("host_leaves", [False, True])
def test_it_offers_to_cut_a_hand_short_exactly_when_that_would_work(host_leaves):
    game, answers = Scribe(PEOPLE, clock_seconds=5), set()
    if host_leaves:
        game.write(seating.leave(game.table, "ann", 0))

    def check(table):
        for who in ("ann", "bob", "di"):
            at = table_view(table, who).may_cut_short_at
            for now in (
                table.moved_at + wait for wait in (0, session.STALL_MS - 1, session.STALL_MS)
            ):
                offered = at is not None and round(at.timestamp() * 1000) <= now
                assert offered == (cuts_short(table, who, now) and bool(table.hand_in_play))
                answers.add((table.status, offered))
        return table.status == "paused"

    game.until(check, away=True)
    assert len(answers) == 4


def test_a_player_is_away_after_three_time_outs_until_they_move():
    game = Scribe(PEOPLE, clock_seconds=5)
    for count, away in ((1, False), (3, True)):
        game.until(lambda table, count=count: table.seats[1].timeouts == count, away=True)
        seat = table_view(game.table, None).seats[1]
        assert (seat.timeouts, seat.away) == (count, away)


def test_a_result_is_not_that_of_whoever_takes_the_seat_afterwards():
    game = Scribe(PEOPLE, hand_count=3, public=True)
    game.until(lambda table: table.hands_played == 1)
    game.write(seating.sit(game.table, player("di", "Di"), 4, next_hand=True))
    game.until(lambda table: table.seat_of("di") == 4)
    views = {who: table_view(game.table, who) for who in ("bob", "di", "ed")}
    assert [who for who, view in views.items() if view.your_result] == ["bob"]
    assert [who for who, view in views.items() if view.may_dispute] == ["bob", "di"]
