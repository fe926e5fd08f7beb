"""docs/tournaments.md is true."""

import re
from collections import Counter

import pytest

from sheepshead.tournament.draw import table_sizes
from sheepshead.tournament.terms import Terms
from tests.support.manual import ROOT, run_shell_blocks
from tests.support.needs import need

PAGE = "docs/tournaments.md"


@pytest.mark.slow
def test_the_page_takes_an_organiser_from_sign_up_to_the_prize_list(url, tmp_path):
    need("jq")
    printed = run_shell_blocks(PAGE, url, tmp_path, after="## From sign-up")
    assert re.search(rf"Bob's link: {url}/tournaments/\w+#token=.", printed)
    assert '["Al","Bea","Cy","Mike","Mike #5"]' in printed
    assert re.search(r"Table 1 is scored at /tables/\w+/score#key=.", printed)
    assert "The scores sum to -5." in printed
    prizes = re.findall(r"^(\d)\. (.+): -?\d+, with \d+ picks won in (\d+) hands", printed, re.M)
    assert (prizes[0][0], prizes[-1]) == ("1", ("6", "Bob", "5"))
    assert [hands for *_, hands in prizes[:-1]] == ["10"] * 5
    assert len((tmp_path / "standings.csv").read_text().splitlines()) == 7
    assert re.search(r"^\d,Ann,5,", printed, re.M)


def test_its_table_of_draws_is_right():
    rows = re.findall(r"^\| (\d+) \| (.* of .*) \| (.*) \|$", (ROOT / PAGE).read_text(), re.M)
    assert len(rows) == 4
    for entrants, *cells in rows:
        for hand_count, cell in zip((20, 21), cells, strict=True):
            sizes = table_sizes(int(entrants), Terms(1, hand_count))
            tables = re.findall(r"(\d+) (?:table )?of (five|six)", cell)
            assert Counter(sizes) == {5 + (size == "six"): int(count) for count, size in tables}
            assert sum(sizes) - int(entrants) == sum(map(int, re.findall(r"(\d+) bots", cell)))


def test_its_table_of_draws_with_real_cards_is_right():
    rows = re.findall(r"^\| (\d+) \| ([\d, ]+) \| ([\d, ]+) \|$", (ROOT / PAGE).read_text(), re.M)
    assert len(rows) == 4
    for entrants, *cells in rows:
        for hand_count, cell in zip((20, 21), cells, strict=True):
            sizes = table_sizes(int(entrants), Terms(1, hand_count, cards="real"))
            assert ", ".join(map(str, sizes)) == cell


def test_it_lists_every_setting():
    assert [f for f in Terms.__struct_fields__ if f"`{f}`" not in (ROOT / PAGE).read_text()] == []
