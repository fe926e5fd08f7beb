"""Print the tables of docs/strategy.md: what a pick or a crack gains, by seat and trump held.

python -m benchmarks.strategy
"""

from random import Random
from statistics import mean, stdev

import click

from sheepshead.actions import DECLINE, PASS, PICK
from sheepshead.analysis.estimate import new_search
from sheepshead.cards import CARDS_OF, DECK, QUEENS, TRUMP, without
from sheepshead.deal import Deal
from sheepshead.hand.decide import act
from sheepshead.hand.state import new_hand
from sheepshead.hand.view import seat_view
from sheepshead.kernel.situation import Plan
from sheepshead.options import make_rules

SEATS = ("First", "Second", "Third", "Fourth", "Dealer")
LESSER_TRUMP = without(CARDS_OF[TRUMP], (*QUEENS, "JD"))
FAIL = without(DECK, CARDS_OF[TRUMP])
HOLDINGS = [
    (2, 1),
    (2, 2),
    *[(3, q) for q in range(4)],
    *[(4, q) for q in range(3)],
    (5, 0),
    (5, 1),
]
SOLO_HOLDINGS = [(3, 1), (3, 2), *[(4, q) for q in range(4)], *[(5, q) for q in range(3)]]
DEALS = 128


def dealt(rules, seat, trump, queens, jack, rng):
    """A hand in which the seat has such a holding. Only its own cards matter to its view."""
    lesser = LESSER_TRUMP + ("JD",) * (rules.partner == "called_ace")
    held = rng.sample(QUEENS, queens) + ["JD"] * jack + rng.sample(lesser, trump - queens - jack)
    held += rng.sample(FAIL, 6 - trump)
    rest = rng.sample(without(DECK, held), 26)
    hands = [tuple(rest[at : at + 6]) for at in range(0, 24, 6)]
    hands.insert(seat, tuple(held))
    return new_hand(rules, Deal(4, tuple(hands), tuple(rest[24:])))


def gain_by_picking(hand, seat, rng):
    while hand.turn != seat:
        hand = act(hand, hand.turn, PASS)
    return gain(hand, [Plan("pick"), Plan("pass")], rng)


def gain_by_cracking(hand, seat, rng):
    """The first seat has picked, and the seats between have declined."""
    hand = act(hand, 0, PICK)
    hand = act(hand, 0, next(a for a in seat_view(hand, 0).legal_actions if a.type == "bury"))
    while hand.turn != seat:
        hand = act(hand, hand.turn, DECLINE)
    return gain(hand, [Plan("double"), Plan("decline")], rng)


def gain(hand, plans, rng):
    bold, quiet = new_search(seat_view(hand, hand.turn), rng).payments(plans, DEALS)
    return bold - quiet


def table(title, preset, measure, holdings, hands, *, jack=False, seats=range(5)):
    rules, rng, widest = make_rules(preset), Random(title), 0
    print(f"### {title}\n\n| Trump | Queens | {' | '.join(SEATS[seat] for seat in seats)} |")
    print("|--:" * (2 + len(seats)) + "|")
    for trump, queens in holdings:
        cells = []
        for seat in seats:
            deals = [dealt(rules, seat, trump, queens, jack, rng) for _ in range(hands)]
            gains = [measure(hand, seat, rng) for hand in deals]
            widest = max(widest, 1.96 * stdev(gains) / hands**0.5)
            figure = round(mean(gains), 1) + 0.0
            cells.append(f"**{figure:+}**" if figure > 0 else f"{figure:.1f}".replace("-", "−"))
        print(f"| {trump} | {queens} | {' | '.join(cells)} |")
    print(f"\nThe widest 95% interval is ±{widest:.1f}.\n")


@click.command()
@click.option("--hands", default=40, help="For each cell.")
def main(hands):
    picks, cracks = (gain_by_picking, HOLDINGS, hands), (gain_by_cracking, HOLDINGS[2:], hands)
    table("Picking at `standard`, without the jack of diamonds", "standard", *picks)
    solo = (gain_by_picking, SOLO_HOLDINGS, hands)
    table("Picking at `standard`, with the jack of diamonds", "standard", *solo, jack=True)
    table("Picking at `called_ace`", "called_ace", *picks)
    table(
        "Cracking at `standard`, after the first seat picks", "standard", *cracks, seats=range(1, 5)
    )


if __name__ == "__main__":
    main()
