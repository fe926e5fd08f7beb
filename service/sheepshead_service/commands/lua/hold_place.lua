-- Take or renew one of a limited number of places. Gives 0, or the milliseconds until one lapses.
-- KEYS: the places. ARGV: this place, now, how long it lasts, how many there are.
local places, place, now = KEYS[1], ARGV[1], tonumber(ARGV[2])
redis.set_repl(redis.REPL_NONE)

redis.call('ZREMRANGEBYSCORE', places, '-inf', now)
-- These were taken before the clock was set back.
redis.call('ZREMRANGEBYSCORE', places, now + 2 * ARGV[3], '+inf')
if not redis.call('ZSCORE', places, place) and redis.call('ZCARD', places) >= tonumber(ARGV[4]) then
  return (redis.call('ZRANGE', places, 0, 0, 'WITHSCORES')[2] or now + ARGV[3]) - now
end
redis.pcall('ZADD', places, now + ARGV[3], place)
redis.call('PEXPIRE', places, ARGV[3])
return 0
