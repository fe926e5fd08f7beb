-- Take one request from a rate limit. Gives 0, or the milliseconds until there is room.
-- The key holds the time at which the allowance will be whole again.
local function spend(key, size, seconds)
  local time = redis.call('TIME')
  local now, span = time[1] * 1000 + time[2] / 1000, seconds * 1000
  local whole_at = tonumber(redis.call('GET', key) or 0)
  -- It can be further off than the span only if the clock has been set back.
  if whole_at < now or whole_at > now + span + 1000 then whole_at = now end
  whole_at = whole_at + span / size
  if whole_at - now > span + 0.001 then return math.ceil(whole_at - now - span) end
  -- A count is not worth a write to disk, and a full Redis must still answer reads.
  redis.set_repl(redis.REPL_NONE)
  redis.pcall('SET', key, string.format('%.3f', whole_at), 'PX', span + 1000)
  redis.set_repl(redis.REPL_ALL)
  return 0
end
