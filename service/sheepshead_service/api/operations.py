"""Declaring an operation once, for both the router and `openapi.yaml`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Final, Literal, TypeVar

from marshmallow import Schema

from sheepshead.records.reading import MAX_RECORD_BYTES
from sheepshead_service.api.schemas.fields import OneOf

MAX_BODY_BYTES: Final = MAX_RECORD_BYTES
_NO_OBJECT: Final = "The body must be a JSON object. With no fields to give, send {}."

Handler = TypeVar("Handler", bound=Callable[..., Any])

Auth = Literal["none", "optional", "player", "scorekeeper", "app", "app_only"]
"""`optional` serves spectators too. An app can act for its player there, and under `player`.

`scorekeeper` is `player`, or else an `X-Scorekeeper-Key`, which the table judges.

`app` takes an `X-App-Key` if one is sent, and leaves limits to the handler. `app_only` needs one.
"""


@dataclass(frozen=True, kw_only=True)
class Operation:
    method: str
    path: str  # as in OpenAPI, with `{id}`
    handler: Callable[..., Any]  # its name is the operation id, and its docstring the description
    tag: str
    reply: Any  # a type. The handler returns one of these, or a whole Response
    status: int = 200
    auth: Auth = "optional"
    query: Schema = field(default_factory=Schema)
    body: Schema | OneOf | Literal["record", "file"] | None = None  # see `body.READERS`
    max_bytes: int = MAX_BODY_BYTES
    refusals: tuple[str, ...] = ()  # beyond those that follow from the fields above
    examples: Mapping[str, Any] = field(default_factory=dict)  # of the body, by name
    doc: Mapping[str, Any] = field(default_factory=dict)  # merged into the OpenAPI operation

    @property
    def id(self) -> str:
        return self.handler.__name__

    @property
    def takes_key(self) -> bool:
        """Whether it honours `Idempotency-Key`, in the usual way, which sign-up does not."""
        return self.method == "POST" and self.auth in ("player", "scorekeeper")

    @property
    def reads_body(self) -> bool:
        """Even one that takes no fields, since it acts only on a request that came whole."""
        return self.method != "GET"

    @cached_property
    def query_defaults(self) -> dict[str, Any]:
        return dict(self.query.load({}))

    @cached_property
    def body_schema(self) -> Schema | OneOf:
        """For a body that is always JSON."""
        if isinstance(self.body, OneOf):
            return self.body
        schema = self.body if isinstance(self.body, Schema) else Schema()
        # Generated Java and Go clients send null for a body that is left unset.
        schema.error_messages["type"] = _NO_OBJECT
        return schema


class Routes:
    """A group of operations."""

    def __init__(self, tag: str, description: str) -> None:
        self.tag = tag
        self.description = description
        self.operations: list[Operation] = []

    def get(self, path: str, reply: Any, **terms: Any) -> Callable[[Handler], Handler]:
        return self._add("GET", path, reply, terms)

    def post(self, path: str, reply: Any, **terms: Any) -> Callable[[Handler], Handler]:
        return self._add("POST", path, reply, {"auth": "player", **terms})

    def put(self, path: str, reply: Any, **terms: Any) -> Callable[[Handler], Handler]:
        return self._add("PUT", path, reply, {"auth": "player", **terms})

    def patch(self, path: str, reply: Any, **terms: Any) -> Callable[[Handler], Handler]:
        return self._add("PATCH", path, reply, {"auth": "player", **terms})

    def delete(self, path: str, reply: Any, **terms: Any) -> Callable[[Handler], Handler]:
        return self._add("DELETE", path, reply, {"auth": "player", **terms})

    def _add(
        self, method: str, path: str, reply: Any, terms: Mapping[str, Any]
    ) -> Callable[[Handler], Handler]:
        def add(handler: Handler) -> Handler:
            self.operations.append(
                Operation(
                    method=method, path=path, handler=handler, tag=self.tag, reply=reply, **terms
                )
            )
            return handler

        return add
