"""Putting a settlement into words. They are never stored, so they are free to improve."""

from collections.abc import Iterator, Sequence
from math import prod
from typing import Annotated, Final, NamedTuple

from msgspec import Struct

from sheepshead.cards import Cards
from sheepshead.hand.misdeal import MISDEALS
from sheepshead.hand.outcome import Count, Outcome, Settlement
from sheepshead.hand.payment import HouseDouble, house_doubles, stake
from sheepshead.hand.state import Result
from sheepshead.rules import Rules

_HOUSE_DOUBLES: Final[dict[HouseDouble, str]] = {
    "solo": "The picker was alone, and a solo doubles: ×2.",
    "bump": "The picking side was bumped, and pays double: ×2.",
}


class Mention(Struct, frozen=True):
    """Words of an explanation that stand for seats or cards, for which a client has better."""

    sentence: Annotated[int, "Indexes the result's `explanation`."]
    start: Annotated[int, "The index of its first character in that sentence."]
    end: Annotated[int, "The index after its last."]
    seats: tuple[int, ...]
    cards: Cards


class _Named(NamedTuple):
    text: str
    seats: tuple[int, ...] = ()
    cards: Cards = ()

    def __str__(self) -> str:
        return self.text


_Sentence = list[str | _Named]


def result_of(settlement: Settlement, rules: Rules) -> Result:
    outcome, count = settlement.outcome, settlement.count
    return Result(
        kind=outcome.kind,
        picker=outcome.picker,
        partner=outcome.partner,
        trick_winners=count.trick_winners,
        points=count.points,
        picking_points=count.picking_points,
        multiplier=settlement.multiplier,
        payments=settlement.payments,
        explanation=tuple("".join(map(str, parts)) for parts in _story(settlement, rules)),
    )


def with_names(settlement: Settlement, rules: Rules, names: Sequence[str]) -> tuple[str, ...]:
    """The explanation, with the players' names in place of their seats."""

    def word(part: str | _Named) -> str:
        seats = part.seats if isinstance(part, _Named) else ()
        return " and ".join(names[seat] for seat in seats) or str(part)

    return tuple("".join(map(word, parts)) for parts in _story(settlement, rules))


def mentions_in(settlement: Settlement, rules: Rules) -> tuple[Mention, ...]:
    mentions = []
    for number, parts in enumerate(_story(settlement, rules)):
        end = 0
        for part in parts:
            start, end = end, end + len(str(part))
            if isinstance(part, _Named):
                mentions.append(Mention(number, start, end, part.seats, part.cards))
    return tuple(mentions)


def _story(settlement: Settlement, rules: Rules) -> Iterator[_Sentence]:
    picker = settlement.outcome.picker
    return _all_passed(settlement, rules) if picker is None else _picked(settlement, rules, picker)


def _picked(settlement: Settlement, rules: Rules, picker: int) -> Iterator[_Sentence]:
    outcome, count, paid = settlement.outcome, settlement.count, settlement.payments
    partner = outcome.partner
    who = "The picker" if partner is None else "The picking side"
    taken = _taken(outcome, count)
    verdict = "wins" if outcome.won else "loses"
    verdict += f" with {outcome.grade}" if outcome.grade else ""
    verdict = f"took {taken}, and {verdict}" if taken else verdict
    yield [f"{who} {verdict}: the stake is {stake(rules, outcome.grade)}."]
    yield from _doublings(settlement)
    for double in house_doubles(rules, outcome):
        yield [_HOUSE_DOUBLES[double]]

    unit = _unit(settlement, picker)
    pay, get = ("pays", "collects") if outcome.won else ("collects", "pays")
    shares = f"Each defender {pay} {unit}, and the picker {get} {abs(paid[picker])}"
    if partner is not None:
        shares += f" and the partner {unit}" if paid[partner] else ", the partner's share too"
    yield [shares, "."]


def _taken(outcome: Outcome, count: Count) -> str:
    """As much as is known. A scorekeeper gives no tricks, and may give no points."""
    side, of = (outcome.picker, outcome.partner), len(count.trick_winners)
    parts = [] if count.picking_points is None else [f"{count.picking_points} points"]
    if outcome.grade == "schwarz":
        parts.insert(0, "every trick" if outcome.won else "no trick")
    elif of:
        parts.insert(0, f"{sum(winner in side for winner in count.trick_winners)} of {of} tricks")
    return " and ".join(parts) + f" ({count.aside} of them buried)" * bool(of)


