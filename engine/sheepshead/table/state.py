"""A table as it stands, with every secret in it."""

from datetime import datetime
from typing import Annotated, Final, Literal

from msgspec import Struct

from sheepshead.cards import Cards
from sheepshead.deal import Deal
from sheepshead.hand.outcome import Settlement
from sheepshead.hand.state import THROWN_IN, Blitz, Hand
from sheepshead.records.evidence.signature import SignatureStatus
from sheepshead.records.record import RulingKind
from sheepshead.table.events import Signature
from sheepshead.table.real_cards.state import RealCards
from sheepshead.table.settings import NO_HOST, Holder, Settings

Status = Literal["waiting", "playing", "paused", "finished"]

SUBTOTAL_EVERY: Final = 50
"""The scores are noted after this many deals, so that a page of the sheet can start from there."""


class Seat(Struct, frozen=True):
    holder: Holder
    score: int = 0
    picks_won: int = 0
    entropy: str | None = None
    timeouts: int = 0  # running
    has_moved: bool = False  # whether the person who has it has made a move of their own
    claimant: Holder | None = None
    invitee: Holder | None = None  # whom it is reserved for, whether it is open or a bot's

    @property
    def spoken_for_by(self) -> str | None:
        """The player who has it, has claimed it or is invited to it."""
        return (self.claimant or self.invitee or self.holder).player_id


class Seating(Struct, frozen=True):
    """From event `seq` on, `holder` had the seat."""

    seq: int
    seat: int
    holder: Holder
    deals_before: int = 0
    removed: bool = False  # whether the host cleared the seat


class Reservation(Struct, frozen=True, array_like=True):
    """Event `seq` invited a player to a seat."""

    seq: int
    at: int
    seat: int
    player_id: str


class Removal(Struct, frozen=True):
    """By event `seq` the host took a player's seat or claim away."""

    seq: int
    holder: Holder


class HandFacts(Struct, frozen=True):
    """What is known of a hand once it is over, besides its result."""

    number: int
    dealer: int
    first_seq: Annotated[int, "The event that dealt it."]
    last_seq: Annotated[int, "The event that closed it."]
    blind: Cards
    bury: Cards
    cracker: int | None
    recracker: int | None
    doublers: Annotated[int, "How many doublers it was played under."]
    blitzes: tuple[Blitz, ...]


class ClosedHand(HandFacts, frozen=True):
    """How a hand ended, before any ruling. It is also a row of the table's index of hands."""

    result: Settlement | None  # None for a hand that was cut short


class Counts(Struct, frozen=True, array_like=True):
    """Some of one holder's hands, added up."""

    hands_played: int = 0
    score: int = 0
    picks: int = 0
    picks_won: int = 0
    times_partner: int = 0
    cracks: int = 0
    cracks_won: int = 0
    leasters: int = 0
    leasters_won: int = 0


class DealtIn(Struct, frozen=True, array_like=True):
    """Someone who has had a seat at the deal of a closed hand."""

    holder: Holder
    seat: int  # the latest
    counts: Counts  # before any ruling
    removed_from: Counts = Counts()  # the part of them from hands that the host removed them from
    by_rulings: int = 0  # what rulings have added to their score


class Audit(Struct, frozen=True):
    """The referee's second look at a disputed hand."""

    holds: Annotated[bool, "Whether the hand is in order, and any signature holds."]
    finding: str
    signature: Annotated[SignatureStatus, "What the audit found of the signature."]


class Ruling(Struct, frozen=True):
    """The host's word on a hand. A hand's latest ruling is the one in force."""

    seq: int
    at: datetime
    ruling: RulingKind
    reason: str | None
    payments: Annotated[tuple[int, ...], "What the hand pays under this ruling, by seat."]
    host_played: Annotated[bool, "Whether the host had a seat when the hand was dealt."]
    replaced: Annotated[bool, "Whether the hand has a later ruling, on any of its disputes."]
    signature: Signature


class Dispute(Struct, frozen=True):
    """A complaint about a settled hand."""

    number: int
    hand: int
    player_id: str
    name: str
    reason: str
    at: datetime
    audit: Annotated[Audit | None, "Null until a worker has made it."]
    rulings: tuple[Ruling, ...]


