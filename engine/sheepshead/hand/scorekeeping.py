"""A hand as a scorekeeper tells it, with no cards: what the rules allow, and what it pays."""

from collections.abc import Sequence
from itertools import combinations
from typing import Annotated, Final, Literal

from msgspec import Struct
from msgspec.structs import replace

from sheepshead.deal import Deal, speaking_order
from sheepshead.errors import Malformed, Refusal
from sheepshead.hand.blitz import allowed_blitzes, check_may_blitz
from sheepshead.hand.cracking import check_raise
from sheepshead.hand.outcome import Count, Grade, Outcome, Settlement, doublings_of
from sheepshead.hand.payment import ALL_POINTS, multiplier, payments, won_and_grade
from sheepshead.hand.state import THROWN_IN, Blitz, Hand, ResultKind, new_hand
from sheepshead.rules import WHEN_ALL_PASS, Rules

OutcomeName = Literal[
    "won", "won_schneider", "won_schwarz", "lost", "lost_schneider", "lost_schwarz"
]
BlitzOn = Literal["pick", "crack", "recrack"]

ACE_POINTS: Final = 11

_OUTCOMES: Final[dict[OutcomeName, tuple[bool, Grade | None]]] = {
    "won": (True, None),
    "won_schneider": (True, "schneider"),
    "won_schwarz": (True, "schwarz"),
    "lost": (False, None),
    "lost_schneider": (False, "schneider"),
    "lost_schwarz": (False, "schwarz"),
}
_NAMES: Final = {meaning: name for name, meaning in _OUTCOMES.items()}


class HandEntry(Struct, frozen=True):
    """What a scorekeeper says of a hand."""

    kind: ResultKind = "picked"
    picker: int | None = None
    partner: int | None = None
    seat: Annotated[int | None, "When all passed, who collects or pays."] = None
    picking_points: int | None = None
    outcome: OutcomeName | None = None
    cracker: int | None = None
    recracker: int | None = None
    blitzes: tuple[BlitzOn, ...] = ()

    def reseated(self, seats: dict[int, int]) -> "HandEntry":
        named = ("picker", "partner", "seat", "cracker", "recracker")
        return replace(self, **{each: seats.get(getattr(self, each)) for each in named})


def settle_entry(
    entry: HandEntry, rules: Rules, dealer: int, doublers: int, names: Sequence[str]
) -> Settlement:
    """Raises `Refusal` for what cannot have happened under the rules."""
    hand = new_hand(rules, Deal(dealer, ((),) * rules.players, ()), doublers)
    for seat in (entry.picker, entry.partner, entry.seat, entry.cracker, entry.recracker):
        if seat is not None and seat not in hand.order:
            detail = f"{names[dealer]} dealt, so {names[seat]} sat this hand out."
            raise Refusal("sitting_out", detail)
    if entry.picker is None:
        outcome = _all_passed(hand, entry)
    else:
        hand = _bidding(hand, entry, entry.picker, names)
        won, grade = _won_and_grade(entry, rules)
        outcome = Outcome("picked", hand.picker, hand.partner, None, won, grade, doublings_of(hand))
    times, paid = multiplier(rules, doublings_of(hand)), payments(rules, hand.order, outcome)
    return Settlement(outcome, Count((), (), entry.picking_points), times, paid)


def entry_of(settlement: Settlement) -> HandEntry:
    """What a scorekeeper would say of a settled hand."""
    outcome, doublings = settlement.outcome, settlement.outcome.doublings
    decided = outcome.picker is not None or outcome.seat is not None
    return HandEntry(
        outcome.kind,
        outcome.picker,
        outcome.partner,
        outcome.seat,
        settlement.count.picking_points,
        _NAMES[outcome.won, outcome.grade] if decided else None,
        doublings.cracker,
        doublings.recracker,
        tuple(blitz.on for blitz in doublings.blitzes),
    )


def under_doublers(settlement: Settlement, rules: Rules, dealer: int, doublers: int) -> Settlement:
    """The same hand, had it been played under that many."""
    outcome = settlement.outcome
    doublings = replace(outcome.doublings, doublers=doublers)
    if outcome.kind not in THROWN_IN:  # or else none are used up
        outcome = replace(outcome, doublings=doublings)
    paid = payments(rules, speaking_order(rules.players, dealer), outcome)
    return Settlement(outcome, settlement.count, multiplier(rules, doublings), paid)


