"""Filling in the bidding that a typed hand leaves out, where only one thing can be meant.

The passes follow from who picked, the pick from who called or buried, and the bury from the cards
that were never played. These are asked for instead: the call at called ace, an under card, one pass
among several, the crack before a recrack, and a missing trick or card.
"""

from typing import Final

from sheepshead.cards import DECK, Cards, spelled, without
from sheepshead.errors import Malformed
from sheepshead.hand.decide import legal_actions
from sheepshead.records.notation.agreeing import tells_of_a_misdeal
from sheepshead.records.notation.said import Draft, Move, Said, at_line
from sheepshead.records.record import Record
from sheepshead.records.referee import walk
from sheepshead.rules import Rules

_ORDER: Final = (
    "pass",
    "choose",
    "pick",
    "call",
    "go_alone",
    "bury",
    "crack",
    "recrack",
    "decline",
)
_AS_WRITTEN: Final = "If it did happen so, add `Format: 1` to have it judged as it is written."


def told_out_of_place(draft: Draft, rules: Rules, said: list[Said]) -> list[Move]:
    """Take out the bidding that is told above the dealer and the pick, or after the last card."""
    moves, pick = draft.moves, draft.first("pick")
    plays = [at for at, move in enumerate(moves) if move["type"] in ("play", "claim")]
    over = len(plays) == rules.hand_size * len(draft.order) or draft.first("claim")
    below = moves[plays[-1] + 1 :] if plays else []
    dealer = max((each.line for each in said if each.kind == "dealer"), default=0)
    top = min(dealer, pick["line"]) if pick else 0
    told = [move for move in moves if move["line"] < top and move["type"] in _ORDER[3:]]
    told += [move for move in below if over or move["type"] == "bury"]
    draft.moves = [move for move in moves if not any(move is each for each in told)]
    jack = next((moves[at]["seat"] for at in plays if moves[at].get("card") == "JD"), None)
    for move in below if over and rules.partner == "jack_of_diamonds" else ():
        # Said afterwards, it may be a false result, and then it must not rewrite the hand.
        if move["type"] == "go_alone" and jack not in (None, move["seat"]):
            question = (
                f"{draft.seats.called(jack)} had JD. If the picker went alone even so, say it"
            )
            draft.ask(move["line"], f"{question} above the first trick.")
    if told:
        draft.assume("The bidding came in its usual order, though not all of it is written there.")
    return told


def place_noted(draft: Draft, noted: list[Move], said: list[Said]) -> None:
    """Put what headings and later sentences tell where it happened."""
    for move in noted:
        same = [m for m in draft.moves if m["type"] == move["type"]]
        if move["type"] == "pass":
            same = [m for m in same if m["seat"] == move["seat"]]
        if not same:
            _insert(draft, move)
        elif any(_sorted(same[0].get(key)) != _sorted(move.get(key)) for key in _told(move)):
            draft.ask(move["line"], f"This does not agree with line {same[0]['line']}.")
    for each in said:
        if each.kind == "blitz":
            raises = [m for m in draft.moves if m["type"] in ("pick", "crack", "recrack")]
            own = [m for m in raises if (m["seat"],) == each.who]
            earlier = [m for m in own if m["line"] <= each.line] or own
            if earlier and not earlier[-1].get("blitz"):
                earlier[-1]["blitz"] = each.value
            else:
                draft.ask(each.line, "Say what the blitz went with: `Di cracks showing QC QS`.")
        elif each.kind == "none" and (move := draft.first(each.value) or {}):
            draft.ask(
                each.line, f"This does not agree with the {each.value} on line {move['line']}."
            )


