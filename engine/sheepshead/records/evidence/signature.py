"""Checking a record against its signature, and its rulings against theirs."""

import json
from itertools import count, zip_longest
from typing import Annotated, Final, Literal

from msgspec import Struct

from sheepshead.errors import quoted
from sheepshead.records.evidence.facts import attached, hand_facts, ruling_facts
from sheepshead.records.evidence.keys import TrustedKeys
from sheepshead.records.limits import MAX_RULINGS
from sheepshead.records.record import Record, RecordedRuling

SignatureStatus = Literal["valid", "altered", "unknown_key", "unchecked", "none"]

_WORST_FIRST: Final = ("altered", "unknown_key", "none", "unchecked", "valid")


class SignatureCheck(Struct, frozen=True):
    """Whether a hand and its rulings are as the server signed them. It never changes `legal`."""

    status: Annotated[SignatureStatus, "The worst of the hand's and its rulings'."]
    detail: str
    key_id: Annotated[str | None, "The `kid` that the signature names, once it is checked."] = None

    @property
    def fails(self) -> bool:
        """Whether a signature is there, and cannot be believed."""
        return self.status in ("altered", "unknown_key")


def check_signature(record: Record, keys: TrustedKeys | None) -> SignatureCheck:
    rulings = record.rulings or ()
    checks = [check_hand(record, keys), *(check_ruling(record, each, keys) for each in rulings)]
    first = rulings[0].number if len(rulings) == MAX_RULINGS else 1
    missing = [due for due, each in zip(count(first), rulings) if each.number != due]
    if missing and keys and any(each.signature for each in rulings):
        checks.append(SignatureCheck("altered", f"Ruling {missing[0]} is missing or out of place."))
    worst = min(checks, key=lambda check: _WORST_FIRST.index(check.status))
    if worst.status == "valid" and rulings:
        what = "its ruling" if len(rulings) == 1 else f"its {len(rulings)} rulings"
        detail = f"The hand and {what} are as the server signed them."
        return SignatureCheck("valid", detail, worst.key_id)
    return worst


def check_hand(record: Record, keys: TrustedKeys | None) -> SignatureCheck:
    facts = hand_facts(record) if record.signature and keys else b""
    return _check("The hand", record.signature or None, facts, keys)


def check_ruling(
    record: Record, ruling: RecordedRuling, keys: TrustedKeys | None
) -> SignatureCheck:
    what = f"Ruling {ruling.number}"
    if keys and record.signature and not ruling.signature:
        detail = (
            f"{what} is not signed, though the hand is. Unless the server had lost its key by "
            "then, the ruling was forged or its signature was removed."
        )
        return SignatureCheck("altered", detail)
    facts = ruling_facts(record.table_id, record.number, ruling)
    return _check(what, ruling.signature, facts, keys)


def _check(what: str, jws: str | None, facts: bytes, keys: TrustedKeys | None) -> SignatureCheck:
    if not jws:
        detail = f"{what} is unsigned, so an edit that leaves it legal would not show."
        return SignatureCheck("none", detail)
    if keys is None:
        return SignatureCheck("unchecked", f"{what} is signed, but no keys were given to check it.")
    status, key_id, payload = keys.open(attached(jws, facts))
    if status == "unknown_key":
        detail = f"{what} names the key {quoted(key_id)}, which is not among the trusted keys."
    elif status == "altered":
        detail = f"{what} does not match its signature: it was changed after it was signed."
    elif payload != facts:
        status = "altered"
        detail = f"{what} was changed after it was signed: {_difference(payload, facts)}."
    else:
        detail = f"{what} is as the server signed it."
    return SignatureCheck(status, detail, key_id)


def _difference(payload: bytes, facts: bytes) -> str:
    """A trusted key signs only JSON objects, so the payload is one."""
    signed, stated = json.loads(payload), json.loads(facts)
    if signed.get("type") != stated["type"]:
        return "its signature belongs to something else"
    names = [name for name in stated if signed.get(name) != stated[name]]
    if "actions" in names:
        pairs = enumerate(zip_longest(signed["actions"], stated["actions"]))
        step, was = next((step, was) for step, (was, now) in pairs if was != now)
        return f"step {step} was signed as {json.dumps(was)}"
    return f"it differs in `{'`, `'.join(names)}`" if names else "its signature has other facts"
