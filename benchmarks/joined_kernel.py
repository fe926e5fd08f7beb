"""Whether it pays for `setup.py` to join the kernel's modules into one. It needs GCC.

python -m benchmarks.joined_kernel

The kernel is built twice: as it is, and with no inlining of any function that another module calls.
The second is the best that separate extensions could do, since those also call through pointers.
"""

import re
import shlex
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

KERNEL, JOINED = Path("engine/sheepshead/kernel"), Path("build/kernel/_compiled.c")

_TIMING = """
import importlib.util, sys, time
from random import Random
name = "sheepshead.kernel._compiled"
spec = importlib.util.spec_from_file_location(name, sys.argv[1])
class Finder:
    find_spec = staticmethod(lambda wanted, *_: spec if wanted == name else None)
sys.meta_path.insert(0, Finder)
from benchmarks.search import hands_of
from sheepshead.bots import BOTS
assert sys.modules[name].__file__ == sys.argv[1]
start = time.process_time()
for _, steps in hands_of("standard", 30, BOTS["expert"]):
    list(steps)
print(time.process_time() - start)
"""


def _called_across() -> set[str]:
    sources = {path: path.read_text("utf-8") for path in KERNEL.glob("*.py")}
    return {
        name
        for path, source in sources.items()
        for name in re.findall(r"@cy\.cfunc\s+(?:@.*\s+)*def (\w+)", source)
        if any(re.search(rf"\b{name}\(", text) for other, text in sources.items() if other != path)
    }


def _build(source: str, to: Path) -> Path:
    to.with_suffix(".c").write_text(source, "utf-8")
    flags = [*shlex.split(sysconfig.get_config_var("CFLAGS")), "-shared", "-fPIC", "-w"]
    include = f"-I{sysconfig.get_path('include')}"
    subprocess.run(["gcc", *flags, include, to.with_suffix(".c"), "-o", to], check=True)
    return to


def main() -> None:
    joined, names = JOINED.read_text("utf-8"), "|".join(_called_across())
    crossing = rf"(?m)^static (?:CYTHON_INLINE )?([\w ]+ \*?__pyx_f_\w+_(?:{names})\()"
    apart = re.sub(crossing, r"static __attribute__((noipa)) \1", joined)
    with tempfile.TemporaryDirectory() as folder:
        builds = [_build(text, Path(folder, f"{n}.so")) for n, text in enumerate((joined, apart))]
        times = [
            float(subprocess.check_output([sys.executable, "-c", _TIMING, build]))
            for build in builds * 3
        ]
    print(f"Apart, the expert takes {min(times[1::2]) / min(times[::2]):.2f} times as long.")


if __name__ == "__main__":
    main()
