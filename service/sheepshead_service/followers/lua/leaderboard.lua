-- A page of a leaderboard, at one moment. Gives the pool's luck, then each player and their rating.
-- KEYS: the ratings, the leaderboard. ARGV: the first place and the last, from 0; the luck's field.
local reply = {redis.call('HGET', KEYS[1], ARGV[3])}
for _, who in ipairs(redis.call('ZREVRANGE', KEYS[2], ARGV[1], ARGV[2])) do
  table.insert(reply, {who, redis.call('HGET', KEYS[1], who)})
end
return reply
