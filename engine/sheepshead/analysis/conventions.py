"""What players expect of each other. The search follows it wherever that costs nothing."""

from sheepshead.actions import Action
from sheepshead.analysis.certainties import Certainties
from sheepshead.cards import (
    CARDS_OF,
    JACKS,
    POINTS,
    QUEENS,
    SUIT,
    TRUMP,
    Card,
    Cards,
    of_suit,
    without,
)
from sheepshead.hand.calling import may_call_up
from sheepshead.hand.view import SeatView


def customary(view: SeatView) -> list[Action]:
    """The legal actions that a convention asks for, if there is one for this turn."""
    hand = view.hand
    calls = [each for each in view.legal_actions if each.type == "call" and not each.under]
    if calls and view.rules.partner == "called_ace":
        shortest = min(_length(view, each.card) for each in calls)
        return [each for each in calls if _length(view, each.card) == shortest]
    leads = [each for each in view.legal_actions if each.type == "play" and not hand.trick]
    if not leads or hand.picker is None:
        return []
    trump = [each for each in leads if SUIT[each.card] == TRUMP and each.card != hand.under_card]
    if view.you in (hand.picker, hand.partner):
        return trump if Certainties(view).foe_may_hold(CARDS_OF[TRUMP]) else []
    called = SUIT[hand.called] if hand.duties and hand.called else None
    through = [each for each in leads if SUIT[each.card] == called]
    return through or [each for each in leads if each not in trump]


def thrifty(view: SeatView) -> list[Action]:
    """The cheapest cards, if the trick is lost whichever is played. A coach should not waste."""
    plays = [each for each in view.legal_actions if each.type == "play"]
    if not (plays and view.hand.trick) or view.hand.picker is None:
        return []
    sure = Certainties(view)
    if any(sure.friendship(sure.best_after(each.card)[0]) is not False for each in plays):
        return []
    if sure.may_be_beaten(plays[0].card, by_friend=True):
        return []
    least = min(POINTS[each.card] for each in plays)
    return [each for each in plays if POINTS[each.card] == least]


def is_needless(view: SeatView, action: Action) -> bool:
    """To announce a solo that the jack of diamonds makes anyway only tells the defenders."""
    return action.type == "go_alone" and _has_the_jack(view)


def wastes_a_trump(held: Cards, bury: Cards) -> bool:
    """To bury a queen or a jack and keep two fail cards. Tried among many, it can win by luck."""
    if {*bury}.isdisjoint([*QUEENS, *JACKS]):
        return False
    return sum(SUIT[card] != TRUMP for card in without(held, bury)) > 1


def would_be_alone(view: SeatView) -> bool:
    """Whether the seat, before it picks, knows that it could have no partner."""
    dealt_the_jack = _has_the_jack(view) and not may_call_up(view.rules, from_blind=False)
    return dealt_the_jack or view.rules.partner == "none"


def is_a_clear_pick(view: SeatView) -> bool:
    """A hand that any club player would pick with. To pass it is to mauer."""
    cards = view.hand.cards
    trump, queens = len(of_suit(cards, TRUMP)), len({*cards} & {*QUEENS})
    if not would_be_alone(view):
        return trump >= 5 or (trump >= 3 and trump + queens >= 5)
    top = len({*cards} & {*QUEENS, *JACKS})
    return 3 * trump >= 2 * len(cards) and (queens >= 3 or (queens == 2 and top >= 5))


def _has_the_jack(view: SeatView) -> bool:
    return view.rules.partner == "jack_of_diamonds" and "JD" in view.hand.cards


def _length(view: SeatView, card: Card) -> int:
    return len(of_suit(view.hand.cards, SUIT[card]))
