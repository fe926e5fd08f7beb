"""Disputing a settled hand, auditing it, and ruling on it."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from sheepshead.errors import Malformed, Refusal
from sheepshead.hand.payment import picks_won
from sheepshead.records.evidence.keys import TrustedKeys
from sheepshead.records.record import Record, RulingKind
from sheepshead.records.referee import Verdict, referee
from sheepshead.table import events as ev
from sheepshead.table.permissions import may_dispute, require_host
from sheepshead.table.scores import settled_payments, standing_payments
from sheepshead.table.state import ClosedHand, Dispute, Table

MAX_DISPUTES: Final = 100
MAX_DISPUTES_EACH: Final = 10
MAX_RULINGS: Final = 5
"""A host can correct a ruling, but only so often."""


def raise_dispute(
    table: Table, player_id: str, name: str, hand: ClosedHand, reason: str
) -> list[ev.TableEvent]:
    if not may_dispute(table, player_id):
        detail = "Only the host, or someone who has played at this table, can dispute a hand."
        raise Refusal("not_seated", detail)
    own = [dispute for dispute in table.disputes if dispute.player_id == player_id]
    if any(dispute.hand == hand.number and not dispute.rulings for dispute in own):
        raise Refusal("already_disputed", f"Your dispute of hand {hand.number} awaits its ruling.")
    if len(own) >= MAX_DISPUTES_EACH or len(table.disputes) >= MAX_DISPUTES:
        detail = f"A table takes {MAX_DISPUTES} disputes, and {MAX_DISPUTES_EACH} from one player."
        raise Refusal("too_many_disputes", detail)
    return [ev.DisputeRaised(len(table.disputes) + 1, hand.number, player_id, name, reason)]


def find_dispute(table: Table, number: int) -> Dispute:
    if not 1 <= number <= len(table.disputes):
        raise Refusal("no_such_dispute", f"This table has had {len(table.disputes)} disputes.")
    return table.disputes[number - 1]


def unaudited(table: Table) -> list[Dispute]:
    return [dispute for dispute in table.disputes if dispute.audit is None]


def audit(
    table: Table, dispute: Dispute, record: Record, keys: TrustedKeys | None
) -> list[ev.TableEvent]:
    """Judge the hand again: the shuffle, every action, the payment and the signatures."""
    verdict = judged_again(table, record, keys)
    flaw, signature = flaw_in(verdict), verdict.signature
    payment = "The payment is right." if verdict.result else "The hand was cut short, unpaid."
    play = flaw or f"All {len(verdict.steps)} actions are legal. {payment} {verdict.proof.detail}"
    finding = f"{signature.detail} {play}" if signature.fails else f"{play} {signature.detail}"
    holds = not (flaw or signature.fails)
    return [ev.DisputeAudited(dispute.number, holds, finding, signature.status)]


def judged_again(table: Table, record: Record, keys: TrustedKeys | None = None) -> Verdict:
    """An unsigned record has no ids, but its table knows which seats people had."""
    return referee(replace(record, player_ids=table.dealt_to(record.number or 0)), keys)


def flaw_in(verdict: Verdict) -> str | None:
    """What no hand of an honest table has, its signature aside."""
    if fault := verdict.fault:
        return fault.detail if fault.step is None else f"At step {fault.step}: {fault.detail}"
    return verdict.proof.detail if verdict.proof.bot_entropy_seats else None


def rule(
    table: Table,
    player_id: str,
    dispute: Dispute,
    hand: ClosedHand,
    ruling: RulingKind,
    payments: Sequence[int] = (),
    reason: str | None = None,
) -> list[ev.TableEvent]:
    """`stand` keeps the hand as it was settled, `void` pays nothing, `adjust` pays `payments`."""
    require_host(table, player_id, "rule on a dispute")
    if len(dispute.rulings) >= MAX_RULINGS:
        raise Refusal("too_many_changes", f"A dispute takes {MAX_RULINGS} rulings.")
    seats = len(table.seats)
    new = {"stand": settled_payments(table, hand), "void": (0,) * seats}.get(ruling, payments)
    if len(new) != seats:
        raise Malformed(f"Give one payment for each of the {seats} seats.", "payments")
    if sum(new):
        raise Malformed(f"Payments must sum to zero, and these sum to {sum(new)}.", "payments")
    old = standing_payments(table, hand)
    picker = hand.result.outcome.picker if hand.result else None
    changes = _minus(new, old), _minus(picks_won(picker, new), picks_won(picker, old))
    return [ev.DisputeRuled(dispute.number, hand.number, ruling, reason, tuple(new), *changes)]


def _minus(new: Sequence[int], old: Sequence[int]) -> tuple[int, ...]:
    return tuple(now - before for now, before in zip(new, old, strict=True))
