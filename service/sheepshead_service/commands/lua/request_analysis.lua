-- Store a question for the workers, and see that it has a job. Gives 0 if its jobs have all failed.
-- KEYS: the analysis, the due set, the leased set, the subjects set aside, the owners of subjects,
--       the noted time. Follows note_time.lua.
-- ARGV: the subject, the question, seconds to keep it, now, the channel, the news, who asks.
local analysis, due, leased, set_aside, owners, clock = unpack(KEYS)
local subject = ARGV[1]

if redis.call('HEXISTS', analysis, 'answer') == 1 then return 1 end
if redis.call('ZSCORE', due, subject) or redis.call('ZSCORE', leased, subject) then return 1 end
if redis.call('SISMEMBER', set_aside, subject) == 1 then
  -- The failure is told once. Asking again starts afresh, and counts against the asker's limit.
  redis.call('SREM', set_aside, subject)
  if redis.call('DEL', analysis) == 1 then return 0 end
end
redis.call('HSET', analysis, 'question', ARGV[2])
redis.call('EXPIRE', analysis, ARGV[3])
redis.call('ZADD', due, ARGV[4], subject)
note_time(clock, ARGV[4])
redis.pcall('HSET', owners, subject, ARGV[7])
redis.pcall('PUBLISH', ARGV[5], ARGV[6])
return 1
