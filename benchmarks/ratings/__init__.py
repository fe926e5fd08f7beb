"""How soon each method of rating tells players apart. Run: python -m benchmarks.ratings"""
