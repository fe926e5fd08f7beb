import pytest
from msgspec.structs import replace

from sheepshead.hand.events import CardPlayed, TrickWon
from sheepshead.options import make_rules
from sheepshead.rules import PRESETS
from sheepshead.table import disputes
from sheepshead.table.events import DisputeRuled, HandDealt, HandSettled
from sheepshead_service.data.auditing import audit
from sheepshead_service.data.rebuilding import rebuild
from sheepshead_service.data.watcher import Watcher
from tests.support.scribe import Scribe
from tests.support.stored import contents, faults_of, rebuilt


@pytest.fixture
def people(service):
    return [service.players.sign_up(name)[0] for name in ("Ann", "Bob", "Cy")]


@pytest.fixture
def table(people):
    return Scribe(people[:1], 1, hand_count=3).finish()


def finding(service, table):
    """The one fault, which must name the table."""
    table.save(service)
    rebuild(service, Watcher())
    [fault] = faults_of(audit, service)
    return fault.replace(f" of table:{table.id}", "", 1) if table.id in fault else None


def test_honest_play_holds_under_every_kind_of_rule(service, people):
    rules = [make_rules(preset) for preset in PRESETS]
    rules += [make_rules("standard", no_pick=rule) for rule in ("doubler", "moster", "schwanzer")]
    rules += [make_rules("called_ace", players=7, crack="window")]
    tables = [
        Scribe(
            people, seed, rules=each, hand_count=6, crack_window_ms=50 * (each.crack == "window")
        )
        for seed, each in enumerate(rules)
    ]
    hands = sum(table.finish().save(service).table.number for table in tables)
    rebuilt(service)
    before, watcher = contents(service.redis), Watcher()
    assert audit(service, watcher) == (len(rules), hands)
    assert watcher.faults == []
    assert contents(service.redis) == before


def test_a_hand_in_play_is_left_for_later(service, club):
    assert audit(service, Watcher()) == (3, 3)


def test_a_payment_that_was_changed_is_named(service, table):
    settled = table.first(HandSettled, hand=2)
    result = replace(settled.event.result, payments=(40, -10, -10, -10, -10))
    found = finding(service, table.forge(settled, result=result))
    assert found.startswith("Hand 2: The record states payments [40, -10, -10, -10, -10], but")


def test_a_trick_stored_with_the_wrong_points_is_named(service, table):
    won = table.first(TrickWon, hand=3)
    assert finding(service, table.forge(won, points=119)) == (
        f"Hand 3: Event {won.seq} (trick_won) has points 119, "
        f"but the rules give {won.event.points}."
    )


def test_a_trick_given_to_the_wrong_seat_is_named(service, table):
    won = table.entries[table.first(HandSettled).seq - 2]
    found = finding(service, table.forge(won, seat=(won.event.seat + 1) % 5))
    assert found.startswith(f"Hand 1: Event {won.seq} (trick_won) has seat")


def test_a_card_played_out_of_turn_is_named(service, table):
    lead = table.first(CardPlayed, hand=2)
    second = table.entries[lead.seq]
    table.forge(lead, seat=second.event.seat, card=second.event.card)
    table.forge(second, seat=lead.event.seat, card=lead.event.card)
    assert finding(service, table).startswith("Hand 2: At step ")


def test_a_deal_from_another_seed_is_named(service, table):
    found = finding(service, table.forge(table.first(HandDealt, hand=2), seed="ab" * 32))
    assert found.startswith("Hand 2: The seed is not link 2")


def test_a_deal_cannot_escape_by_losing_its_proof(service, table):
    found = finding(service, table.forge(table.first(HandDealt, hand=2), seed=None))
    assert "(hand_dealt) has seed null, but the rules give" in found


def test_a_fixed_deal_must_be_the_one_that_was_fixed(service, people, table):
    deals = tuple(table.first(HandDealt, hand).event.deal for hand in (1, 2))
    fixed = Scribe(people[:1], 2, deals=deals[:1]).finish()
    fixed.forge(fixed.entries[0], settings=replace(fixed.table.settings, deals=deals[1:]))
    assert "(hand_dealt) has deal " in finding(service, fixed)


@pytest.mark.parametrize("changes", [{"score_changes": (9, -9, 0, 0, 0)}, {"payments": (1,) * 5}])
def test_a_ruling_that_does_not_add_up_is_named(service, people, table, changes):
    host, hand = people[0].id, table.table.last_hand
    table.write(disputes.raise_dispute(table.table, host, "Ann", hand, "Hm."))
    dispute = table.table.disputes[0]
    table.write(disputes.rule(table.table, host, dispute, hand, "adjust", (2, -2, 0, 0, 0)))
    ruled = table.first(DisputeRuled)
    found = finding(service, table.forge(ruled, **changes))
    assert found.startswith(f"Hand 3: Event {ruled.seq} (dispute_ruled)")


def test_every_hand_that_fails_is_named_and_a_corrupt_table_hides_no_other(service, people, table):
    for hand in (1, 3):
        table.forge(table.first(TrickWon, hand), points=119)
    table.save(service)
    corrupt = Scribe(people[:1], 3, hand_count=2).finish()
    corrupt.forge(corrupt.first(CardPlayed, hand=2), seat=9).save(service)
    rebuild(service, Watcher())
    assert {fault.partition(": ")[0] for fault in faults_of(audit, service)} == {
        f"Hand 1 of table:{table.id}",
        f"Hand 3 of table:{table.id}",
        f"Hand 2 of table:{corrupt.id}",
    }


def test_an_index_that_pays_otherwise_than_the_log_is_named(service, club):
    index = service.table_log.key(club.done.id, "index")
    row = service.redis.lindex(index, 1)
    service.redis.lset(index, 1, row.replace(b'"payments":[', b'"payments":[7,'))
    [fault] = faults_of(audit, service)
    assert fault.startswith(f"Hand 2 of table:{club.done.id}: The index of hands differs")


def test_the_clocks_passes_hold_with_no_doubler_and_with_the_one_that_1_0_0_gave(
    service, people, monkeypatch
):
    def all_away():
        rules = make_rules("three_handed", no_pick="doubler")
        game = Scribe(people, rules=rules, clock_seconds=5)
        return game.until(lambda table: table.number == 3, away=True).save(service).table

    assert all_away().doublers_due == 0
    with monkeypatch.context() as earlier:
        earlier.setattr("sheepshead.table.session.still_due", lambda due, *_, **__: due + 1)
        assert all_away().doublers_due == 2
    rebuilt(service)
    assert faults_of(audit, service) == []
