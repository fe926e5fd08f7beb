"""A pool: those who seek a rated table, the tables that they are given, and how those came out.

Its log has players' ids and never their names, so an erasure need not rewrite it.
"""
