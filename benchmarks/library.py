"""What the library's sampler and solver take: `python -m benchmarks.library`."""

from random import Random
from statistics import median
from time import process_time

from sheepshead import new_hand, random_deal, sample_hands, seat_view, solve
from sheepshead.bots import BOTS
from sheepshead.options import make_rules
from sheepshead.rules import PRESETS
from sheepshead.selfplay import moves

DEALS, SAMPLES = 200, 20


def milliseconds(function, *arguments):
    start = process_time()
    function(*arguments)
    return 1000 * (process_time() - start)


if __name__ == "__main__":
    for preset in PRESETS:
        rules, rng = make_rules(preset, no_pick="forced_pick"), Random(0)
        sampling, solving = [], []
        for _ in range(DEALS):
            start = new_hand(rules, random_deal(rules, 0, rng))
            hands = [hand for *_, hand in moves(start, [BOTS["club"]] * rules.players, rng)]
            view = seat_view(rng.choice(hands), 0)
            sampling.append(milliseconds(sample_hands, view, SAMPLES) / SAMPLES)
            solving.append(milliseconds(solve, next(h for h in hands if h.phase == "play")))
        print(
            f"{preset}: a sample {median(sampling):.2f} ms, "
            f"a first lead {median(solving):.0f} ms, and at worst {max(solving):.0f} ms"
        )
