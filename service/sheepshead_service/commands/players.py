"""Who is asking: tokens, apps' keys, and tickets for streams. Only a token's hash is stored."""

import hmac
import re
import secrets
from base64 import urlsafe_b64encode
from hashlib import sha256
from typing import Any, Final, NamedTuple

from redis import Redis

from sheepshead.errors import Refusal
from sheepshead_service import keys
from sheepshead_service.clock import now
from sheepshead_service.commands.accounts import Accounts, no_such_player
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
    def __init__(self, redis: Redis, accounts: Accounts, config: Config) -> None:
        self._accounts = accounts
        self._apps = [App(*pair) for pair in config.app_keys]
        self._rate = config.limit_requests
        self._counted = list(self._rate) if config.rate_limit else [0, 0]
        self._authenticate = script(redis, "commands/spend", "commands/authenticate")

    def sign_up(
        self, name: str, app: App | None = None, key: RequestKey | None = None, *, bot: bool = False
    ) -> tuple[Player, str]:
        """The new player, and their token. An app's retry gets the same player."""
        more = {"app": app.name if app else ""} | ({"bot": "1"} if bot else {})
        if app and key:
            return self._sign_up_once(name, app, key, more)
        player_id = new_id()
        token = _token(player_id, secrets.token_bytes(32))
        player = Player(player_id, name, secrets.token_urlsafe(32), _hash(token))
        self._open(player, **more)
        return player, token

    def _sign_up_once(
        self, name: str, app: App, key: RequestKey, more: dict[str, str]
    ) -> tuple[Player, str]:
        player_id, salt = derived_id(app.key, "player", key.name), secrets.token_urlsafe(32)
        first = Player(player_id, name, salt, _hash(_app_token(app, key, player_id, salt)))
        if not (account := self._open(first, **more, sign_up=key.request)):
            detail = "The player whom this key signed up has been erased. Use a new key."
            raise Refusal("idempotency_key_reused", detail)
        if account["sign_up"] != key.request:
            raise Refusal("idempotency_key_reused", "This key was used for a different sign-up.")
        player = Player(player_id, account["name"], account["salt"], account["token"])
        token = _app_token(app, key, player_id, player.salt)
        if _hash(token) != player.token_hash:
            # That token was replaced, perhaps because it leaked, so it must not come back.
            token = _app_token(app, key, player_id, player.salt, player.token_hash)
            self._accounts.change(player_id, next_token=_hash(token))
        return player, token

    def sign_up_guest(self, player_id: str, name: str, secret: bytes) -> str | None:
        """The token that `secret` makes, however often it is asked, or None if it is not theirs."""
        token = _token(player_id, secret)
        guest = Player(player_id, name, secrets.token_urlsafe(32), _hash(token))
        return token if self._open(guest, app="").get("token") == guest.token_hash else None

    def _open(self, player: Player, **more: str) -> dict[str, str]:
        fields = {"name": player.name, "salt": player.salt, "token": player.token_hash}
        return self._accounts.open(player.id, fields | more)

    def app(self, key: str) -> App:
        for app in self._apps:
            if hmac.compare_digest(key.encode(), app.key.encode()):
                return app
        raise Refusal("bad_app_key", "Send `X-App-Key` with a key that the operator gave you.")

    def authenticate(self, token: str) -> Player:
        """Whose token it is. The request is counted against their limit."""
        match = _TOKEN.fullmatch(token)
        if player := match and self._admit(match[1], token_hash=_hash(token)):
            return player
        raise Refusal("bad_token", "This token is not known. POST /v1/players gives a new one.")

    def act_for(self, app: App, player_id: str) -> Player:
        """The same, on an app's word."""
        if player := re.fullmatch(ID_PATTERN, player_id) and self._admit(player_id, app=app.name):
            return player
        raise Refusal("not_your_player", "`X-Player-Id` names none of this app's players.")

    def _admit(self, player_id: str, token_hash: str = "", app: str = "") -> Player | None:
        names = [keys.of_player(player_id, "account"), keys.limit("requests", player_id)]
        reply: Any = self._authenticate(names, [token_hash, app, *self._counted])
        if not reply:
            return None
        wait_ms, suspended, name, salt, token = reply
        if wait_ms:
            raise rate_limited("requests", self._rate, wait_ms)
        if suspended:
            raise Refusal("suspended", "This player is suspended. Ask whoever runs the club.")
        return Player(player_id, name.decode(), salt.decode(), token.decode())

    def find(self, player_id: str) -> Player | None:
        found = self._accounts.read(player_id, "name", "salt", "token")
        return Player(player_id, *found) if all(found) else None

    def is_still_admitted(self, player: Player) -> bool:
        """For a stream, which outlives the check of its token."""
        fields = "token", "suspended_by_app", "suspended_by_operator"
        return self._accounts.read(player.id, *fields) == [player.token_hash, "", ""]

    def replace_token(self, player: Player, credential: str, key: str | None) -> str:
        """The old token works until the new one is used, so a lost reply locks nobody out."""
        secret = sign(player.salt, credential, key) if key else secrets.token_bytes(32)
        new = _token(player.id, secret)
        self._accounts.change(player.id, next_token=_hash(new))
        return new

    def reissue_token(self, player_id: str, app: App, key: RequestKey | None) -> tuple[Player, str]:
        """For an app whose user has lost their token. Every earlier one stops at once."""
        # In one read, or a retry could see half of the first try's write.
        name, salt, token_hash, owner, before = self._accounts.read(
            player_id, "name", "salt", "token", "app", "reissued_over"
        )
        if owner != app.name or not salt:
            raise no_such_player(app.name)
        player = Player(player_id, name, salt, token_hash)
        if key is None:
            token = _token(player_id, secrets.token_bytes(32))
        elif _hash(token := _app_token(app, key, player_id, salt, before)) == token_hash:
            return player, token
        else:
            token = _app_token(app, key, player_id, salt, token_hash)
        self._accounts.change(
            player_id, token=_hash(token), next_token="", reissued_over=token_hash
        )
        return player, token

    def ticket_holder(self, ticket: str, table_id: str) -> Player:
        match = _TICKET.fullmatch(ticket)
        if match and int(match[2]) > now() and (player := self.find(match[1])):
            genuine = stream_ticket(player, table_id, int(match[2]))
            if hmac.compare_digest(ticket, genuine) and self.is_still_admitted(player):
                return player
        raise Refusal("bad_token", "This ticket has lapsed, or is not for this table.")


def stream_ticket(player: Player, table_id: str, expires_at: int) -> str:
    """Reads one table's stream as the player, until it expires or their token is replaced."""
    signature = sign(player.salt, "ticket", player.token_hash, table_id, expires_at)
    return _token(f"{player.id}.{expires_at}", signature)


def _app_token(app: App, key: RequestKey, player_id: str, salt: str, replaces: str = "") -> str:
    """The same for a retry. Making it takes both the app's key and the account's salt."""
    return _token(player_id, sign(app.key, "token", key.name, salt, replaces))


def _token(prefix: str, secret: bytes) -> str:
    return f"{prefix}.{urlsafe_b64encode(secret).decode().rstrip('=')}"


def _hash(token: str) -> str:
    return sha256(token.encode()).hexdigest()
