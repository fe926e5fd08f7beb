-- Put a rated player on the leaderboard, or take them off.
-- KEYS: the ratings, the leaderboard. ARGV: the player, and 1 to list them.
local units = string.match(redis.call('HGET', KEYS[1], ARGV[1]) or '', '^%[([-%d.e]+),')
if units and ARGV[2] == '1' then
  redis.call('ZADD', KEYS[2], units, ARGV[1])
else
  redis.call('ZREM', KEYS[2], ARGV[1])
end
