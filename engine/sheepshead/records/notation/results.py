"""Results in words: who took a trick, who won, the points and the payments."""

from typing import NamedTuple

from sheepshead.records.notation import vocabulary as v
from sheepshead.records.notation.card_words import one_card, sees_cards
from sheepshead.records.notation.said import Clauses, Comment, Run, Who
from sheepshead.records.notation.words import Words


class Amount(NamedTuple):
    value: int
    signed: bool
    in_cents: bool


def read_amount(words: Words) -> Amount | None:
    """`+2`, `- 2`, `-$0.50` or `25 cents`."""
    start = words.at
    if words.stopped:
        return None
    apart = words.match(r"[+-]")
    found = words.match(r"([+-]?)(\$?)([+-]?)([0-9]{0,9})(?:\.([0-9]{1,2}))?([¢c$]?)")
    if not found or not (found[4] or found[5]) or words.words[words.at - 1].cards:
        words.at = start
        return None
    sign = (apart[0] if apart else "") + found[1] + found[3]
    cents = int(found[4] or 0) * 100 + int((found[5] or "").ljust(2, "0"))
    unit = v.CENTS.get(found[6]) or words.which(v.CENTS)
    if not unit and (found[2] or found[6] or cents % 100):
        unit = 100
    value = cents * (unit or 1) // 100
    return Amount(-value if "-" in sign else value, bool(sign), bool(unit))


def trick_number(words: Words) -> int | None:
    """`trick 2`, `T2` or `the second trick`. 0 is `the next trick`, and -1 the last."""
    start = words.at
    words.take("on", "in", "for")
    words.take("the")
    named = {"next": 0, "last": -1, "final": -1} | {w: n for n, w in enumerate(v.ORDINALS, 1)}
    if found := words.match(r"(?:trick|t)#?([0-9]{1,2})"):
        return int(found[1])
    if words.take(*v.TRICK):
        words.take("#", "no", "number")
        if found := words.match(rf"#?([0-9]{{1,2}})|{'|'.join(v.NUMBERS)}"):
            return int(found[1]) if found[1] else v.NUMBERS.index(found[0]) + 1
    elif found := words.match(rf"([0-9]{{1,2}})(?:st|nd|rd|th)|{'|'.join(named)}"):  # noqa: SIM102
        if words.take("trick"):
            return int(found[1]) if found[1] else named[found[0]]
    words.at = start
    return None


def read_outcome(line: Clauses, who: tuple[Who, ...]) -> bool:
    """What follows a name: `wins it`, `lost with 30`, `pays 2`, `+4`, `took three tricks`."""
    words, start = line.words, line.words.at
    if _grade(line, who):
        return True
    if words.keys[start - 1] == "'s" and words.take("trick"):
        return _trick_won(line, who, "trick")
    if words.take(*v.LOSES):
        line.take(*v.THE_HAND)
        return _figure(line, who, "loses") or _won(line, who, 0)
    if words.take(*v.COUNTED):
        words.take(*v.IS)
        return _figure(line, who, "has")
    words.take(*v.EACH)
    if words.take(*v.PAYS):
        return _figure(line, who, "pays")
    if words.take(*v.COLLECTS):
        return _figure(line, who, "collects")
    if words.take(*v.WINS, "is the winner", "was the winner"):
        return _took(line, who, "wins") or _won(line, who, 1, "trick or hand")
    if words.take(*v.TAKES, *v.HOLDS):
        verb = words.keys[words.at - 1]
        if _took(line, who, "takes" if verb in ("takes", "took", "gets", "got") else "has"):
            return True
        return verb in ("takes", "took") and _trick_won(line, who, "trick")
    if words.take("even", "broke even", "nothing"):
        return line.say("remark", Comment("payment", 0), who)
    # In `Ann - 2`, the dash may be a minus.
    if words.keys[start - 1] == "-" and (amount := read_amount(words)) and not amount.signed:
        about = "points" if line.take(*v.POINTS) else "dashed"
        return line.say("remark", Comment(about, amount.value, in_cents=amount.in_cents), who)
    words.at = start
    words.take("with", "(")
    return _figure(line, who, "")


def read_result(line: Clauses) -> bool:
    """The same with no name before it: `Score: ...`, `won by Di`, `27 points`, `schneider`."""
    words, seats, start = line.words, line.seats, line.words.at
    if words.take(*v.WINNER):
        vague = words.keys[words.at - 1] in ("winner", "winners")
        words.take(*v.IS)
        who: list[Who] = [seats.take(words)] if seats.sees(words) else []
        for side in ("picker", "picking side", "defenders") if vague and not who else ():
            if words.take(*v.ROLES[side], *(f"the {each}" for each in v.ROLES[side])):
                return _won(line, (side,), 1)
        several = words.keys[start] == "winners"
        while who and words.sees("and", "&", *[","] * several) and words.more():
            who.append(seats.take(words))
        if who and len(who) == 1 and not vague:
            return _trick_won(line, tuple(who), "trick")
        return _won(line, tuple(who), 1, "trick or hand") if who else vague
    if _grade(line, ()):
        return True
    if words.take("no partner"):
        return line.role("partner", None)
    if _two_counts(line):
        return True
    if words.take(*v.SCORE, *v.POINTS):
        counts = words.keys[words.at - 1] in (*v.POINTS, "total")
        words.take(*v.IS, ",")
        if not _two_counts(line):
            _bare_figures(line, counts=counts)
        return True
    in_brackets = words.keys[start - 1 : start] in (["("], ["["], ["="])
    words.take("for", "worth")
    found = words.match(r"\+?([0-9]{1,3})(pts?)?")
    if found and (words.take(*v.POINTS) or found[2] or in_brackets or words.sees(")", "]")):
        line.say("remark", Comment("points", int(found[1]), "trick"))
        return not line.take("to", "for") or _trick_won(line, (seats.take(words),), "trick")
    words.at = start
    return (
        words.take("to") and seats.sees(words) and _trick_won(line, (seats.take(words),), "trick")
    )


