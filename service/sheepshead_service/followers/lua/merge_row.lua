-- Add a deleted table's row to what such tables have left behind.
-- KEYS: the figures. ARGV: the row's name. Follows add_counts.lua.
local left, row = unpack(redis.call('HMGET', KEYS[1], 'left', ARGV[1]))
if not row then return end
redis.call('HSET', KEYS[1], 'left', add_counts(left, string.match(row, ':(.*)'), 1))
redis.call('HDEL', KEYS[1], ARGV[1])
