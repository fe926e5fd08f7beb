"""What can happen at a table with real cards."""

from typing import Annotated

from msgspec import Struct

from sheepshead.cards import Cards
from sheepshead.event import Event
from sheepshead.records.record import RecordedAction
from sheepshead.table.real_cards.state import EnteredHand
from sheepshead.table.settings import Holder


class HandAsPlayed(Struct, frozen=True):
    """The cards of a hand that was entered whole, by place."""

    hands: tuple[Cards, ...]
    blind: Cards
    blind_assumed: bool
    actions: tuple[RecordedAction, ...]


class HandEntered(Event, frozen=True):
    number: int
    hand: EnteredHand
    cards: HandAsPlayed | None
    doublers_due: int


class HandCorrected(Event, frozen=True):
    number: int
    hand: EnteredHand
    cards: HandAsPlayed | None
    later: tuple[tuple[int, EnteredHand], ...]  # each hand whose doublers this changes, by number
    doublers_due: int
    player_id: str | None  # the host's, if it was their doing
    reason: str | None


class TotalsEntered(Event, frozen=True):
    """At real cards, the host gave the table's scores in place of its hands."""

    scores: tuple[int, ...]
    picks_won: tuple[int, ...]
    player_id: Annotated[str, "The host's."]
    reason: str | None


class GuestSeated(Event, frozen=True):
    """At real cards, someone joined or came back."""

    seat: int
    holder: Holder
    chairs: Annotated[tuple[int, ...], "Every seat, clockwise, with those of people who left."]


class GuestLeft(Event, frozen=True):
    """At real cards, someone left. The seat and its score stay theirs."""

    seat: int
    withdrawn: Annotated[bool, "From the tournament. If brought back, they are seated again."] = (
        False
    )


class GuestRenamed(Event, frozen=True):
    """At real cards, a name was mended."""

    seat: int
    holder: Holder


class ScorekeeperKeyChanged(Event, frozen=True):
    """The host replaced the scorekeeper's key."""


Scoring = HandEntered | HandCorrected | TotalsEntered
GuestEvent = GuestSeated | GuestLeft | GuestRenamed
RealCardsEvent = Scoring | GuestEvent | ScorekeeperKeyChanged
