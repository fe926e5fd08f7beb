"""Looking for a text everywhere in Redis, compressed or not."""

import zlib

from sheepshead_service.log.pack_format import _DICTIONARY


def keys_with(redis, *texts):
    readers = {
        b"stream": lambda key: [
            each for _, fields in redis.xrange(key) for each in fields.values()
        ],
        b"hash": lambda key: [each for pair in redis.hgetall(key).items() for each in pair],
        b"list": lambda key: redis.lrange(key, 0, -1),
        b"zset": lambda key: redis.zrange(key, 0, -1),
        b"set": redis.smembers,
        b"string": lambda key: [redis.get(key) or b""],
        b"none": lambda key: [],
    }
    return sorted(
        key.decode()
        for key in set(redis.scan_iter(count=1000))
        if any(
            text.encode() in _opened(value)
            for value in readers[redis.type(key)](key)
            for text in texts
        )
    )


def _opened(value):
    """A pack's part has 5 bytes before its body, and a packed checkpoint 6."""
    for start in (5, 6):
        try:
            return zlib.decompressobj(zdict=_DICTIONARY).decompress(value[start:]) + value
        except zlib.error:
            continue
    return value
