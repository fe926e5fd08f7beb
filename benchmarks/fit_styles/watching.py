"""From hands that were played to the choices in them, as cues."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from hashlib import sha256
from random import Random
from typing import Final

import numpy as np

from benchmarks.fit_styles.field import Played
from benchmarks.fit_styles.regression import Examples
from sheepshead.actions import GO_ALONE, PASS, Action
from sheepshead.analysis.hindsight import open_view
from sheepshead.analysis.knowledge import NUMBER, UNDER, bits, situation_of
from sheepshead.analysis.styles import even_styles
from sheepshead.bots.random import random_bot
from sheepshead.cards import Cards, without
from sheepshead.deal import random_deal
from sheepshead.hand.blitz import allowed_blitzes
from sheepshead.hand.decide import act, legal_actions
from sheepshead.hand.state import Hand, new_hand
from sheepshead.kernel import FAMILIES, FEATURES, Search, cues_of_bid, watch
from sheepshead.kernel.situation import Choices
from sheepshead.options import make_rules
from sheepshead.rules import PRESETS
from sheepshead.selfplay import moves

CARD_FAMILIES: Final = len(FAMILIES["leading"])


def examples_in(hands: Iterable[Played]) -> dict[tuple[str, str], Examples]:
    """By "bids" or "cards", and by the style of the seat that chose."""
    found = defaultdict(list)
    for played in hands:
        hand, cards = played.start, [each.card for _, each in played.actions if each.type == "play"]
        for seat, action in played.actions[: len(played.actions) - len(cards)]:
            search = _open_search(hand, seat)
            for bid, held, made in _bids(hand, seat, action):
                place = hand.order.index(seat)
                cues = cues_of_bid(search, place, FEATURES["bid"].index(bid), bits(held))
                found["bids", played.styles[seat]].append(([[], cues], int(made)))
            hand = act(hand, seat, action)
        for seat, options, chosen in _cards(hand, cards):
            found["cards", played.styles[seat]].append((options, chosen))
    return {key: Examples.of(each) for key, each in found.items()}


def fingerprint() -> str:
    """It changes with any feature's meaning, and not with the weights."""
    rng, hands = Random(0), []
    games = [*map(make_rules, PRESETS), make_rules(no_pick="moster", call_up=True)]
    games.append(make_rules(no_pick="dealers_choice", partner="none"))
    for rules in games * 30:
        start, passes = new_hand(rules, random_deal(rules, 0, rng)), rng.random()

        def bot(view, rng, passes=passes):
            shy = PASS in view.legal_actions and rng.random() < passes
            return PASS if shy else random_bot(view, rng)

        actions = [move[:2] for move in moves(start, [bot] * rules.players, rng)]
        hands.append(Played(start, ["any"] * rules.players, actions))
    cues = np.concatenate([each.cues.indices for each in examples_in(hands).values()])
    return sha256(cues.astype("<i4").tobytes()).hexdigest()[:16]


def _open_search(hand: Hand, seat: int) -> Search:
    return Search(situation_of(open_view(hand, seat)), even_styles(), 0)


def _bids(hand: Hand, seat: int, action: Action) -> Iterator[tuple[str, Cards, bool]]:
    """Each bid that was open to the seat, the cards that it is judged by, and if it was made."""
    legal, held = legal_actions(hand, seat), without(hand.cards[seat], (hand.under or "",))
    could_blitz = any(each.blitz for each in legal)
    if hand.phase == "pick":
        whole = held + hand.deal.blind
        if PASS in legal:
            yield "pick", held, action != PASS
            yield "pick seen with blind", whole, action != PASS
        if action != PASS and could_blitz:
            yield "blitz", held, bool(action.blitz)
        if action != PASS and any(map(set(whole).issuperset, allowed_blitzes(hand.rules))):
            yield "blitz seen with blind", whole, bool(action.blitz)
    elif hand.phase == "choose":
        yield "leaster", held, action.no_pick == "leaster"
    elif GO_ALONE in legal:
        yield "go alone", held, action == GO_ALONE
    elif hand.phase in ("crack", "recrack") and len(legal) > 1:
        bid = "partner's recrack" if seat == hand.partner else hand.phase
        yield bid, held, action.type != "decline"
        if action.type != "decline" and could_blitz:
            yield "blitz with a double", held, bool(action.blitz)


def _cards(hand: Hand, cards: list[str]) -> Iterator[tuple[int, list[list[int]], int]]:
    if not cards or hand.turn is None:
        return
    choices, first = Choices(), 0
    script = [UNDER if card == hand.under else NUMBER[card] for card in cards]
    watch(_open_search(hand, hand.turn), script, choices)
    rows = np.reshape(choices.cues, (-1, CARD_FAMILIES)).tolist()
    for place, size, card in zip(choices.seats, choices.sizes, choices.played, strict=True):
        chosen = choices.cards.index(card, first) - first
        yield hand.order[place], rows[first : first + size], chosen
        first += size
