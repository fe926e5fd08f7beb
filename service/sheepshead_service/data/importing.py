"""Loading an export into an empty Redis. The whole file is checked before the first write.

Each log and each player is built under draft keys, and appears whole or not at all. Until an
interrupted import has been run again, that Redis refuses exports and any other import.
"""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from types import UnionType
from typing import IO, Any, Final

from redis import Redis
from redis.commands.core import Script

from sheepshead_service import keys
from sheepshead_service.clock import now
from sheepshead_service.commands.webhooks import Try
from sheepshead_service.data import archive, inventory, lines
from sheepshead_service.data.archive import BadExport
from sheepshead_service.data.rebuilding import rebuild
from sheepshead_service.data.watcher import DataError, Watcher
from sheepshead_service.errors import SIGNS_OF_DAMAGE, UNREADABLE
from sheepshead_service.followers.lifetimes import written
from sheepshead_service.log.batches import Word, batches
from sheepshead_service.log.cursors import cursor_field
from sheepshead_service.log.event_log import KEY_SECONDS
from sheepshead_service.redis.scripts import script
from sheepshead_service.service import Service

# A write names its key by its place in one of these, from 1.
_LOG_PARTS: Final[tuple[keys.LogPart, ...]] = ("log", "notes", "keys", "refusals")
_PLAYER_PARTS: Final[tuple[keys.PlayerPart, ...]] = ("account", "feed", "told", "figures")
_APP_PARTS: Final[tuple[keys.AppPart, ...]] = ("feed", "told", "webhook", "retries")

_PARTS_OF: Final[dict[type, UnionType]] = {
    lines.Log: lines.LogPart,
    lines.Player: lines.PlayerPart,
    lines.App: lines.AppPart,
}

_Write = tuple[Word, ...]  # a command, which of the keys it is for, and its arguments


def import_(service: Service, file: IO[bytes], watcher: Watcher) -> lines.End:
    """Run again with the same file, it finishes an import that was interrupted."""
    redis, reading = service.redis, _Reading(service, file)
    under_way: Any = redis.get(keys.IMPORT)
    if not under_way and (inventory.player_ids(redis) or inventory.subjects(redis)):
        raise DataError("This Redis has players or tables already. Import into an empty one.")
    for _ in watcher.track(reading.blocks(), "Checking"):
        pass
    name, end = reading.name, reading.end
    if not redis.set(keys.IMPORT, name, nx=True) and redis.get(keys.IMPORT) != name.encode():
        raise _unfinished(redis)

    restore = script(redis, "data/restore")
    for block in watcher.track(reading.blocks(), "Writing", end.logs + end.players):
        _restore(restore, *_writes(service, block))
        _pack_if_due(service, block)
    rebuild(service, watcher)
    redis.delete(keys.IMPORT)
    return end


def require_no_import(redis: Redis) -> None:
    if redis.exists(keys.IMPORT):
        raise _unfinished(redis)


def _unfinished(redis: Redis) -> DataError:
    name: Any = redis.get(keys.IMPORT) or b""
    return DataError(
        f"This Redis holds part of the export {name.decode(errors='replace')}. "
        "Import that file again to finish it, or begin again with an empty Redis."
    )


class _Reading:
    """An export's blocks, with every check that could otherwise fail half way through."""

    name: str
    end: lines.End

    def __init__(self, service: Service, file: IO[bytes]) -> None:
        self._file = file
        self._logs = service.logs.by_kind

    def blocks(self) -> Iterator[lines.Block]:
        numbered = archive.read(self._file)
        number, header = next(numbered)
        if not isinstance(header, lines.Header):
            raise BadExport(number, "An export begins with its header.")
        block, last = None, (0, 0)
        seen: dict[type, set[str]] = {lines.Log: set(), lines.Player: set(), lines.App: set()}
        for number, line in numbered:
            if isinstance(line, lines.Part):
                last = self._check_part(number, block, line, last)
                assert block is not None
                block.parts.append(line)
                continue
            if block:
                yield block
            if isinstance(line, lines.Header):
                raise BadExport(number, "An export has only one header.")
            if isinstance(line, lines.End):
                if line != lines.End(len(seen[lines.Log]), len(seen[lines.Player])):
                    raise BadExport(number, "The file does not hold what its last line counts.")
                self.end = line
                self.name = f"made at {header.made_at.isoformat()} ({number} lines)"
                continue
            kind = line.kind if isinstance(line, lines.Log) else type(line).__name__.lower()
            name = f"{kind}:{line.id}"
            if name in seen[type(line)]:
                raise BadExport(number, f"{name} is in the file twice.")
            if isinstance(line, lines.Log) and line.kind not in self._logs:
                raise BadExport(number, f"{name} is from a later release. Upgrade to import it.")
            seen[type(line)].add(name)
            block, last = lines.Block(line, []), (0, 0)

    def _check_part(
        self, number: int, block: lines.Block | None, part: lines.Line, last: tuple[int, int]
    ) -> tuple[int, int]:
        """Gives the id of the block's last entry so far."""
        if block is None or not isinstance(part, _PARTS_OF[type(block.head)]):
            owner = next(head for head, parts in _PARTS_OF.items() if isinstance(part, parts))
            named = "an app" if owner is lines.App else f"a {owner.__name__.lower()}"
            raise BadExport(number, f"This line does not follow {named}.")
        if isinstance(part, lines.Event) and isinstance(block.head, lines.Log):
            try:
                self._logs[block.head.kind].kind.read_event(bytes(part.event))
            except SIGNS_OF_DAMAGE as error:
                cause = (
                    f"This release cannot read the event, so it may be from a later one: {error}"
                )
                raise BadExport(number, f"{cause}.") from None
        if not isinstance(part, lines.Event | lines.Notice | lines.FeedEnd | lines.BrokenEntry):
            return last
        id = part.id if isinstance(part, lines.BrokenEntry) else (part.seq, 0)
        if id <= last:
            raise BadExport(number, f"Entry {id[0]} is out of order.")
        return id