class Table(Struct, frozen=True):
    id: str
    host_id: str
    settings: Settings  # without its `deals`, which would swell every checkpoint
    join_code: str
    secret: str
    commitment: str | None
    bot_seed: str
    opened_at: int
    seats: tuple[Seat, ...]
    seatings: tuple[Seating, ...]
    deal_count: int = 0  # how many deals the host fixed
    first_deal: Deal | None = None  # until it is dealt, since taking a seat can start play
    reservations: tuple[Reservation, ...] = ()  # all that were ever made
    removals: tuple[Removal, ...] = ()  # of those who have not been invited back

    version: int = 1
    status: Status = "waiting"
    moved_at: int = 0  # when play last moved on; paces and clocks run from here
    moved_seq: int = 1
    # For each change to seats, entropy or the join code since the deal, the player it counts for.
    asides: tuple[str | None, ...] = ()

    hand: Hand | None = None
    number: int = 0
    dealt_seq: int = 0
    seed: str | None = None
    moves: int = 0  # actions so far in this hand
    clock_passed: bool = False  # for anyone, in this hand
    lead_held: bool = False
    coach_asked: bool = False  # on this turn
    last_hand: ClosedHand | None = None
    dealt_in: tuple[DealtIn, ...] = ()  # by who came first
    subtotals: tuple[tuple[int, ...], ...] = ()  # by seat, with rulings: see `SUBTOTAL_EVERY`

    hands_played: int = 0  # without thrown-in deals
    thrown_in: int = 0  # doublers in a row
    doublers_due: int = 0
    ending: bool = False
    playing_out: bool = False  # the clock moves at once, and the table does not pause
    began_with_people: bool = False
    abandoned: bool = False  # until a person sits down
    rematch_id: str | None = None
    disputes: tuple[Dispute, ...] = ()
    erasures: tuple[tuple[str, int], ...] = ()  # each one's player and `seq`
    real_cards: RealCards | None = None

    @property
    def names(self) -> list[str]:
        return [seat.holder.name or "" for seat in self.seats]

    @property
    def last_closed(self) -> int:
        """The number of the last hand that was settled, cut short or entered, or 0."""
        if self.real_cards:
            return self.number
        return self.last_hand.number if self.last_hand else 0

    @property
    def deals_again(self) -> bool:
        """Whether the last deal was thrown in, so that its dealer has the next."""
        last = self.last_hand
        return bool(last and last.result and last.result.outcome.kind in THROWN_IN)

    @property
    def hand_in_play(self) -> Hand | None:
        """The hand that is dealt and not yet settled."""
        return None if self.last_closed == self.number else self.hand

    @property
    def people(self) -> list[int]:
        """The seats that players hold."""
        return [number for number, seat in enumerate(self.seats) if seat.holder.kind == "player"]

    @property
    def deserted(self) -> bool:
        """Whether it is abandoned, and nobody waits to take a seat at the next deal."""
        return self.abandoned and not any(seat.claimant for seat in self.seats)

    @property
    def attending(self) -> list[int]:
        """The seats of people who seem to be there. The server seats some without asking."""
        return [
            seat
            for seat in self.people
            if not self.seats[seat].timeouts
            and (self.seats[seat].has_moved or not self.settings.seated_by_server)
        ]

    @property
    def hosts(self) -> set[str]:
        """The host, unless the table has none."""
        return {self.host_id} - {NO_HOST}

    @property
    def player_ids(self) -> set[str]:
        """The host, and everyone who has had a seat or had one reserved."""
        seated = filter(None, (each.holder.player_id for each in self.seatings))
        return {*self.hosts, *seated, *(each.player_id for each in self.reservations)}

    @property
    def have_sat(self) -> set[str]:
        """The people who have had a seat, and not merely had one reserved."""
        return {id for each in self.seatings if (id := each.holder.person_id)}

    @property
    def open_disputes(self) -> int:
        return sum(not dispute.rulings for dispute in self.disputes)

    def seat_of(self, player_id: str | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.holder.player_id == player_id and seat.holder.kind == "player":
                return number
        return None

    def rated_seat(self, player_id: str | None) -> int | None:
        """At a pool's table, the seat whose score is the player's, even if they have left it."""
        if not (self.settings.pool_id and player_id):
            return None
        given = [each.holder.player_id for each in self.seatings[: len(self.seats)]]
        return given.index(player_id) if player_id in given else None

    def is_erased(self, player_id: str) -> bool:
        return player_id in dict(self.erasures)

    def seat_for(self, player_id: str | None) -> int | None:
        """The seat that the player has, has claimed or is invited to."""
        ids = [seat.spoken_for_by for seat in self.seats]
        return ids.index(player_id) if player_id and player_id in ids else None

    def last_reservation(self, seat: int, seq: int) -> Reservation | None:
        """The latest that was made for the seat, up to event `seq`. It may have lapsed."""
        made = reversed(self.reservations)
        return next((each for each in made if each.seat == seat and each.seq <= seq), None)

    def reservation_for(self, player_id: str) -> Reservation | None:
        """One that the player can still take up."""
        seat = self.seat_for(player_id)
        if seat is None or not self.seats[seat].invitee:
            return None
        return self.last_reservation(seat, self.version)

    def keeps_out(self, player_id: str | None) -> bool:
        return any(each.holder.player_id == player_id for each in self.removals)

    def holders_at(self, seq: int) -> tuple[Holder, ...]:
        """Who had each seat once event `seq` had happened."""
        if self.real_cards:  # its seats never change hands
            return tuple(seat.holder for seat in self.seats)
        holders = {each.seat: each.holder for each in self.seatings if each.seq <= seq}
        return tuple(holders[seat] for seat in range(len(self.seats)))

    def dealt_to(self, hand: int) -> tuple[str | None, ...]:
        """The player who had each seat at that deal, playing or sitting out. None for a bot."""
        holders = {each.seat: each.holder for each in self.seatings if each.deals_before < hand}
        return tuple(holders[seat].person_id for seat in range(len(self.seats)))

    def host_played(self, hand: int) -> bool:
        return self.host_id in self.dealt_to(hand)

    def ruling_on(self, hand: int) -> Ruling | None:
        rulings = [r for dispute in self.disputes if dispute.hand == hand for r in dispute.rulings]
        return max(rulings, key=lambda ruling: ruling.seq, default=None)
