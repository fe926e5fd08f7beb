"""The idea behind a card, in a player's words, from that seat's view alone.

Each sentence is a claim about the position, and has a test as one.
"""

from typing import Final

from sheepshead.analysis.certainties import Certainties
from sheepshead.cards import CARDS_OF, POINTS, SUIT, TRUMP, Card, of_suit, without
from sheepshead.hand.view import SeatView

_WORTH_GIVING: Final = POINTS["KC"]


def reason_for_card(view: SeatView, card: Card) -> str:
    hand, sure = view.hand, Certainties(view)
    cards = [action.card for action in view.legal_actions if action.type == "play"]
    if len(cards) == 1:
        return "It is the only card that you may play."
    if hand.no_pick:
        return _without_sides(sure, card)
    if not hand.trick:
        reason = _leading(sure, card)
        reason += " It may draw the picker's last trump." * sure.draws_the_pickers_last_trump(card)
    elif _called_card_is_to_come(sure):
        reason = _before_the_called_card(sure, card)
    elif sure.best_after(card)[0] == view.you:
        reason = _taking(sure, card)
    else:
        reason = _giving(sure, card, cards) + _void(sure, card)
    decides = sure.wins(card) and not all(map(sure.wins, cards))
    return reason + " That makes sure of the hand." * decides


def _leading(sure: Certainties, card: Card) -> str:
    hand, suit = sure.hand, sure.led(card)
    if card == hand.under_card:
        return f"Lead {suit} with the under card, to bring out your partner."
    if not sure.may_be_beaten(card):
        return "Nobody can beat it: take the trick, and keep the lead."
    if not sure.may_be_beaten(card, by_friend=False):
        return f"Lead {suit}: only your own side can beat it."
    if suit == TRUMP and not sure.picking:
        return "Lead trump, to draw it from the picking side. A higher one may take the trick."
    if suit == TRUMP:
        who = "a partner" if sure.me == hand.partner else "a picker"
        return f"Lead trump, as {who} usually does, to draw the defenders'. A higher one may win."
    if sure.called and suit == SUIT[sure.called]:
        if sure.picking and sure.may_be_trumped(card, by_friend=False):
            return "Lead the called suit, and hope that no defender trumps it."
        if sure.picking:
            return "Lead the called suit: no defender can trump it."
        may_trump = " Another defender may trump it." * sure.may_be_trumped(card, by_friend=True)
        return f"Lead the called suit: the picking side must follow.{may_trump}"
    if not _anyone_may_hold(sure, _above(card)):
        return f"Nobody else has a higher card in {suit}. It wins unless it is trumped."
    reason = f"Lead {suit}, which risks {_points(POINTS[card])}."
    if not sure.picking and hand.picker != sure.later[-1]:
        return reason + " The picker must play before the last seat does."
    return reason + " That saves your trump." * _has_trump(sure, card)


def _taking(sure: Certainties, card: Card) -> str:
    hand = sure.hand
    pot = _points(sure.pot_with(card))
    holder, _ = sure.best_after("")
    if sure.friendship(holder):
        reason = f"{_ally(sure)} has the trick so far: take it over, with {pot} in it."
    else:
        verb = "Trump in" if SUIT[card] == TRUMP != hand.led else "Go for the trick"
        reason = f"{verb if sure.later else 'You play last: take the trick'}, with {pot} in it."
    if not sure.later:
        return reason
    if sure.may_be_beaten(card, by_friend=False):
        return reason + " A later seat may still beat it."
    if sure.may_be_beaten(card):
        return reason + " Only your own side can beat it."
    return reason + " Nobody after you can beat it."


