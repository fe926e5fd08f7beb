"""The case for a card, in a player's words, from that seat's view alone.

Any card may be the one that is advised, so each reason begins with what the card gains or saves.
Each sentence is a claim about the position, and has a test as one.
"""

from typing import Final, NamedTuple

from sheepshead.analysis.certainties import Certainties
from sheepshead.cards import (
    ABOVE,
    CARDS_OF,
    FAIL_SUITS,
    POINTS,
    SUIT,
    TRUMP,
    Card,
    Cards,
    Suit,
    of_suit,
    spelled,
    without,
)

_WORTH_GIVING: Final = POINTS["KC"]
_HIGHEST: Final = " It is your highest, and so the hardest to beat."


class _Case(NamedTuple):
    gain: str
    risk: str = ""


def reason_for_card(sure: Certainties, card: Card) -> str:
    hand = sure.hand
    if len(sure.playable) == 1:
        return "It is the only card that you may play."
    if hand.no_pick:
        return "".join(_without_sides(sure, card))
    if not hand.trick:
        gain, risk = _leading(sure, card)
        risk += " It may draw the picker's last trump." * sure.draws_the_pickers_last_trump(card)
    elif _called_card_is_to_come(sure):
        gain, risk = _before_the_called_card(sure, card), ""
    elif _takes(sure, card):
        gain, risk = _taking(sure, card)
    else:
        gain, risk = _giving(sure, card)
        gain += f" It leaves you out of {SUIT[card]}, ready to trump in." * _voids(sure, card)
    if sure.wins(card) and not all(map(sure.wins, sure.playable)):
        return f"This makes sure of the hand. {gain}"  # whoever takes the trick
    return gain + risk


def _leading(sure: Certainties, card: Card) -> _Case:
    suit = sure.led(card)
    if card == sure.hand.under_card:
        return _Case(f"Lead {suit} with the under card, to bring out your partner.")
    if not sure.may_be_beaten(card):
        return _Case("Nobody can beat it: take the trick, and keep the lead.")
    if not sure.may_be_beaten(card, by_friend=False):
        return _Case(f"Lead {suit}: only your own side can beat it.{_keeps(sure, card)}")
    if suit == TRUMP:
        return _leading_trump(sure, card)
    if sure.called and suit == SUIT[sure.called]:
        return _leading_the_called_suit(sure, card)
    return _leading_fail(sure, card)


def _leading_trump(sure: Certainties, card: Card) -> _Case:
    who = "a partner" if sure.me == sure.hand.partner else "a picker"
    gain = f"Lead trump, as {who} usually does, to draw the defenders'."
    gain = gain if sure.picking else "Lead trump, to draw it from the picking side."
    best = _HIGHEST * _has_trump(sure, card)
    dear = f", with your {_points(POINTS[card])}" * _is_dear(card)
    return _Case(gain + (_keeps(sure, card) or best), f" A higher trump may take the trick{dear}.")


def _leading_the_called_suit(sure: Certainties, card: Card) -> _Case:
    lead = f"Lead the called suit, with {_points(POINTS[card])}"
    if not sure.picking:
        may_trump = " Another defender may trump it." * sure.may_be_trumped(card, by_friend=True)
        return _Case(f"{lead}: the picking side must follow.{may_trump}")
    if sure.may_be_trumped(card, by_friend=False):
        return _Case(f"{lead}, to bring the called card home.", " A defender may trump it.")
    return _Case(f"{lead}: no defender can trump it.")


def _leading_fail(sure: Certainties, card: Card) -> _Case:
    picker, suit, points = sure.hand.picker, SUIT[card], _points(POINTS[card])
    saves = " That saves your trump." * _has_trump(sure, card)
    risk = f" It risks {points}." * _is_dear(card)
    ready = [seat for seat in sure.later if _is_ready_to_trump(sure, seat, suit)]
    if picker in ready and not sure.picking:
        return _Case(f"Lead {suit}, which the picker can take only by spending a trump.", risk)
    if not _may_hold(sure, sure.others, ABOVE[card]):
        foes = [seat for seat in ready if sure.friendship(seat) is not True]
        out = f", but seat {foes[0]} is out of {suit}" if foes else ""
        top = f"Nobody else has a higher card in {suit}."
        return _Case(top, f" It wins unless it is trumped{out}.")
    if _voids(sure, card):
        return _Case(f"Lead your last card in {suit}, to be ready to trump in.", risk)
    if not sure.picking and picker != sure.later[-1] and _is_the_long_suit(sure, suit):
        return _Case(f"Lead your long suit through the picker, who is not last.{saves}", risk)
    if not _is_dear(card):
        return _Case(f"Lead {suit} cheaply, with {points}.{saves}")
    if sure.may_be_beaten(card, by_friend=True):
        hope = f"Lead {suit} while your side may take its {points}.{saves}"
        return _Case(hope, " So may the other side.")
    return _Case(f"Lead {suit}, and be rid of {card}.{saves}", risk)


