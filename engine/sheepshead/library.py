"""The public functions that take rules, a view, an action or a record, in any of their forms."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import islice
from random import Random
from typing import Any, Final

from msgspec.structs import replace

import sheepshead.deal as deals
from sheepshead.actions import Action
from sheepshead.analysis import coach
from sheepshead.analysis.hindsight import NODES
from sheepshead.analysis.sampling import hands_behind
from sheepshead.analysis.solution import Solution, solution_of
from sheepshead.bots import BOTS
from sheepshead.errors import Malformed, unknown
from sheepshead.hand import decide, state
from sheepshead.hand import view as views
from sheepshead.hand.state import Hand, check_is_hand
from sheepshead.options import read_rules
from sheepshead.plain import (
    Json,
    View,
    listed,
    plain_action,
    plain_view,
    read_action,
    read_view,
    seed_of,
)
from sheepshead.records import reading
from sheepshead.records.fields import record_from
from sheepshead.records.record import Record
from sheepshead.records.values import expected, whole
from sheepshead.rules import Rules

MAX_SAMPLES: Final = 100_000
MAX_NODES: Final = 10**12


def random_deal(rules: Rules | Json, dealer: int, rng: Random) -> deals.Deal:
    """A deal for simulations. Tables use the checkable shuffle."""
    if not hasattr(rng, "shuffle"):  # NumPy's generators will do too
        raise expected("a random.Random", rng)
    return deals.random_deal(_rules(rules), dealer, rng)


def new_hand(rules: Rules | Json, deal: deals.Deal, doublers: int = 0) -> Hand:
    """A hand waiting for its first pass or pick, worth 2 to the power of `doublers`."""
    return state.new_hand(_rules(rules), deal, doublers)


def read_record(data: bytes | str | Json) -> Record:
    """The record in a file, a pasted text or decoded JSON. Raises `Malformed` with the cause."""
    return record_from(data) if isinstance(data, dict) else reading.read_record(data)


def seat_view(hand: Hand, seat: int) -> View:
    """What the seat may know, which also reads as the dict that the arena gives a bot.

    For `json.dumps`, use `dict(view)`. Its `seed` is made from the view alone, and nothing seeds
    Python's `random` here, so use `Random(view["seed"])` for luck that repeats. Whatever takes a
    view also takes a table's as fetched over HTTP, which has no `seed`.
    """
    check_is_hand(hand)
    # None, which is also the turn of a finished hand, gets a spectator's view until then.
    if seat not in (*range(hand.rules.players), *([] if hand.turn is None else [None])):
        raise expected(f"a seat from 0 to {hand.rules.players - 1}", seat)
    return plain_view(views.seat_view(hand, seat))


def legal_actions(hand: Hand, seat: int) -> list[Action]:
    """Everything that the seat may do now.

    While `hand.window` is true, seats other than `hand.turn` may have some. Each `Action` reads as
    its dict and equals it. For `json.dumps`, use `dict(action)`.
    """
    check_is_hand(hand)
    return [*map(listed, decide.legal_actions(hand, seat))]


def act(hand: Hand, seat: int, action: Action | Json) -> Hand:
    """The hand after the action. Raises `Refusal` if it is illegal, `Malformed` if it is none."""
    check_is_hand(hand)
    return decide.act(hand, seat, read_action(action))


def advise(view: Mapping[str, Any], rng: Random | None = None) -> coach.Advice:
    """The view's legal actions, ranked and explained. Without `rng`, a view repeats its advice."""
    seen, rng = _read(view, rng)
    if seen.legal_actions:
        _check_is_real(seen)
    advice = coach.advise(seen, rng)
    options = [replace(each, action=listed(each.action)) for each in advice.options]
    return replace(advice, options=tuple(options))


def house_bot(name: str) -> Callable[..., Json | None]:
    """`random`, `club`, `tavern` or `expert` as a function `choose(view, rng=None)`.

    Without `rng`, the same view always gets the same action.
    """
    if not isinstance(name, str) or name not in BOTS:
        raise Malformed(unknown("a house bot", name, BOTS))
    return partial(_choose, name)  # unlike a closure, it can be pickled for another process


def sample_hands(view: Mapping[str, Any], count: int, rng: Random | None = None) -> list[Hand]:
    """Hands that each give the seat this view, with the hidden cards dealt as the play suggests.

    It gives from 1 to 100,000, in any phase, and without `rng` the same for the same view. In a
    sealed recrack round, answers that are still secret are taken as declines.
    """
    count = whole(count, 1, MAX_SAMPLES, "a count")
    return list(islice(hands_behind(*_read(view, rng)), count))


def solve(hand: Hand, nodes: int = NODES) -> Solution:
    """How a picked hand ends under best play with all cards open, from the bury on.

    It gives `picking_points` and `payments` at the stakes as they stand, and as `options` the same
    for each card of the seat on turn, best first. Raises a `Refusal` whose `code` is `wrong_phase`
    before the bury, `no_sides` when all have passed, or `too_large` past `nodes` positions. With no
    C compiler the default is far lower, and often too few for the first trick.
    """
    check_is_hand(hand)
    solution = solution_of(hand, whole(nodes, 1, MAX_NODES, "a number of nodes"))
    options = [replace(each, action=listed(each.action)) for each in solution.options]
    return replace(solution, options=tuple(options))


def _rules(given: Rules | Json) -> Rules:
    return given if isinstance(given, Rules) else read_rules(given)


def _choose(name: str, view: Mapping[str, Any], rng: Random | None = None) -> Json | None:
    seen, rng = _read(view, rng)
    if not seen.legal_actions:
        return None
    if BOTS[name].slow:
        _check_is_real(seen)
    try:
        return plain_action(BOTS[name](seen, rng))
    except (AssertionError, LookupError, ValueError):
        _check_is_real(seen)  # too dear for every call of a quick bot
        raise


def _read(view: Mapping[str, Any], rng: Random | None) -> tuple[views.SeatView, Random]:
    if not isinstance(rng, Random | None):
        raise expected("a random.Random", rng)
    seen = read_view(view)
    return seen, rng or Random(seed_of(view, seen))


def _check_is_real(view: views.SeatView) -> None:
    """Bots trust their view and the actions in it, so find a hand that has them."""
    next(hands_behind(view, Random(0)))
