"""The score sheet of a table with real cards, and each player's figures."""

from operator import add

from msgspec.structs import asdict, replace

from sheepshead.event import moment
from sheepshead.hand.explanation import with_names
from sheepshead.hand.outcome import Doublings
from sheepshead.hand.scorekeeping import HandEntry, entry_of
from sheepshead.table.counting import counts_of, hands_by_seat, plus
from sheepshead.table.figures import PlayerFigures
from sheepshead.table.real_cards.dealing import rules_for
from sheepshead.table.real_cards.state import Amendment, EnteredHand, Line, RealCards
from sheepshead.table.scores import seat_ranks
from sheepshead.table.sheet import Correction, SheetRow, factors_of, replay_url
from sheepshead.table.state import Counts, Table


def sheet_rows(table: Table, real: RealCards, after: int, limit: int) -> list[SheetRow]:
    rows, totals = [], (0,) * len(table.seats)
    for number, line in enumerate(real.lines[: after + limit], 1):
        totals = tuple(map(add, totals, line.hand.payments(len(totals))))
        if number > after:
            rows.append(_row(table, number, line, totals))
    return rows


def player_figures(table: Table, real: RealCards) -> list[PlayerFigures]:
    counts = [Counts()] * len(table.seats)
    for hand in (line.hand for line in real.lines):
        for place, seat in enumerate(hand.present if hand.result else ()):
            assert hand.result is not None
            counts[seat] = plus(counts[seat], counts_of(hand, place, hand.result.payments))
    figures, hands, ranks = [], hands_by_seat(table), seat_ranks(table)
    for number, each in enumerate(table.seats):
        # The host's totals outrank the hands, and may have picks that no hand shows.
        own = replace(
            counts[number],
            hands_played=hands[number],
            score=each.score,
            picks=max(counts[number].picks, each.picks_won),
            picks_won=each.picks_won,
        )
        who = each.holder.name, each.holder.player_id, None, number
        figures.append(PlayerFigures(*who, **asdict(own), rank=ranks[number]))
    return figures


def _row(table: Table, number: int, line: Line, totals: tuple[int, ...]) -> SheetRow:
    hand, result, seats = line.hand, line.hand.result, len(totals)
    entry = entry_of(result).reseated(dict(enumerate(hand.present))) if result else HandEntry()
    doublings = replace(result.outcome.doublings, doublers=hand.doublers) if result else Doublings()
    return SheetRow(
        number=number,
        kind=entry.kind if result else "void",
        dealer=hand.present[hand.dealer],
        playing=hand.playing,
        holders=tuple(seat.holder for seat in table.seats),
        picker=entry.picker,
        partner=entry.partner,
        cracker=entry.cracker,
        recracker=entry.recracker,
        points=hand.by_seat(result.count.points if result else (), seats),
        picking_points=entry.picking_points,
        grade=result.outcome.grade if result else None,
        multiplier=result.multiplier if result else 1,
        factors=[
            replace(each, seat=None if each.seat is None else hand.present[each.seat])
            for each in factors_of(doublings)
        ],
        explanation=_explanation(table, hand),
        payments=hand.payments(seats),
        totals=totals,
        ruling=None,
        replay_url=replay_url(table, number) if line.cards_seq else "",
        entry=entry if result else None,
        corrections=[
            _correction(table, number, each)
            for each in line.amendments
            if each.of_hand == number or any(each.was.payments(seats))  # or no doubler mattered
        ],
        present=hand.present,
    )


def _correction(table: Table, number: int, made: Amendment) -> Correction:
    follows = f"The correction of hand {made.of_hand} changed its doublers."
    return Correction(
        at=moment(made.at),
        reason=made.reason if made.of_hand == number else follows,
        by_host=made.player_id is not None,
        explanation=_explanation(table, made.was),
        payments=made.was.payments(len(table.seats)),
    )


def _explanation(table: Table, hand: EnteredHand) -> tuple[str, ...]:
    if hand.result is None:
        return ()
    rules, names = table.settings.rules, [table.names[seat] for seat in hand.present]
    outcome, sides = hand.result.outcome, []
    if outcome.picker is not None:
        company = (
            "alone" if outcome.partner is None else f"with {names[outcome.partner]} as partner"
        )
        sides = [f"{names[outcome.picker]} picked, {company}."]
    return (*sides, *with_names(hand.result, rules_for(rules, len(names)), names))
