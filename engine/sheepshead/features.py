"""A seat's view as a row of numbers from 0 to 1. Seats go by their place in the speaking order."""

from collections.abc import Iterable
from itertools import accumulate
from math import log2
from typing import Final, get_args

from sheepshead.analysis.knowledge import NUMBER
from sheepshead.cards import CARDS_OF, DECK, Card
from sheepshead.hand.view import PartnerStatus, SeatView, plays_in
from sheepshead.numbering import NAMES, Numbers

_CARDS: Final = len(DECK)
_PLACES: Final = 5
_MOST_TRICKS: Final = 10
_FLAGS: Final = (
    "forced_pick",
    "called_under",
    "went_alone",
    "duties",
    "sealed",
    "window",
    "recracked",
)
_PHASES: Final = ("pick", "bury", "crack", "recrack", "play", "done")
_STATUSES: Final = get_args(PartnerStatus)
_SUITS: Final = tuple(CARDS_OF)

_SIZES: Final = {
    **dict.fromkeys(("cards", "blind", "bury", "called", "under_card", "trick"), _CARDS),
    "played": _PLACES * _CARDS,
    "played_in": _CARDS,
    "under_played_in": 1,
    "blitzes": (_PLACES + 1) * _CARDS,  # the last row is for a partner who was not named
    **dict.fromkeys(("you", "turn", "passed", "picker", "partner", "asking"), _PLACES),
    **dict.fromkeys(("cracker", "recracker", "card_counts", "points", "tricks_won"), _PLACES),
    "phase": len(_PHASES),
    "partner_status": len(_STATUSES),
    "led": len(_SUITS),
    "flags": len(_FLAGS),
    "multiplier": 1,
    "chosen": len(NAMES),
}
SIZE: Final = sum(_SIZES.values())
PARTS: Final = {
    name: slice(end - size, end)
    for (name, size), end in zip(_SIZES.items(), accumulate(_SIZES.values()), strict=True)
}
"""Where each part lies in the row. Trained policies depend on this layout."""


def features(view: SeatView, chosen: Numbers) -> dict[int, float]:
    """The row's entries by index. The rest are 0."""
    hand, row = view.hand, dict[int, float]()
    place = {seat: number for number, seat in enumerate(hand.order)}

    def put(part: str, index: int, value: float = 1.0) -> None:
        row[PARTS[part].start + index] = value

    def cards(part: str, named: Iterable[Card | None], line: int = 0) -> None:
        for card in filter(None, named):
            put(part, line * _CARDS + NUMBER[card])

    def seats(part: str, named: Iterable[int | None]) -> None:
        for seat in named:
            if seat in place:
                put(part, place[seat])

    for part in ("cards", "blind", "bury"):
        cards(part, getattr(hand, part) or ())
    for part in ("called", "under_card"):
        cards(part, [getattr(hand, part)])
    cards("trick", [played.card for played in hand.trick])
    for step, played in enumerate(plays_in(hand)):
        cards("played", [played.card], place[played.seat])
        when = (step // len(place) + 1) / _MOST_TRICKS
        if played.card:
            put("played_in", NUMBER[played.card], when)
        if played.under:
            put("under_played_in", 0, when)
    for blitz in hand.blitzes:
        cards("blitzes", blitz.cards, _PLACES if blitz.seat is None else place[blitz.seat])

    seats("you", [view.you])
    for part in ("turn", "picker", "partner", "cracker", "recracker"):
        seats(part, [getattr(hand, part)])
    for part in ("passed", "asking"):
        seats(part, getattr(hand, part))
    winners = [trick.winner for trick in hand.tricks]
    for seat, number in place.items():
        put("card_counts", number, hand.card_counts[seat] / 12)
        put("points", number, hand.points[seat] / 120)
        put("tricks_won", number, winners.count(seat) / _MOST_TRICKS)

    if hand.phase in _PHASES:  # `choose` shows as none of them
        put("phase", _PHASES.index(hand.phase))
    put("partner_status", _STATUSES.index(hand.partner_status))
    if hand.led:
        put("led", _SUITS.index(hand.led))
    for number, flag in enumerate(_FLAGS):
        put("flags", number, getattr(hand, flag))
    put("multiplier", 0, log2(hand.multiplier) / 10)
    for number in chosen:
        put("chosen", number)
    return row
