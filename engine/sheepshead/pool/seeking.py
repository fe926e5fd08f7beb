"""Asking for a table, and being matched with others."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Final

from sheepshead.errors import Refusal
from sheepshead.pool import events as ev
from sheepshead.pool.state import Pool
from sheepshead.pool.terms import PoolTerms

PASSED_OVER_MS: Final = 10_000
"""A seeker who has not been heard from for this long may have gone, and would spoil a table."""

LAPSE_MS: Final = 60_000


def require_right_pool(terms: PoolTerms, *, is_program: bool) -> None:
    if terms.for_programs and not is_program:
        detail = 'This pool is for programs, which sign up with "bot": true.'
        raise Refusal("wrong_pool", detail)
    if is_program and not terms.for_programs:
        raise Refusal("wrong_pool", "This pool is for people, and you signed up as a program.")


def seek(pool: Pool, terms: PoolTerms, player_id: str) -> list[ev.PoolEvent]:
    """To seek again while waiting changes nothing. `terms` are the operator's, as of now."""
    events: list[ev.PoolEvent] = [] if terms == pool.terms else [ev.TermsChanged(terms)]
    return [*events, ev.SeekMade(player_id)] if pool.seeking_since(player_id) is None else []


def withdraw(pool: Pool, player_id: str) -> list[ev.PoolEvent]:
    if player_id in pool.seekers:
        return [ev.SeekEnded(player_id, "withdrawn")]
    if pool.seeking_since(player_id) is not None:
        raise Refusal("already_seated", "It is too late: your table is being made.")
    return []


def fills_at(terms: PoolTerms, since: int) -> int | None:
    return None if terms.fill_after_seconds is None else since + 1000 * terms.fill_after_seconds


def match(
    pool: Pool, now: int, silent_ms: Mapping[str, int], rng: Random, new_id: Callable[[], str]
) -> list[ev.PoolEvent]:
    """First come, first seated. `silent_ms` has how long each seeker has not been heard from."""
    terms, size = pool.terms, pool.terms.rules.players
    lapsed = [who for who in pool.seekers if silent_ms[who] >= LAPSE_MS]
    present = [who for who in pool.seekers if silent_ms[who] < PASSED_OVER_MS]
    events: list[ev.PoolEvent] = [ev.SeekEnded(who, "lapsed") for who in lapsed]
    for first in range(0, len(present), size):
        seats = present[first : first + size]
        if len(seats) < size and not _has_waited(terms, pool.seekers[seats[0]], now):
            break
        seats += [ev.HOUSE + rng.choice(terms.fill_with) for _ in range(size - len(seats))]
        rng.shuffle(seats)  # or two friends could choose to sit side by side
        events.append(ev.Matched(new_id(), tuple(seats)))
    return events


def _has_waited(terms: PoolTerms, since: int, now: int) -> bool:
    # A seek from the far future was made before the clock was set back.
    at = fills_at(terms, since)
    return at is not None and (at <= now or since > now + PASSED_OVER_MS)
