"""Fields that take exactly what the spec says, where marshmallow's own are lenient."""

import re
from collections.abc import Collection, Mapping
from typing import Any, Final

from marshmallow import Schema, ValidationError, fields, validate

from sheepshead.cards import DECK, SUIT
from sheepshead.errors import Malformed, quoted, unknown
from sheepshead.options import read_rules
from sheepshead.rules import Rules
from sheepshead_service.ids import ID_PATTERN

MAX_VERSION: Final = 2**31
MAX_BAD_ITEMS: Final = 5

_CONTROLS: Final = r"\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069"
# Spaces, Unicode's default-ignorable characters, and the few others that are drawn as nothing.
_BLANKS: Final = (
    r" \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f"
    r"\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc"
)
# These stay out of the spec's patterns, since languages have no one way to write them.
_HIGH_BLANKS: Final = (
    r"\U00013430-\U00013442\U00016fe4\U0001bca0-\U0001bca3\U0001d159\U0001d173-\U0001d17a"
    r"\U000e0000-\U000e0fff"
)
_VISIBLE: Final = re.compile(rf"[^{_CONTROLS}{_BLANKS}{_HIGH_BLANKS}]")
_ANY_LINE: Final = rf"^[^{_CONTROLS}]*$"
_ONE_LINE: Final = rf"^[{_BLANKS}]*[^{_CONTROLS}{_BLANKS}][^{_CONTROLS}]*$"
_LINES: Final = rf"^[{_BLANKS}]*[^{_CONTROLS}{_BLANKS}](?:[^{_CONTROLS}]|[\t\r\n])*$"


def _described(description: str, terms: dict[str, Any], **doc: Any) -> dict[str, Any]:
    return {"metadata": {"description": description, **doc} if description else doc, **terms}


class Whole(fields.Integer):
    """JSON does not tell 173 from 173.0, but "173" and true are not numbers."""

    def __init__(self, low: int, high: int, description: str = "", **terms: Any) -> None:
        within = validate.Range(low, high, error=f"Give a whole number from {low:,} to {high:,}.")
        super().__init__(validate=within, **_described(description, terms))

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> int:
        if type(value) is int or (type(value) is float and value.is_integer()):
            return int(value)
        raise ValidationError(f"{quoted(value)} is not a whole number.")


class QueryWhole(Whole):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> int:
        number = int(value) if re.fullmatch(r"-?[0-9]{1,18}", value) else value
        return super()._deserialize(number)


class Flag(fields.Boolean):
    def __init__(self, description: str, **terms: Any) -> None:
        super().__init__(**_described(description, terms))

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> bool:
        if not isinstance(value, bool):
            raise ValidationError(f"{quoted(value)} is not true or false.")
        return value


class QueryFlag(Flag):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> bool:
        return super()._deserialize({"true": True, "false": False}.get(value, value))


class Choice(fields.String):
    def __init__(self, values: Collection[str], description: str = "", **terms: Any) -> None:
        self._values = values
        super().__init__(**_described(description, terms, enum=list(values)))

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        if not isinstance(value, str) or value not in self._values:
            raise ValidationError(unknown("allowed here", value, self._values))
        return value


class ExactText(fields.String):
    """Text that is kept as it was sent. It may not hold characters that steer a display."""

    def __init__(self, most: int, description: str, pattern: str = _ANY_LINE, **terms: Any) -> None:
        self._most, self._pattern = most, pattern
        doc = {"minLength": 1, "maxLength": most, "pattern": pattern}
        super().__init__(**_described(description, terms, **doc))

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        if not isinstance(value, str) or not 1 <= len(value) <= self._most:
            raise ValidationError(f"Give text of 1 to {self._most} characters.")
        self._check(value)
        return value

    def _check(self, text: str) -> None:
        if not re.fullmatch(self._pattern, text):
            raise ValidationError("The text may not hold control characters.")


