"""A table that plays with real cards, where the server only keeps the score.

A seat here is one person's column on the sheet, for good. Each hand notes who was `present`, and
within it the players are numbered by their *place* in that list, as in any record of a hand.
"""
