"""What a player did: a verb and its cards, or a heading such as `Picker:` that names the player."""

from typing import Final

from sheepshead.cards import SUIT, Card, points_of, spelled
from sheepshead.errors import Malformed
from sheepshead.hand.calling import FAIL_ACES, FAIL_TENS
from sheepshead.records.notation import vocabulary as v
from sheepshead.records.notation.card_words import (
    not_a_card,
    one_card,
    read_notes,
    read_run,
    sees_cards,
    some_cards,
    spelled_at,
    take_cards,
)
from sheepshead.records.notation.said import Clauses, Comment, Move, Run, Who

_LINKS: Final = (":", "-", "=", ",", ";", "|")


def read_deed(line: Clauses, who: tuple[Who, ...], *, noted: bool = False) -> bool:
    words = line.words
    others = {
        "lead": v.LEADS,
        "blind": v.TAKES_THE_BLIND,
        "discard": v.DISCARDS,
        "blitz": v.BLITZES,
    }
    verbs = {str(kind): phrases for kind, phrases in v.VERBS.items()} | others
    if _all_pass_or_misdeal(line, who):
        return True
    if not words.sees(*v.ALL_VERBS):
        words.take(*v.AUXILIARY)
    if _all_pass_or_misdeal(line, who):
        return True
    start = words.at
    if words.take("puts", "put") and sees_cards(line):
        cards = some_cards(line)
        if words.take(*v.INTO_THE_BURY):
            return line.say("move", {"type": "bury", "cards": cards}, who)
    words.at = start
    if words.take(*v.TAKES_THE_LAST) and (count := words.which(v.COUNTS)):
        words.take("tricks")
        return line.say("move", {"type": "claim", "tricks": count}, who)
    words.at = start
    kind = max(verbs, key=lambda kind: words.sees(*verbs[kind]))
    if not words.take(*verbs[kind]):
        return words.take(*v.RENEGES)  # which is for the referee to say
    if kind not in ("pass", "decline") and (len(who) > 1 or who[0] in ("all", "others")):
        raise Malformed("Only a pass or a decline can be written for several players at once.")
    if kind in ("lead", "play", "discard", "call", "bury", "blitz"):
        while words.sees(*_LINKS) or line.take("was", "were", "is"):
            words.take(*_LINKS)
    move: Move = {"type": kind}
    match kind:
        case "lead" if _leads_unseen(line):
            return line.say("leader", who=who)
        case "lead" | "play" | "discard":
            if not (plays := read_run(line, names_first=kind == "play")):
                words.take("the")
                raise not_a_card(words)
            if kind != "discard" or len(plays) == 1:
                return line.say("run", Run(plays, "leads" if kind == "lead" else "plays"), who)
            move = {"type": "bury", "cards": [play["card"] for play in plays]}
        case "blitz":
            if words.sees(*v.VERBS["crack"], *v.VERBS["recrack"]):  # `blitz cracks with QC QS`
                raising = "crack" if words.take(*v.VERBS["crack"]) else "recrack"
                words.take(*v.VERBS["recrack"])
                words.take("with", *v.SHOWING)
                return line.say("move", {"type": raising, "blitz": some_cards(line)}, who)
            words.take("with")
            shown = some_cards(line)
            if isinstance(who[0], int) and words.sees(
                *v.VERBS["claim"], ahead=words.sees("and", ",")
            ):
                return all(line.say("remark", Comment("holder", who[0], card)) for card in shown)
            return line.say("blitz", shown, who)
        case "choose":
            raise words.lacks("`leaster` or `doubler`")
        case "call" if words.take(*v.NOBODY, *v.VERBS["go_alone"]):
            move = {"type": "go_alone"}
        case "call":
            move |= _call(line)
        case "bury":
            move["cards"] = _buried(line)
        case "blind":
            move = {"type": "pick"}
            _blind_picked_up(line)
        case "claim":
            _laid_down(line, who)
    if move["type"] in ("pick", "crack", "recrack"):
        move["blitz"] = _blitz(line)
    if kind in ("crack", "recrack"):
        # `(x2)` only repeats what the crack does.
        factors = ("2", "4") if kind == "recrack" else ("4" if move["blitz"] else "2",)
        words.take(*(f"( {x}{factor} )" for factor in factors for x in "x×"))
    return line.say("noted" if noted else "move", move | read_notes(words), who)


