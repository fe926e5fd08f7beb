"""What a misdeal and a dealer's choice do to a session."""

from sheepshead import make_rules, referee
from sheepshead.actions import CHOOSE_DOUBLER, CHOOSE_LEASTER, PASS
from sheepshead.rules import MAX_DOUBLERS
from sheepshead.table.counting import hands_by_seat
from sheepshead.table.formats import format_of
from sheepshead.table.recording import record_of
from tests.support.deals import ORDINARY, POOR
from tests.support.game import dealt
from tests.support.session import Session

GOOD, BAD = dealt(*ORDINARY).hand.deal, dealt(f"//{POOR}").hand.deal
RULES = make_rules(no_pick="dealers_choice", misdeal="no_points_or_trump")


def all_pass(session, choice):
    for seat in session.table.hand.order:
        session.act(seat, PASS)
    session.act(seat, choice)


def test_a_misdeal_is_settled_unasked_and_keeps_the_doublers_and_the_count():
    session = Session(rules=RULES, deals=(GOOD, BAD, GOOD), hand_count=1)
    all_pass(session, CHOOSE_DOUBLER)
    session.close_hand()
    session.close_hand()
    table = session.table
    assert (table.number, table.hands_played, table.hand.doublers) == (3, 0, 1)
    assert table.last_hand.result.outcome.kind == "misdeal"


def test_a_misdeal_neither_adds_to_ten_doublers_nor_ends_them():
    deals = (*[GOOD] * (MAX_DOUBLERS - 1), BAD, GOOD, BAD, GOOD)
    session, forced = Session(rules=RULES, deals=deals), []
    for deal in deals[:-1]:
        if deal == GOOD:
            forced.append(session.table.hand.forced_pick)
            all_pass(session, CHOOSE_DOUBLER)
        session.close_hand()
    assert (forced, session.table.hand.forced_pick) == ([False] * MAX_DOUBLERS, True)


def test_a_chosen_leaster_is_played_for_the_doublers_and_uses_them_up():
    session = Session(rules=RULES, deals=(GOOD,) * 3)
    all_pass(session, CHOOSE_DOUBLER)
    session.close_hand()
    all_pass(session, CHOOSE_LEASTER)
    assert (session.play_out(), session.table.hand.doublers) == (2, 0)


def test_after_a_shuffled_misdeal_the_same_dealer_deals_and_its_record_holds():
    rules = make_rules(players=6, misdeal="no_ace_face_or_trump")
    session = Session(bots=range(6), rules=rules, hand_count=1000)
    while not session.table.hand.misdealt:
        session.next_chore()
    dealer, played = session.table.hand.deal.dealer, hands_by_seat(session.table)
    session.next_chore()
    closed = session.table.last_hand
    assert hands_by_seat(session.table) == played
    record = record_of(session.table, session.log[closed.first_seq - 1 : closed.last_seq])
    verdict = referee(record)
    assert (verdict.legal, verdict.result.kind, verdict.proof.status) == (True, "misdeal", "holds")
    session.next_chore()
    assert session.table.hand.deal.dealer == dealer


def test_a_table_under_a_new_rule_is_one_that_the_first_release_leaves_alone():
    assert format_of(Session(rules=RULES).log[0].event) == 2
    assert format_of(Session().log[0].event) == 1
