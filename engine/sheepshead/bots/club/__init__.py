"""`club`: a decent club player's rules of thumb, from its seat's view alone."""

from random import Random

from sheepshead.actions import DECLINE, PLAY, Action
from sheepshead.analysis.certainties import Certainties
from sheepshead.bots.club import bidding, burying
from sheepshead.bots.club.playing import duck, follow, lead
from sheepshead.bots.club.reading import Reading
from sheepshead.cards import SUIT, TRUMP
from sheepshead.hand.view import SeatView


def club_bot(view: SeatView, rng: Random) -> Action | None:
    """The same view always gets the same action, so `rng` goes unused."""
    action, hand = first_club_bot(view, rng), view.hand
    cards = [each.card for each in view.legal_actions if each.type == "play"]
    if not action or action.type != "play" or len(cards) == 1 or hand.no_pick:
        return action
    sure = Certainties(view)
    if sure.wins_by_count(action.card):
        return action
    better = [card for card in cards if card != action.card and sure.wins(card)]
    if not better and sure.draws_the_pickers_last_trump(action.card):
        better = [card for card in cards if SUIT[card] != TRUMP]
    if not better or sure.wins(action.card):  # asked last, since a yes is slow to prove
        return action
    return PLAY[(follow if hand.trick else lead)(Reading(view), better)]


def first_club_bot(view: SeatView, rng: Random) -> Action | None:
    """The rules of thumb alone, as in release 1.0.0. The arena's yardstick must not change."""
    hand, legal = view.hand, view.legal_actions
    if hand.window or hand.phase in ("crack", "recrack"):
        if raised := bidding.crack(view):
            return raised
        if not hand.window:
            return DECLINE if legal else None
    if hand.turn != view.you:
        return None
    if hand.phase == "pick":
        return bidding.pick(view)
    if hand.phase == "choose":
        return bidding.choose(view)
    if hand.phase == "bury":
        return burying.call_or_bury(view)
    cards = [action.card for action in legal if action.type == "play"]
    if len(cards) == 1:
        return PLAY[cards[0]]
    choose = duck if hand.no_pick else follow if hand.trick else lead
    return PLAY[choose(Reading(view), cards)]
