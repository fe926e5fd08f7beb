"""A tournament as it stands."""

from typing import Annotated, Literal

from msgspec import UNSET, Struct

from sheepshead.errors import Refusal
from sheepshead.tournament.events import Ending, Seats, Tally
from sheepshead.tournament.terms import Terms

Status = Literal["waiting", "playing", "finished"]


class Penalty(Struct, frozen=True):
    """Units that the host took off one entrant's score. Nobody else gains them."""

    number: Annotated[int, "From 1, among this entrant's penalties."]
    units: int
    reason: str
    round: Annotated[int, "The latest round to have begun when it was given, or 0."]
    lifted: Annotated[bool, "Whether the host has given the units back."]


class Entrant(Struct, frozen=True):
    number: int  # from 1, in order of entry
    player_id: str
    name: str
    bot: str | None
    guest: bool
    withdrawn: bool = False
    by_host: bool = False  # whether the host withdrew them
    listed: bool = True  # not one who withdrew before they had a seat, and so was never in it
    penalties: tuple[Penalty, ...] = ()

    @property
    def units_off(self) -> int:
        return sum(each.units for each in self.penalties if not each.lifted)


class DrawnTable(Struct, frozen=True):
    id: str
    seats: Seats
    tally: Tally


class Round(Struct, frozen=True):
    tables: tuple[DrawnTable, ...]
    made: int = 0  # how many of the tables have their logs
    ended: bool = False

    @property
    def seated(self) -> bool:
        return self.made == len(self.tables)

    @property
    def played_out(self) -> bool:
        return self.seated and all(table.tally.finished for table in self.tables)

    def table_of(self, entrant: int) -> int | None:
        """Its number, from 1."""
        return next((n for n, each in enumerate(self.tables, 1) if entrant in each.seats), None)


class Tournament(Struct, frozen=True):
    id: str
    host_id: str
    terms: Terms
    join_code: str
    secret: str
    opened_at: int
    moved_at: int  # when it opened or finished, or a round began or ended

    version: int = 1
    changes: int = 0  # entries, withdrawals, returns and new join codes
    entrants: tuple[Entrant, ...] = ()
    rounds: tuple[Round, ...] = ()
    ending: bool = False
    cut_short: bool = False
    expired: bool = False  # which is why it was cut short
    finish_reason: Ending | None = None
    erasures: tuple[tuple[str, int], ...] = ()  # each one's player and `seq`

    @property
    def status(self) -> Status:
        if self.finish_reason:
            return "finished"
        return "playing" if self.rounds else "waiting"

    @property
    def round_in_play(self) -> Round | None:
        return self.rounds[-1] if self.rounds and not self.rounds[-1].ended else None

    @property
    def rounds_begun(self) -> int:
        """A round counts once its tables exist, so that every id shown can be followed."""
        return sum(each.seated for each in self.rounds)

    @property
    def field(self) -> list[Entrant]:
        """The entrants who have not withdrawn."""
        return [entrant for entrant in self.entrants if not entrant.withdrawn]

    @property
    def listed(self) -> list[Entrant]:
        """The entrants who are in the standings."""
        return [entrant for entrant in self.entrants if entrant.listed]

    @property
    def rounds_to_come(self) -> int:
        return 0 if self.ending or self.finish_reason else self.terms.rounds - len(self.rounds)

    @property
    def can_draw(self) -> bool:
        """Whether it is before the start, or between rounds."""
        return bool(self.rounds_to_come) and not self.round_in_play

    @property
    def player_ids(self) -> set[str]:
        """The host, and every person who has entered."""
        return {self.host_id, *(each.player_id for each in self.entrants if not each.bot)}

    def hands_played_at(self, table: DrawnTable) -> int:
        played = table.tally.played
        return sum(table.tally.hands) // self.terms.full_table if played is UNSET else played

    def is_erased(self, player_id: str) -> bool:
        return player_id in dict(self.erasures)

    def entry_of(self, player_id: str | None) -> Entrant | None:
        """The player's latest: one who withdraws before the start may enter again."""
        return next((each for each in reversed(self.entrants) if each.player_id == player_id), None)

    def takes_part(self, player_id: str | None) -> bool:
        """Whether the player is the host, or is entered."""
        entry = self.entry_of(player_id)
        return player_id == self.host_id or (entry is not None and not entry.withdrawn)

    def entrant(self, number: int) -> Entrant:
        if not 1 <= number <= len(self.entrants):
            detail = f"This tournament has had {len(self.entrants)} entries."
            raise Refusal("no_such_entrant", detail)
        return self.entrants[number - 1]
