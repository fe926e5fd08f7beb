"""Erasing a player from a log, which is the one edit that a log ever gets.

Redis cannot change an entry of a stream, so the stream is copied inside Redis, and the copy takes
its place in the script that copies its end. Play goes on meanwhile, and no commit is lost.
"""

from collections.abc import Callable
from functools import partial
from hashlib import sha1
from typing import Any, Final

import msgspec

from sheepshead_service import keys
from sheepshead_service.errors import SIGNS_OF_DAMAGE, CorruptLog
from sheepshead_service.log.event_log import EventLog
from sheepshead_service.log.pack_format import Chunk, seal, unseal
from sheepshead_service.log.packing import KeepAlive
from sheepshead_service.log.packs import part_name
from sheepshead_service.redis.scripts import script

PAGE: Final = 100
MAX_PASSES: Final = 20

_Edit = Callable[[bytes], bytes]


class Scrubber:
    def __init__(self, log: EventLog[Any, Any], keep_alive: KeepAlive) -> None:
        self._log, self._keep_alive = log, keep_alive
        self._copy = script(log.redis, "log/stub", "log/scrub_stream")
        self._replace = script(log.redis, "log/scrub_part")

    def erase(self, id: str, player_id: str, named_at: int) -> bool:
        """`named_at` is the last `seq` that names them. False if others kept getting in the way.

        Each pass that finds something ends with a commit. That makes every cache and checkpoint
        let go of the name, and fails any packing that has read it. The next pass checks the result.
        """
        log, kind = self._log, self._log.kind
        for _ in range(MAX_PASSES):
            if (found := log.find(id)) is None:
                return True
            edit = partial(self._edited, id, found.state, player_id)
            edited = self._scrub_pack(id, edit) | self._scrub_stream(id, edit)
            # A failover may have lost the event at `named_at`.
            if not edited and kind.erased_at(found.state, player_id) >= min(
                named_at, found.version
            ):
                return True
            log.commit(id, lambda state: kind.erase(state, player_id))
        return False

    def _edited(self, id: str, state: Any, player_id: str, stored: bytes) -> bytes:
        kind = self._log.kind
        try:
            event = kind.read_event(stored)
        except SIGNS_OF_DAMAGE:
            raise CorruptLog(f"An event of {self._log.subject(id)} is damaged.") from None
        scrubbed = kind.scrubbed(event, state, player_id)
        return stored if scrubbed == event else msgspec.json.encode(scrubbed)

    def _scrub_pack(self, id: str, edit: _Edit) -> bool:
        """With any parts that a packing left when it was cut off. Gives whether it found any."""
        log, subject, found = self._log, self._log.subject(id), False
        for number, part in log.packs.survivors(subject, "events"):
            chunk: Chunk = unseal(subject, name := part_name("events", number), part, Chunk)
            if (events := list(map(edit, chunk.events))) != chunk.events:
                found, new = True, seal(subject, name, chunk._replace(events=events))
                self._replace([log.key(id, "pack")], [name, _digest(part), new])
            self._keep_alive()
        return found

    def _scrub_stream(self, id: str, edit: _Edit) -> bool:
        log = self._log
        start, stream = log.packs.start(log.subject(id)).seq, log.key(id, "log")
        pages: list[list[str | bytes]] = [[]]  # the replacements in each
        for place, (_, fields) in enumerate(log.stored(id, start) if start else (), 1):
            if (new := edit(old := fields.get(b"event", b""))) != old:
                pages[-1] += [_digest(old), new]
            if place % PAGE == 0:
                pages.append([])
                self._keep_alive()
        if not any(pages):
            return False
        for number, replacements in enumerate(pages, 1):
            last = start + number * PAGE - 1
            ends: list[str | int] = [start, last - PAGE + 1, last if number < len(pages) else "+"]
            if not self._copy([stream, keys.draft(stream)], [*ends, *replacements]):
                break
            self._keep_alive()
        return True


def _digest(stored: bytes) -> str:
    return sha1(stored, usedforsecurity=False).hexdigest()