def _taking(sure: Certainties, card: Card) -> _Case:
    pot = _points(sure.pot_with(card))
    holder, _ = sure.best_after("")
    if sure.friendship(holder):
        at_risk = sure.may_be_beaten("", by_friend=False)
        aim = "make it harder to beat" if at_risk else "take it over for the lead"
        gain = f"{_ally(sure)} has the trick so far: {aim}, for {pot}."
    else:
        verb = "Trump in" if SUIT[card] == TRUMP != sure.hand.led else "Go for the trick"
        gain = f"{verb if sure.later else 'You play last: take the trick'}, for {pot}."
    gain += _keeps(sure, card)
    if sure.may_be_beaten(card, by_friend=False):
        is_best = not _stronger(sure, card) and sum(_takes(sure, c) for c in sure.playable) > 1
        return _Case(gain + _HIGHEST * is_best, " A later seat may still beat it.")
    if sure.may_be_beaten(card):
        return _Case(gain + " Only your own side can beat it.")
    return _Case(gain + " Nobody after you can beat it." * bool(sure.later))


def _giving(sure: Certainties, card: Card) -> _Case:
    holder, _ = sure.best_after(card)
    friend, points, keeps = sure.friendship(holder), _points(POINTS[card]), _keeps(sure, card)
    generous = _is_dear(card) and any(POINTS[each] < POINTS[card] for each in sure.playable)
    little = "only " * bool(POINTS[card]) + points
    if all(sure.is_safe(card, partner) for partner in sure.partners):
        if _is_dear(card):
            dearer = [each for each in sure.playable if POINTS[each] > POINTS[card]]
            later = f", and keep {spelled(dearer)} for later" * (0 < len(dearer) <= 2)
            return _Case(f"The trick is safe for your side: give it {points}{later}.")
        if any(map(_is_dear, sure.playable)):
            return _Case("The trick is safe for your side, but keep your bigger points for later.")
        return _Case(f"The trick is safe for your side, and you have little to give it.{keeps}")
    if friend and generous:
        gain = f"{_ally(sure)} has the trick so far: add {points}.{keeps}"
        return _Case(gain, " A later seat may still beat it.")
    if friend:
        return _Case(f"{_ally(sure)} has the trick, but may lose it: give it {little}.{keeps}")
    if friend is None and generous:
        return _Case(f"Add {points}, betting that seat {holder} is on your side.{keeps}")
    if friend is None:
        return _Case(f"Give it {little}, in case seat {holder} is against you.{keeps}")
    if sure.may_be_beaten(card, by_friend=True):
        if generous:
            return _Case(f"A friend after you may take the trick: add {points}.{keeps}")
        return _Case(f"Give it {little}, in case the other side keeps the trick.{keeps}")
    if generous and (kept := _stronger(sure, card)):
        return _Case(f"Keep {_named(kept, card)} for later, and give up {points}.")
    if generous:
        return _Case(f"Be rid of {card} now, and give up its {points}.")
    if _is_dear(card):
        return _Case(f"Give up {points}: you have nothing cheaper to play.{keeps}")
    return _Case(f"Let the trick go, and give it {points}.{keeps}")


def _called_card_is_to_come(sure: Certainties) -> bool:
    """And will take the trick as it stands, before the seat plays to it."""
    if sure.called is None or sure.called not in sure.unseen or sure.hand.led != SUIT[sure.called]:
        return False
    return SUIT.get(sure.best_after("")[1]) != TRUMP


def _before_the_called_card(sure: Certainties, card: Card) -> str:
    if SUIT[card] == TRUMP:
        gain = "Trump the called suit: the picking side must follow, so the trick is your side's."
        return gain + (f" It adds {_points(POINTS[card])}." * _is_dear(card) + _keeps(sure, card))
    give = f"{'add' if _is_dear(card) else 'put in'} {_points(POINTS[card])}"
    if sure.may_be_trumped(card, by_friend=not sure.picking):
        give = f"The called card takes this trick unless a defender trumps it: {give}."
    else:
        give = f"The called card will take this trick: {give}."
    return give + " That saves your trump." * bool(of_suit(sure.playable, TRUMP))


