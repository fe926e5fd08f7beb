"""The table's own rules, driven without a server."""

from typing import get_args

import msgspec
import pytest

from sheepshead import Action, Deal, Refusal, make_rules, referee
from sheepshead.actions import CRACK, PASS, PICK
from sheepshead.table import disputes, seating, session, turns
from sheepshead.table import events as ev
from sheepshead.table.recording import record_of
from sheepshead.table.scores import ranks
from sheepshead.table.settings import player
from sheepshead.table.visibility import VisibleEvent, visible
from tests.support.lesson import DEAL
from tests.support.session import Session

FIXED = (msgspec.convert(DEAL, Deal),) * 3
WINDOW = make_rules("called_ace", crack="window")
CALL_AND_BURY = [PICK, Action("call", "AH"), Action("bury", cards=("7S", "7H"))]


def code_of(command, *args, **terms):
    with pytest.raises(Refusal) as refusal:
        command(*args, **terms)
    return refusal.value.code


@pytest.mark.parametrize(
    ("doublers", "worth"), [("multiply", [8, 1, 1, 1]), ("queue", [2, 2, 2, 1])]
)
def test_doublers_fall_on_the_next_picked_hands(doublers, worth):
    game = Session(rules=make_rules(no_pick="doubler", doublers=doublers))
    for _ in range(3):
        game.pass_out()
    assert [game.pick_and_play() for _ in worth] == worth


def test_a_thrown_in_deal_keeps_its_dealer_and_has_a_number_but_does_not_count():
    game = Session(rules=make_rules(no_pick="doubler"), hand_count=2)
    dealer = game.table.hand.deal.dealer
    game.pass_out()
    assert (game.table.number, game.table.hands_played, game.table.hand.deal.dealer) == (
        2,
        0,
        dealer,
    )
    game.pick_and_play()
    assert game.table.hand.deal.dealer == (dealer + 1) % 5
    game.pick_and_play()
    assert (game.table.number, game.table.status) == (3, "finished")


@pytest.mark.parametrize(("doublers", "worth"), [("multiply", 1024), ("queue", 2)])
def test_after_ten_doublers_in_a_row_the_last_seat_must_pick(doublers, worth):
    game = Session(rules=make_rules(no_pick="doubler", doublers=doublers))
    for _ in range(10):
        game.pass_out()
    *others, last = game.table.hand.order
    for seat in others:
        game.act(seat, PASS)
    assert code_of(game.act, last, PASS) == "must_pick"
    assert game.pick_and_play() == worth
    past = game.table.last_hand
    assert referee(record_of(game.table, game.log[past.first_seq - 1 : past.last_seq])).legal
    game.pass_out()
    assert game.table.last_hand.result.outcome.kind == "doubler"


def test_ties_go_to_the_most_picks_won_and_are_otherwise_shared():
    assert ranks([(5, 1), (5, 2), (-4, 9), (-6, 0)]) == [2, 1, 3, 4]
    assert ranks([(3, 1), (3, 1), (-6, 2)]) == [1, 1, 3]


def test_a_pick_is_won_only_by_a_picker_who_is_paid():
    game = Session(bots=range(5), hand_count=30)
    while game.table.status == "playing":
        game.next_chore()
    results = [event.result for _, _, event in game.log if isinstance(event, ev.HandSettled)]
    winning = [r.outcome.picker for r in results if (r.count.picking_points or 0) > 60]
    assert [seat.picks_won for seat in game.table.seats] == [winning.count(n) for n in range(5)]
    assert 0 < len(winning) < sum(result.outcome.kind == "picked" for result in results)


def test_a_bot_on_lead_waits_three_seconds_in_the_window_and_bots_may_crack_first():
    game = Session(rules=WINDOW, deals=FIXED)
    game.act(0, *CALL_AND_BURY)
    for seat in (0, 2):
        game.commit(seating.leave(game.table, f"p{seat}", seat))
    assert game.due() == [(600, "bot_move", 2), (3000, "bot_move", 0)]
    game.now = 2900
    game.act(4, CRACK)
    assert game.due()[-1] == (3000, "bot_move", 0), "a crack gives the partner time to recrack"


def test_a_least_time_holds_a_persons_lead_again_after_a_crack_but_not_after_a_recrack():
    game = Session(rules=WINDOW, deals=FIXED, crack_window_ms=2000, clock_seconds=10)
    game.act(0, *CALL_AND_BURY)
    assert code_of(game.act, 0, Action("play", "QC")) == "not_your_turn"
    assert game.due() == [(2000, "release_lead", 0)]
    game.next_chore()
    assert game.due() == [(10_000, "time_out", 0)]
    game.act(4, CRACK)
    assert game.due() == [(2000, "release_lead", 0)]
    game.act(3, Action("recrack"))
    game.act(0, Action("play", "QC"))
    assert game.table.hand.turn == 1


