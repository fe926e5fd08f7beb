-- Store followers' cursors in a log, and ask for a job if any of them has more to do.
-- KEYS: the log, its notes, the tally, the due set of its lane, the due set for retries, the noted
--       time, then for each follower the set of logs that it is behind in.
-- ARGV: the terms as JSON. Follows note_time.lua.
local log, notes, tally, due, retries, clock = unpack(KEYS, 1, 6)
local terms = cjson.decode(ARGV[1])
local subject, now = terms.subject, terms.now

-- What the followers read may since have been deleted, or lost in a failover.
local read = redis.call('XRANGE', log, terms.version, terms.version)[1]
if not read or read[2][6] ~= terms.commit then return 0 end
local moved_on = redis.call('XREVRANGE', log, '+', '-', 'COUNT', 1)[1][1] ~= read[1]

local function mark(set, place, at)
  if redis.call('ZADD', set, 'LT', 'CH', at, subject) == 1 then
    note_time(clock, string.format('%d', now))
    redis.pcall('PUBLISH', terms.due_channel, place .. ' ' .. at)
  end
end

for i, follower in ipairs(terms.followers) do
  local behind, cursor = KEYS[6 + i], follower.cursor
  local stored = tonumber(redis.call('HGET', notes, follower.field)) or 0
  -- Two runs overlapped, and the one with the older state may have written last. Keeping the lower
  -- cursor has the later entries applied again.
  if stored ~= follower.stored then cursor = math.min(cursor, stored) end
  if cursor ~= stored and not follower.put_off then redis.call('HSET', notes, follower.field, cursor) end

  if cursor < terms.version then
    local wait = 0
    redis.pcall('ZADD', behind, 'NX', now, subject)
    if follower.failed then
      -- A failed rebuild must start again, and not carry on from release 1.0.0's cursor.
      if cursor == 0 then redis.call('HDEL', notes, terms.shared) end
      redis.pcall('HINCRBY', tally, follower.failures, 1)
      -- The longer it has been failing, the longer the wait: from 250 ms to 30 s.
      local failing = now - (tonumber(redis.pcall('ZSCORE', behind, subject)) or 0)
      wait = math.floor(math.max(250, math.min(failing / 4, 30000)))
    end
    mark(retries, terms.retry_place, now + wait)
  elseif moved_on then
    redis.pcall('ZADD', behind, 'XX', now, subject)
  else
    redis.pcall('ZREM', behind, subject)
  end
end
if moved_on then mark(due, terms.place, now) end
return 1
