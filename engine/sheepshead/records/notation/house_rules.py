"""House rules: the `Rules:` line, and the same things said anywhere else."""

import re
from typing import Final, get_args

from msgspec.structs import asdict

from sheepshead.errors import Malformed, unknown
from sheepshead.options import OPTIONS, Option
from sheepshead.records.fields import rules_from
from sheepshead.records.notation import vocabulary as v
from sheepshead.records.notation.card_words import spelled_at
from sheepshead.records.notation.results import Amount, read_amount
from sheepshead.records.notation.said import Clauses
from sheepshead.records.notation.words import Words
from sheepshead.records.spelling import keyword
from sheepshead.rules import PRESETS, BlitzKind, Rules

_LONGEST_FIRST: Final = sorted(OPTIONS, key=lambda option: -len(option.name))
_YES_OR_NO: Final = dict.fromkeys(("", "yes", "on", "true"), True) | dict.fromkeys(
    ("no", "off", "false"), False
)
_PHRASES: Final[dict[str, tuple[str, object]]] = {
    **{f"no_{o.name}": (o.name, False) for o in OPTIONS if o.kind == "boolean"},
    **{
        choice.value: (option.name, choice.value)
        for option in OPTIONS
        if option.name in ("partner", "no_pick")
        for choice in option.choices
        if choice.value != "none"
    },
    "no_partner": ("partner", "none"),
    "no_crack": ("crack", "off"),
    "no_cracks": ("crack", "off"),
    **{preset: ("preset", preset) for preset in PRESETS},
}


_SPOKEN: Final[dict[str, tuple[str, object]]] = {
    **{
        f"{option.name} {choice.value}".replace("_", " "): (option.name, choice.value)
        for option in OPTIONS
        for choice in option.choices
        if option.name != "partner" and option.kind == "choice"
    },
    **{o.name.replace("_", " "): (o.name, True) for o in OPTIONS if o.kind == "boolean"},
    **{f"no {o.name}".replace("_", " "): (o.name, False) for o in OPTIONS if o.kind == "boolean"},
    **{phrase: rule for rule, phrases in v.HOUSE_RULES.items() for phrase in phrases},
}
"""Rules as they are said in any line. There, `doubler` and `no crack` tell of the hand."""


_BLITZ_KINDS: Final = {
    f"{some}{name}".replace("_", " "): kind
    for kind in get_args(BlitzKind)
    for name in (kind, kind.replace("three", "3"))
    for some in ("", "both ", "the ", "two ", "any ")
}


def read_option(item: str) -> tuple[str, object]:
    """One item of a `Rules:` line, in the options' own words."""
    phrase = keyword(re.sub("[=:,/_-]", " ", item))
    words = Words(phrase.replace("_", " "))
    if (kinds := _blitz_kinds(words, surely=True)) and words.next is None:
        return "blitz_cards", kinds
    name, value = _PHRASES.get(phrase) or _option(phrase)
    rules_from({name: value})
    return name, value


def read_rule(line: Clauses, *, mid_sentence: bool) -> bool:
    """A house rule, the stakes or the doublers, in players' words."""
    words, start = line.words, line.words.at
    if kinds := _blitz_kinds(words, surely=False):
        return line.say("rule", ("blitz_cards", kinds))
    words.at = start
    length = words.sees(*_SPOKEN)
    if not length and words.take(*v.MISDEAL):
        # `Misdeal on no points or trump` is the rule, and `Misdeal` is what happened.
        end = words.at
        words.take("rule", "is", "on", "with", "if", "for", "=")
        if words.at > end and (words.keys[end] == "rule" or words.sees(*_SPOKEN)):
            return True
        words.at = end
        if _yes_or_no(words) is False:
            return True
        words.take(*v.THROWN_IN, *(f", {phrase}" for phrase in v.THROWN_IN))
        return line.say("misdeal")
    # `Bob picks and calls up JH` is something that he did.
    if length and not (mid_sentence and words.sees(*v.ALL_VERBS, *v.BLITZES) >= length):
        name, value = _SPOKEN[" ".join(map(str, words.keys[start : start + length]))]
        words.at += length
        if isinstance(value, bool) and (answer := _yes_or_no(words)) is not None:
            value = value == answer
        if name == "blitz" and (words.sees(*v.IS, "with") or spelled_at(words)[0]):
            return False
        line.take("rules", "game", "hand", "partner", "played")
        # `Leaster` says that all passed, and `We play leasters` does not.
        happened = name == "no_pick" and not str(words.keys[start]).endswith("s")
        happened &= value != "dealers_choice"
        return line.say("rule", (name, value), ("all",) * happened)
    if words.take("max multiplier") and (found := words.match("[x×]?([0-9]{1,4})")):
        return line.say("rule", ("max_multiplier", int(found[1])))
    for reader in (_doublers, _stakes):
        words.at = start
        if reader(line):
            return True
    return False


