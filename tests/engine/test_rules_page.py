"""docs/rules.md says what the engine does."""

import json
import re
from pathlib import Path
from typing import get_args

from sheepshead.cards import CARDS_OF, TRUMP
from sheepshead.errors import RuleCode
from sheepshead.hand.payment import stake as stake_for
from sheepshead.hand.payment import won_and_grade
from sheepshead.hand.settle import settle
from sheepshead.options import OPTIONS
from sheepshead.rules import PRESETS, Rules
from tests.support.game import dealt

PAGE = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")


def section(heading):
    return PAGE.split(f"# {heading}\n")[1].split("\n#")[0]


def rows(heading):
    lines = re.findall(r"(?:^\|.*\n)+", section(heading), re.MULTILINE)[0].splitlines()
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines[2:]]


def code(value):
    return f"`{value if isinstance(value, str) else json.dumps(value)}`"


def values_of(option):
    if option.kind == "boolean":
        return "`true`, `false`"
    if option.choices:
        several = "one or more of " * (option.kind == "choices")
        return several + ", ".join(code(choice.value) for choice in option.choices)
    span = f"{option.minimum} to {option.maximum:,}"
    return span if option.kind == "integer" else f"three numbers from {span}, never falling"


def test_the_trump_order_is_the_engines():
    assert rows("The cards")[0] == ["Trump", code(" ".join(CARDS_OF[TRUMP]))]


def test_each_band_of_points_pays_what_the_page_says():
    bands = rows("Paying")[1:-1]
    assert len(bands) == 4
    for span, result, stake in bands:
        low, high = map(int, re.findall(r"\d+", span))
        for points in range(low, high + 1):
            won, grade = won_and_grade(points, tricks=3, of=6)
            assert (won, stake_for(Rules(), grade)) == ("win" in result, int(stake))


def test_the_worked_payment_is_the_referees():
    text = section("A worked payment")
    listed = re.findall(r"^\d\. `(.*)`: seat (\d) takes (\d+)\.$", text, re.MULTILINE)
    tricks = [cards.split() for cards, _, _ in listed]
    blitz, bury = re.search(r"blitz of `(.*?)` and buries `(.*?)`", text).groups()
    game = dealt("/".join(" ".join(row[seat] for row in tricks) for seat in range(5)))
    game.do(f"0 pick {blitz}, bury {bury}, 1 crack").decline()
    while game.hand.turn is not None:
        game.do(tricks[len(game.hand.tricks)][game.hand.turn])
    taken = [(str(trick.winner), str(trick.points)) for trick in game.hand.tricks]
    assert taken == [row[-2:] for row in listed]
    result = settle(game.hand)
    assert list(result.explanation) == re.findall(r"^> - (.*)", text, re.MULTILINE)
    payments = re.search(r"referee pays `(.*?)`", text)[1]
    assert result.payments == tuple(map(int, payments.split()))


def test_the_options_table_is_the_engines():
    assert rows("Options") == [
        [code(option.name), values_of(option), code(option.default), option.description]
        for option in OPTIONS
    ]


def test_the_presets_are_the_engines():
    assert rows("Presets") == [
        [code(name), ", ".join(f"{code(key)} {code(value)}" for key, value in changes.items())]
        for name, changes in PRESETS.items()
    ]


def test_every_refusal_is_listed_in_its_order():
    assert [row[0] for row in rows("Refusals")] == [code(name) for name in get_args(RuleCode)]