def _all_pass_or_misdeal(line: Clauses, who: tuple[Who, ...]) -> bool:
    """`Ed calls a leaster`, or `Cy has no ace, no face, no trump`. Otherwise it reads nothing."""
    words, start, has = line.words, line.words.at, line.words.sees("has", "had")
    if not words.take(*v.SAYS):
        return False
    for rule, phrases in v.HOUSE_RULES.items():
        if rule[0] == "misdeal" and rule[1] != "off" and has and words.take(*phrases):
            return line.say("rule", rule) and line.say("misdeal")
    words.take(":")
    length = words.sees(*v.CHOSEN)
    kind = v.CHOSEN.get(" ".join(map(str, words.keys[words.at : words.at + length])))
    words.at += length
    if kind == "misdeal":
        return line.say("misdeal")
    if kind is None or has or len(who) > 1 or who[0] in ("all", "others"):
        words.at = start
        return False
    return line.say("move", {"type": "choose", "no_pick": kind} | read_notes(words), who)


def _leads_unseen(line: Clauses) -> bool:
    """Whether the cards are yet to come. A suit that is named first must be the first card's."""
    words = line.words
    if not spelled_at(words)[0] and words.sees(*v.SUITS_LED, ahead=words.sees("a")):
        words.take("a")
        suit = v.SUITS_LED[words.pop("a suit").key]
        words.take(*_LINKS, "with", "(")
        if not (cards := spelled_at(words)[0]):
            raise Malformed(f"Say which card of {suit} was led.")
        if SUIT[cards[0]] != suit:
            raise Malformed(f"{cards[0]} leads {SUIT[cards[0]]}, and not {suit}. Which was led?")
    ends = words.next is None or words.stopped or words.sees(")", "]")
    return bool(ends) and not spelled_at(words)[0]


def read_role(line: Clauses) -> bool:
    """`Dealer Ed`, `Picked by Bob`, `Partner: AC` or `Called ace: clubs`."""
    words, seats, start = line.words, line.seats, line.words.at
    if words.take(*v.CALLED_ACE):
        words.take(*v.IS, "of", ",")
        if not (_suit(line, take=False) or sees_cards(line)):
            return False
        return line.say("noted", {"type": "call"} | _call(line), ("picker",))
    if words.take(*v.THE_REST_TO) and seats.sees(words):
        return line.say("move", {"type": "claim"}, (seats.take(words),))
    if words.at == start and words.take(*v.SITS_OUT) and words.take(*v.IS) and seats.sees(words):
        while words.more() and seats.sees(words):
            line.say("holds", (), (seats.take(words),))
        return True
    words.at = start
    words.take(*v.ARTICLES)
    heads = {role: v.ROLES[role] for role in ("dealer", "picker", "partner")}
    heads |= {"dealer": ("dealer", *v.DEALS), "lead": v.LEADS}
    heads |= {
        kind: v.VERBS[kind] for kind in ("pass", "pick", "crack", "recrack", "go_alone", "claim")
    }
    head = max(heads, key=lambda head: words.sees(*heads[head]))
    if not words.take(*heads[head]):
        return False
    linked = words.take(*v.IS)
    if not (linked or head in ("dealer", "picker", "partner")) or words.stopped:
        return False
    words.take(",", ";", "|")
    if not seats.sees(words):
        return _unnamed_role(line, head, start)
    who = [seats.take(words)]
    if head in ("dealer", "picker", "partner", "pick"):
        line.role("picker" if head == "pick" else head, who[0])
        return head != "partner" or partners_card(line, who[0])
    if head == "lead":
        return line.say("leader", who=(who[0],))
    while head == "pass" and words.more() and seats.sees(words):
        who.append(seats.take(words))
    if head == "claim":
        return line.say("move", {"type": head}, (who[0],))
    blitz = _blitz(line) if "crack" in head else None
    return line.say("noted", {"type": head, "blitz": blitz}, tuple(who))


def _unnamed_role(line: Clauses, head: str, start: int) -> bool:
    words = line.words
    if head == "partner" and spelled_at(words)[0]:
        return _called(line, one_card(words))
    if head == "partner" and words.take(*v.NOBODY, *v.VERBS["go_alone"]):
        return line.role("partner", None)
    if head == "partner" and words.sees(*v.HOUSE_RULES["preset", "called_ace"]):
        return True
    if head in ("picker", "pick", "crack", "recrack") and words.take(*v.NOBODY, "no"):
        return line.say("none", head.replace("picker", "pick"))
    if head == "go_alone" and words.take("yes"):
        return line.say("noted", {"type": head}, ("picker",))
    if head == "dealer" and words.keys[start : start + 2] == ["dealer", ":"]:
        raise line.seats.stranger(words)
    return False


