"""Receipts for players' moves and entropy. None is stored: each is made from the log."""

from bisect import bisect_left

from sheepshead.actions import Action
from sheepshead.records.evidence.facts import canonical
from sheepshead.records.evidence.keys import SigningKey
from sheepshead.table.receipts import Entries, entropy_receipt, move_receipt
from sheepshead.table.state import Table
from sheepshead_service.commands.tables import Done
from sheepshead_service.kinds.table_log import TableLog


class Receipts:
    """With no key there are no receipts."""

    def __init__(self, log: TableLog, key: SigningKey | None) -> None:
        self._log = log
        self._key = key

    def for_move(self, done: Done, player_id: str, action: Action) -> str | None:
        if self._key is None:
            return None
        receipt = move_receipt(done.table, self._since_the_deal(done), player_id, action)
        return self._key.sign(canonical(receipt))

    def for_entropy(self, done: Done, player_id: str, text: str | None) -> str | None:
        if self._key is None:
            return None
        receipt = entropy_receipt(done.table, self._since_the_deal(done), player_id, text)
        return self._key.sign(canonical(receipt))

    def _since_the_deal(self, done: Done) -> Entries:
        return self._log.between(done.table.id, self._deal_before(*done), done.seq)

    def _deal_before(self, table: Table, seq: int) -> int:
        """The `seq` of the last deal before this one, or else of the table's opening."""
        if 0 < table.dealt_seq < seq:
            return table.dealt_seq

        def dealt_at(number: int) -> int:
            return self._log.closed_hands(table, number, number)[0].first_seq

        number = bisect_left(range(1, table.last_closed + 1), seq, key=dealt_at)
        return dealt_at(number) if number else 1
