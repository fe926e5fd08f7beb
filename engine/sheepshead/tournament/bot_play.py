"""How much play a tournament's host can set going with no person taking part."""

from math import ceil

from sheepshead.tournament.draw import table_sizes
from sheepshead.tournament.state import Tournament


def hands_for_bots(tournament: Tournament) -> int:
    """Over all rounds, the share of the hands that falls to bots, and to guests who may not come.

    Filler bots count once the first round is drawn.
    """
    terms, field = tournament.terms, tournament.field
    if terms.real_cards:
        return 0
    unmanned = {each.number for each in tournament.entrants if each.bot or each.guest}
    drawn = (who for each in tournament.rounds for table in each.tables for who in table.seats)
    so_far = sum(who is None or who in unmanned for who in drawn)
    a_round = sum(each.number in unmanned for each in field)
    if tournament.rounds:
        a_round += sum(table_sizes(len(field), terms)) - len(field)
    seats = so_far + a_round * tournament.rounds_to_come
    return ceil(seats * terms.hand_count / terms.full_table)


def hands_before_the_end(tournament: Tournament) -> int:
    """The most hands that its tables will have played, once the host has ended it."""
    tables = [table for each in tournament.rounds for table in each.tables]
    if tournament.cut_short:
        return sum(tournament.hands_played_at(each) + (not each.tally.finished) for each in tables)
    return sum(tournament.terms.hands_at(len(each.seats)) for each in tables)
