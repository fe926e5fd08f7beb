"""Twins: two games that differ only in what one viewer cannot know.

What a viewer may know is worked out here from the rules alone, with no help from the views that
are under test. To use a pair anywhere, deal each script as a table's one fixed deal, make its
moves, and compare all that the viewer gets. Neither hand is to be settled: a script whose last
move ends the hand is marked `over`.
"""

from itertools import cycle
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from sheepshead.actions import PLAY, Action
from sheepshead.cards import DECK, in_order
from sheepshead.errors import Refusal
from sheepshead.hand.decide import act, legal_actions
from sheepshead.hand.state import new_hand
from sheepshead.options import make_rules
from tests.support.lively import Script, lively_action, lively_script, with_cards_swapped
from tests.support.records import any_rules

VARIANTS = {
    "jack": {},
    "jack, named recrack": {"name_recracker": True, "players": 6},
    "call up": {"call_up": True, "players": 7, "crack": "window"},
    "called ace": {"preset": "called_ace"},
    "called ace, sealed": {"partner": "called_ace", "players": 6, "no_pick": "moster"},
    "called ace, window": {"partner": "called_ace", "players": 7, "crack": "window"},
    "tournament": {"preset": "tournament", "no_pick": "forced_pick"},
    "three handed": {"preset": "three_handed", "no_pick": "doubler"},
    "four handed": {"preset": "four_handed", "crack": "window", "no_pick": "schwanzer"},
    "dealer's choice": {
        "no_pick": "dealers_choice",
        "call_up": True,
        "call_up_from_blind_only": True,
        "blitz_cards": ["black_jacks", "red_jacks"],
    },
    "any": None,
}

SECRETS = {
    "other hands": lambda hand: hand.cards,
    "the blind": lambda hand: hand.deal.blind,
    "the bury": lambda hand: hand.bury,
    "the under card": lambda hand: hand.under,
    "the under card in the trick": lambda hand: _under_in_trick(hand),
    "who the partner is": lambda hand: hand.partner,
    "whether there is a partner": lambda hand: hand.partner is None,
    "who recracked": lambda hand: hand.recracker,
    "an answer still sealed": lambda hand: hand.phase == "recrack" and hand.sealed_answers,
    "a void recrack": lambda hand: (
        hand.phase != "recrack" and sum(answer.recrack for answer in hand.sealed_answers)
    ),
}
"""Each secret, and how to read it off the full state."""


class Twins(NamedTuple):
    variant: str
    viewer: int | None  # a seat, or None for anyone who has none
    role: str
    secrets: frozenset[str]  # those in which the two really differ
    over: bool
    one: Script
    other: Script


def make_twins(games, seed=0):
    """For each of `games` random hands, a pair for every secret that the hand has."""
    rng, found = Random(seed), []
    for _, (variant, options) in zip(range(games), cycle(VARIANTS.items())):
        script = lively_script(any_rules(rng) if options is None else make_rules(**options), rng)
        hands = script.hands()
        for secret in SECRETS:
            found += filter(None, [_find(variant, script, hands, secret, rng)])
    return found


def knowledge(script, hands, viewer):
    """All that the rules let the viewer know. `hands` is the hand before and after each move."""
    end = hands[-1]
    known = [() if viewer is None else script.deal.hands[viewer]]
    if viewer is not None and viewer == end.picker:
        known.append(script.deal.blind)
    for (seat, action), before in zip(script.moves, hands, strict=False):
        known.append((seat, action if seat == viewer else _as_the_table_sees(action, before)))
    if end.phase != "recrack":
        standing = [answer for answer in end.sealed_answers if answer.recrack][:1]
        known += [(a.blitz, a.seat if a.seat in (end.picker, viewer) else None) for a in standing]
    taken = [p.card for trick in end.tricks if trick.winner == viewer for p in trick.cards]
    return known, end.under in taken and end.under


def _as_the_table_sees(action, hand):
    if action.type == "bury":
        return "a bury"
    if action.type == "call":
        return action.card, bool(action.under)
    if action.type == "play" and action.card == hand.under:
        return "the under card"
    return "a sealed answer" if hand.phase == "recrack" and hand.sealed else action


