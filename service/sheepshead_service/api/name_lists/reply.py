"""What is said of a list: its names, what was assumed, and how else it can be read."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Struct


class NameListAnswer(Struct):
    """One way to read a list."""

    value: str
    label: Annotated[str, "In words, for people."]


class NameListQuestion(Struct):
    """Something about a list that can be read in more than one way."""

    parameter: Annotated[str, "Send the list again with this set to an answer's `value`."]
    label: Annotated[str, "The words that lead up to an answer's."]
    chosen: Annotated[str, "The `value` that gave these names."]
    answers: list[NameListAnswer]


class NameList(Struct):
    """The names in a list. Show the `notes` to a person before entering anyone."""

    names: Annotated[list[str], "In order. One that was listed twice is here twice."]
    notes: Annotated[list[str], "What was assumed or left out, as sentences."]
    questions: list[NameListQuestion]

    def ask(self, parameter: str, label: str, chosen: str, answers: Mapping[str, str]) -> None:
        offered = [NameListAnswer(*each) for each in answers.items()]
        self.questions.append(NameListQuestion(parameter, label, chosen, offered))
