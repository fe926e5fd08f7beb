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

ACE = {"partner": "called_ace"}
VARIANTS = {
    "jack": Rules(),
    "call_up": Rules(call_up=True, double_on_the_bump=True, partner_pays="never"),
    "ace": Rules(**ACE, partner_pays="unless_no_trick", stakes=(2, 3, 7)),
    "ace_window": Rules(**ACE, crack="window", name_recracker=True, max_multiplier=4),
    "under": Rules(**ACE),
    "ten": Rules(**ACE, blitz_recrack="partner_only"),
    "no_under": Rules(**ACE, call_under=False, no_pick="forced_pick"),
    "three": Rules(3, "none", crack="window"),
    "four": Rules(4, "none", no_pick="schwanzer"),
    "five_alone": Rules(5, "none", no_pick="doubler"),
    "six": Rules(6, name_recracker=True, leaster_blind="first_trick", leaster_needs_trick=False),
    "seven": Rules(7, **ACE, no_pick="moster", leaster_blind="nobody"),
}


def deal_for(variant, rng):
    """A random deal, but where the variant is a rare call, the first seat is dealt for it."""
    rules = VARIANTS[variant]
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
    rng, rules = Random(f"{variant} {seed}"), VARIANTS[variant]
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


def scripted(hands, script="", rules=VARIANTS["jack"]):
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
