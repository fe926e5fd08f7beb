"""The one place that makes Redis clients. They connect when they are first used."""

from typing import Any, cast

from sheepshead_service.redis.client import Client
from sheepshead_service.redis.cluster import Cluster
from sheepshead_service.redis.pool import TIMEOUT_SECONDS, Pool
from sheepshead_service.redis.sentinels import Sentinels
from sheepshead_service.redis.url import parse_url

__all__ = ["TIMEOUT_SECONDS", "connect"]


def connect(url: str, *, timeout: float = TIMEOUT_SECONDS) -> Client:
    """`timeout` bounds each reply, so a client that makes blocking reads needs a longer one."""
    place = parse_url(url)
    terms: dict[str, Any] = {**place.login, **(place.tls or {}), "socket_timeout": timeout}
    if place.form == "cluster":
        return Cluster(place.addresses, terms)
    if place.form == "sentinel":
        terms["locate"] = Sentinels(place).locate
    elif place.socket:
        terms["path"] = place.socket
    else:
        terms["host"], terms["port"] = place.addresses[0]
    return cast(Client, Client.from_pool(Pool(db=place.db, **terms)))
