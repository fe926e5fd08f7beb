-- Note that a seeker is still there. Gives 0 if they have not sought since it last lapsed.
-- KEYS: their attendance. ARGV: the ms that it lasts.
local left = redis.call('PTTL', KEYS[1])
if left < 0 then return 0 end
-- A write goes to disk, so not at every poll.
if left < ARGV[1] - 1000 then redis.pcall('PEXPIRE', KEYS[1], ARGV[1]) end
return 1
