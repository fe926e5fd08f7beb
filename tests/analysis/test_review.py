import json
from itertools import pairwise

import msgspec
import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from sheepshead.analysis import hindsight
from sheepshead.analysis.review import review
from sheepshead.bots.expert import expert_bot
from sheepshead.errors import Refusal
from sheepshead.hand.settle import settle
from sheepshead.kernel import COMPILED
from sheepshead.records.reading import read_record
from sheepshead.rules import Rules
from sheepshead_cli.main import main
from tests.support.positions import HANDS, VARIANTS, played, record_of, scripted
from tests.support.records import SAMPLES, as_json, sample

pytestmark = pytest.mark.skipif(not COMPILED, reason="the kernel is not compiled")


@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS)
def test_each_cards_cost_is_the_swing_against_its_player(variant):
    record, hands = played(variant, 4)
    found = review(record)
    assert found.finished
    assert [each.step for each in found.swings[1:]] == [
        step for step, written in enumerate(record.actions) if written.type == "play"
    ]
    if found.swings:
        assert found.swings[-1].payments == settle(hands[-1]).payments
    costs = {each.step: each.cost for each in found.decisions if each.exact}
    assert bool(costs) == (found.picker is not None)
    for earlier, later in pairwise(found.swings if costs else ()):
        seat = record.actions[later.step].seat
        spared = seat == hands[-1].partner and record.rules.partner_pays != "always"
        if not spared:
            assert costs.get(later.step, 0) == earlier.payments[seat] - later.payments[seat]


def test_the_same_record_gets_the_same_review():
    record = read_record(sample("exported.json"))
    assert review(record) == review(record)


def test_a_record_written_at_a_real_table_is_reviewed_at_its_own_steps():
    record = read_record(sample("kitchen-table.txt"))
    decisions = review(record).decisions
    assert len(decisions) > 15
    for each in decisions:
        written = record.actions[each.step]
        assert (each.seat, each.action.type) == (written.seat, written.type)


def test_passing_a_great_hand_is_mauering():
    found = review(record_of(*scripted(HANDS, "pass, pass")))
    great, poor = found.decisions
    assert (great.mauer, great.better.type, poor.mistake) == (True, "pick", False)
    assert found.summary[0].startswith("Seat 0 mauered: a pass with 5 trump (3 queens and a jack)")
    assert (found.finished, found.swings, found.turning_point) == (False, (), None)


def test_burying_the_top_trump_is_a_mistake():
    bury = review(record_of(*scripted(HANDS, "pick, bury QC QS"))).decisions[-1]
    assert bury.mistake
    assert bury.expected_cost > 1


def test_the_turning_point_is_the_last_card_that_changed_the_winner():
    found = review(read_record(sample("exported.json")))
    winning = [swing.picking_points > 60 for swing in found.swings]
    flips = [
        b.step for b, x, y in zip(found.swings[1:], winning, winning[1:], strict=False) if x != y
    ]
    assert found.turning_point.step == flips[-1]
    assert "changed the winner" in found.turning_point.detail


@pytest.mark.slow
def test_bad_luck_is_not_called_a_mistake():
    decisions = [d for n in range(8) for d in review(played("jack", n, [expert_bot])[0]).decisions]
    assert sum(each.cost > 0 for each in decisions) > 10
    assert sum(each.mistake for each in decisions) <= 1


def test_what_the_player_knew_does_not_depend_on_the_other_hands():
    other = HANDS.replace("QD JS TD", "KD 7D TD").replace("E: KD 7D", "E: QD JS")
    judged = [
        [(each.mistake, each.expected_cost, each.better) for each in review(record).decisions]
        for record in [record_of(*scripted(h, "pick, bury 8C 7H, AD")) for h in (HANDS, other)]
    ]
    assert judged[0][:2] == judged[1][:2]
    assert judged[0][-1] == judged[1][-1]
    assert judged[0][-1][0]


def test_a_thrown_in_deal_has_its_passes_reviewed():
    start, steps = scripted(HANDS, "pass, pass, pass, pass, pass", Rules(no_pick="doubler"))
    found = review(record_of(start, steps))
    assert (found.finished, len(found.decisions), found.swings) == (True, 5, ())


def test_a_leaster_has_estimates_and_no_picking_points():
    record = next(r for n in range(99) if (r := played("six", n)[0]).actions[4].type == "pass")
    found = review(record)
    assert {swing.picking_points for swing in found.swings} == {None}
    assert not any(each.exact for each in found.decisions)


def test_past_the_solvers_budget_the_early_cards_are_estimated(monkeypatch):
    monkeypatch.setattr(hindsight, "NODES", 2000)
    swings = review(read_record(sample("exported.json"))).swings
    assert swings[0].picking_points is None
    assert swings[-5].picking_points is not None


def test_an_illegal_record_is_refused_with_its_fault():
    with pytest.raises(Refusal, match="does not follow suit") as caught:
        review(read_record(sample("renege.txt")))
    assert caught.value.code == "must_follow_suit"


def command(*arguments, **options):
    runner = CliRunner(env={"COLUMNS": "80", "FORCE_COLOR": None}, **options)
    return runner.invoke(main, ["review", *map(str, arguments)], catch_exceptions=False)


def test_the_command_prints_the_review_as_json():
    printed = command(SAMPLES / "exported.txt", "--json").stdout
    assert json.loads(printed) == as_json(review(read_record(sample("exported.txt"))))


@pytest.mark.parametrize(("charset", "bar"), [("utf-8", "█████"), ("ascii", "#####")])
def test_the_command_draws_the_chart_on_any_terminal(charset, bar):
    printed = command(SAMPLES / "exported.json", charset=charset).stdout
    assert bar in printed
    assert "^ turning point" in printed
    assert max(map(len, printed.splitlines())) <= 80


def test_the_command_keeps_names_as_text(tmp_path):
    record = replace(read_record(sample("exported.json")), names=("\x1b[2J[bold]x",) * 5)
    (tmp_path / "hand.json").write_bytes(msgspec.json.encode(record))
    result = command(tmp_path / "hand.json")
    assert (result.exit_code, "\x1b" in result.stdout) == (0, False)


@pytest.mark.parametrize(("file", "status"), [("renege.txt", 1), ("nowhere.txt", 2)])
def test_the_command_says_why_it_cannot_review(file, status):
    result = command(SAMPLES / file)
    assert (result.exit_code, result.stdout) == (status, "")
    assert file in result.stderr
