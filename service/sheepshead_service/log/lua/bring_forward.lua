-- If the clock has been set back, make due at once whatever was soon to be. Gives by how much.
-- KEYS: a partition's noted time, then its due sets and leased sets.
-- ARGV: now, how far ahead a noted time can be, what counts as soon.
local noted, now = tonumber(redis.pcall('GET', KEYS[1])) or 0, ARGV[1]
if noted <= now + ARGV[2] then return 0 end

redis.call('SET', KEYS[1], now)
for i = 2, #KEYS do
  for _, subject in ipairs(redis.pcall('ZRANGEBYSCORE', KEYS[i], '(' .. now, noted + ARGV[3])) do
    redis.call('ZADD', KEYS[i], now, subject)
  end
end
return noted - now
