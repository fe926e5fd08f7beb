import doctest
import re

import pytest

import sheepshead
from tests.support.manual import ROOT, run_shell_blocks

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_readmes_game_in_curl_plays_a_hand(url, tmp_path):
    printed = run_shell_blocks("README.md", url, tmp_path, after="## A game in curl")
    assert '"legal_actions":[{"type":' in printed
    assert re.search(r"^Payments: Ann ", printed, re.MULTILINE)


def test_the_dispute_goes_from_complaint_to_ruling(url, tmp_path):
    printed = run_shell_blocks("docs/disputes.md", url, tmp_path, after="## From complaint")
    assert "actions are legal. The payment is right." in printed
    assert '"payments":[0,0,0,0,0],"totals":[0,0,0,0,0]' in printed.splitlines()[-1]


def test_the_packages_example_runs():
    assert doctest.testmod(sheepshead) == (0, 5)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_in_the_manual_leads_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
