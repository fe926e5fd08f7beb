from types import SimpleNamespace

import pytest

from sheepshead import Refusal
from sheepshead.table import erasure, seating, session
from sheepshead.table import events as ev
from sheepshead.table.settings import player
from sheepshead.table.view import table_view
from tests.support.scribe import Scribe

PEOPLE = [SimpleNamespace(id=name.lower(), name=name) for name in ("Ann", "Bob", "Cy")]


def left_by_the_host(**settings):
    game = Scribe(PEOPLE, **settings)
    return game.write(seating.leave(game.table, "ann", 0))


def may_end(game):
    return [who for who in ("ann", "bob", "di", None) if table_view(game.table, who).may_end]


def cut_short(game, who, waited=0):
    return session.end(game.table, who, game.table.moved_at + waited, cut_short=True)


def test_those_who_stay_can_end_it_for_as_long_as_the_host_is_gone():
    assert may_end(Scribe(PEOPLE)) == ["ann"]
    game = left_by_the_host()
    assert may_end(game) == ["ann", "bob"]
    with pytest.raises(Refusal, match="Only the host"):
        session.end(game.table, "di", 0, cut_short=False)
    game.write(seating.sit(game.table, player("ann", "Ann"), 0, next_hand=True))
    assert may_end(game) == ["ann"]
    game.write(seating.leave(game.table, "ann", 0))
    game.write(session.end(game.table, "bob", 0, cut_short=False)).finish()
    assert (game.table.hands_played, may_end(game)) == (1, [])


def test_a_host_who_never_sat_has_not_left_until_they_are_erased():
    game = Scribe(PEOPLE)
    game.forge(game.entries[0], host_id="di")
    opened, game.table, game.entries = game.entries[0].event, None, []
    assert may_end(game.write([opened])) == ["di"]
    assert {"ann", "bob"} <= set(may_end(game.write(erasure.erase(game.table, "di"))))


def test_a_stalled_hand_is_paid_if_a_player_cuts_it_short_and_void_if_the_host_does():
    game = left_by_the_host().until(lambda table: table.hand.turn == 2)
    for who, waited in (("bob", session.STALL_MS - 1), ("cy", session.STALL_MS)):
        with pytest.raises(Refusal, match="5 minutes"):
            cut_short(game, who, waited)
    assert isinstance(cut_short(game, "ann", session.STALL_MS)[0], ev.HandVoided)
    game.write(cut_short(game, "bob", session.STALL_MS))
    dealt = len(game.entries)
    game.until(lambda table: table.status == "finished", away=True)
    assert game.table.last_hand.result
    assert "person" not in {getattr(entry.event, "by", None) for entry in game.entries[dealt:]}


def test_players_cannot_void_a_hand_by_letting_it_pause():
    game = left_by_the_host(clock_seconds=5)
    game.until(lambda table: table.status == "paused" and table.hand.phase != "done", away=True)
    game.write(cut_short(game, "bob"))
    assert cut_short(game, "cy") == []
    assert game.until(lambda table: table.status == "finished", away=True).table.last_hand.result
