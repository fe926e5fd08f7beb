-- Add one table's notices to one feed, except those that it has had.
-- KEYS: the feed, and the last seq told of each table. Follows last_number.lua.
-- ARGV: the table, the feed's length, the channel, then pairs of a seq and its notice, in order.
local feed, told, id = KEYS[1], KEYS[2], ARGV[1]
local known = tonumber(redis.call('HGET', told, id) or 0)
if tonumber(ARGV[#ARGV - 1]) <= known then return 0 end

local number = last_number(feed)
for i = 4, #ARGV, 2 do
  if tonumber(ARGV[i]) > known then
    number = number + 1
    redis.call('XADD', feed, 'MAXLEN', '~', ARGV[2], number .. '-0', 'notice', ARGV[i + 1])
  end
end
redis.call('HSET', told, id, ARGV[#ARGV - 1])
redis.pcall('PUBLISH', ARGV[3], '') -- only a wake-up, so its refusal is no failure
return 1
