"""Slips that must not pass for a title, or the hand would be judged without them."""

import re
from difflib import get_close_matches
from typing import Final

from sheepshead.errors import Malformed, quoted
from sheepshead.records.fields import rules_from
from sheepshead.records.notation.house_rules import read_house_rules
from sheepshead.records.notation.sheet import Line, Located
from sheepshead.records.spelling import folded
from sheepshead.rules import Rules

_WEIGHTY: Final = ("players", "dealer", "rules", "doublers", "blind", "payments")


def refuse_a_near_heading(line: Line) -> None:
    """`Dealr: Ed`, or `Doublers 2` with no colon."""
    found = re.match(r"([^:]{1,40}):|(\w{1,40})\W+\w+$", line.text)
    if found is None:
        return
    written, cutoff = (found[1], 0.75) if found[1] else (found[2], 1)
    heading = get_close_matches(folded(written), _WEIGHTY, n=1, cutoff=cutoff)
    # `Rules question` is a title, and `Rules tournament` is caught as stray rules.
    if heading and (found[1] or heading != ["rules"]):
        raise Located(
            f"Line {line.number}: {quoted(found[0])} is not a heading. "
            f"Did you mean `{heading[0].capitalize()}:`?"
        )


def refuse_stray_rules(line: Line) -> None:
    """`Called ace`, `Rules called ace` or `Game: called ace`, with no `Rules:` line."""
    text = re.sub(r"(?i)^(?:[^:]*:|rules\b)", "", line.text)
    try:
        standard = rules_from(read_house_rules(text)) == Rules()
    except Malformed:
        return
    if not standard:
        raise Located(
            f"Line {line.number}: {quoted(line.text)} may be a title or the rules. "
            "Start the line with `Title:` or `Rules:`.",
            "rules",
        )
