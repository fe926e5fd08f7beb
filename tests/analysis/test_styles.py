"""The fitted numbers match the code, and the command that fits them works."""

import subprocess
import sys
from random import Random

import msgspec
import numpy as np
import pytest
from msgspec.structs import replace

from benchmarks.fit_styles.field import play
from benchmarks.fit_styles.model import Model
from benchmarks.fit_styles.watching import examples_in, fingerprint
from sheepshead.analysis.hindsight import open_search
from sheepshead.analysis.knowledge import bits
from sheepshead.analysis.styles import COLUMNS, Fitted, cue_names, read_fitted, styles_of
from sheepshead.kernel import COMPILED, FAMILIES, FEATURES, Styles, bidding, cues_of_bid
from sheepshead.rules import Rules
from tests.support.game import dealt
from tests.support.manual import ROOT

needs_compiled = pytest.mark.skipif(not COMPILED, reason="the kernel is not compiled")


def test_the_file_was_fitted_for_the_features_as_they_are():
    fitted = read_fitted()
    assert fitted.fingerprint == fingerprint(), "Run: python -m benchmarks.fit_styles"
    assert {kind: tuple(each) for kind, each in fitted.weights.items()} == FAMILIES
    assert fitted.columns == COLUMNS


def test_a_file_that_names_an_unknown_cue_is_refused():
    fitted = replace(read_fitted(), weights={"leading": {"role, card": {"picker, QX": (1, 1, 1)}}})
    with pytest.raises(ValueError, match=r"features that have changed.*picker, QX"):
        styles_of(fitted, Styles)


def test_every_feature_is_in_a_family():
    used = {name for each in FAMILIES.values() for family in each for name in family.split(", ")}
    assert used == FEATURES.keys()


def test_the_names_say_what_the_kernel_noticed():
    game = dealt("QC QS 7D 7C 8C 9H / QH JC AD AC 7H 8H", "TS AS", partner="called_ace")
    hand, names = game.do("pick QC QS, call AH, bury TS AS").hand, cue_names()
    cues = cues_of_bid(open_search(hand, 1), 1, bidding.CRACK, bits(hand.cards[1]))
    noticed = [
        dict(zip(*(part.split(", ") for part in names[cue][1:]), strict=True)) for cue in cues
    ]
    assert [each.pop("card") for each in noticed[-6:]] == ["QH", "JC", "AD", "A", "8", "7"]
    assert {name: value for each in noticed for name, value in each.items()}.items() >= {
        ("bid", "crack"),
        ("game", "called ace"),
        ("seat", "second"),
        ("picker's seat", "first"),
        ("trump held", "3"),
        ("queens", "1"),
        ("fail suits", "2"),
        ("called suit held", "2+"),
        ("blitz on the pick", "yes"),
    }


@pytest.mark.slow
@needs_compiled
def test_the_model_predicts_the_experts_cards_better_than_a_blind_guess():
    rng = Random("not a seed of the fit")
    hands = [play(Rules(), ["sharp"] * 5, None, rng, cards=True) for _ in range(40)]
    cards = examples_in(hands)["cards", "sharp"]
    loss = cards.log_loss(Model.of(read_fitted()).get("cards", "sharp"))
    assert loss < min(1, np.log(cards.sizes).mean() - 0.1)


@needs_compiled
@pytest.mark.slow
def test_the_command_fits_a_file_that_loads(tmp_path):
    sizes = ["--watch", "200", "--practice", "1000", "--rounds", "1", "--hands", "1"]
    command = [sys.executable, "-m", "benchmarks.fit_styles", *sizes, "--to", tmp_path / "out"]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    fitted = msgspec.json.decode((tmp_path / "out").read_bytes(), type=Fitted)
    styles_of(fitted, Styles)
    cards = fitted.weights["bidding"]["bid, game, card"]
    assert cards["pick, jack, QC"][1] > cards["pick, jack, 7"][1]
