-- End a lease. Anything that marked the subject due in the meantime still stands.
-- KEYS: the due set, the leased set, the holders of leases, the noted time, the failure counts,
--       the tally, the subjects set aside. Follows note_time.lua.
-- ARGV: the subject, the lease's token, when it is next due or "", how the job ended,
--       the channel, the place, now, then pairs of a field of the tally and what to add to it.
local due, leased, holders, clock, failures, tally, set_aside = unpack(KEYS)
local subject = ARGV[1]

if ARGV[3] ~= '' then
  redis.call('ZADD', due, 'LT', ARGV[3], subject)
  note_time(clock, ARGV[7])
end
-- If this lease lapsed and another job has it now, that job may yet die, and its lease is then
-- the only sign that work is owed. But nothing is owed to a subject that is set aside.
if ARGV[4] == 'set_aside' or (redis.call('HGET', holders, subject) or ARGV[2]) == ARGV[2] then
  redis.call('ZREM', leased, subject)
  redis.call('HDEL', holders, subject)
end
if ARGV[4] == 'set_aside' then redis.call('SADD', set_aside, subject) end
if ARGV[4] == 'done' then redis.call('SREM', set_aside, subject) end
if ARGV[4] ~= 'retry' then redis.call('HDEL', failures, subject) end
for i = 8, #ARGV, 2 do redis.pcall('HINCRBY', tally, ARGV[i], ARGV[i + 1]) end

local at = redis.call('ZSCORE', due, subject)
if at then redis.pcall('PUBLISH', ARGV[5], ARGV[6] .. ' ' .. at) end
