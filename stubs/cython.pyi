"""As much of Cython's pure Python mode as the kernel uses. Cython ships no types for it."""

import builtins
from typing import TypeAlias, TypeVar, overload

_T = TypeVar("_T")

int: TypeAlias = builtins.int
longlong: TypeAlias = builtins.int
bint: TypeAlias = builtins.int
double: TypeAlias = float
void: TypeAlias = None

compiled: bool

# Arrays are declared with the signed names, since `int[5]` is no type to a checker.
class _Array:
    def __getitem__(self, length: builtins.int) -> _Array: ...

sint: _Array
slonglong: _Array

def cclass(definition: _T) -> _T: ...
def cfunc(definition: _T) -> _T: ...
def final(definition: _T) -> _T: ...
def inline(definition: _T) -> _T: ...

class exceptval:
    def __init__(self, value: builtins.int) -> None: ...
    def __call__(self, definition: _T) -> _T: ...

@overload
def declare(kind: type[_T], value: _T) -> _T: ...
@overload
def declare(kind: type[_T], *, visibility: str) -> _T: ...
@overload
def declare(array_of: type[float]) -> list[float]: ...
@overload
def declare(array: _Array) -> list[builtins.int]: ...
