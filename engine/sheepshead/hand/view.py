"""A hand as one viewer may see it, built field by field from what is allowed."""

from datetime import datetime
from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Struct

from sheepshead.actions import Action
from sheepshead.cards import POINTS, Card, Cards, Suit, in_order
from sheepshead.hand.decide import legal_actions
from sheepshead.hand.outcome import doublings_of
from sheepshead.hand.payment import multiplier
from sheepshead.hand.state import Hand, Phase, Played, Result, Trick
from sheepshead.rules import NoPick, Rules

PartnerStatus = Literal["unknown", "known", "none"]


class PlayedCard(Struct, frozen=True, omit_defaults=True):
    """A card in a trick."""

    seat: int
    card: Annotated[Card | None, "Null for an under card that the viewer may not see."]
    under: bool = False


class TakenTrick(Struct, frozen=True):
    """A finished trick."""

    cards: tuple[PlayedCard, ...]
    led: Annotated[Suit, "`trump`, `clubs`, `spades` or `hearts`."]
    winner: int
    points: Annotated[int, "Without an under card that the viewer may not see."]


class ShownBlitz(Struct, frozen=True):
    """Cards shown to the table."""

    seat: Annotated[int | None, "Null when the maker of a sealed recrack is not named."]
    cards: Cards
    on: Literal["pick", "crack", "recrack"]


class HandView(Struct, frozen=True):
    """One hand, as far as the viewer knows it. Once it is settled, nothing is hidden."""

    number: Annotated[int, "Counts the table's deals from 1, thrown-in ones included."]
    phase: Annotated[
        Phase,
        "`bury` includes the call, and `play` the crack window. `choose` is the last seat's "
        "answer when all pass at dealer's choice.",
    ]
    dealer: int
    order: Annotated[tuple[int, ...], "The playing seats, in speaking order."]
    turn: int | None
    deadline: Annotated[datetime | None, "When the clock will move for the seat on turn."]
    cards: Annotated[Cards, "The viewer's cards, trump first. An unplayed under card is one."]
    card_counts: Annotated[tuple[int, ...], "How many cards each seat holds."]
    hands: Annotated[tuple[Cards, ...] | None, "What each seat holds, where all cards are open."]
    doublers: Annotated[int, "How many doublings were carried into this hand."]
    forced_pick: Annotated[bool, "Whether the last seat must pick."]
    passed: tuple[int, ...]
    no_pick: Annotated[NoPick | None, "The rule in force, once all have passed."]
    picker: int | None
    blind: Annotated[Cards | None, "Shown to the picker."]
    bury: Annotated[Cards | None, "Shown to the picker."]
    called: Annotated[Card | None, "The card whose holder is the partner."]
    called_under: bool
    under_card: Annotated[Card | None, "Shown to the picker, and to the seat that takes it."]
    went_alone: Annotated[bool, "Whether the picker announced going alone."]
    duties: Annotated[bool, "Whether the called-ace duties still hold."]
    partner: int | None
    partner_status: PartnerStatus
    asking: Annotated[tuple[int, ...], "Who is still to answer in this crack or recrack round."]
    sealed: Annotated[bool, "Whether the recrack round is, or was, answered in secret."]
    window: Annotated[bool, "Whether the crack window is open."]
    cracker: int | None
    recracked: bool
    recracker: Annotated[int | None, "Null too when the maker of a sealed recrack is not named."]
    blitzes: tuple[ShownBlitz, ...]
    multiplier: Annotated[int, "Doublers × blitz × crack × recrack so far, capped."]
    led: Annotated[Suit | None, "The suit to follow: `trump`, `clubs`, `spades` or `hearts`."]
    trick: tuple[PlayedCard, ...]
    tricks: tuple[TakenTrick, ...]
    points: Annotated[tuple[int, ...], "The points that the viewer has seen each seat take."]
    result: Result | None