def _all_passed(settlement: Settlement, rules: Rules) -> Iterator[_Sentence]:
    outcome, count = settlement.outcome, settlement.count
    if count.trick_winners and rules.leaster_blind != "nobody":
        trick = "first" if rules.leaster_blind == "first_trick" else "last"
        taker = _seats(count.trick_winners[0 if trick == "first" else -1])
        yield [taker, f" took the blind, worth {count.aside}, with the {trick} trick."]

    among = " among those with a trick" * rules.leaster_needs_trick
    mark = {"leaster": f"fewest points{among}", "moster": "most points"}.get(outcome.kind)
    mark = f"the {outcome.kind}'s {mark or 'highest count'}"
    if outcome.kind == "misdeal":
        who: _Sentence = [_seats(*count.misdealt) if count.misdealt else "A player"]
        had = f" had {MISDEALS[rules.misdeal].lacks}"
        yield [*who, had, ": it is a misdeal, and the cards are thrown in."]
    elif outcome.kind == "doubler":
        yield ["All passed: the cards are thrown in."]
    elif outcome.seat is None and not count.tied:
        yield [f"The {outcome.kind} is tied, so nobody pays."]
    elif outcome.seat is None:
        yield [_seats(*count.tied), f" tie on {mark}, {count.deciding}, so nobody pays."]
    else:
        seat, unit = _seats(outcome.seat), _unit(settlement, outcome.seat)
        if outcome.kind == "moster" and outcome.won:
            yield [seat, " took every trick, and wins the moster."]
        elif count.deciding is None:
            yield [seat, f" {'wins' if outcome.won else 'loses'} the {outcome.kind}."]
        elif outcome.kind == "schwanzer":
            tie = ", and the highest trump of those tied on it" * count.on_trump
            yield [seat, f" has {mark}, {count.deciding}{tie}."]
        else:
            yield [seat, f" has {mark}: {count.deciding}."]
        yield from _doublings(settlement)
        deal = f"collects {unit} from" if outcome.won else f"pays {unit} to"
        yield [seat, f" {deal} each other player."]


def _doublings(settlement: Settlement) -> Iterator[_Sentence]:
    doublings = settlement.outcome.doublings
    shown = {each.on: _Named(" ".join(each.cards), cards=each.cards) for each in doublings.blitzes}
    factors: list[tuple[_Sentence, int]] = []
    if carried := doublings.doublers:
        doublers = "A doubler was" if carried == 1 else f"{carried} doublers were"
        factors.append(([f"{doublers} carried in"], 1 << carried))
    if "pick" in shown:
        factors.append((["The picker blitzed", *_cards(" with ", shown["pick"])], 2))

    def raised(words: _Sentence, blitz: _Named | None) -> None:
        factors.append(
            ([*words, " with a blitz", *_cards(" of ", blitz)], 4) if blitz else (words, 2)
        )

    if doublings.cracker is not None:
        raised([_seats(doublings.cracker), " cracked"], shown.get("crack"))
    if doublings.recracker is not None:
        who = "picker" if doublings.recracker == settlement.outcome.picker else "partner"
        raised([f"The {who} recracked"], shown.get("recrack"))
    yield from ([*words, f": ×{factor}."] for words, factor in factors)
    if (uncapped := prod(factor for _, factor in factors)) > settlement.multiplier:
        yield [f"That makes ×{uncapped}, which the table caps at ×{settlement.multiplier}."]


def _cards(before: str, blitz: _Named) -> _Sentence:
    return [before, blitz] if blitz.cards else []


def _unit(settlement: Settlement, leader: int) -> int:
    """What each of the other side paid or collected."""
    return max(abs(paid) for seat, paid in enumerate(settlement.payments) if seat != leader)


def _seats(*seats: int) -> _Named:
    return _Named(f"Seat{'s' * (len(seats) > 1)} {' and '.join(map(str, seats))}", seats)
