-- Keep a refused attempt, unless its seat has had its share for this hand.
-- KEYS: the table's refusals. ARGV: hand and seat, the attempt as one line, the most to keep.
local kept = redis.call('HGET', KEYS[1], ARGV[1]) or ''
local _, count = string.gsub(kept, '\n', '')
if count < tonumber(ARGV[3]) then redis.call('HSET', KEYS[1], ARGV[1], kept .. ARGV[2] .. '\n') end
