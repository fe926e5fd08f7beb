"""What can be wrong with the data folder of `serve`, each in a line with its remedy."""

import errno
import os
import shlex
import shutil
import signal
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Final

_MB: Final = 1 << 20
_LOW_MB: Final = 100
_MAKE_ROOM: Final = "Free some space, or move the folder to a larger disk."


def cannot_write(folder: Path, error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return f"The disk that holds {folder} is full, so no move can be saved. {_MAKE_ROOM}"
    if error.errno == errno.EFBIG:
        return f"A file in {folder} has reached the limit on file size. Raise `ulimit -f`."
    return f"Cannot keep data in {folder}: {error.strerror}."


def unwritable(folder: Path) -> str | None:
    """By a real write, which meets quotas and a lack of inodes too."""
    try:
        with tempfile.TemporaryFile(dir=folder) as file:
            file.write(bytes(_MB))
    except OSError as error:
        return cannot_write(folder, error)
    return None


def low_on_disk(folder: Path) -> str | None:
    with suppress(OSError):
        if shutil.disk_usage(folder).free < _LOW_MB * _MB:
            return f"The disk that holds {folder} has under {_LOW_MB} MB left. {_MAKE_ROOM}"
    return None


def why_redis_stopped(folder: Path, status: int) -> str | None:
    """The folder is asked first, because on a full disk Redis cannot write to its log either."""
    if status == -signal.SIGXFSZ:
        return cannot_write(folder, OSError(errno.EFBIG, ""))
    if status != 1:
        return None
    with suppress(OSError):
        return _zero_filled(folder) or unwritable(folder) or _damaged(folder)
    return None


def _zero_filled(folder: Path) -> str | None:
    for path in sorted(folder.glob("appendonlydir/*.aof")):
        if (sound := _size_without_zeros(path)) < path.stat().st_size:
            return (
                f"Redis's append-only file ends in {path.stat().st_size - sound:,} zero bytes, as"
                " a power cut can leave it. Copy the folder, then cut them off with:"
                f" truncate -s {sound} {shlex.quote(str(path))}"
            )
    return None


def _size_without_zeros(path: Path) -> int:
    with path.open("rb") as file:
        end = file.seek(0, os.SEEK_END)
        while end:
            start = file.seek(max(0, end - _MB))
            if kept := len(file.read(end - start).rstrip(b"\0")):
                return start + kept
            end = start
    return 0


def _damaged(folder: Path) -> str | None:
    with (folder / "redis.log").open("rb") as log:
        log.seek(max(0, log.seek(0, os.SEEK_END) - 2000))
        last = log.read().strip().rpartition(b"\n")[2]
    if b"Bad file format reading the append only file" not in last:
        return None
    manifest = shlex.quote(str(folder / "appendonlydir/appendonly.aof.manifest"))
    return (
        "Redis's append-only file is damaged. Restore a backup, or copy the folder and drop all"
        f" that follows the damage with: redis-check-aof --fix {manifest}"
    )
