-- Bring one player's feed and lists up to date with one table. Late calls do nothing, and a repeat
-- only mends the lists.
-- KEYS: the feed, the version told of each table, the live list, the finished list.
-- ARGV: the table, its version, its entry in a list, "live", "finished" or "", the feed's length,
--       the channel, then pairs of the seq that made a notice true and the notice.
local feed, told, id = KEYS[1], KEYS[2], ARGV[1]
local known = tonumber(redis.call('HGET', told, id) or 0)
if known > tonumber(ARGV[2]) then return 0 end
if known < tonumber(ARGV[2]) then redis.call('HSET', told, id, ARGV[2]) end

for list, key in pairs({live = KEYS[3], finished = KEYS[4]}) do
  if list == ARGV[4] then redis.call('ZADD', key, 0, ARGV[3]) else redis.call('ZREM', key, ARGV[3]) end
end

local head = redis.call('XREVRANGE', feed, '+', '-', 'COUNT', 1)[1]
local seq = head and tonumber(string.match(head[1], '%d+')) or 0
for i = 7, #ARGV, 2 do
  if tonumber(ARGV[i]) > known then
    seq = seq + 1
    redis.call('XADD', feed, 'MAXLEN', '~', ARGV[5], seq .. '-0', 'notice', ARGV[i + 1])
    redis.call('PUBLISH', ARGV[6], '')
  end
end
return 1