def _bidding(hand: Hand, entry: HandEntry, picker: int, names: Sequence[str]) -> Hand:
    if entry.partner is not None and hand.rules.partner == "none":
        raise Refusal("cannot_call", "In this game the picker has no partner.")
    if entry.partner == picker:
        raise Refusal("cannot_call", "A picker who is their own partner is alone: give no partner.")
    passed = hand.order[: hand.order.index(picker)]
    hand = replace(hand, passed=passed, picker=picker, partner=entry.partner)
    said: dict[BlitzOn, int | None] = {
        "pick": picker,
        "crack": entry.cracker,
        "recrack": entry.recracker,
    }
    for on, seat in said.items():
        if seat is not None and on != "pick":
            if hand.rules.crack == "off":
                raise Refusal("cannot_crack", "This table plays without cracks.")
            if refusal := check_raise(hand, seat, on, names[seat]):
                raise refusal
            hand = replace(hand, **{f"{on}er": seat})
        if on in entry.blitzes:
            if seat is None:
                raise Refusal("cannot_blitz", f"Nobody {on}ed, so no blitz was shown on a {on}.")
            if refusal := check_may_blitz(hand, seat, on):
                raise refusal
            hand = replace(hand, blitzes=(*hand.blitzes, Blitz(seat, (), on)))
    if (shown := len(hand.blitzes)) > 1 and not _deck_has_blitzes(hand.rules, shown):
        raise Refusal("cannot_blitz", f"One deck cannot hold {shown} of this table's blitzes.")
    return hand


def _deck_has_blitzes(rules: Rules, count: int) -> bool:
    shown = (
        [card for cards in each for card in cards]
        for each in combinations(allowed_blitzes(rules), count)
    )
    return any(len(set(cards)) == len(cards) for cards in shown)


def _won_and_grade(entry: HandEntry, rules: Rules) -> tuple[bool, Grade | None]:
    points, name = entry.picking_points, entry.outcome
    if points is None:
        assert name is not None
        return _OUTCOMES[name]
    by_points = won_and_grade(points, tricks=1, of=2)  # points alone never mean schwarz
    fits = {
        "won_schwarz": points == ALL_POINTS,
        "lost_schwarz": points <= ACE_POINTS * rules.blind_size,  # all of them buried
    }
    if name and not fits.get(name, _OUTCOMES[name] == by_points):
        wrong = name.replace("_", " with ")
        raise Malformed(f"With {points} points the picking side cannot have {wrong}.", "outcome")
    return _OUTCOMES[name] if name else by_points


def _all_passed(hand: Hand, entry: HandEntry) -> Outcome:
    kind, allowed = entry.kind, WHEN_ALL_PASS[hand.rules.no_pick]
    if kind == "misdeal":
        if hand.rules.misdeal == "off":
            raise Refusal("not_in_rules", "This table plays every deal: it has no misdeal rule.")
        return Outcome(kind)
    if not allowed:
        raise Refusal("must_pick", "On this deal, if all the others pass, the last must pick.")
    if kind not in allowed:
        games = " or a ".join(allowed)
        raise Refusal("not_in_rules", f"When all pass, this table plays a {games}, not a {kind}.")
    if entry.seat is None:
        if kind == "schwanzer":
            raise Refusal("not_in_rules", "A schwanzer has no ties: the highest trump pays.")
        return Outcome(kind) if kind in THROWN_IN else Outcome(kind, doublings=doublings_of(hand))
    usual: OutcomeName = "won" if kind == "leaster" else "lost"
    if entry.outcome not in (None, usual, "won" if kind == "moster" else usual):
        detail = f"In a {kind} that seat has {usual}"
        raise Malformed(detail + ", or won with every trick" * (kind == "moster") + ".", "outcome")
    won = (entry.outcome or usual) == "won"
    return Outcome(kind, seat=entry.seat, won=won, doublings=doublings_of(hand))
