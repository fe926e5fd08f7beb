"""A record at each of its steps, with all cards open or as one seat saw it."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated

from msgspec import Struct

from sheepshead.actions import Action, Actor
from sheepshead.hand.decide import legal_actions
from sheepshead.hand.settle import settle
from sheepshead.hand.state import Hand
from sheepshead.hand.view import HandView, hand_view
from sheepshead.records.record import Record, RecordedAction
from sheepshead.records.referee import judging_order, walk


class RefusedAttempt(Struct, frozen=True):
    """Something that a player tried, and the rule that stopped it."""

    step: Annotated[int, "How many actions the hand had seen."]
    seat: int
    action: Action
    code: str
    detail: str
    at: datetime


class ReplayedAction(Struct, frozen=True):
    """An action as the viewer saw it."""

    seat: int
    action: Annotated[
        Action | None,
        "Cards that the viewer could not see are left out. Null for another's sealed answer.",
    ]
    at: datetime | None
    by: Annotated[Actor | None, "`clock` is a bot's move made when the player's time ran out."]
    coached: Annotated[bool, "Whether the player asked the coach first."]


class Frame(Struct, frozen=True):
    """The hand after `step` actions."""

    step: int
    you: Annotated[int | None, "The seat whose view this is. Null with all cards open."]
    hand: HandView
    legal_actions: Annotated[
        list[Action], "What that seat could do. With all cards open, the seat that acted next."
    ]
    last_action: Annotated[ReplayedAction | None, "The action that led here."]
    next_action: Annotated[ReplayedAction | None, "What followed. A seat sees only its own."]
    refused: Annotated[list[RefusedAttempt], "Attempts at this step. A seat sees only its own."]


def frames(
    record: Record, seat: int | None = None, refused: Sequence[RefusedAttempt] = ()
) -> list[Frame]:
    """One for the deal and one after each action, as far as the record is legal."""
    before, end, _ = walk(record)
    order = [index for index in judging_order(record.actions) if index < len(before)]
    hands = [*[before[index] for index in order], end]
    written = [record.actions[index] for index in order]
    seen = [_as_seen(hand, action, seat) for hand, action in zip(hands, written, strict=False)]
    replayed = []
    for step, (hand, last, coming) in enumerate(
        zip(hands, [None, *seen], [*seen, None], strict=True)
    ):
        result = settle(hand) if hand.phase == "done" else None
        all_open = seat is None or result is not None
        actor = seat if seat is not None else coming.seat if coming else hand.turn
        replayed.append(
            Frame(
                step,
                seat,
                hand_view(hand, seat, all_open=all_open, number=record.number or 1, result=result),
                [] if actor is None else legal_actions(hand, actor),
                last,
                coming if coming and coming.seat == actor else None,
                [each for each in refused if each.step == step and seat in (None, each.seat)],
            )
        )
    return replayed


def _as_seen(hand: Hand, written: RecordedAction, viewer: int | None) -> ReplayedAction:
    action: Action | None = written.action
    if viewer not in (None, written.seat):
        if hand.phase == "recrack" and hand.sealed:
            action = None
        else:
            face_down = written.type == "play" and written.card == hand.under
            card = "" if face_down else written.card
            action = Action(written.type, card, blitz=written.blitz, no_pick=written.no_pick)
    return ReplayedAction(written.seat, action, written.at, written.by, written.coached)
