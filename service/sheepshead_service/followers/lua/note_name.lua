-- Note that a log names a player. Gives 1 if they have been erased.
-- KEYS: the logs that name them, their account. ARGV: the log, the last seq that names them.
if (tonumber(redis.call('HGET', KEYS[1], ARGV[1])) or 0) < tonumber(ARGV[2]) then
  redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
end
return redis.call('HEXISTS', KEYS[2], 'erased')
