"""The bytes that are signed. A log stores no payload, so no release may change them.

Names, titles and reasons stay outside, so that erasing a player breaks no signature.
"""

import json
from base64 import urlsafe_b64encode
from collections.abc import Callable
from hashlib import sha256

from msgspec import UNSET, to_builtins
from msgspec.structs import replace

from sheepshead.records.record import Record, RecordedRuling
from sheepshead.rules import Rules, stated_options


def hand_facts(record: Record) -> bytes:
    proof = record.proof
    return canonical(
        {
            "type": "hand",
            "table_id": record.table_id,
            "number": record.number,
            "player_ids": record.player_ids or None,
            **_terms(record.rules, record.dealer, record.doublers),
            "hands": record.hands,
            "blind": record.blind,
            "proof": proof and _only(proof, "commitment", "link", "seed", "entropy"),
            "actions": [replace(action, at=None) for action in record.actions],
            "payments": (record.result and record.result.payments) or None,
        }
    )


def ruling_facts(table_id: str | None, hand: int | None, ruling: RecordedRuling) -> bytes:
    own = _only(ruling, "number", "dispute", "ruling", "payments", "host_id", "host_played")
    return canonical({"type": "ruling", "table_id": table_id, "hand": hand, **own})


def terms_digest(rules: Rules, dealer: int, doublers: int) -> str:
    """What a move was made under. Or the server could raise the stakes, and sign again."""
    return sha256(canonical(_terms(rules, dealer, doublers))).hexdigest()


def canonical(facts: object) -> bytes:
    """For whole numbers and text, this is the JSON of RFC 8785."""
    plain = to_builtins(facts)
    return json.dumps(plain, ensure_ascii=False, separators=(",", ":"), sort_keys=True).encode()


def with_payloads(record: Record) -> Record:
    """Each signature that lacks its payload gets the record's facts."""
    return _with_signatures(record, attached)


def without_payloads(record: Record) -> Record:
    """The inverse. A payload that differs from the record stays, since it shows the difference."""

    def shortened(jws: str, facts: bytes) -> str:
        return detached(jws) if attached(detached(jws), facts) == jws else jws

    return _with_signatures(record, shortened)


def detached(jws: str) -> str:
    """A JWS without its payload, as in appendix F of RFC 7515."""
    return f"{jws.partition('.')[0]}..{jws.rpartition('.')[2]}"


def attached(jws: str, facts: bytes) -> str:
    if jws != detached(jws):
        return jws
    return jws.replace("..", f".{urlsafe_b64encode(facts).decode().rstrip('=')}.")


def _terms(rules: Rules, dealer: int, doublers: int) -> dict[str, object]:
    return {"rules": stated_options(rules), "dealer": dealer, "doublers": doublers}


def _with_signatures(record: Record, change: Callable[[str, bytes], str]) -> Record:
    rulings = tuple(
        replace(each, signature=change(jws, ruling_facts(record.table_id, record.number, each)))
        if (jws := each.signature)
        else each
        for each in record.rulings or ()
    )
    signature = record.signature and change(record.signature, hand_facts(record))
    return replace(record, signature=signature, rulings=rulings or UNSET)


def _only(struct: object, *names: str) -> dict[str, object]:
    return {name: getattr(struct, name) for name in names}
