"""Reading the URL of one Redis server, of a set of Sentinels, or of a Cluster.

redis-py's `from_url` has no form for Sentinels or for several nodes. It lets a URL override the
time-outs, and its errors can quote a password.
"""

import re
from typing import Any, Final, Literal, NamedTuple
from urllib.parse import parse_qsl, unquote

from sheepshead_service.config import BadSetting

Address = tuple[str, int]
Form = Literal["single", "sentinel", "cluster"]

_URL: Final = re.compile(
    r"(?P<scheme>unix|rediss?(?:\+sentinel|\+cluster)?)://(?:(?P<login>[^/?#]*)@)?"
    r"(?P<hosts>[^/?#@]*)(?P<path>/[^?#]*)?(?:\?(?P<query>[^#]*))?",
    re.IGNORECASE,
)
_HOST: Final = re.compile(r"(?:\[([0-9a-fA-F:.]+)\]|([\w.-]+))(?::([0-9]{1,5}))?")
_LOGIN: Final = ("username", "password")
_TLS: Final = ("ssl_ca_certs", "ssl_certfile", "ssl_keyfile", "ssl_cert_reqs", "ssl_check_hostname")
_ESCAPE: Final = "In a password, write / ? # % as %2F %3F %23 %25"


class RedisUrl(NamedTuple):
    scheme: str
    form: Form
    addresses: tuple[Address, ...]
    socket: str  # the path of a Unix socket, which stands in for the addresses
    name: str  # of the primary that the Sentinels watch
    db: int
    tls: dict[str, Any] | None
    login: dict[str, str]
    sentinel_login: dict[str, str]

    def __repr__(self) -> str:
        """Where it points, with no password."""
        hosts = ",".join(f"{host}:{port}" for host, port in self.addresses)
        return f"{self.scheme}://{self.socket or hosts}"


def parse_url(url: str) -> RedisUrl:
    """No error quotes the URL, because a password can be anywhere in a bad one."""
    if not (match := _URL.fullmatch(url.strip())):
        forms = "redis://, rediss://, unix://, redis+sentinel:// or redis+cluster://"
        raise _bad(f"It must start with {forms}. {_ESCAPE}")
    scheme, path = match["scheme"].lower(), unquote(match["path"] or "")
    form: Any = scheme.partition("+")[2] or "single"
    options = _options(match["query"] or "", form, tls=scheme.startswith("rediss"))
    socket = path if scheme == "unix" else ""
    addresses = () if socket else _addresses(match["hosts"], form)
    name, db = "", "" if socket else path.strip("/")
    if form == "sentinel":
        name, _, db = db.partition("/")
        if not name:
            raise _bad("Name the primary after the Sentinels, as in redis+sentinel://a,b,c/NAME")
    db = options.get("db", db) or "0"
    if not re.fullmatch("0" if form == "cluster" else "[0-9]{1,5}", db):
        raise _bad(f"The database is a number, and on a Cluster it is 0. {_ESCAPE}")
    given = dict(zip(_LOGIN, map(unquote, (match["login"] or "").split(":", 1)), strict=False))
    login = {part: text for part in _LOGIN if (text := given.get(part) or options.get(part))}
    sentinel_login = {part: text for part in _LOGIN if (text := options.get(f"sentinel_{part}"))}
    tls = _tls(options) if scheme.startswith("rediss") else None
    return RedisUrl(scheme, form, addresses, socket, name, int(db), tls, login, sentinel_login)


def _addresses(hosts: str, form: Form) -> tuple[Address, ...]:
    found = [_HOST.fullmatch(host.strip()) for host in (hosts or "localhost").split(",")]
    usual = 26379 if form == "sentinel" else 6379
    addresses = tuple((each[1] or each[2], int(each[3] or usual)) for each in found if each)
    if len(addresses) < len(found) or any(port > 65535 for _, port in addresses):
        raise _bad(f"Write each server as host:port. {_ESCAPE}")
    if form == "single" and len(addresses) > 1:
        raise _bad("A list of servers needs redis+sentinel:// or redis+cluster://")
    return addresses


def _options(query: str, form: Form, *, tls: bool) -> dict[str, str]:
    """Only the options listed here. redis-py's others could change time-outs or replies."""
    # A + in a password is a plus sign, where `parse_qsl` would read a space.
    options = dict(parse_qsl(query.replace("+", "%2B"), keep_blank_values=True))
    known = ["db", *_LOGIN, *(_TLS if tls else ())]
    known += [f"sentinel_{part}" for part in _LOGIN if form == "sentinel"]
    if not tls and set(options) & set(_TLS):
        raise _bad("TLS options need a scheme that starts with rediss")
    if set(options) - set(known):
        raise _bad(f"Its options can be {', '.join(known)}. {_ESCAPE}")
    return options


def _tls(options: dict[str, str]) -> dict[str, Any]:
    """`ssl_ca_certs` adds to the system's authorities. With TLS, Sentinels must use it too.

    `ssl_check_hostname=false` is for servers that announce addresses not in their certificates.
    """
    tls: dict[str, Any] = {name: options[name] for name in _TLS if name in options}
    check = tls.get("ssl_check_hostname", "true").lower()
    required = tls.get("ssl_cert_reqs", "required")
    if check not in ("true", "false") or required not in ("required", "none"):
        raise _bad("ssl_check_hostname is true or false, and ssl_cert_reqs is required or none")
    return tls | {"ssl_check_hostname": check == "true"}


def _bad(detail: str) -> BadSetting:
    return BadSetting(f"The Redis URL is not valid. {detail}.")
