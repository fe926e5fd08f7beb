"""The idea behind a card, in a player's words, from that seat's view alone."""

from sheepshead.cards import CARDS_OF, POINTS, SUIT, TRUMP, Card, of_suit
from sheepshead.hand.tricks import winning_card
from sheepshead.hand.view import HandView, SeatView

_FAT = 10
"""The points of a card that players call schmear."""


def reason_for_card(view: SeatView, card: Card) -> str:
    hand = view.hand
    if sum(action.type == "play" for action in view.legal_actions) == 1:
        return "It is the only card that you may play."
    if card == hand.under_card and hand.called:
        return f"Lead {SUIT[hand.called]} with the under card, to bring out your partner."
    if hand.no_pick:
        return _without_sides(view, card)
    return _following(view, card) if hand.trick else _leading(view, card)


def _leading(view: SeatView, card: Card) -> str:
    hand, suit = view.hand, SUIT[card]
    picking = view.you in (hand.picker, hand.partner)
    if suit == TRUMP:
        if not _higher_out(hand, card):
            return "Nothing can beat this trump: take the trick and keep the lead."
        if picking:
            return "Lead trump to draw the defenders' trump, though a higher one may take it."
        return "Lead trump, which draws your own side's trump along with the picker's."
    if hand.duties and hand.called and suit == SUIT[hand.called]:
        if picking:
            return "Lead the called suit, and hope that no defender can trump it."
        return "Lead the called suit: the picking side must follow, and a defender may trump it."
    if not _higher_out(hand, card):
        if any(trick.led == suit for trick in hand.tricks):
            return f"Lead the best card left in {suit}, though a second round is often trumped."
        return f"Lead the best card in {suit} while the others may still have to follow."
    if POINTS[card] >= _FAT:
        return f"Lead {POINTS[card]} points in {suit}, and rely on someone else to take them."
    if picking:
        return f"Give up the lead cheaply in {suit}, and keep your trump."
    return f"Lead {suit} cheaply: the picker must spend a trump or let the trick go."


def _following(view: SeatView, card: Card) -> str:
    hand = view.hand
    holder, takes = _holder(hand, card)
    friend, points = _is_friend(view, holder), POINTS[card]
    ally = "Your partner" if view.you in (hand.picker, hand.partner) else "Your side"
    if takes:
        pot = points + sum(POINTS[played.card] for played in hand.trick if played.card)
        if friend:
            return f"{ally} has the trick so far: take it over, with {pot} points in it."
        if len(hand.trick) + 1 == len(hand.order):
            return f"You play last: take the trick and its {pot} points."
        if SUIT[card] == TRUMP and not _higher_out(hand, card):
            return f"Nothing can beat this trump: take the trick, with {pot} points so far."
        verb = "Trump in" if SUIT[card] == TRUMP != hand.led else "Go for the trick"
        return f"{verb}, with {pot} points so far. A later seat may still beat it."
    if friend:
        if points >= POINTS["KC"]:
            return f"{ally} has the trick: give it points."
        return f"{ally} has the trick, but keep your points for later.{_void(hand, card)}"
    if points < POINTS["KC"]:
        return f"Let the trick go, and give it {points or 'no'} points.{_void(hand, card)}"
    more_to_play = len(hand.trick) + 1 < len(hand.order)
    if friend is None:
        winner = f"seat {holder} or a later winner" if more_to_play else f"seat {holder}"
        return f"Add {points} points, betting that {winner} is on your side."
    if more_to_play:
        return f"Add {points} points, which are lost unless a friend after you takes the trick."
    return f"Give up {points} points, and keep your other cards.{_void(hand, card)}"


def _without_sides(view: SeatView, card: Card) -> str:
    hand = view.hand
    needs_trick = (
        hand.no_pick == "leaster"
        and view.rules.leaster_needs_trick
        and all(trick.winner != view.you for trick in hand.tricks)
    )
    if not hand.trick:
        if _higher_out(hand, card):
            return "Lead a card that can be beaten, so that someone else may take the points."
    elif not _holder(hand, card)[1]:
        shed = f"{POINTS[card]} points" if POINTS[card] else card
        return f"Stay under, and be rid of {shed} on another's trick."
    if needs_trick:
        return "You need one trick to win a leaster: try for this one."
    return "Risk taking this trick, and be rid of a card that might take a dearer one."


def _holder(hand: HandView, card: Card) -> tuple[int, bool]:
    """Who has the trick so far, and whether the card would take it from them."""
    assert hand.led is not None
    seats = {played.card: played.seat for played in hand.trick if played.card and not played.under}
    seats = {face: seat for face, seat in seats.items() if SUIT[face] in (hand.led, TRUMP)}
    called = hand.called if hand.duties else None
    holder = seats[winning_card([*seats], hand.led, None, called)] if seats else hand.trick[0].seat
    can_win = SUIT[card] in (hand.led, TRUMP)
    return holder, can_win and winning_card([*seats, card], hand.led, None, called) == card


def _is_friend(view: SeatView, seat: int) -> bool | None:
    """None where the view does not say."""
    hand = view.hand
    if hand.partner_status == "unknown" and seat not in (hand.picker, hand.cracker):
        return None
    side = (hand.picker, hand.partner)
    return (seat in side) == (view.you in side)


def _higher_out(hand: HandView, card: Card) -> bool:
    """Whether a higher card of the suit may be in another hand."""
    tricks = [*[trick.cards for trick in hand.tricks], hand.trick]
    seen = {*hand.cards, *(hand.bury or ()), *[p.card for cards in tricks for p in cards]}
    suit = CARDS_OF[SUIT[card]]
    return not seen.issuperset(suit[: suit.index(card)])


def _void(hand: HandView, card: Card) -> str:
    suit = SUIT[card]
    last = suit != TRUMP and len(of_suit(hand.cards, suit)) == 1 and of_suit(hand.cards, TRUMP)
    return f" It leaves you out of {suit}, ready to trump in." if last else ""
