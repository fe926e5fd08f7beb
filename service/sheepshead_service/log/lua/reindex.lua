-- Replace a log's checkpoint and index, if the log still ends where they do.
-- KEYS: the log, its notes, its index. ARGV: the version, its commit, the checkpoint, the rows.
local head = redis.call('XREVRANGE', KEYS[1], '+', '-', 'COUNT', 1)[1]
if not head or head[1] ~= ARGV[1] .. '-0' or head[2][6] ~= ARGV[2] then return 0 end

redis.call('HSET', KEYS[2], 'checkpoint', ARGV[3])
redis.call('DEL', KEYS[3])
for i = 4, #ARGV do redis.call('RPUSH', KEYS[3], ARGV[i]) end
return 1
