"""What must be said of a kind of log, for everything else to handle it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from sheepshead_service.keys import Lane

S = TypeVar("S")
E = TypeVar("E")


@dataclass(frozen=True, kw_only=True)
class Kind(Generic[S, E]):
    name: str
    state_type: type[S]
    event_type: Any
    fold: Callable[[S | None, E, int], S]

    format: int  # the latest that this release knows
    format_of: Callable[[E], int]  # the earliest that holds the event
    read_event: Callable[[bytes], E]  # from any format so far

    is_checkpoint: Callable[[E], bool]  # whether to store the state after this event's commit
    index_row: Callable[[S, E], object | None] = lambda state, event: None

    lane: Callable[[S], Lane]  # where its jobs run
    chores_due: Callable[[S, Sequence[E]], dict[Lane, int]]  # when, after a commit of these events
    owners: Callable[[S], Sequence[str]] = lambda state: ()  # the players whom its jobs are for
    restart_clocks: Callable[[S], Sequence[E]] = lambda state: ()  # if the time has been set back

    is_finished: Callable[[S], bool]
    was_played: Callable[[S], bool]  # one that finishes unplayed is kept only a day
    parent: Callable[[S], str | None] = lambda state: None  # a subject that it must outlast

    # For erasures. A kind that stores nobody's name needs none of these.
    players: Callable[[S], Collection[str]] = lambda state: ()
    named_in: Callable[[E, S], Collection[str]] = lambda event, state: ()
    scrubbed: Callable[[E, S, str], E] = lambda event, state, player_id: event
    erase: Callable[[S, str], Sequence[E]] = lambda state, player_id: ()  # ends in `PlayerErased`
    erased_at: Callable[[S, str], int] = lambda state, player_id: 0  # the `seq` of the last