def fill_bidding(
    draft: Draft, rules: Rules, said: list[Said], hands: dict[int | None, Cards]
) -> None:
    deed = draft.first("call", "go_alone", "bury")
    if deed and not draft.first("pick"):
        _insert(draft, {"seat": deed["seat"], "type": "pick", "line": deed["line"]})
        draft.assume(
            f"{draft.seats.called(deed['seat'])} picked, as only the picker buries or calls."
        )
    if rules.no_pick == "dealers_choice" and not draft.first("pick", "choose"):
        _choice(draft, said)
    _passes(draft, said)
    if (recrack := draft.first("recrack")) and not draft.first("crack"):
        draft.ask(recrack["line"], f"Who cracked? Add that before the recrack. {_AS_WRITTEN}")
    claim = draft.first("play", "claim")
    if claim and claim["type"] == "claim" and draft.first("play"):
        draft.ask(claim["line"], "Is this the bury? Write `buries`, since the play goes on below.")
    if (pick := draft.first("pick")) and pick["seat"] in draft.order:
        _call(draft, rules, pick, said)
        _bury(draft, rules, pick, hands)


def _choice(draft: Draft, said: list[Said]) -> None:
    """At dealer's choice, what became of the hand shows what was chosen."""
    if any(map(tells_of_a_misdeal, said)):
        return
    passed = {move["seat"] for move in draft.moves if move["type"] == "pass"}
    all_passed = passed >= {*draft.order} or any(map(_says_all_passed, said))
    named = {
        each.value[1]: each.line
        for each in said
        if each.kind in ("rule", "field") and _says_all_passed(each)
    }
    for each in said:
        if each.kind == "doublers" and each.value is None:
            named.setdefault("doubler", each.line)
    if play := draft.first("play"):
        named = {"leaster": play["line"]} if all_passed else {}
    if kind := next((kind for kind in ("leaster", "doubler") if kind in named), None):
        last = draft.order[-1]
        _insert(draft, {"seat": last, "type": "choose", "no_pick": kind, "line": named[kind]})
        draft.assume(f"{draft.seats.called(last)} chose the {kind}.")


def _passes(draft: Draft, said: list[Said]) -> None:
    pick, play, name = draft.first("pick"), draft.first("play", "claim"), draft.seats.called
    if pick and pick["seat"] not in draft.order:
        return
    due = draft.order[: draft.order.index(pick["seat"])] if pick else draft.order
    passed = [move["seat"] for move in draft.moves if move["type"] == "pass"]
    missing = [seat for seat in due if seat not in passed]
    told = draft.first("choose") or any(_says_all_passed(each) for each in said)
    if not missing or not (pick or play or told):
        return
    names, line = spelled(map(name, missing)), (pick or play or {}).get("line", 0)
    if not (pick or told):
        draft.ask(line, "Say who picked, as in `Bob picks`, or write `All pass`.")
    elif not pick or not passed:
        for seat in missing:
            _insert(draft, {"seat": seat, "type": "pass", "line": line})
        draft.assume(f"{names} passed.")
    else:
        draft.ask(line, f"Did {names} pass? Add that. {_AS_WRITTEN}")


def _says_all_passed(said: Said) -> bool:
    if said.kind == "rule":
        # On a `Rules:` line it is only what would have happened.
        return (
            said.value[0] == "no_pick" and said.value[1] != "forced_pick" and said.who == ("all",)
        )
    if said.kind == "field":
        path, value = said.value
        return path == ("result", "kind") and value not in (None, "picked", "misdeal")
    return said.kind == "none" and said.value == "pick"


def _call(draft: Draft, rules: Rules, pick: Move, said: list[Said]) -> None:
    call, later = draft.first("call", "go_alone"), draft.first("crack", "play", "claim")
    name = draft.seats.called(pick["seat"])
    if call and call.get("by_suit"):
        draft.doubt(
            call["line"], "Which card was called? Name it, as in `calls TC`.", "cannot_call"
        )
    if call or rules.partner == "none" or not later:
        return
    fields = [each for each in said if each.kind == "field"]
    partners = [each.value[1] for each in fields if each.value[0] == ("result", "partner")]
    jack = next((move["seat"] for move in draft.moves if move.get("card") == "JD"), pick["seat"])
    unruled = not {"preset", "partner"} & {*draft.fields["rules"]}
    if partners == [None] and (rules.partner == "called_ace" or jack != pick["seat"]):
        _insert(draft, pick | {"type": "go_alone", "blitz": None})
        draft.assume(f"{name} went alone, since there was no partner.")
    elif rules.partner == "called_ace" or (unruled and {*partners} - {jack, None}):
        question = f"What did {name} call? Add `{name} calls AH`, say, or `{name} goes alone`."
        draft.ask(pick["line"], question)