class Text(ExactText):
    """What a person typed, for others to read. It is trimmed, and some of it must show."""

    def __init__(self, most: int, description: str, *, lines: bool = False, **terms: Any) -> None:
        super().__init__(most, description, _LINES if lines else _ONE_LINE, **terms)

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        return super()._deserialize(value).strip()

    def _check(self, text: str) -> None:
        if not _VISIBLE.search(text):
            raise ValidationError("The text may not be blank, or only invisible characters.")
        super()._check(text)


class Matching(fields.String):
    def __init__(self, pattern: str, what: str, description: str, **terms: Any) -> None:
        self._pattern, self._what = pattern, what
        super().__init__(**_described(description, terms, pattern=f"^{pattern}$"))

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        if not isinstance(value, str) or not re.fullmatch(self._pattern, value):
            raise ValidationError(f"{quoted(value)} is not {self._what}.")
        return value


def player_id(description: str, **terms: Any) -> Matching:
    return Matching(ID_PATTERN, "a player's id", description, **terms)


class CardField(fields.Field[str]):
    component = "Card"

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        if not isinstance(value, str) or value not in SUIT:
            raise ValidationError(
                f"{quoted(value)} is not a card. Write the rank (7 8 9 T J Q K A) "
                "and then the suit (C S H D), such as TD."
            )
        return value


class Several(fields.List[Any]):
    """A list that is refused quickly: by its length first, and then at its first few bad items."""

    def __init__(self, item: Any, least: int, most: int, description: str = "", **terms: Any):
        self._sizes = range(least, most + 1)
        super().__init__(item, **_described(description, terms, minItems=least, maxItems=most))

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        if not isinstance(value, list) or len(value) not in self._sizes:
            raise ValidationError(f"Give a list of {self._sizes[0]} to {self._sizes[-1]:,} items.")
        items, errors = [], {}
        for index, item in enumerate(value):
            try:
                items.append(self.inner.deserialize(item, **kwargs))
            except ValidationError as error:
                errors[index] = error.messages
                if len(errors) == MAX_BAD_ITEMS:
                    break
        if errors:
            raise ValidationError(errors)
        return tuple(items)


class _Cards(Several):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        # A table's deals can have 32,000 cards, and a field's own work on each is slow.
        sized = isinstance(value, list) and len(value) in self._sizes
        if sized and all(isinstance(card, str) and card in SUIT for card in value):
            return tuple(value)
        return super()._deserialize(value, *args, **kwargs)


def cards(description: str = "", least: int = 0, **terms: Any) -> Several:
    """How many are right is for the rules to say."""
    return _Cards(CardField(), least, len(DECK), description, **terms)


class RulesField(fields.Field[Rules]):
    component = "AnyRules"

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Rules:
        try:
            return read_rules(value)
        except Malformed as error:
            raise ValidationError(nested(error)) from None


def nested(error: Malformed) -> Any:
    """The engine's complaint, in the shape of marshmallow's."""
    messages: Any = [error.detail]
    for part in reversed(error.path):
        messages = {part: messages}
    return messages


class OneOf(fields.Field[Any]):
    """One of several schemas, chosen by the value of one field. It is a body or a field."""

    def __init__(self, component: str, by: str, schemas: Mapping[str, Schema], about: str) -> None:
        super().__init__()
        self.component, self.by, self.schemas, self.about = component, by, schemas, about

    def load(self, value: Any) -> Any:
        if not isinstance(value, dict):
            raise ValidationError(f'Give an object with a "{self.by}".')
        if self.by not in value:
            raise ValidationError({self.by: [f"Give one of {', '.join(self.schemas)}."]})
        kind = value[self.by]
        if not isinstance(kind, str) or kind not in self.schemas:
            raise ValidationError({self.by: [unknown(f"a known {self.by}", kind, self.schemas)]})
        return self.schemas[kind].load(value)

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        return self.load(value)


def tag(value: str) -> fields.String:
    """The field by which `OneOf` chooses."""
    return fields.String(required=True, metadata={"const": value})
