-- Store the ratings after some results, unless they have moved on since they were read.
-- KEYS: the ratings, the leaderboard, the charts.
-- ARGV: the field of the seq, the seq that was read, the new one, the field of the luck, the luck,
--       then JSON with each player, their rating, their chart, and their score or "" if unlisted.
local ratings, board, charts = unpack(KEYS)
if (redis.call('HGET', ratings, ARGV[1]) or '0') ~= ARGV[2] then return 0 end
-- These fail on a key of the wrong type, which a write would find out too late.
redis.call('ZCARD', board)
redis.call('HLEN', charts)

redis.call('HSET', ratings, ARGV[1], ARGV[3], ARGV[4], ARGV[5])
for _, row in ipairs(cjson.decode(ARGV[6])) do
  local who, rating, chart, score = unpack(row)
  redis.call('HSET', ratings, who, rating)
  redis.call('HSET', charts, who, chart)
  if score == '' then redis.call('ZREM', board, who) else redis.call('ZADD', board, score, who) end
end
return 1
