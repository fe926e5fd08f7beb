"""Checking a record field by field. Both forms come through here."""

from typing import Any, Final, get_args

from msgspec import UNSET
from msgspec.structs import replace

from sheepshead.actions import Action, Actor, RecordedType
from sheepshead.cards import JACKS, Cards
from sheepshead.deal import check_deal
from sheepshead.errors import Malformed
from sheepshead.hand.misdeal import misdealt_seats
from sheepshead.hand.state import ResultKind
from sheepshead.options import read_rules
from sheepshead.records import values
from sheepshead.records.evidence.facts import with_payloads
from sheepshead.records.limits import (
    MAX_ACTIONS,
    MAX_ENTROPY,
    MAX_LIST,
    MAX_NAME,
    MAX_REMARKS,
    MAX_RULING_SIGNATURE,
    MAX_RULINGS,
    MAX_SIGNATURE,
)
from sheepshead.records.record import (
    RECORD_FORMAT,
    Record,
    RecordedAction,
    RecordedRuling,
    Remark,
    RemarkKind,
    RulingKind,
    StatedResult,
    in_lowest_format,
    recorded,
)
from sheepshead.records.spelling import keyword
from sheepshead.records.values import Fields, listed
from sheepshead.rules import MAX_DOUBLERS, WHEN_ALL_PASS, Rules
from sheepshead.shuffle import CHAIN_LENGTH, Entropy, Proof

ID_PATTERN: Final = "[A-Za-z0-9_]{1,64}"
SIGNATURE_PATTERN: Final = "[A-Za-z0-9_.-]+"
REMARKED_PATTERN: Final = (
    "([789TJQKA][CSHD]|trick ([1-9]|10)|seat [0-6]|picker|partner|picking side|defenders|hand)"
)

_ACTION_TYPES: Final = get_args(RecordedType)
_NEEDS: Final = {"play": "card", "call": "card", "bury": "cards", "choose": "no_pick"}
_BELONGS_TO: Final = {
    "card": ("play", "call"),
    "under": ("call",),
    "cards": ("bury",),
    "blitz": ("pick", "crack", "recrack"),
    "no_pick": ("choose",),
}


def record_from(given: object) -> Record:
    """The record that a JSON value stands for. Raises `Malformed` with the field's path."""
    if isinstance(given, dict):
        check_format(given.get("format"))
    fields = Fields(given, "a record", Record.__struct_fields__)
    rules = fields.get("rules", Rules(), rules_from)
    players = rules.players
    record = Record(
        title=fields.get("title", None, values.text),
        table_id=fields.get("table_id", None, values.text),
        number=fields.get("number", None, values.whole, 1),
        names=fields.get("names", None, _names, players),
        dealt_at=fields.get("dealt_at", None, values.moment),
        ended_at=fields.get("ended_at", None, values.moment),
        rules=rules,
        dealer=fields.need("dealer", values.seat, players),
        doublers=fields.get("doublers", 0, values.whole, 0, MAX_DOUBLERS),
        hands=fields.need("hands", listed, MAX_LIST, _hand),
        blind=fields.need("blind", values.cards),
        blind_assumed=fields.get("blind_assumed", False, values.flag) or UNSET,
        actions=fields.need("actions", listed, MAX_ACTIONS, _action, players),
        proof=fields.get("proof", None, _proof, players),
        result=fields.get("result", None, _result, players),
        remarks=fields.get("remarks", (), listed, MAX_REMARKS, _remark, players) or UNSET,
        assumed=fields.get("assumed", (), listed, MAX_LIST, values.text) or UNSET,
        player_ids=fields.get("player_ids", (), _player_ids, players) or UNSET,
        signature=fields.get("signature", UNSET, _signature, MAX_SIGNATURE),
        rulings=fields.get("rulings", (), listed, MAX_RULINGS, _ruling) or UNSET,
    )
    check_deal(record.deal, rules)
    if record.blind_assumed and (reason := _why_the_blind_matters(record)):
        raise Malformed(f"The blind must be given, because {reason}.", "blind")
    return in_lowest_format(with_payloads(record))


def check_format(value: object) -> None:
    """A newer format may have fields unknown here, so this comes before all else."""
    version = Fields({"format": value}, "", ["format"]).get("format", 1, values.whole, 1)
    if version > RECORD_FORMAT:
        detail = (
            f"This record is in format {version}, and this release reads up to format "
            f"{RECORD_FORMAT}. Upgrade to read it."
        )
        raise Malformed(detail, "format")


def rules_from(value: object) -> Rules:
    given = {"preset": value} if isinstance(value, str) else value
    if isinstance(given, dict):
        given = {name: keyword(v) if isinstance(v, str) else v for name, v in given.items()}
    return read_rules(given)


def _why_the_blind_matters(record: Record) -> str | None:
    picks = [written for written in record.actions if written.type == "pick"]
    if not picks:
        return "nobody picked it up"
    if picks[0].blitz:
        return "a blitz on the pick is legal only if none of its cards came from the blind"
    called_up = any(written.type == "call" and written.card in JACKS for written in record.actions)
    if called_up and record.rules.call_up and record.rules.call_up_from_blind_only:
        return "the picker may call up only if JD came in it"
    if picks[0].seat in misdealt_seats(record.rules, record.deal):
        return "without it the picker's cards may be a misdeal"
    return "the proof is checked against the cards as dealt" if record.proof else None