def _without_sides(sure: Certainties, card: Card) -> _Case:
    if not _takes(sure, card):
        shed = _points(POINTS[card]) if _is_dear(card) else card
        return _Case(f"Stay under, and be rid of {shed} on another's trick.")
    pot, needed = _points(sure.pot_with(card)), sure.needs_a_trick
    if not sure.may_be_beaten(card):
        if needed:
            return _Case(f"You need one trick to win a leaster. Take this one, for {pot}.")
        if not any(sure.may_be_beaten(each) or not _takes(sure, each) for each in sure.playable):
            return _Case(f"Any card of yours takes this trick: be rid of {card}, for {pot}.")
        return _Case(f"Take this trick, for {pot}, so that {card} takes no dearer one.")
    higher = len({*ABOVE[card]} & {*sure.unseen})
    if sure.hand.trick or not _may_hold(sure, sure.others, ABOVE[card]):
        if needed:
            gain = f"Try for the trick that a leaster needs, for {pot}."
            return _Case(gain, " A later seat can beat it.")
        return _Case(f"Be rid of {card} while a later seat can beat it.")
    unseen = f"{higher} higher {'card is' if higher == 1 else 'cards are'} unseen"
    if not POINTS[card]:
        return _Case(f"Lead low, for someone else to take: {unseen}.")
    holds = " If it holds, you have the trick that a leaster needs." * needed
    return _Case(f"Be rid of {card} while it can be beaten: {unseen}.{holds}")


def _keeps(sure: Certainties, card: Card) -> str:
    kept = _stronger(sure, card)
    return f" That keeps {_named(kept, card)} for later." if kept else ""


def _stronger(sure: Certainties, card: Card) -> Cards:
    """The cards that could be played in its place and are worth saving: trump, and winners."""
    cards = without(sure.playable, (card, sure.hand.under_card or ""))
    higher = [each for each in cards if each in ABOVE[card]]
    if SUIT[card] == TRUMP:
        return tuple(higher)
    return of_suit(cards, TRUMP) or tuple(each for each in higher if _takes(sure, each))


def _named(kept: Cards, played: Card) -> str:
    if len(kept) <= 2:
        return spelled(kept)
    return f"your {len(kept)} {'higher ' * (SUIT[played] == SUIT[kept[0]])}{SUIT[kept[0]]}"


def _takes(sure: Certainties, card: Card) -> bool:
    """So far."""
    return sure.best_after(card)[0] == sure.me


def _is_dear(card: Card) -> bool:
    return POINTS[card] >= _WORTH_GIVING


def _ally(sure: Certainties) -> str:
    if not sure.picking:
        return "Your side"
    return "Your partner" if sure.me == sure.hand.picker else "The picker"


def _points(count: int) -> str:
    return f"{count or 'no'} points"


def _may_hold(sure: Certainties, seats: list[int], cards: Cards) -> bool:
    return any(sure.may_hold(seat, cards, each) for each in sure.partners for seat in seats)


def _is_ready_to_trump(sure: Certainties, seat: int, suit: Suit) -> bool:
    return not _may_hold(sure, [seat], CARDS_OF[suit]) and _may_hold(sure, [seat], CARDS_OF[TRUMP])


def _held(sure: Certainties, suit: Suit) -> Cards:
    return of_suit(without(sure.hand.cards, (sure.hand.under_card or "",)), suit)


def _has_trump(sure: Certainties, besides: Card) -> bool:
    return bool(without(_held(sure, TRUMP), (besides,)))


def _is_the_long_suit(sure: Certainties, suit: Suit) -> bool:
    others = [len(_held(sure, each)) for each in FAIL_SUITS if each != suit]
    return len(_held(sure, suit)) > max(1, *others)


def _voids(sure: Certainties, card: Card) -> bool:
    """Whether the seat could then trump a suit that is still to be led."""
    suit = SUIT[card]
    last = suit not in (TRUMP, sure.hand.led) and _held(sure, suit) == (card,)
    return last and _has_trump(sure, card) and _may_hold(sure, sure.others, CARDS_OF[suit])
