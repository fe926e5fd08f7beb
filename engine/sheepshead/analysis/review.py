"""The review of a hand: each decision seen with all cards open, and as its player saw it."""

from itertools import pairwise
from random import Random
from typing import Annotated, Final

from msgspec import Struct
from msgspec.structs import replace

from sheepshead.actions import Action
from sheepshead.analysis.coach import in_units
from sheepshead.analysis.conventions import is_a_clear_pick
from sheepshead.analysis.estimate import Estimate, estimates
from sheepshead.analysis.hindsight import Hindsight, Outlook
from sheepshead.analysis.mistakes import expected_loss
from sheepshead.analysis.reasons import describe_holding, reason_for
from sheepshead.cards import in_order
from sheepshead.errors import Refusal
from sheepshead.hand.decide import act, legal_actions
from sheepshead.hand.settle import settle
from sheepshead.hand.state import Hand
from sheepshead.hand.view import seat_view
from sheepshead.kernel import COMPILED
from sheepshead.kernel.situation import Plan
from sheepshead.records.record import Record, RecordedAction
from sheepshead.records.referee import judging_order, walk

_PLAY_OUTS: Final = 12_000 if COMPILED else 60
"""For ranking one decision's choices."""

_SHORTLIST: Final = 12
"""How many of a decision's choices are solved. Only calls and buries run to more."""


class Decision(Struct, frozen=True):
    """A moment at which a seat had a choice. Costs are in the seat's own payment."""

    step: Annotated[int, "Indexes the record's actions from 0."]
    seat: int
    action: Action
    trick: Annotated[int | None, "Counts from 1. Null for all but a card played."]
    cost: Annotated[float, "What it gave up with all cards open. Often that is only bad luck."]
    exact: Annotated[
        bool, "Whether `cost` is solved. It is estimated for bids, and where all have passed."
    ]
    best_in_hindsight: Annotated[Action | None, "What would have saved `cost`. Null at no cost."]
    mistake: Annotated[bool, "Whether it was clearly wrong, given only what the player knew."]
    expected_cost: Annotated[float, "What a mistake loses on average. 0 for any other decision."]
    better: Annotated[
        Action | None, "For a mistake, what to do instead. Null too if that is to keep quiet."
    ]
    why: Annotated[str | None, "For a mistake, the idea behind `better`."]
    mauer: Annotated[bool, "Whether it was a pass with a hand that any club player would pick."]


class Swing(Struct, frozen=True):
    """Where the hand was heading after an action, with all cards open."""

    step: Annotated[int, "Indexes the record's actions from 0."]
    trick: Annotated[int, "The trick of the card played, from 1. It is 0 before the first lead."]
    picking_points: Annotated[
        int | None,
        "What the picking side ends with under best play, the bury included; 61 wins. "
        "Null where nobody picked, or the position was too large to solve.",
    ]
    payments: Annotated[tuple[float, ...], "By seat. Estimates where `picking_points` is null."]


class TurningPoint(Struct, frozen=True):
    """The decision that did most to settle the hand."""

    step: Annotated[int, "Indexes the record's actions from 0."]
    seat: int
    detail: str


class Review(Struct, frozen=True):
    """A hand, decision by decision. The same record always gets the same review."""

    finished: Annotated[bool, "Whether the record runs to the end of the hand."]
    picker: int | None
    summary: Annotated[tuple[str, ...], "The findings, in a few sentences."]
    decisions: Annotated[tuple[Decision, ...], "Actions that had no alternative are left out."]
    turning_point: Annotated[TurningPoint | None, "Null if no card, call or bury changed the pay."]
    swings: Annotated[
        tuple[Swing, ...], "For a chart: one as play begins, then one after each card."
    ]


def review(record: Record) -> Review:
    """Raises `Refusal` for a record with an illegal action. Its stated result is not checked."""
    before, end, fault = walk(record)
    if fault:
        raise Refusal(fault.code, f"The record has a fault at step {fault.step}. {fault.detail}")
    hindsight = Hindsight()
    # Late positions are the cheap ones, and what the solver learns there shortens the early ones.
    steps = judging_order(record.actions)[::-1]
    swings = [swing for step in steps for swing in _swings(hindsight, record, before, step)]
    decisions = [
        _decision(hindsight, before[step], step, record.actions[step])
        for step in steps
        if _is_choice(record, before[step], record.actions[step])
    ]
    decisions.reverse()
    swings.reverse()
    turning_point = _turning_point(decisions, swings, end)
    summary = _summary(record, decisions, swings, end)
    return Review(
        end.phase == "done", end.picker, summary, tuple(decisions), turning_point, tuple(swings)
    )


def units(payment: float) -> str:
    return f"{payment:g} unit{'s' * (payment != 1)}"


def _is_choice(record: Record, hand: Hand, written: RecordedAction) -> bool:
    if written.type == "claim":
        return False
    if written.type == "pick" and record.blind_assumed:
        return False  # nobody knows which cards the picker was looking at
    if written.type in ("crack", "recrack") and hand.window:
        return True
    return len(legal_actions(hand, written.seat)) > 1


