-- Ask for a job, unless one is wanted sooner. Follows note_time.lua.
-- KEYS: the due set, the noted time. ARGV: the subject, when, now, the channel, the news.
redis.call('ZADD', KEYS[1], 'LT', ARGV[2], ARGV[1])
note_time(KEYS[2], ARGV[3])
redis.pcall('PUBLISH', ARGV[4], ARGV[5])
