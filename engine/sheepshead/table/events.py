"""What can happen at a table. Some hold secrets: players get them through `visibility`."""

from typing import Annotated, Final, Literal

from sheepshead.cards import Card, Cards
from sheepshead.deal import Deal
from sheepshead.erasure import PlayerErased
from sheepshead.event import Event
from sheepshead.hand.events import HandEvent
from sheepshead.hand.outcome import Settlement
from sheepshead.records.evidence.signature import SignatureStatus
from sheepshead.records.record import RulingKind
from sheepshead.shuffle import Entropy
from sheepshead.table.real_cards.events import RealCardsEvent, Scoring
from sheepshead.table.settings import Holder, Settings

LOG_FORMAT: Final = 2
"""The latest that this release reads and writes. `formats` has the differences."""

Ending = Literal[
    "hands_played", "out_of_deals", "host_ended", "expired", "abandoned", "operator_ended"
]
Signature = Annotated[
    str | None, "A JWS without its payload, which the hand's record has. Null if there was no key."
]


class TableOpened(Event, frozen=True):
    format: int  # of this event alone: a live log can go on in a later one
    table_id: str
    host_id: str
    settings: Settings
    seats: tuple[Holder, ...]
    join_code: str
    secret: str  # the far end of the shuffle's hash chain
    commitment: str | None
    bot_seed: str


class SeatTaken(Event, frozen=True):
    """A player or a bot sat down."""

    seat: int
    holder: Holder


class SeatLeft(Event, frozen=True):
    """A seat was given up, or the host cleared it."""

    seat: int
    removed: Annotated[bool, "Whether it was the host's doing."]
    holder: Annotated[Holder, "Who has the seat now: nobody before play starts, then a bot."]


class SeatClaimed(Event, frozen=True):
    """A player will take over a bot's seat at the next deal."""

    seat: int
    holder: Annotated[Holder | None, "Null when the claim is withdrawn."]
    removed: Annotated[bool, "Whether the host turned the claimant away."] = False


class SeatReserved(Event, frozen=True):
    """The host invited a player to an open seat, or to a bot's, which the bot plays meanwhile."""

    seat: int
    holder: Annotated[Holder | None, "Null when one to a bot's seat is declined or withdrawn."]


class EntropyAdded(Event, frozen=True):
    """A seat set its part of the shuffle, from the next deal on."""

    seat: int
    text: str


class JoinCodeChanged(Event, frozen=True):
    join_code: str


class DealerDrawn(Event, frozen=True):
    """The high-card draw found the first dealer. Its cards go back in the deck."""

    cards: Annotated[Cards, "By seat."]
    dealer: int


class HandDealt(Event, frozen=True):
    number: int
    deal: Deal
    doublers: int
    forced_pick: bool
    seed: str | None
    entropy: tuple[Entropy, ...]


class LeadHeld(Event, frozen=True):
    """The first lead must wait `crack_window_ms`, so that others can crack or recrack."""


class LeadReleased(Event, frozen=True):
    """The first lead may now be made."""


class CoachAsked(Event, frozen=True):
    """The seat on turn asked the coach."""

    seat: int


class HandSettled(Event, frozen=True):
    number: int
    result: Settlement
    blind: Cards
    bury: Cards
    under_card: Card | None
    recracker: int | None
    seed: str | None
    doublers_due: int
    signature: Signature = None


class HandVoided(Event, frozen=True):
    """A stalled hand was cut short. Nobody pays."""

    number: int
    seed: Annotated[str | None, "The seed of the shuffle. Null for a fixed deal."]
    signature: Signature = None


class TablePaused(Event, frozen=True):
    """Every player has timed out several times running."""


class TableResumed(Event, frozen=True):
    """Play goes on after a pause."""


class ClockSetBack(Event, frozen=True):
    """The server's time of day went back. Any deadline starts again from this event."""


class EndCalled(Event, frozen=True):
    """The hand in play was made the last."""


class PlayOutCalled(Event, frozen=True):
    """A paused or stalled hand was made the last, and left to the clock."""


class TableAbandoned(Event, frozen=True):
    """The last person left. The hand in play is the last, unless someone claims a seat."""


class TableFinished(Event, frozen=True):
    """The session is over."""

    reason: Ending
    winners: Annotated[tuple[int, ...], "The seats on top at that moment."]


class RematchMade(Event, frozen=True):
    """There is a new table for the same players."""

    table_id: str


class DisputeRaised(Event, frozen=True):
    """A player, or the host, disputed a settled hand."""

    dispute: int
    hand: int
    player_id: str
    name: str
    reason: str


class DisputeAudited(Event, frozen=True):
    """The referee judged the disputed hand again."""

    dispute: int
    holds: Annotated[bool, "Whether the hand is in order, and any signature holds."]
    finding: str
    signature: Annotated[SignatureStatus, "What the audit found of the signature."] = "none"


class DisputeRuled(Event, frozen=True):
    dispute: int
    hand: int
    ruling: RulingKind
    reason: str | None
    payments: Annotated[tuple[int, ...], "What the hand now pays, by seat."]
    score_changes: tuple[int, ...]
    picks_won_changes: tuple[int, ...]
    signature: Signature = None


SeatingEvent = SeatTaken | SeatLeft | SeatClaimed | SeatReserved | EntropyAdded | JoinCodeChanged
DisputeEvent = DisputeRaised | DisputeAudited | DisputeRuled
SessionEvent = (
    DealerDrawn
    | HandDealt
    | LeadHeld
    | LeadReleased
    | CoachAsked
    | HandSettled
    | HandVoided
    | TablePaused
    | TableResumed
    | ClockSetBack
    | EndCalled
    | PlayOutCalled
    | TableAbandoned
    | TableFinished
    | RematchMade
)
ScoreEvent = HandSettled | DisputeRuled | Scoring
"""Those that can change the seats' scores."""

TableEvent = (
    TableOpened
    | SeatingEvent
    | SessionEvent
    | DisputeEvent
    | HandEvent
    | RealCardsEvent
    | PlayerErased
)
