"""As much of each of the server's replies as a bot reads."""

from msgspec import Struct


class Problem(Struct):
    code: str
    detail: str


class Credentials(Struct):
    token: str


class Pool(Struct):
    id: str
    for_programs: bool
    rules: dict[str, object]  # left unread, so that another pool's newer rules do no harm
    clock_seconds: int


class Pools(Struct):
    pools: list[Pool]


class Seek(Struct):
    pool_id: str


class LiveTable(Struct):
    id: str
    status: str
    you: int | None
    pool_id: str | None


class Invitation(Struct):
    table_id: str
    seat: int
    at: str


class Me(Struct):
    id: str
    name: str
    tables: list[LiveTable]
    invitations: list[Invitation]
    seeks: list[Seek]
    feed_seq: int


class Notice(Struct):
    type: str
    table_id: str
    pool_id: str | None = None


class Feed(Struct):
    events: list[Notice]
    last_seq: int
    missed: bool


class Rating(Struct):
    pool_id: str
    rating: float
    interval: float
    tables: int
    rank: int | None


class Profile(Struct):
    ratings: list[Rating]
