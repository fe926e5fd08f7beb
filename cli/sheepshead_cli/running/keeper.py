"""Outlives a supervisor that is killed outright, and ends what it left running.

It reads the supervisor's process groups, a line at a time, and acts when that pipe closes.
"""

import os
import signal
import sys
import time
from contextlib import suppress

if __name__ == "__main__":
    groups: list[int] = []
    for line in sys.stdin:
        groups = [int(group) for group in line.split()]
    for group in groups:
        # Redis has put every acknowledged write on disk, so nothing needs to be gentler.
        with suppress(ProcessLookupError):
            os.killpg(group, signal.SIGKILL)
    if groups:
        time.sleep(0.1)  # the next start waits for this process, and needs their ports free