def _bury(draft: Draft, rules: Rules, pick: Move, hands: dict[int | None, Cards]) -> None:
    bury, name = draft.first("bury"), draft.seats.called(pick["seat"])
    plays = [move for move in draft.moves if move["type"] == "play"]
    if bury or not draft.first("play", "claim", "crack"):
        return
    others = tuple(
        c for seat, cards in hands.items() if seat not in (None, pick["seat"]) for c in cards
    )
    cards = without(DECK, (*others, *(play["card"] for play in plays)))
    if pick["seat"] in hands and None in hands:
        cards = tuple(card for card in cards if card in hands[pick["seat"]] + hands[None])
    if len(cards) == rules.blind_size:
        _insert(draft, {"seat": pick["seat"], "type": "bury", "cards": cards, "line": pick["line"]})
        draft.assume(f"{name} buried {spelled(cards)}, the cards that were never played.")
    elif not draft.problems:
        question = f"What did {name} bury? Add `{name} buries ...`, or write out every trick."
        draft.ask(pick["line"], question)


def doubt_missing_cards(draft: Draft) -> None:
    """A card that nobody wrote down would make the next one seem out of turn."""
    plays, size = [move for move in draft.moves if move["type"] == "play"], len(draft.order)
    for start in range(0, len(plays) - size, size) if len(plays) % size else ():
        trick = plays[start : start + size]
        if absent := [seat for seat in draft.order if all(p["seat"] != seat for p in trick)]:
            name = draft.seats.called(absent[0])
            question = f"Trick {start // size + 1} has no card from {name}. Add it. {_AS_WRITTEN}"
            return draft.doubt(trick[0]["line"], question, "not_your_turn")
    return None


def left_out(draft: Draft, record: Record) -> Malformed | None:
    """The question to ask, if the record's fault is one that an omission would explain."""
    _, end, fault = walk(record)
    if draft.exact or fault is None or fault.step is None:
        return None
    move, size = draft.moves[fault.step], len(draft.order)
    choices = legal_actions(end, move["seat"])
    if fault.code == "cannot_call" and not move.get("under"):
        if any(each.under and each.card == move["card"] for each in choices):
            question = f"Which card went under? Write `calls {move['card']} with 7D under`, say."
            return at_line(move["line"], f"{question} {_AS_WRITTEN}")
    elif fault.code == "not_your_turn" and end.tricks and not end.trick:
        plays = sum(each["type"] == "play" for each in draft.moves)
        if plays == size * (record.rules.hand_size - 1) and not draft.first("claim"):
            question = "One trick is missing. Does it come before this one?"
            return at_line(move["line"], f"{question} {_AS_WRITTEN}")
    return None


def _insert(draft: Draft, move: Move) -> None:
    def rank(each: Move) -> int:
        return _ORDER.index(each["type"]) if each["type"] in _ORDER else len(_ORDER)

    later = (at for at, each in enumerate(draft.moves) if rank(each) > rank(move))
    draft.moves.insert(next(later, len(draft.moves)), move)


def _told(move: Move) -> list[str]:
    return [
        key
        for key in ("seat", "card", "cards", "under", "blitz", "no_pick")
        if move.get(key) is not None
    ]


def _sorted(value: object) -> object:
    return sorted(value) if isinstance(value, list | tuple) else value
