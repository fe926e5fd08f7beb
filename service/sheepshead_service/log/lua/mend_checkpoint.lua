-- Store a checkpoint, unless the log has since grown, been packed or been deleted.
-- KEYS: the log, its notes. ARGV: the version, the checkpoint.
local last = redis.call('XREVRANGE', KEYS[1], '+', '-', 'COUNT', 2)
if last[2] and last[1][1] == ARGV[1] .. '-0' then redis.call('HSET', KEYS[2], 'checkpoint', ARGV[2]) end
