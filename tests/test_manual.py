import doctest
import re

import pytest

import sheepshead
from sheepshead_service.followers import FOLLOWERS
from tests.support.manual import ROOT, run_script, run_shell_blocks

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_readmes_game_in_curl_plays_a_hand(url, tmp_path):
    printed = run_shell_blocks("README.md", url, tmp_path, after="## Three uses")
    assert re.search(r"^People: Ann$", printed, re.MULTILINE)
    assert re.search(r"^Payments: Ann ", printed, re.MULTILINE)


def test_the_dispute_goes_from_complaint_to_ruling(url, tmp_path):
    printed = run_shell_blocks("docs/disputes.md", url, tmp_path, after="## From complaint")
    assert "actions are legal. The payment is right." in printed
    assert "Signature: valid" in printed
    assert re.search(r"Receipts: \d+ checked, and the record agrees", printed)
    assert '"payments":[0,0,0,0,0],"totals":[0,0,0,0,0]' in printed.splitlines()[-1]


def test_the_packages_example_runs():
    assert doctest.testmod(sheepshead) == (0, 5)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_in_the_manual_leads_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_manual_is_no_longer_than_release_1_0_0s():
    assert sum(len(page.read_text().split()) for page in PAGES) <= 22_500


@pytest.mark.parametrize("command", ["verify", "arena"])
def test_the_readmes_dispute_and_bot_print_what_it_shows(command):
    block = rf"```console\n\$ (uv run sheepshead {command} .*?)\n(.*?)```"
    line, shown = re.search(block, PAGES[0].read_text(), re.DOTALL).groups()
    printed = run_script(f"{line} || [ $? = 1 ]", ROOT).splitlines()  # a fault's status is 1
    assert set() < set(shown.splitlines()) - {"..."} <= set(printed)


ARCHITECTURE = (ROOT / "docs/architecture.md").read_text()


def first_column(heading):
    section = ARCHITECTURE.split(f"## {heading}\n")[1].split("\n## ")[0]
    return re.findall(r"`([^`]+)`", "\n".join(re.findall(r"(?m)^\| ([^|]*)", section)))


def test_the_architecture_page_has_every_package_and_no_other():
    listed, parent = set(), None
    for name in first_column("The tree"):
        if name.count("/") == 2:
            parent = ROOT / name
        elif name.strip() not in ("stubs/", "tests/", "benchmarks/", "examples/", "deploy/"):
            listed.add(parent / name.strip())
    assert listed == {path.parent for path in ROOT.glob("*/sheepshead*/*/__init__.py")} | {
        ROOT / "service/sheepshead_service/web"
    }


def test_the_architecture_page_has_every_follower_in_order():
    assert first_column("Followers") == [follower.name for follower in FOLLOWERS]


@pytest.mark.parametrize("page", ["architecture.md", "data.md", "operations.md"])
def test_every_source_file_that_a_maintainers_page_names_exists(page):
    sources = [
        path.as_posix()
        for folder in ("engine", "service", "workers", "cli", "tests")
        for path in (ROOT / folder).rglob("*.py")
    ] + ["/setup.py"]
    named = re.findall(r"`([\w/]+\.py)`", (ROOT / "docs" / page).read_text())
    assert [name for name in named if not any(s.endswith(f"/{name}") for s in sources)] == []
