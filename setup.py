"""Builds the search kernel. Everything else about the package is in pyproject.toml."""

import re
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

KERNEL = Path("engine/sheepshead/kernel")
PARTS = (
    "bits",
    "terms",
    "position",
    "solver",
    "features",
    "cues",
    "reading",
    "cardplay",
    "burying",
    "bidding",
    "sampler",
    "search",
    "ending",
    "practice",
)
"""The modules to compile, each after those that it imports."""

DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "auto_pickle": False,
    "legacy_implicit_noexcept": True,
}


def joined_kernel() -> str:
    """Write the parts as one module, without their imports of each other, and return its path."""
    imports = re.compile(rf"from sheepshead\.kernel\.({'|'.join(PARTS)}) import (\([^)]*\)|.*)")
    source = "\n".join((KERNEL / f"{part}.py").read_text("utf-8") for part in PARTS)
    source = imports.sub("", source).replace("from __future__ import annotations", "")
    joined = Path("build/kernel/_compiled.py")
    joined.parent.mkdir(parents=True, exist_ok=True)
    if not joined.exists() or joined.read_text("utf-8") != source:
        joined.write_text(source, "utf-8")
    return joined.as_posix()


extensions = cythonize(
    [Extension("sheepshead.kernel._compiled", [joined_kernel()])], compiler_directives=DIRECTIVES
)
for extension in extensions:
    extension.optional = True  # with no C compiler, the install goes on and the parts run as Python

setup(ext_modules=extensions)
