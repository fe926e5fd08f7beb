"""Cards as people write them in a line: `QC`, `♣Q`, `Q-C`, `queen of clubs`, `club queen`."""

import re
from typing import Final, get_args

from sheepshead.actions import Actor
from sheepshead.cards import Card, Cards
from sheepshead.errors import Malformed, quoted
from sheepshead.records.limits import MAX_LIST
from sheepshead.records.notation import vocabulary as v
from sheepshead.records.notation.said import Clauses, Move
from sheepshead.records.notation.words import Words
from sheepshead.records.spelling import read_cards

_RANK: Final = f"({'|'.join(v.RANKS)})"
_SUIT: Final = f"({'|'.join(v.SUITS)})"
_RANK_FIRST: Final = re.compile(rf"{_RANK}(?:[-/_.]|-?of-?)?{_SUIT}")
_SUIT_FIRST: Final = re.compile(rf"{_SUIT}-?{_RANK}[-/]?")
_SUITS_FIRST: Final = re.compile(r"(?:[cshd♣♠♥♦♧♤♡♢❤]-?(?:10|[789tjqka])[-/]?)++")
_ENGLISH: Final = ("tend", "tens", "aces", "kings", "queens", "jacks", "sevens", "eights", "nines")
_NOTES: Final = (*get_args(Actor), "coached")
_GAPS: Final = (*v.BETWEEN, "-", "/", ">", "->", "→", "+", "followed by")


def spelled_at(words: Words) -> tuple[Cards, int]:
    """The cards that the next few words spell, and how many words that takes."""
    start = words.sees(*v.ARTICLES)
    keys = []
    for word in words.words[words.at + start : words.at + start + 5]:
        keys.append("" if word.in_quotes else word.key)
        if word.stops:
            break
    keys += [""] * 5
    if not keys[0]:
        return (), 0
    if cards := words.words[words.at + start].cards or _joined(keys[0]):
        return cards, start + 1
    if pair := v.PAIRS.get(f"{keys[0]} {keys[1]}"):
        return pair, start + 2
    if keys[0] in v.RANKS:
        ranks = keys[0:3:2] if keys[1] == "and" and keys[2] in v.RANKS else keys[:1]
        at = 2 * len(ranks) - 1
        at += keys[at] == "of"
        a_heart = keys[0] == "a" and keys[1] in ("club", "spade", "heart", "diamond")
        if keys[at] in v.SUITS and not a_heart:
            return tuple(v.RANKS[rank] + v.SUITS[keys[at]] for rank in ranks), start + at + 1
    if keys[0] in v.SUITS and keys[1] in v.RANKS:
        return (v.RANKS[keys[1]] + v.SUITS[keys[0]],), start + 2
    return (), 0


def _joined(key: str) -> Cards:
    if key in _ENGLISH:
        return ()
    if found := _RANK_FIRST.fullmatch(key):
        return (v.RANKS[found[1]] + v.SUITS[found[2]],)
    if _SUITS_FIRST.fullmatch(key):
        return tuple(v.RANKS[rank] + v.SUITS[suit] for suit, rank in _SUIT_FIRST.findall(key))
    return ()


def sees_cards(line: Clauses) -> bool:
    """Whether cards come next, and not a player called King or JD."""
    words, (cards, length) = line.words, spelled_at(line.words)
    named = line.seats.length(words)
    return bool(cards) and (not named or (named < length and words.sees("of", ahead=1) > 0))


def take_cards(words: Words) -> Cards:
    cards, length = spelled_at(words)
    words.at += length
    return cards


def one_card(words: Words) -> Card:
    if len(spelled_at(words)[0]) != 1:
        words.take("the")
        raise not_a_card(words)
    return take_cards(words)[0]


def some_cards(line: Clauses) -> list[Card]:
    if cards := [play["card"] for play in read_run(line, notes=False)]:
        return cards
    raise not_a_card(line.words)


def read_run(line: Clauses, *, notes: bool = True, names_first: bool = False) -> list[Move]:
    """Cards, up to the first word that is none. With `names_first`, `JD` may be a player."""
    words, seats = line.words, line.seats
    plays: list[Move] = []
    while True:
        end = words.at
        while words.take(*_GAPS):
            pass
        plain = words.next and words.next.cards and not (plays and names_first)
        if plain and seats.sees(words) and words.sees(*v.ALL_VERBS, ":", ahead=1) and plays:
            raise Malformed(
                f"{quoted(words.words[words.at].text)} could be the card or the player. "
                "Start a new line for the player, or put the name in quotes."
            )
        # A full stop or a semicolon may part one trick from the next.
        parted = words.words[end - 1].stops or words.keys[end : end + 1] in ([";"], ["/"])
        after = len(plays) > 2 and notes and parted and line.words.keys.count(";") < len(plays)
        if after or not (plain or sees_cards(line) or (not plays and spelled_at(words)[0])):
            words.at = end if plays else words.at
            return plays
        plays += [{"type": "play", "card": card} for card in take_cards(words)]
        if len(plays) > MAX_LIST:
            raise Malformed(f"There are more than {MAX_LIST} cards in a row here.")
        if notes:
            plays[-1] |= _after_a_card(line)


def read_notes(words: Words) -> Move:
    """`(clock)`, or `(person, coached)`."""
    notes: Move = {}
    if words.sees("(", "[") and words.sees(*_NOTES, ahead=1):
        words.at += 1
        while words.more() and not words.sees(")", "]"):
            note = words.pop("a note").key
            if note == "coached":
                notes["coached"] = True
            elif note not in _NOTES:
                raise not_a_note(note)
            elif notes.setdefault("by", note) != note:
                raise Malformed(f"An action is by {notes['by']} or by {note}, not both.")
        words.pop("a closing bracket")
    return notes


def _after_a_card(line: Clauses) -> Move:
    """Its notes, its player in `KD by Ann`, and a number or a name in brackets."""
    words = line.words
    play = read_notes(words)
    brackets: list[tuple[str, int]] = []
    while True:
        start, opens = words.at, words.take("(", "[")
        if not opens and line.take("by", "from") and line.seats.sees(words):
            play["seat"] = line.seats.take(words)
            continue
        if not opens and words.take("*"):
            brackets.append(("star", 0))
            continue
        found = None
        if opens and line.seats.sees(words):
            found = ("name", line.seats.take(words))
        elif opens and (count := words.match(r"([0-9]{1,3})(?:pts?)?")):
            found = ("count", int(count[1]))
            words.take(*v.POINTS)
        elif opens and words.take("under", "face down"):
            found = ("under", 0)
        if not (found and words.take(")", "]")):
            words.at = start
            return play | ({"brackets": brackets} if brackets else {})
        brackets.append(found)


def not_a_note(word: str) -> Malformed:
    return Malformed(
        f"{quoted(word)} is not a note that can be checked, as `(Di wins)` and `(27 points)` are. "
        "A comment goes after `#` and a space."
    )


def not_a_card(words: Words) -> Malformed:
    try:
        read_cards(words.next.text if words.next else "")
    except Malformed as error:
        return error
    return words.lacks("a card")
