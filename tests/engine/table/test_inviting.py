"""Reserving seats, and keeping out those whom the host removed."""

import re
from types import SimpleNamespace

import pytest

from sheepshead import Refusal
from sheepshead.table import erasure, seating, session
from sheepshead.table import events as ev
from sheepshead.table.formats import format_of
from sheepshead.table.notices import may_be_news, notices
from sheepshead.table.settings import OPEN, player, reserved
from sheepshead.table.view import table_view
from tests.support.scribe import Scribe

ANN, BOB = (SimpleNamespace(id=name.lower(), name=name) for name in ("Ann", "Bob"))
CY, DI = player("cy", "Cy"), player("di", "Di")

before_and_in_play = pytest.mark.parametrize("waiting", [True, False], ids=["waiting", "playing"])


def invite(game, who="cy", seat=None):
    return game.write(seating.invite(game.table, "ann", who, who.title(), seat))


def sit(game, person, seat=None, **more):
    return game.write(seating.sit(game.table, person, seat, next_hand=True, **more))


def clear(game, by, seat):
    return game.write(seating.leave(game.table, by, seat))


def code_of(deed, *arguments, **more):
    with pytest.raises(Refusal) as refusal:
        deed(*arguments, **more)
    return refusal.value.code


def told(game, who):
    news = [entry for entry in game.entries if may_be_news(entry.event, game.table)]
    return [(n.type, n.seat, n.removed) for n in notices(news, game.table) if n.player_id == who]


@before_and_in_play
def test_a_reserved_seat_is_its_players_alone_and_needs_no_code(waiting):
    game = invite(Scribe([ANN], waiting=waiting))
    assert format_of(game.entries[-1].event) == 2
    seat = table_view(game.table, None).seats[1]
    assert (seat.kind, seat.reserved_for) == ("open" if waiting else "bot", reserved("cy", "Cy"))
    assert told(game, "cy") == [("reserved", 1, False)]
    assert "cy" in game.table.player_ids - game.table.have_sat
    assert code_of(sit, game, DI, 1, join_code=game.table.join_code) == "seat_taken"
    assert code_of(invite, game, "di", 1) == "seat_taken"
    assert code_of(invite, game, "cy", 2) == "already_seated"
    assert code_of(sit, game, CY, 2) == "already_seated"
    assert sit(game, CY).table.seat_for("cy") == 1
    assert game.table.reservation_for("cy") is None


def test_the_bot_plays_on_until_the_invited_player_comes():
    game = invite(Scribe([ANN]), seat=3).until(lambda table: table.number == 3)
    assert (game.table.people, game.table.reservation_for("cy").seat) == ([0], 3)
    assert code_of(seating.sit, game.table, CY) == "hand_in_play"
    game.until(lambda table: not table.hand_in_play)
    assert game.write(seating.sit(game.table, CY)).table.people == [0, 3]


def test_only_the_host_invites_and_only_to_a_seat_that_can_be_had():
    game = Scribe([ANN, BOB])
    assert code_of(seating.invite, game.table, "bob", "cy", "Cy", None) == "not_host"
    assert code_of(invite, game, "bob") == "already_seated"
    assert code_of(invite, game, seat=1) == "seat_taken"
    assert code_of(invite, game, seat=5) == "no_such_seat"
    sit(game, DI, 2, join_code=game.table.join_code)
    invite(invite(game), "ed")
    assert [game.table.seat_for(who) for who in ("cy", "ed")] == [3, 4]
    assert code_of(invite, game, "flo") == "table_full"
    game.write(session.end(game.table, "ann", 0, cut_short=False)).finish()
    assert game.table.reservation_for("cy") is None
    assert code_of(invite, game, "flo") == "table_finished"


@before_and_in_play
@pytest.mark.parametrize("by", ["cy", "ann"], ids=["declined", "withdrawn"])
def test_an_invitation_that_is_dropped_frees_the_seat_and_removes_nobody(waiting, by):
    game = Scribe([ANN], waiting=waiting)
    before = game.table.seats
    assert code_of(clear, invite(game), "di", 1) == "not_host"
    assert clear(game, by, 1).table.seats == before
    assert told(game, "cy") == [("reserved", 1, False)]
    assert code_of(sit, game, CY, 1) == "join_code_needed"
    assert sit(game, CY, 1, join_code=game.table.join_code).table.seat_for("cy") == 1


def test_a_table_cannot_invite_without_end_or_use_up_its_guests_allowance():
    game = Scribe([ANN])
    for number in range(seating.MAX_INVITATIONS):
        clear(invite(game, f"p{number // seating.MAX_INVITATIONS_EACH}"), "ann", 1)
        if number + 1 == seating.MAX_INVITATIONS_EACH:
            assert code_of(invite, game, "p0") == "too_many_changes"
    assert code_of(invite, game) == "too_many_changes"
    assert set(game.table.asides) == {None}


@before_and_in_play
@pytest.mark.parametrize("public", [True, False])
def test_a_removed_player_is_told_and_stays_out_until_invited(waiting, public):
    game = clear(Scribe([ANN, BOB], waiting=waiting, public=public), "ann", 1)
    bob = player("bob", "Bob")
    assert told(game, "bob")[-1] == ("unseated", 1, True)
    for seat in (None, 1, 2):
        assert code_of(sit, game, bob, seat, join_code=game.table.join_code) == "removed_by_host"
    views = [table_view(game.table, who) for who in ("ann", "bob", None)]
    assert [view.removed for view in views] == [False, True, False]
    assert [view.removed_players for view in views] == [[bob], [], []]
    assert not table_view(invite(game, "bob").table, "bob").removed
    assert sit(game, bob).table.seat_for("bob") == 1


def test_to_be_turned_away_as_a_claimant_is_to_be_removed():
    game = clear(sit(Scribe([ANN], public=True), CY, 2), "cy", 2)
    assert told(game, "cy") == []
    clear(sit(game, CY, 2), "ann", 2)
    assert told(game, "cy") == [("unseated", 2, True)]
    assert code_of(sit, game, CY, 3) == "removed_by_host"


def test_one_who_leaves_can_come_back():
    game = clear(Scribe([ANN, BOB], public=True), "bob", 1)
    assert told(game, "bob")[-1] == ("unseated", 1, False)
    assert sit(game, player("bob", "Bob"), 1).table.seat_for("bob") == 1


def test_one_who_sat_down_again_under_release_1_0_0_is_not_kept_out():
    game = clear(Scribe([ANN, BOB], waiting=True), "ann", 1)
    assert not game.write([ev.SeatTaken(1, player("bob", "Bob"))]).table.keeps_out("bob")


def test_a_rematch_does_not_bring_back_the_last_to_leave_if_they_were_removed():
    game = clear(clear(Scribe([ANN, BOB]), "ann", 0), "ann", 1).finish()
    assert session.rematch_seats(game.table, "ann")[1] == OPEN


@before_and_in_play
def test_an_erasure_frees_a_reserved_seat_and_leaves_no_name(waiting):
    game = invite(clear(Scribe([ANN, BOB], waiting=waiting), "ann", 1))
    for who in ("bob", "cy"):
        game.write(erasure.erase(game.table, who))
    assert game.table.seats[1].spoken_for_by is None
    assert table_view(game.table, "ann").removed_players == []
    assert not {"'Bob'", "'Cy'"} & set(re.findall(r"'\w+'", repr(game.table)))


def test_a_rematch_keeps_no_seat_for_an_erased_player():
    game = Scribe([ANN, BOB], hand_count=1).finish()
    game.write(erasure.erase(game.table, "bob"))
    assert session.rematch_seats(game.table, "ann")[1] == OPEN
