"""How much play a tournament's host can set going with no person taking part."""

from math import ceil

from sheepshead.tournament.state import Tournament


def hands_for_bots(tournament: Tournament) -> int:
    """Over all rounds, the share of the hands that falls to bots, and to guests who may not come.

    Filler bots count once the first round is drawn.
    """
    terms = tournament.terms
    seats = sum(bool(entrant.bot) or entrant.guest for entrant in tournament.field)
    if tournament.rounds:
        seats += sum(table.seats.count(None) for table in tournament.rounds[0].tables)
    return ceil(seats * terms.hand_count * terms.rounds / terms.full_table)


def hands_before_the_end(tournament: Tournament) -> int:
    """The most hands that its tables will have played, once the host has ended it."""
    tables = [table for each in tournament.rounds for table in each.tables]
    if tournament.cut_short:
        return sum(tournament.hands_played_at(each) + (not each.tally.finished) for each in tables)
    return sum(tournament.terms.hands_at(len(each.seats)) for each in tables)
