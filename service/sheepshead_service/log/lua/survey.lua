-- Read how one partition's outbox stands.
-- KEYS: the tally, the failure counts, then each lane's due set and leased set.
-- ARGV: now, the failures after which a subject is set aside.
-- Returns the tally, how many are set aside, then for each set how many are overdue and since when.
local reply = {redis.call('HGETALL', KEYS[1]), 0}
for _, count in ipairs(redis.call('HVALS', KEYS[2])) do
  if tonumber(count) >= tonumber(ARGV[2]) then reply[2] = reply[2] + 1 end
end
for i = 3, #KEYS do
  local first = redis.call('ZRANGE', KEYS[i], 0, 0, 'WITHSCORES')[2] or ARGV[1]
  table.insert(reply, {redis.call('ZCOUNT', KEYS[i], '-inf', ARGV[1]), tonumber(first)})
end
return reply
