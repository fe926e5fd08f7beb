"""Hands in progress for testing the search, in every variant."""

from random import Random

from sheepshead.actions import DECLINE, PLAY, Action
from sheepshead.bots.club import club_bot
from sheepshead.bots.random import random_bot
from sheepshead.cards import DECK
from sheepshead.deal import Deal, random_deal
from sheepshead.hand.decide import act
from sheepshead.hand.state import new_hand
from sheepshead.records.record import Record, recorded
from sheepshead.rules import Rules
from sheepshead.selfplay import moves
from tests.support.variants import covering

_ACE = Rules(partner="called_ace")

VARIANTS = covering() | {"under": _ACE, "ten": _ACE}
"""Every value of every option, and the two calls that need a deal made for them."""

# For the tests that are about one game.
_RULES = VARIANTS | {"jack": Rules(), "ace": _ACE, "three": Rules(3, "none"), "six": Rules(6)}

HANDS = """
A: QC QS QH JC AD 7C
B: JD AS TH 9S 8H 7S
C: QD JS TD AC 9H 8S
D: JH 9D 8D KC TS AH
E: KD 7D 9C KS TC KH
"""


def deal_for(variant, rng):
    """A random deal, but where the variant is a rare call, the first seat is dealt for it."""
    rules = _RULES[variant]
    deal = random_deal(rules, rng.randrange(rules.players), rng)
    if variant == "under":
        first = rng.sample([*DECK[:14], "AH"], 8)
    elif variant == "ten":
        first = ["AC", "AS", "AH", *rng.sample([c for c in DECK if c[0] != "A" and c != "TS"], 5)]
    else:
        return deal
    rest = [card for card in DECK if card not in first]
    rng.shuffle(rest)
    others = [tuple(rest[at : at + 6]) for at in range(0, 24, 6)]
    return Deal(4, (tuple(first[:6]), *others), tuple(first[6:]))


def wild_bot(view, rng):
    """Bids, calls and plays at random, but mostly calls where it may, and the first seat picks."""
    calls = [action for action in view.legal_actions if action.type == "call"]
    if calls and rng.random() < 0.9:
        return rng.choice(calls)
    if view.hand.phase == "pick" and not view.hand.passed and rng.random() < 0.6:
        return view.legal_actions[-1]
    return random_bot(view, rng)


def played(variant, seed, bots=(wild_bot, wild_bot, club_bot)):
    """A record, and the hand before each action and at the end. Each seat is one of `bots`."""
    rng, rules = Random(f"{variant} {seed}"), _RULES[variant]
    deal = deal_for(variant, rng)
    start = new_hand(rules, deal, rng.choice([0, 0, 1]))
    steps = list(moves(start, [rng.choice(bots) for _ in range(rules.players)], rng))
    return record_of(start, steps), [start, *[hand for _, _, hand in steps]]


def record_of(start, steps):
    return Record(
        rules=start.rules,
        dealer=start.deal.dealer,
        doublers=start.doublers,
        hands=start.deal.hands,
        blind=start.deal.blind,
        actions=tuple(recorded(seat, action) for seat, action, _ in steps),
    )


def scripted(hands, script="", rules=_RULES["jack"]):
    """A first hand and its moves, from lines of cards and a script like `pick, bury 7C 8C, QC`.

    The last seat deals, and the blind is what is left. Declines are made where they are due.
    """
    held = tuple(tuple(line.split()[1:]) for line in hands.strip().splitlines())
    blind = tuple(card for card in DECK if not any(card in cards for cards in held))
    start = hand = new_hand(rules, Deal(len(held) - 1, held, blind))
    steps = []
    for kind, *cards in [words.split() for words in script.split(",") if words]:
        if kind in DECK:
            actions = [DECLINE] * len(hand.asking) + [PLAY[kind]]
        else:
            named = {"cards": tuple(cards)} if kind == "bury" else {"card": "".join(cards)}
            actions = [Action(kind, **named)]
        for action in actions:
            seat, hand = hand.turn, act(hand, hand.turn, action)
            steps.append((seat, action, hand))
    return start, steps


def after(*arguments, **options):
    start, steps = scripted(*arguments, **options)
    return steps[-1][2] if steps else start