def test_a_table_pauses_only_when_every_player_has_timed_out_three_times_running():
    game = Session(bots=(2, 3, 4), clock_seconds=10)
    while game.table.number < 3:
        if game.table.hand.turn == 1:
            game.act(1, turns.legal_actions(game.table, 1)[0])
        else:
            game.next_chore()
    while game.table.status == "playing":
        game.next_chore()
    assert game.table.seats[1].timeouts == 3 < game.table.seats[0].timeouts
    game.commit(turns.resume(game.table, "p1"))
    assert [seat.timeouts for seat in game.table.seats] == [0] * 5


def test_a_tournament_table_never_pauses_and_hurries_an_absent_player():
    game = Session(bots=(1, 2, 3, 4), clock_seconds=60, hand_count=1, tournament_id="x")
    waits = []
    while game.table.status == "playing":
        waits += [wait for wait, kind, _ in game.due() if kind == "time_out"]
        game.next_chore()
    assert game.table.status == "finished"
    assert waits[:5] == [60_000, 60_000, 60_000, 5000, 5000]


def test_the_host_cannot_erase_a_hand_by_stalling_it():
    game = Session(deals=FIXED)
    assert code_of(session.end, game.table, "p0", 10**9, cut_short=True) == "not_stalled"
    game.act(0, PASS)
    assert code_of(session.end, game.table, "p0", 299_999, cut_short=True) == "not_stalled"
    game.commit(session.end(game.table, "p0", 300_000, cut_short=True))
    assert (game.table.status, game.table.last_hand.result) == ("finished", None)


def test_the_host_cannot_erase_a_hand_by_removing_the_others_and_pausing():
    game = Session(deals=FIXED, bots=(2, 3, 4), clock_seconds=10)
    game.commit(seating.leave(game.table, "p0", 1))
    while game.table.status == "playing":
        game.next_chore()
    game.commit(session.end(game.table, "p0", 10**9, cut_short=True))
    assert session.end(game.table, "p0", 10**9, cut_short=True) == []
    while game.table.status == "playing":
        game.next_chore()
    assert (game.table.status, game.table.hands_played) == ("finished", 1)
    assert any(game.table.last_hand.result.payments)


def test_the_work_due_in_the_window_does_not_show_who_the_partner_is():
    def due_after_calling(ace):
        game = Session(rules=WINDOW, deals=FIXED, bots=(2,))
        game.act(0, PICK, Action("call", ace), Action("bury", cards=("AD", "AC")))
        return game.table.hand.partner, game.due()

    assert due_after_calling("AS") == (2, [(600, "bot_move", 2)])
    assert due_after_calling("AH") == (3, [(600, "bot_move", 2)])


def test_strangers_cannot_keep_a_public_table_from_starting():
    game = Session(open_seats=(3, 4), public=True)
    with pytest.raises(Refusal, match="too often"):  # noqa: PT012
        for id in map(str, range(seating.MAX_SEATINGS)):
            game.commit(seating.sit(game.table, player(id, "Stranger"), entropy="more"))
            game.commit(seating.leave(game.table, id, game.table.seat_of(id)))
    game.commit(seating.seat_bot(game.table, "p0", "club", None))
    game.commit(seating.seat_bot(game.table, "p0", "club", None))
    assert game.table.status == "playing"


def test_changes_between_deals_are_capped_but_leaving_is_not():
    game = Session()
    for _ in range(seating.MAX_ASIDES):
        game.commit(seating.add_entropy(game.table, "p1", "more"))
    assert code_of(seating.add_entropy, game.table, "p1", "more") == "too_many_changes"
    game.commit(seating.leave(game.table, "p1", 1))
    assert game.table.seats[1].holder.kind == "bot"


def test_an_audit_finds_a_stored_payment_that_the_rules_do_not_give():
    game = Session()
    game.pick_and_play()
    past = game.table.last_hand
    game.commit(disputes.raise_dispute(game.table, "p2", "Cy", past, "That was schneider."))
    record = record_of(game.table, game.log[past.first_seq - 1 : past.last_seq])
    doubled = msgspec.structs.replace(
        record.result, payments=tuple(2 * n for n in past.result.payments)
    )
    (audit,) = disputes.audit(
        game.table, game.table.disputes[0], msgspec.structs.replace(record, result=doubled), None
    )
    assert not audit.holds
    assert "payments" in audit.finding


def test_every_stored_event_has_a_public_face_and_an_unknown_one_is_an_error():
    def names(union):
        return sorted(event.__struct_config__.tag for event in get_args(union))

    class Whispered(ev.Event, frozen=True):
        card: str

    assert names(ev.TableEvent) == names(VisibleEvent)
    with pytest.raises(AssertionError):
        visible(Whispered("QC"), None, Session().table)
