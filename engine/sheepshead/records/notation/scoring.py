"""Turning what a text says of its result into the record's stated result and remarks."""

from typing import Any

from sheepshead.records.notation.said import Comment, Draft, Said
from sheepshead.rules import Rules


def state_remarks(draft: Draft, rules: Rules, remarks: list[Said], said: list[Said]) -> None:
    unit = next((each.value for each in said if each.kind == "unit"), None)
    signed = any(each.value.about == "payment" for each in remarks)
    minus = any(each.value.about == "payment" and each.value.value < 0 for each in remarks)
    found: list[tuple[str, str, int]] = []
    for each in remarks:
        comment: Comment = each.value
        about, value = comment.about, comment.value
        if about == "dashed" and signed:
            # Beside `Cy + 2`, `Ann - 2` is a minus. Beside `Bob - -4`, it is only a dash.
            about, value = "payment", value if minus else -value
        elif about == "dashed":
            about = "points_or_payment"
            draft.doubt(each.line, "Is the dash a minus? Write `-2` or `+2`.", "wrong_result")
        if about == "points_or_payment" and (comment.in_cents or _among_payments(each, remarks)):
            about = "payment"
        if comment.in_cents:
            value = _in_units(draft, rules, each.line, value, unit)
        elif unit and about == "payment":
            question = "Are these payments in units? If they are money, write `$` or `¢`."
            draft.doubt(each.line, question, "wrong_result")
        found += [(of, about, value) for of in _subjects(draft, each, remarks)]
    found = list(dict.fromkeys(found))
    paid = [each for each in found if each[1] == "payment" and each[0].startswith("seat")]
    by_seat = {int(of[-1]): value for of, _, value in paid}
    if len(paid) == len(by_seat) and by_seat.keys() >= {*draft.order}:
        result = draft.fields.setdefault("result", {})
        if not result.get("payments"):
            result["payments"] = [by_seat.get(seat, 0) for seat in range(rules.players)]
            found = [each for each in found if each not in paid]
    stated = [{"of": of, "about": about, "value": value} for of, about, value in found]
    draft.fields["remarks"] = [*draft.fields.get("remarks", ()), *stated]


def _among_payments(said: Said, remarks: list[Said]) -> bool:
    """`Cy 2` in `Ann -2, Cy 2`."""
    return any(each.line == said.line and each.value.about == "payment" for each in remarks) and (
        sum(each.line == said.line and each.who == said.who for each in remarks) == 1
    )


def _subjects(draft: Draft, said: Said, remarks: list[Said]) -> list[str]:
    if said.value.of:
        return [said.value.of]
    found: list[Any] = []
    for who in said.who:
        if who == "others":
            figures = [each for each in remarks if each.value.about not in ("won", "winner")]
            named = {who for each in figures for who in each.who if not each.value.of}
            roles = named & {"picker", "partner", "picking side"}
            found += ["defenders"] if roles else [s for s in draft.order if s not in named]
        else:
            found += {"all": draft.order, "dealer": [draft.fields["dealer"]]}.get(str(who), [who])
    return [f"seat {who}" if isinstance(who, int) else who for who in found]


def _in_units(draft: Draft, rules: Rules, line: int, cents: int, unit: int | None) -> int:
    question = "What is a unit worth? Add a line such as `Stakes: 25 cents`."
    if unit is None:
        unit = 1 if cents % 100 and rules.stakes[0] >= 5 else 100
        draft.doubt(line, question, "wrong_result")
        draft.assume(f"A unit is worth {'a cent' if unit == 1 else 'a dollar'}.")
    elif cents % unit:
        question = f"That is not a whole number of units of {unit} cents. Check it, and the stakes."
    if cents % unit:
        draft.ask(line, question)
    return cents // unit
