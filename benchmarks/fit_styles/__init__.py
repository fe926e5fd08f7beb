"""Fit the styles of play that the search expects, and write `analysis/styles.json`.

    python -m benchmarks.fit_styles

1. It watches `club`, noisy and reckless players. The plain and reckless styles imitate them.
2. It practises. The habits learn from what each card would have paid.
3. For some rounds the expert plays, among those players and among its own kind. After each, the
   sharp style imitates it, and the edges are set so that its forecasts match what it was paid.
"""
