"""Runs an author's Python function as a program that speaks JSON lines."""

import json
import os
import random
import sys
import sysconfig
import traceback
from collections.abc import Callable
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any

import msgspec


def main(source: str, name: str) -> None:
    # The function's own prints go to stderr, and its `input()` gets nothing.
    with open(os.dup(0), "rb") as views, open(os.dup(1), "w", buffering=1) as answers:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdout = sys.stderr
        try:
            function = _load(source, name)
            for line in views:
                view = json.loads(line)
                random.seed(view["seed"])
                print(json.dumps(function(view), default=_as_json), file=answers)
        except BaseException as error:
            print(json.dumps({"error": _describe(error)}), file=answers)


def _load(source: str, name: str) -> Callable[[Any], Any]:
    if source.endswith(".py"):
        path = Path(source).resolve()
        _look_first_in(path.parent)
        spec = spec_from_file_location("__bot__", path)
        assert spec is not None
        assert spec.loader is not None
        module = sys.modules[spec.name] = module_from_spec(spec)
        spec.loader.exec_module(module)
    else:
        _look_first_in(Path.cwd())
        module = import_module(source)
    function: Callable[[Any], Any] | None = getattr(module, name, None)
    if not callable(function):
        raise LookupError(f"{source} has no function {name}")
    return function


def _look_first_in(folder: Path) -> None:
    if (folder / "sheepshead" / "pyproject.toml").exists():
        import_module("sheepshead")  # or that clone would be imported, as an empty package
    sys.path.insert(0, str(folder))


def _as_json(answer: object) -> object:
    """The library's `Action` is an answer too. Anything else is shown in the complaint."""
    return msgspec.to_builtins(answer) if isinstance(answer, msgspec.Struct) else repr(answer)


def _describe(error: BaseException) -> str:
    """The exception, and the last line of the author's own code that it came through."""
    libraries = (__file__, "<", *map(sysconfig.get_path, ("stdlib", "purelib", "platlib")))
    frames = traceback.extract_tb(error.__traceback__)
    places = [
        f", at line {frame.lineno} of {Path(frame.filename).name}"
        for frame in frames
        if not frame.filename.startswith(libraries)
    ]
    return f"{type(error).__name__}: {str(error)[:200].removesuffix('.')}{''.join(places[-1:])}"


if __name__ == "__main__":
    main(*sys.argv[1:])
