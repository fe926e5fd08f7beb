"""A time of day that a test can set for the servers that it starts."""

import os
import shutil
import struct
import subprocess
import sys
from pathlib import Path

from tests.support.needs import lacking


class Clock:
    def __init__(self, folder):
        if sys.platform != "linux" or not shutil.which("gcc"):
            lacking("it takes Linux and gcc")
        source, library = Path(__file__).with_suffix(".c"), Path(folder) / "clock.so"
        subprocess.run(["gcc", "-shared", "-fPIC", "-o", library, source, "-ldl"], check=True)
        self._file, self.shift = Path(folder) / "clock", 0
        self._file.write_bytes(bytes(8))
        self._env = {"LD_PRELOAD": str(library), "CLOCK_SHIFT_FILE": str(self._file)}

    def govern(self, server):
        """Call it before the server starts."""
        server.env = (server.env or dict(os.environ)) | self._env
        return server

    def step(self, seconds):
        self.shift += seconds
        with self._file.open("r+b") as file:
            file.write(struct.pack("q", self.shift))
