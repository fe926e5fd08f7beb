"""Payment comes from a small outcome, and words come only when it is read."""

import re
from types import SimpleNamespace

import msgspec
import pytest

from sheepshead import make_rules, referee
from sheepshead.hand.outcome import Doublings, Outcome
from sheepshead.hand.payment import payments
from sheepshead.hand.state import Blitz
from sheepshead.table.events import HandSettled
from sheepshead.table.sheet import sheet_rows
from tests.support.records import records_of_every_kind
from tests.support.scribe import Scribe

CRACKED_WITH_A_BLITZ = Doublings(blitzes=(Blitz(4, (), "crack"),), cracker=4)


@pytest.mark.parametrize(
    ("preset", "outcome", "paid"),
    [
        ("standard", Outcome("picked", 1, 3, won=True), (-1, 2, -1, 1, -1)),
        ("standard", Outcome("picked", 1, grade="schwarz"), (6, -24, 6, 6, 6)),
        ("standard", Outcome("picked", 1, 3, doublings=CRACKED_WITH_A_BLITZ), (4, -8, 4, -4, 4)),
        ("tournament", Outcome("picked", 1, 3, grade="schneider"), (4, -8, 4, -4, 4)),
        ("tournament", Outcome("picked", 1, 3, grade="schwarz"), (6, -18, 6, 0, 6)),
        ("standard", Outcome("leaster", seat=2, won=True), (-1, -1, 4, -1, -1)),
        ("standard", Outcome("leaster"), (0,) * 5),
    ],
)
def test_an_outcome_is_paid_with_no_card_in_sight(preset, outcome, paid):
    assert payments(make_rules(preset), range(5), outcome) == paid


def played():
    return Scribe([SimpleNamespace(id="ann", name="Ann")], hand_count=20).finish()


def test_what_a_table_stores_of_a_settled_hand_has_no_words():
    table = played()
    stored = [entry.event for entry in table.entries if isinstance(entry.event, HandSettled)]
    assert len(stored) == 20
    assert b" " not in msgspec.json.encode([*stored, table.table.last_hand])


def test_the_score_sheet_shows_the_stored_grade_whatever_the_points_would_give():
    table = played().table
    hand, replace = table.last_hand, msgspec.structs.replace
    for grade in ("schneider", "schwarz", None):
        result = replace(hand.result, outcome=replace(hand.result.outcome, grade=grade))
        hands = [replace(hand, result=result)]
        assert sheet_rows(table, lambda *_, hands=hands: hands, 0, 20)[0].grade == grade


def test_mentions_cover_every_seat_and_card_in_an_explanation_and_nothing_else():
    named = re.compile(r"Seats? \d(?: and \d)*|\b[QJ][CSHD](?: [QJ][CSHD])*")
    found = set()
    for verdict in map(referee, records_of_every_kind(600)):
        sentences = verdict.result.explanation
        spans = [(n, *m.span()) for n, each in enumerate(sentences) for m in named.finditer(each)]
        assert [(each.sentence, each.start, each.end) for each in verdict.mentions] == spans
        for each in verdict.mentions:
            words = sentences[each.sentence][each.start : each.end]
            assert re.findall(r"\b(?:\d|[QJ].)\b", words) == [*map(str, each.seats), *each.cards]
            found.add((len(each.seats) > 1, bool(each.cards)))
    assert found == {(False, False), (True, False), (False, True)}
