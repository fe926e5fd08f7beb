"""The service under load: `python -m benchmarks.service`. docs/performance.md has the figures."""
