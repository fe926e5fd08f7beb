"""The moves that led to a hand. It keeps no list of them, but they follow from what it holds."""

from sheepshead.actions import DECLINE, GO_ALONE, PASS, PLAY, Action, ActionType
from sheepshead.hand.decide import act
from sheepshead.hand.state import Hand, new_hand

Move = tuple[int, Action]


def retrace(goal: Hand) -> tuple[list[Move], Hand]:
    """The moves from the deal, and the hand that the rules make of them. Raises `Refusal`."""
    hand = new_hand(goal.rules, goal.deal, goal.doublers)
    moves: list[Move] = []
    while move := _next_bid(hand, goal):
        moves.append(move)
        hand = act(hand, *move)
    for trick in [*[trick.cards for trick in goal.tricks], goal.trick]:
        for played in trick:
            moves.append((played.seat, PLAY[played.card]))
            hand = act(hand, *moves[-1])
    return moves, hand


def _next_bid(hand: Hand, goal: Hand) -> Move | None:
    seat = hand.turn
    if seat is None:
        return None
    if hand.window and goal.cracker is not None:
        if hand.cracker is None:
            return goal.cracker, _with_its_blitz("crack", goal)
        if hand.recracker is None and goal.recracker is not None:
            return goal.recracker, _with_its_blitz("recrack", goal)
    action = _on_turn(hand, seat, goal)
    return (seat, action) if action else None


def _on_turn(hand: Hand, seat: int, goal: Hand) -> Action | None:
    answered = (goal.phase, goal.turn) != (hand.phase, seat)
    match hand.phase:
        case "pick" if answered:
            return _with_its_blitz("pick", goal) if seat == goal.picker else PASS
        case "choose" if goal.no_pick:
            return Action("choose", no_pick=goal.no_pick)
        case "bury" if goal.went_alone and not hand.went_alone:
            return GO_ALONE
        case "bury" if goal.called and goal.called != "JD" and not hand.called:
            return Action("call", goal.called, goal.under or "")
        case "bury" if answered:
            return Action("bury", cards=goal.bury)
        case "crack" if answered:
            return _with_its_blitz("crack", goal) if seat == goal.cracker else DECLINE
        case "recrack" if answered:
            for answer in goal.sealed_answers:  # a second recrack is void, and shows only here
                if answer.seat == seat and answer.recrack:
                    return Action("recrack", blitz=answer.blitz)
            return _with_its_blitz("recrack", goal) if seat == goal.recracker else DECLINE
    return None


def _with_its_blitz(kind: ActionType, goal: Hand) -> Action:
    return Action(kind, blitz=next((each.cards for each in goal.blitzes if each.on == kind), ()))
