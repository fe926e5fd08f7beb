"""Fit the search's two styles of card play, and write their weights into `analysis/`.

    python -m benchmarks.fit_styles

The plain style imitates `club`. The sharp style starts from it, and then learns from what each
card would have paid, at tables where the two styles mix.
"""

from collections import defaultdict
from math import exp, log, sqrt
from pathlib import Path
from random import Random

import click
from rich.progress import track

from sheepshead.actions import PASS, PICK
from sheepshead.analysis import plain_odds, sharp_odds
from sheepshead.analysis.hindsight import open_search
from sheepshead.analysis.knowledge import NUMBER, UNDER, situation_of
from sheepshead.analysis.styles import STEP
from sheepshead.bots.club import club_bot
from sheepshead.deal import random_deal
from sheepshead.hand.decide import act
from sheepshead.hand.state import new_hand
from sheepshead.hand.view import seat_view
from sheepshead.kernel import Search, Styles
from sheepshead.rules import Rules
from sheepshead.selfplay import moves

PLAIN, SHARP = 0, 1
EVEN = {"solo_doubles": False, "blitz": False, "max_multiplier": 1}  # every hand counts alike
PICKED = [Rules(**EVEN)] * 5 + [Rules(partner="called_ace", **EVEN)] * 4
PICKED += [Rules(players, "none", **EVEN) for players in (3, 4)]
UNPICKED = [Rules(), Rules(), Rules(3, "none"), Rules(4, "none"), Rules(no_pick="moster")]
UNPICKED += [Rules(leaster_needs_trick=False)]


class Learner:
    """One style's log odds, moved by AdaGrad."""

    def __init__(self, rate, weights=()):
        self.rate = rate
        self.weights = defaultdict(float, weights)
        self.squares = defaultdict(lambda: 1.0)

    def chances(self, choice):
        odds = [exp(sum(map(self.weights.__getitem__, card.cues))) for card in choice.cards]
        total = sum(odds)
        return [each / total for each in odds]

    def push(self, choice, slopes):
        for card, slope in zip(choice.cards, slopes, strict=True):
            if abs(slope) > 1e-3:
                for cue in card.cues:
                    self.squares[cue] += slope * slope
                    self.weights[cue] += self.rate * slope / sqrt(self.squares[cue])

    def imitate(self, choice):
        pairs = zip(choice.cards, self.chances(choice), strict=True)
        self.push(choice, [(card.card == choice.played) - chance for card, chance in pairs])

    def improve(self, choice, doubt=0.012):
        """`doubt` keeps close cards close, so that it goes on learning about both."""
        chances = self.chances(choice)
        worth = [c.payment - doubt * log(p) for c, p in zip(choice.cards, chances, strict=True)]
        mean = sum([p * w for p, w in zip(chances, worth, strict=True)])
        self.push(choice, [p * (w - mean) for p, w in zip(chances, worth, strict=True)])

    def teach(self, styles, style):
        for cue, weight in self.weights.items():
            styles.set_odds(style, cue, exp(weight))

    def text(self):
        steps = {cue: round(weight / log(STEP)) for cue, weight in sorted(self.weights.items())}
        words, due = [], 0
        for cue in filter(steps.get, steps):
            words += [f"@{cue}"] if cue - due > 3 else ["0"] * (cue - due)
            words.append(str(steps[cue]))
            due = cue + 1
        lines = [""]
        for word in words:
            if len(lines[-1]) + len(word) >= 100:
                lines.append("")
            lines[-1] = f"{lines[-1]} {word}".lstrip()
        return "\n".join(lines)


def bold_bot(view, rng):
    """`club`, but it picks with some poor hands too, as the expert does."""
    bold = PICK in view.legal_actions and len(view.hand.order) == 5 and rng.random() < 0.2
    return PICK if bold and "JD" not in view.hand.cards else club_bot(view, rng)


def first_lead(rng):
    """A hand about to be played. One in eight is passed out."""
    unpicked = rng.random() < 1 / 8
    rules = rng.choice(UNPICKED if unpicked else PICKED)
    hand = new_hand(rules, random_deal(rules, 0, rng))
    if unpicked:
        for seat in hand.order:
            hand = act(hand, seat, PASS)
        return hand
    return next(h for _, _, h in moves(hand, [bold_bot] * rules.players, rng) if h.phase == "play")


def fit_plain(hands, styles, rng):
    choices = []
    for _ in track(range(hands), "Watching club"):
        hand = first_lead(rng)
        cards = [action.card for _, action, _ in moves(hand, [club_bot] * 5, rng)]
        script = [UNDER if card == hand.under else NUMBER[card] for card in cards]
        choices += open_search(hand, hand.turn).rehearse([PLAIN] * 5, script)
    plain = Learner(rate=0.25)
    for _ in range(2):
        rng.shuffle(choices)
        for choice in choices:
            plain.imitate(choice)
    plain.teach(styles, PLAIN)
    return plain


def fit_sharp(hands, plain, styles, rng):
    sharp = Learner(0.2, {cue: weight / 4 for cue, weight in plain.weights.items()})
    for number in track(range(hands // 4), "Practising"):
        if number % 200 == 0:
            sharp.teach(styles, SHARP)
        hand = first_lead(rng)
        view = seat_view(hand, hand.turn if hand.picker is None else hand.picker)
        search = Search(situation_of(view), styles, rng.getrandbits(60))
        for _ in range(4):  # the kernel deals the other hands afresh, far faster than the engine
            table = [rng.choice((PLAIN, SHARP)) for _ in range(5)]
            for choice in search.rehearse(table, []):
                sharp.improve(choice)
    return sharp


@click.command()
@click.option("--watch", default=20_000, help="Hands of club's to imitate.")
@click.option("--practise", default=400_000, help="Hands to learn from.")
@click.option("--seed", default=1)
def main(watch, practise, seed):
    rng, styles = Random(seed), Styles()
    plain = fit_plain(watch, styles, rng)
    sharp = fit_sharp(practise, plain, styles, rng)
    for name, module, style in (("plain", plain_odds, plain), ("sharp", sharp_odds, sharp)):
        about = (
            f"The {name} style's weight for each cue. `benchmarks/fit_styles.py` writes this file."
        )
        Path(module.__file__).write_text(f'"""{about}"""\n\nWEIGHTS = """\n{style.text()}\n"""\n')


if __name__ == "__main__":
    main()
