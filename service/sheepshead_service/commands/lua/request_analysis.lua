-- Store a question for the workers and mark it due, unless it has been asked already.
-- KEYS: the analysis, the due set. ARGV: the subject, the question, seconds to keep it, now,
--       the channel, the news.
if redis.call('HEXISTS', KEYS[1], 'question') == 0 then  -- a full Redis refuses even HSETNX
  redis.call('HSET', KEYS[1], 'question', ARGV[2])
  redis.call('EXPIRE', KEYS[1], ARGV[3])
  redis.call('ZADD', KEYS[2], 'LT', ARGV[4], ARGV[1])
  redis.call('PUBLISH', ARGV[5], ARGV[6])
end
