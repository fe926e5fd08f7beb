"""A table as one viewer may see it, built field by field from what is allowed."""

from datetime import datetime
from functools import lru_cache
from typing import Annotated, Final

from msgspec import Struct

from sheepshead.actions import Action
from sheepshead.deal import speaking_order
from sheepshead.event import moment
from sheepshead.hand.explanation import Mention, mentions_in, result_of
from sheepshead.hand.sides import side_at_the_end, side_in_play
from sheepshead.hand.state import Result
from sheepshead.hand.view import HandView, hand_view
from sheepshead.rules import Rules
from sheepshead.table import turns
from sheepshead.table.counting import own_score
from sheepshead.table.permissions import may_dispute, may_end
from sheepshead.table.real_cards.dealing import rules_now
from sheepshead.table.real_cards.keys import Asker
from sheepshead.table.real_cards.view import RealCardsView, real_cards_view
from sheepshead.table.scores import seat_ranks, winners
from sheepshead.table.session import may_cut_short_at
from sheepshead.table.settings import CardsKind, Holder, HolderKind
from sheepshead.table.state import ClosedHand, HandFacts, Status, Table

REMOVALS_SHOWN: Final = 20


class TableSeat(Struct, frozen=True):
    """A seat and whoever has it. The score and the picks won belong to the seat."""

    seat: int
    kind: Annotated[HolderKind, "A `guest` plays with real cards, and needs no account."]
    player_id: Annotated[str | None, "On an open seat, the player that it is reserved for."]
    name: str | None
    bot: str | None
    score: int
    picks_won: int
    claimed_by: Annotated[Holder | None, "Who takes over from this bot at the next deal."]
    reserved_for: Annotated[Holder | None, "Who is invited to this seat, open or a bot's."]
    timeouts: Annotated[int, "How many moves running the clock has made for this player."]
    away: Annotated[bool, "Whether that is three or more."]


class PastHand(HandFacts, frozen=True):
    """How a hand ended, before any ruling."""

    result: Annotated[Result | None, "Null for a hand that was cut short."]
    mentions: Annotated[tuple[Mention, ...], "Where the explanation names seats and cards."]


class TableView(Struct, frozen=True):
    """All that the viewer may know of a table: enough to draw it, and to play well."""

    id: str
    version: Annotated[int, "The `seq` of the table's last event."]
    status: Status
    you: Annotated[int | None, "The viewer's seat. Null for a spectator."]
    legal_actions: Annotated[list[Action], "Complete. Each is a request body as it stands."]
    hand: Annotated[HandView | None, "Null until play starts, and with real cards."]
    your_side: Annotated[str | None, "In words: the viewer's side, and what it needs. Else null."]
    last_hand: PastHand | None
    your_result: Annotated[
        str | None, "In words: why the viewer won or lost the last hand. Null if it was not theirs."
    ]
    seats: list[TableSeat]
    rules: Rules
    fixed_deals: Annotated[bool, "Whether the host chose the cards."]
    commitment: Annotated[str | None, "Fixes the seed of every deal. Keep it to check proofs."]
    host_id: Annotated[str, "Empty at a pool's table, which has no host."]
    public: bool
    join_code: Annotated[str | None, "Shown to the host and to those at the table."]
    hand_count: Annotated[int | None, "Null: until the host ends the table."]
    hands_played: Annotated[int, "Thrown-in deals do not count."]
    doublers_due: Annotated[int, "Doublers not yet paid off, this hand's included."]
    clock_seconds: int | None
    pace_ms: int
    crack_window_ms: int
    lead_held_until: Annotated[datetime | None, "Until then nobody is on turn, so cracks can come."]
    coach: Annotated[bool, "Whether a player on turn may ask the coach."]
    ending: Annotated[bool, "Whether this hand is the last: by `end`, or as all have left."]
    may_end: Annotated[bool, "Whether the viewer may end it: as host, or since the host has left."]
    may_cut_short_at: Annotated[
        datetime | None, "From when they may do so with `cut_short`, unless the hand moves on."
    ]
    may_dispute: Annotated[bool, "Whether the viewer is the host, or has played here."]
    removed: Annotated[bool, "Whether the host removed the viewer, and has not invited them back."]
    removed_players: Annotated[list[Holder], "Shown to the host: the latest 20 of such players."]
    winners: Annotated[tuple[int, ...] | None, "The winning seats, once the table has finished."]
    ranks: Annotated[list[int] | None, "Each seat's place by then: by score, then picks won."]
    open_disputes: Annotated[int, "How many disputes await a ruling."]
    rematch_id: str | None
    tournament_id: str | None
    pool_id: Annotated[str | None, "The pool in which this table is rated."]
    rated_seat: Annotated[int | None, "There, the seat that counts for the viewer, even if left."]
    created_at: datetime
    cards: CardsKind
    real_cards: Annotated[RealCardsView | None, "Null unless the cards are real."]


class TableSummary(Struct, frozen=True):
    """A table in a list."""

    id: str
    version: int
    status: Status
    you: Annotated[int | None, "The viewer's seat, if any."]
    your_turn: Annotated[bool, "Whether the table waits for the viewer to act."]
    seats: list[TableSeat]
    rules: Rules
    fixed_deals: bool
    hand_count: int | None
    hands_played: int
    clock_seconds: int | None
    tournament_id: str | None
    pool_id: Annotated[str | None, "The pool in which this table is rated."]
    created_at: datetime
    finished_at: datetime | None
    winners: Annotated[tuple[int, ...] | None, "The winning seats, once the table has finished."]
    your_score: Annotated[
        int | None,
        "From the viewer's own hands, with rulings. At a pool's table, their seat's whole score. "
        "Null if they never had a seat.",
    ]
    cards: CardsKind


