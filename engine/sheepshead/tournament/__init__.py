"""A tournament: its entrants, its rounds of tables, and its standings.

Each command is a function from a tournament to a list of events, or raises `Refusal`. The tables
are ordinary ones with logs of their own, and their scores are copied here as play goes on.

A round's draw is committed first, with the ids of its tables. Workers then make the tables, and one
whose log exists is never made again, so a worker can die at any point. The standings are read from
the tournament's log alone, however many tables there are.
"""