class SeatView(Struct, frozen=True):
    """All that a bot is given: the same fields as in a table's view."""

    rules: Rules
    you: int
    hand: HandView
    legal_actions: list[Action]


def seat_view(hand: Hand, seat: int) -> SeatView:
    return SeatView(hand.rules, seat, hand_view(hand, seat), legal_actions(hand, seat))


def hand_view(
    hand: Hand,
    viewer: int | None,
    *,
    all_open: bool = False,
    number: int = 1,
    deadline: datetime | None = None,
    result: Result | None = None,
) -> HandView:
    """What `viewer` knows of the hand. A spectator is None."""
    is_picker = all_open or (viewer is not None and viewer == hand.picker)
    sees_under = is_picker or (hand.under is not None and viewer in _took_under(hand))
    sees_recracker = all_open or hand.recracker_named or viewer == hand.recracker
    status = _partner_status(hand, all_open or (is_picker and hand.partner is None), viewer)
    tricks = tuple([_taken(trick, hand.under, sees_under) for trick in hand.tricks])
    points = [0] * hand.rules.players
    for trick in tricks:
        points[trick.winner] += trick.points
    return HandView(
        number=number,
        phase=hand.phase,
        dealer=hand.deal.dealer,
        order=hand.order,
        turn=hand.turn,
        deadline=deadline,
        cards=() if viewer is None else hand.cards[viewer],
        card_counts=tuple(map(len, hand.cards)),
        hands=hand.cards if all_open else None,
        doublers=hand.doublers,
        forced_pick=hand.forced_pick,
        passed=hand.passed,
        no_pick=hand.no_pick,
        picker=hand.picker,
        blind=in_order(hand.deal.blind) if is_picker else None,
        bury=hand.bury if is_picker and hand.bury else None,
        called=hand.called,
        called_under=hand.under is not None,
        under_card=hand.under if sees_under else None,
        went_alone=hand.went_alone,
        duties=hand.duties,
        partner=hand.partner if status == "known" else None,
        partner_status=status,
        asking=hand.asking,
        sealed=hand.sealed,
        window=hand.window,
        cracker=hand.cracker,
        recracked=hand.recracker is not None,
        recracker=hand.recracker if sees_recracker else None,
        blitzes=tuple(
            ShownBlitz(b.seat if sees_recracker or b.on != "recrack" else None, b.cards, b.on)
            for b in hand.blitzes
        ),
        multiplier=multiplier(hand.rules, doublings_of(hand)),
        led=hand.led,
        trick=_played(hand.trick, hand.under, sees_under),
        tricks=tricks,
        points=tuple(points),
        result=result,
    )


def plays_in(hand: HandView) -> list[PlayedCard]:
    return [played for trick in hand.tricks for played in trick.cards] + list(hand.trick)


def _partner_status(hand: Hand, told: bool, viewer: int | None) -> PartnerStatus:
    if hand.known_alone or hand.no_pick or hand.phase == "choose":
        return "none"
    if hand.called is None:
        return "unknown"
    if told or hand.partner_shown or (viewer is not None and viewer == hand.partner):
        return "none" if hand.partner is None else "known"
    return "unknown"


def _took_under(hand: Hand) -> list[int]:
    return [t.winner for t in hand.tricks if any(p.card == hand.under for p in t.cards)]


def _played(cards: tuple[Played, ...], under: Card | None, seen: bool) -> tuple[PlayedCard, ...]:
    return tuple(
        [
            PlayedCard(p.seat, p.card)
            if p.card != under
            else PlayedCard(p.seat, under if seen else None, under=True)
            for p in cards
        ]
    )


@lru_cache(maxsize=4096)  # every later view of the hand shows it again
def _taken(trick: Trick, under: Card | None, seen: bool) -> TakenTrick:
    cards = _played(trick.cards, under, seen)
    hidden = POINTS[under] if under and any(p.card is None for p in cards) else 0
    return TakenTrick(cards, trick.led, trick.winner, trick.points - hidden)