def _blitz_kinds(words: Words, *, surely: bool) -> list[str]:
    """`Blitz with black queens or red jacks`. Unless it is `surely` a rule, it needs an `only`."""
    only = words.take("only")
    named = words.take("blitz cards")
    headed = named or words.take("blitz", "blitzes", "blitzing")
    kinds, end = set(), words.at
    while True:
        only |= bool(words.sees("only"))
        if length := words.sees(*_BLITZ_KINDS):
            phrase = words.keys[words.at : words.at + length]
            kinds.add(_BLITZ_KINDS[" ".join(map(str, phrase))])
            words.at = end = words.at + length
        elif words.stopped or not words.take(*v.IS, "only", "with", "on", "and", "or", ",", "&"):
            break
    words.at = end
    words.take("only")
    headed = headed or words.take("blitz", "blitzes", "can blitz", "may blitz")
    only |= words.take("only")
    found = [kind for kind in get_args(BlitzKind) if kind in kinds]
    return found if headed and (surely or named or only) else []


def _yes_or_no(words: Words) -> bool | None:
    start = words.at
    words.take(*v.IS, "?")
    answer = True if words.take(*v.YES) else False if words.take(*v.NO) else None
    if answer is None or not (words.next is None or words.stopped or words.sees(",", ";", ")")):
        words.at = start
        return None
    return answer


def _doublers(line: Clauses) -> bool:
    words = line.words
    counts = {"no": 0, "not": 0, "double": 2} | {w: n for n, w in enumerate(v.NUMBERS, 1)}
    before = words.match(rf"[0-9]{{1,2}}|{'|'.join(counts)}")
    if not words.take(*v.DOUBLER):
        return False
    if before:
        return line.say("doublers", counts[before[0]] if before[0] in counts else int(before[0]))
    plural, start = words.keys[words.at - 1] == "doublers", words.at
    if (answer := _yes_or_no(words)) is not None and not (plural and answer):
        return line.say("doublers", int(answer))
    words.at = start
    words.take(*v.IS, ",", "(")
    if not words.stopped and (found := words.match("[0-9]{1,2}")):
        return line.say("doublers", int(found[0]))
    if plural or words.match("[x×][0-9]*|[0-9]+[x×]"):
        raise Malformed(
            "How many times was this hand doubled? Write `Doublers: 1` for twice the stakes, "
            "`Doublers: 2` for four times, or `Doublers: 0`."
        )
    words.at = start
    return line.say("doublers")


def _stakes(line: Clauses) -> bool:
    """`Stakes 1/2/4`, `10-20-30 cents`, or `a quarter a point`."""
    words = line.words
    headed = words.take(*v.STAKES)
    words.take(*v.IS, ",", "of")
    words.take("a")
    coin = words.which(v.COINS)
    amounts = [Amount(coin, False, True)] if coin else []
    if found := words.match(r"[$0-9.¢c]{1,9}(?:[-/][$0-9.¢c]{1,9}){2}"):
        unit = next((word for word in v.CENTS if words.take(word)), "")
        parts = (read_amount(Words(f"{part} {unit}")) for part in re.split("[-/]", found[0]))
        amounts = [part for part in parts if part]
    while not (coin or found) and len(amounts) < 4 and (amount := read_amount(words)):
        amounts.append(amount)
        if len(amounts) < 3:
            words.take(",", "/", "-")
    if not (words.take(*v.A_UNIT, "stakes") or headed):
        return False
    if len(amounts) == 1 and amounts[0].in_cents and amounts[0].value > 0:
        return line.say("unit", amounts[0].value)
    if len(amounts) != 3:
        raise Malformed(
            "Give the stakes for a win, a schneider and a schwarz, as in `Stakes: 1 2 3`, or what "
            "a unit is worth, as in `Stakes: 25 cents`."
        )
    stakes = [each.value for each in amounts]
    if all(each.in_cents for each in amounts):
        worth = 1 if any(stake % 100 for stake in stakes) else 100
        stakes = [stake // worth for stake in stakes]
        line.say("unit", worth)
    return line.say("rule", ("stakes", stakes))


def write_house_rules(rules: Rules) -> str:
    def differences(preset: str) -> list[str]:
        base = asdict(Rules(**PRESETS[preset]))
        return [_written(name, own) for name, own in asdict(rules).items() if own != base[name]]

    preset = min(PRESETS, key=lambda preset: len(differences(preset)))
    return ", ".join([preset, *differences(preset)]).replace("_", " ")


def _written(name: str, value: object) -> str:
    if isinstance(value, bool):
        return name if value else f"no {name}"
    if isinstance(value, tuple):
        return " ".join([name, *map(str, value)])
    return str(value) if name == "no_pick" else f"{name} {value}"


def _option(phrase: str) -> tuple[str, object]:
    if phrase.startswith("preset_"):
        return "preset", phrase.removeprefix("preset_")
    for option in _LONGEST_FIRST:
        if f"{phrase}_".startswith(f"{option.name}_"):
            return option.name, _value(option, phrase[len(option.name) + 1 :])
    known = dict.fromkeys([*PRESETS, *(option.name for option in OPTIONS), *_PHRASES])
    raise Malformed(unknown("a preset or an option", phrase, known).replace("_", " "), "rules")


def _value(option: Option, text: str) -> object:
    """What cannot be read is passed on as it is, for `read_rules` to refuse with its reason."""
    if option.kind == "boolean":
        return _YES_OR_NO.get(text, text)
    if option.kind == "choices":
        return re.findall("[^_]+_?[^_]*", text)
    if option.kind == "choice" or not re.fullmatch(r"[0-9]{1,9}(_[0-9]{1,9})*", text):
        return text
    numbers = [int(number) for number in text.split("_")]
    return numbers[0] if option.kind == "integer" and len(numbers) == 1 else numbers
