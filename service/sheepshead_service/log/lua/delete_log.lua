-- Delete a log and the keys beside it, unless something has been added since it was read.
-- KEYS: the log, then the others. ARGV: the version.
local head = redis.call('XREVRANGE', KEYS[1], '+', '-', 'COUNT', 1)[1]
if head and head[1] ~= ARGV[1] .. '-0' then return 0 end
redis.call('UNLINK', unpack(KEYS))
return 1
