"""Who pays whom when a hand is over, and why."""

from math import prod
from typing import Final

from sheepshead.cards import points_of
from sheepshead.hand.state import Hand, Result
from sheepshead.rules import Rules

WINNING_POINTS: Final = 61
SCHNEIDER_POINTS: Final = 91
SAFE_POINTS: Final = 31
"""The picking side needs this many to lose without being schneidered."""

_GRADES: Final = ("", " with schneider", " with schwarz")


def multiplier(hand: Hand) -> int:
    """Doublers × blitz × crack × recrack, capped. The whole table knows it."""
    cracks = (hand.cracker is not None) + (hand.recracker is not None)
    return min(hand.rules.max_multiplier, 1 << (hand.doublers + len(hand.blitzes) + cracks))


def outcome(points: int, tricks: int, of: int) -> tuple[bool, int]:
    """Whether the picking side wins, and which stake applies: 0, 1 (schneider) or 2 (schwarz)."""
    if tricks in (0, of):
        return tricks == of, 2
    schneider = points >= SCHNEIDER_POINTS or points < SAFE_POINTS
    return points >= WINNING_POINTS, int(schneider)


def partner_is_spared(rules: Rules, tricks: int) -> bool:
    """Whether a losing picker pays the partner's share too."""
    return rules.partner_pays == "never" or (rules.partner_pays == "unless_no_trick" and not tricks)


def trick_points(hand: Hand) -> list[int]:
    points = [0] * hand.rules.players
    for trick in hand.tricks:
        points[trick.winner] += trick.points
    return points


def settle_picked(hand: Hand, picker: int) -> Result:
    rules, partner = hand.rules, hand.partner
    side = [picker] if partner is None else [picker, partner]
    points, winners = trick_points(hand), tuple(trick.winner for trick in hand.tricks)
    buried = points_of(hand.bury)
    taken = sum(points[seat] for seat in side) + buried
    tricks = sum(winner in side for winner in winners)
    won, grade = outcome(taken, tricks, len(winners))

    who = "The picker" if partner is None else "The picking side"
    count = {0: "no trick", len(winners): "every trick"}.get(
        tricks, f"{tricks} of {len(winners)} tricks"
    )
    story = [
        f"{who} took {count} and {taken} points ({buried} of them buried), and "
        f"{'wins' if won else 'loses'}{_GRADES[grade]}: the stake is {rules.stakes[grade]}.",
        *explain_multiplier(hand),
    ]
    factors = [rules.stakes[grade], multiplier(hand)]
    if partner is None and rules.solo_doubles and rules.partner != "none":
        factors.append(2)
        story.append("The picker was alone, and a solo doubles: ×2.")
    if not won and rules.double_on_the_bump:
        factors.append(2)
        story.append("The picking side was bumped, and pays double: ×2.")

    unit = prod(factors) * (1 if won else -1)
    payments = [
        -unit if seat in hand.order and seat not in side else 0 for seat in range(len(points))
    ]
    spared = not won and partner_is_spared(rules, tricks)
    if partner is not None and not spared:
        payments[partner] = unit
    payments[picker] = -sum(payments)

    pay, get = ("pays", "collects") if won else ("collects", "pays")
    shares = f"Each defender {pay} {abs(unit)}, and the picker {get} {abs(payments[picker])}"
    if partner is not None:
        shares += ", the partner's share too" if spared else f" and the partner {abs(unit)}"
    story.append(shares + ".")
    return Result(
        "picked", picker, partner, winners, tuple(points), taken, multiplier(hand),
        tuple(payments), tuple(story),
    )  # fmt: skip


def explain_multiplier(hand: Hand) -> list[str]:
    shown: dict[str, str] = {blitz.on: " ".join(blitz.cards) for blitz in hand.blitzes}
    factors = []
    if hand.doublers:
        doublers = "A doubler was" if hand.doublers == 1 else f"{hand.doublers} doublers were"
        factors.append((f"{doublers} carried in", 1 << hand.doublers))
    if "pick" in shown:
        factors.append((f"The picker blitzed with {shown['pick']}", 2))
    recracker = "The picker" if hand.recracker == hand.picker else "The partner"
    for on, seat, who in (
        ("crack", hand.cracker, f"Seat {hand.cracker}"),
        ("recrack", hand.recracker, recracker),
    ):
        if on in shown:
            factors.append((f"{who} {on}ed with a blitz of {shown[on]}", 4))
        elif seat is not None:
            factors.append((f"{who} {on}ed", 2))
    story = [f"{what}: ×{factor}." for what, factor in factors]
    if (uncapped := prod(factor for _, factor in factors)) > multiplier(hand):
        story.append(f"That makes ×{uncapped}, which the table caps at ×{multiplier(hand)}.")
    return story
