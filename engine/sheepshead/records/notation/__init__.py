"""The text notation: a record that a person can type, or paste into a chat."""

from sheepshead.records.notation.writing import write_notation

__all__ = ["write_notation"]
