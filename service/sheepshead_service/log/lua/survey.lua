-- Read how one partition's outbox stands.
-- KEYS: the tally, the subjects set aside, then sorted sets of subjects by time. ARGV: now.
-- Returns the tally, how many are set aside, then for each set how many are overdue and since when.
local reply = {redis.call('HGETALL', KEYS[1]), redis.call('SCARD', KEYS[2])}
for i = 3, #KEYS do
  local first = redis.pcall('ZRANGE', KEYS[i], 0, 0, 'WITHSCORES')[2] or ARGV[1]
  local count = tonumber(redis.pcall('ZCOUNT', KEYS[i], '-inf', ARGV[1])) or 0
  table.insert(reply, {count, tonumber(first)})
end
return reply
