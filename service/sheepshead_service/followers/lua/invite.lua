-- Add an invitation to a player's list. A full list drops the oldest from the host who has sent the
-- most, so that one host's flood pushes out nobody else's.
-- KEYS: the list. ARGV: the entry, as HOST-TABLE, then its time and the list's length.
local list = KEYS[1]
redis.call('ZADD', list, ARGV[2], ARGV[1])
if redis.call('ZCARD', list) <= tonumber(ARGV[3]) then return end

local sent, most, dropped = {}, 0, nil
for _, entry in ipairs(redis.call('ZREVRANGE', list, 0, -1)) do
  local host = string.match(entry, '^[^-]*')
  sent[host] = (sent[host] or 0) + 1
  if sent[host] >= most then most, dropped = sent[host], entry end
end
redis.call('ZREM', list, dropped)
