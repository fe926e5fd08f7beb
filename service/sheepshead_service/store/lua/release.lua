-- End a lease. Anything that marked the subject due in the meantime still stands.
-- KEYS: the due set, the leased set, the failure counts.
-- ARGV: the subject, when it is next due or "", "1" if the job went well, the channel, the place.
local due, leased, failures, subject = KEYS[1], KEYS[2], KEYS[3], ARGV[1]

if ARGV[2] ~= '' then redis.call('ZADD', due, 'LT', ARGV[2], subject) end
redis.call('ZREM', leased, subject)
if ARGV[3] == '1' then redis.call('HDEL', failures, subject) end

local at = redis.call('ZSCORE', due, subject)
if at then redis.call('PUBLISH', ARGV[4], ARGV[5] .. ' ' .. at) end
