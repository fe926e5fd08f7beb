"""Telling a player which side they are on and what it needs, and afterwards how it did."""

from collections.abc import Set
from typing import Final

from sheepshead.cards import JACKS, points_of
from sheepshead.hand.outcome import Settlement
from sheepshead.hand.payment import ALL_POINTS, WINNING_POINTS
from sheepshead.hand.state import THROWN_IN
from sheepshead.hand.view import HandView
from sheepshead.rules import Rules

DEFENDING_POINTS: Final = ALL_POINTS - WINNING_POINTS + 1

_BOTH_NEED: Final = (
    f"The picker's side needs {WINNING_POINTS} points, and the defenders {DEFENDING_POINTS}."
)
_GRADES: Final = {
    None: "",
    "schneider": " So wide a margin is a schneider.",
    "schwarz": " One side took every trick, which is a schwarz.",
}


def side_in_play(hand: HandView, rules: Rules, you: int) -> str | None:
    """It reads only the player's own view, so it cannot tell them a secret."""
    if hand.phase == "done":
        return None
    if you not in hand.order:
        return "You sit this hand out, and neither win nor pay."
    if hand.phase == "choose":
        return "All have passed, so there are no sides."
    if hand.no_pick:
        return _each_alone(hand, rules, you)
    if hand.picker is None:
        return f"No sides yet. {_BOTH_NEED}"
    if you == hand.picker:
        alone = hand.partner_status == "none"
        return _needs(hand, "the picker", {you, hand.partner}, WINNING_POINTS, alone=alone)
    if you == hand.partner:
        return _needs(hand, "the picker's partner", {you, hand.picker}, WINNING_POINTS)
    if hand.called is None and hand.partner_status == "unknown":
        if rules.partner == "jack_of_diamonds" and "JD" in hand.cards:
            return "You hold JD, so you are the partner unless the picker goes alone."
        if rules.partner == "called_ace" or (rules.call_up and {*JACKS} & {*hand.cards}):
            return f"Your side depends on the picker's call. {_BOTH_NEED}"
    known = hand.partner_status != "unknown"
    defenders = {*hand.order} - {hand.picker, hand.partner} if known else {you}
    return _needs(hand, "a defender", defenders, DEFENDING_POINTS)


def _needs(
    hand: HandView, role: str, side: Set[int | None], points: int, *, alone: bool = False
) -> str:
    """`side` has the seats that the player knows to be on it."""
    needs = f"You are {role}, alone. You need" if alone else f"You are {role}. Your side needs"
    taken = points_of(hand.bury or ()) + sum(hand.points[seat] for seat in side if seat is not None)
    if not taken:
        return f"{needs} {points} points."
    unseen = (
        (hand.partner_status == "unknown" and bool(hand.tricks))
        or (hand.picker in side and hand.bury is None)
        or any(each.card is None for t in hand.tricks if t.winner in side for each in t.cards)
    )
    has = f"{'have' if alone else 'has'} {'at least ' * unseen}{taken}"
    return f"{needs} {points} points, and {has}."


def _each_alone(hand: HandView, rules: Rules, you: int) -> str:
    took_the_blind = rules.leaster_blind == "first_trick" and you in [
        trick.winner for trick in hand.tricks[:1]
    ]
    taken = f"You have {hand.points[you]}{', and the blind' * took_the_blind}."
    if hand.no_pick == "moster":
        return f"Moster: there are no sides, and whoever takes the most points pays. {taken}"
    lacks_a_trick = rules.leaster_needs_trick and all(t.winner != you for t in hand.tricks)
    needs = "a trick, and the fewest points" if lacks_a_trick else "the fewest points"
    return f"Leaster: there are no sides. You need {needs}. {taken}"


def side_at_the_end(
    settled: Settlement, rules: Rules, order: tuple[int, ...], you: int
) -> str | None:
    """Why the player won or lost. None for a deal that was thrown in."""
    outcome, points = settled.outcome, settled.count.picking_points
    if outcome.kind in THROWN_IN:
        return None
    if you not in order:
        return "You sat this hand out."
    if points is None:
        return _alone_at_the_end(settled, rules, you)
    who, needed, taken = "the picker. Your side", WINNING_POINTS, points
    if you == outcome.partner:
        who = "the picker's partner. Your side"
    elif you != outcome.picker:
        who, needed, taken = "a defender. Your side", DEFENDING_POINTS, ALL_POINTS - points
    elif outcome.partner is None:
        who = "the picker, alone. You"
    return f"You were {who} needed {needed} points, and took {taken}.{_GRADES[outcome.grade]}"


def _alone_at_the_end(settled: Settlement, rules: Rules, you: int) -> str:
    outcome, count = settled.outcome, settled.count
    who = "you" if outcome.seat == you else f"seat {outcome.seat}"
    if outcome.kind == "schwanzer":
        return f"In a schwanzer the strongest hand pays, and {who} held it."
    if outcome.kind == "moster" and outcome.won:
        return f"A moster is won by taking every trick, and {who} did."
    rule = "the fewest points wins" if outcome.kind == "leaster" else "the most points pays"
    yours = f"You took {count.points[you]}"
    if outcome.kind == "leaster" and rules.leaster_needs_trick:
        rule += ", of those who took a trick"
        yours = yours if you in count.trick_winners else "You took no trick"
    if outcome.seat is None:
        end = ". A tie pays nobody"
    elif outcome.seat == you:
        end = ", the fewest" if outcome.won else ", the most"
    else:
        end = f", and {who} took {count.deciding}"
    return f"In a {outcome.kind} {rule}. {yours}{end}."