def _restore(restore: Script, names: list[str], writes: list[_Write]) -> None:
    """Write a block, unless it is there already."""
    names += [*map(keys.draft, names), keys.bookmark(names[0])]
    before = ""
    for words, is_last in batches((len(write), *write) for write in writes):
        after = "" if is_last else secrets.token_hex(8)
        outcome = restore(names, [before, after, *words])
        if outcome == b"whole":
            return
        if outcome == b"disturbed":
            raise DataError(
                "Another import is writing to this Redis, or a failover lost a write. "
                "Run one import of the same file to finish it."
            )
        before = after


def _pack_if_due(service: Service, block: lines.Block) -> None:
    """At once, or Redis would need room for every log unpacked. Followers can read a pack."""
    last = next((each for each in reversed(block.parts) if isinstance(each, lines.Event)), None)
    if not isinstance(block.head, lines.Log) or last is None:
        return
    if last.at + 1000 * service.config.pack_after_seconds <= now():
        with suppress(*UNREADABLE):  # the rebuild reports it
            service.logs.by_kind[block.head.kind].packer.pack(block.head.id, last.seq)


def _writes(service: Service, block: lines.Block) -> tuple[list[str], list[_Write]]:
    """The block's keys, and the writes that fill them."""
    head = block.head
    writes = [_write(part) for part in block.parts]
    if isinstance(head, lines.Player):
        writes += [("HSET", 1, *field) for field in head.account.items()]
        return [keys.of_player(head.id, part) for part in _PLAYER_PARTS], writes
    if isinstance(head, lines.App):
        # An app has no account, so each of its keys comes one place sooner than a player's.
        writes = [(command, int(key) - 1, *words) for command, key, *words in writes]
        return [keys.of_app(head.id, part) for part in _APP_PARTS], writes
    # Old history is not news. A `behind` line comes later, and so overrules this.
    last = max((part.seq for part in block.parts if isinstance(part, lines.Event)), default=0)
    for name in service.following.never_replayed(service.logs.by_kind[head.kind]):
        writes.insert(0, _write(lines.Behind(name, last)))
    writes.append(("EXPIRE", 3, KEY_SECONDS))
    return [keys.of_subject(f"{head.kind}:{head.id}", part) for part in _LOG_PARTS], writes


def _write(part: lines.Part) -> _Write:
    match part:
        case lines.Event(seq, at, commit, event, format):
            stamp = ("commit", commit, "format", format) if format else ("commit", commit)
            return "XADD", 1, f"{seq}-0", "event", bytes(event), "at", at, *stamp
        case lines.BrokenEntry((seq, tie), fields):
            return "XADD", 1, f"{seq}-{tie}", *(word for field in fields for word in field)
        case lines.Receipt(key, request, version, made_the_log):
            return "HSET", 2 if made_the_log else 3, key, f"{request}{version}"
        case lines.Refused(hand, seat, attempts):
            return "HSET", 4, f"{hand}:{seat}", b"".join(bytes(each) + b"\n" for each in attempts)
        case lines.Behind(follower, seq):
            return "HSET", 2, cursor_field(follower), seq
        case lines.Webhook(seq):
            return "HSET", 4, "place", seq
        case lines.Retry(seq, failures):
            return "ZADD", 5, 0, Try(seq, failures).member
        case lines.Notice(seq, notice):
            return "XADD", 2, f"{seq}-0", "notice", bytes(notice)
        case lines.FeedEnd(seq):
            return "XADD", 2, "MAXLEN", 0, f"{seq}-0", "notice", ""
        case lines.Told(id, version):
            return "HSET", 3, id, version
        case lines.PastFigures(counts):
            return "HSET", 4, "left", written(counts)