def partners_card(line: Clauses, seat: int) -> bool:
    """`Ann (AC)`."""
    words, start = line.words, line.words.at
    if words.take("(", "with") and len(spelled_at(words)[0]) == 1:
        card = one_card(words)
        return _called(line, card) and line.say("remark", Comment("holder", seat, card))
    words.at = start
    return True


def _called(line: Clauses, card: Card) -> bool:
    if card == "JD":
        return line.say("rule", ("partner", "jack_of_diamonds"))
    if card not in FAIL_ACES + FAIL_TENS and card[0] != "J":
        raise Malformed(f"{card} cannot make its holder the partner. Say what the picker called.")
    return line.say("noted", {"type": "call", "card": card}, ("picker",))


def _suit(line: Clauses, *, take: bool = True) -> str:
    words = line.words
    suit, card = v.SUITS.get(words.next.key, "") if words.next else "", spelled_at(words)[0]
    plural = bool(words.next and words.next.key.endswith("s"))
    words.at += 1
    if card and not (
        plural and line.seats.sees(words)
    ):  # `heart ten`, but not `hearts King cracks`
        suit = ""
    words.at -= not (suit and take)
    return suit


def _call(line: Clauses) -> Move:
    """`AH`, or `hearts`, and then `with 7D under` or `under 7D`."""
    words = line.words
    if not spelled_at(words)[0]:
        words.take("a", "ace", "the ace", "ace :")
    suit = _suit(line)
    call: Move = {"card": "A" + suit, "by_suit": True} if suit else {"card": one_card(words)}
    words.take(*v.AS_PARTNER)
    start = words.at
    words.take(",", "(", "and")
    if words.take("under", "unknown"):
        words.take("with", ":", "(", ", with")
        if not spelled_at(words)[0]:
            raise Malformed("Say which card went under, as in `calls AH with 7D under`.")
        call["under"] = one_card(words)
        words.take(*v.FACE_DOWN)
        return call
    told = words.take("with")
    if told or line.take("puts", "put", "putting") or words.keys[start : start + 1] == ["("]:
        card = take_cards(words)
        if len(card) == 1 and words.take(*v.FACE_DOWN):
            return call | {"under": card[0]}
        if told:
            raise words.lacks("`under`" if card else "a card")
    words.at = start
    return call


def _buried(line: Clauses) -> list[Card]:
    words, cards = line.words, some_cards(line)
    start = words.at
    if line.take("(", "for") and (count := words.match("[0-9]{1,2}")):
        words.take(*v.POINTS)
        if int(count[0]) != points_of(cards):
            raise Malformed(f"{spelled(cards)} count {points_of(cards)}, not {count[0]}.")
    else:
        words.at = start
    return cards


def _blind_picked_up(line: Clauses) -> None:
    words, start = line.words, line.words.at
    line.take("(", ":", "-", ",", "of", "and got", "and found")
    if sees_cards(line) and not words.stopped:
        line.say("holds", tuple(some_cards(line)))
        words.take(")")
    else:
        words.at = start


def _laid_down(line: Clauses, who: tuple[Who, ...]) -> None:
    words, start = line.words, line.words.at
    line.take("(", ":", "with", "showing", "holding")
    if isinstance(who[0], int) and sees_cards(line) and not words.stopped:
        cards = some_cards(line)
        if len(cards) == 1 and words.keys[start - 1] == "down":
            raise Malformed(f"Write `plays {cards[0]}` for one card, or `takes the rest`.")
        for card in cards:
            line.say("remark", Comment("holder", who[0], card))
    else:
        words.at = start


def _blitz(line: Clauses) -> list[Card] | None:
    words = line.words
    words.take(":")
    if words.take(*v.SHOWING, *(f", {phrase}" for phrase in v.SHOWING)):
        words.take("of", ":", "with")
        return some_cards(line)
    # `picks with QC QS` may tell of a blitz, of the hand, or of the blind.
    if not words.stopped and (words.sees("with") or sees_cards(line)):
        raise Malformed("Write `showing` before a blitz. The blind goes on a `Blind:` line.")
    return None
