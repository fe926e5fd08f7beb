"""How large a record may be. The longest legal hand has fewer than 50 actions."""

from typing import Final

MAX_RECORD_BYTES: Final = 128 * 1024
MAX_DEPTH: Final = 8
MAX_FIELDS: Final = 100
MAX_LINES: Final = 400
MAX_LINE_LENGTH: Final = 4096
MAX_WORDS: Final = 400
"""On one line of the notation, counting punctuation."""

MAX_TEXT_WORDS: Final = 4000
"""In all the lines of a text that tell of the hand."""

MAX_TITLE_LINES: Final = 5
MAX_TRIED_RULES: Final = 4
"""Rules in titles and asides that are tried against the hand. Any more are asked about."""

MAX_PROBLEMS: Final = 50
"""Reading a text stops at this many."""

MAX_REMARKS: Final = 100

MAX_ACTIONS: Final = 100
MAX_LIST: Final = 16
"""Of cards, of a result's numbers, or of its sentences."""

MAX_RULINGS: Final = 20
"""A table's record of a hand carries the latest, if it has had more."""

MAX_SIGNATURE: Final = 20_000
MAX_RULING_SIGNATURE: Final = 1000

MAX_NUMBER: Final = 10**12

MAX_NAME: Final = 40
MAX_ENTROPY: Final = 256
MAX_TEXT: Final = 200
"""A title, a table's id, a ruling's reason, or a sentence of an explanation."""
