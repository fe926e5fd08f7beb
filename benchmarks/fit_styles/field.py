"""The players and the rules that the styles are fitted to."""

from functools import partial
from random import Random
from typing import Final, NamedTuple

from msgspec.structs import replace

from sheepshead.actions import GO_ALONE, PASS, Action
from sheepshead.analysis.estimate import BUDGET
from sheepshead.arena import noisy
from sheepshead.bots import Bot, tavern
from sheepshead.bots.club import club_bot
from sheepshead.bots.expert import expert_bot
from sheepshead.cards import CARDS_OF, DECK, TRUMP, in_order, without
from sheepshead.deal import random_deal
from sheepshead.hand.state import Hand, new_hand
from sheepshead.hand.view import SeatView
from sheepshead.kernel import Styles
from sheepshead.options import make_rules
from sheepshead.rules import Rules
from sheepshead.selfplay import moves

BIDDERS: Final = {"plain": 0.36, "sharp": 0.58, "reckless": 0.06}
PLAYERS: Final = {"plain": 0.33, "sharp": 0.65, "careless": 0.02}
"""The field that the expert is to expect. It is strong, since to underrate one costs more."""

_BIDS: Final = ("pick", "choose", "crack", "recrack")
_LEVEL: Final = {"crack": "off", "blitz": False, "solo_doubles": False}


class Played(NamedTuple):
    start: Hand
    styles: list[str]  # by seat
    actions: list[tuple[int, Action]]


def any_rules(rng: Random) -> Rules:
    """Mostly the presets, since those are what people play."""
    other = {
        "partner": rng.choice(["jack_of_diamonds", "called_ace"] * 2 + ["none"]),
        "no_pick": rng.choice(["doubler", "forced_pick", "moster", "schwanzer"]),
        "crack": rng.choice(["in_turn", "off"]),
    }
    if rng.random() < 0.3:
        other |= {"no_pick": "dealers_choice"}
    if rng.random() < 0.25:
        other |= {"players": rng.choice([3, 4]), "partner": "none"}
    flags = ("call_up", "solo_doubles", "double_on_the_bump", "leaster_needs_trick")
    other |= {flag: rng.random() < 0.5 for flag in flags}
    presets = ("standard", "called_ace", "tournament", "three_handed", "four_handed")
    games = [*map(make_rules, presets), make_rules(**_LEVEL), make_rules(**other)]
    return rng.choices(games, [44, 15, 6, 4, 5, 10, 16])[0]


def play(
    rules: Rules, styles: list[str], fitted: Styles | None, rng: Random, *, cards: bool
) -> Played:
    """One hand, with a player of each seat's style. Without `cards` it stops at the first lead."""
    kinds: dict[str, list[Bot]] = {
        "plain": [club_bot, tavern.bid, _misjudging, noisy(_misjudging)],
        "sharp": [partial(_expert, fitted)],
        "reckless": [_reckless],
        "passing": [lambda view, _: PASS if PASS in view.legal_actions else club_bot(view, rng)],
    }
    start, actions = new_hand(rules, random_deal(rules, 0, rng)), []
    for seat, action, hand in moves(start, [rng.choice(kinds[each]) for each in styles], rng):
        actions.append((seat, action))
        if hand.phase == "play" and not cards:
            break
    return Played(start, styles, actions)


def _expert(fitted: Styles | None, view: SeatView, rng: Random) -> Action | None:
    """Its cards take most of the time, and are nearly as good for a third of the work."""
    return expert_bot(view, rng, fitted, BUDGET // 3 if view.hand.phase == "play" else BUDGET)


def _misjudging(view: SeatView, rng: Random) -> Action | None:
    """It bids as if one of its cards were another."""
    if view.hand.phase not in _BIDS or rng.random() < 0.4:
        return club_bot(view, rng)
    return club_bot(_imagining(view, rng.choice(view.hand.cards), DECK, rng), rng)


def _reckless(view: SeatView, rng: Random) -> Action | None:
    """It bids as if its worst card were trump, and now and then on a whim."""
    whim = rng.random() < 0.12
    if view.hand.phase not in _BIDS:
        return GO_ALONE if whim and GO_ALONE in view.legal_actions else club_bot(view, rng)
    if whim:
        return rng.choice(view.legal_actions)
    return club_bot(_imagining(view, view.hand.cards[-1], CARDS_OF[TRUMP], rng), rng)


def _imagining(view: SeatView, card: str, among: tuple[str, ...], rng: Random) -> SeatView:
    held = view.hand.cards
    other = rng.choice(without(among, (*held, "JD")))
    cards = held if card == "JD" else in_order([*without(held, (card,)), other])
    return replace(view, hand=replace(view.hand, cards=cards))
