"""A session of hands at one table: its seats, its clock, its scores and its disputes.

Each command is a function from a table to a list of events, or raises `Refusal`.
"""
