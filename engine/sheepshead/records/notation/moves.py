"""Reading a line of actions: `Ann passes, Bob picks`, or a trick."""

from collections.abc import Iterator
from typing import Any, TypeAlias, get_args

from sheepshead.actions import Actor
from sheepshead.cards import Card
from sheepshead.errors import Malformed, quoted, unknown
from sheepshead.records.limits import MAX_LIST
from sheepshead.records.notation.seats import Seats
from sheepshead.records.notation.vocabulary import ALL_VERBS, EVERYONE, LEADS, SHOWING, VERBS
from sheepshead.records.notation.words import Words
from sheepshead.records.spelling import read_cards

Move: TypeAlias = dict[str, Any]
"""An action as the JSON record has it."""


def read_moves(words: Words, seats: Seats, order: tuple[int, ...]) -> Iterator[Move]:
    """The line's actions. `order` is the playing seats, clockwise."""
    who: list[int] = []
    while words.more():
        # In `Bob calls AH and buries AS TS`, the second verb keeps the first one's player.
        if len(who) != 1 or seats.sees(words) or not words.sees(*ALL_VERBS):
            who = _subjects(words, seats, order)
        colon = words.take(":")
        if words.take(*LEADS) or (colon and words.next and words.next.cards):
            yield from _trick(words, seats, order, _only(who))
            who = []
            continue
        move = _move(words, seats) | _notes(words)
        if move["type"] not in ("pass", "decline"):
            _only(who)
        yield from ({"seat": seat, **move} for seat in who)
        if move["type"] == "pass":  # in `Ann passes, pass`, the second is somebody else's
            who = []


def read_run(words: Words, seats: Seats | None = None) -> list[Card]:
    """Cards, up to the first word that is none. With `seats`, a player may come next."""
    cards: list[Card] = []
    while words.more() and words.next and (spelled := words.next.cards):
        if seats and seats.sees(words) and words.sees(*ALL_VERBS, ":", ahead=1):
            raise Malformed(
                f"{quoted(words.next.text)} could be the card or the player. "
                "Start a new line for the player, or put the name in quotes."
            )
        cards += spelled
        if len(cards) > MAX_LIST:
            raise Malformed(f"There are more than {MAX_LIST} cards in a row here.")
        words.at += 1
    return cards


def not_a_card(words: Words) -> Malformed:
    try:
        read_cards(words.next.text if words.next else "")
    except Malformed as error:
        return error
    return words.lacks("a card")


def _subjects(words: Words, seats: Seats, order: tuple[int, ...]) -> list[int]:
    if not seats.sees(words):
        if words.take(*EVERYONE):
            return list(order)
        if words.next and words.next.cards:
            raise Malformed(
                f"Who played {words.next.cards[0]}? Name each card's player, "
                "or write the trick as `Ann leads KH AH 7H 9H JD`."
            )
        if (
            words.at
            and words.next
            and len(words.next.key) <= 3
            and not words.sees(*ALL_VERBS, ahead=1)
        ):
            raise not_a_card(words) if words.words[words.at - 1].cards else seats.stranger(words)
    who = [seats.take(words)]
    while words.sees(",", "and", "&") and words.more() and len(who) < seats.players:
        who.append(seats.take(words))
    return who


def _only(who: list[int]) -> int:
    if len(who) > 1:
        raise Malformed("Only a pass or a decline can be written for several players at once.")
    return who[0]


def _trick(words: Words, seats: Seats, order: tuple[int, ...], leader: int) -> list[Move]:
    """Cards without names go clockwise from the leader."""
    words.take(":")
    plays: list[Move] = []
    while run := read_run(words, seats):
        plays += [{"type": "play", "card": card} for card in run]
        plays[-1] |= _notes(words)
    if not plays:
        raise not_a_card(words)
    if len(plays) > len(order):
        raise Malformed(
            f"A trick has {len(order)} cards, not {len(plays)}. "
            "Each trick has its own line, and hands go above the first action."
        )
    clockwise = sorted(order, key=lambda seat: (seat - leader - 1) % seats.players)
    return [{"seat": s, **play} for s, play in zip([leader, *clockwise], plays, strict=False)]


def _move(words: Words, seats: Seats) -> Move:
    kind = next((kind for kind, verbs in VERBS.items() if words.take(*verbs)), None)
    if kind is None and not (words.next and words.next.cards):
        raise _no_verb(words)
    words.take(":")
    match kind:
        case "play" | None:
            return {"type": "play", "card": _card(words)}
        case "call":
            return {"type": kind, "card": _card(words), "under": _under(words)}
        case "bury":
            return {"type": kind, "cards": _some_cards(words, seats)}
        case "pick" | "crack" | "recrack":
            return {"type": kind, "blitz": _blitz(words, seats)}
    return {"type": kind}


def _no_verb(words: Words) -> Malformed:
    if words.next is None:
        return words.lacks("what the player did")
    if len(words.next.key) <= 3:
        return not_a_card(words)
    verbs = [LEADS[0], *(verbs[0] for verbs in VERBS.values())]
    return Malformed(unknown("an action", words.next.text, verbs))


def _card(words: Words) -> Card:
    words.take("the")
    if not (words.next and len(words.next.cards) == 1):
        raise not_a_card(words)
    return words.pop("a card").cards[0]


def _some_cards(words: Words, seats: Seats) -> list[Card]:
    if cards := read_run(words, seats):
        return cards
    raise not_a_card(words)


def _blitz(words: Words, seats: Seats) -> list[Card] | None:
    if words.take(*SHOWING, *(f", {phrase}" for phrase in SHOWING)):
        words.take("of", ":")
        return _some_cards(words, seats)
    # `picks with QC QS` may tell of a blitz, of the hand, or of the blind.
    if words.sees("with") or (words.next and words.next.cards and not seats.sees(words)):
        raise Malformed("Write `showing` before a blitz. The blind goes on a `Blind:` line.")
    return None


def _under(words: Words) -> Card | None:
    """`with 7D under`, or `under 7D`."""
    if words.take("under", ", under"):
        return _card(words)
    if not words.take("with", ", with"):
        return None
    card = _card(words)
    if not words.take("under"):
        raise words.lacks("`under`")
    return card


def _notes(words: Words) -> Move:
    """`(clock)`, or `(person, coached)`."""
    notes: Move = {}
    if words.take("(", "["):
        while words.more() and not words.sees(")", "]"):
            note = words.pop("a note").key
            if note == "coached":
                notes["coached"] = True
            elif note not in get_args(Actor):
                detail = unknown("a note", note, [*get_args(Actor), "coached"])
                raise Malformed(f"{detail} A comment goes after `#` and a space.")
            elif notes.setdefault("by", note) != note:
                raise Malformed(f"An action is by {notes['by']} or by {note}, not both.")
        words.pop("a closing bracket")
    return notes
