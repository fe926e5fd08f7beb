"""Checking what a record says of its own result against the play."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from sheepshead.cards import POINTS, spelled
from sheepshead.hand.misdeal import MISDEALS
from sheepshead.hand.settle import settlement_of
from sheepshead.hand.state import Hand, Result
from sheepshead.options import OPTIONS
from sheepshead.records.record import Remark, StatedResult
from sheepshead.rules import MAX_DOUBLERS, PLAYED_OUT

_UNFINISHED: Final = "The record states a result, but its actions stop before the hand ends."

_IN_WORDS: Final = {
    "winner": "went to seat {}",
    "holder": "was held by seat {}",
    "points": "had {} points",
    "payment": "scored {:+}",
    "points_or_payment": "had {}",
    "tricks": "took {} of the tricks",
}
_NO_AND_YES: Final = {
    "won": ("lost", "won"),
    "schneider": ("was not a schneider", "was a schneider"),
    "schwarz": ("was not a schwarz", "was a schwarz"),
    "made_schneider": ("did not make schneider", "made schneider"),
}


class Misstatement(NamedTuple):
    seat: int | None
    detail: str


def check_result(stated: StatedResult, end: Hand, result: Result | None) -> Misstatement | None:
    for name in stated.__struct_fields__:
        claim = getattr(stated, name)
        if claim is UNSET or name == "explanation":
            continue
        if result is None:
            return Misstatement(None, _no_misdeal(end) if claim == "misdeal" else _UNFINISHED)
        truth = getattr(result, name)
        if claim != truth:
            seat = None
            if name in ("points", "payments") and len(claim) == len(truth):
                seat = next(seat for seat, value in enumerate(claim) if value != truth[seat])
            detail = (
                f"The record states {name} {_plain(claim)}, but the play gives {_plain(truth)}."
            )
            if name == "payments":
                fits = [
                    words for words, hand in _variants(end) if settlement_of(hand).payments == claim
                ]
                detail += _would_be_right(fits)
            return Misstatement(seat, detail)
    return None


def _no_misdeal(end: Hand) -> str:
    lacks = MISDEALS[end.rules.misdeal].lacks
    why = f"nobody was dealt {lacks}" if lacks else "this table has no misdeal rule"
    return f"The record says that it was a misdeal, but {why}."


def check_remarks(remarks: tuple[Remark, ...], end: Hand) -> Misstatement | None:
    for remark in remarks:
        truths = _truths(remark, end)
        if remark.value in truths:
            continue
        if not truths and end.phase != "done":
            return Misstatement(None, _UNFINISHED)
        of = remark.of if remark.of[-1].isdigit() or remark.of in POINTS else f"the {remark.of}"
        truth = f"{of} {_told(remark, truths[0])}" if truths else "that does not fit this hand"
        if truths and remark.about == "points_or_payment":
            truth += f" points and scored {truths[-1]:+}"
        elif truths and (remark.of, remark.about) == ("hand", "points"):
            truth = f"the count was {truths[0]} to {truths[1]}"
        detail = f"The record says that {of} {_told(remark, remark.value)}, but {truth}."
        if remark.about == "payment":
            paid = [each for each in remarks if each.about == "payment"]
            fits = [
                words
                for words, hand in _variants(end)
                if all(each.value in _truths(each, hand) for each in paid)
            ]
            detail += _would_be_right(fits)
        return Misstatement(int(of[-1]) if of.startswith("seat") else None, detail)
    return None


def _plain(value: object) -> object:
    return "none" if value is None else list(value) if isinstance(value, tuple) else value


def _told(remark: Remark, value: int) -> str:
    if remark.about in _NO_AND_YES:
        return _NO_AND_YES[remark.about][bool(value)]
    return _IN_WORDS[remark.about].format(value)


def _would_be_right(fits: list[str]) -> str:
    changes = spelled(f"`{words}`" for words in fits).replace("` and `", "` or `")
    return f" Those payments would be right with {changes}." if fits else ""


def _variants(end: Hand) -> Iterator[tuple[str, Hand]]:
    """The same play, with one thing changed that bears only on the payment."""
    rules = end.rules
    for option in OPTIONS:
        values: dict[str, object] = {choice.value: choice.value for choice in option.choices}
        if option.kind == "boolean":
            values = {"on": True, "off": False}
        for word, value in (
            values.items() if option.name != "partner" and option.kind != "choices" else ()
        ):
            changed = replace(rules, **{option.name: value})
            yield f"{option.name} {word}".replace("_", " "), replace(end, rules=changed)
    if end.no_pick in PLAYED_OUT:
        yield from ((kind, replace(end, no_pick=kind)) for kind in PLAYED_OUT)
    for doublers in range(MAX_DOUBLERS + 1):
        yield f"Doublers: {doublers}", replace(end, doublers=doublers)
    if (cap := settlement_of(end).multiplier) > 2:
        for most in (2**power for power in range(1, cap.bit_length() - 1)):
            yield f"max multiplier {most}", replace(end, rules=replace(rules, max_multiplier=most))
    if rules.stakes == (1, 2, 3):
        yield "stakes 1 2 4", replace(end, rules=replace(rules, stakes=(1, 2, 4)))


def _truths(remark: Remark, end: Hand) -> list[int]:
    """The values that make the remark true. Players give a seat's figures, or its side's."""
    of, about = remark.of, remark.about
    if of in POINTS:
        holders = [seat for seat in end.order if of in end.deal.hands[seat]]
        if end.picker is not None and of in end.deal.blind:
            holders = [end.picker]
        return {"points": [POINTS[of]], "holder": holders}.get(about, [])
    if of.startswith("trick"):
        number = int(of.split()[1])
        for trick in end.tricks[number - 1 : number]:
            points = [trick.points]
            taker = {"first_trick": 1, "last_trick": end.rules.hand_size}
            if end.no_pick and taker.get(end.rules.leaster_blind) == number:
                points.append(trick.points + sum(POINTS[card] for card in end.deal.blind))
            return {"winner": [trick.winner], "points": points}.get(about, [])
        return []
    return _of_the_result(of, about, end) if end.phase == "done" else []


def _of_the_result(of: str, about: str, end: Hand) -> list[int]:
    settled = settlement_of(end)
    outcome, count, paid = settled.outcome, settled.count, settled.payments
    picking = [seat for seat in (end.picker, end.partner) if seat is not None]
    defending = [seat for seat in end.order if picking and seat not in picking]
    named = {"picker": picking[:1], "partner": picking[1:], "picking side": picking}
    named |= {"defenders": defending, "hand": list(end.order)}
    seats = named[of] if of in named else [int(of[-1])]
    if not seats:
        return []
    side = next((each for each in (picking, defending) if seats[0] in each), seats)
    groups = [picking, defending] if of == "hand" else [side, seats]
    points = [sum(count.points[s] for s in g) + count.aside * (end.picker in g) for g in groups]
    points += [count.points[seats[0]]] * (len(seats) == 1)
    payments = [paid[seat] for seat in seats] + [sum(paid[seat] for seat in seats)]
    won = outcome.won == (side is picking) if side in (picking, defending) else paid[seats[0]] > 0
    return {
        "points": points,
        "payment": payments,
        "points_or_payment": points + payments,
        "tricks": [sum(each in group for each in count.trick_winners) for group in groups],
        "won": [int(won)],
        "schneider": [int(outcome.grade is not None)],
        "schwarz": [int(outcome.grade == "schwarz")],
        # Losers make it by getting out of it, and winners by keeping them in.
        "made_schneider": [int(won == (outcome.grade is not None))],
    }.get(about, [])
