"""Query parameters that several operations share."""

from typing import Final

from marshmallow import Schema, fields, validate

from sheepshead_service.api.schemas.fields import MAX_VERSION, Matching, QueryWhole
from sheepshead_service.followers.table_lists import LISTING_PATTERN

MAX_WAIT_SECONDS: Final = 30
MAX_EVENTS: Final = 1000


def wait(until: str, default: float = 0) -> fields.Float:
    return fields.Float(
        load_default=default,
        validate=validate.Range(0, MAX_WAIT_SECONDS),
        metadata={
            "description": f"Hold the reply up to this many seconds, until {until}.",
            "format": "double",
        },
    )


class EventsQuery(Schema):
    after = QueryWhole(0, MAX_VERSION, "The last `seq` that you have.", load_default=0)
    limit = QueryWhole(1, MAX_EVENTS, "The most events to return.", load_default=MAX_EVENTS)
    wait = wait("there is an event")


class PageQuery(Schema):
    cursor = Matching(LISTING_PATTERN, "a cursor", "The `next` of the page before.")
    limit = QueryWhole(1, 100, "The most to return.", load_default=50)
