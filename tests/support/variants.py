"""Rules drawn from the table of options, so that a new option is tested without being named."""

from itertools import product
from random import Random

from sheepshead.options import OPTIONS, read_rules


def values_of(option):
    """Every value, or for a wide range of numbers the ends, the default and an odd one."""
    low, high = option.minimum, option.maximum
    match option.kind:
        case "boolean":
            return [False, True]
        case "choice":
            return [choice.value for choice in option.choices]
        case "choices":
            every = tuple(choice.value for choice in option.choices)
            return [option.default, every, *[(value,) for value in every]]
        case "integer":
            some = range(low, high + 1) if high - low < 8 else (low, low + 2, option.default, high)
            return sorted(set(some))
        case "integers":
            places = range(len(option.default))
            uneven = tuple(low + 2**place + place // 2 for place in places)
            return [option.default, uneven, tuple(high - place for place in reversed(places))]
    raise NotImplementedError(option.kind)


def settings(option, value):
    """The value, with each choice of the other options under which it matters."""
    needs = {option.name: [value], **option.matters_when}
    return [dict(zip(needs, values, strict=True)) for values in product(*needs.values())]


def drawn(rng, fixed):
    """Rules with the `fixed` values, and a random value of every other option."""
    for _ in range(1000):
        given = {option.name: rng.choice(values_of(option)) for option in OPTIONS} | fixed
        if allowed(given):
            return read_rules(given)
    raise AssertionError(f"No rules allow {fixed}.")


def allowed(given):
    return all(
        given[other] in values
        for option in OPTIONS
        for choice in option.choices
        if given[option.name] == choice.value
        for other, values in choice.allowed_when.items()
    )


def covering():
    """A few rules, by name, that between them have every value of every option where it matters."""
    rng, found = Random(0), {}
    wanted = [s for option in OPTIONS for v in values_of(option) for s in settings(option, v)]

    def lacking(rules):
        return [s for s in wanted if any(getattr(rules, name) != s[name] for name in s)]

    while wanted:
        rules = min((drawn(rng, wanted[0]) for _ in range(40)), key=lambda r: len(lacking(r)))
        found[f"{len(found)}-{rules.players}-{rules.partner}-{rules.no_pick}"] = rules
        wanted = lacking(rules)
    return found
