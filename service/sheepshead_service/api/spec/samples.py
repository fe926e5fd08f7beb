"""The spec's examples. The engine plays one hand to make most of them, so they stay true."""

from collections.abc import Callable
from functools import cache
from typing import Any, Final, TypeVar

import msgspec
from marshmallow import ValidationError

from sheepshead.actions import Action
from sheepshead.errors import Refusal
from sheepshead.event import Entry, moment
from sheepshead.records.fields import record_from
from sheepshead.records.reading import read_record
from sheepshead.records.referee import referee
from sheepshead.table import events as ev
from sheepshead.table import session, turns
from sheepshead.table.figures import player_figures
from sheepshead.table.fold import fold
from sheepshead.table.permissions import require_seat
from sheepshead.table.recording import record_of
from sheepshead.table.settings import Settings, house_bot, player
from sheepshead.table.sheet import sheet_rows
from sheepshead.table.state import Table
from sheepshead.table.view import table_seats, table_summary, table_view
from sheepshead.table.visibility import visible_entries
from sheepshead_service.api.codes import CODES
from sheepshead_service.api.problems import Invalid, answer
from sheepshead_service.api.schemas.actions import ACTION
from sheepshead_service.api.spec.parts import Json
from sheepshead_service.commands.limits import rate_limited
from sheepshead_service.config import Config

E = TypeVar("E", bound=Exception)

NOTATION: Final = """\
Players: Ann, Bob, Cy, Di, Ed
Dealer: Ed
Rules: called ace, crack off

Ann passes, Bob picks
Bob calls AC, buries TH 8H
Ann leads KD 9D TD QH TC
Di leads 7H KH 9H JD 7C
Bob leads JS 7D QS AH JH
Di leads 8S 7S AD QD 9S
Bob leads KC 8D TS 8C AC
Cy leads AS QC KS 9C JC
"""

BEGUN: Final = {
    "rules": {"preset": "standard"},
    "dealer": 4,
    "hands": [
        ["JH", "AD", "KD", "AC", "KS", "9H"],
        ["QD", "JS", "JD", "9D", "KC", "9C"],
        ["JC", "TD", "8D", "7D", "AS", "9S"],
        ["QC", "QS", "QH", "TS", "8S", "7H"],
        ["TC", "8C", "7C", "7S", "AH", "KH"],
    ],
    "blind": ["TH", "8H"],
    "actions": [{"seat": 0, "type": "pass"}, {"seat": 1, "type": "pick"}],
}

_TABLE_ID: Final = "t4kq7mzx2bvw5ndc3hrf6jpa"
_PLAYER_ID: Final = "p6wd3ybn5scq2vxk7gme4tuh"
_SECRET: Final = "Xq3vJ0b8mT5rW2yLc9HdKe7uNf1aZs4gPo6iBt-xV_E"
_OPENED_AT: Final = 1_773_516_600_000
_HOUR: Final = 3_600_000
_MOVES_SHOWN: Final = 10
"""The view is Ann's, on her turn in the second trick."""


def reply(kind: Any) -> Any:
    return _replies().get(kind.__name__)


def problem(status: int) -> Json | None:
    return _problems().get(status)


@cache
def _history() -> list[tuple[Entry[ev.TableEvent], Table]]:
    """Each event of the hand in `NOTATION`, with the table after it."""
    history: list[tuple[Entry[ev.TableEvent], Table]] = []

    def happen(events: list[ev.TableEvent]) -> Table:
        at = _OPENED_AT + 1000 * len(history)
        for event in events:
            table = fold(history[-1][1] if history else None, event, at)
            history.append((Entry(table.version, at, event), table))
        return history[-1][1]

    record = read_record(NOTATION)
    seats = [player(_PLAYER_ID, "Ann"), *(house_bot("club", seat) for seat in range(1, 5))]
    settings = Settings(record.rules, fill_with="club", deals=(record.deal,))
    hidden = {"join_code": "K7MQ2XPD", "secret": "0" * 64, "bot_seed": ""}
    table = happen(session.open_table(_TABLE_ID, _PLAYER_ID, settings, seats, **hidden))
    for each in record.actions:
        table = happen(turns.act(table, each.seat, each.action, "bot" if each.seat else "person"))
    assert table.hand is not None
    happen(session.settle(table, table.hand))
    return history


def _on_turn() -> Table:
    return next(table for _, table in _history() if table.moves > _MOVES_SHOWN)


@cache
def _replies() -> Json:
    entries, table, end = [entry for entry, _ in _history()], _on_turn(), _history()[-1][1]
    assert end.last_hand is not None
    me, summary = {"id": _PLAYER_ID, "name": "Ann"}, table_summary(table, _PLAYER_ID)
    hands = [end.last_hand]
    expires_at = _OPENED_AT + 6 * _HOUR
    ticket = f"{_PLAYER_ID}.{expires_at}.{_SECRET}"
    turn = {"seq": 7, "type": "your_turn", "at": moment(table.moved_at), "table_id": _TABLE_ID}
    made = {
        "Credentials": me | {"token": f"{_PLAYER_ID}.{_SECRET}"},
        "Feed": {
            "events": [turn | {"seat": 0, "version": table.version}],
            "last_seq": 7,
            "missed": False,
        },
        "TablePage": {"tables": [summary], "next": None},
        "TableView": table_view(table, _PLAYER_ID),
        "EventPage": {
            "events": visible_entries(table, entries[1:8], _PLAYER_ID),
            "version": table.version,
        },
        "StreamTicket": {
            "ticket": ticket,
            "url": f"/v1/tables/{_TABLE_ID}/stream?ticket={ticket}",
            "expires_at": moment(expires_at),
        },
        "ScoreSheet": {
            "hands": sheet_rows(end, lambda *_: hands, 0, 1),
            "next": None,
            "seats": table_seats(end),
            "players": player_figures(end, lambda *_: hands),
        },
        "Record": record_of(end, entries[1 : end.last_hand.last_seq]),
        "Verdict": referee(record_from(BEGUN)),
    }
    plain: Json = msgspec.to_builtins(made)
    return plain


@cache
def _problems() -> dict[int, Json]:
    on_turn = _on_turn()
    wrong_card = _raised(ValidationError, lambda: ACTION.load({"type": "play", "card": "10H"}))
    plain = ("not_json", "token_needed", "not_found", "body_too_large")
    errors = [
        *(Refusal(code, CODES[code][1]) for code in (*plain, "internal_error", "unavailable")),
        _raised(Refusal, lambda: require_seat(on_turn, "a stranger")),
        _raised(Refusal, lambda: turns.act(on_turn, 0, Action("play", "AD"))),
        Invalid.in_body(wrong_card.messages),
        rate_limited("sign_ups", Config().limit_sign_ups, 12_000),
    ]
    return {reply.status_code: msgspec.json.decode(reply.data) for reply in map(answer, errors)}


def _raised(kind: type[E], attempt: Callable[[], object]) -> E:
    try:
        attempt()
    except kind as error:
        return error
    raise AssertionError("What should be an example of a problem was accepted.")
