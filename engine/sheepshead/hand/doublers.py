"""What thrown-in deals leave to the hands after them."""

from random import Random

from msgspec.structs import replace

from sheepshead.deal import random_deal
from sheepshead.hand.outcome import Outcome
from sheepshead.hand.state import THROWN_IN, Hand, ResultKind, new_hand
from sheepshead.rules import MAX_DOUBLERS, Rules


def carried_in(rules: Rules, due: int) -> int:
    """How many of the doublers that are due fall on the next deal."""
    return due if rules.doublers == "multiply" else min(due, 1)


def still_due(due: int, outcome: Outcome, *, clock_passed: bool = False) -> int:
    """How many are due after a hand. The clock always passes, so its pass earns no doubler."""
    if outcome.kind not in THROWN_IN:
        return due - outcome.doublings.doublers
    return due + (outcome.kind == "doubler" and not clock_passed)


def doublers_in_a_row(before: int, kind: ResultKind) -> int:
    """After a deal of this kind. A misdeal neither adds to the row nor ends it."""
    return before + (kind == "doubler") if kind in THROWN_IN else 0


def pick_is_forced(thrown_in: int) -> bool:
    """Whether the last seat must pick, after this many doublers in a row."""
    return thrown_in >= MAX_DOUBLERS


def with_forced_pick(rules: Rules, forced: bool) -> Rules:
    return replace(rules, no_pick="forced_pick") if forced else rules


def dealt_after(thrown_in: int, rules: Rules, dealer: int, rng: Random) -> Hand:
    """A random hand for a simulation, after this many doublers in a row."""
    rules = with_forced_pick(rules, pick_is_forced(thrown_in))
    return new_hand(rules, random_deal(rules, dealer, rng), carried_in(rules, thrown_in))
