"""Players' accounts, apart from their tokens: names, suspensions, and each app's list of them."""

from collections.abc import Sequence
from itertools import chain
from typing import Any, Final, Literal, NamedTuple, get_args

from redis import Redis

from sheepshead.errors import Refusal
from sheepshead_service import keys
from sheepshead_service.clock import now
from sheepshead_service.followers.ratings import Ratings
from sheepshead_service.redis.scripts import script

Suspender = Literal["app", "operator"]
"""Each lifts only their own suspension."""

_SUSPENDERS: Final[tuple[Suspender, ...]] = get_args(Suspender)
_FIELDS: Final = ["name", "app", "bot", "erased", *(f"suspended_by_{by}" for by in _SUSPENDERS)]


class Account(NamedTuple):
    id: str
    name: str
    app: str  # empty for a player who signed up alone
    bot: bool
    erased: bool  # only the id and the app are left
    suspended_by: list[Suspender]


def no_such_player(app: str | None = None) -> Refusal:
    whose = "This app has no" if app else "There is no"
    return Refusal("not_found", f"{whose} player with this id.")


class Accounts:
    def __init__(self, redis: Redis, ratings: Ratings) -> None:
        self._redis, self._ratings = redis, ratings
        self._open = script(redis, "commands/open_account")
        self._change = script(redis, "commands/change_account")
        self._erase = script(redis, "commands/erase_account")

    def open(self, player_id: str, fields: dict[str, str]) -> dict[str, str]:
        """The whole account as stored, which an earlier try may have made. Empty if erased."""
        if app := fields["app"]:  # first, since a list can have too much but never too little
            self._redis.zadd(keys.app_players(app), {player_id: 0})
        reply: Any = self._open([_key(player_id)], list(chain(*fields.items())))
        words = [word.decode() for word in reply]
        if not words:
            self.mend_listing(player_id)
        return dict(zip(words[::2], words[1::2], strict=True))

    def read(self, player_id: str, *fields: str) -> list[str]:
        """At one moment. What is not set is empty."""
        found: Any = self._redis.hmget(_key(player_id), fields)
        return [(each or b"").decode() for each in found]

    def change(self, player_id: str, **fields: str) -> None:
        """Never a plain write, which could put a name or a token back after an erasure."""
        if not self._change([_key(player_id)], list(chain(*fields.items()))):
            raise no_such_player()

    def find(self, player_id: str) -> Account | None:
        return _account(player_id, self._redis.hmget(_key(player_id), _FIELDS))

    def find_all(self, ids: Sequence[str]) -> list[Account]:
        """Those that exist."""
        with self._redis.pipeline(transaction=False) as pipe:
            for id in ids:
                pipe.hmget(_key(id), _FIELDS)
            return list(filter(None, map(_account, ids, pipe.execute())))

    def get(self, player_id: str, app: str | None = None, *, even_erased: bool = False) -> Account:
        """To an app, another's player is no different from none."""
        found = self.find(player_id)
        if found is None or app not in (None, found.app) or (found.erased and not even_erased):
            raise no_such_player(app)
        return found

    def suspend(self, player_id: str, by: Suspender, *, lift: bool = False) -> Account:
        self.change(player_id, **{f"suspended_by_{by}": "" if lift else "1"})
        if not lift:  # their seeks lapse, or others would be seated with someone who cannot move
            self._redis.unlink(keys.of_player(player_id, "attending"))
        self._ratings.relist(player_id)
        return self.get(player_id)

    def erase(self, player_id: str) -> None:
        """The account alone. `Erasures` does the rest."""
        if not self._erase([_key(player_id)], [now()]):
            raise no_such_player()
        self.mend_listing(player_id)
        self._ratings.relist(player_id)

    def of_app(self, app: str, cursor: str | None, most: int) -> tuple[list[Account], str | None]:
        """A page in order of id, and the cursor of the next."""
        after = f"({cursor}" if cursor else "-"
        listed: Any = self._redis.zrangebylex(keys.app_players(app), after, "+", 0, most + 1)
        ids = [each.decode() for each in listed[:most]]
        page = [each for each in self.find_all(ids) if each.app == app and not each.erased]
        return page, ids[-1] if len(listed) > most else None

    def mend_listing(self, player_id: str) -> None:
        """Release 1.0.0 kept no list of an app's players, and an export holds none."""
        if (found := self.find(player_id)) and found.app:
            if found.erased:
                self._redis.zrem(keys.app_players(found.app), player_id)
            else:
                self._redis.zadd(keys.app_players(found.app), {player_id: 0})


def _key(player_id: str) -> str:
    return keys.of_player(player_id, "account")


def _account(player_id: str, stored: Any) -> Account | None:
    name, app, bot, erased, *flags = ((each or b"").decode() for each in stored)
    by = [who for who, flag in zip(_SUSPENDERS, flags, strict=True) if flag]
    return Account(player_id, name, app, bool(bot), bool(erased), by) if name or erased else None