def _decision(hindsight: Hindsight, hand: Hand, step: int, written: RecordedAction) -> Decision:
    seat, view, rng = written.seat, seat_view(hand, written.seat), Random(step)
    action = replace(written.action, cards=in_order(written.cards), blitz=in_order(written.blitz))
    ranked = estimates(view, rng, _PLAY_OUTS)
    taken = next(each for each in ranked if each.action == action)
    loss = expected_loss(view, ranked[0], taken, rng)
    better = ranked[0].action if loss else None
    why = None
    if loss:
        why = (
            reason_for(view, better) if better else "Keep quiet, and leave the stakes as they are."
        )
    cost, best, exact = _in_hindsight(hindsight, hand, seat, taken, ranked)
    return Decision(
        step=step,
        seat=seat,
        action=action,
        trick=len(hand.tricks) + 1 if action.type == "play" else None,
        cost=cost,
        exact=exact,
        best_in_hindsight=best if cost else None,
        mistake=bool(loss),
        expected_cost=in_units(loss),
        better=better,
        why=why,
        mauer=bool(loss) and action.type == "pass" and is_a_clear_pick(view),
    )


def _in_hindsight(
    hindsight: Hindsight, hand: Hand, seat: int, taken: Estimate, ranked: list[Estimate]
) -> tuple[float, Action | None, bool]:
    """The cost, the action that would have saved it, and whether both are exact."""
    plays = taken.plan.bid == ""
    rivals = [each for each in ranked if each != taken and (each.plan.bid == "" or not plays)]
    choices = [taken, *rivals[:_SHORTLIST]]
    outlooks = hindsight.outlooks(hand, seat, [each.plan for each in choices])
    paid = [outlook.payments[seat] for outlook in outlooks]
    exact = plays and all(outlook.points is not None for outlook in outlooks)
    return in_units(max(paid) - paid[0]), choices[paid.index(max(paid))].action, exact


def _swings(hindsight: Hindsight, record: Record, before: list[Hand], step: int) -> list[Swing]:
    """The swing after the step's card and, if it was the first, the one before it."""
    written, hand = record.actions[step], before[step]
    if written.type != "play":
        return []
    points = [(step, len(hand.tricks) + 1, act(hand, written.seat, written.action))]
    if not hand.tricks and not hand.trick:
        points.append((step - 1, 0, hand))
    swings = []
    for at, trick, position in points:
        if position.phase == "done":
            result = settle(position)
            outlook = Outlook(result.payments, result.picking_points)
        else:
            [outlook] = hindsight.outlooks(position, written.seat, [Plan()])
        swings.append(Swing(at, trick, outlook.points, tuple(map(in_units, outlook.payments))))
    return swings


def _turning_point(
    decisions: list[Decision], swings: list[Swing], end: Hand
) -> TurningPoint | None:
    """The last card to change who wins; or else the costliest card; or else the call or bury."""
    cards = {each.step: each for each in decisions if each.trick and each.cost}
    flips = [
        cards[after.step]
        for earlier, after in pairwise(swings)
        if after.step in cards
        and end.picker is not None
        and (earlier.payments[end.picker] > 0) != (after.payments[end.picker] > 0)
    ]
    buries = [d for d in decisions if d.cost and d.action.type in ("call", "go_alone", "bury")]
    if not (rest := [*cards.values()] or buries):
        return None
    turn = flips[-1] if flips else max(reversed(rest), key=lambda decision: decision.cost)
    where = f" in trick {turn.trick}" if turn.trick else ""
    cost = f"cost {'' if turn.exact else 'about '}{units(turn.cost)}"
    effect = "changed the winner" if flips else cost
    blame = "It was a mistake." if turn.mistake else "The player could not have been sure of that."
    detail = (
        f"Seat {turn.seat} chose to {turn.action}{where}. With all cards open that {effect}, "
        f"and the best was to {turn.best_in_hindsight}. {blame}"
    )
    return TurningPoint(turn.step, turn.seat, detail)


def _summary(
    record: Record, decisions: list[Decision], swings: list[Swing], end: Hand
) -> tuple[str, ...]:
    if end.misdealt:
        return ("The deal was thrown in as a misdeal, so nobody had anything to decide.",)
    lines = []
    if swings and (start := swings[0].picking_points) is not None:
        line = f"With all cards open and best play, the picking side takes {start} points."
        lines.append(line + (f" It took {settle(end).picking_points}." if end.turn is None else ""))
    lines += [
        f"Seat {each.seat} mauered: a pass with {describe_holding(record.hands[each.seat])}, "
        f"where a pick was worth about {units(each.expected_cost)} more."
        for each in decisions
        if each.mauer
    ]
    mistakes = sum(each.mistake for each in decisions)
    counted = {0: "no clear mistake", 1: "1 mistake"}.get(mistakes, f"{mistakes} mistakes")
    among = f"{len(decisions)} decision{'s' * (len(decisions) != 1)}"
    lines.append(f"Given what each player knew, the review finds {counted} in {among}.")
    if end.phase != "done":
        lines.append("The record stops before the hand ends.")
    return tuple(lines)