def _find(variant, script, hands, secret, rng):
    stops = [stop for stop, hand in enumerate(hands) if _cards_behind(secret, hand)]
    for _ in range(20 if stops else 0):
        # Most secrets are made before the first card, so stop early as often as anywhere.
        stop = rng.choice(rng.choice([stops, stops[:6], stops[-1:]]))
        end, one = hands[stop], script._replace(moves=script.moves[:stop])
        viewer = rng.choice([*range(script.rules.players), None, None])
        other, its_hands = _altered(one, hands, _swaps(secret, end, rng), viewer, rng)
        known = knowledge(one, hands[: stop + 1], viewer)
        if other and knowledge(other, its_hands, viewer) == known:
            secrets = {name for name, read in SECRETS.items() if read(end) != read(its_hands[-1])}
            if secret in secrets:
                role, over = _role(end, viewer), end.phase == "done"
                return Twins(variant, viewer, role, frozenset(secrets), over, one, other)
    return None


def _cards_behind(secret, hand):
    """The cards that must move for the secret to change. Empty if it does not exist yet."""
    called = () if hand.partner_shown or not hand.called else (hand.called,)
    recracked = hand.recracker is not None and hand.sealed
    return {
        "other hands": sum(hand.cards, ()),
        "the blind": hand.deal.blind,
        "the bury": hand.bury,
        "the under card": (hand.under,) if hand.under else (),
        "the under card in the trick": _under_in_trick(hand),
        "who the partner is": called,
        "whether there is a partner": called if hand.called == "JD" else (),
        "who recracked": called if recracked and not hand.recracker_named else (),
        "an answer still sealed": DECK if hand.phase == "recrack" and hand.sealed_answers else (),
        "a void recrack": DECK if recracked else (),
    }[secret]


def _under_in_trick(hand):
    return tuple(played.card for played in hand.trick if played.card == hand.under)


def _swaps(secret, hand, rng):
    """Two cards to change places, or two whole hands: cards shown in secret may be anyone's."""
    if secret in ("an answer still sealed", "a void recrack"):
        return {}
    card = rng.choice(_cards_behind(secret, hand))
    seats = [seat for seat in hand.order if seat != hand.picker]
    if hand.partner in seats and card == hand.called and not hand.tricks and rng.random() < 0.5:
        ours, theirs = hand.deal.hands[hand.partner], hand.deal.hands[rng.choice(seats)]
        return dict(zip(ours + theirs, theirs + ours, strict=True))
    mate = rng.choice(sum(hand.cards, hand.bury) or hand.deal.blind)
    return {card: mate, mate: card}


def _altered(script, hands, swaps, viewer, rng):
    """The script with cards swapped and others' sealed answers given afresh, if that is legal."""
    deal = with_cards_swapped(script.deal, swaps)
    its_hands, moves = [new_hand(script.rules, deal)], []
    for (seat, action), before in zip(script.moves, hands, strict=False):
        hand = its_hands[-1]
        if hand.phase == "recrack" and hand.sealed and seat == hand.turn != viewer:
            moves.append((seat, lively_action(legal_actions(hand, seat), rng)))
        else:
            moves.append((seat, _with_secrets_swapped(action, before, swaps)))
        try:
            its_hands.append(act(hand, *moves[-1]))
        except Refusal:
            return None, None
    return Script(script.rules, deal, tuple(moves)), its_hands


def _with_secrets_swapped(action, hand, swaps):
    if action.type == "bury":
        return Action("bury", cards=in_order(swaps.get(card, card) for card in action.cards))
    if action.type == "play" and action.card == hand.under:
        return PLAY[swaps.get(action.card, action.card)]
    return replace(action, under=swaps.get(action.under, action.under))


def _role(hand, viewer):
    if viewer is None:
        return "onlooker"
    if viewer not in hand.order:
        return "sitting out"
    if hand.picker is None:
        return "no side"
    return {hand.partner: "partner", hand.picker: "picker"}.get(viewer, "defender")
