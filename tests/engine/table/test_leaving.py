"""What becomes of a table that people leave, and how much one person can change at it."""

from types import SimpleNamespace

import pytest

from sheepshead import Refusal
from sheepshead.table import events as ev
from sheepshead.table import seating, session
from sheepshead.table.formats import format_of
from sheepshead.table.settings import player, reserved
from sheepshead.table.view import table_view
from tests.support.scribe import Scribe

ANN, BOB = (SimpleNamespace(id=name.lower(), name=name) for name in ("Ann", "Bob"))
CY, DI = player("cy", "Cy"), player("di", "Di")


def left_by_ann(**settings):
    game = Scribe([ANN], public=True, **settings)
    return game.write(seating.leave(game.table, "ann", 0))


def after_the_hand(game):
    return game.until(lambda table: not table.hand_in_play).table


def test_the_hand_that_the_last_person_leaves_is_played_out_and_is_the_last():
    game = left_by_ann()
    assert format_of(game.entries[-1].event) == 2
    assert (game.table.status, table_view(game.table, None).ending) == ("playing", True)
    assert (after_the_hand(game).status, game.table.hands_played) == ("finished", 1)
    assert game.entries[-1].event.reason == "abandoned"


def test_between_hands_it_ends_at_once_but_not_while_another_person_stays():
    game = Scribe([ANN, BOB])
    game.write(seating.leave(game.table, "ann", 0))
    assert after_the_hand(game).status == "playing"
    assert game.write(seating.leave(game.table, "ann", 1)).table.status == "finished"


def test_a_paused_table_that_is_left_plays_its_hand_out():
    game = Scribe([ANN], clock_seconds=5).until(lambda table: table.status == "paused", away=True)
    game.write(seating.leave(game.table, "ann", 0))
    assert after_the_hand(game).status == "finished"


def test_a_claim_on_a_seat_keeps_it_going():
    game = left_by_ann()
    game.write(seating.sit(game.table, CY, 2, next_hand=True))
    assert not table_view(game.table, None).ending
    game.until(lambda table: table.number == 3)
    assert (game.table.status, game.table.people) == ("playing", [2])


def test_a_claim_that_is_withdrawn_between_hands_does_not():
    game = left_by_ann()
    game.write(seating.sit(game.table, CY, 2, next_hand=True))
    assert after_the_hand(game).status == "playing"
    assert game.write(seating.leave(game.table, "cy", 2)).table.status == "finished"


def test_a_table_with_a_hand_count_plays_on():
    assert left_by_ann(hand_count=3).finish().table.hands_played == 3


def test_a_visitor_cannot_end_a_table_that_began_with_bots_alone():
    game = Scribe([ANN], waiting=True, public=True)
    game.write(seating.leave(game.table, "ann", 0))
    for _ in range(5):
        game.write(seating.seat_bot(game.table, "ann", "club", None))
    game.write(seating.sit(after_the_hand(game), CY, 2))
    game.write(seating.leave(game.table, "cy", 2))
    assert after_the_hand(game.step()).status == "playing"


def test_the_rematch_of_an_abandoned_table_is_not_one_of_bots_alone():
    assert session.rematch_seats(left_by_ann().finish().table, "ann")[0] == player("ann", "Ann")
    game = Scribe([ANN, BOB])
    for seat, leaver in enumerate(("ann", "bob")):
        game.write(seating.leave(game.table, leaver, seat))
    assert session.rematch_seats(game.finish().table, "ann")[1] == reserved("bob", "Bob")


def until_refused(*steps, match):
    with pytest.raises(Refusal, match=match):  # noqa: PT012
        for _ in range(seating.MAX_SEATINGS):
            for step in steps:
                step()


def test_one_player_cannot_use_up_the_changes_of_entropy_and_join_code():
    game = Scribe([ANN, BOB])
    until_refused(
        lambda: game.write(seating.add_entropy(game.table, "bob", "x")), match="from one player"
    )
    assert seating.add_entropy(game.table, "ann", "mine")
    assert seating.change_join_code(game.table, "ann", "WXYZ6789")
    game.until(lambda table: table.number == 2)
    assert seating.add_entropy(game.table, "bob", "x")


def test_one_player_cannot_use_up_the_changes_of_seats():
    game = Scribe([ANN], waiting=True, public=True)
    until_refused(
        lambda: game.write(seating.sit(game.table, CY, 1, entropy="x")),
        lambda: game.write(seating.leave(game.table, "cy", 1)),
        match="50 times",
    )
    game.write(seating.sit(game.table, DI))
    assert seating.add_entropy(game.table, "di", "mine") == [ev.EntropyAdded(1, "mine")]


def test_one_player_cannot_use_up_the_claims():
    game = Scribe([ANN], public=True)
    until_refused(
        lambda: game.write(seating.sit(game.table, CY, 1, next_hand=True)),
        lambda: game.write(seating.leave(game.table, "cy", 1)),
        match="from one player",
    )
    assert seating.sit(game.table, DI, 1, next_hand=True)
    assert seating.add_entropy(game.table, "ann", "mine")
