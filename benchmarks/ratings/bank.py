"""Tables that bots have really played, for the methods to be tried on."""

import json
from pathlib import Path
from random import Random

from sheepshead.arena import noisy
from sheepshead.bots import BOTS
from sheepshead.deal import random_deal
from sheepshead.hand.settle import settlement_of
from sheepshead.hand.state import new_hand
from sheepshead.rules import Rules
from sheepshead.selfplay import play_out

TABLES, HANDS = 500, 20
PLAYERS = {**BOTS, "noisy": noisy(BOTS["club"])}
FIELDS = {
    "careful": ("expert", "club", "club", "noisy", "noisy"),
    "wild": ("expert", "club", "club", "noisy", "random"),
}
"""Each seat is drawn from one of these lists."""

KEPT_IN = Path("build/ratings")

Played = tuple[list[str], list[list[int]]]  # who had each seat, and each hand's payments


def bank(field: str) -> list[Played]:
    """Playing them takes about ten minutes, so they are kept. Delete them when a bot changes."""
    path = KEPT_IN / f"{field}.json"
    if not path.exists():
        tables = [_play(FIELDS[field], Random(f"{field} {n}")) for n in range(TABLES)]
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(tables))
    return json.loads(path.read_text())


def _play(field: tuple[str, ...], rng: Random) -> Played:
    rules = Rules()
    names = rng.choices(field, k=rules.players)
    bots = [PLAYERS[name] for name in names]
    hands = (new_hand(rules, random_deal(rules, n % rules.players, rng)) for n in range(HANDS))
    return names, [list(settlement_of(play_out(hand, bots, rng)).payments) for hand in hands]
