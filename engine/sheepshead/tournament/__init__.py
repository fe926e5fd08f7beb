"""A tournament: its entrants, its rounds of tables, and its standings.

Each command is a function from a tournament to a list of events, or raises `Refusal`. The tables
are ordinary ones with logs of their own, and their scores are copied here as play goes on.
"""
