"""A second checker of signatures and receipts.

It follows docs/evidence.md, uses joserfc for the JWS, and shares no code with the engine.
"""

import json
import warnings
from hashlib import sha256

from joserfc import jws
from joserfc.errors import JoseError, SecurityWarning
from joserfc.jwk import OKPKey

KEPT_RULINGS = 20
HAND_FIELDS = ("table_id", "number", "dealer", "doublers", "hands", "blind")
HAND_FIELDS += ("player_ids", "rules", "proof")
RULING_FIELDS = ("number", "dispute", "ruling", "payments", "host_id", "host_played")
MOVE_FIELDS = ("type", "card", "under", "cards", "blitz")


def status(record: dict, jwks: dict) -> str:
    """The signature status of a JSON record, as the server exported it."""
    signed = record.get("signature") is not None
    found = {_compare(record["signature"], _hand(record), jwks) if signed else "none"}

    rulings = record.get("rulings") or []
    first = rulings[0]["number"] if len(rulings) == KEPT_RULINGS else 1
    for number, ruling in enumerate(rulings, first):
        if ruling["number"] != number and any(each.get("signature") for each in rulings):
            found.add("altered")
        if ruling.get("signature") is not None:
            found.add(_compare(ruling["signature"], _ruling(record, ruling), jwks))
        elif signed:
            found.add("altered")

    return next(each for each in ("altered", "unknown_key", "none", "valid") if each in found)


def contradicted(record: dict, receipts: list[str], jwks: dict) -> list[dict]:
    """The payloads of the genuine receipts that the record contradicts: moves, then entropy."""
    opened = (_open(receipt, jwks)[1] for receipt in receipts)
    here = [each for each in opened if each and each.get("table_id") == record["table_id"]]
    number = record["number"]

    moves = [each for each in here if each["type"] == "move" and each["hand"] == number]
    texts = [each for each in here if each["type"] == "entropy" and each["hand"] <= number]
    latest = {each["seat"]: each for each in sorted(texts, key=lambda each: each["seq"])}

    return [each for each in moves if not _has_move(record, each)] + [
        each for each in latest.values() if not _has_entropy(record, each)
    ]


def _open(token: str, jwks: dict) -> tuple[str, dict | None]:
    """How a compact JWS fares against the keys, and its payload if it is genuine."""
    try:
        header = jws.extract_compact(token.encode()).headers()
        if header.get("alg") != "EdDSA":
            return "altered", None
        key = next((key for key in jwks["keys"] if key["kid"] == header["kid"]), None)
        if key is None:
            return "unknown_key", None
        with warnings.catch_warnings():
            # RFC 9864 renames this algorithm to Ed25519, and joserfc warns of the older name.
            warnings.simplefilter("ignore", SecurityWarning)
            checked = jws.deserialize_compact(token, OKPKey.import_key(key), algorithms=["EdDSA"])
        return "valid", json.loads(checked.payload)
    except (JoseError, KeyError, ValueError):
        return "altered", None


def _compare(token: str, expected: dict, jwks: dict) -> str:
    outcome, payload = _open(token, jwks)
    if outcome != "valid":
        return outcome
    # Compared as JSON, since Python takes true for 1.
    same = json.dumps(payload, sort_keys=True) == json.dumps(expected, sort_keys=True)
    return "valid" if same else "altered"


def _hand(record: dict) -> dict:
    return {
        "type": "hand",
        **{name: record.get(name) for name in HAND_FIELDS},
        "actions": [
            {name: value for name, value in action.items() if name != "at"}
            for action in record["actions"]
        ],
        "payments": (record.get("result") or {}).get("payments"),
    }


def _ruling(record: dict, ruling: dict) -> dict:
    return {
        "type": "ruling",
        "table_id": record.get("table_id"),
        "hand": record.get("number"),
        **{name: ruling.get(name) for name in RULING_FIELDS},
    }


def _has_seat(record: dict, receipt: dict) -> bool:
    ids = record.get("player_ids")
    return ids is None or dict(enumerate(ids)).get(receipt["seat"]) == receipt["player_id"]


def _move(action: dict) -> list:
    values = (action.get(name) for name in MOVE_FIELDS)
    return [sorted(value) or None if isinstance(value, list) else value for value in values]


def _has_move(record: dict, receipt: dict) -> bool:
    if not _has_seat(record, receipt) or receipt["step"] >= len(record["actions"]):
        return False
    action = record["actions"][receipt["step"]]
    terms = {name: record[name] for name in ("dealer", "doublers", "rules")}
    written = json.dumps(terms, sort_keys=True, separators=(",", ":"))
    return (
        action["seat"] == receipt["seat"]
        and action.get("by") == "person"
        and _move(action) == _move(receipt["action"])
        and sha256(written.encode()).hexdigest() == receipt["terms"]
    )


def _has_entropy(record: dict, receipt: dict) -> bool:
    proof = record.get("proof")
    if proof is None:
        return receipt["commitment"] is None
    if receipt["commitment"] != proof["commitment"]:
        return False
    texts = {entry["seat"]: entry["text"] for entry in proof["entropy"]}
    return not _has_seat(record, receipt) or texts.get(receipt["seat"]) == receipt["text"]