def _bare_figures(line: Clauses, *, counts: bool) -> bool:
    """`Score: -2 -4 2 2 2`, from seat 0, or a trick's `Points: 27`."""
    words, start, amounts = line.words, line.words.at, []
    while not line.seats.sees(words) and (amount := read_amount(words)):
        amounts.append(amount)
        words.more()
    if len(amounts) == 1 and counts:
        return line.say("remark", Comment("points", amounts[0].value, "trick or hand"))
    if len(amounts) != line.seats.players:
        words.at = start
        return False
    about = "payment" if any(each.signed for each in amounts) else "points_or_payment"
    for seat, each in enumerate(amounts):
        line.say("remark", Comment(about, each.value, in_cents=each.in_cents), (seat,))
    return True


def _two_counts(line: Clauses, who: tuple[Who, ...] = ()) -> bool:
    """`30-90` or `30 to 90`, in either order."""
    words, start = line.words, line.words.at
    counts: tuple[str, ...] = ()
    if found := words.match(r"([0-9]{1,3})[-/]([0-9]{1,3})"):
        counts = found.groups()
    elif (found := words.match("[0-9]{1,3}")) and words.take("to", "-", "vs", ":"):
        counts = (found[0], second[0]) if (second := words.match("[0-9]{1,3}")) else ()
    if not counts or (not who and sum(map(int, counts)) < 100):
        words.at = start
        return False
    line.take(*v.POINTS)
    return all(line.say("remark", Comment("points", int(count), "hand")) for count in counts)


def _took(line: Clauses, who: tuple[Who, ...], verb: str) -> bool:
    words, start = line.words, line.words.at
    if line.take(*v.EVERY_TRICK):
        return line.say("remark", Comment("schwarz", 1, "hand")) and _won(line, who, 1)
    if line.take(*v.NO_TRICK):
        return line.say("remark", Comment("tricks", 0), who)
    if count := words.which(v.COUNTS):
        if words.take("trick", "tricks"):
            return line.say("remark", Comment("tricks", count), who)
        words.at = start
    if not words.stopped and (number := trick_number(words)) is not None:
        return _trick_won(line, who, f"trick {number}" if number > 0 else "trick")
    if line.take(*v.THE_HAND):
        return _won(line, who, 1)
    if line.take(*v.THE_TRICK) or (words.sees("with") and _card_follows(line)):
        return _trick_won(line, who, "trick")
    return _figure(line, who, verb)


def _card_follows(line: Clauses) -> bool:
    line.words.at += 1
    found = sees_cards(line)
    line.words.at -= 1
    return found


def _trick_won(line: Clauses, who: tuple[Who, ...], trick: str) -> bool:
    if len(who) > 1 or not isinstance(seat := who[0], int):
        return False
    if line.words.sees("with") and _card_follows(line) and line.take("with"):
        # It may be played just now, or be named again.
        play = {"type": "play", "card": one_card(line.words), "perhaps_again": True}
        line.say("run", Run([play], "plays"), who)
    line.say("remark", Comment("winner", seat, trick))
    start = line.words.at
    if line.take("with", "for") and (amount := read_amount(line.words)):
        line.take(*v.POINTS)
        return line.say("remark", Comment("points", amount.value, trick))
    line.words.at = start
    return True


def _won(line: Clauses, who: tuple[Who, ...], won: int, of: str = "") -> bool:
    words = line.words
    of = of if len(who) == 1 and isinstance(who[0], int) else ""
    start = words.at
    if _two_counts(line, who):
        return line.say("remark", Comment("won", won), who)
    line.say("remark", Comment("won", won, of), who)
    if line.take("with", "for") and not _two_counts(line, who):
        line.take("only", "just")
        if amount := read_amount(words):
            line.take(*v.POINTS)
            return line.say("remark", Comment("points", amount.value, of), who)
        words.at = start
    return True


def _figure(line: Clauses, who: tuple[Who, ...], verb: str) -> bool:
    words, start = line.words, line.words.at
    line.take("only", "just")
    if not (amount := read_amount(words)) or words.sees("to", "vs", "of"):
        words.at = start
        return False
    counted = line.take(*v.POINTS)
    line.take(*v.EACH, "units", "unit", "chips")
    value, about, of = amount.value, "payment", ""
    beside_cards = words.sees(")", "]") and any(each.kind == "run" for each in line.said)
    if verb in ("pays", "loses"):
        value = -abs(value)
    elif beside_cards and value >= 0 and not amount.in_cents:
        about, of = "points", "trick or hand"
    elif not (amount.signed or amount.in_cents or verb == "collects"):
        about = "points" if counted and not verb else "points_or_payment"
        of = "trick or hand" * (verb in ("wins", "takes"))
    return line.say("remark", Comment(about, value, of, amount.in_cents), who)


def _grade(line: Clauses, who: tuple[Who, ...]) -> bool:
    words, start = line.words, line.words.at
    if who and words.take("was schneidered", "got schneidered", "were schneidered"):
        return line.say("remark", Comment("schneider", 1, "hand")) and _won(line, who, 0)
    if words.take(*v.NO_SCHNEIDER):
        sentence = '"No schneider" was left to the points, since players use it in both senses.'
        return line.say("assumed", sentence)
    for (about, value), phrases in v.GRADES.items():
        if words.take(*phrases):
            if about != "made_schneider":
                return line.say("remark", Comment(about, value, "hand"))
            if who:
                return line.say("remark", Comment(about, value), who)
            words.at = start
    return False
