"""From a name on the command line to a bot."""

import os
import shlex
import shutil
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Final

from sheepshead.arena import noisy
from sheepshead.bots import BOTS, Bot
from sheepshead.bots.club import first_club_bot
from sheepshead.errors import quoted, unknown
from sheepshead_cli.contest.program import BotFault, Program

_HOUSE: Final[dict[str, Bot]] = {**BOTS, "noisy": noisy(BOTS["club"]), "club-1.0": first_club_bot}


def check_entrant(name: str) -> None:
    """Raise `BotFault` if the name is plainly no bot, without running anything."""
    if name not in _HOUSE:
        _command(name)


@contextmanager
def entrant(name: str, timeout: float) -> Iterator[Bot]:
    if name in _HOUSE:
        yield _HOUSE[name]
    else:
        with closing(Program(name, _command(name), timeout)) as program:
            yield program


def short_name(name: str) -> str:
    """What to call it in public: after its own file, with no path or argument."""
    if name in _HOUSE:
        return f"my {name}"  # the house's own is on every leaderboard
    if name.startswith("run:"):
        program, *arguments = _command(name)
        return Path(next(filter(os.path.isfile, arguments), program)).stem
    source, _, function = name.rpartition(":")
    module = Path(source).stem if source.endswith(".py") else source
    return module if function == "choose" else f"{module}.{function}"


def _command(name: str) -> list[str]:
    if name.startswith("run:"):
        return _program_command(name.removeprefix("run:"))
    source, _, function = name.rpartition(":")
    if name.endswith(".py"):
        raise BotFault(f"Name the function in it too, as in {name}:choose.")
    if not source or not function.isidentifier():
        yours = 'Your own is file.py:function, module:function or "run:COMMAND".'
        raise BotFault(f"{unknown('a house bot', name, _HOUSE)} {yours}")
    if source.endswith(".py") and not Path(source).is_file():
        raise BotFault(f"There is no file {source!r}.")
    # A function gets its own process too, so that no crash or endless loop can take the match.
    # -P keeps a stray `random.py` in the author's folder from breaking the host's own imports.
    return [sys.executable, "-P", "-m", "sheepshead_cli.contest.host", source, function]


def _program_command(line: str) -> list[str]:
    reader = shlex.shlex(line, posix=True)
    reader.whitespace_split, reader.commenters = True, ""
    reader.escape = reader.escape.replace(os.sep, "")  # on Windows a backslash is part of a path
    try:
        words = list(reader)
    except ValueError as error:
        raise BotFault(f"Cannot read the command {quoted(line)}: {error}.") from None
    if not words:
        raise BotFault('Put a command after run:, as in "run:node bot.js".')
    if not (program := shutil.which(words[0])):
        raise BotFault(f"{words[0]!r} is not on the PATH, nor the path of an executable file.")
    return [program, *words[1:]]  # by its name alone, Windows would find only an .exe
