"""Whether a view from outside adds up. The compiled search checks no index, so this comes first."""

from collections import Counter
from typing import Final

from sheepshead.cards import SUIT, Card
from sheepshead.deal import speaking_order
from sheepshead.errors import Malformed, quoted
from sheepshead.hand.tricks import taking_card
from sheepshead.hand.view import HandView, SeatView, plays_in

_MOST_DOUBLERS: Final = 1000
"""A table stops at ten, but `new_hand` takes any number."""


def check_view(view: SeatView) -> None:
    """Raise `Malformed` unless its seats, cards and tricks could be those of a hand."""
    _check_seats(view)
    _check_cards(view)
    _check_tricks(view.hand)


def _need(holds: object, field: str, what: str) -> None:
    if not holds:
        raise Malformed(f"The view's hand.{field} must {what}.", "hand", field)


def _check_seats(view: SeatView) -> None:
    hand, players = view.hand, view.rules.players
    if not 0 <= view.you < players:
        raise Malformed(f"The view's `you` must be a seat from 0 to {players - 1}.", "you")
    _need(0 <= hand.dealer < players, "dealer", "be a seat")
    order = speaking_order(players, hand.dealer)
    _need(hand.order == order, "order", f"be {list(order)}")
    _need(hand.passed == order[: len(hand.passed)], "passed", "be the first seats to speak")
    misdealt = hand.phase == "done" and not hand.passed and not hand.tricks
    unpicked = hand.phase in ("pick", "choose") or hand.no_pick is not None or misdealt
    pickers = (None,) if unpicked else order[len(hand.passed) :][:1]
    _need(hand.picker in pickers, "picker", "be the first seat that did not pass")
    crackers = (None, *order[len(hand.passed) + 1 :])
    _need(hand.cracker in crackers, "cracker", "be a seat that speaks after the picker")
    for field, seats in [
        *[(name, [getattr(hand, name)]) for name in ("turn", "partner", "recracker")],
        ("asking", hand.asking),
        ("blitzes", [blitz.seat for blitz in hand.blitzes]),
    ]:
        _need({*seats} <= {*order, None}, field, "name only seats that play")
    for field in ("card_counts", "points", "hands"):
        by_seat = getattr(hand, field)
        _need(by_seat is None or len(by_seat) == players, field, "have an entry for each seat")
    _need(0 <= hand.doublers <= _MOST_DOUBLERS, "doublers", f"be from 0 to {_MOST_DOUBLERS}")
    most = view.rules.max_multiplier
    _need(1 <= hand.multiplier <= most, "multiplier", f"be from 1 to {most}")


def _check_cards(view: SeatView) -> None:
    hand, rules, plays = view.hand, view.rules, plays_in(view.hand)
    held = dict(enumerate(hand.hands)) if hand.hands else {view.you: hand.cards}
    face_down = (hand.blind if hand.picker is None else hand.bury) or ()
    placed = [card for cards in held.values() for card in cards]
    placed += [*face_down, *[played.card for played in plays if played.card is not None]]
    named: list[Card | None] = [*hand.cards, *(hand.blind or ()), hand.called, hand.under_card]
    named += [card for blitz in hand.blitzes for card in blitz.cards]
    for action in view.legal_actions:
        named += [action.card or None, action.under or None, *action.cards, *action.blitz]
    for card in [*placed, *named]:
        if card is not None and card not in SUIT:
            raise Malformed(f"The view has {quoted(card)}, which is not a card.")
    if len(set(placed)) < len(placed):
        raise Malformed(f"The view has {Counter(placed).most_common(1)[0][0]} in two places.")

    _need(len(face_down) in (0, rules.blind_size), "bury", f"be {rules.blind_size} cards")
    _need(not (face_down and hand.phase == "bury"), "bury", "be null before the bury")
    _need(not hand.called or hand.picker is not None, "called", "be null with no picker")
    _need(not hand.called_under or hand.called, "called_under", "go with a called card")
    gone = Counter(played.seat for played in plays)
    for seat, count in enumerate(hand.card_counts):
        due = rules.hand_size * (seat in hand.order) - gone[seat]
        due += rules.blind_size * (hand.phase == "bury" and seat == hand.picker)
        _need(count == due >= 0, "card_counts", "agree with the cards played")
        _need(seat not in held or len(held[seat]) == count, "cards", "agree with card_counts")

    unders = [played for played in plays if played.under or played.card is None]
    _need(
        [(each.seat, each.card) for each in unders]
        in ([], [(hand.picker, hand.under_card)] * hand.called_under),
        "tricks",
        "have no card face down but the picker's under card",
    )
    if hand.under_card:
        pickers = [cards for seat, cards in held.items() if seat == hand.picker]
        its_place = unders or any(hand.under_card in cards for cards in pickers)
        _need(hand.called_under and its_place, "under_card", "be the picker's, or played")
    elif hand.called_under:
        _need(hand.picker not in held, "under_card", "be shown to the picker")


def _check_tricks(hand: HandView) -> None:
    _need(hand.phase in ("play", "done") or not plays_in(hand), "tricks", "wait for the play")
    place, size = 0, len(hand.order)
    for trick in hand.tricks:
        seats = hand.order[place:] + hand.order[:place]
        _need(tuple([each.seat for each in trick.cards]) == seats, "tricks", "be played in turn")
        cards = ["" if each.under else each.card or "" for each in trick.cards]
        winner = seats[cards.index(taking_card(cards, hand.called, ""))]
        _need(trick.winner == winner, "tricks", "each go to its best card")
        place = hand.order.index(winner)
    seats = (hand.order * 2)[place : place + min(len(hand.trick), size - 1)]
    _need(tuple([each.seat for each in hand.trick]) == seats, "trick", "be played in turn")
    _need(hand.led in (None, *SUIT.values()), "led", "be a suit")
    _need(
        {trick.led for trick in hand.tricks} <= {*SUIT.values()}, "tricks", "each have a suit led"
    )
