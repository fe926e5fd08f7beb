"""Feeds as they would be after some days."""

from datetime import timedelta

import msgspec

from sheepshead_service import keys
from sheepshead_service.followers.feeds import FeedEvent


def age_feed(redis, player_id, days, first=None):
    """Move a player's notices into the past: all of them, or only the `first` few."""
    key = keys.of_player(player_id, "feed")
    stored = redis.xrange(key)
    redis.delete(key)
    for place, (id, fields) in enumerate(stored):
        event = msgspec.json.decode(fields[b"notice"], type=FeedEvent)
        if first is None or place < first:
            event = msgspec.structs.replace(event, at=event.at - timedelta(days=days))
        redis.xadd(key, {"notice": msgspec.json.encode(event)}, id=id)
