"""Sheepshead as a PettingZoo AEC environment with action masks. An episode is one hand."""

from collections.abc import Callable, Mapping
from functools import partial
from operator import index
from random import Random
from typing import Any, ClassVar, SupportsIndex, TypeAlias

from sheepshead.actions import Action
from sheepshead.errors import Malformed, quoted, unknown
from sheepshead.features import PARTS, SIZE, features
from sheepshead.hand.cracking import recrack_offer, window_in_use
from sheepshead.hand.decide import act
from sheepshead.hand.doublers import dealt_after
from sheepshead.hand.settle import settlement_of
from sheepshead.hand.state import Hand, check_is_hand
from sheepshead.hand.view import SeatView, seat_view
from sheepshead.numbering import Numbers, names_under, open_numbers, spellings
from sheepshead.options import make_rules
from sheepshead.plain import Json, View, plain_action, plain_view, read_action, read_view
from sheepshead.records.notation import write_notation
from sheepshead.records.retelling import record_of
from sheepshead.rules import Rules

try:
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"The environment needs {error.name}. Install Sheepshead again with its extra: "
        "pip install 'PATH[pettingzoo]', where PATH is your clone of Sheepshead.",
        name=error.name,
    ) from None

__all__ = ["as_choose", "env"]

Observation: TypeAlias = dict[str, NDArray[Any]]


def env(preset: str = "standard", *, render_mode: str | None = None, **options: Any) -> AECEnv:
    """The environment, under the rules that `make_rules` gives for the same arguments.

    An episode is one hand with a random dealer, or goes on from `reset(options={"hand": hand})`. A
    thrown-in deal is dealt again. A seat that sits out is selected only at the end, and gets 0.

    An action is one of 97 numbers, or the answer of a `choose` function. Dealer's choice, or a
    blitz of two jacks, adds 8 more at the end. A bury takes a step for each card, and an under card
    takes a step after its call.

    An observation runs from 0 to 1, and is made from the seat's view and its steps towards a bury
    or call. Seats go by speaking order, and the rules are left out. Hidden cards are only in
    `hand`, and in `render()` with `render_mode="ansi"`.

    In the crack window, every seat that might act for all the table knows is selected, even if it
    can only decline. So the order tells nothing.
    """
    return OrderEnforcingWrapper(_Environment(make_rules(preset, **options), render_mode))


def as_choose(
    policy: Callable[[Observation], SupportsIndex],
) -> Callable[[Mapping[str, Any]], Json | None]:
    """A policy from observations to numbers, as a `choose` function for the arena or a server."""
    return partial(_choose, policy)  # unlike a closure, it can be pickled for another process


def _choose(policy: Callable[[Observation], SupportsIndex], view: Mapping[str, Any]) -> Json | None:
    seen, chosen = read_view(view), Numbers()
    if not seen.legal_actions:
        return None
    choices = spellings(seen)
    while chosen not in choices:
        allowed = open_numbers(seen, chosen)
        chosen |= {_one_of(seen, allowed, policy(_observation(seen, chosen, allowed)))}
    return plain_action(choices[chosen])


