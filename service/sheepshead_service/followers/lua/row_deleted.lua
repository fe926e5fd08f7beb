-- Keep a deleted table's counts under another name, with the time in place of the seq.
-- KEYS: the figures. ARGV: the table, the new name, now.
local row = redis.call('HGET', KEYS[1], ARGV[1])
if not row then return end
redis.call('HSET', KEYS[1], ARGV[2], ARGV[3] .. string.match(row, ':.*'))
redis.call('HDEL', KEYS[1], ARGV[1])
