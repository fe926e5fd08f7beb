"""Cracks and recracks: in turn, sealed, or in the window before the first lead."""

from sheepshead.actions import DECLINE, Action
from sheepshead.cards import in_order
from sheepshead.errors import Refusal
from sheepshead.hand import events as ev
from sheepshead.hand.blitz import check_blitz, with_blitzes
from sheepshead.hand.state import Hand, SealedAnswer


def opening(hand: Hand) -> ev.HandEvent:
    """What follows the bury. It depends only on what the whole table knows."""
    rules = hand.rules
    if rules.crack == "window" and (rules.partner == "called_ace" or hand.known_alone):
        return ev.PlayBegan(hand.order[0], window=True)
    if rules.crack != "off" and hand.non_passing:
        return ev.CrackOffered(hand.non_passing)
    return _play_begins(hand)


def window_in_use(hand: Hand) -> bool:
    """Whether, for all the table knows, someone may still crack or recrack in the window."""
    return hand.window and bool(hand.non_passing) and hand.recracker is None


def candidates(hand: Hand, seat: int) -> list[Action]:
    actions = with_blitzes(hand, seat, "crack" if hand.cracker is None else "recrack")
    return actions if hand.window else [DECLINE, *actions]


def check(hand: Hand, seat: int, action: Action) -> Refusal | None:
    return check_raise(hand, seat, action.type) or check_blitz(hand, seat, action)


def check_raise(hand: Hand, seat: int, kind: str, name: str = "") -> Refusal | None:
    """It needs no cards, so it also judges a hand that a scorekeeper enters."""
    if kind == "crack" and (reason := _why_no_crack(hand, seat, name)):
        return Refusal("cannot_crack", reason)
    if kind == "recrack" and (reason := _why_no_recrack(hand, seat, name)):
        return Refusal("cannot_recrack", reason)
    return None


def events(hand: Hand, seat: int, action: Action) -> list[ev.HandEvent]:
    blitz = in_order(action.blitz)
    last = len(hand.asking) == 1
    if hand.phase == "recrack" and hand.sealed:
        answer = SealedAnswer(seat, action.type == "recrack", blitz)
        answered = ev.AnsweredInSecret(seat, answer.recrack, blitz)
        return [answered, _break_seals(hand, answer), _play_begins(hand)] if last else [answered]
    if action.type == "decline":
        return [ev.Declined(seat), _play_begins(hand)] if last else [ev.Declined(seat)]
    if action.type == "crack":
        cracked = ev.Cracked(seat, blitz)
        return [cracked] if hand.window else [cracked, recrack_offer(hand, seat)]
    recracked = ev.Recracked(seat, blitz)
    return [recracked] if hand.window else [recracked, _play_begins(hand)]


def why_not_asked(hand: Hand, seat: int, name: str = "") -> str | None:
    """The public reason that a seat has no say in cracking, if there is one."""
    name = name or f"Seat {seat}"
    if seat not in hand.order:
        return f"{name} is sitting this hand out."
    if seat in hand.passed:
        return f"{name} passed, and a seat that passed may not crack or recrack."
    return None


def _why_no_crack(hand: Hand, seat: int, name: str) -> str | None:
    if hand.cracker is not None:
        return f"There is one crack a hand, and seat {hand.cracker} has made it."
    if seat == hand.picker:
        return "Only a defender may crack, not the picker."
    if seat == hand.partner:
        partner = name or f"the holder of {hand.called}"
        return f"Only a defender may crack, and {partner} is the partner."
    return why_not_asked(hand, seat, name)


def _why_no_recrack(hand: Hand, seat: int, name: str) -> str | None:
    if hand.cracker is None:
        return "Nobody has cracked, so there is nothing to recrack."
    if hand.recracker is not None:
        return "There is one recrack a hand, and it has been made."
    if seat in hand.order and seat not in (hand.picker, hand.partner):
        return "Only the picker or the partner may recrack."
    return why_not_asked(hand, seat, name)


def recrack_offer(hand: Hand, cracker: int) -> ev.RecrackOffered:
    """All who, for all the table knows, may recrack."""
    place = hand.order.index(cracker)
    seats = tuple(
        seat
        for seat in hand.order[place + 1 :] + hand.order[:place]
        if seat == hand.picker or (seat in hand.non_passing and not hand.known_alone)
    )
    return ev.RecrackOffered(seats, sealed=len(seats) > 1 and not hand.rules.name_recracker)


def _break_seals(hand: Hand, last: SealedAnswer) -> ev.SealsBroken:
    for answer in (*hand.sealed_answers, last):
        if answer.recrack:
            return ev.SealsBroken(answer.seat, answer.blitz, named=answer.seat == hand.picker)
    return ev.SealsBroken(None, (), named=False)


def _play_begins(hand: Hand) -> ev.PlayBegan:
    return ev.PlayBegan(hand.order[0], window=False)
