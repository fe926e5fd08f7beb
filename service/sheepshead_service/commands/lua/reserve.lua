-- Reserve room in a player's list for something that is about to be in it. Gives 1, or 0 if full.
-- KEYS: the list, whose entries end with ids, and the reservations.
-- ARGV: the id, the quota, how many ms a reservation lasts, then listed ids that no longer count.
local list, reserved, id, quota = KEYS[1], KEYS[2], ARGV[1], tonumber(ARGV[2])
local now = redis.call('TIME')[1] * 1000
redis.set_repl(redis.REPL_NONE)

redis.call('ZREMRANGEBYSCORE', reserved, '-inf', now - ARGV[3])
redis.call('ZREMRANGEBYSCORE', reserved, now + ARGV[3], '+inf')  -- the clock has been set back
if redis.call('ZCARD', list) + redis.call('ZCARD', reserved) >= quota then
  -- An id is in both for a moment, and must count once.
  local seen, others = {[id] = true}, 0
  for i = 4, #ARGV do seen[ARGV[i]] = true end
  for _, key in ipairs(KEYS) do
    for _, entry in ipairs(redis.call('ZRANGE', key, 0, -1)) do
      local other = string.match(entry, '[^-]*$')
      if not seen[other] then seen[other], others = true, others + 1 end
    end
  end
  if others >= quota then return 0 end
end
redis.pcall('ZADD', reserved, now, id)
redis.call('PEXPIRE', reserved, ARGV[3])
return 1
