"""Who may keep the score: the host, and whoever has the scorekeeper's key."""

import hmac
from typing import Final, NamedTuple

from sheepshead.errors import Refusal
from sheepshead.table.events import TableEvent
from sheepshead.table.permissions import require_host, require_real_cards
from sheepshead.table.real_cards.events import ScorekeeperKeyChanged
from sheepshead.table.real_cards.limits import require_room
from sheepshead.table.state import Table

KEY_LASTS_MS: Final = 15 * 60 * 1000
"""After the table finishes: time enough to mend the last hand, but not to revisit the round."""


class Asker(NamedTuple):
    player_id: str | None
    key: str | None = None
    now: int = 0


def scorekeeper_key(table: Table) -> str:
    number = require_real_cards(table).key_number
    return hmac.digest(table.secret.encode(), b"scorekeeper %d" % number, "sha256").hex()[:24]


def change_key(table: Table, player_id: str) -> list[TableEvent]:
    require_host(table, player_id, "replace the scorekeeper's key")
    require_room(require_real_cards(table))
    return [ScorekeeperKeyChanged()]


def why_not_scorekeeper(table: Table, asker: Asker) -> str | None:
    if asker.player_id == table.host_id:
        return None
    if not asker.key:
        return "Only the host, or someone with the scorekeeper's link, can keep the score."
    if not hmac.compare_digest(asker.key.encode(), scorekeeper_key(table).encode()):
        return "This scorekeeper's link is wrong, or has been replaced. Ask the host for a new one."
    if table.status == "finished" and asker.now > table.moved_at + KEY_LASTS_MS:
        minutes = KEY_LASTS_MS // 60_000
        return f"This table finished over {minutes} minutes ago. Ask the host to correct it."
    return None


def require_scorekeeper(table: Table, asker: Asker) -> None:
    require_real_cards(table)
    if reason := why_not_scorekeeper(table, asker):
        raise Refusal("not_scorekeeper", reason)
