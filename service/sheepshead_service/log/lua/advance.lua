-- Store followers' cursors in a log, and ask for a job if any of them has more to do.
-- KEYS: the log, its notes, the tally, the due set of its lane, the due set for retries, the noted
--       time, then for each follower the set of logs that it is behind in.
-- ARGV: the terms as JSON. Follows note_time.lua.
local log, notes, tally = KEYS[1], KEYS[2], KEYS[3]
local terms = cjson.decode(ARGV[1])
local subject, now = terms.subject, terms.now

-- What the followers read may since have been deleted, or lost in a failover.
local read = redis.call('XRANGE', log, terms.version, terms.version)[1]
if not read or read[2][6] ~= terms.commit then return 0 end
local moved_on = redis.call('XREVRANGE', log, '+', '-', 'COUNT', 1)[1][1] ~= read[1]

local function mark(which, at)
  if redis.call('ZADD', KEYS[3 + which], 'LT', 'CH', at, subject) == 1 then
    note_time(KEYS[6], string.format('%d', now))
    redis.pcall('PUBLISH', terms.due_channel, terms.places[which] .. ' ' .. at)
  end
end

for i, follower in ipairs(terms.followers) do
  -- Even if that moves it back. A slow run may have undone the work of a later one, and this way
  -- the later entries are applied again.
  if tonumber(redis.call('HGET', notes, follower.field)) ~= follower.cursor then
    redis.call('HSET', notes, follower.field, follower.cursor)
  end
  local behind = KEYS[6 + i]
  if follower.cursor < terms.version then
    if follower.cursor == 0 then redis.call('HDEL', notes, terms.shared) end
    redis.pcall('HINCRBY', tally, follower.failures, 1)
    redis.pcall('ZADD', behind, 'NX', now, subject)
    -- The longer it has been failing, the longer the wait: from 250 ms to 30 s.
    local failing = now - (tonumber(redis.pcall('ZSCORE', behind, subject)) or 0)
    mark(2, now + math.floor(math.max(250, math.min(failing / 4, 30000))))
  elseif moved_on then
    redis.pcall('ZADD', behind, 'XX', now, subject)
  else
    redis.pcall('ZREM', behind, subject)
  end
end
if moved_on then mark(1, now) end
return 1
