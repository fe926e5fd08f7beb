"""Getting all that can be had out of a pack, for an export. Unlike a reader, it trusts no stub."""

from sheepshead_service.data.watcher import Watcher
from sheepshead_service.errors import CorruptLog
from sheepshead_service.log.pack_format import CHUNK, Chunk, Stored, damaged, unseal
from sheepshead_service.log.packs import Packs, Refusals, Start, part_name


def unpacked_entries(
    packs: Packs, subject: str, stream: list[Stored], watcher: Watcher
) -> tuple[list[Stored], bool]:
    """The stream's entries, with those that it lacks from the pack, and whether that is sound.

    A damaged chunk is kept as it is, as one entry in the place of its first.
    """
    start, parts = _start(packs, subject), dict(packs.survivors(subject, "events"))
    needed = start.seq if start.packed else 0
    found: dict[bytes, dict[bytes, bytes]] = {}
    sound = True
    for number in sorted({*parts, *range(-(-needed // CHUNK))}):
        name, part = part_name("events", number), parts.get(number)
        try:
            entries = unseal(subject, name, part, Chunk).entries(number)
            found |= entries
            if len(entries) < min(CHUNK, needed - number * CHUNK):
                raise damaged(subject, name)
        except CorruptLog as error:
            if part:
                found.setdefault(b"%d-0" % (number * CHUNK + 1), {name.encode(): part})
            if not _deleted(packs, subject, start):
                watcher.fault(f"{error} What is left of the log is copied.")
            sound = False
    merged = sorted((found | dict(stream)).items(), key=_place)
    # The pack may have grown since the stream was read.
    return [each for each in merged if not stream or _place(each) <= _place(stream[-1])], sound


def unpacked_refusals(packs: Packs, subject: str, watcher: Watcher) -> Refusals:
    start, parts = _start(packs, subject), dict(packs.survivors(subject, "refusals"))
    kept: Refusals = {}
    for number in sorted({*parts, *range(start.refusal_blocks)}):
        try:
            kept |= unseal(subject, part_name("refusals", number), parts.get(number), Refusals)
        except CorruptLog as error:
            if not _deleted(packs, subject, start):
                watcher.fault(f"{error} Those refused attempts are left out.")
    return kept


def _start(packs: Packs, subject: str) -> Start:
    try:
        return packs.start(subject)
    except CorruptLog:  # the export has reported the stream already
        return Start(0, packed=False, refusal_blocks=0)


def _deleted(packs: Packs, subject: str, start: Start) -> bool:
    """Whether retention has taken the log since it was found to begin at `start`."""
    return start.packed and not _start(packs, subject).seq


def _place(entry: Stored) -> tuple[int, ...]:
    return tuple(map(int, entry[0].split(b"-")))
