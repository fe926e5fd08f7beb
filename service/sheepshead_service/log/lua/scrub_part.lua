-- Replace a part of a pack, unless it has changed since it was read.
-- KEYS: the pack. ARGV: the part's name, its SHA-1, its replacement.
if redis.sha1hex(redis.call('HGET', KEYS[1], ARGV[1]) or '') == ARGV[2] then
  redis.call('HSET', KEYS[1], ARGV[1], ARGV[3])
end
