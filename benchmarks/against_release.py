"""An arena match in a field of one of release 1.0.0's own bots, which it builds from git history.

python -m benchmarks.against_release expert expert --deals 3000 --seed 7

Any other arguments are the arena's.
"""

import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

import click

from tests.support.release import install_release

# The replays of a deal start alike, so half of the answers have been given before.
_PROGRAM = """
import functools, json, random, sys
import msgspec
from sheepshead.bots import BOTS
from sheepshead.hand.view import SeatView
from sheepshead.kernel import COMPILED
assert COMPILED

@functools.lru_cache(500)
def answer(line):
    view = msgspec.json.decode(line, type=SeatView)
    action = BOTS[sys.argv[1]](view, random.Random(json.loads(line)["seed"]))
    return msgspec.json.encode(action).decode()

for line in sys.stdin:
    print(answer(line), flush=True)
"""


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("bot")
@click.argument("field")
@click.argument("options", nargs=-1)
def main(bot: str, field: str, options: tuple[str, ...]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        python = install_release(Path(folder), compiled=True) / "python"
        (program := Path(folder) / "field.py").write_text(_PROGRAM)
        rival = "run:" + shlex.join([str(python), str(program), field])
        arena = [sys.executable, "-m", "sheepshead_cli", "arena", bot, rival, *options]
        sys.exit(subprocess.call(arena))


if __name__ == "__main__":
    main()
