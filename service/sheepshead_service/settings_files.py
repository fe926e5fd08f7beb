"""Reading a file that a setting names."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from sheepshead.errors import Malformed
from sheepshead_service.config import PREFIX, BadSetting

T = TypeVar("T")


def read_file(setting: str, name: str, most: int, read: Callable[[bytes], T]) -> T | None:
    """None if it is not set. `read` is given one byte over `most`, if the file is that long."""
    path = Path(name).expanduser()
    try:
        if not name or path.is_char_device():  # Compose mounts /dev/null for a secret with no file
            return None
        with path.open("rb") as file:
            return read(file.read(most + 1))
    except OSError as error:
        cause = f"The file cannot be read: {error.strerror}."
    except Malformed as error:
        cause = error.detail
    raise BadSetting(f"{PREFIX}{setting} is not valid: {path}. {cause}")
