-- Find when a partition next has work. If the clock has been set back, first make due at once
-- whatever was soon to be.
-- KEYS: the partition's noted time, then each lane's due set and leased set.
-- ARGV: now, how far ahead a noted time can be, what counts as soon.
-- Returns how far the clock went back, then the earliest time in each set, or -1 if it is empty.
local noted, now = tonumber(redis.pcall('GET', KEYS[1])) or 0, ARGV[1]
local reply = {0}

if noted > now + ARGV[2] then
  reply[1] = noted - now
  redis.call('SET', KEYS[1], now)
  for i = 2, #KEYS do
    for _, subject in ipairs(redis.pcall('ZRANGEBYSCORE', KEYS[i], '(' .. now, noted + ARGV[3])) do
      redis.call('ZADD', KEYS[i], now, subject)
    end
  end
end

for i = 2, #KEYS do
  reply[i] = tonumber(redis.call('ZRANGE', KEYS[i], 0, 0, 'WITHSCORES')[2] or -1)
end
return reply
