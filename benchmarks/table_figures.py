"""Whether club bots look like a real table. Run: python -m benchmarks.table_figures"""

import sys

from sheepshead.options import make_rules
from tests.support.figures import gain_over_random, table_figures

HANDS = 20_000


def main() -> int:
    table = table_figures(HANDS)
    match = gain_over_random(HANDS // 5, make_rules(crack="off", solo_doubles=False))
    gain = f"{match.gain:+.2f} ± {match.interval:.2f}"
    figures = [
        (f"picks won: {table.picks_won:.1%}", "60 to 75%", 0.60 <= table.picks_won <= 0.75),
        (f"passed out: {table.passed_out:.1%}", "4 to 15%", 0.04 <= table.passed_out <= 0.15),
        (f"gain in a field of random: {gain}", "+0.9 or more", match.gain >= 0.9),
    ]
    print(f"{HANDS:,} hands for each figure")
    for figure, target, met in figures:
        print(f"{figure} ({'within' if met else 'MISSES'} the target of {target})")
    return 0 if all(met for _, _, met in figures) else 1


if __name__ == "__main__":
    sys.exit(main())