def table_view(table: Table, player_id: str | None, asker: Asker | None = None) -> TableView:
    """`asker` is for a caller who may have a scorekeeper's key."""
    you, settings, real = table.seat_of(player_id), table.settings, table.real_cards
    is_host = player_id == table.host_id
    at_the_table = (you is not None or is_host) and not real
    held_until, finished = turns.lead_held_until(table), table.status == "finished"
    last_hand = _in_words(table.last_hand, settings.rules) if table.last_hand else None
    hand, rules = _hand(table, you, last_hand), settings.rules
    ends = not (finished or settings.seated_by_server) and may_end(table, player_id)
    stalls_at = may_cut_short_at(table, player_id) if ends else None
    return TableView(
        id=table.id,
        version=table.version,
        status=table.status,
        you=you,
        legal_actions=turns.legal_actions(table, you),
        hand=hand,
        your_side=side_in_play(hand, rules, you) if hand and you is not None else None,
        last_hand=last_hand,
        your_result=_own_result(table, player_id, you),
        seats=table_seats(table),
        rules=rules_now(settings.rules, table.real_cards),
        fixed_deals=bool(table.deal_count),
        commitment=table.commitment,
        host_id=table.host_id,
        public=settings.public,
        join_code=table.join_code if at_the_table and not settings.seated_by_server else None,
        hand_count=settings.hand_count,
        hands_played=table.hands_played,
        doublers_due=table.doublers_due,
        clock_seconds=settings.clock_seconds,
        pace_ms=settings.pace_ms,
        crack_window_ms=settings.crack_window_ms,
        lead_held_until=None if held_until is None else moment(held_until),
        coach=turns.has_coach(table),
        ending=table.ending or table.deserted,
        may_end=ends,
        may_cut_short_at=None if stalls_at is None else moment(stalls_at),
        may_dispute=not real and may_dispute(table, player_id),
        removed=table.keeps_out(player_id),
        removed_players=_removed_players(table) if is_host else [],
        winners=winners(table) if finished else None,
        ranks=seat_ranks(table) if finished else None,
        open_disputes=table.open_disputes,
        rematch_id=table.rematch_id,
        tournament_id=settings.tournament_id,
        pool_id=settings.pool_id,
        rated_seat=table.rated_seat(player_id),
        created_at=moment(table.opened_at),
        cards=settings.cards,
        real_cards=real_cards_view(table, real, asker or Asker(player_id)) if real else None,
    )


def table_summary(table: Table, player_id: str | None) -> TableSummary:
    you, settings, finished = table.seat_of(player_id), table.settings, table.status == "finished"
    return TableSummary(
        id=table.id,
        version=table.version,
        status=table.status,
        you=you,
        your_turn=bool(turns.legal_actions(table, you)),
        seats=table_seats(table),
        rules=rules_now(settings.rules, table.real_cards),
        fixed_deals=bool(table.deal_count),
        hand_count=settings.hand_count,
        hands_played=table.hands_played,
        clock_seconds=settings.clock_seconds,
        tournament_id=settings.tournament_id,
        pool_id=settings.pool_id,
        created_at=moment(table.opened_at),
        finished_at=moment(table.moved_at) if finished else None,
        winners=winners(table) if finished else None,
        your_score=own_score(table, player_id),
        cards=settings.cards,
    )


def table_seats(table: Table) -> list[TableSeat]:
    return [
        TableSeat(
            number,
            seat.holder.kind,
            seat.holder.player_id,
            seat.holder.name,
            seat.holder.bot,
            seat.score,
            seat.picks_won,
            seat.claimant,
            seat.invitee,
            seat.timeouts,
            seat.timeouts >= turns.AWAY_AFTER,
        )
        for number, seat in enumerate(table.seats)
    ]


def _removed_players(table: Table) -> list[Holder]:
    latest = (each.holder for each in table.removals[-REMOVALS_SHOWN:])
    return [holder for holder in latest if not table.is_erased(holder.player_id or "")]


@lru_cache(maxsize=4096)  # every view of the next hand shows it again
def _in_words(hand: ClosedHand, rules: Rules) -> PastHand:
    result = result_of(hand.result, rules) if hand.result else None
    mentions = mentions_in(hand.result, rules) if hand.result else ()
    facts = {name: getattr(hand, name) for name in HandFacts.__struct_fields__}
    return PastHand(**facts, result=result, mentions=mentions)


def _own_result(table: Table, player_id: str | None, you: int | None) -> str | None:
    past, rules = table.last_hand, table.settings.rules
    if you is None or table.real_cards or not (past and past.result):
        return None
    if table.holders_at(past.last_seq)[you].person_id != player_id:
        return None  # they have taken the seat over since
    return side_at_the_end(past.result, rules, speaking_order(rules.players, past.dealer), you)


def _hand(table: Table, you: int | None, last_hand: PastHand | None) -> HandView | None:
    if table.hand is None:
        return None
    past = None if table.hand_in_play else last_hand
    deadline = turns.deadline(table)
    return hand_view(
        table.hand,
        you,
        all_open=past is not None,
        number=table.number,
        deadline=None if deadline is None else moment(deadline),
        result=past.result if past else None,
    )
