from collections import Counter
from itertools import combinations

import pytest

from sheepshead.options import make_rules
from sheepshead.rules import MAX_DOUBLERS
from sheepshead.shuffle import CHAIN_LENGTH
from sheepshead.tournament.draw import draw, table_sizes
from sheepshead.tournament.terms import MAX_HAND_COUNT, Terms

TERMS = Terms(rounds=3, hand_count=20)


def rounds_of(entrants, rounds, seed="a"):
    tables = []
    for number in range(rounds):
        tables += draw(range(1, entrants + 1), TERMS, tables, f"{seed} {number}")
    return tables


def meetings(tables):
    return Counter(
        pair for seats in tables for pair in combinations(sorted(filter(None, seats)), 2)
    )


@pytest.mark.parametrize(
    ("players", "hand_count"), [(3, 20), (4, 21), (5, 20), (5, 21), (6, 20), (7, 20)]
)
def test_everyone_has_one_seat_and_the_same_number_of_hands(players, hand_count):
    terms = Terms(1, hand_count, rules=make_rules(players=players))
    playing = min(players, 5)
    for entrants in [*range(1, 60), 199, 1000]:
        tables = draw(range(1, entrants + 1), terms, [], "seed")
        seated = [who for seats in tables for who in seats]
        assert sorted(filter(None, seated)) == list(range(1, entrants + 1))
        assert seated.count(None) < playing
        fillers = [seats.count(None) for seats in tables]
        assert max(fillers) - min(fillers) <= 1
        for seats in tables:
            assert terms.hands_at(len(seats)) * playing == hand_count * len(seats)
            assert len(seats) == playing or terms.hands_at(len(seats)) % len(seats) == 0


def test_bots_are_needed_only_where_fives_and_sixes_cannot_seat_everyone():
    short = {n: sum(table_sizes(n, TERMS)) - n for n in range(5, 1001)}
    assert {n: bots for n, bots in short.items() if bots} == {7: 3, 8: 2, 9: 1, 13: 2, 14: 1, 19: 1}


def test_tables_keep_as_near_as_they_can_to_the_size_in_the_rules():
    assert table_sizes(30, TERMS) == [5] * 6
    assert table_sizes(30, Terms(1, 20, rules=make_rules(players=6))) == [6] * 5


@pytest.mark.parametrize(
    ("players", "hand_count"), [(3, 20), (4, 20), (4, 21), (5, 20), (5, 21), (6, 20), (7, 20)]
)
def test_real_cards_seat_any_field_with_no_bots_and_the_same_hands_for_all(players, hand_count):
    terms = Terms(1, hand_count, rules=make_rules(players=players), cards="real")
    for entrants in [*range(3, 60), 199, 1000]:
        tables = draw(range(1, entrants + 1), terms, [], "seed")
        assert sorted(who for seats in tables for who in seats) == list(range(1, entrants + 1))
        for size in map(len, tables):
            assert 3 <= size <= 7
            assert terms.hands_at(size) * min(size, 5) == hand_count * size
            assert size <= 5 or terms.hands_at(size) % size == 0


def test_real_cards_leave_the_five_handed_game_only_where_they_must():
    terms = Terms(1, 20, cards="real")
    found = {n: table_sizes(n, terms) for n in range(3, 1001)}
    assert {n: sizes for n, sizes in found.items() if set(sizes) - {5, 6}} == {
        3: [3],
        4: [4],
        7: [7],
        8: [4, 4],
        9: [5, 4],
        13: [7, 6],
        14: [7, 7],
        19: [7, 6, 6],
    }
    assert max(sizes.count(6) for sizes in found.values()) == 4


def test_no_table_can_run_out_of_seeds():
    terms = Terms(1, MAX_HAND_COUNT, rules=make_rules(players=7))
    assert terms.hands_at(7) * (MAX_DOUBLERS + 1) <= CHAIN_LENGTH


def test_the_seed_fixes_the_draw():
    assert rounds_of(23, 3) == rounds_of(23, 3) != rounds_of(23, 3, seed="b")


@pytest.mark.parametrize(("entrants", "rounds"), [(25, 2), (35, 3), (40, 4), (60, 6), (200, 20)])
def test_nobody_meets_twice_where_there_is_room(entrants, rounds):
    for seed in "abc":
        assert max(meetings(rounds_of(entrants, rounds, seed)).values()) == 1


def test_a_small_field_meets_again_as_little_as_it_can():
    # Five from four earlier tables must hold a pair, so four tables hold at least four.
    for seed in "abc":
        assert sum(count - 1 for count in meetings(rounds_of(20, 2, seed)).values()) == 4


def test_sitting_with_a_filler_bot_goes_round():
    with_bots = Counter(who for seats in rounds_of(19, 4) if None in seats for who in seats if who)
    assert max(with_bots.values()) <= 2
    assert len(with_bots) >= 14  # of 16 such seats
