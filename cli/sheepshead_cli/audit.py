"""`sheepshead audit`"""

from pathlib import Path
from typing import Final

import click

from sheepshead.records.evidence.keys import TrustedKeys
from sheepshead.records.evidence.signature import SignatureStatus
from sheepshead_cli.evidence_files import keys_option
from sheepshead_cli.running import own_key
from sheepshead_cli.stored_data import Bars, counted, opened, where
from sheepshead_service.data import auditing

_SAID: Final[dict[SignatureStatus, str]] = {
    "valid": "valid",
    "altered": "altered",
    "unknown_key": "by an unknown key",
    "unchecked": "not checked, for want of --keys",
    "none": "missing",
}


@click.command(short_help="Judge every stored hand again.")
@where
@keys_option
@click.option("--allow-unsigned", is_flag=True, help="With --keys, pass a hand with no signature.")
def audit(
    data_dir: Path, redis_url: str | None, keys: TrustedKeys | None, allow_unsigned: bool
) -> None:
    """Judge every stored hand again: its shuffle, actions, tricks, payments and rulings.

    With --keys, each hand and each ruling must have a valid signature. Without, the server's own
    key files are used, if any, and a signature fails only if they show it to be altered.

    It changes nothing. Exits with 1 if a hand fails, and with 2 if it could not finish.
    """
    failing: set[SignatureStatus] = {"altered"}
    if keys:
        failing |= {"unknown_key"} if allow_unsigned else {"unknown_key", "none"}
    else:
        own_key.use(data_dir.expanduser())
    with opened(data_dir, redis_url, "The audit is not complete.") as service, Bars() as bars:
        signatures = auditing.Signatures(keys or service.keys.trusted, failing)
        tables, hands = auditing.audit(service, bars, signatures)
    found = [f"{signatures.seen[each]:,} {_SAID[each]}" for each in _SAID if signatures.seen[each]]
    if found:
        click.echo(f"Signatures of hands and rulings: {'; '.join(found)}.")
    verdict = "" if bars.faults else " All hold."
    bars.finish(f"Audited {counted(hands, 'hand')} at {counted(tables, 'table')}.{verdict}")