class _Environment(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[Json] = {
        "name": "sheepshead_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }
    observation_parts = PARTS

    hand: Hand
    """With every secret in it: for `record_of`, and not for an agent."""

    def __init__(self, rules: Rules, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise Malformed(unknown("a render mode", render_mode, ["ansi"]), "render_mode")
        self.rules, self.render_mode, self._rng = rules, render_mode, Random()
        self.action_names = names_under(rules)
        self.possible_agents = [f"seat_{seat}" for seat in range(rules.players)]
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(len(self.action_names)) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (SIZE,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.action_names),), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        """`options={"hand": hand}` plays on from that hand, in place of a new deal."""
        if seed is not None:
            self._rng = Random(index(seed))
        if (hand := (options or {}).get("hand")) is None:
            hand = self._dealt(0, self._rng.randrange(self.rules.players))
        check_is_hand(hand)
        if hand.rules != self.rules or hand.turn is None:
            raise Malformed("The hand must be unfinished, and under the environment's rules.")
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Json] = {agent: {} for agent in self.agents}
        self._thrown_in = 0
        self._arrive_at(hand)

    def view(self, agent: str) -> View:
        """What `seat_view` gives, so that a `choose` function can play this agent."""
        return plain_view(seat_view(self.hand, self._seat_of(agent)))

    def observe(self, agent: str) -> Observation:
        if agent == self.agent_selection and self.hand.turn is not None:
            return _observation(self._seen, self._chosen, open_numbers(self._seen, self._chosen))
        return _observation(seat_view(self.hand, self._seat_of(agent)), Numbers(), Numbers())

    def step(self, action: SupportsIndex | Action | Json | None) -> None:
        """It takes a number, or the whole answer of a `choose` function."""
        if self.hand.turn is None:
            self._was_dead_step(action)
        elif isinstance(action, Action | dict) or (action is None and self._to_ask):
            self._make(None if action is None else read_action(action))
        else:
            self._chosen |= {_one_of(self._seen, open_numbers(self._seen, self._chosen), action)}
            if self._chosen in (choices := spellings(self._seen)):
                self._make(choices[self._chosen])

    def render(self) -> str | None:
        """The hand so far in the text notation, with every card open."""
        return write_notation(record_of(self.hand)) if self.render_mode else None

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def _make(self, action: Action | None) -> None:
        if action is None:
            self._ask(self._to_ask[1:])
            return
        hand = act(self.hand, self._seen.you, action)
        if hand.thrown_in:
            self._thrown_in += 1
            hand = self._dealt(self._thrown_in, hand.deal.dealer)
        self._arrive_at(hand)

    def _dealt(self, doublers: int, dealer: int) -> Hand:
        """Past any misdeal, in which no agent has a say."""
        while (hand := dealt_after(doublers, self.rules, dealer, self._rng)).misdealt:
            pass
        return hand

    def _arrive_at(self, hand: Hand) -> None:
        self.hand = hand
        if hand.turn is not None:
            self._ask(_asked_in_the_window(hand))
            return
        self.rewards = dict(zip(self.agents, settlement_of(hand).payments, strict=True))
        self.terminations = dict.fromkeys(self.agents, True)
        self._accumulate_rewards()
        self.agent_selection = self.agents[0]

    def _ask(self, off_turn: tuple[int, ...]) -> None:
        """Select the first of these seats or, when none is left, the seat on turn."""
        assert self.hand.turn is not None
        seat = off_turn[0] if off_turn else self.hand.turn
        self._to_ask, self._seen, self._chosen = off_turn, seat_view(self.hand, seat), Numbers()
        self.agent_selection = self.possible_agents[seat]

    def _seat_of(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise Malformed(unknown("an agent", agent, self.possible_agents))
        return self.possible_agents.index(agent)


def _asked_in_the_window(hand: Hand) -> tuple[int, ...]:
    """All who might act for all the table knows. To skip the partner would give them away."""
    if not window_in_use(hand):
        return ()
    seats = hand.non_passing if hand.cracker is None else recrack_offer(hand, hand.cracker).seats
    return tuple([seat for seat in seats if seat != hand.turn])


def _observation(view: SeatView, chosen: Numbers, allowed: Numbers) -> Observation:
    row, mask = np.zeros(SIZE, np.float32), np.zeros(len(names_under(view.rules)), np.int8)
    entries = features(view, chosen)
    row[list(entries)] = list(entries.values())
    mask[list(allowed)] = 1
    return {"observation": row, "action_mask": mask}


def _one_of(view: SeatView, allowed: Numbers, given: Any) -> int:
    names = names_under(view.rules)
    try:
        number = index(given)
    except TypeError:
        number = -1
    if not 0 <= number < len(names):
        raise Malformed(f"An action is a number from 0 to {len(names) - 1}, not {quoted(given)}.")
    if number not in allowed:
        choices = ", ".join(f"{each} ({names[each]})" for each in sorted(allowed))
        raise Malformed(f"The mask rules out {number} ({names[number]}). Open: {choices}.")
    return number
