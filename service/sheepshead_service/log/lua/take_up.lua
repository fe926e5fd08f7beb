-- Ask for the jobs that were dropped in one partition.
-- KEYS: the failure counts, the subjects set aside, the due set for retries,
--       then for each follower the set of logs that it is behind in.
-- ARGV: now, the failures after which 1.0.0 gives up, the time before which a follower
--       should have had its job, and the time past which the clock must have been set back.
local failures, set_aside, retries, now = KEYS[1], KEYS[2], KEYS[3], ARGV[1]

-- Release 1.0.0 leaves a subject here for good, even if its only fault is a later format.
-- The job passes a table with people at it on to their lane.
local counts = redis.call('HGETALL', failures)
for i = 1, #counts, 2 do
  if tonumber(counts[i + 1]) >= tonumber(ARGV[2]) then
    redis.call('ZADD', retries, 'LT', now, counts[i])
    redis.call('HDEL', failures, counts[i])
  end
end

-- A request that was to run a follower can die first, and a worker that does not know a follower
-- ends the job that was meant for it.
for i = 4, #KEYS do
  local waiting = redis.pcall('ZRANGEBYSCORE', KEYS[i], '-inf', ARGV[3], 'LIMIT', 0, 50)
  if not waiting[1] then
    waiting = redis.pcall('ZRANGEBYSCORE', KEYS[i], ARGV[4], '+inf', 'LIMIT', 0, 50)
  end
  for _, subject in ipairs(waiting) do
    -- A job within the minute may be a failing follower's retry. A later one is only for packing.
    local due_at = tonumber(redis.call('ZSCORE', retries, subject)) or math.huge
    if due_at > now + 60000 and redis.call('SISMEMBER', set_aside, subject) == 0 then
      redis.call('ZADD', retries, now, subject)
    end
  end
end
