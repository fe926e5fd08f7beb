-- Write some parts of a pack, unless the log has changed since they were made from it.
-- KEYS: the log, its pack. Follows stub.lua.
-- ARGV: where the stream begins, the version, its commit, then pairs of a name and a part.
local log, pack = KEYS[1], KEYS[2]
if not head_if_unchanged(log, unpack(ARGV, 1, 3)) then return 0 end
-- Had the log been packed, reading it would have failed on such a key.
if type(redis.pcall('HLEN', pack)) ~= 'number' then redis.call('UNLINK', pack) end
redis.call('HSET', pack, unpack(ARGV, 4))
return 1
