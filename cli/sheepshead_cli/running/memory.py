"""Reading an amount of memory, such as `2gb` or `50%`."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Final

import click

_UNITS: Final = {"mb": 1 << 20, "gb": 1 << 30}
_LEAST: Final = 4 * _UNITS["mb"]  # an empty Redis takes about one
_CONTAINER_LIMITS: Final = ("memory.max", "memory/memory.limit_in_bytes")


def in_bytes(amount: str) -> int:
    """0 is no limit."""
    text = str(amount).strip().lower()
    if text == "0":
        return 0
    if match := re.fullmatch(r"(\d{1,6}) ?(mb|gb)|(100|\d\d?)%", text):
        size = int(match[1]) * _UNITS[match[2]] if match[1] else _all() * int(match[3]) // 100
        if size >= _LEAST:
            return size
    raise click.BadParameter("give 4mb or more, as in 500mb, 2gb or 50%, or 0 for no limit.")


def _all() -> int:
    """The machine's memory, or the container's if that is less."""
    sizes = [os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")]
    for name in _CONTAINER_LIMITS:
        with suppress(OSError, ValueError):  # it says `max` if there is none
            sizes.append(int(Path("/sys/fs/cgroup", name).read_text()))
    return min(sizes)