def _names(value: object, players: int) -> tuple[str, ...]:
    names = listed(value, MAX_LIST, values.text, MAX_NAME)
    if len(names) != players:
        raise Malformed(f"The rules are for {players} players, but {len(names)} are named.")
    return names


def _hand(value: object) -> Cards:
    return () if value is None else values.cards(value)


def _action(value: object, players: int) -> RecordedAction:
    fields = Fields(value, "an action", RecordedAction.__struct_fields__)
    action = action_in(fields)
    return replace(
        recorded(fields.need("seat", values.seat, players), action),
        at=fields.get("at", None, values.moment),
        by=fields.get("by", None, values.choice, "an actor", get_args(Actor)),
        coached=fields.get("coached", False, values.flag),
    )


def action_in(fields: Fields) -> Action:
    kind = fields.need("type", values.choice, "a type of action", _ACTION_TYPES)
    named: dict[str, Any] = {}
    for name, kinds in _BELONGS_TO.items():
        # A generated client may send every field, with the unused ones empty.
        if fields.given.get(name) in (None, "", []):
            continue
        if kind not in kinds:
            raise Malformed(f"{name!r} goes with {' or '.join(kinds)}, not with {kind}.", name)
        read = {"card": values.card, "under": values.card, "no_pick": _chosen}
        named[name] = fields.need(name, read.get(name, values.cards))
    if (needed := _NEEDS.get(kind)) and not named.get(needed):
        raise Malformed(f"A {kind} needs its {needed}.", needed)
    return Action(kind, **named)


def _chosen(value: object) -> object:
    return values.choice(value, "a dealer's choice", WHEN_ALL_PASS["dealers_choice"])


def _proof(value: object, players: int) -> Proof:
    fields = Fields(value, "a proof", Proof.__struct_fields__)
    proof = Proof(
        fields.need("commitment", _digest),
        fields.need("link", values.whole, 1, CHAIN_LENGTH),
        fields.need("seed", _digest),
        fields.get("entropy", (), listed, MAX_LIST, _entropy, players),
    )
    seats = [part.seat for part in proof.entropy]
    for index, seat in enumerate(seats):
        if seat in seats[:index]:
            raise Malformed(
                f"Seat {seat} has two entropy texts. A deal uses one.", "entropy", index
            )
    return proof


def _digest(value: object) -> str:
    return values.matching(value, "[0-9a-fA-F]{64}", "64 hex digits")


def _entropy(value: object, players: int) -> Entropy:
    fields = Fields(value, "an entropy entry", Entropy.__struct_fields__)
    seat = fields.need("seat", values.seat, players)
    return Entropy(seat, fields.need("text", values.text, MAX_ENTROPY))


def _remark(value: object, players: int) -> Remark:
    fields = Fields(value, "a remark", Remark.__struct_fields__)
    of = fields.need("of", values.matching, REMARKED_PATTERN, "a card, a trick, a seat or a side")
    if of.startswith("seat"):
        values.seat(int(of[-1]), players)
    about = fields.need("about", values.choice, "a kind of remark", get_args(RemarkKind))
    return Remark(of, about, fields.need("value", values.whole))


def _player_ids(value: object, players: int) -> tuple[str | None, ...]:
    ids = listed(value, MAX_LIST, lambda id: None if id is None else _player_id(id))
    if len(ids) not in (0, players):
        raise Malformed(f"The rules are for {players} players, but there are {len(ids)} ids.")
    return ids


def _player_id(value: object) -> str:
    return values.matching(value, ID_PATTERN, "a player's id")


def _signature(value: object, most: int) -> str:
    return values.matching(value, SIGNATURE_PATTERN, "a signature as the server wrote it", most)


def _ruling(value: object) -> RecordedRuling:
    fields = Fields(value, "a ruling", RecordedRuling.__struct_fields__)
    return RecordedRuling(
        number=fields.need("number", values.whole, 1),
        dispute=fields.need("dispute", values.whole, 1),
        ruling=fields.need("ruling", values.choice, "a ruling", get_args(RulingKind)),
        payments=fields.need("payments", listed, MAX_LIST, values.whole),
        host_id=fields.need("host_id", _player_id),
        host_played=fields.need("host_played", values.flag),
        at=fields.need("at", values.moment),
        reason=fields.get("reason", None, values.text),
        signature=fields.get("signature", None, _signature, MAX_RULING_SIGNATURE),
    )


def _result(value: object, players: int) -> StatedResult:
    fields = Fields(value, "a result", StatedResult.__struct_fields__)
    # Here null is a claim, that there was none, and only a missing field says nothing.
    absent = {
        name: None if name in fields.given else UNSET for name in StatedResult.__struct_fields__
    }
    return StatedResult(
        fields.get("kind", UNSET, values.choice, "a kind of result", get_args(ResultKind)),
        fields.get("picker", absent["picker"], values.seat, players),
        fields.get("partner", absent["partner"], values.seat, players),
        fields.get("trick_winners", UNSET, listed, MAX_LIST, values.seat, players),
        fields.get("points", UNSET, listed, MAX_LIST, values.whole),
        fields.get("picking_points", absent["picking_points"], values.whole),
        fields.get("multiplier", UNSET, values.whole),
        fields.get("payments", UNSET, listed, MAX_LIST, values.whole),
        fields.get("explanation", UNSET, listed, MAX_LIST, values.text),
    )
