-- Forget how far a table has been told, unless more has been told since that was read.
-- KEYS: the last seq told of each table. ARGV: the table, the seq that was read.
if redis.call('HGET', KEYS[1], ARGV[1]) == ARGV[2] then redis.call('HDEL', KEYS[1], ARGV[1]) end
