-- Set what one table adds to a player's figures, and change their total to match.
-- KEYS: the figures, their account. Follows add_counts.lua.
-- ARGV: the table, the name of its row once it is deleted, the seq that it is counted to, its
--       counts, the latest seq that may be overwritten. Gives the stored seq, if that is later still.
local total, row, deleted = unpack(redis.call('HMGET', KEYS[1], 'total', ARGV[1], ARGV[2]))
if deleted or redis.call('HEXISTS', KEYS[2], 'erased') == 1 then return 0 end
local seq, before = string.match(row or '0:', '^(%d+):(.*)')
if tonumber(seq) > tonumber(ARGV[5]) then return tonumber(seq) end
total = add_counts(add_counts(total, before, -1), ARGV[4], 1)
redis.call('HSET', KEYS[1], 'total', total, ARGV[1], ARGV[3] .. ':' .. ARGV[4])
return 0
