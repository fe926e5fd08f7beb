-- Change how many hands of bot play are charged for one table or tournament. Follows spend.lua.
-- The total is given, not the difference, so that a repeat costs nothing.
-- Gives 0, or the milliseconds until there is room.
-- KEYS: the limit, the total so far. ARGV: the limit's size, its seconds, the new total,
--       and "raise" or "lower", which is the only way that the total may go.
local charged = tonumber(redis.call('GET', KEYS[2]) or 0)
local more = ARGV[3] - charged
if more == 0 or (more > 0) ~= (ARGV[4] == 'raise') then return 0 end

-- To spend n from a limit is to spend one from a limit of 1/n the size. Below 0, it gives back.
local wait = spend(KEYS[1], ARGV[1] / more, ARGV[2])
if wait > 0 then return wait end
redis.set_repl(redis.REPL_NONE)  -- it must not outlast the count that it belongs to
redis.pcall('INCRBY', KEYS[2], more)
if charged == 0 then redis.call('EXPIRE', KEYS[2], ARGV[2]) end
return 0
