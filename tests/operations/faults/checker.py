"""Holds what the clients were told against what the logs say.

Every acknowledged action is there once, no refused one is, and every unknown one at most once.
Every hand is dealt once, settled once and legal, and every table finishes. What each stream
delivered equals the final log.
"""

import json

import msgspec

from sheepshead.hand import events as hand
from sheepshead.records.referee import walk
from sheepshead.table import events as ev
from sheepshead.table.visibility import visible_entries
from sheepshead_service.errors import CorruptLog
from sheepshead_service.kinds.table_log import TableLog
from tests.support.lifetimes import recount
from tests.support.players import ok

_ACTIONS = {
    hand.Passed: "pass",
    hand.Picked: "pick",
    hand.Called: "call",
    hand.WentAlone: "go_alone",
    hand.Buried: "bury",
    hand.Cracked: "crack",
    hand.Recracked: "recrack",
    hand.Declined: "decline",
    hand.CardPlayed: "play",
}


def check(redis, histories):
    """Every broken promise. It reads the logs afresh, with no cache."""
    log, found = TableLog(redis), []
    for history in histories:
        try:
            found += [f"{history.id}: {fault}" for fault in _faults(log, history)]
        except CorruptLog as error:
            found.append(str(error))
    return found


def figure_faults(service, players):
    """Lifetime figures against a recount from the logs."""
    expected = recount(service)
    shown = {each.id: ok(each.get(f"/v1/players/{each.id}"))["stats"] for each in players}
    return [
        f"{id} has figures {stats}, and the logs give {expected[id]}"
        for id, stats in shown.items()
        if stats != expected[id]
    ]


def _faults(log, history):
    yield from history.surprises
    if not (snapshot := log.find(history.id)):
        yield "the table was acknowledged, and is lost"
        return
    table, entries = snapshot.state, [entry for entry, _ in log.scan(history.id)]
    yield from action_faults(history.attempts, entries)
    yield from hand_faults(history.hand_count, entries)
    for number in range(1, len(log.closed_hands(table)) + 1):
        if fault := walk(log.record(table, number)).fault:
            yield f"hand {number} breaks the rules: {fault.detail}"
    final = json.loads(msgspec.json.encode(visible_entries(table, entries, history.watcher)))
    if history.events != final[: len(history.events)]:
        yield "the stream is not a prefix of the log"
    elif len(history.events) < len(final):
        yield "the stream stopped short"


def action_faults(attempts, entries):
    """Each move by a person must be paired with an attempt of its own."""
    moves = {
        seq: (event.seat, *_action_of(event))
        for seq, _, event in entries
        if isinstance(event, hand.Move) and event.by == "person"
    }

    def claim(attempt):
        action = attempt.action
        cards = action.get("cards") or [action.get("card")]
        wanted = attempt.seat, action["type"], set(cards)
        for seq, move in moves.items():
            if move == wanted and attempt.after < seq <= (attempt.by or seq):
                return moves.pop(seq)
        return None

    for attempt in attempts:
        if attempt.outcome == "acknowledged" and not claim(attempt):
            yield f"an acknowledged action is lost: {attempt}"
    for attempt in attempts:
        if attempt.outcome == "unknown":
            claim(attempt)
    for seq, move in moves.items():
        yield f"event {seq} was refused, or was taken twice: {move}"


def hand_faults(hand_count, entries):
    events = [entry.event for entry in entries]
    for kind in (ev.HandDealt, ev.HandSettled):
        numbers = [event.number for event in events if isinstance(event, kind)]
        if numbers != list(range(1, hand_count + 1)):
            yield f"{kind.__name__} came for hands {numbers}"
    if sum(isinstance(event, ev.TableFinished) for event in events) != 1:
        yield "the table did not finish once"


def _action_of(move):
    if isinstance(move, hand.AnsweredInSecret):
        return "recrack" if move.recrack else "decline", {None}
    cards = getattr(move, "cards", None) or [getattr(move, "card", None)]
    return _ACTIONS[type(move)], set(cards)
