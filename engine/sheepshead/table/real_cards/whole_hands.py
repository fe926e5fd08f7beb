"""A hand that is entered whole: fitting its record to the table, and giving it back."""

import re
from collections.abc import Sequence

from msgspec import UNSET
from msgspec.structs import asdict, replace

from sheepshead.deal import speaking_order
from sheepshead.errors import Refusal
from sheepshead.hand.explanation import result_of
from sheepshead.hand.outcome import Settlement
from sheepshead.hand.settle import settlement_of
from sheepshead.records.record import Record, StatedResult, in_lowest_format, recorded
from sheepshead.records.referee import referee, walk
from sheepshead.rules import Rules
from sheepshead.table.real_cards.dealing import rules_for
from sheepshead.table.real_cards.events import HandAsPlayed
from sheepshead.table.real_cards.state import EnteredHand
from sheepshead.table.state import Table
from sheepshead.text import plain_name


def judge(
    record: Record, rules: Rules, hand: EnteredHand, names: Sequence[str]
) -> tuple[Settlement, HandAsPlayed]:
    """Under the table's rules and doublers, whatever the record says that they were."""
    places = _places(record, hand, names)
    as_told = replace(rules, players=record.rules.players)
    verdict = referee(replace(record, rules=as_told, doublers=hand.doublers, proof=None))
    if fault := verdict.fault:
        called = {f"seat {seat}": names[place] for seat, place in places.items()}
        detail = re.sub(r"(?i)seat \d", lambda m: called.get(m[0].lower(), m[0]), fault.detail)
        who = f" for {names[places[fault.seat]]}" if fault.seat in places else ""
        raise Refusal("illegal_record", f"By this table's rules it is wrong{who}. {detail}")
    if not verdict.finished:
        raise Refusal("illegal_record", "The record stops before the end of the hand.")
    dealt = {place: record.hands[seat] for seat, place in places.items()}
    cards = HandAsPlayed(
        tuple(dealt.get(place, ()) for place in range(len(names))),
        record.blind,
        bool(record.blind_assumed),
        tuple(recorded(places[each.seat], each.action) for each in record.actions),
    )
    return settlement_of(walk(as_record(rules, hand, cards)).end), cards


def as_record(rules: Rules, hand: EnteredHand, cards: HandAsPlayed) -> Record:
    return Record(
        rules=rules,
        dealer=hand.dealer,
        doublers=hand.doublers,
        hands=cards.hands,
        blind=cards.blind,
        blind_assumed=cards.blind_assumed or UNSET,
        actions=cards.actions,
    )


def record_of(table: Table, number: int, hand: EnteredHand, cards: HandAsPlayed) -> Record:
    """It has no signature, since the server did not see it played."""
    assert hand.result is not None
    rules = rules_for(table.settings.rules, len(hand.present))
    record = replace(
        as_record(rules, hand, cards),
        table_id=table.id,
        number=number,
        names=tuple(table.names[seat] for seat in hand.present),
        result=StatedResult(**asdict(result_of(hand.result, rules))),
    )
    return in_lowest_format(record)


def _places(record: Record, hand: EnteredHand, names: Sequence[str]) -> dict[int, int]:
    """The place of each playing seat of the record. It may leave out those who sat out."""
    told = speaking_order(record.rules.players, record.dealer)
    playing = speaking_order(len(names), hand.dealer)
    if len(told) != len(playing):
        detail = f"The record is of a hand that {len(told)} played, and here {len(playing)} do."
        raise Refusal("wrong_players", detail)
    written = [record.names[seat] for seat in told] if record.names else []
    expected = [names[place] for place in playing]
    here = {plain_name(name) for name in names}
    known = {
        turn: plain for turn, name in enumerate(written) if (plain := plain_name(name)) in here
    }
    if any(name != plain_name(expected[turn]) for turn, name in known.items()):
        raise Refusal(
            "wrong_players",
            f"{names[hand.dealer]} deals, so the order is {', '.join(expected)}. "
            f"The record has {', '.join(written)}.",
        )
    if not known and record.rules.players == len(names) and record.dealer != hand.dealer:
        raise Refusal(
            "wrong_players",
            f"{names[hand.dealer]} deals, but going by seats the record's dealer is "
            f"{names[record.dealer]}. Put this table's names in it, or say who dealt.",
        )
    return dict(zip(told, playing, strict=True))