def _giving(sure: Certainties, card: Card, cards: list[Card]) -> str:
    holder, _ = sure.best_after(card)
    friend, points = sure.friendship(holder), _points(POINTS[card])
    generous = POINTS[card] >= _WORTH_GIVING
    if all(sure.is_safe(card, partner) for partner in sure.partners):
        if generous:
            return f"The trick is safe for your side: give it {points}."
        if max(map(POINTS.__getitem__, cards)) >= _WORTH_GIVING:
            return "The trick is safe for your side, but keep your bigger points for later."
        return "The trick is safe for your side, and you have little to give it."
    if friend:
        give = "add" if generous else "risk"
        return f"{_ally(sure)} has the trick, but a later seat may beat it: {give} {points}."
    if not generous:
        return f"Let the trick go, and give it {points}."
    if friend is None:
        return f"Add {points}, betting that seat {holder} is on your side."
    if sure.may_be_beaten(card, by_friend=True):
        return f"Add {points}, which are lost unless a friend after you takes the trick."
    cheapest = min(reversed(cards), key=POINTS.__getitem__)
    if POINTS[cheapest] < POINTS[card]:
        return f"Give up {points}, and keep {cheapest} for later."
    return f"Give up {points}: you have nothing cheaper to play."


def _called_card_is_to_come(sure: Certainties) -> bool:
    """And will take the trick as it stands, before the seat plays to it."""
    if sure.called is None or sure.called not in sure.unseen or sure.hand.led != SUIT[sure.called]:
        return False
    return SUIT.get(sure.best_after("")[1]) != TRUMP


def _before_the_called_card(sure: Certainties, card: Card) -> str:
    if SUIT[card] == TRUMP:
        return "Trump the called suit: the picking side must follow, so the trick is your side's."
    give = f"{'add' if POINTS[card] >= _WORTH_GIVING else 'put in'} {_points(POINTS[card])}"
    if sure.may_be_trumped(card, by_friend=not sure.picking):
        return f"The called card takes this trick unless a defender trumps it: {give}."
    return f"The called card will take this trick: {give}."


def _without_sides(sure: Certainties, card: Card) -> str:
    hand = sure.hand
    if sure.best_after(card)[0] != sure.me:
        shed = _points(POINTS[card]) if POINTS[card] else card
        return f"Stay under, and be rid of {shed} on another's trick."
    if not sure.may_be_beaten(card):
        if sure.needs_a_trick:
            return "You need one trick to win a leaster, and this takes it."
        return "Take this trick, and be rid of a card that might take a dearer one."
    above = _above(card)
    if hand.trick:
        reason = f"Be rid of {card} now, though it has the trick so far. A later seat can beat it."
    elif _anyone_may_hold(sure, above):
        higher = len({*above} & {*sure.unseen})
        reason = f"Lead {SUIT[card]} with {higher} higher unseen, for someone else to take."
    else:
        reason = f"Be rid of {card} now, though only a trump can beat it."
    return reason + " If it holds, you have the trick that a leaster needs." * sure.needs_a_trick


def _ally(sure: Certainties) -> str:
    if not sure.picking:
        return "Your side"
    return "Your partner" if sure.me == sure.hand.picker else "The picker"


def _points(count: int) -> str:
    return f"{count or 'no'} points"


def _above(card: Card) -> tuple[Card, ...]:
    suit = CARDS_OF[SUIT[card]]
    return suit[: suit.index(card)]


def _anyone_may_hold(sure: Certainties, cards: tuple[Card, ...]) -> bool:
    return any(sure.may_hold(seat, cards, each) for each in sure.partners for seat in sure.others)


def _has_trump(sure: Certainties, besides: Card) -> bool:
    return bool(of_suit(without(sure.hand.cards, (besides, sure.hand.under_card or "")), TRUMP))


def _void(sure: Certainties, card: Card) -> str:
    suit = SUIT[card]
    held = of_suit(without(sure.hand.cards, (sure.hand.under_card or "",)), suit)
    last = suit not in (TRUMP, sure.hand.led) and len(held) == 1 and _has_trump(sure, card)
    can_be_led = last and _anyone_may_hold(sure, CARDS_OF[suit])
    return f" It leaves you out of {suit}, ready to trump in." * can_be_led
