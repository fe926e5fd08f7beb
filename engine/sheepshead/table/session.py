"""The course of a session: opening the table, dealing, settling and ending."""

from collections.abc import Callable, Sequence
from typing import Final

from sheepshead.deal import Deal
from sheepshead.errors import Refusal
from sheepshead.hand.doublers import carried_in, pick_is_forced, still_due
from sheepshead.hand.settle import settlement_of
from sheepshead.hand.state import Hand
from sheepshead.shuffle import CHAIN_LENGTH, Entropy, chain_link, draw_for_deal, shuffled_deal
from sheepshead.table import events as ev
from sheepshead.table.fold import after, fold
from sheepshead.table.permissions import (
    may_end,
    require_casual,
    require_seat,
    require_unfinished,
    require_virtual,
)
from sheepshead.table.scores import winners
from sheepshead.table.settings import MAX_HANDS, OPEN, Holder, Settings, opening_format, reserved
from sheepshead.table.state import Table

STALL_MS: Final = 5 * 60 * 1000
"""A hand that has waited this long for a player has stalled."""

FixedDeals = Callable[[int], Deal]
"""Gives the deal that the host fixed for a hand, by the hand's number. The state has only one."""


def open_table(
    table_id: str,
    host_id: str,
    settings: Settings,
    seats: Sequence[Holder],
    *,
    join_code: str,
    secret: str,
    bot_seed: str,
    entropy: str | None = None,
) -> list[ev.TableEvent]:
    """`secret` is 64 random hex digits, and `bot_seed` is random text unrelated to it.

    `entropy` is the host's, for their seat.
    """
    real = settings.cards == "real"
    commitment = None if settings.deals or real else chain_link(secret, 0)
    bots = [settings.fill_with, *[each.bot for each in seats]]
    # Release 1.0.0 would let anyone take over a seat in a pool.
    format = 2 if settings.pool_id else opening_format(settings.rules, *bots, real_cards=real)
    opened = ev.TableOpened(
        format, table_id, host_id, settings, tuple(seats), join_code, secret, commitment, bot_seed
    )
    table = fold(None, opened, 0)
    added = [ev.EntropyAdded(require_seat(table, host_id), entropy)] if entropy else []
    return [opened, *added, *start_if_full(after(table, added))]


def start_if_full(table: Table) -> list[ev.TableEvent]:
    full = all(seat.holder.kind != "open" for seat in table.seats)
    return deal(table) if full and table.status == "waiting" else []


def deal(table: Table, fixed: FixedDeals | None = None) -> list[ev.TableEvent]:
    events = _seat_claimants(table)
    rules, number = table.settings.rules, table.number + 1
    entropy = tuple(Entropy(n, seat.entropy) for n, seat in enumerate(table.seats) if seat.entropy)
    if table.deal_count:
        cards, seed, entropy = fixed(number) if fixed else table.first_deal, None, ()
        assert cards is not None, "Only the first of the fixed deals is in the state."
    else:
        seed = chain_link(table.secret, number)
        if table.hand is None:
            drawn, dealer = draw_for_deal(seed, entropy, rules.players)
            events.append(ev.DealerDrawn(drawn, dealer))
        else:
            dealer = (table.hand.deal.dealer + (not table.deals_again)) % rules.players
        cards = shuffled_deal(seed, entropy, rules, dealer)
    doublers, forced = carried_in(rules, table.doublers_due), pick_is_forced(table.thrown_in)
    return [*events, ev.HandDealt(number, cards, doublers, forced, seed, entropy)]


def settle(table: Table, hand: Hand) -> list[ev.TableEvent]:
    result = settlement_of(hand)
    due = still_due(table.doublers_due, result.outcome, clock_passed=table.clock_passed)
    settled = ev.HandSettled(
        table.number, result, hand.deal.blind, hand.bury, hand.under, hand.recracker, table.seed,
        due,
    )  # fmt: skip
    table = after(table, [settled])
    reason = _reason_to_finish(table)
    return [settled, finish(table, reason)] if reason else [settled]


def finish(table: Table, reason: ev.Ending) -> ev.TableFinished:
    return ev.TableFinished(reason, winners(table))


def end(table: Table, player_id: str, now: int, *, cut_short: bool) -> list[ev.TableEvent]:
    """The hand in play is played out first, so that nobody can erase a loss."""
    if table.hosts and not may_end(table, player_id):
        detail = "Only the host can end the table, or its players once the host has left."
        raise Refusal("not_host", detail)
    require_casual(table, "ended early")
    require_unfinished(table)
    hand = table.hand_in_play
    if hand is None or not cut_short:
        return end_after_hand(table)
    if table.playing_out:
        return []
    void = _would_be_void(table, player_id)
    if (allowed_at := may_cut_short_at(table, player_id)) is None or now < allowed_at:
        wait = f"or has waited {STALL_MS // 60_000} minutes for"
        raise Refusal(
            "not_stalled",
            "A hand can be cut short only if it paused with the players who were dealt in, "
            f"{wait} a player other than the host."
            if void
            else f"The clock can finish a hand only if it has paused, {wait} another player.",
        )
    if not void:
        return [ev.PlayOutCalled()]
    return [ev.HandVoided(table.number, table.seed), finish(table, "host_ended")]


