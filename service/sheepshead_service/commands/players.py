"""Players, their tokens, and tickets for streams. Only a token's hash is stored."""

import hmac
import re
import secrets
from base64 import urlsafe_b64encode
from hashlib import sha256
from itertools import chain
from typing import Any, Final, NamedTuple

from redis import Redis

from sheepshead.errors import Refusal
from sheepshead_service import keys
from sheepshead_service.clock import now
from sheepshead_service.commands.limits import rate_limited
from sheepshead_service.config import Config
from sheepshead_service.ids import ID_PATTERN, derived_id, new_id, sign
from sheepshead_service.redis.scripts import script
from sheepshead_service.request_keys import RequestKey

TICKET_MS: Final = 6 * 60 * 60 * 1000

# A token starts with its player's id, so that one lookup finds the account on any Cluster node.
_TOKEN: Final = re.compile(rf"({ID_PATTERN})\.[\w-]{{43}}", re.ASCII)
_TICKET: Final = re.compile(rf"({ID_PATTERN})\.(\d{{1,15}})\.[\w-]{{43}}", re.ASCII)


class Player(NamedTuple):
    id: str
    name: str
    salt: str  # secret: ids and tokens that must be repeatable are derived from it
    token_hash: str


class App(NamedTuple):
    name: str
    key: str  # secret, and never in Redis


class Players:
    def __init__(self, redis: Redis, config: Config) -> None:
        self._redis = redis
        self._rate = config.limit_requests
        self._counted = list(self._rate) if config.rate_limit else [0, 0]
        self._authenticate = script(redis, "commands/spend", "commands/authenticate")
        self._open_account = script(redis, "commands/open_account")

    def sign_up(
        self, name: str, app: App | None = None, key: RequestKey | None = None
    ) -> tuple[Player, str]:
        """The new player, and their token. An app's retry gets the same player."""
        if app and key:
            return self._sign_up_once(name, app, key)
        player_id = new_id()
        token = _token(player_id, secrets.token_bytes(32))
        player = Player(player_id, name, secrets.token_urlsafe(32), _hash(token))
        self._open(player, app=app.name if app else "")
        return player, token

    def _sign_up_once(self, name: str, app: App, key: RequestKey) -> tuple[Player, str]:
        player_id, salt = derived_id(app.key, "player", key.name), secrets.token_urlsafe(32)
        first = Player(player_id, name, salt, _hash(_app_token(app, key, player_id, salt)))
        player, account = self._open(first, app=app.name, sign_up=key.request)
        if account["sign_up"] != key.request:
            raise Refusal("idempotency_key_reused", "This key was used for a different sign-up.")
        token = _app_token(app, key, player_id, player.salt)
        if _hash(token) != player.token_hash:
            # That token was replaced, perhaps because it leaked, so it must not come back.
            token = _app_token(app, key, player_id, player.salt, player.token_hash)
            self._redis.hset(_account(player_id), "next_token", _hash(token))
        return player, token

    def sign_up_guest(self, player_id: str, name: str, secret: bytes) -> str | None:
        """The token that `secret` makes, however often it is asked, or None if it is not theirs."""
        token = _token(player_id, secret)
        guest, _ = self._open(
            Player(player_id, name, secrets.token_urlsafe(32), _hash(token)), app=""
        )
        return token if guest.token_hash == _hash(token) else None

    def _open(self, player: Player, **more: str) -> tuple[Player, dict[str, str]]:
        """The player and their whole account as stored, which an earlier try may have made."""
        fields = {"name": player.name, "salt": player.salt, "token": player.token_hash, **more}
        reply: Any = self._open_account([_account(player.id)], list(chain(*fields.items())))
        words = [word.decode() for word in reply]
        stored = dict(zip(words[::2], words[1::2], strict=True))
        return Player(player.id, stored["name"], stored["salt"], stored["token"]), stored

    def authenticate(self, token: str) -> Player:
        """Whose token it is. The request is counted against their limit."""
        if match := _TOKEN.fullmatch(token):
            player_id, hashed = match[1], _hash(token)
            reply: Any = self._authenticate(
                [_account(player_id), keys.limit("requests", player_id)], [hashed, *self._counted]
            )
            if reply and reply[0]:
                raise rate_limited("requests", self._rate, reply[0])
            if reply:
                return Player(player_id, reply[1].decode(), reply[2].decode(), hashed)
        raise Refusal("bad_token", "This token is not known. POST /v1/players gives a new one.")

    def find(self, player_id: str) -> Player | None:
        found: Any = self._redis.hmget(_account(player_id), ["name", "salt", "token"])
        return Player(player_id, *[part.decode() for part in found]) if all(found) else None

    def replace_token(self, player: Player, token: str, key: str | None) -> str:
        """The old token works until the new one is used, so a lost reply locks nobody out."""
        secret = sign(player.salt, token, key) if key else secrets.token_bytes(32)
        new = _token(player.id, secret)
        self._redis.hset(_account(player.id), "next_token", _hash(new))
        return new

    def reissue_token(self, player_id: str, app: App, key: RequestKey | None) -> tuple[Player, str]:
        """For an app whose user has lost their token. Every earlier one stops at once."""
        # In one read, or a retry could see half of the first try's write.
        found: Any = self._redis.hmget(
            _account(player_id), ["name", "salt", "token", "app", "reissued_over"]
        )
        name, salt, token_hash, owner, before = [(part or b"").decode() for part in found]
        if owner != app.name:
            raise Refusal("not_found", "This app has signed up no player with this id.")
        player = Player(player_id, name, salt, token_hash)
        if key is None:
            token = _token(player_id, secrets.token_bytes(32))
        elif _hash(token := _app_token(app, key, player_id, salt, before)) == token_hash:
            return player, token
        else:
            token = _app_token(app, key, player_id, salt, token_hash)
        changes = {"token": _hash(token), "next_token": "", "reissued_over": token_hash}
        self._redis.hset(_account(player_id), mapping=changes)  # type: ignore[arg-type]
        return player, token

    def ticket_holder(self, ticket: str, table_id: str) -> Player:
        match = _TICKET.fullmatch(ticket)
        if match and int(match[2]) > now() and (player := self.find(match[1])):
            genuine = stream_ticket(player, table_id, int(match[2]))
            if hmac.compare_digest(ticket, genuine):
                return player
        raise Refusal("bad_token", "This ticket has lapsed, or is not for this table.")


def stream_ticket(player: Player, table_id: str, expires_at: int) -> str:
    """Reads one table's stream as the player, until it expires or their token is replaced."""
    signature = sign(player.salt, "ticket", player.token_hash, table_id, expires_at)
    return _token(f"{player.id}.{expires_at}", signature)


def _account(player_id: str) -> str:
    return keys.of_player(player_id, "account")


def _app_token(app: App, key: RequestKey, player_id: str, salt: str, replaces: str = "") -> str:
    """The same for a retry. Making it takes both the app's key and the account's salt."""
    return _token(player_id, sign(app.key, "token", key.name, salt, replaces))


def _token(prefix: str, secret: bytes) -> str:
    return f"{prefix}.{urlsafe_b64encode(secret).decode().rstrip('=')}"


def _hash(token: str) -> str:
    return sha256(token.encode()).hexdigest()
