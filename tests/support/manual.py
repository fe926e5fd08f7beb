"""Running the commands that the docs print."""

import re
import subprocess
import sys
from pathlib import Path

from tests.support.servers import environment

ROOT = Path(__file__).parents[2]


def run_shell_blocks(page, url, folder, after, **variables):
    """Run the page's `sh` blocks past a heading as one script, and give what it prints."""
    text = (ROOT / page).read_text().split(after, 1)[1]
    script = "\n".join(re.findall(r"```sh\n(.*?)```", text, re.DOTALL))
    return run_script(script, folder, API=url, **variables)


def run_script(script, folder, **variables):
    env = environment() | variables
    env["PATH"] = f"{Path(sys.executable).parent}:{env['PATH']}"
    command = ["bash", "-eu", "-c", script.replace("uv run ", "")]
    done = subprocess.run(command, env=env, cwd=folder, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