def may_cut_short_at(table: Table, player_id: str | None) -> int | None:
    """From when someone who may end the table need not wait for its hand, if that stands still."""
    hand = table.hand_in_play
    if hand is None or table.playing_out:
        return None
    # A host could otherwise remove those who were there, and leave only some who are away.
    all_away = hand.phase != "done" and table.seatings[-1].seq < table.dealt_seq
    if table.status == "paused" and (all_away or not _would_be_void(table, player_id)):
        return table.opened_at  # not `moved_at`, which a clock that runs behind has yet to reach
    waits_for_another = hand.turn in table.people and hand.turn != table.seat_of(player_id)
    return table.moved_at + STALL_MS if waits_for_another else None


def _would_be_void(table: Table, player_id: str | None) -> bool:
    """Otherwise the clock plays the hand out, and it is paid.

    Two players on a losing side could stall a hand for each other, so only the host voids one, and
    not when their own time-outs paused it.
    """
    own_pause = table.status == "paused" and table.people == [table.seat_of(player_id)]
    return player_id == table.host_id and not own_pause


def end_after_hand(table: Table) -> list[ev.TableEvent]:
    """At the word of whoever may end the table. Doing it twice changes nothing."""
    if table.status == "finished" or table.ending:
        return []
    return [ev.EndCalled() if table.hand_in_play else finish(table, "host_ended")]


def end_now(table: Table) -> list[ev.TableEvent]:
    """At the operator's word. The hand in play is void, unless its last card has been played."""
    hand, events = table.hand_in_play, list[ev.TableEvent]()
    if hand is not None:
        voided = ev.HandVoided(table.number, table.seed)
        events += settle(table, hand) if hand.phase == "done" else [voided]
    table = after(table, events)
    return events if table.status == "finished" else [*events, finish(table, "operator_ended")]


def abandon(table: Table) -> list[ev.TableEvent]:
    """Stop bots from playing on by themselves, once the last person has left."""
    abandoned = ev.TableAbandoned()
    return [abandoned, *finish_if_deserted(after(table, [abandoned]))]


def finish_if_deserted(table: Table) -> list[ev.TableEvent]:
    """Between hands. A hand in play is played out, and `settle` then looks again."""
    return [finish(table, "abandoned")] if table.deserted and not table.hand_in_play else []


def hands_for_bots(table: Table) -> int:
    """How many more hands a host's table is set to play with no person at it."""
    if table.status != "playing" or table.people or table.ending or table.abandoned:
        return 0
    # At a pool's table there is nobody to charge, and it must be played out.
    if not table.hosts or table.real_cards:
        return 0
    most = min(table.settings.hand_count or MAX_HANDS, table.deal_count or MAX_HANDS)
    return most - table.hands_played


def rematch_seats(table: Table, player_id: str) -> list[Holder]:
    """The same seats for a new table: the asker's taken, and the other players' reserved."""
    if player_id != table.host_id and table.seat_of(player_id) is None:
        raise Refusal("not_seated", "Only the table's players and its host can call a rematch.")
    require_casual(table, "played again")
    require_virtual(table, "make a new table")
    if table.status != "finished":
        raise Refusal("table_not_finished", "A rematch can be called once the table has finished.")
    # Nobody wants the rematch of an abandoned table for its bots, so the last to leave is in it.
    last_seq = table.seatings[-1].seq - 1 if table.abandoned else table.version
    return [_in_rematch(table, holder, player_id) for holder in table.holders_at(last_seq)]


def _in_rematch(table: Table, holder: Holder, asker_id: str) -> Holder:
    if holder.player_id and (
        table.keeps_out(holder.player_id) or table.is_erased(holder.player_id)
    ):
        return OPEN
    if holder.kind == "player" and holder.player_id != asker_id:
        return reserved(holder.player_id, holder.name)
    return holder


def _seat_claimants(table: Table) -> list[ev.TableEvent]:
    events: list[ev.TableEvent] = []
    for number, seat in enumerate(table.seats):
        if seat.claimant:
            events.append(ev.SeatTaken(number, seat.claimant))
            if seat.entropy:
                events.append(ev.EntropyAdded(number, seat.entropy))
    return events


def _reason_to_finish(table: Table) -> ev.Ending | None:
    if table.hands_played >= (table.settings.hand_count or MAX_HANDS):
        return "hands_played"
    if table.number >= (table.deal_count or CHAIN_LENGTH):
        return "out_of_deals"
    if table.ending:
        return "host_ended"
    return "abandoned" if table.deserted else None
